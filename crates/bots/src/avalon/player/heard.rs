//! Looking back through the talk.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, Remark, TableView, Talk, Words},
};

/// The last vote or quest, with its index in the log.
pub fn last_result(table: &TableView) -> Option<(usize, Entry)> {
    let mut entries = table.log.iter().copied().enumerate();
    entries.rfind(|(_, entry)| matches!(entry, Entry::Proposal(_) | Entry::Quest(_)))
}

/// What has been said since the last vote or quest.
pub fn this_round(table: &TableView) -> &[Talk] {
    let start = last_result(table).map_or(0, |(at, _)| at + 1);
    &table.talk[table.talk.partition_point(|said| said.after < start)..]
}

/// The last that `seat` said of `team` in this round: its index in the talk, and whether it backed the team.
pub fn stance(table: &TableView, seat: Seat, team: Seats) -> Option<(usize, bool)> {
    let mut recent = table
        .talk
        .iter()
        .enumerate()
        .rev()
        .take(this_round(table).len());
    recent.find_map(|(at, said)| match said.words {
        Words::Remark(Remark::Backs(named)) if (said.seat, named) == (seat, team) => {
            Some((at, true))
        }
        Words::Remark(Remark::Opposes(named)) if (said.seat, named) == (seat, team) => {
            Some((at, false))
        }
        _ => None,
    })
}
