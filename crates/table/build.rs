fn main() -> std::io::Result<()> {
    // `cargo xtask` sets this for a release build, whose wasm it cuts into parts.
    println!("cargo::rerun-if-env-changed=ROUND_TABLE_PARTS");
    println!("cargo::rustc-check-cfg=cfg(in_parts)");
    if std::env::var_os("ROUND_TABLE_PARTS").is_some() {
        println!("cargo::rustc-cfg=in_parts");
    }
    roundtable_sprites::compile("../../assets/emblems/common.svg")
}
