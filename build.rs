//! Has the linker keep what `xtask/src/parts.rs` needs to cut the wasm into parts.

fn main() {
    // `cargo xtask` sets this for a release build.
    println!("cargo::rerun-if-env-changed=ROUND_TABLE_PARTS");
    if std::env::var_os("ROUND_TABLE_PARTS").is_some() {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
