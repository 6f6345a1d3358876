//! Hands libFuzzer's inputs to the check that `FUZZ_TARGET` names.

#![no_main]

use std::{env, sync::LazyLock};

static CHECK: LazyLock<fn(&[u8]) -> usize> =
    LazyLock::new(|| match env::var("FUZZ_TARGET").as_deref() {
        Ok("files") => roundtable_fuzz::files,
        Ok("avalon") => roundtable_fuzz::avalon,
        Ok("camelot") => roundtable_fuzz::camelot,
        _ => panic!("run this with `cargo xtask fuzz`"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CHECK(bytes);
});
