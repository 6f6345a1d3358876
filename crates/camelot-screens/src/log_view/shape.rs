//! How entries group into lines, and which lines stand out.

use roundtable_flow::rules::{
    Seat, Side,
    camelot::{Entry, Loyalty, White},
};

/// Whether two entries in a row fit in one sentence.
pub fn are_alike(first: &Entry, second: &Entry) -> bool {
    use Entry::{Discarded, Drew, Given, Life, Look, Moved, Paid};
    let is_same_player = subject(first) == subject(second);
    match (first, second) {
        (Given { .. }, Given { .. }) | (Paid { .. }, Life { .. }) | (Look { .. }, Look { .. }) => {
            true
        }
        (Life { gained: one, .. }, Life { gained: other, .. }) => one == other && !is_same_player,
        (Drew { count: one, .. }, Drew { count: other, .. })
        | (Discarded { count: one, .. }, Discarded { count: other, .. }) => {
            one == other && !is_same_player
        }
        (Moved { place: one, .. }, Moved { place: other, .. }) => one == other,
        _ => false,
    }
}

/// Whether the entry belongs on the line of the one before.
pub fn is_consequence(before: Entry, entry: Entry) -> bool {
    use Entry::*;
    if let Drew { .. } = entry {
        return matches!(
            before,
            Placed { card: None, .. }
                | Special {
                    card: White::Fate | White::Reinforcements,
                    ..
                }
        );
    }
    matches!(
        entry,
        Placed { .. }
            | Warrior { .. }
            | Mordred { .. }
            | Sword { .. }
            | GrailTrack { .. }
            | Engines { .. }
            | Abandoned { .. }
            | Sent { .. }
            | Rolled { .. }
            | KayAdded { .. }
            | Siege { .. }
            | RelicWon { .. }
            | RelicLost { .. }
            | Lifted { .. }
            | Life { .. }
            | Discarded { .. }
            | Turned { count: 1 }
    )
}

/// Empty unless the entry is an outcome.
pub fn class(entry: Entry) -> &'static str {
    use Entry::*;
    match entry {
        QuestEnded {
            winner: Side::Good, ..
        }
        | Accused {
            loyalty: Loyalty::Traitor,
            ..
        }
        | Cancelled { .. }
        | Rescued { .. } => "moment good",
        QuestEnded { .. } | Accused { .. } | Died { .. } | Unmasked { .. } | Turned { .. } => {
            "moment evil"
        }
        _ => "",
    }
}

/// The player whom the entry is about.
pub fn subject(entry: &Entry) -> Option<Seat> {
    use Entry::*;
    match *entry {
        Look { seat }
        | Joined { seat }
        | Knighted { seat, .. }
        | Laid { seat, .. }
        | Given { seat, .. }
        | Drew { seat, .. }
        | Discarded { seat, .. }
        | Peeked { seat }
        | UsedArmor { seat }
        | DrewBlack { seat, .. }
        | Pledged { seat, .. }
        | Volunteered { seat }
        | Taunted { seat }
        | Paid { seat }
        | Moved { seat, .. }
        | Played { seat, .. }
        | Special { seat, .. }
        | Sent { seat, .. }
        | Traded { seat, .. }
        | Healed { seat }
        | Attacked { seat, .. }
        | KayAdded { seat, .. }
        | RelicWon { seat, .. }
        | Life { seat, .. }
        | Rescued { seat }
        | Died { seat }
        | Accused { seat, .. }
        | Unmasked { seat } => Some(seat),
        _ => None,
    }
}
