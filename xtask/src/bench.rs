//! `cargo xtask bench`: builds the app and the baseline, and hands both to bench/run.js. Then it
//! measures the computer players and the deduction.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::Run;
use crate::setup::Tools;
use crate::site;

pub fn bench(dir: &Path, human_games: Option<&Path>) -> Result<()> {
    let tools = Tools::for_browser()?;
    site::build(&tools, dir)?;
    let baseline = Path::new("target/baseline-site");
    build_baseline(&tools, baseline)?;
    let mut cargo = tools.command("cargo")?;
    cargo
        .args(["build", "--release", "--package", "roundtable-cli"])
        .run()?;
    let mut node = tools.command("node")?;
    let verdict = node.arg("bench/run.js").arg(dir).arg(baseline).run();

    example(&tools, "strength")?.args(human_games).run()?;
    match human_games {
        Some(file) => example(&tools, "avalon_model")?
            .arg("score")
            .arg(file)
            .run()?,
        None => println!("To score the deduction, give --games FILE."),
    }
    verdict
}

/// Fails if a download of the site in `dir` is over its limit.
pub fn sizes(dir: &Path) -> Result<()> {
    let mut node = Tools::for_browser()?.command("node")?;
    node.arg("bench/run.js").arg(dir).args(["-", "bytes"]).run()
}

fn example(tools: &Tools, name: &str) -> Result<Command> {
    let mut cargo = tools.command("cargo")?;
    cargo.args([
        "run",
        "--release",
        "--package",
        "roundtable-bots",
        "--example",
        name,
        "--",
    ]);
    Ok(cargo)
}

/// The baseline stands outside the workspace, so that the app's browser features do not reach it,
/// but it has the app's library versions, Trunk.toml and target folder.
fn build_baseline(tools: &Tools, dir: &Path) -> Result<()> {
    fs::copy("Cargo.lock", "bench/baseline/Cargo.lock")?;
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    let mut trunk = site::trunk(tools, "build", dir)?;
    trunk.env("CARGO_TARGET_DIR", std::path::absolute(target)?);
    trunk
        .args(["--release=true", "bench/baseline/index.html"])
        .run()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_baseline_has_the_profile_of_the_app() {
        let profile = |manifest: &'static str| -> Vec<&str> {
            let lines = manifest.lines().skip_while(|line| *line != "[profile.web]");
            lines.take_while(|line| !line.is_empty()).collect()
        };
        let app = profile(include_str!("../../Cargo.toml"));
        assert!(!app.is_empty());
        assert_eq!(
            profile(include_str!("../../bench/baseline/Cargo.toml")),
            app
        );
    }

    #[test]
    fn the_baseline_has_the_wasm_settings_of_the_app() {
        let settings = |page: &'static str| -> Vec<&str> {
            let (_, link) = page.split_once("data-cargo-profile-release").unwrap();
            link.split_once("/>")
                .unwrap()
                .0
                .split_whitespace()
                .collect()
        };
        let app = settings(include_str!("../../index.html"));
        assert_eq!(
            settings(include_str!("../../bench/baseline/index.html")),
            app
        );
    }
}
