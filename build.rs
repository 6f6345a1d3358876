//! `cargo xtask` sets `ROUND_TABLE_PARTS` for a release build, whose wasm it then cuts into parts.

fn main() {
    println!("cargo::rerun-if-env-changed=ROUND_TABLE_PARTS");
    println!("cargo::rustc-check-cfg=cfg(in_parts)");
    if std::env::var_os("ROUND_TABLE_PARTS").is_some() {
        println!("cargo::rustc-cfg=in_parts");
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
