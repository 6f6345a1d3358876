//! What a computer player says in Avalon, as data.

use roundtable_rules::{Seat, Side, avalon::Card};
use serde::{Deserialize, Serialize};

/// A true public fact, offered for a move. Each `quest` is an index into the quest track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// No quest has been played, so there is little to go on.
    EarlyDays,
    /// No public fact speaks for the move.
    Hunch,
    /// This quest can have no further proposal.
    LastProposal,
    /// The speaker is on the team.
    OnTeam,
    /// The speaker is not on the team.
    LeftOut,
    /// The team keeps everyone who went on this successful quest, or has only them.
    ProvenTeam { quest: usize },
    /// Nobody else on the team has been on a failed quest.
    CleanRecord,
    /// The team leaves out `seat`, who was on this failed quest.
    Avoids { seat: Seat, quest: usize },
    /// `seat` was on this failed quest.
    OnFailedQuest { seat: Seat, quest: usize },
    /// `seat` proposed the team that failed this quest.
    LedFailedQuest { seat: Seat, quest: usize },
    /// `seat` approved the team that failed this quest.
    BackedFailedQuest { seat: Seat, quest: usize },
    /// `seat` voted against the team that failed this quest.
    OpposedFailedQuest { seat: Seat, quest: usize },
    /// `seat` was on this successful quest.
    OnSuccessfulQuest { seat: Seat, quest: usize },
    /// `seat` has been on no quest yet.
    Untested { seat: Seat },
    /// `seat` is the Revealer.
    Unmasked { seat: Seat },
}

/// What a player says that a private look showed. It may be a lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Side { subject: Seat, side: Side },
    Card { subject: Seat, card: Card },
}
