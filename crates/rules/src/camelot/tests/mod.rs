//! Scenarios from the rulebook, a file for each topic. Each sets up a position with [`table`] and
//! plays it through the same events as a record.

mod bad_input;
mod black_cards;
mod cancelling;
mod combat;
mod decks;
mod endings;
mod heroic_actions;
mod life_and_death;
mod morgan;
mod position;
mod powers;
mod quests;
mod relics;
mod rewards;
mod setup;
mod short_rules;
mod siege;
mod table;
mod traitor;
mod undo;
mod variants;
mod warnings;
mod white_cards;

use self::table::{Table, table};
use super::{
    Action::{
        self, Accuse, AddEngine, Cards, Choose, DrawBlack, DrawWhite, EndTurn, FaceDown, FaceUp,
        Fight, FreeGo, FreeSpecial, Give, Go, Heal, Keep, LoseLife, Pass, Peek, Play, Pledge,
        Sacrifice, Scatter, Spend, Taunt, Trade, Volunteer, War,
    },
    Black, Boon, Camelot, Ending, Entry, Event, Face, Knight, Loyalty, Place, Prompt, Refusal,
    Relic, RelicState, Setup, Special, Status, Variant,
    White::{self, Fight1, Fight2, Fight3, Fight4, Fight5, Merlin},
};
use crate::{Game, Seat, Seats, Side};

const ANA: Seat = Seat(0);
const BEN: Seat = Seat(1);
const CHO: Seat = Seat(2);
const DEV: Seat = Seat(3);
const ELI: Seat = Seat(4);

fn seats(seats: &[Seat]) -> Seats {
    seats.iter().copied().collect()
}

fn special(special: Special) -> Action {
    Action::Special(special)
}

fn merlin(place: Place) -> Action {
    special(Special::Merlin(place))
}
