//! The leader picks a team, and an approved one sets out.

use roundtable_flow::{
    avalon::{Input, Pick, votes_at_once},
    rules::{
        Seat,
        avalon::{Card, Entry, Rule, TableView, Verdict},
    },
};
use roundtable_text::t;

use super::{Centre, Control, Outcome, TableStep, last_chance};
use crate::{
    Now,
    board::{self, Marks},
};

/// What led to this proposal: the votes to show, a line of news, and what became of the last team.
pub fn lead_up(table: &TableView) -> (Marks, Option<String>, Option<Outcome>) {
    let rejected = |text| Outcome {
        is_success: false,
        title: t!(verdict_rejected),
        text,
    };
    let (votes, news, outcome) = match board::last_move(table) {
        Some(Entry::Proposal(proposal)) if proposal.verdict == Verdict::Approved => (
            Marks::default(),
            Some(t!(news_cancelled)),
            Some(rejected(t!(verdict_cancelled))),
        ),
        Some(Entry::Proposal(proposal)) => {
            let tally = board::tally(&proposal, table);
            let tied = board::is_tied(&proposal, table);
            (
                Marks::votes(&proposal, table),
                Some(t!(news_rejected, tally = &tally, tied = tied)),
                Some(rejected(t!(verdict_tally, tally = &tally, tied = tied))),
            )
        }
        Some(Entry::QuestForfeited { quest }) => (
            Marks::default(),
            Some(t!(news_forfeited, number = quest + 1)),
            Some(rejected(t!(verdict_forfeited, number = quest + 1))),
        ),
        Some(Entry::Quest(report)) => {
            let outcome = Outcome {
                is_success: report.result == Card::Success,
                title: t!(quest_title, number = report.quest + 1),
                text: t!(
                    verdict_quest,
                    result = report.result.id(),
                    fails = report.fails
                ),
            };
            (Marks::default(), None, Some(outcome))
        }
        _ => (Marks::default(), None, None),
    };
    (votes, last_chance(table).or(news), outcome)
}

/// Who was on the quest that has just failed, if their names fit on a line.
fn blame(now: &Now) -> Option<String> {
    const LETTERS: usize = 32;
    let Some(Entry::Quest(report)) = board::last_move(&now.table) else {
        return None;
    };
    let names = now.names.list(report.team);
    let is_plain = report.fails > 0 && report.flipped.or(report.discarded).is_none();
    (is_plain && names.chars().count() <= LETTERS)
        .then(|| t!(played_by, names = &names, fails = report.fails))
}

pub fn propose(now: &Now, pick: &Pick, secret: bool) -> TableStep {
    let (table, team, size) = (&now.table, pick.tapped, pick.size);
    let (votes, news, verdict) = lead_up(table);
    let leader = now.names.of(table.leader.unwrap_or(Seat(0)));
    let two = table.current_quest().fails_needed > 1;
    let is_put_to_vote = pick.is_complete() && votes_at_once(now);
    let note = match news {
        _ if is_put_to_vote => last_chance(table).unwrap_or_else(|| t!(propose_ready_note)),
        Some(news) => news,
        None if table.lineup.has_backup(table.quest) => t!(backup_rule),
        None if let Some(blame) = blame(now).filter(|_| !two) => blame,
        None if table.lineup.plays(Rule::Trapper) => t!(trapper_propose_note, two = two),
        None => t!(propose_note, two = two),
    };
    let main = match team.len() {
        _ if is_put_to_vote => {
            Control::main(Input::CallVote { secret }, t!(vote_call, secret = secret))
        }
        count if count < size => {
            Control::main(Input::Confirm, t!(propose_more, count = size - count))
        }
        count if count > size => {
            Control::main(Input::Confirm, t!(propose_fewer, count = count - size))
        }
        _ => Control::main(Input::Confirm, t!(propose)),
    };
    let last_team = now
        .offers(&Input::LastTeam.into())
        .then(|| Control::plain(Input::LastTeam, t!(propose_last)));
    TableStep {
        text: t!(propose_prompt, name = &leader, size = size),
        note,
        // The last vote stays on the seats until a new team takes shape.
        marks: Marks {
            team,
            pressed: team,
            ..if team.is_empty() {
                votes
            } else {
                Marks::default()
            }
        },
        verdict,
        has_timer: true,
        controls: last_team.into_iter().chain([main]).collect(),
        layout: "answers",
        ..TableStep::default()
    }
}

/// How the team at stake came to go.
pub fn approval(table: &TableView) -> String {
    match board::last_move(table) {
        Some(Entry::Proposal(proposal)) if proposal.verdict == Verdict::Approved => {
            t!(approved_prompt, tally = &board::tally(&proposal, table))
        }
        _ => t!(unopposed_prompt),
    }
}

pub fn approved(now: &Now) -> TableStep {
    let table = &now.table;
    let (votes, text) = (Marks::standing_votes(table), approval(table));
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
