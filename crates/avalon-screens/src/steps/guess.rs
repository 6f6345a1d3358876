//! Evil's last guesses: at the Untrustworthy Servant, and then the shot.

use roundtable_flow::{
    avalon::{Input, Pick, Way, recruit},
    rules::avalon::{Guess, Role},
};
use roundtable_text::t;

use super::{Centre, Control, TableStep, WayChip};
use crate::{Now, board::Marks, words};

pub fn step(now: &Now, pick: &Pick, sought: Guess) -> TableStep {
    let names = &now.names.list(pick.tapped);
    let label = match (pick.size, pick.is_complete()) {
        (1, true) => t!(shot_aimed, name = names),
        (1, false) => t!(shot_none),
        (_, true) => t!(pair_aimed),
        (_, false) => t!(pair_none),
    };
    let title = words::guess_title(sought, names);
    let warning = match sought {
        Guess::Servant => [title, t!(recruit_text), t!(recruit_yes)],
        _ => [title, t!(shot_text), t!(shot_yes)],
    };
    let chip = |(index, &way): (usize, &Way)| {
        let Way::Sought(guess) = way else { return None };
        let role = guess.roles()[0];
        let label = match guess {
            Guess::Lovers => t!(lovers_name),
            Guess::Messengers => t!(messengers_name),
            _ => words::role_name(role),
        };
        (pick.ways.len() > 1).then_some(WayChip {
            index,
            emblem: role.id(),
            label,
            is_chosen: guess == sought,
        })
    };
    let (text, note) = prompt(now, sought);
    TableStep {
        text,
        note,
        marks: Marks {
            unmasked: now.table.seats().except(pick.among),
            pressed: pick.tapped,
            crownless: true,
            ..Marks::default()
        },
        centre: Centre::Dagger,
        has_timer: true,
        ways: pick.ways.iter().enumerate().filter_map(chip).collect(),
        controls: vec![Control {
            warning: Some(warning),
            ..Control::main(Input::Confirm, label)
        }],
        ..TableStep::default()
    }
}

/// The prompt and its note. It names a player only if a recruitment has.
fn prompt(now: &Now, sought: Guess) -> (String, String) {
    let holder = now.table.lineup.dagger().unwrap_or(Role::Assassin);
    match (sought, recruit(&now.table)) {
        (Guess::Servant, _) => (t!(recruit_prompt, role = holder.id()), t!(recruit_note)),
        (Guess::Merlin, None) => (t!(shot_prompt, role = holder.id()), t!(shot_note)),
        (_, recruit) => {
            let name = recruit.map_or_else(|| words::role_name(holder), |seat| now.names.of(seat));
            (
                t!(shot_prompt_other, name = &name, guess = sought.id()),
                if sought.roles().len() > 1 {
                    t!(score_guess_note)
                } else {
                    t!(shot_note)
                },
            )
        }
    }
}
