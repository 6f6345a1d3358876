//! The public screen: the quest track, and the players round the table.

use leptos::prelude::*;
use roundtable_flow::avalon::quest_at_stake;
use roundtable_flow::{
    names,
    rules::{
        Seat, Seats,
        avalon::{
            Entry, PhaseView, Plot, Prompt, Proposal, Quest, REJECTION_LIMIT, Rule, TableView,
            Verdict,
        },
    },
};
use roundtable_table::{
    computers,
    widgets::{Group, Icon, Text, aria, each, when},
};
use roundtable_text::t;

use crate::{Now, modules::tokens, words};

/// Where the seats down the left side stand, in percent, for five players and up. Seat 0 is at the
/// foot of the table, and the right side mirrors the left. Rows are far enough apart that the
/// longest names never meet.
const LEFT_SIDE: [&[(u8, u8)]; 6] = [
    &[(0, 58), (14, 4)],
    &[(0, 72), (0, 28), (50, 0)],
    &[(2, 75), (0, 36), (22, 0)],
    &[(7, 77), (0, 50), (7, 23), (50, 0)],
    &[(9, 79), (0, 53), (3, 26), (24, 0)],
    &[(9, 80), (0, 60), (0, 40), (9, 20), (50, 0)],
];

pub fn position(seat: Seat, players: usize) -> (u8, u8) {
    let left = LEFT_SIDE[players - 5];
    match seat.index() {
        0 => (50, 100),
        index if index <= left.len() => left[index - 1],
        index => {
            let (x, y) = left[players - index - 1];
            (100 - x, y)
        }
    }
}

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
    pub crownless: bool,
    /// Whether taps enter votes. Then only they fill a seat, and the team keeps just its badges.
    pub counting: bool,
}

impl Marks {
    /// The votes on a settled proposal.
    pub fn votes(proposal: &Proposal, table: &TableView) -> Self {
        let voters = if proposal.verdict == Verdict::Unopposed {
            Seats::NONE
        } else {
            table.seats()
        };
        Self {
            approved: proposal.approvals,
            rejected: voters.except(proposal.approvals),
            ..Self::default()
        }
    }

    /// The last vote, until another team is proposed or its cards are in, which ticks could be taken for.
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
    proposal.approvals.len() * 2 == table.lineup.players()
}

/// "4 to 1", the larger number first.
pub fn tally(proposal: &Proposal, table: &TableView) -> String {
    let ayes = proposal.approvals.len();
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

/// The round table. `children` stand in the middle.
#[component]
pub fn Ring(
    now: Now,
    marks: Marks,
    #[prop(optional, into)] on_tap: Option<Callback<(Seat,)>>,
    children: Children,
) -> AnyView {
    let seats = each(now.table.seats().iter(), |seat| {
        seat_button(&now, seat, marks, on_tap)
    });
    let middle = tokens::in_the_middle(&now.table);
    view! { <Group class="ring"><Group class="centre">{children()}{middle}</Group>{seats}</Group> }
        .into_any()
}

fn seat_button(now: &Now, seat: Seat, marks: Marks, on_tap: Option<Callback<(Seat,)>>) -> AnyView {
    let name = now.names.of(seat);
    let (x, y) = position(seat, now.table.lineup.players());
    let badge = |shown: bool, class: &'static str, icon: &'static str, label: String| {
        when(
            shown,
            || view! { <span class=class role="img" aria-label=label><Icon name=icon /></span> },
        )
    };
    let leads = now.table.leader == Some(seat) && !marks.crownless;
    let badges = vec![
        badge(leads, "badge leader", "crown", t!(badge_leader)),
        badge(
            marks.unmasked.contains(seat),
            "badge unmasked",
            "evil",
            t!(side_name, side = "evil"),
        ),
        badge(
            marks.team.contains(seat),
            "badge member",
            "sword",
            t!(badge_member),
        ),
        badge(
            marks.approved.contains(seat),
            "badge vote aye",
            "check",
            t!(badge_approved),
        ),
        badge(
            marks.rejected.contains(seat),
            "badge vote no",
            "cross",
            t!(badge_rejected),
        ),
        tokens::at_seat(&now.table, seat),
        computers::mark(now.computers.contains(seat)),
    ];
    let line = names::shortest_line(&name);
    let class = match marks {
        Marks { counting: true, .. } => "seat counting",
        _ if marks.team.contains(seat) => "seat on-team",
        _ => "seat",
    };
    view! {
        <button
            type="button"
            class=class
            style=format!("--x:{x};--y:{y};--seat:{};--line:{line}", seat.0)
            disabled=!marks.tappable.contains(seat)
            aria-pressed=aria(marks.pressed.contains(seat))
            on:click=move |_| _ = on_tap.and_then(|tap| tap.try_run((seat,)))
        >
            <bdi>{name}</bdi>
            {badges}
        </button>
    }
    .into_any()
}

pub fn rejection_track(table: &TableView) -> AnyView {
    let count = table.rejections;
    let (limit, caption) = match table.lineup.rejection_rule() {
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

#[cfg(test)]
mod tests {
    use roundtable_rules::avalon::PLAYERS;

    use super::*;

    #[test]
    fn seats_run_clockwise_from_the_foot() {
        for players in PLAYERS {
            let angle = |seat| {
                let (x, y) = position(seat, players);
                let turned = (50.0 - f64::from(x)).atan2(f64::from(y) - 50.0);
                turned.rem_euclid(std::f64::consts::TAU)
            };
            let angles: Vec<f64> = Seats::all(players).iter().map(angle).collect();
            assert!(angles.is_sorted_by(|a, b| a < b), "{players}: {angles:?}");
        }
    }
}
