//! The `roundtable` command. See `docs/command-line.md`.

mod failure;
mod games;
mod report;
mod review;
mod simulate;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use roundtable_rules::Seat;
use serde::Serialize;

use crate::{failure::Failure, report::Question, simulate::Simulation};

/// Replays, views and simulates Round Table games. Prints one line of JSON for each record.
#[derive(Parser)]
#[command(name = "roundtable", version)]
enum Command {
    /// Check each record against the rules, and print its result
    Replay {
        /// JSON Lines or pretty-printed records; `-` is standard input
        file: PathBuf,
    },
    /// Print what the table, or one seat, knows after each record's last event
    View {
        /// JSON Lines or pretty-printed records; `-` is standard input
        file: PathBuf,
        /// Show this seat's view, secrets included. Seats count from 0
        #[arg(long, value_name = "N")]
        seat: Option<u8>,
    },
    /// Print each seat's chance of being evil, and of being Merlin, in games of Avalon
    Review {
        /// JSON Lines or pretty-printed records; `-` is standard input
        file: PathBuf,
    },
    /// Let computer players play, and print the finished records
    Simulate(Simulation),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Command::parse() {
        Command::Replay { file } => report::run(&file, Question::Result, out),
        Command::View { file, seat } => {
            let question = seat.map_or(Question::TableView, |n| Question::SeatView(Seat(n)));
            report::run(&file, question, out)
        }
        Command::Review { file } => report::run(&file, Question::Review, out),
        Command::Simulate(simulation) => simulation.run(out),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Writes one line of JSON in one piece, so that a reader never waits for half of it.
fn print_line(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    let mut line = serde_json::to_vec(value).map_err(|error| Failure::Write(error.into()))?;
    line.push(b'\n');
    out.write_all(&line).map_err(Failure::Write)
}
