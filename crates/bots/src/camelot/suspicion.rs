//! Evidence of treason: things on the public log that a Loyal knight would seldom do.

use roundtable_rules::{
    Seat,
    camelot::{Action, Black, Board, ENGINE_LIMIT, Entry, Loyalty, PLAYERS, Place, TableView},
};

use super::{
    Grounds, heard,
    mind::{Best, Mind},
    weights as w,
};

/// An attack on an engine with less than this fails more often than not.
const FAIR_ATTACK: usize = 4;

/// A Loyal knight may need this many turns to ride home, draw and ride out again.
const FAIR_REST: usize = 5;

pub(super) fn is_strong(strength: usize, place: Place) -> bool {
    strength >= Black::Lancelot5.strength(place)
}

/// Whether choosing to bring the engines to `total` invites defeat.
fn is_reckless(total: usize) -> bool {
    total + 2 >= ENGINE_LIMIT
}

/// The Black cards of one combat, as the table saw them laid.
#[derive(Clone, Default)]
struct Row {
    hiders: Vec<Seat>,
    strong_shown: usize,
}

/// The evidence against one knight, where 1 in all is enough for a Loyal knight to accuse.
#[derive(Clone, Default)]
pub(super) struct Case(Vec<(Grounds, f32)>);

impl Case {
    fn add(&mut self, grounds: Grounds, weight: f32) {
        match self.0.iter_mut().find(|(known, _)| *known == grounds) {
            Some((_, total)) => *total += weight,
            None if weight > 0.0 => self.0.push((grounds, weight)),
            None => {}
        }
    }

    pub fn weight(&self) -> f32 {
        self.0.iter().map(|(_, weight)| weight).sum()
    }

    pub fn grounds(&self) -> Option<Grounds> {
        let weightiest = self.0.iter().max_by(|one, other| one.1.total_cmp(&other.1));
        weightiest.map(|&(grounds, _)| grounds)
    }
}

impl Mind<'_> {
    /// Offers to accuse each knight against whom there is `enough` evidence.
    pub fn offer_accusation(&self, best: &mut Best, enough: f32) {
        let is_open =
            |&seat: &Seat| !self.trusts(seat) && self.legal(Action::Accuse(seat)).is_some();
        let mut suspects = self.board.knights().iter().filter(is_open).peekable();
        if suspects.peek().is_none() {
            return;
        }
        let cases = cases(&self.view.table, self.seat);
        for seat in suspects {
            let weight = cases[seat.index()].weight();
            if weight >= enough {
                best.offer(w::ACCUSATION + weight, Action::Accuse(seat));
            }
        }
    }
}

/// Whether `judge` can rule out, or claim to, that `seat` is a hidden Traitor.
pub(super) fn trusts(board: &Board, judge: Seat, seat: Seat) -> bool {
    seat == judge || !board.may_hide_traitor() || board[seat].shown_loyal
}

/// How many turns `seat` has begun since it last spent a card on the common cause.
pub(super) fn idle_turns(table: &TableView, seat: Seat) -> usize {
    let is_work = |entry: &Entry| match *entry {
        Entry::Played { seat: doer, .. }
        | Entry::Attacked { seat: doer, .. }
        | Entry::Special { seat: doer, .. } => doer == seat,
        _ => false,
    };
    let since = table.log.iter().rev().take_while(|entry| !is_work(entry));
    since
        .filter(|&&entry| entry == Entry::Turn { seat })
        .count()
}

/// By seat, as `judge` would put them.
pub(super) fn cases(table: &TableView, judge: Seat) -> [Case; *PLAYERS.end()] {
    let mut cases: [Case; *PLAYERS.end()] = Default::default();
    let mut blame = |seat: Seat, grounds, weight| cases[seat.index()].add(grounds, weight);
    let mut rows: [Row; Place::ALL.len()] = Default::default();
    let (mut active, mut has_chosen) = (judge, true);
    for entry in &table.log {
        match *entry {
            Entry::Turn { seat } => (active, has_chosen) = (seat, false),
            Entry::DrewBlack { .. } | Entry::Life { .. } => has_chosen = true,
            Entry::Engines { total, .. } if !has_chosen => {
                has_chosen = true;
                if is_reckless(total) {
                    blame(active, Grounds::RecklessEngine, w::RECKLESS_ENGINE);
                }
            }
            Entry::Attacked { seat, total, .. } if total < FAIR_ATTACK => {
                blame(seat, Grounds::FeebleAttack, w::FEEBLE_ATTACK)
            }
            Entry::Accused {
                seat,
                loyalty: Loyalty::Loyal,
                ..
            } => blame(seat, Grounds::FalseAccusation, w::FALSE_ACCUSATION),
            Entry::Placed { place, card: None } => rows[place as usize].hiders.push(active),
            Entry::Placed {
                place,
                card: Some(card),
            } => {
                rows[place as usize].strong_shown +=
                    usize::from(is_strong(card.strength(place), place));
            }
            Entry::Revealed { place, black, .. } => {
                let row = &mut rows[place as usize];
                let strong = black
                    .iter()
                    .filter(|&&value| is_strong(value.into(), place))
                    .count();
                row.hiders
                    .retain(|&seat| !trusts(&table.board, judge, seat));
                let share =
                    strong.saturating_sub(row.strong_shown) as f32 / row.hiders.len().max(1) as f32;
                for &seat in &row.hiders {
                    blame(
                        seat,
                        Grounds::HidStrongCard,
                        2.0 * w::HID_STRONG_CARD * share,
                    );
                }
            }
            Entry::QuestEnded { place, .. } => rows[place as usize] = Row::default(),
            _ => {}
        }
    }
    for seat in table.board.knights().iter() {
        let turns = idle_turns(table, seat).saturating_sub(FAIR_REST);
        blame(seat, Grounds::Idleness, w::IDLE_TURN * turns as f32);
    }
    for (speaker, suspect) in heard::suspicions(table) {
        if speaker != judge {
            blame(
                suspect,
                Grounds::Hearsay,
                w::HEARSAY * heard::credit(table, speaker),
            );
        }
    }
    cases
}
