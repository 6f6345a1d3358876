//! The per-user folder of installed tools, which all clones share.

use std::env;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub struct Cache {
    root: PathBuf,
}

impl Cache {
    pub fn locate() -> Result<Self> {
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let root = setting("ROUND_TABLE_CACHE").map(PathBuf::from).or_else(|| {
            let caches = setting("XDG_CACHE_HOME").map(PathBuf::from);
            let caches = caches.or_else(|| Some(env::home_dir()?.join(".cache")))?;
            Some(caches.join("round-table"))
        });
        let root = root.context("no home folder: set ROUND_TABLE_CACHE to a folder for tools")?;
        let root = std::path::absolute(root)?;
        Ok(Self { root })
    }

    /// Whether the folder `name` holds a finished install of `program`, a path inside it.
    pub fn has(&self, name: &str, program: &str) -> bool {
        !self.unfinished_mark(name).exists()
            && which::which(self.root.join(name).join(program)).is_ok()
    }

    /// Returns the folder that holds `program`, first calling `install` on the folder `name`
    /// if the program is not there or the last attempt did not finish.
    pub fn provide(
        &self,
        name: &str,
        program: &str,
        install: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let dir = self.root.join(name);
        let _lock = self.lock(name)?;
        if !self.has(name, program) {
            eprintln!("Installing {name} into {}", dir.display());
            // Conda and Python installs cannot be moved, so a mark stands in for a final rename.
            File::create(self.unfinished_mark(name))?;
            if dir.exists() {
                fs::remove_dir_all(&dir)?;
            }
            install(&dir)?;
            fs::remove_file(self.unfinished_mark(name))?;
            ensure!(self.has(name, program), "{name} installed no {program}");
        }
        let mut programs = dir.join(program);
        programs.pop();
        Ok(programs)
    }

    fn unfinished_mark(&self, name: &str) -> PathBuf {
        self.root.join(format!("{name}.unfinished"))
    }

    /// Holds back other commands that would install `name`, until the file is dropped.
    pub fn lock(&self, name: &str) -> Result<File> {
        let file = fs::create_dir_all(&self.root)
            .and_then(|()| File::create(self.root.join(format!("{name}.lock"))))
            .with_context(|| {
                let root = self.root.display();
                format!("cannot write to {root}; set ROUND_TABLE_CACHE to another folder")
            })?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            eprintln!("Waiting for another command to install {name}");
            file.lock()?;
        }
        Ok(file)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use anyhow::bail;

    use super::*;

    fn install(dir: &Path) -> Result<()> {
        fs::create_dir_all(dir.join("bin"))?;
        let program = File::create(dir.join("bin/tool"))?;
        Ok(program.set_permissions(fs::Permissions::from_mode(0o755))?)
    }

    fn empty_cache() -> (tempfile::TempDir, Cache) {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().to_owned();
        (folder, Cache { root })
    }

    #[test]
    fn a_tool_that_is_already_there_is_used() {
        let (_folder, cache) = empty_cache();
        install(&cache.root.join("tool-1")).unwrap();
        let programs = cache.provide("tool-1", "bin/tool", |_| bail!("installed again"));
        assert_eq!(programs.unwrap(), cache.root.join("tool-1/bin"));
    }

    #[test]
    fn an_interrupted_install_is_redone_from_nothing() {
        let (_folder, cache) = empty_cache();
        let interrupted = cache.provide("tool-1", "bin/tool", |dir| {
            install(dir)?;
            bail!("interrupted")
        });
        assert!(interrupted.is_err());
        assert!(!cache.has("tool-1", "bin/tool"));

        let redone = cache.provide("tool-1", "bin/tool", |dir| {
            assert!(!dir.exists());
            install(dir)
        });
        assert!(redone.is_ok());
        assert!(cache.has("tool-1", "bin/tool"));
    }

    #[test]
    fn an_installer_that_installs_nothing_is_reported() {
        let (_folder, cache) = empty_cache();
        let error = cache.provide("tool-1", "bin/tool", |_| Ok(())).unwrap_err();
        assert_eq!(error.to_string(), "tool-1 installed no bin/tool");
    }
}
