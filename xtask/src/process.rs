//! Running other programs, with errors that name the command.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// Runs it, and shows its output only if it fails.
    fn run_quietly(&mut self) -> Result<()>;
    /// What the command prints, or `None` if it is missing or fails.
    fn answer(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        eprintln!("$ {line}");
        let status = self.status();
        let status = status.with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn run_quietly(&mut self) -> Result<()> {
        let line = describe(self);
        let output = self
            .output()
            .with_context(|| format!("could not start `{line}`"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{line}` failed: {complaint}");
        Ok(())
    }

    fn answer(&mut self) -> Option<String> {
        let output = self.stdin(Stdio::null()).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        output.status.success().then(|| text.trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words = program.into_iter().chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
