//! Votes that are made in the open. Computer players vote after the people, without seeing them.

use roundtable_flow::{
    avalon::Input,
    rules::{
        Seats,
        avalon::{PhaseView, Plot, Verdict},
    },
};
use roundtable_text::t;

use super::{Centre, Control, ControlKind, TableStep, is_anonymous, last_chance};
use crate::{Now, board::Marks, modules::charge};

/// The team is on the table, and the talk goes on until someone calls the vote.
pub fn call(now: &Now, secret: bool) -> TableStep {
    TableStep {
        text: match now.table.tokens.open_approvals {
            Some(_) => t!(open_vote_rest),
            None => t!(vote_prompt),
        },
        note: last_chance(&now.table).unwrap_or_else(|| match is_anonymous(&now.table) {
            true => t!(anonymous_note),
            false => t!(vote_note, secret = secret),
        }),
        marks: charge::marks(&now.table),
        has_timer: true,
        controls: vec![Control::main(
            Input::CallVote { secret },
            t!(vote_call, secret = secret),
        )],
        layout: "answers",
        ..TableStep::default()
    }
}

/// A button for each way in which the one or two holders of Charge! can have voted.
pub fn open(now: &Now, voters: Seats) -> TableStep {
    let count = voters.len();
    let splits = voters.iter().filter(|_| count > 1).map(Seats::from);
    let control = |approvals: Seats| {
        let label = match approvals.len() {
            1 if count > 1 => t!(open_vote_split, name = &now.names.list(approvals)),
            ayes => t!(open_vote_all, count = count, approve = ayes > 0),
        };
        Control::plain(Input::Votes(approvals), label)
    };
    TableStep {
        text: t!(
            open_vote_prompt,
            count = count,
            name = &now.names.list(voters)
        ),
        note: last_chance(&now.table).unwrap_or_else(|| t!(open_vote_note, count = count)),
        marks: Marks {
            pressed: voters,
            ..charge::marks(&now.table)
        },
        centre: Centre::AtStake(Plot::Charge.id()),
        has_timer: true,
        controls: splits.chain([Seats::NONE, voters]).map(control).collect(),
        layout: "answers",
        ..TableStep::default()
    }
}

pub fn solo(now: &Now, voters: Seats) -> TableStep {
    let marks = charge::marks(&now.table);
    let control = |(approve, approvals)| Control {
        input: Input::Votes(approvals),
        label: t!(ballot_name, approve = approve),
        kind: ControlKind::Marked(if approve { "check" } else { "cross" }),
        warning: warning(now, voters, approvals),
    };
    TableStep {
        text: t!(solo_vote_prompt),
        note: last_chance(&now.table)
            .unwrap_or_else(|| t!(team_is, names = &now.names.list(marks.team))),
        marks,
        controls: [(false, Seats::NONE), (true, voters)].map(control).into(),
        layout: "answers",
        ..TableStep::default()
    }
}

/// The middle of the table counts. The button only holds its place, so that a late tap hits nothing.
pub fn countdown(now: &Now) -> TableStep {
    TableStep {
        text: t!(vote_prompt),
        note: t!(countdown_note),
        marks: charge::marks(&now.table),
        centre: Centre::Countdown,
        controls: vec![Control::main(Input::Confirm, t!(countdown_wait))],
        layout: "answers",
        ..TableStep::default()
    }
}

/// "Approved, 5 to 2", when all have voted.
pub fn result(ayes: usize, noes: usize) -> (bool, String) {
    let approved = Verdict::of_vote(ayes, ayes + noes) == Verdict::Approved;
    let tally = t!(tally, more = ayes.max(noes), fewer = ayes.min(noes));
    (
        approved,
        t!(
            count_result,
            approved = approved,
            tied = ayes == noes,
            tally = &tally
        ),
    )
}

/// Entering a show of hands. Every thumb starts up.
pub fn count(now: &Now, voters: Seats, rejecting: Seats) -> TableStep {
    let (approvals, to_come) = (voters.except(rejecting), computers_to_come(now));
    let marks = charge::marks(&now.table).with_thumbs(voters, rejecting);
    let (ayes, noes) = (marks.approved.len(), marks.rejected.len());
    let (approved, label) = match result(ayes, noes) {
        (approved, label) if to_come == 0 => (Some(approved), label),
        _ => (None, t!(count_so_far, ayes = ayes, noes = noes)),
    };
    let turn_all = Control {
        kind: ControlKind::Marked("repeat"),
        ..Control::plain(Input::TurnAll, t!(count_turn_all))
    };
    let enter = Control {
        input: Input::Votes(approvals),
        label,
        kind: ControlKind::Result { approved },
        warning: warning(now, voters, approvals),
    };
    TableStep {
        text: t!(count_prompt),
        note: t!(count_note, computers = to_come > 0),
        marks,
        controls: vec![turn_all, enter],
        layout: "answers",
        ..TableStep::default()
    }
}

fn computers_to_come(now: &Now) -> usize {
    match now.table.phase {
        PhaseView::Voting { waiting, .. } => waiting.within(now.computers).len(),
        _ => 0,
    }
}

/// Asks first if these votes could end the game, unless they are all for the team.
fn warning(now: &Now, voters: Seats, approvals: Seats) -> Option<[String; 3]> {
    let (players, to_come) = (now.table.lineup.players(), computers_to_come(now));
    let ayes = approvals.len() + charge::marks(&now.table).approved.len();
    let loses = |ayes| {
        now.table.rejection_ends_game && Verdict::of_vote(ayes, players) == Verdict::Rejected
    };
    if loses(ayes + to_come) {
        let text = t!(
            fatal_vote_text,
            ayes = ayes,
            noes = players - to_come - ayes
        );
        return Some([t!(fatal_vote_title), text, t!(fatal_vote_yes)]);
    }
    (loses(ayes) && approvals != voters).then(|| {
        [
            t!(fatal_vote_maybe_title),
            t!(fatal_vote_maybe_text),
            t!(fatal_vote_maybe_yes),
        ]
    })
}
