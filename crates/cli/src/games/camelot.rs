use rand::Rng;
use roundtable_bots::camelot::{blind, knight_as, next_event};
use roundtable_rules::{
    Seat, Side,
    camelot::{Camelot, Entry, Event, Place, Setup, TableView, Variant},
};
use serde::Serialize;

use super::{Playable, all_named, refuse};
use crate::{
    failure::Failure,
    simulate::{Bot, Options},
};

#[derive(Serialize)]
pub struct Details {
    white_swords: usize,
    black_swords: usize,
    engines: usize,
    turns: usize,
    traitor: Option<Seat>,
    unmasked: bool,
    quests: Vec<Quest>,
}

#[derive(Serialize)]
struct Quest {
    place: Place,
    winner: Side,
}

impl Playable for Camelot {
    type Details = Details;

    fn details(view: &TableView) -> Details {
        let board = &view.board;
        let quests = view.log.iter().filter_map(|entry| match *entry {
            Entry::QuestEnded { place, winner, .. } => Some(Quest { place, winner }),
            _ => None,
        });
        let revealed = view.finale.as_ref().and_then(|finale| finale.traitor);
        Details {
            white_swords: board.white_swords,
            black_swords: board.black_swords,
            engines: board.engines,
            turns: board.turn.number,
            traitor: revealed.or(board.unmasked()),
            unmasked: board.unmasked().is_some(),
            quests: quests.collect(),
        }
    }

    fn setup(options: &Options) -> Result<Setup, Failure> {
        refuse::<Self>("--roles", !options.roles.is_empty())?;
        refuse::<Self>("--dagger", options.dagger.is_some())?;
        refuse::<Self>("`logic` bot", options.seats(Bot::Logic))?;
        let mut with = all_named("--with", &options.with)?;
        let mut squires: Vec<Seat> = options.squires.iter().copied().map(Seat).collect();
        match (with.contains(&Variant::Squires), squires.is_empty()) {
            (true, true) => squires = (1..options.players).step_by(2).map(Seat).collect(),
            (false, false) => with.push(Variant::Squires),
            _ => {}
        }
        Ok(Setup {
            with,
            squires,
            youngest: None,
        })
    }

    fn next_event(game: &Self, options: &Options, rng: &mut dyn Rng) -> Option<Event> {
        next_event(game, rng, &|view, rng| match options.bot_at(view.seat) {
            Bot::Random | Bot::Logic => blind(view, rng),
            Bot::Knight => knight_as(view, Options::manner_at(view.seat)),
        })
    }
}
