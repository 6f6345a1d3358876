//! Votes that are made in the open. Computer players vote after the people, without seeing them.

use roundtable_flow::{
    avalon::Input,
    names::Names,
    rules::{
        Seats,
        avalon::{PhaseView, Plot, Verdict},
    },
};
use roundtable_text::t;

use super::{Centre, Control, ControlKind, TableStep, last_chance};
use crate::{Now, board::Marks, modules::charge};

/// In characters.
const NAMES_ON_A_BUTTON: usize = 22;

/// The team is on the table, and the talk goes on until someone calls the vote.
pub fn call(now: &Now, secret: bool) -> TableStep {
    TableStep {
        text: match now.table.tokens.open_approvals {
            Some(_) => t!(open_vote_rest),
            None => t!(vote_prompt),
        },
        note: last_chance(&now.table).unwrap_or_else(|| t!(vote_note, secret = secret)),
        marks: charge::marks(&now.table),
        has_timer: true,
        controls: vec![Control::main(
            Input::CallVote { secret },
            t!(vote_call, secret = secret),
        )],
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
        kind: ControlKind::Vote { approve },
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

/// Entering a show of hands: a tap for each player in the minority, and one for all the rest.
pub fn count(now: &Now, voters: Seats, few: Seats) -> TableStep {
    let (rest, to_come) = (voters.except(few), computers_to_come(now));
    let voted = now.table.lineup.players() - voters.len() - to_come;
    let control = |(approve, approvals): (bool, Seats)| {
        let others = match few.is_empty() && voted > 0 {
            true => t!(count_only_open),
            false => tapped_voted(&now.names, few, !approve),
        };
        Control {
            input: Input::Votes(approvals),
            label: t!(
                count_rest,
                tapped = few.len() + voted,
                count = rest.len(),
                approve = approve
            ),
            kind: ControlKind::Result { approve, others },
            warning: warning(now, voters, approvals),
        }
    };
    TableStep {
        text: t!(count_prompt),
        note: if to_come == 0 {
            t!(count_note)
        } else {
            t!(count_people_note)
        },
        marks: Marks {
            pressed: few,
            counting: true,
            ..charge::marks(&now.table)
        },
        controls: [(false, few), (true, rest)].map(control).into(),
        layout: "results",
        ..TableStep::default()
    }
}

/// "Ana and Ben rejected", or their number if the names would not fit on a button.
fn tapped_voted(names: &Names, tapped: Seats, approve: bool) -> String {
    let names = names.list(tapped);
    if tapped.is_empty() || names.chars().count() > NAMES_ON_A_BUTTON {
        t!(count_tapped, count = tapped.len(), approve = approve)
    } else {
        t!(count_named, names = &names, approve = approve)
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
