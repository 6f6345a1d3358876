//! Turns the sprites into tables, and tells the app whether its wasm will be cut into parts.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    // `cargo xtask` sets this for a release build.
    println!("cargo::rerun-if-env-changed=ROUND_TABLE_PARTS");
    println!("cargo::rustc-check-cfg=cfg(in_parts)");
    if env::var_os("ROUND_TABLE_PARTS").is_some() {
        println!("cargo::rustc-cfg=in_parts");
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=assets/emblems");
    let tables: io::Result<String> = ["common", "avalon", "camelot"]
        .into_iter()
        .map(table)
        .collect();
    let folder = env::var_os("OUT_DIR").expect("cargo names the folder");
    fs::write(Path::new(&folder).join("sprites.rs"), tables?)
}

/// `tools/art` writes each symbol on a line of its own, as one path.
fn table(sprite: &str) -> io::Result<String> {
    let svg = fs::read_to_string(format!("assets/emblems/{sprite}.svg"))?;
    let symbols = svg.lines().filter(|line| line.starts_with("<symbol"));
    let shapes: Vec<String> = symbols.map(shape).collect();
    let (name, shapes) = (sprite.to_uppercase(), shapes.join(",\n"));
    Ok(format!(
        "pub static {name}: Sprite = Sprite(&[{shapes}]);\n"
    ))
}

fn shape(symbol: &str) -> String {
    assert_eq!(symbol.matches("<path").count(), 1, "not one path: {symbol}");
    let attribute = |name: &str| {
        symbol
            .split(&format!(" {name}=\""))
            .nth(1)?
            .split('"')
            .next()
    };
    let [id, view_box, path] = ["id", "viewBox", "d"]
        .map(|name| attribute(name).unwrap_or_else(|| panic!("no {name} in {symbol}")));
    let fill_rule = attribute("fill-rule");
    format!(
        "Shape {{ id: {id:?}, view_box: {view_box:?}, fill_rule: {fill_rule:?}, path: {path:?} }}"
    )
}
