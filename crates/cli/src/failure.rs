//! Why a whole command fails, and the exit status that says so.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("{0} holds no record")]
    Empty(String),
    #[error("refused {refused} of {total} records")]
    Refused { refused: u64, total: u64 },
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    #[error("a fault in the rules stopped a simulated game: {0}")]
    Rules(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The reader, such as `head`, has all that it wants.
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(_) => 2,
            _ => 1,
        };
        // `eprintln!` would panic if standard error were closed.
        let _ = writeln!(io::stderr(), "error: {self}");
        ExitCode::from(status)
    }
}
