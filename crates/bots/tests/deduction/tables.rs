//! Random games under random mixes of every role and rule.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_rules::{
    Play, Seats, Side,
    avalon::{Avalon, Entry, Event, PhaseView, Prompt, Role, Rule, Setup},
};

pub fn start(setup: Setup) -> Option<Play<Avalon>> {
    let names = (0..setup.roles.len()).map(|seat| format!("P{seat}"));
    Play::start(names.collect(), setup).ok()
}

fn random_setup(players: usize, rng: &mut ChaCha8Rng) -> Setup {
    let wanted = rng.random_range(1..players);
    let picked = Role::ALL
        .sample(rng, wanted)
        .filter(|role| !role.is_plain());
    let mut characters: Vec<_> = picked.flat_map(|role| role.with_companions()).collect();
    characters.sort();
    characters.dedup();
    let mut setup = Setup::filled(&characters, players);
    let free = Rule::MODULES.into_iter().chain(Rule::SETTINGS).chain([
        Rule::UnmaskEvil,
        Rule::HiddenSorcerer,
        Rule::SeniorSeesJunior,
    ]);
    setup.with = free.filter(|_| rng.random_bool(0.5)).collect();
    setup.with.extend(Rule::LANCELOT_MODES.choose(rng));
    setup
        .with
        .extend(Rule::ON_REJECTIONS.get(rng.random_range(0..4)));
    setup
}

/// Plays a game to its end, and shows it to `watch` whenever logic has more to go on, and as each
/// team sets out.
pub fn random_game(seed: u64, mut watch: impl FnMut(&Play<Avalon>)) -> Play<Avalon> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let players = 5 + seed as usize % 6;
    let setups = std::iter::repeat_with(|| random_setup(players, rng));
    let fits = |setup: &Setup| setup.roles.len() == players;
    let mut play = setups.filter(fits).find_map(start).unwrap();
    let mut last = None;
    while let Some(event) = play.random_event(rng) {
        play.apply(event).unwrap();
        let table = play.table_view();
        let facts = table
            .log
            .iter()
            .filter(|entry| !matches!(entry, Entry::Proposal(_)));
        let is_ending = matches!(
            table.phase,
            PhaseView::Assassination { .. }
                | PhaseView::Prompt(Prompt::Recruit { .. })
                | PhaseView::Over(_)
        );
        let stage = Some((
            facts.count(),
            is_ending,
            matches!(table.phase, PhaseView::Questing { .. }),
        ));
        if std::mem::replace(&mut last, stage) != stage {
            watch(&play);
        }
    }
    assert!(matches!(play.table_view().phase, PhaseView::Over(_)));
    play
}

pub fn roles(play: &Play<Avalon>) -> Vec<Role> {
    match &play.record().events[0] {
        Event::Deal { roles, .. } => roles.clone(),
        other => panic!("a game began with {other:?}"),
    }
}

pub fn evil_now(play: &Play<Avalon>) -> Seats {
    let seats = play.table_view().seats().iter();
    seats
        .filter(|&seat| play.seat_view(seat).unwrap().side == Some(Side::Evil))
        .collect()
}
