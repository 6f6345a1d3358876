//! Plays the night of every legal line-up to players who know only the words they hear.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::LazyLock,
};

use roundtable_flow::rules::avalon::{PLAYERS, Setup, seats_for};
use roundtable_table::narrator::recordings::assert_recorded;

use super::*;
use crate::words;

/// Every way to pick up to `seats` of a side's characters. These two have no part in the night, so
/// a Servant stands for them.
fn picks(side: Side, seats: usize) -> Vec<Vec<Role>> {
    let mut picks = vec![Vec::new()];
    for role in Role::ALL {
        if role.side() == side
            && !role.is_plain()
            && ![Role::GoodSorcerer, Role::GoodRogue].contains(&role)
        {
            let with_room = picks.iter().filter(|pick| pick.len() < seats);
            let longer: Vec<_> = with_room.map(|pick| [pick, &[role][..]].concat()).collect();
            picks.extend(longer);
        }
    }
    picks
}

/// `setup` under each option that the night depends on.
fn variants(setup: Setup) -> Vec<Setup> {
    let mut all = vec![setup.clone()];
    if setup.roles.contains(&Role::UntrustworthyServant) {
        let daggers = setup.dagger_choices().into_iter().map(Some);
        let others = daggers.filter(|&dagger| dagger != setup.dagger);
        all.extend(others.map(|dagger| Setup {
            dagger,
            ..setup.clone()
        }));
    }
    for (role, rule) in [
        (Role::EvilLancelot, Rule::LancelotNoSwitch),
        (Role::EvilSorcerer, Rule::HiddenSorcerer),
        (Role::SeniorMessenger, Rule::SeniorSeesJunior),
    ] {
        if setup.roles.contains(&role) {
            for mut variant in all.clone() {
                variant.with.push(rule);
                all.push(variant);
            }
        }
    }
    all
}

/// Every legal line-up. Servants have no part in the night, so of the tables with the same number
/// of evil seats, the largest stands for the rest.
fn lineups() -> Vec<Lineup> {
    let seats = |side, players| seats_for(side, players).unwrap();
    let tables: BTreeMap<usize, usize> = PLAYERS.map(|n| (seats(Side::Evil, n), n)).collect();
    let mut lineups = Vec::new();
    for (evil_seats, players) in tables {
        let evils = picks(Side::Evil, evil_seats);
        for good in picks(Side::Good, seats(Side::Good, players)) {
            for evil in &evils {
                let characters = [&good[..], evil].concat();
                let is_whole =
                    |role: &Role| role.partners().all(|other| characters.contains(&other));
                if !characters.iter().all(is_whole) {
                    continue;
                }
                let setup = Setup::filled(&characters, players);
                if setup.check(players).is_ok() {
                    let variants = variants(setup).into_iter();
                    lineups.extend(variants.map(|setup| setup.check(players).unwrap()));
                }
            }
        }
    }
    lineups
}

/// The roles that `text` names.
fn named(text: &str) -> Vec<Role> {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| Role::ALL.map(words::role_name).into());
    let mut roles = Role::ALL.to_vec();
    roles.retain(|&role| text.contains(&NAMES[role as usize]));
    roles.extend(roles.contains(&Role::Merlin).then_some(Role::MerlinPure));
    roles
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Player {
    pub role: Role,
    pub holds_dagger: bool,
    pub leads: bool,
}

impl Player {
    pub fn new(role: Role, lineup: &Lineup) -> Self {
        Self {
            role,
            holds_dagger: lineup.dagger() == Some(role),
            leads: false,
        }
    }

    /// Whether their eyes open, and at which of the step's looks their thumb is up. They take any
    /// leave to keep their thumb down.
    pub fn obey(self, step: &[Line]) -> (bool, Option<usize>) {
        let (mut looks, mut shown_at) = (0, None);
        let (mut eyes_open, mut thumb_up, mut excepted) = (false, false, false);
        let evil = self.role.side() == Side::Evil;
        for Line { text, then, .. } in step {
            // Several names may stand before the order.
            let mut cuts = text
                .match_indices(", ")
                .map(|(at, _)| (&text[..at], &text[at + 2..]));
            let before_order = cuts
                .clone()
                .find(|(_, rest)| rest.starts_with(char::is_lowercase));
            let (called, order) = before_order.or(cuts.next()).unwrap_or_default();
            let means_you = text.to_lowercase().contains("that means you");
            let addressed = match called {
                "Agents of evil" => evil,
                "All other agents of evil" => evil && !excepted,
                "First leader" => self.leads && evil && !excepted,
                "Holder of the dagger" => self.holds_dagger,
                _ if means_you => named(text).contains(&self.role),
                _ => {
                    named(called).contains(&self.role)
                        && (self.leads || !order.starts_with("if you"))
                }
            };
            if addressed {
                let order = order.to_lowercase();
                eyes_open |= order.contains("open your eyes");
                thumb_up |= order.contains("raise") || means_you;
                excepted = true;
            }
            thumb_up &= !text.contains("all thumbs down");
            if *then == Wait::Look {
                assert!(!thumb_up || shown_at.replace(looks).is_none(), "{step:?}");
                looks += 1;
            }
        }
        (eyes_open, shown_at)
    }
}

/// What is said from the waking to the look.
fn counts(step: &[Line]) -> Vec<&str> {
    let look = step
        .iter()
        .position(|line| line.then == Wait::Look)
        .unwrap();
    let said = step[..=look].iter();
    said.filter_map(|line| line.text.strip_prefix("You should see "))
        .collect()
}

fn assert_counted(step: &[Line], faces: usize, thumbs: usize) {
    let numbers = ["no", "one", "two", "three", "four", "five"];
    let due = [(faces, "face"), (thumbs, "thumb")]
        .into_iter()
        .filter(|&(count, _)| count > 0);
    let due: Vec<String> = due
        .map(|(count, noun)| format!("{} {noun}", numbers[count]))
        .collect();
    let said = counts(step);
    assert_eq!(said.len(), due.len(), "{step:?}");
    assert!(
        said.iter()
            .zip(&due)
            .all(|(said, due)| said.starts_with(due)),
        "{step:?}"
    );
}

fn assert_ends_asleep(step: &[Line]) {
    let after = step.iter().rev().take_while(|line| line.then != Wait::Look);
    let ending: String = after.map(|line| &*line.text).collect();
    let raised = step
        .iter()
        .any(|line| line.text.to_lowercase().contains("raise"));
    assert!(ending.contains("close your eyes"), "{step:?}");
    assert_eq!(ending.contains("thumbs down"), raised, "{step:?}");
}

#[test]
fn every_lineup_is_narrated_truly_with_checked_clips() {
    let lineups = lineups();
    assert!(lineups.len() > 50_000, "only {} line-ups", lineups.len());
    // Most steps recur in thousands of line-ups, so each is worked out once.
    let (mut lines, mut obeyed, mut counted) = (HashMap::new(), HashMap::new(), HashSet::new());
    let mut wordings: HashMap<Vec<&str>, usize> = HashMap::new();
    for (index, lineup) in lineups.iter().enumerate() {
        let has_choice = lineup.has(Role::Cleric) && lineup.has(Role::Trickster);
        let night = lineup.night();
        let scripts = [index % 2 == 0, index % 2 != 0]
            .into_iter()
            .take(1 + usize::from(has_choice));
        for script in scripts.map(|dealt| script(lineup, dealt)) {
            assert_eq!(script.len(), night.len() + 2);
            assert!(
                script[0][0]
                    .text
                    .starts_with("All thumbs down, and all eyes closed.")
            );
            for line in script.iter().flatten() {
                let (_, roles) = lines
                    .entry(line.name)
                    .or_insert_with(|| (line.clone(), named(&line.text)));
                assert!(
                    roles
                        .iter()
                        .all(|&role| lineup.has(role)
                            || (role.is_merlin() && lineup.merlin().is_some())),
                    "{lineup:?}: {line:?}"
                );
            }
            for (rule, step) in night.iter().zip(&script[1..]) {
                let fresh = wordings.len();
                let wording = *wordings
                    .entry(step.iter().map(|line| line.name).collect())
                    .or_insert(fresh);
                let (mut awake, mut thumbs, mut looks) = (Vec::new(), Vec::new(), Vec::new());
                for &role in lineup.roles() {
                    let player = Player::new(role, lineup);
                    let &mut (eyes_open, shown_at) = obeyed
                        .entry((wording, player))
                        .or_insert_with(|| player.obey(step));
                    awake.extend(eyes_open.then_some(role));
                    thumbs.extend(shown_at.map(|_| role));
                    looks.extend(shown_at);
                }
                assert_eq!(
                    (&awake, &thumbs),
                    (&rule.awake, &rule.thumbs()),
                    "{lineup:?}"
                );
                let is_told_apart =
                    rule.waking == Waking::Evil || awake.contains(&Role::MerlinPure);
                for at in 1..thumbs.len() {
                    let is_another = is_told_apart && thumbs[at] != thumbs[at - 1];
                    assert_eq!(
                        looks[at],
                        looks[at - 1] + usize::from(is_another),
                        "{lineup:?}"
                    );
                }
                if counted.insert((wording, awake.len(), looks.clone())) {
                    let turns = step.split_inclusive(|line| line.then == Wait::Look);
                    for (look, turn) in turns.take(looks.last().unwrap_or(&0) + 1).enumerate() {
                        let faces = if look == 0 { awake.len() - 1 } else { 0 };
                        assert_counted(turn, faces, looks.iter().filter(|&&at| at == look).count());
                    }
                    assert_ends_asleep(step);
                }
            }
        }
    }
    assert_recorded(
        &lines
            .into_values()
            .map(|(line, _)| line)
            .collect::<Vec<_>>(),
    );
}

#[test]
fn the_first_leader_shows_the_cleric_a_side_and_no_count_is_given() {
    use Role::*;
    let roles = [
        Merlin,
        Cleric,
        Troublemaker,
        UntrustworthyServant,
        Assassin,
        Mordred,
        Oberon,
        Trickster,
    ];
    let lineup = Setup::filled(&roles, 10).check(10).unwrap();
    for dealt in [true, false] {
        let step = &script(&lineup, dealt)[1];
        let shows_evil = |&role: &Role| {
            Player {
                leads: true,
                ..Player::new(role, &lineup)
            }
            .obey(step)
            .1
            .is_some()
        };
        let raised: Vec<Role> = lineup.roles().iter().copied().filter(shows_evil).collect();
        assert_eq!(raised, [Troublemaker, Assassin, Mordred, Oberon]);
        assert_eq!(step[0].text.contains("chose"), dealt);
        assert!(counts(step).is_empty());
    }
}
