//! The leader picks a team.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    avalon::{Entry, Event, Rule, TableView, Verdict},
};
use roundtable_table::{
    clock::Discussion,
    frame::Prompt,
    session::InputVisibility,
    widgets::{Button, Group, Look, Text, live},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    board::{self, Board, Marks, Ring},
};

/// What hangs on this quest's last proposal.
pub fn last_chance(table: &TableView) -> Option<String> {
    let rule = table.lineup.rejection_rule().map_or("usual", Rule::id);
    table.last_proposal.then(|| {
        t!(
            last_proposal,
            fatal = table.rejection_ends_game,
            rule = rule
        )
    })
}

/// What led to this proposal: the votes to show, a line of news, and why the last team did not go.
pub fn lead_up(table: &TableView) -> (Marks, String, Option<String>) {
    let two = table.current_quest().fails_needed > 1;
    let (votes, news, rejection) = match board::last_move(table) {
        Some(Entry::Proposal(proposal)) if proposal.verdict == Verdict::Approved => (
            Marks::default(),
            t!(news_cancelled),
            Some(t!(verdict_cancelled)),
        ),
        Some(Entry::Proposal(proposal)) => {
            let tally = board::tally(&proposal, table);
            let tied = board::is_tied(&proposal, table);
            (
                Marks::votes(&proposal, table),
                t!(news_rejected, tally = &tally, tied = tied),
                Some(t!(verdict_tally, tally = &tally, tied = tied)),
            )
        }
        Some(Entry::QuestForfeited { quest }) => (
            Marks::default(),
            t!(news_forfeited, number = quest + 1),
            Some(t!(verdict_forfeited, number = quest + 1)),
        ),
        _ if table.lineup.plays(Rule::Trapper) => {
            (Marks::default(), t!(trapper_propose_note, two = two), None)
        }
        _ => (Marks::default(), t!(propose_note, two = two), None),
    };
    (votes, last_chance(table).unwrap_or(news), rejection)
}

pub fn rejection(text: String) -> AnyView {
    view! { <Group class="team-rejected"><strong>{t!(verdict_rejected)}</strong><Text text /></Group> }.into_any()
}

#[component]
pub fn Propose(now: Now, picked: RwSignal<Seats>, discussion: Discussion) -> AnyView {
    let session = Session::current();
    let table = &now.table;
    let leader = table.leader.unwrap_or(Seat(0));
    let size = table.current_quest().team_size;
    let (votes, note, verdict) = lead_up(table);
    let text = t!(propose_prompt, name = &now.names.of(leader), size = size);

    let scene = now.clone();
    let ring = live(move || {
        let team = picked.get();
        // The last vote stays on the seats until a new team takes shape.
        let marks = Marks {
            team,
            pressed: team,
            ..if team.is_empty() {
                votes
            } else {
                Marks::default()
            }
        };
        let centre = board::rejection_track(&scene.table);
        let verdict = verdict.clone().map(rejection);
        view! {
            <Ring now=scene.clone() marks on_tap=move |seat| picked.set(team.toggled(seat))>
                {verdict}
                {centre}
                {discussion.view()}
            </Ring>
        }
    });
    let action = live(move || {
        let team = picked.get();
        let label = match team.len() {
            count if count < size => t!(propose_more, count = size - count),
            count if count > size => t!(propose_fewer, count = count - size),
            _ => t!(propose),
        };
        let propose = move || {
            let event = Event::Propose {
                seat: leader,
                team: team.iter().collect(),
            };
            // The button is live only for a team of the right size.
            _ = session.play(vec![event], InputVisibility::Openly, &|_| ());
        };
        view! { <Button look=Look::Primary label disabled=team.len() != size on_press=propose /> }
    });
    view! {
        <Board now>
            <Prompt text note />
            {ring}
            <Group class="actions">{action}</Group>
        </Board>
    }
    .into_any()
}
