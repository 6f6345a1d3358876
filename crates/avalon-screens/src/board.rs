//! What lies on the table for all to see: the quest track, the rejections and the last vote.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::quest_at_stake,
    rules::{
        Seats,
        avalon::{
            Entry, PhaseView, Plot, Prompt, Proposal, Quest, REJECTION_LIMIT, Rule, TableView,
        },
    },
};
use roundtable_table::widgets::{Group, Text, each};
use roundtable_text::t;

use crate::{Now, words};

/// What the seats show, beyond their names and the crown.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub team: Seats,
    pub approved: Seats,
    pub rejected: Seats,
    pub unmasked: Seats,
    /// Those tapped in this step.
    pub pressed: Seats,
    pub tappable: Seats,
    /// Those on whom a tap opens the talk.
    pub talkable: Seats,
    pub crownless: bool,
    /// Those whose votes are being entered. A thumb fills their seat, and the team keeps just its badges.
    pub counting: Seats,
}

impl Marks {
    /// The votes on a settled proposal.
    pub fn votes(proposal: &Proposal, table: &TableView) -> Self {
        let voters = proposal.named_voters(table.seats());
        Self {
            approved: proposal.approvals,
            rejected: voters.except(proposal.approvals),
            ..Self::default()
        }
    }

    /// A show of hands as far as it is entered.
    pub fn with_thumbs(self, voters: Seats, rejecting: Seats) -> Self {
        let joined = |one: Seats, other: Seats| one.iter().chain(other.iter()).collect();
        Self {
            approved: joined(self.approved, voters.except(rejecting)),
            rejected: joined(self.rejected, rejecting),
            pressed: rejecting,
            counting: voters,
            ..self
        }
    }

    /// The last vote, until another team is proposed or its cards are in, which thumbs could be taken for.
    pub fn standing_votes(table: &TableView) -> Self {
        let has_lapsed = matches!(
            table.phase,
            PhaseView::Prompt(
                Prompt::Arm { .. }
                    | Prompt::Excalibur { .. }
                    | Prompt::Trap { .. }
                    | Prompt::Offer {
                        card: Plot::Ambush,
                        ..
                    }
            )
        );
        match last_move(table) {
            Some(Entry::Proposal(proposal)) if !has_lapsed => Self::votes(&proposal, table),
            _ => Self::default(),
        }
    }
}

/// The latest vote or quest in the log.
pub fn last_move(table: &TableView) -> Option<Entry> {
    table
        .log
        .iter()
        .rev()
        .find(|entry| {
            matches!(
                entry,
                Entry::Proposal(_) | Entry::Quest(_) | Entry::QuestForfeited { .. }
            )
        })
        .copied()
}

pub fn is_tied(proposal: &Proposal, table: &TableView) -> bool {
    proposal.ayes() * 2 == table.lineup.players()
}

/// "4 to 1", the larger number first.
pub fn tally(proposal: &Proposal, table: &TableView) -> String {
    let ayes = proposal.ayes();
    let noes = table.lineup.players() - ayes;
    t!(tally, more = ayes.max(noes), fewer = ayes.min(noes))
}

/// The track as the table knows it.
pub fn track_now(now: &Now) -> AnyView {
    track(&now.table.quests, quest_at_stake(&now.table))
}

pub fn track(quests: &[Quest], current: Option<usize>) -> AnyView {
    let spots = each(quests.iter().enumerate(), |(index, quest)| {
        spot(index, quest, current == Some(index))
    });
    view! { <Group class="track">{spots}</Group> }.into_any()
}

pub fn spot(index: usize, quest: &Quest, is_current: bool) -> AnyView {
    let state = match quest.result {
        Some(result) => result.id(),
        None if is_current => "current",
        None => "ahead",
    };
    let two_fails = quest.fails_needed > 1;
    let label = t!(
        quest_spot,
        number = index + 1,
        size = quest.team_size,
        two = two_fails,
        state = state
    );
    let face = match quest.result {
        Some(result) => words::emblem(result.id()),
        None => quest.team_size.to_string().into_any(),
    };
    let caption = match quest.result {
        Some(result) => words::card_name(result),
        None if two_fails => t!(two_fails_mark),
        None => String::new(),
    };
    view! {
        <div class=format!("spot {state}") role="img" aria-label=label>
            <Group class="medal">{face}</Group>
            <Text text=caption />
        </div>
    }
    .into_any()
}

/// The rejections of a game in play.
pub fn rejection_track(table: &TableView) -> AnyView {
    rejections(table.rejections, table.lineup.rejection_rule())
}

pub fn rejections(count: usize, house_rule: Option<Rule>) -> AnyView {
    let (limit, caption) = match house_rule {
        Some(Rule::NoRejectionLimit) => (0, t!(rejections_unlimited, count = count)),
        _ => (
            REJECTION_LIMIT,
            t!(rejections, count = count, limit = REJECTION_LIMIT),
        ),
    };
    let pips = each(
        0..limit,
        |pip| view! { <i class=if pip < count { "lit" } else { "" }></i> },
    );
    view! { <Group class="pips">{pips}</Group><Text class="caption" text=caption /> }.into_any()
}
