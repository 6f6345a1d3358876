//! Which screen is due. It follows from the save alone, so a reload lands on the same one.

use roundtable_rules::{
    Awaiting, Game, Seat, Seats,
    avalon::{Avalon, Card, Entry, PhaseView, Prompt, QuestReport, Role, Source, TableView},
};

use super::{Pick, shown};
use crate::save::Save;

/// A screen of Avalon.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The cover for this player's first look at their role.
    Deal(Seat),
    Night,
    /// A team, a module's question, or one of evil's last guesses.
    Pick(Pick),
    /// Targeting: one of these quests.
    ChooseQuest(Vec<usize>),
    /// These holders of Charge! vote before the others.
    OpenVote(Seats),
    /// The only person votes, with no countdown and no ballot.
    SoloVote(Seats),
    /// The talk goes on until someone calls the vote.
    CallVote,
    Countdown,
    /// A show of hands is entered.
    Count {
        voters: Seats,
        rejecting: Seats,
    },
    /// The cover for a secret vote.
    Ballot(Seat),
    /// The table is shown votes that it has not seen, before the team sets out.
    Approved,
    /// The cover for a quest card.
    QuestCard(Seat),
    /// The cover for the side that a checked player shows.
    ShowSide {
        seat: Seat,
        viewer: Option<Seat>,
    },
    Reveal(Reveal),
    /// The last entry of the table's log.
    Announcement(Entry),
    /// The cover for what this person learns by the last entry of the log.
    Finding(Seat),
    /// This computer player says what it learned by that entry.
    Report {
        seat: Seat,
        source: Source,
    },
    /// These computer players have the move. If it `waits`, a tap lets them make it.
    Computers {
        seats: Seats,
        waits: bool,
    },
    Ending,
}

/// A quest's cards, as far as they have been turned.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// An index into the quest track.
    pub quest: usize,
    /// Those whose cards count.
    pub played_by: Seats,
    /// `None` while face down.
    pub cards: Vec<Option<Card>>,
    /// Only once every card is up.
    pub report: Option<QuestReport>,
}

impl Stage {
    pub(super) fn of(save: &Save<Avalon>, table: &TableView) -> Self {
        opening(save, table)
            .or_else(|| stop(save))
            .unwrap_or_else(|| in_play(save, table))
    }

    /// Whose cover it shows. There is no wildcard, so that no new stage is public by accident.
    pub(super) fn cover(&self) -> Option<Seat> {
        match *self {
            Self::Deal(seat)
            | Self::Ballot(seat)
            | Self::QuestCard(seat)
            | Self::ShowSide { seat, .. }
            | Self::Finding(seat) => Some(seat),
            Self::Night
            | Self::Pick(_)
            | Self::ChooseQuest(_)
            | Self::OpenVote(_)
            | Self::SoloVote(_)
            | Self::CallVote
            | Self::Countdown
            | Self::Count { .. }
            | Self::Approved
            | Self::Reveal(_)
            | Self::Announcement(_)
            | Self::Report { .. }
            | Self::Computers { .. }
            | Self::Ending => None,
        }
    }

    /// Whether it tells one entry of the log, which the rules have run ahead of.
    pub fn is_stop(&self) -> bool {
        matches!(
            self,
            Self::Reveal(_) | Self::Announcement(_) | Self::Finding(_) | Self::Report { .. }
        )
    }
}

/// A leader must show a side before the Cleric's card can tell it, so their card comes first.
fn next_dealt(save: &Save<Avalon>, table: &TableView) -> Option<Stage> {
    let first = table.leader.filter(|_| table.lineup.has(Role::Cleric));
    let due = save.persons().except(save.progress.briefed);
    due.clockwise_from(first.unwrap_or(Seat(0)))
        .next()
        .map(Stage::Deal)
}

/// The deal and the night.
fn opening(save: &Save<Avalon>, table: &TableView) -> Option<Stage> {
    let progress = &save.progress;
    if progress.night_done {
        return None;
    }
    if let PhaseView::Prompt(Prompt::Show { seat, .. }) = table.phase
        && (progress.briefed.contains(seat) || save.computers.contains(seat))
    {
        return Some(awaited(save, table));
    }
    next_dealt(save, table).or(progress.narrated.then_some(Stage::Night))
}

fn stop(save: &Save<Avalon>) -> Option<Stage> {
    Some(match shown::next_stop(save)?.1 {
        Entry::Quest(report) => {
            let (cards, turned) = (report.cards(), save.progress.draft.turned);
            Stage::Reveal(Reveal {
                quest: report.quest,
                played_by: report.counted(),
                report: (turned > cards.len()).then_some(report),
                cards: cards
                    .into_iter()
                    .zip(0..)
                    .map(|(card, index)| (index < turned).then_some(card))
                    .collect(),
            })
        }
        Entry::Learned {
            viewer: Some(seat),
            source,
            ..
        } if save.computers.contains(seat) => Stage::Report { seat, source },
        Entry::Learned {
            viewer: Some(seat), ..
        } => Stage::Finding(seat),
        entry => Stage::Announcement(entry),
    })
}

fn in_play(save: &Save<Avalon>, table: &TableView) -> Stage {
    match table.phase {
        PhaseView::Over(_) => Stage::Ending,
        // Someone may have left before their card, and come back.
        _ => next_dealt(save, table).unwrap_or_else(|| awaited(save, table)),
    }
}

/// The screen for whoever has the move. People go first.
fn awaited(save: &Save<Avalon>, table: &TableView) -> Stage {
    let (progress, draft) = (&save.progress, &save.progress.draft);
    if matches!(table.phase, PhaseView::Questing { .. }) && !progress.passing {
        return Stage::Approved;
    }
    if let Some(seats) = computers_due(save, table) {
        let is_news = |entry: &Entry| !matches!(entry, Entry::Look { .. });
        let has_news = progress.night_done && table.log.iter().skip(progress.told).any(is_news);
        let waits = !draft.released && (has_news || is_talked_over(&table.phase));
        return Stage::Computers { seats, waits };
    }
    let first_of = |waiting: Seats| {
        let mut people = waiting
            .except(save.computers)
            .clockwise_from(table.leader.unwrap_or(Seat(0)));
        people.next().unwrap_or(Seat(0))
    };
    match table.phase {
        PhaseView::Voting { waiting, .. } => {
            let (voters, tokens) = (waiting.except(save.computers), &table.tokens);
            match () {
                () if !tokens.open_voters.is_empty() && tokens.open_approvals.is_none() => {
                    Stage::OpenVote(voters)
                }
                () if progress.passing => Stage::Ballot(first_of(waiting)),
                () if save.persons().len() == 1 => Stage::SoloVote(voters),
                () if draft.hands_up => Stage::Count {
                    voters,
                    rejecting: Seats::from_iter(draft.tapped.iter().copied()).within(voters),
                },
                () if draft.counted_down => Stage::Countdown,
                () => Stage::CallVote,
            }
        }
        PhaseView::Questing { waiting, .. } => Stage::QuestCard(first_of(waiting)),
        PhaseView::Prompt(Prompt::Show { seat, viewer, .. }) => Stage::ShowSide { seat, viewer },
        PhaseView::Prompt(Prompt::ChooseQuest { ref open, .. }) => Stage::ChooseQuest(open.clone()),
        // Chance is drawn before anything is shown, so only the end has nothing to pick.
        _ => Pick::of(table, save.computers, draft).map_or(Stage::Ending, Stage::Pick),
    }
}

/// The computer players who are to be asked, if no person is due before them.
fn computers_due(save: &Save<Avalon>, table: &TableView) -> Option<Seats> {
    let Awaiting::Seats(awaited) = save.play.state().awaiting() else {
        return None;
    };
    let draft = &save.progress.draft;
    if draft.declined || awaited.except(save.computers).is_empty() {
        // Not just the awaited ones, since whose shot it is stays secret.
        return Some(save.computers);
    }
    let PhaseView::Prompt(Prompt::Offer { claims, .. }) = &table.phase else {
        return None;
    };
    let claimants = claims.iter().map(|claim| claim.seat);
    let first: Seats = claimants
        .take_while(|&seat| save.computers.contains(seat))
        .collect();
    (!first.is_empty() && !draft.first_claims_passed).then_some(first)
}

/// Whether a computer's move in this phase is an open one, which the table may first talk over.
fn is_talked_over(phase: &PhaseView) -> bool {
    match phase {
        PhaseView::Proposing | PhaseView::Assassination { .. } => true,
        PhaseView::Prompt(prompt) => !matches!(
            prompt,
            Prompt::Arm { .. } | Prompt::Watch { .. } | Prompt::Offer { .. } | Prompt::Show { .. }
        ),
        PhaseView::Dealing
        | PhaseView::Voting { .. }
        | PhaseView::Questing { .. }
        | PhaseView::Over(_) => false,
    }
}
