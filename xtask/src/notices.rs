//! Gathers the licences of the libraries that the site is built from, into one file of the site.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::Run;
use crate::site::WASM_TARGET;

const FILE: &str = "licences.txt";
const HEADING: &str = "Round Table is built with Rust's standard library (MIT or Apache-2.0) and these libraries.\n\
                       Where one offers a choice that includes MIT, it is used under MIT.\n";

pub fn write(site: &Path) -> Result<()> {
    let cargo = |args: &str| {
        Command::new("cargo")
            .args(args.split(' '))
            .answer()
            .with_context(|| format!("`cargo {args}` failed"))
    };
    let shipped = cargo(&format!(
        "tree --target {WASM_TARGET} --edges normal,no-proc-macro --prefix none --package round-table --package roundtable-worker"
    ))?;
    let metadata: Value = serde_json::from_str(&cargo(&format!(
        "metadata --format-version 1 --filter-platform {WASM_TARGET}"
    ))?)?;
    let mut by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        // The workspace's own packages have no source.
        if !field("source").is_empty()
            && shipped
                .lines()
                .any(|line| line.trim_end_matches(" (*)") == title)
        {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let line = format!("{title} ({}) {}", field("license"), field("repository"));
            by_text.entry(licence_in(&folder)?).or_default().push(line);
        }
    }
    let entries = by_text
        .iter()
        .map(|(text, users)| format!("\n--------\n\n{}\n\n{text}\n", users.join("\n")));
    // Without the mark, a host that names no character set would garble authors' names.
    Ok(fs::write(
        site.join(FILE),
        format!("\u{feff}{HEADING}{}", entries.collect::<String>()),
    )?)
}

/// Empty for a package that ships no such file.
fn licence_in(folder: &Path) -> Result<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_uppercase();
        if name.starts_with("LICEN") && path.is_file() {
            files.push((!name.contains("MIT"), path));
        }
    }
    let text = files
        .into_iter()
        .min()
        .map(|(_, path)| fs::read_to_string(path));
    Ok(text.transpose()?.unwrap_or_default().trim().into())
}
