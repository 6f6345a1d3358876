//! For build scripts: turns a sprite of `assets/emblems` into a Rust expression.

use std::{env, fs, io, path::Path};

/// Writes `sprite.rs` for `include_sprite!`. `tools/art` puts each symbol on a line, as one path.
///
/// # Errors
/// If the sprite cannot be read, or the table written.
pub fn compile(svg_path: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={svg_path}");
    let svg = fs::read_to_string(svg_path)?;
    let symbols = svg.lines().filter(|line| line.starts_with("<symbol"));
    let shapes: Vec<String> = symbols.map(shape).collect();
    let table = format!("Sprite(&[{}])", shapes.join(",\n"));
    let folder = env::var_os("OUT_DIR").expect("cargo names the folder");
    fs::write(Path::new(&folder).join("sprite.rs"), table)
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
