//! Finds the tools that a task needs, and installs the missing ones into a per-user cache.

mod apt;
mod browser;
mod cache;
mod engines;
mod python;
mod rust;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use cache::Cache;

/// The environment in which other programs run: the user's, with our tools first on `PATH`.
pub struct Tools {
    cache: Cache,
    path: OsString,
    chromium: Option<PathBuf>,
}

impl Tools {
    fn new() -> Result<Self> {
        Ok(Self {
            cache: Cache::locate()?,
            path: env::var_os("PATH").unwrap_or_default(),
            chromium: None,
        })
    }

    /// A Rust toolchain that can build for the browser.
    fn with_rust() -> Result<Self> {
        let mut tools = Self::new()?;
        rust::toolchain(&mut tools)?;
        Ok(tools)
    }

    /// All that builds the site.
    pub fn for_site() -> Result<Self> {
        let mut tools = Self::with_rust()?;
        rust::site_builders(&mut tools)?;
        Ok(tools)
    }

    /// All that builds the site and drives it in Chromium.
    pub fn for_browser() -> Result<Self> {
        let mut tools = Self::for_site()?;
        browser::node(&mut tools)?;
        tools.install_npm_packages(Path::new("."))?;
        tools.chromium = Some(browser::chromium(&tools)?);
        browser::fonts(&tools)?;
        Ok(tools)
    }

    /// All that drives a built site in WebKit and Firefox.
    pub fn for_engines() -> Result<Self> {
        let mut tools = Self::new()?;
        engines::browsers(&tools)?;
        engines::geckodriver(&mut tools)?;
        browser::fonts(&tools)?;
        browser::node(&mut tools)?;
        tools.install_npm_packages(Path::new("."))?;
        Ok(tools)
    }

    /// Every browser and driver. It needs no other tool, so it can run beside any task.
    pub fn install_browsers() -> Result<()> {
        let mut tools = Self::new()?;
        browser::chromium(&tools)?;
        browser::fonts(&tools)?;
        engines::browsers(&tools)?;
        engines::geckodriver(&mut tools)
    }

    /// Every formatter, linter and type checker.
    pub fn for_lint() -> Result<Self> {
        let mut tools = Self::with_rust()?;
        rust::linters(&tools)?;
        browser::node(&mut tools)?;
        tools.install_npm_packages(Path::new("."))?;
        python::linters(&mut tools)?;
        Ok(tools)
    }

    pub fn install_npm_packages(&self, project: &Path) -> Result<()> {
        browser::npm_packages(self, project)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let program = program.as_ref();
        let found = self.find(program);
        let found = found.with_context(|| format!("{} is not on PATH", program.display()))?;
        let mut command = Command::new(found);
        // CARGO names the cargo that started us, which may be of another toolchain.
        command.env("PATH", &self.path).env_remove("CARGO");
        if let Some(chromium) = &self.chromium {
            command.env("CHROMIUM", chromium);
        }
        Ok(command)
    }

    /// A program from one of package.json's packages.
    pub fn npm_program(&self, name: &str) -> Result<Command> {
        self.command(Path::new("node_modules/.bin").join(name))
    }

    fn find(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, Some(&self.path), env::current_dir().ok()?).ok()
    }

    fn ask(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Option<String> {
        self.command(program).ok()?.args(args).answer()
    }

    fn put_first_on_path(&mut self, dir: PathBuf) -> Result<()> {
        self.path = self.path_after(dir)?;
        Ok(())
    }

    /// The value of a `PATH` that starts with `dir`.
    pub fn path_after(&self, dir: PathBuf) -> Result<OsString> {
        Ok(env::join_paths(
            [dir].into_iter().chain(env::split_paths(&self.path)),
        )?)
    }

    /// Installs conda-forge packages into `dir`.
    fn conda_install(&self, dir: &Path, packages: &[&str]) -> Result<()> {
        let mut micromamba = self.command("micromamba")?;
        micromamba.args(["create", "--yes", "--quiet", "--prefix"]);
        micromamba.arg(dir);
        micromamba.args(["--override-channels", "--channel", "conda-forge"]);
        micromamba.args(packages).run()
    }
}
