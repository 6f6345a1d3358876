//! Charge!: its holders vote first and in the open, however the others vote.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seats,
    avalon::{Event, Plot, TableView},
};
use roundtable_table::{
    clock::Discussion,
    frame::Prompt,
    session::InputVisibility,
    widgets::{Button, Group, each},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    board::{self, Board, Marks, Ring},
    propose::last_chance,
    words,
};

pub fn is_due(table: &TableView) -> bool {
    !table.tokens.open_voters.is_empty() && table.tokens.open_approvals.is_none()
}

/// The open votes on the team at stake.
pub fn marks(table: &TableView) -> Marks {
    let tokens = &table.tokens;
    let votes = tokens.open_approvals.map(|approved| Marks {
        approved,
        rejected: tokens.open_voters.except(approved),
        ..Marks::default()
    });
    Marks {
        team: tokens.team,
        ..votes.unwrap_or_default()
    }
}

/// "Ana approved. Ben rejected."
pub fn told(now: &Now) -> Option<String> {
    let Marks {
        approved, rejected, ..
    } = marks(&now.table);
    let (ayes, noes) = (now.names.list(approved), now.names.list(rejected));
    now.table.tokens.open_approvals.map(|_| {
        t!(
            open_votes,
            ayes = &ayes,
            noes = &noes,
            approved = approved.len(),
            rejected = rejected.len()
        )
    })
}

/// A button for each way in which the one or two holders can have voted.
pub fn open_vote(now: Now, voters: Seats, discussion: Discussion) -> AnyView {
    let session = Session::current();
    let count = voters.len();
    let splits = voters.iter().filter(|_| count > 1).map(Seats::from);
    let buttons = each(splits.chain([Seats::NONE, voters]), |approvals| {
        let label = match approvals.len() {
            1 if count > 1 => t!(open_vote_split, name = &now.names.list(approvals)),
            ayes => t!(open_vote_all, count = count, approve = ayes > 0),
        };
        let vote = move |seat| Event::Vote {
            seat,
            approve: approvals.contains(seat),
        };
        // These are the votes that the rules are waiting for.
        let enter = move || {
            _ = session.play(
                voters.iter().map(vote).collect(),
                InputVisibility::Openly,
                &|_| (),
            )
        };
        view! { <Button label on_press=enter /> }
    });
    let text = t!(
        open_vote_prompt,
        count = count,
        name = &now.names.list(voters)
    );
    let note = last_chance(&now.table).unwrap_or_else(|| t!(open_vote_note, count = count));
    let marks = Marks {
        pressed: voters,
        ..marks(&now.table)
    };
    let centre = board::rejection_track(&now.table);
    view! {
        <Board now=now.clone()>
            <Prompt text note />
            <Ring now marks>
                <Group class="at-stake">{words::emblem(Plot::Charge.id())}</Group>
                {centre}
                {discussion.view()}
            </Ring>
            <Group class="actions answers">{buttons}</Group>
        </Board>
    }
    .into_any()
}
