//! Tells the app whether its wasm will be cut into parts.

fn main() {
    // `cargo xtask` sets this for a release build.
    println!("cargo::rerun-if-env-changed=ROUND_TABLE_PARTS");
    println!("cargo::rustc-check-cfg=cfg(in_parts)");
    if std::env::var_os("ROUND_TABLE_PARTS").is_some() {
        println!("cargo::rustc-cfg=in_parts");
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
