//! What a knight makes of the talk.

use roundtable_rules::{
    Seat, Side,
    camelot::{Entry, Loyalty, Place, Remark, TableView, Talk},
};

use super::{mind::Mind, suspicion, weights as w};

/// Whoever says that they can finish a quest has this many rounds to do it in.
const ROUNDS_TO_FINISH: usize = 3;

/// The quest that `said` promised to finish was lost, or is still open long after.
fn is_broken(table: &TableView, said: &Talk) -> bool {
    let Remark::CanFinish(promised) = said.says else {
        return false;
    };
    let end = table.log[said.after..]
        .iter()
        .find_map(|entry| match *entry {
            Entry::QuestEnded { place, winner, .. } if place == promised => Some(winner),
            _ => None,
        });
    let is_late =
        table.board.turn.number > said.turn + ROUNDS_TO_FINISH * table.board.players.len();
    end.map_or(is_late, |winner| winner == Side::Evil)
}

/// From 0 to 1: what the word of `seat` is worth, by what the whole table has seen.
pub(super) fn credit(table: &TableView, seat: Seat) -> f32 {
    let is_false_accusation = |entry: &Entry| matches!(*entry, Entry::Accused { seat: accuser, loyalty: Loyalty::Loyal, .. } if accuser == seat);
    let own = table.talk.iter().filter(|said| said.seat == seat);
    let is_wrong = |said: &Talk| {
        is_broken(table, said)
            || matches!(said.says, Remark::Suspect(other) if table.board[other].shown_loyal)
    };
    let faults = own.filter(|said| is_wrong(said)).count()
        + table
            .log
            .iter()
            .filter(|entry| is_false_accusation(entry))
            .count();
    match table.board.unmasked() {
        Some(traitor) if traitor == seat => 0.0,
        _ => w::AFTER_A_FAULT.powi(faults.min(8) as i32),
    }
}

/// Whom each speaker last named as their suspect.
pub(super) fn suspicions(table: &TableView) -> Vec<(Seat, Seat)> {
    let mut named: Vec<(Seat, Seat)> = Vec::new();
    for said in table.talk.iter().rev() {
        if let Remark::Suspect(suspect) = said.says
            && named.iter().all(|&(speaker, _)| speaker != said.seat)
        {
            named.push((said.seat, suspect));
        }
    }
    named
}

impl Mind<'_> {
    /// What has been said within the last round, latest first.
    fn recent_talk(&self) -> impl Iterator<Item = &Talk> {
        let (now, round) = (self.board.turn.number, self.board.knights().len());
        self.view
            .table
            .talk
            .iter()
            .rev()
            .take_while(move |said| said.turn + round > now)
    }

    /// How far this knight believes `seat`.
    pub fn faith(&self, seat: Seat) -> f32 {
        let table = &self.view.table;
        let doubt = match self.trusts(seat) {
            true => 0.0,
            false => suspicion::cases(table, self.seat)[seat.index()]
                .weight()
                .min(1.0),
        };
        credit(table, seat) * (1.0 - doubt)
    }

    /// What the last word about a quest multiplies its appeal by. A knight who has declined to
    /// go there keeps to that.
    pub fn urging(&self, place: Place) -> f32 {
        let has_declined =
            |said: &Talk| (said.seat, said.says) == (self.seat, Remark::Cannot(place));
        if self.recent_talk().any(has_declined) {
            return 0.0;
        }
        let effect = |said: &Talk| match said.says {
            _ if said.seat == self.seat => None,
            Remark::Come(named) if named == place => Some((
                said.seat,
                w::CALLED * (1.0 + self.manner.character.goodwill()),
            )),
            Remark::CanFinish(named) | Remark::LeaveIt(named) if named == place => {
                Some((said.seat, -w::WAVED_OFF))
            }
            _ => None,
        };
        let last = self.recent_talk().find_map(effect);
        last.map_or(1.0, |(speaker, effect)| 1.0 + effect * self.faith(speaker))
    }

    /// Where this knight has lately said that it would go.
    pub fn promise(&self) -> Option<Place> {
        self.recent_talk().find_map(|said| match said.says {
            Remark::Coming(place) if said.seat == self.seat => Some(place),
            _ => None,
        })
    }
}
