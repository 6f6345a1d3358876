//! Runs the `roundtable` binary as a user would.

mod avalon_modules;
mod camelot;
mod input;
mod replay;
mod review;
mod simulate;
mod view;

use std::{fs, path::PathBuf};

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_roundtable");

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        let lines = self.stdout.lines();
        lines.map(|line| line.parse().unwrap()).collect()
    }

    /// For each line, the ending, or `error@N` for an error in the record that starts on line N.
    fn digest(&self) -> String {
        let word = |line: &Value| match line.get("error") {
            Some(_) => format!("error@{}", line["line"]),
            None => line["ending"].as_str().unwrap_or("unfinished").into(),
        };
        self.lines().iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let output = assert_cmd::Command::new(BINARY)
        .current_dir(samples())
        .args(arguments.split(' '))
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn samples() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/format-1/records")
}

fn sample(name: &str) -> Value {
    let text = fs::read_to_string(samples().join(format!("{name}.json")));
    text.unwrap().parse().unwrap()
}
