//! Building a site with Trunk, and listing what was built.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::parts;
use crate::process::Run;
use crate::setup::Tools;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub fn build(tools: &Tools, dir: &Path) -> Result<()> {
    release(tools, "build", dir)?.run()
}

/// A Trunk command for the app as it ships.
pub fn release(tools: &Tools, action: &str, dir: &Path) -> Result<Command> {
    let mut trunk = trunk(tools, action, dir)?;
    parts::enable(tools, trunk.arg("--release=true"))?;
    Ok(trunk)
}

/// A Trunk command that builds into `dir` with the tools that were set up.
pub fn trunk(tools: &Tools, action: &str, dir: &Path) -> Result<Command> {
    ensure_replaceable(dir)?;
    fs::create_dir_all(dir).with_context(|| format!("cannot create {}", dir.display()))?;
    let mut trunk = tools.command("trunk")?;
    trunk.args([action, "--offline=true", "--dist"]).arg(dir);
    // Spares the hook in Trunk.toml from compiling this program again with another toolchain.
    trunk.env("XTASK", std::env::current_exe()?);
    Ok(trunk)
}

/// Trunk empties its output folder, so it must hold nothing but an earlier build.
fn ensure_replaceable(dir: &Path) -> Result<()> {
    let is_empty = fs::read_dir(dir).map_or(true, |mut entries| entries.next().is_none());
    let is_build = [".nojekyll", ".stage"]
        .iter()
        .any(|mark| dir.join(mark).exists());
    ensure!(
        is_empty || (is_build && !dir.join(".git").exists()),
        "{} holds files that are not an earlier build; empty it or choose another folder",
        dir.display()
    );
    Ok(())
}

/// A file of a built site.
pub struct SiteFile {
    /// Its path inside the site, with `/` between the parts.
    pub name: String,
    pub path: PathBuf,
}

/// Every file under `dir`, in a fixed order.
pub fn files(dir: &Path) -> Result<Vec<SiteFile>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(dir).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().to_owned();
            let name = path.strip_prefix(dir)?.to_str();
            let name = name.with_context(|| format!("{} is not named in UTF-8", path.display()))?;
            let name = name.replace(std::path::MAIN_SEPARATOR, "/");
            files.push(SiteFile { name, path });
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_empty_folder_or_an_earlier_build_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path();
        assert!(ensure_replaceable(&dir.join("new")).is_ok());
        assert!(ensure_replaceable(dir).is_ok());
        fs::write(dir.join("index.html"), "").unwrap();
        assert!(ensure_replaceable(dir).is_err());
        fs::write(dir.join(".nojekyll"), "").unwrap();
        assert!(ensure_replaceable(dir).is_ok());
        fs::create_dir(dir.join(".git")).unwrap();
        assert!(ensure_replaceable(dir).is_err());
    }
}
