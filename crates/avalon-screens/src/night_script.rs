//! Turns a line-up's night into the narrator's lines.
//!
//! Every step has one form: who is excepted, who raises a thumb, who else does, who looks, how many
//! they should see, and back to sleep. Where thumbs are told apart, each further role then has its
//! turn before the sleep. A new role adds a sentence to one of these, not a variant of
//! the others. Exceptions come first, since a player obeys an order as soon as it is given.

#[cfg(test)]
mod tests;
#[cfg(test)]
mod who_sees_whom;

use roundtable_flow::rules::{
    Side,
    avalon::{Lineup, NightStep, Role, Rule, Waking},
};
use roundtable_table::narrator::{Line, Script, Step, Wait, spoken};

/// `dealt` is false in Narrator only, where a Trickster has not yet chosen what to show.
pub fn script(lineup: &Lineup, dealt: bool) -> Script {
    let dusk = vec![spoken!(say_dusk), spoken!(say_fists).then(Wait::Move)];
    let mut script = vec![dusk];
    script.extend(
        lineup
            .night()
            .iter()
            .map(|step| narrate(lineup, step, dealt)),
    );
    script.push(vec![spoken!(say_dawn)]);
    script
}

fn narrate(lineup: &Lineup, step: &NightStep, dealt: bool) -> Step {
    let thumbs = step.thumbs();
    let mut turns = thumbs.chunk_by(|one, other| one == other || !step.names_roles());
    let first = turns.next().unwrap_or_default();
    let (mut lines, wake) = match step.waking {
        Waking::Cleric => (leaders_thumb(lineup, dealt), spoken!(say_cleric_wakes)),
        Waking::Evil => meeting(lineup, step),
        Waking::Merlin if step.names_roles() => (thumb_of(first), spoken!(say_merlin_wakes)),
        Waking::Merlin => (evil_thumbs(lineup, step), spoken!(say_merlin_wakes)),
        Waking::Percival => (wizard_thumbs(step), spoken!(say_percival_wakes)),
        Waking::Guinevere => (
            vec![spoken!(say_lancelots_thumbs)],
            spoken!(say_guinevere_wakes),
        ),
        Waking::Lancelots => (Vec::new(), spoken!(say_lancelots_wake)),
        Waking::Messengers => (vec![spoken!(say_junior_thumb)], spoken!(say_senior_wakes)),
        Waking::UntrustworthyServant => {
            (vec![daggers_thumb(step)], spoken!(say_untrustworthy_wakes))
        }
        Waking::Lovers => (Vec::new(), spoken!(say_lovers_wake)),
    };
    // Whether the leader's thumb is up is the Cleric's secret, so that step has no count.
    let by_thumb = !thumbs.is_empty() || step.waking == Waking::Cleric;
    if by_thumb {
        end_with(&mut lines, Wait::Move);
    }
    lines.push(wake);
    lines.extend(face_count(step.awake.len().saturating_sub(1)));
    lines.extend(thumb_count(first.len()));
    end_with(&mut lines, Wait::Look);
    for (index, turn) in turns.enumerate() {
        lines.push(spoken!(say_thumbs_down).then(Wait::Breath));
        lines.extend((index == 0).then(|| spoken!(say_keep_looking)));
        lines.extend(thumb_of(turn));
        lines.extend(thumb_count(turn.len()));
        end_with(&mut lines, Wait::Look);
    }
    lines.push(spoken!(say_sleep).then(if by_thumb { Wait::Breath } else { Wait::Move }));
    if by_thumb {
        lines.push(spoken!(say_thumbs_down).then(Wait::Move));
    }
    lines
}

/// The call to the copies of one evil role.
fn thumb_of(alike: &[Role]) -> Vec<Line> {
    let line = |role: &Role| {
        Some(match role {
            Role::Assassin => spoken!(say_assassin_thumb),
            Role::Morgana => spoken!(say_morgana_thumb),
            Role::Oberon => spoken!(say_oberon_thumb),
            Role::EvilLancelot => spoken!(say_lancelot_thumb),
            Role::Trickster => spoken!(say_trickster_thumb),
            Role::Lunatic => spoken!(say_lunatic_thumb),
            Role::Brute => spoken!(say_brute_thumb),
            Role::Revealer => spoken!(say_revealer_thumb),
            Role::EvilSorcerer => spoken!(say_sorcerer_thumb),
            Role::EvilMessenger => spoken!(say_messenger_thumb),
            Role::Hitberon => spoken!(say_hitberon_thumb),
            Role::Minion => spoken!(say_minion_thumb),
            _ => return None,
        })
    };
    alike.first().and_then(line).into_iter().collect()
}

fn end_with(lines: &mut [Line], wait: Wait) {
    if let Some(last) = lines.last_mut() {
        last.then = wait;
    }
}

fn leaders_thumb(lineup: &Lineup, dealt: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    if lineup.has(Role::Trickster) {
        lines.push(if dealt {
            spoken!(say_trickster_chose)
        } else {
            spoken!(say_trickster_may)
        });
    }
    lines.push(spoken!(say_leader_thumb));
    if lineup.has(Role::Troublemaker) {
        lines.push(spoken!(say_troublemaker_too));
    }
    lines
}

fn meeting(lineup: &Lineup, step: &NightStep) -> (Vec<Line>, Line) {
    let mut lines = exceptions(lineup, &step.shown);
    let thumbs = step.thumbs();
    if let [_, Role::Hitberon] = thumbs[..] {
        lines.push(spoken!(say_hitberon_waits));
    }
    lines.extend(thumb_of(&thumbs));
    let wake = if lines.is_empty() {
        spoken!(say_evil_wakes)
    } else {
        spoken!(say_other_evil_wakes)
    };
    (lines, wake)
}

/// A word to each evil role that is in play but not among those `shown`.
fn exceptions(lineup: &Lineup, shown: &[Role]) -> Vec<Line> {
    let left_out = |role: &&Role| role.side() == Side::Evil && !shown.contains(role);
    let line = |role: &Role| match role {
        Role::Oberon => Some(spoken!(say_oberon_sleeps)),
        Role::Mordred => Some(spoken!(say_mordred_hides)),
        Role::EvilSorcerer => Some(spoken!(say_sorcerer_hides)),
        Role::EvilRogue => Some(spoken!(say_rogue_hides)),
        Role::Wraith => Some(spoken!(say_wraith_hides)),
        _ => None,
    };
    let roles = lineup.roles().iter();
    roles.filter(left_out).filter_map(line).collect()
}

fn evil_thumbs(lineup: &Lineup, step: &NightStep) -> Vec<Line> {
    let mut lines = Vec::new();
    if step.shown.iter().any(|role| role.side() == Side::Evil) {
        lines = exceptions(lineup, &step.shown);
        lines.push(if lines.is_empty() {
            spoken!(say_evil_thumbs)
        } else {
            spoken!(say_other_evil_thumbs)
        });
    }
    // Having just been set apart, these are apt to sit this out as well.
    if step.shown.contains(&Role::Oberon) {
        lines.push(spoken!(say_oberon_too));
    }
    if step.shown.contains(&Role::EvilLancelot) && !lineup.plays(Rule::LancelotNoSwitch) {
        lines.push(spoken!(say_lancelot_too));
    }
    if step.shown.contains(&Role::Hitberon) {
        lines.push(spoken!(say_hitberon_too));
    }
    if step.shown.contains(&Role::UntrustworthyServant) {
        lines.push(spoken!(say_untrustworthy_thumb));
    }
    lines
}

fn wizard_thumbs(step: &NightStep) -> Vec<Line> {
    let has_merlin = step.shown.iter().any(|role| role.is_merlin());
    match [has_merlin, step.shown.contains(&Role::Morgana)] {
        [true, true] => vec![spoken!(say_merlin_thumb), spoken!(say_morgana_too)],
        [true, false] => vec![spoken!(say_merlin_thumb)],
        [false, _] => vec![spoken!(say_morgana_thumb)],
    }
}

fn daggers_thumb(step: &NightStep) -> Line {
    if step.shown.contains(&Role::Assassin) {
        spoken!(say_assassin_thumb)
    } else {
        spoken!(say_dagger_thumb)
    }
}

fn face_count(faces: usize) -> Option<Line> {
    Some(match faces {
        1 => spoken!(say_faces_1),
        2 => spoken!(say_faces_2),
        3 => spoken!(say_faces_3),
        _ => return None,
    })
}

fn thumb_count(thumbs: usize) -> Option<Line> {
    Some(match thumbs {
        1 => spoken!(say_thumbs_1),
        2 => spoken!(say_thumbs_2),
        3 => spoken!(say_thumbs_3),
        4 => spoken!(say_thumbs_4),
        5 => spoken!(say_thumbs_5),
        _ => return None,
    })
}
