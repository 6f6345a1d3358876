//! `cargo xtask`: every command installs what it lacks, then does its job.

mod bench;
mod finish;
mod fuzz;
mod languages;
mod lint;
mod notices;
mod package;
mod parts;
mod process;
mod serve;
mod setup;
mod site;
mod styles;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser};

use process::Run;
use setup::Tools;

/// Sets up, serves, tests, packages and measures Round Table.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it to this computer and to phones on its network
    Serve(serve::Options),
    /// Run the Rust tests, then the browser tests on the release build
    Test {
        #[command(flatten)]
        site: SiteDir,
        /// Passed on to Playwright, such as a file name or `-g TITLE`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        playwright: Vec<String>,
    },
    /// Play both games in WebKit and Firefox, on the release build
    Engines {
        #[command(flatten)]
        site: SiteDir,
        /// Use the site as it was last built
        #[arg(long)]
        no_build: bool,
    },
    /// Install Chromium, WebKit and Firefox ahead of the tests that need them
    InstallBrowsers,
    /// Build the release site
    Build(SiteDir),
    /// Build the release site and zip it as round-table.zip
    Package(SiteDir),
    /// Print size, speed and memory beside those of an empty Leptos app, and the computer players' strength
    Bench {
        #[command(flatten)]
        site: SiteDir,
        /// Records of games that people played, on which to score the deduction
        #[arg(long, value_name = "FILE")]
        games: Option<PathBuf>,
    },
    /// Check the gzipped sizes of the site as it was last built
    Sizes(SiteDir),
    /// Fuzz the file readers and both games' events
    Fuzz(fuzz::Options),
    /// Check the formatting, lints and types of the Rust, JavaScript and Python
    Lint,
    /// Trunk's post-build hook
    #[command(hide = true)]
    FinishSite {
        #[arg(long, env = "TRUNK_STAGING_DIR")]
        staging: PathBuf,
        #[arg(long, env = "TRUNK_PROFILE")]
        profile: String,
    },
}

#[derive(Args)]
struct SiteDir {
    /// The folder to build into, relative to the repository; its contents are replaced
    #[arg(long = "site-dir", env = "SITE_DIR", default_value = "dist")]
    dir: PathBuf,
}

fn main() -> ExitCode {
    let outcome = match parts::is_standing_in() {
        true => parts::stand_in(),
        false => run(Task::parse()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    std::env::set_current_dir(repository()?)?;
    match task {
        Task::Serve(options) => serve::serve(&options),
        Task::Test { site, playwright } => test(&site.dir, &playwright),
        Task::Engines { site, no_build } => engines(&site.dir, no_build),
        Task::InstallBrowsers => Tools::install_browsers(),
        Task::Build(site) => site::build(&Tools::for_site()?, &site.dir),
        Task::Package(site) => package::package(&site.dir),
        Task::Bench { site, games } => bench::bench(&site.dir, games.as_deref()),
        Task::Sizes(site) => bench::sizes(&site.dir),
        Task::Fuzz(options) => fuzz::fuzz(&options),
        Task::Lint => lint::lint(),
        Task::FinishSite { staging, profile } => {
            let is_release = profile == "release";
            finish::add_fetched_files(&staging, is_release)?;
            finish::finish(&staging, is_release)
        }
    }
}

/// Asks at run time first, because clones that share a target folder share this program too.
fn repository() -> Result<PathBuf> {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR");
    let xtask = xtask.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    let root = Path::new(&xtask).parent();
    Ok(root.context("xtask is not inside a repository")?.into())
}

fn test(site_dir: &Path, playwright: &[String]) -> Result<()> {
    let tools = Tools::for_browser()?;
    let mut cargo = tools.command("cargo")?;
    cargo.args(["test", "--workspace"]).run()?;
    site::build(&tools, site_dir)?;
    let mut browser_tests = tools.npm_program("playwright")?;
    browser_tests.arg("test").args(playwright);
    browser_tests.env("SITE_DIR", site_dir).run()
}

fn engines(site_dir: &Path, no_build: bool) -> Result<()> {
    let tools = Tools::for_engines()?;
    if !no_build {
        site::build(&Tools::for_site()?, site_dir)?;
    }
    let mut games = tools.npm_program("playwright")?;
    games.args(["test", "--config", "tests/engines"]);
    games.env("SITE_DIR", site_dir).run()
}
