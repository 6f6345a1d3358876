//! Seeded games of random taps, undo, looks, reloads, failing storage and players who leave and
//! return. `GAMES=100000 cargo test --release -p roundtable-flow random` plays more of them.

mod avalon;
mod camelot;
mod run;

use std::{env, panic, thread};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_flow::{
    GameFlow, Snapshot,
    rules::{
        Seat, Seats,
        avalon::{Avalon, Role, Rule, Setup},
        camelot::Camelot,
    },
};

use self::run::{Run, Tally};
use crate::device::Device;

/// What the harness needs to know of a game.
pub trait Hooks: GameFlow {
    fn table_for(rng: &mut ChaCha8Rng) -> (usize, Self::Setup);

    fn progress(computers: Seats, rng: &mut ChaCha8Rng) -> Self::Progress;

    /// Inputs that a screen might have, whether or not this one does.
    fn inputs(now: &Snapshot<Self>, rng: &mut ChaCha8Rng) -> Vec<Self::Input>;

    /// Whether the rules may refuse this input with a reason, though it is offered.
    fn may_be_refused(now: &Snapshot<Self>, input: &Self::Input) -> bool;

    fn choice(
        now: &Snapshot<Self>,
        own: &Self::SeatView,
        rng: &mut ChaCha8Rng,
    ) -> Option<Self::Choice>;

    fn answer(device: &Device<Self>, rng: &mut ChaCha8Rng) -> String;

    fn owner(own: &Self::SeatView) -> (Seat, &Self::TableView);

    /// Whether the stage's player could also move without opening their cover.
    fn is_cover_optional(_: &Self::Stage) -> bool {
        false
    }

    /// What must hold while a glance shows `own`.
    fn check_glance(_own: &Self::SeatView, _: &Snapshot<Self>) {
        panic!("this game has no glances");
    }

    /// Whether the stage is a player's first look at their role or loyalty.
    fn is_deal(stage: &Self::Stage) -> bool;

    /// Whether everyone must have been dealt by now.
    fn is_dealt(now: &Snapshot<Self>) -> bool;

    /// Whether the deal has just been started again, and the table told why.
    fn restarts_deal(before: &Snapshot<Self>, after: &Snapshot<Self>) -> bool;

    /// How much of the log a person has read once they act on this screen.
    fn read_by_acting(now: &Snapshot<Self>) -> usize;

    /// What must hold of any one screen.
    fn check(now: &Snapshot<Self>);

    /// What must hold when computers move with no tap, with `read` entries of the log read.
    fn check_unprompted(now: &Snapshot<Self>, read: usize);

    /// What must hold of an undo, once the computers have answered it.
    fn check_undo(before: &Snapshot<Self>, after: &Snapshot<Self>);
}

/// Plays `share` in a hundred of the games, and checks that they did all that they should.
fn play<G: Hooks>(share: u64) {
    let games = env::var("GAMES").map_or(200, |games| games.parse().unwrap()) * share / 100;
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let play_every_nth = |first| {
        let mut tally = Tally::default();
        for seed in (first as u64..games).step_by(threads) {
            let played =
                panic::catch_unwind(panic::AssertUnwindSafe(|| Run::<G>::play(seed, &mut tally)));
            assert!(played.is_ok(), "seed {seed}");
        }
        tally
    };
    let mut total = Tally::default();
    thread::scope(|scope| {
        let runs: Vec<_> = (0..threads)
            .map(|first| scope.spawn(move || play_every_nth(first)))
            .collect();
        for (what, count) in runs.into_iter().flat_map(|run| run.join().unwrap()) {
            *total.entry(what).or_default() += count;
        }
    });
    println!("{}: {total:?}", G::NAME);
    assert_eq!(total["games"], games);
    for what in run::MUST_HAPPEN {
        assert!(total.contains_key(what), "no game had {what}");
    }
}

#[test]
fn random_tables_of_avalon() {
    play::<Avalon>(75);
}

#[test]
fn every_further_role_and_setting_with_every_module() {
    let further = Role::ALL
        .into_iter()
        .filter(|role| !role.is_base() && role.partners().all(|other| other > *role));
    let features = further
        .map(|role| (role.with_companions(), None))
        .chain(Rule::SETTINGS.map(|rule| (Vec::new(), Some(rule))));
    let pairs = features.flat_map(|feature| Rule::MODULES.map(|module| (feature.clone(), module)));
    for (((mut characters, setting), module), seed) in pairs.zip(0..) {
        let has_merlin = characters.iter().any(|role| role.is_merlin());
        characters.extend(
            (!has_merlin)
                .then_some(Role::Merlin)
                .into_iter()
                .chain([Role::Assassin]),
        );
        let players = 5 + seed as usize % 3;
        let mut setup = Setup::filled(&characters, players);
        setup.with = setting.into_iter().chain([module]).collect();
        let mut tally = Tally::default();
        Run::<Avalon>::play_at(
            (players, setup),
            seed,
            ChaCha8Rng::seed_from_u64(seed),
            &mut tally,
        );
        assert_eq!(tally["games"], 1);
    }
}

#[test]
fn random_tables_of_camelot() {
    play::<Camelot>(25);
}
