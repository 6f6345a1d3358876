//! WebKit and Firefox, with the drivers through which `tests/engines` plays in them.

use anyhow::{Context, Result};

use super::{Tools, apt};

/// Each program, and the Debian package that has it.
const FROM_DEBIAN: [(&str, &str); 4] = [
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("Xvfb", "xvfb"),
    ("firefox", "firefox-esr"),
    ("pulseaudio", "pulseaudio"),
];
const GECKODRIVER: &str = "0.37";

pub fn browsers(tools: &Tools) -> Result<()> {
    let missing: Vec<_> = FROM_DEBIAN
        .into_iter()
        .filter(|(program, _)| tools.find(program).is_none())
        .map(|(_, package)| package)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let advice = || format!("run `sudo apt-get install {}`", missing.join(" "));
    apt::install(tools, &missing).with_context(advice)
}

pub fn geckodriver(tools: &mut Tools) -> Result<()> {
    if tools.find("geckodriver").is_some() {
        return Ok(());
    }
    let name = format!("geckodriver-{GECKODRIVER}");
    let programs = tools.cache.provide(&name, "bin/geckodriver", |dir| {
        tools.conda_install(dir, &[&format!("geckodriver={GECKODRIVER}")])
    });
    tools.put_first_on_path(programs.context("put geckodriver or micromamba on PATH")?)
}
