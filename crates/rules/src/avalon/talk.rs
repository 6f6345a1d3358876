//! Table talk. It is public, may be false, and changes nothing in the rules.

use serde::{Deserialize, Serialize};

use super::{Avalon, Entry, Event, Phase, Refusal, Source};
use crate::{Seat, Seats, Side};

/// What can be said, apart from a claim about a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Remark {
    Percival,
    /// The speaker played no Fail, or is not evil.
    NotMe,
    TakeMe,
    /// Asks a player what they make of the team.
    Why(Seat),
    /// Asks a player whom they suspect.
    Whom(Seat),
    NoSuspect,
    Backs(Seats),
    Opposes(Seats),
    /// Speaks of the vote just cast, which was for the team or against it.
    Voted(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Words {
    /// A claim that follows the speaker's check of `target`.
    Report {
        target: Seat,
        side: Side,
    },
    /// Any other claim.
    Opinion {
        target: Seat,
        side: Side,
    },
    Remark(Remark),
}

/// One thing that was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Talk {
    /// How many entries the log then had.
    pub after: usize,
    /// The index of the quest then at stake.
    pub quest: usize,
    pub seat: Seat,
    pub words: Words,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub because: Option<Reason>,
}

impl Talk {
    /// The player and the side, if it is a claim.
    pub fn claim(&self) -> Option<(Seat, Side)> {
        match self.words {
            Words::Report { target, side } | Words::Opinion { target, side } => {
                Some((target, side))
            }
            Words::Remark(_) => None,
        }
    }
}

/// A public fact, offered for a move or an opinion. The rules do not check it. Each `quest` is an index into the quest track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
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
    /// `by` has said that `seat` is on this side.
    Hearsay { by: Seat, seat: Seat, side: Side },
    /// `seat` has called the speaker evil.
    AccusedMe { seat: Seat },
    /// `seat` has said both that someone is good and that they are evil.
    Contradicted { seat: Seat },
    /// `seat` claims to be Percival, and so does another or there is none.
    DoubtfulPercival { seat: Seat },
    /// `seat` claims to be Percival, and nobody else does.
    Percival { seat: Seat },
    /// `seat` has denied being evil, or asked to go.
    Pleaded { seat: Seat },
}

impl Reason {
    /// Whom it is about.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::EarlyDays
            | Self::Hunch
            | Self::LastProposal
            | Self::OnTeam
            | Self::LeftOut
            | Self::ProvenTeam { .. }
            | Self::CleanRecord => None,
            Self::Avoids { seat, .. }
            | Self::OnFailedQuest { seat, .. }
            | Self::LedFailedQuest { seat, .. }
            | Self::BackedFailedQuest { seat, .. }
            | Self::OpposedFailedQuest { seat, .. }
            | Self::OnSuccessfulQuest { seat, .. }
            | Self::Untested { seat }
            | Self::Unmasked { seat }
            | Self::Hearsay { seat, .. }
            | Self::AccusedMe { seat }
            | Self::Contradicted { seat }
            | Self::DoubtfulPercival { seat }
            | Self::Percival { seat }
            | Self::Pleaded { seat } => Some(seat),
        }
    }
}

/// The loyalty checks that can still be reported, as who saw whom. A check can be until the next
/// vote, and only once.
pub fn unreported(log: &[Entry], talk: &[Talk]) -> Vec<(Seat, Seat)> {
    /// No more entries than this follow a check before the next vote, unless players keep looking.
    const RECENT: usize = 16;
    let recent = log.iter().enumerate().rev().take(RECENT);
    let recent = recent.take_while(|(_, entry)| !matches!(entry, Entry::Proposal(_)));
    let check = |(at, entry): (usize, &Entry)| {
        let Entry::Learned {
            source,
            viewer: Some(viewer),
            subject,
        } = *entry
        else {
            return None;
        };
        let mut since = talk[talk.partition_point(|said| said.after <= at)..].iter();
        let is_report = |said: &Talk| {
            said.seat == viewer
                && matches!(said.words, Words::Report { target, .. } if target == subject)
        };
        let is_of_a_card = matches!(source, Source::Excalibur | Source::Ambush | Source::Trapper);
        (!is_of_a_card && !since.any(is_report)).then_some((viewer, subject))
    };
    recent.filter_map(check).collect()
}

impl Avalon {
    /// All that has been said, without the copy that a view makes.
    pub fn talk(&self) -> &[Talk] {
        &self.talk
    }

    pub(super) fn hear(&mut self, event: &Event) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Dealing | Phase::Over { .. }) {
            return Err(self.out_of_phase());
        }
        let (seat, words, because, named) = match *event {
            Event::Claim {
                seat,
                target,
                side,
                because,
            } => {
                let has_seen =
                    |found: &super::Finding| (found.viewer, found.subject) == (seat, target);
                let is_report = self.findings.iter().any(has_seen)
                    && unreported(&self.log, &self.talk).contains(&(seat, target));
                let words = match is_report {
                    true => Words::Report { target, side },
                    false => Words::Opinion { target, side },
                };
                (seat, words, because, vec![target])
            }
            Event::Say {
                seat,
                says,
                because,
            } => {
                let named = match says {
                    Remark::Why(asked) | Remark::Whom(asked) => vec![asked],
                    Remark::Backs(team) | Remark::Opposes(team) => team.iter().collect(),
                    Remark::Percival
                    | Remark::NotMe
                    | Remark::TakeMe
                    | Remark::NoSuspect
                    | Remark::Voted(_) => Vec::new(),
                };
                (seat, Words::Remark(says), because, named)
            }
            _ => return Err(self.out_of_phase()),
        };
        let mut seats = named
            .into_iter()
            .chain([seat])
            .chain(because.and_then(Reason::seat));
        seats.try_for_each(|seat| self.check_seat(seat))?;
        let (after, quest) = (self.log.len(), self.quest);
        self.talk.push(Talk {
            after,
            quest,
            seat,
            words,
            because,
        });
        Ok(())
    }
}
