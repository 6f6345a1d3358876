//! `cargo xtask lint`: runs every check, then names those that failed.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::Run;
use crate::setup::Tools;
use crate::site::WASM_TARGET;

pub fn lint() -> Result<()> {
    let tools = Tools::for_lint()?;
    // A tool with packages of its own needs them for their types.
    for tool in fs::read_dir("tools")? {
        let tool = tool?.path();
        if tool.join("package.json").exists() {
            tools.install_npm_packages(&tool)?;
        }
    }
    let failures: Vec<_> = checks(&tools)?
        .iter_mut()
        .filter_map(|check| check.run().err())
        .map(|error| format!("\n  {error:#}"))
        .collect();
    ensure!(
        failures.is_empty(),
        "some checks failed:{}",
        failures.concat()
    );
    Ok(())
}

fn checks(tools: &Tools) -> Result<Vec<Command>> {
    let with = |mut command: Command, args: &str| {
        command.args(args.split(' '));
        command
    };
    let system = |program, args: &str| anyhow::Ok(with(tools.command(program)?, args));
    let npm = |program, args: &str| anyhow::Ok(with(tools.npm_program(program)?, args));
    Ok(vec![
        system("cargo", "fmt --all --check")?,
        system(
            "rustfmt",
            "--edition 2024 --check bench/baseline/src/main.rs",
        )?,
        npm("eslint", "--max-warnings 0")?,
        npm("tsc", "--project tsconfig.json")?,
        npm("tsc", "--project tsconfig.worker.json")?,
        system("ruff", "format --check tools")?,
        system("ruff", "check tools")?,
        system(
            "mypy",
            "--ignore-missing-imports --disallow-untyped-defs tools",
        )?,
        system("cargo", "clippy --workspace --all-targets -- -D warnings")?,
        system(
            "cargo",
            &format!("clippy --target {WASM_TARGET} -- -D warnings"),
        )?,
    ])
}
