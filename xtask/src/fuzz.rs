//! `cargo xtask fuzz`: libFuzzer, guided by coverage, on stable Rust.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};
use clap::Args;

use crate::process::Run;

const TARGETS: [&str; 3] = ["files", "avalon", "camelot"];
const FOLDER: &str = "target/fuzz";
const SAMPLES: &str = "tests/fixtures/format-1/records";

/// cargo-fuzz's flags without its sanitizer, which needs nightly Rust and is meant for unsafe code.
const FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks";

#[derive(Args)]
pub struct Options {
    /// What to fuzz, one after another
    #[arg(value_parser = TARGETS, default_values = TARGETS)]
    targets: Vec<String>,
    /// How long to fuzz each
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..100_000))]
    minutes: u32,
}

pub fn fuzz(options: &Options) -> Result<()> {
    let host = Command::new("rustc").arg("--print=host-tuple").answer();
    let host = host.context("rustc does not say what it builds for")?;
    // Naming the target keeps the flags away from build scripts.
    Command::new("cargo")
        .args(["build", "--release", "--package=roundtable-fuzz"])
        .args(["--features=libfuzzer-sys", "--target-dir", FOLDER])
        .args(["--target", &host])
        .env("RUSTFLAGS", FLAGS)
        .run()
        .context("the fuzzer needs a C++ compiler")?;
    for target in &options.targets {
        let corpus = format!("{FOLDER}/corpus/{target}");
        fs::create_dir_all(&corpus)?;
        let reading = match target.as_str() {
            "files" => [SAMPLES, "-max_len=16000"],
            _ => ["-len_control=0", "-max_len=2000"],
        };
        Command::new(Path::new(FOLDER).join(&host).join("release/fuzz"))
            .env("FUZZ_TARGET", target)
            .arg(corpus)
            .args(reading)
            .arg(format!("-max_total_time={}", options.minutes * 60))
            .arg(format!("-artifact_prefix={FOLDER}/{target}-"))
            .args(["-timeout=10", "-rss_limit_mb=512", "-print_final_stats=1"])
            .run()?;
    }
    Ok(())
}
