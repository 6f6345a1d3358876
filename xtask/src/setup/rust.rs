//! The Rust toolchain, and the programs that turn its wasm into a site.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::Tools;
use crate::process::Run;
use crate::site::WASM_TARGET;

const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
/// The last release that crates.io has; it knows every flag that index.html passes.
const WASM_OPT_CRATE: &str = "0.116.1";

pub fn toolchain(tools: &mut Tools) -> Result<()> {
    let _lock = tools.cache.lock(WASM_TARGET)?;
    if has_wasm_target(tools) {
        return Ok(());
    }
    let name = format!("rust-{CONDA_RUST}");
    if !tools.cache.has(&name, "bin/rustc") && add_wasm_target(tools) {
        return Ok(());
    }
    let packages = [
        &*format!("rust={CONDA_RUST}"),
        &format!("rust-std-{WASM_TARGET}={CONDA_RUST}"),
        &format!("trunk={TRUNK}"),
        &format!("binaryen={BINARYEN}"),
    ];
    let programs = tools.cache.provide(&name, "bin/rustc", |dir| {
        eprintln!("Rust has no wasm target here, so a toolchain comes from conda-forge (1.9 GB).");
        tools.conda_install(dir, &packages)
    });
    tools.put_first_on_path(programs.with_context(|| {
        format!(
            "Rust cannot build for the browser. Run `rustup target add {WASM_TARGET}`, \
             or install micromamba and run this again"
        )
    })?)
}

fn has_wasm_target(tools: &Tools) -> bool {
    let query = ["--print", "target-libdir", "--target", WASM_TARGET];
    let libraries = tools.ask("rustc", &query);
    libraries.is_some_and(|dir| Path::new(&dir).is_dir())
}

fn add_wasm_target(tools: &Tools) -> bool {
    let Ok(mut rustup) = tools.command("rustup") else {
        return false;
    };
    eprintln!("Installing Rust's {WASM_TARGET} target with rustup");
    // Its output is hidden: a failure here is not one, since conda-forge is tried next.
    let added = rustup.args(["target", "add", WASM_TARGET]).answer();
    added.is_some() && has_wasm_target(tools)
}

pub fn linters(tools: &Tools) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if tools.ask("cargo", &[subcommand, "--version"]).is_none() {
            eprintln!("Installing {component} with rustup");
            let rustup = tools.command("rustup");
            rustup
                .and_then(|mut rustup| rustup.args(["component", "add", component]).run())
                .with_context(|| format!("install {component} for your Rust toolchain"))?;
        }
    }
    Ok(())
}

pub fn site_builders(tools: &mut Tools) -> Result<()> {
    if !(has_trunk(tools) && has_wasm_opt(tools))
        && tools.find("micromamba").is_some()
        && let Err(error) = prebuilt_trunk_and_wasm_opt(tools)
    {
        eprintln!("{error:#}; trying other sources");
    }
    if !has_trunk(tools) {
        cargo_install(tools, "trunk", "trunk", TRUNK, &["--locked", "--debug"])?;
    }
    if !has_wasm_opt(tools) {
        install_wasm_opt(tools)?;
    }
    wasm_bindgen(tools)
}

fn has_trunk(tools: &Tools) -> bool {
    let found = version(tools, "trunk");
    let patch = found.and_then(|version| version.strip_prefix("0.21.")?.parse::<u32>().ok());
    patch.is_some_and(|patch| patch >= 14)
}

/// Releases before 116 cannot read what current Rust emits.
fn has_wasm_opt(tools: &Tools) -> bool {
    let found = version(tools, "wasm-opt").and_then(|version| version.parse::<u32>().ok());
    found.is_some_and(|version| version >= 116)
}

/// These arrive in seconds, where compiling Trunk takes minutes.
fn prebuilt_trunk_and_wasm_opt(tools: &mut Tools) -> Result<()> {
    let name = format!("trunk-{TRUNK}-binaryen-{BINARYEN}");
    let packages = [&*format!("trunk={TRUNK}"), &format!("binaryen={BINARYEN}")];
    let programs = tools.cache.provide(&name, "bin/trunk", |dir| {
        tools.conda_install(dir, &packages)
    })?;
    tools.put_first_on_path(programs)
}

/// The program must be of exactly the version of the library.
fn wasm_bindgen(tools: &mut Tools) -> Result<()> {
    let lock = fs::read_to_string("Cargo.lock").context("cannot read Cargo.lock")?;
    let wanted = locked_version(&lock, "wasm-bindgen").context("no wasm-bindgen in Cargo.lock")?;
    if version(tools, "wasm-bindgen").as_deref() == Some(wanted) {
        return Ok(());
    }
    // Not --locked: its own lock file can name dependencies that are no longer to be had.
    cargo_install(
        tools,
        "wasm-bindgen-cli",
        "wasm-bindgen",
        wanted,
        &["--debug"],
    )
}

fn install_wasm_opt(tools: &mut Tools) -> Result<()> {
    let Ok(mut npm) = tools.command("npm") else {
        return cargo_install(tools, "wasm-opt", "wasm-opt", WASM_OPT_CRATE, &[]);
    };
    let name = format!("binaryen-{BINARYEN}");
    let programs = tools
        .cache
        .provide(&name, "node_modules/.bin/wasm-opt", |dir| {
            npm.args(["install", "--no-save", "--prefix"]).arg(dir);
            npm.arg(format!("binaryen@{BINARYEN}.0.0")).run()
        });
    tools.put_first_on_path(programs.with_context(|| {
        format!("install Binaryen {BINARYEN} or later, so that wasm-opt is on PATH")
    })?)
}

fn cargo_install(
    tools: &mut Tools,
    package: &str,
    program: &str,
    version: &str,
    flags: &[&str],
) -> Result<()> {
    let name = format!("{program}-{version}");
    let programs = tools
        .cache
        .provide(&name, &format!("bin/{program}"), |dir| {
            eprintln!("It is compiled from source, which takes a few minutes, once.");
            let mut cargo = tools.command("cargo")?;
            cargo.args(["install", package, "--version", version, "--bin", program]);
            cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
            // Cargo would warn of the tool's own dependencies, and of a folder that is not on PATH.
            cargo.env("CARGO_FUTURE_INCOMPAT_REPORT_FREQUENCY", "never");
            cargo.env("PATH", tools.path_after(dir.join("bin"))?);
            cargo.args(flags).arg("--root").arg(dir).run()
        });
    tools.put_first_on_path(programs.with_context(|| {
        format!("put {program} {version} on PATH: `cargo install {package} --version {version}`")
    })?)
}

/// The first word of `program --version` that starts with a digit.
fn version(tools: &Tools, program: &str) -> Option<String> {
    let answer = tools.ask(program, &["--version"])?;
    let mut words = answer.split_whitespace();
    let version = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    version.map(str::to_owned)
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let heading = format!("name = \"{package}\"");
    let line = lock.lines().skip_while(|line| *line != heading).nth(1)?;
    line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::locked_version;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock = "name = \"bind-macro\"\r\nversion = \"9.9.9\"\r\n\r\n\
                    name = \"bind\"\r\nversion = \"0.2.1\"\r\n";
        assert_eq!(locked_version(lock, "bind"), Some("0.2.1"));
        assert_eq!(locked_version(lock, "macro"), None);
    }
}
