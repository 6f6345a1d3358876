//! Ruff and mypy, in a virtual environment of their own.

use anyhow::{Context, Result};

use super::Tools;
use crate::process::Run;

const RUFF: &str = "0.17.8";
const MYPY: &str = "2.5.0";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

pub fn linters(tools: &mut Tools) -> Result<()> {
    let name = format!("ruff-{RUFF}-mypy-{MYPY}");
    let programs = tools
        .cache
        .provide(&name, &format!("{PROGRAMS}/mypy"), |dir| {
            tools.command(PYTHON)?.args(["-m", "venv"]).arg(dir).run()?;
            let mut pip = tools.command(dir.join(PROGRAMS).join("pip"))?;
            pip.args(["install", "--quiet", "--disable-pip-version-check"]);
            pip.args([format!("ruff=={RUFF}"), format!("mypy=={MYPY}")]);
            pip.run()
        });
    let advice = "install Python 3.11 or later with its venv module (on Debian, python3-venv)";
    tools.put_first_on_path(programs.context(advice)?)
}
