//! What the table's screens are drawn from.

use std::ops::Range;

use roundtable_bots::Character;
use roundtable_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{GameFlow, Input, Moment, names::Names, save::Save};

/// Everything that the table knows, at one moment. It holds no secret, and nothing that has yet to
/// be shown. Apart from `moment`, `deal` and `open`, it follows from the save alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot<G: GameFlow> {
    pub table: G::TableView,
    pub stage: G::Stage,
    /// What is shown in the stage's place.
    pub interlude: Option<Interlude>,
    pub progress: G::Progress,
    /// The entries of the table's log that this screen must tell.
    pub news: Range<usize>,
    pub names: Names,
    /// The seats that computer players have now.
    pub computers: Seats,
    /// By seat. Empty in a replay, where the talk is told in plain words.
    characters: Vec<Character>,
    /// Those of them that people have left, and can come back to.
    pub away: Seats,
    /// Who left and came back, oldest first.
    pub seat_changes: Vec<SeatChange>,
    /// Seats whose cover was opened, and nothing done behind it. Their owners must be told.
    pub opened: Seats,
    /// The move that Undo has just taken back.
    pub undone: Option<G::Event>,
    pub moment: Moment,
    /// Counts the deals since the session began.
    pub deal: usize,
    /// Whose cover is open.
    pub open: Option<Seat>,
    can_undo: bool,
}

/// A screen that any game may show before its stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    /// Another tab has moved the game on.
    Elsewhere,
    /// This player left the last game. Are they back for this one?
    Absent(Seat),
    /// The cover for another look at this seat's secrets.
    Look(Seat),
}

/// A person left their seat to a computer player, or took it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatChange {
    pub seat: Seat,
    pub has_left: bool,
    /// How many entries the table's log then had.
    pub after: usize,
    /// Whether the table has read it on the screen.
    pub is_told: bool,
}

impl<G: GameFlow> Snapshot<G> {
    pub(crate) fn of(save: &Save<G>) -> Self {
        let (table, people) = (G::shown(save), &save.people);
        let stage = G::stage(save, &table);
        let absent = people.unasked.iter().next().map(Interlude::Absent);
        Self {
            interlude: absent.or(people.looking.map(Interlude::Look)),
            progress: save.progress.clone(),
            news: G::news_from(save, &table)..G::logged(&table),
            computers: save.computers,
            characters: people.characters.clone(),
            away: people.away,
            seat_changes: people.changes.clone(),
            opened: match people.looking {
                Some(seat) if people.has_looked => people.opened.with(seat),
                _ => people.opened,
            },
            undone: save.undone.clone(),
            can_undo: G::can_undo(save, &stage),
            stage,
            ..Self::for_display(
                table,
                Names::with_ids(&save.play.record().names(), &save.player_ids),
            )
        }
    }

    /// A view to draw outside a session, as in a replay.
    pub fn for_display(table: G::TableView, names: Names) -> Self {
        Self {
            table,
            stage: G::ENDING,
            interlude: None,
            progress: G::Progress::default(),
            news: 0..0,
            names,
            computers: Seats::NONE,
            characters: Vec::new(),
            away: Seats::NONE,
            seat_changes: Vec::new(),
            opened: Seats::NONE,
            undone: None,
            moment: Moment::default(),
            deal: 0,
            open: None,
            can_undo: false,
        }
    }

    /// The seats that people have now.
    pub fn people(&self) -> Seats {
        self.names.seats().except(self.computers)
    }

    /// `None` for a seat that a person has.
    pub fn character(&self, seat: Seat) -> Option<Character> {
        let own = self.characters.get(seat.index()).copied();
        self.computers
            .contains(seat)
            .then(|| own.unwrap_or(Character::nth(seat.index())))
    }

    /// Whether one person plays with computers.
    pub fn is_solo(&self) -> bool {
        self.people().len() == 1
    }

    /// Whether a secret waits behind a hold. Someone who has left may still have the device.
    pub fn needs_covers(&self) -> bool {
        !self.is_solo() || !self.away.is_empty()
    }

    /// Whose cover is on the screen. No other can be opened.
    pub fn cover(&self) -> Option<Seat> {
        match self.interlude {
            None => G::cover(&self.stage),
            Some(Interlude::Look(seat)) => Some(seat),
            Some(Interlude::Elsewhere | Interlude::Absent(_)) => None,
        }
    }

    /// Whether a screen may offer this input. One that is offered changes something, or is refused
    /// by the rules with a reason.
    pub fn offers(&self, input: &Input<G>) -> bool {
        let in_play = !G::is_over(&self.table);
        match (self.interlude, input) {
            (Some(Interlude::Elsewhere), input) => matches!(input, Input::ContinueHere),
            (_, Input::ContinueHere) => false,
            (_, Input::Redeal) => true,
            (_, &Input::Return(seat)) => in_play && self.away.contains(seat),
            (_, &Input::Leave(seat)) => in_play && self.people().contains(seat) && !self.is_solo(),
            (Some(Interlude::Absent(_)), input) => matches!(input, Input::StayAway),
            (_, Input::StayAway) => false,
            (looking, &Input::Look(seat)) => {
                let is_new = looking != Some(Interlude::Look(seat));
                is_new && in_play && self.people().contains(seat) && G::allows_looks(self)
            }
            (looking, Input::EndLook) => looking.is_some(),
            (looking, Input::Undo) => looking.is_none() && self.can_undo,
            (looking, Input::Game(input)) => {
                (looking.is_none() || G::is_edit(input)) && G::offers(self, input)
            }
        }
    }
}
