//! The leader picks a team, and an approved one sets out.

use roundtable_flow::{
    avalon::{Input, Pick},
    rules::{
        Seat,
        avalon::{Card, Entry, Rule, TableView, Verdict},
    },
};
use roundtable_text::t;

use super::{Centre, Control, TableStep, last_chance};
use crate::{
    Now,
    board::{self, Marks},
};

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

pub fn propose(now: &Now, pick: &Pick) -> TableStep {
    let (team, size) = (pick.tapped, pick.size);
    let (votes, note, verdict) = lead_up(&now.table);
    let leader = now.names.of(now.table.leader.unwrap_or(Seat(0)));
    // The last vote stays on the seats until a new team takes shape.
    let votes = if team.is_empty() {
        votes
    } else {
        Marks::default()
    };
    let label = match team.len() {
        count if count < size => t!(propose_more, count = size - count),
        count if count > size => t!(propose_fewer, count = count - size),
        _ => t!(propose),
    };
    TableStep {
        text: t!(propose_prompt, name = &leader, size = size),
        note,
        marks: Marks {
            team,
            pressed: team,
            ..votes
        },
        verdict,
        has_timer: true,
        controls: vec![Control::main(Input::Confirm, label)],
        ..TableStep::default()
    }
}

pub fn approved(now: &Now) -> TableStep {
    let table = &now.table;
    let (votes, text) = match board::last_move(table) {
        Some(Entry::Proposal(proposal)) if proposal.verdict == Verdict::Approved => (
            Marks::votes(&proposal, table),
            t!(approved_prompt, tally = &board::tally(&proposal, table)),
        ),
        _ => (Marks::default(), t!(unopposed_prompt)),
    };
    let two = table.current_quest().fails_needed > 1;
    let note = match table.offered_cards().contains(&Card::Magic) {
        true => t!(approved_note_magic, two = two),
        false => t!(approved_note, two = two),
    };
    TableStep {
        text,
        note,
        marks: Marks {
            team: table.tokens.team,
            ..votes
        },
        centre: Centre::Sword,
        controls: vec![Control::main(Input::GoOn, t!(start_quest))],
        ..TableStep::default()
    }
}
