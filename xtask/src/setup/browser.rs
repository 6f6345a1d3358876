//! Node.js, its packages, Chromium, and the fonts that it draws with.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Tools, apt};
use crate::process::Run;

const OLDEST_NODE: u32 = 20;
const CONDA_NODE: u32 = 22;
/// Shared with the browser tests, which can also run without this program.
const CHROMIUM_NAMES: &str = include_str!("../../chromium-names.txt");
/// Each family, and the Debian package that has it.
const FONTS: [(&str, &str); 3] = [
    ("Roboto", "fonts-roboto-unhinted"),
    ("Noto Sans Thai", "fonts-noto-core"),
    ("Noto Sans CJK SC", "fonts-noto-cjk"),
];

pub fn node(tools: &mut Tools) -> Result<()> {
    let major = tools.ask("node", &["-p", "process.versions.node.split('.')[0]"]);
    let major = major.and_then(|major| major.parse::<u32>().ok());
    if major.is_some_and(|major| major >= OLDEST_NODE) && tools.find("npm").is_some() {
        return Ok(());
    }
    let name = format!("node-{CONDA_NODE}");
    let programs = tools.cache.provide(&name, "bin/node", |dir| {
        tools.conda_install(dir, &[&format!("nodejs={CONDA_NODE}")])
    });
    let advice = || format!("install Node.js {OLDEST_NODE} or later, with npm");
    tools.put_first_on_path(programs.with_context(advice)?)
}

pub fn npm_packages(tools: &Tools, project: &Path) -> Result<()> {
    let lock = project.join("package-lock.json");
    let wanted = fs::read(&lock).with_context(|| format!("cannot read {}", lock.display()))?;
    // Written last, so that an interrupted install is redone.
    let installed = project.join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    eprintln!("Installing the npm packages of {}", lock.display());
    let mut npm = tools.command("npm")?;
    npm.args(["ci", "--include=dev", "--no-audit", "--no-fund"]);
    npm.current_dir(project).run()?;
    Ok(fs::write(installed, wanted)?)
}

/// The fonts that tests/browser/support/fonts.conf names. Other systems do not read that file.
pub fn fonts(tools: &Tools) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let is_missing = |family| {
        let files = tools.ask("fc-list", &[family, "file"]);
        files.is_none_or(|files| files.is_empty())
    };
    let missing: Vec<_> = FONTS
        .into_iter()
        .filter_map(|(family, package)| is_missing(family).then_some(package))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    apt::install(tools, &[&["fontconfig"], &missing[..]].concat()).with_context(|| {
        format!(
            "the browser tests need a phone's fonts. On Debian, run `sudo apt-get install {}`",
            missing.join(" ")
        )
    })
}

pub fn chromium(tools: &Tools) -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("CHROMIUM").filter(|value| !value.is_empty()) {
        let found = tools.find(&chosen);
        return found.with_context(|| format!("CHROMIUM is {chosen:?}, which is not a program"));
    }
    let find = || CHROMIUM_NAMES.lines().find_map(|name| tools.find(name));
    if let Some(found) = find() {
        return Ok(found);
    }
    let installed = apt::install(tools, &["chromium-headless-shell"])
        .and_then(|()| find().context("it is not on PATH"));
    installed.context(
        "the browser tests need Chromium or Chrome. Install one (on Debian, \
         `sudo apt-get install chromium-headless-shell`), or set CHROMIUM to its program's path",
    )
}
