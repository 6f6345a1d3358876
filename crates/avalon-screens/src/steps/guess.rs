//! Evil's last guesses: at the Untrustworthy Servant, and then at Merlin or the lovers.

use roundtable_flow::{
    avalon::{Input, Pick, Way, recruit},
    rules::avalon::Role,
};
use roundtable_text::t;

use super::{Centre, Control, TableStep, WayChip};
use crate::{Now, board::Marks, words};

/// Tristan stands for both lovers.
pub fn step(now: &Now, pick: &Pick, sought: Role) -> TableStep {
    let names = &now.names.list(pick.tapped);
    let label = match (sought, pick.is_complete()) {
        (Role::Tristan, true) => t!(lovers_aimed),
        (Role::Tristan, false) => t!(lovers_none),
        (_, true) => t!(shot_aimed, name = names),
        (_, false) => t!(shot_none),
    };
    let warning = match sought {
        Role::UntrustworthyServant => [
            t!(recruit_title, name = names),
            t!(recruit_text),
            t!(recruit_yes),
        ],
        Role::Tristan => [t!(lovers_title, names = names), t!(shot_text), t!(shot_yes)],
        _ => [t!(shot_title, name = names), t!(shot_text), t!(shot_yes)],
    };
    let chip = |(index, &way): (usize, &Way)| {
        let Way::Sought(role) = way else { return None };
        let label = if role == Role::Tristan {
            t!(lovers_name)
        } else {
            words::role_name(role)
        };
        (pick.ways.len() > 1).then_some(WayChip {
            index,
            emblem: role.id(),
            label,
            is_chosen: role == sought,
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
fn prompt(now: &Now, sought: Role) -> (String, String) {
    let holder = now.table.lineup.dagger().unwrap_or(Role::Assassin);
    match (sought, recruit(&now.table)) {
        (Role::UntrustworthyServant, _) => {
            (t!(recruit_prompt, role = holder.id()), t!(recruit_note))
        }
        (Role::Merlin, None) => (t!(shot_prompt, role = holder.id()), t!(shot_note)),
        (_, recruit) => {
            let name = recruit.map_or_else(|| words::role_name(holder), |seat| now.names.of(seat));
            (
                t!(
                    shot_prompt_other,
                    name = &name,
                    lovers = sought == Role::Tristan
                ),
                t!(shot_note),
            )
        }
    }
}
