//! Evidence of treason: things on the public log that a Loyal knight would seldom do.

use roundtable_rules::{
    Seat,
    camelot::{Action, Black, ENGINE_LIMIT, Entry, Loyalty, PLAYERS, Place},
};

use super::{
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
pub(super) fn is_reckless(total: usize) -> bool {
    total + 2 >= ENGINE_LIMIT
}

/// The Black cards of one combat, as the table saw them laid.
#[derive(Clone, Default)]
struct Row {
    hiders: Vec<Seat>,
    strong_shown: usize,
}

impl Mind<'_> {
    pub fn offer_accusation(&self, best: &mut Best) {
        let suspects = self
            .board
            .knights()
            .iter()
            .filter(|&seat| !self.trusts(seat));
        let mut suspects = suspects
            .filter(|&seat| self.legal(Action::Accuse(seat)).is_some())
            .peekable();
        if suspects.peek().is_none() {
            return;
        }
        let evidence = self.evidence();
        for seat in suspects.filter(|seat| evidence[seat.index()] >= 1.0) {
            best.offer(w::ACCUSATION + evidence[seat.index()], Action::Accuse(seat));
        }
    }

    /// How many turns `seat` has begun since it last spent a card on the common cause.
    pub fn idle_turns(&self, seat: Seat) -> usize {
        let is_work = |entry: &Entry| match *entry {
            Entry::Played { seat: doer, .. }
            | Entry::Attacked { seat: doer, .. }
            | Entry::Special { seat: doer, .. } => doer == seat,
            _ => false,
        };
        let since = self
            .view
            .table
            .log
            .iter()
            .rev()
            .take_while(|entry| !is_work(entry));
        since
            .filter(|&&entry| entry == Entry::Turn { seat })
            .count()
    }

    /// By seat.
    fn evidence(&self) -> [f32; *PLAYERS.end()] {
        let mut evidence = [0.0; *PLAYERS.end()];
        let mut rows: [Row; Place::ALL.len()] = Default::default();
        let (mut active, mut has_chosen) = (self.seat, true);
        for entry in &self.view.table.log {
            match *entry {
                Entry::Turn { seat } => (active, has_chosen) = (seat, false),
                Entry::DrewBlack { .. } | Entry::Life { .. } => has_chosen = true,
                Entry::Engines { total, .. } if !has_chosen => {
                    has_chosen = true;
                    evidence[active.index()] += f32::from(is_reckless(total)) * w::RECKLESS_ENGINE;
                }
                Entry::Attacked { seat, total, .. } if total < FAIR_ATTACK => {
                    evidence[seat.index()] += w::FEEBLE_ATTACK
                }
                Entry::Accused {
                    seat,
                    loyalty: Loyalty::Loyal,
                    ..
                } => evidence[seat.index()] += w::FALSE_ACCUSATION,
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
                    row.hiders.retain(|&seat| !self.trusts(seat));
                    let blame = strong.saturating_sub(row.strong_shown) as f32
                        / row.hiders.len().max(1) as f32;
                    for seat in &row.hiders {
                        evidence[seat.index()] += 2.0 * w::HID_STRONG_CARD * blame;
                    }
                }
                Entry::QuestEnded { place, .. } => rows[place as usize] = Row::default(),
                _ => {}
            }
        }
        for seat in self.board.knights().iter() {
            evidence[seat.index()] +=
                w::IDLE_TURN * self.idle_turns(seat).saturating_sub(FAIR_REST) as f32;
        }
        evidence
    }
}
