//! Debian's packages.

use anyhow::{Result, ensure};

use super::Tools;
use crate::process::Run;

pub fn install(tools: &Tools, packages: &[&str]) -> Result<()> {
    let is_root = tools.ask("id", &["-u"]).as_deref() == Some("0");
    ensure!(is_root, "only root can install with apt");
    // A second apt fails where it could have waited.
    let _lock = tools.cache.lock("packages-with-apt")?;
    eprintln!("Installing {} with apt", packages.join(", "));
    tools.command("apt-get")?.args(["update", "-qq"]).run()?;
    let mut apt = tools.command("apt-get")?;
    apt.args(["install", "-qq", "--yes", "--no-install-recommends"]);
    apt.args(packages);
    apt.env("DEBIAN_FRONTEND", "noninteractive").run()
}
