//! Fits the model of Avalon play to a file of records, or scores it. See `docs/deduction.md`.
//!
//! ```sh
//! cargo run --release -p roundtable-bots --example avalon_model -- fit FILE crates/bots/src/avalon/model
//! cargo run --release -p roundtable-bots --example avalon_model -- habits FILE crates/bots/src/avalon/model
//! cargo run --release -p roundtable-bots --example avalon_model -- score FILE
//! ```

mod fit;
mod games;
mod habits;
mod score;

use std::{env, fs, path::Path, process::ExitCode};

use roundtable_bots::avalon::{habits::Habit, model::Lesson};

const USAGE: &str = "usage: avalon_model fit|habits FILE FOLDER | avalon_model score FILE";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let result = match arguments.as_slice() {
        [mode, file, folder] if mode == "fit" => fit_both(file.as_ref(), folder.as_ref()),
        [mode, file, folder] if mode == "habits" => fit_habits(file.as_ref(), folder.as_ref()),
        [mode, file] if mode == "score" => print_score(file.as_ref()),
        _ => Err(USAGE.into()),
    };
    if let Err(cause) = &result {
        eprintln!("error: {cause}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn fit_both(file: &Path, folder: &Path) -> Result<(), String> {
    let mut games = games::read(file)?;
    games.retain(|game| !game.is_held_out());
    let sides = fit::fit(&games, Lesson::on_sides, fit::SIDES_DECAY);
    let merlin = fit::fit(&games, Lesson::on_merlin, fit::MERLIN_DECAY);
    let nets = [
        (
            "sides.weights",
            sides.ok_or("no game without the Lancelots is left to fit")?,
        ),
        (
            "merlin.weights",
            merlin.ok_or("no game with Merlin is left to fit")?,
        ),
    ];
    for (name, net) in nets {
        write(&folder.join(name), &net.into_bytes())?;
    }
    eprintln!("fitted to {} games", games.len());
    Ok(())
}

fn fit_habits(file: &Path, folder: &Path) -> Result<(), String> {
    let mut games = games::read(file)?;
    games.retain(|game| !game.is_held_out());
    let weights = habits::fit(&games).ok_or("no choice of a Loyal Servant is left to fit")?;
    eprintln!("fitted to {} games", games.len());
    write(&folder.join("habits.weights"), &Habit::bytes(weights))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::write(path, bytes).map_err(|cause| format!("cannot write {}: {cause}", path.display()))
}

fn print_score(file: &Path) -> Result<(), String> {
    let mut games = games::read(file)?;
    games.retain(games::Game::is_held_out);
    if games.is_empty() {
        return Err("none of these games is among the fifth that is held out".into());
    }
    println!("{}", score::score(&games));
    Ok(())
}
