//! Turns a line-up's night into the narrator's lines.
//!
//! Every step has one form: who is excepted, who raises a thumb, who else does, who looks, how many
//! they should see, and back to sleep. A new role adds a sentence to one of these, not a variant of
//! the others. Exceptions come first, since a player obeys an order as soon as it is given.

use roundtable_rules::{
    Side,
    avalon::{Lineup, NightStep, Role, Waking},
};

use crate::narrator::{Line, Script, Step, Wait, spoken};

pub fn script(lineup: &Lineup) -> Script {
    let dusk = vec![spoken!(say_dusk), spoken!(say_fists).then(Wait::Move)];
    let mut script = vec![dusk];
    script.extend(lineup.night().iter().map(|step| narrate(lineup, step)));
    script.push(vec![spoken!(say_dawn)]);
    script
}

fn narrate(lineup: &Lineup, step: &NightStep) -> Step {
    let (mut lines, wake) = match step.waking {
        Waking::Evil => {
            let excepted = exceptions(lineup, &step.awake);
            let wake = if excepted.is_empty() {
                spoken!(say_evil_wakes)
            } else {
                spoken!(say_other_evil_wakes)
            };
            (excepted, wake)
        }
        Waking::Merlin => (evil_thumbs(lineup, step), spoken!(say_merlin_wakes)),
        Waking::Percival => (wizard_thumbs(step), spoken!(say_percival_wakes)),
    };
    let by_thumb = step.shown.iter().any(|role| !step.awake.contains(role));
    if by_thumb && let Some(last) = lines.last_mut() {
        last.then = Wait::Move;
    }
    let seen = step.awake.first().map_or(0, |&r| step.seen_by(r).len());
    lines.push(wake);
    lines.extend(count(seen, by_thumb).map(|line| line.then(Wait::Look)));
    lines.push(spoken!(say_sleep).then(if by_thumb { Wait::Breath } else { Wait::Move }));
    if by_thumb {
        lines.push(spoken!(say_thumbs_down).then(Wait::Move));
    }
    lines
}

/// A word to each evil role that is in play but not among those `called`.
fn exceptions(lineup: &Lineup, called: &[Role]) -> Vec<Line> {
    let left_out = |role: &&Role| role.side() == Side::Evil && !called.contains(role);
    let line = |role: &Role| match role {
        Role::Oberon => Some(spoken!(say_oberon_sleeps)),
        Role::Mordred => Some(spoken!(say_mordred_hides)),
        _ => None,
    };
    let roles = lineup.roles().iter();
    roles.filter(left_out).filter_map(line).collect()
}

fn evil_thumbs(lineup: &Lineup, step: &NightStep) -> Vec<Line> {
    let mut lines = exceptions(lineup, &step.shown);
    lines.push(if lines.is_empty() {
        spoken!(say_evil_thumbs)
    } else {
        spoken!(say_other_evil_thumbs)
    });
    // Having just been left out, he is apt to sit this out as well.
    if step.shown.contains(&Role::Oberon) {
        lines.push(spoken!(say_oberon_too));
    }
    lines
}

fn wizard_thumbs(step: &NightStep) -> Vec<Line> {
    match [Role::Merlin, Role::Morgana].map(|role| step.shown.contains(&role)) {
        [true, true] => vec![spoken!(say_merlin_thumb), spoken!(say_morgana_too)],
        [true, false] => vec![spoken!(say_merlin_thumb)],
        [false, _] => vec![spoken!(say_morgana_thumb)],
    }
}

fn count(seen: usize, by_thumb: bool) -> Option<Line> {
    Some(match (seen, by_thumb) {
        (1, false) => spoken!(say_faces_1),
        (2, false) => spoken!(say_faces_2),
        (3, false) => spoken!(say_faces_3),
        (1, true) => spoken!(say_thumbs_1),
        (2, true) => spoken!(say_thumbs_2),
        (3, true) => spoken!(say_thumbs_3),
        (4, true) => spoken!(say_thumbs_4),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use roundtable_rules::avalon::{PLAYERS, Setup, seats_for};

    use super::*;
    use crate::narrator::recordings::assert_recorded;

    /// Every legal set of roles. The dagger and the house rules play no part in the night.
    fn lineups() -> Vec<Lineup> {
        let special: Vec<Role> = Role::ALL.into_iter().filter(|r| !r.is_plain()).collect();
        let mut lineups = Vec::new();
        for players in PLAYERS {
            for chosen in 0..1_usize << special.len() {
                let picked = (0..special.len()).filter(|bit| chosen >> bit & 1 == 1);
                let mut roles: Vec<Role> = picked.map(|bit| special[bit]).collect();
                for side in [Side::Good, Side::Evil] {
                    let taken = roles.iter().filter(|role| role.side() == side).count();
                    let free = seats_for(side, players).unwrap().saturating_sub(taken);
                    roles.extend(vec![Role::plain(side); free]);
                }
                lineups.extend(Setup::new(roles).check(players));
            }
        }
        assert!(lineups.len() > 300, "only {} line-ups", lineups.len());
        lineups
    }

    fn names(text: &str, role: Role) -> bool {
        text.to_lowercase().contains(role.id())
    }

    /// What a player in `role` has done by the time of the count, going by the words alone.
    fn obey(step: &Step, role: Role) -> (bool, bool) {
        let (mut eyes_open, mut thumb_up, mut excepted) = (false, false, false);
        for line in step {
            let text = line.text.to_lowercase();
            let evil = role.side() == Side::Evil;
            let addressed = text.starts_with(role.id())
                || (evil && text.starts_with("agents of evil"))
                || (evil && !excepted && text.starts_with("all other agents of evil"));
            if addressed {
                eyes_open |= text.contains("open your eyes");
                thumb_up |= text.contains("raise");
                excepted = !eyes_open && !thumb_up;
            }
            thumb_up |= text.starts_with("that means you") && names(&text, role);
        }
        (eyes_open, thumb_up)
    }

    #[test]
    fn every_line_of_every_lineup_has_a_checked_clip() {
        let mut lines: Vec<Line> = lineups().iter().flat_map(script).flatten().collect();
        lines.sort_by_key(|line| line.name);
        lines.dedup_by_key(|line| line.name);
        assert_recorded(&lines);
    }

    #[test]
    fn only_roles_in_play_are_named() {
        for lineup in lineups() {
            for line in script(&lineup).concat() {
                for role in Role::ALL.into_iter().filter(|&role| !lineup.has(role)) {
                    assert!(!names(&line.text, role), "{:?}: {}", lineup, line.text);
                }
            }
        }
    }

    #[test]
    fn players_who_obey_the_words_see_what_the_rules_say_and_the_count_is_right() {
        for lineup in lineups() {
            let (night, script) = (lineup.night(), script(&lineup));
            assert_eq!(script.len(), night.len() + 2);
            for (rule, step) in night.iter().zip(&script[1..]) {
                let roles = || lineup.roles().iter().copied();
                let awake: Vec<Role> = roles().filter(|&role| obey(step, role).0).collect();
                let thumbs: Vec<Role> = roles().filter(|&role| obey(step, role).1).collect();
                assert_eq!(awake, rule.awake, "{lineup:?}");
                let (shown, seen, noun) = match thumbs.len() {
                    0 => (&awake, awake.len() - 1, "face"),
                    raised => (&thumbs, raised, "thumb"),
                };
                assert_eq!(*shown, rule.shown, "{lineup:?}");

                let number = ["no", "one", "two", "three", "four"][seen];
                let look = step.iter().position(|line| line.then == Wait::Look);
                let (count, rest) = step[look.unwrap()..].split_first().unwrap();
                let expected = format!("You should see {number} {noun}");
                assert!(count.text.starts_with(&expected), "{lineup:?}: {count:?}");
                let rest: String = rest.iter().map(|line| &*line.text).collect();
                assert!(rest.contains("close your eyes"));
                assert_eq!(rest.contains("thumbs down"), !thumbs.is_empty());
            }
        }
    }

    #[test]
    fn the_opening_is_safe_while_thumbs_are_up() {
        for lineup in lineups() {
            let opening = &script(&lineup)[0][0].text;
            assert!(opening.starts_with("All thumbs down, and all eyes closed."));
        }
    }
}
