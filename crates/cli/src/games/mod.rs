//! The games that the command knows. A new one takes a file here and a place in [`GAMES`].

mod avalon;
mod camelot;

use std::io::Write;

use rand::Rng;
use roundtable_bots::table::Talkative;
use roundtable_rules::{Game, Play, avalon::Avalon, camelot::Camelot};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use crate::{
    failure::Failure,
    report::{self, Problem, Question},
    review::Review,
    simulate::{Options, Simulation},
};

pub const GAMES: &[Entry] = &[Entry::of::<Avalon>(), Entry::of::<Camelot>()];

/// What the command needs of a game beyond its rules.
pub trait Playable: Talkative {
    /// The keys that `replay` prints after `winner` and `ending`.
    type Details: Serialize;

    fn details(view: &Self::TableView) -> Self::Details;

    /// `None` for a game that has no review.
    fn review(_: &Play<Self>) -> Option<Review> {
        None
    }

    /// The setup that `simulate`'s options ask for. The rules check it afterwards.
    fn setup(options: &Options) -> Result<Self::Setup, Failure>;

    /// The awaited chance, or the move of the bot whose turn it is. `None` once the game is over.
    fn next_event(game: &Self, options: &Options, rng: &mut dyn Rng) -> Option<Self::Event>;
}

/// The generic commands, made for one game.
pub struct Entry {
    pub name: &'static str,
    pub answer: fn(&str, Question) -> Result<Box<RawValue>, Problem>,
    pub simulate: fn(&Simulation, &mut dyn Write) -> Result<(), Failure>,
}

impl Entry {
    const fn of<G: Playable>() -> Self {
        Self {
            name: G::NAME,
            answer: report::answer::<G>,
            simulate: Simulation::play_all::<G>,
        }
    }
}

pub fn find(name: &str) -> Result<&'static Entry, String> {
    GAMES.iter().find(|game| game.name == name).ok_or_else(|| {
        let known: Vec<_> = GAMES.iter().map(|game| game.name).collect();
        format!("unknown game `{name:.41}`, expected {}", known.join(" or "))
    })
}

/// For an option that belongs to another game.
fn refuse<G: Game>(option: &str, is_given: bool) -> Result<(), Failure> {
    if is_given {
        return Err(Failure::Usage(format!("{} takes no {option}", G::NAME)));
    }
    Ok(())
}

/// Reads an option's value by the name that a record gives it.
fn named<T: DeserializeOwned>(option: &str, name: &str) -> Result<T, Failure> {
    let name = Value::String(format!("{:.40}", name.trim()));
    serde_json::from_value(name).map_err(|error| {
        let cause = error.to_string().replacen("variant", "name", 1);
        Failure::Usage(format!("{option}: {cause}"))
    })
}

fn all_named<T: DeserializeOwned>(option: &str, names: &[String]) -> Result<Vec<T>, Failure> {
    names.iter().map(|name| named(option, name)).collect()
}
