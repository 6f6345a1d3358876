//! Many games of every size and variant. `docs/camelot.md` gives the method and the result.

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_bots::camelot::{blind, knight, next_event};
use roundtable_rules::{
    Game, Play, Seats,
    camelot::{Action, Black, Camelot, Event, PLAYERS, SeatView, Setup, TableView, Variant, White},
};

use crate::coverage::Coverage;

pub const LONGEST_GAME: usize = 5_000;
const LONGEST_TURN: usize = 50;

/// The share of moves that are made blindly: all, none, or the odd slip.
const SLIPS: [f64; 4] = [1.0, 0.0, 0.03, 0.15];

pub fn random_setup(players: usize, rng: &mut dyn Rng) -> Setup {
    let loyalties = [
        None,
        Some(Variant::NoTraitor),
        Some(Variant::TraitorAmongUs),
    ];
    let mut setup = Setup::default();
    setup.with.extend(loyalties.choose(rng).unwrap());
    if rng.random_ratio(1, 3) {
        setup.with.push(Variant::ShortRules);
    }
    for ruling in [Variant::LookAtOnce, Variant::DiscardUnclaimed] {
        setup.with.extend(rng.random::<bool>().then_some(ruling));
    }
    if rng.random_ratio(1, 3) {
        setup.with.push(Variant::Squires);
        setup.squires = Seats::all(players)
            .iter()
            .take(rng.random_range(1..=players))
            .collect();
    }
    setup
}

fn count_cards(game: &Camelot) -> Result<(), String> {
    let (mut white_left, mut black_left) =
        (White::ALL.map(White::copies), Black::ALL.map(Black::copies));
    let (white, black) = game.census();
    for &card in &white {
        white_left[card as usize] = white_left[card as usize]
            .checked_sub(1)
            .ok_or_else(|| format!("a spare {card}"))?;
    }
    for &card in &black {
        black_left[card as usize] = black_left[card as usize]
            .checked_sub(1)
            .ok_or_else(|| format!("a spare {card}"))?;
    }
    match (white.len(), black.len()) {
        (84, 76) => Ok(()),
        counts => Err(format!("{counts:?} cards are left")),
    }
}

/// Whether some move of the last turn came with a warning that it could end the game.
fn was_warned(play: &Play<Camelot>) -> bool {
    let (record, last_turn) = (play.record(), play.table_view().board.turn.number);
    let mut game = Camelot::start(record.players.len(), &record.setup).unwrap();
    record.events.iter().enumerate().any(|(index, event)| {
        let is_recent = index + LONGEST_TURN >= record.events.len();
        let before = is_recent.then(|| game.table_view());
        game.apply(event).unwrap();
        let (Some(TableView { board, prompt, .. }), Event::Act { seat, does }) = (before, event)
        else {
            return false;
        };
        board.turn.number == last_turn && board.danger(prompt, *seat, does).may_end_game
    })
}

/// Says how many events the game had.
fn play(seed: u64, coverage: &mut Coverage) -> Result<usize, String> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let players = rng.random_range(PLAYERS);
    let mut play =
        Play::<Camelot>::start(vec![String::new(); players], random_setup(players, rng)).unwrap();
    let slips = *SLIPS.choose(rng).unwrap();
    let choose = |view: &SeatView, rng: &mut dyn Rng| -> Option<Action> {
        if rng.random_bool(slips) {
            blind(view, rng)
        } else {
            knight(view)
        }
    };
    for events in 1..LONGEST_GAME {
        let event = if rng.random_ratio(1, 500) && play.table_view().can_join {
            Event::Join {
                name: "Late".into(),
            }
        } else {
            next_event(play.state(), rng, &choose).ok_or("nobody can move")?
        };
        coverage.note_event(&event);
        play.apply(event)
            .map_err(|refusal| format!("event {events}: {refusal}"))?;
        count_cards(play.state())?;
        if play.outcome().is_some() {
            let table = play.table_view();
            coverage.note_game(&table);
            let last_entries = &table.log[table.log.len().saturating_sub(12)..];
            let unwarned = || format!("the game ended with no warning, after {last_entries:?}");
            return was_warned(&play).then_some(events).ok_or_else(unwarned);
        }
    }
    Err("the game does not end".into())
}

fn sweep(games: u64) {
    let mut coverage = Coverage::default();
    let (mut events, mut longest) = (0, 0);
    let mut faults = Vec::new();
    for seed in 0..games {
        match play(seed, &mut coverage) {
            Ok(length) => (events, longest) = (events + length, longest.max(length)),
            Err(fault) => faults.push(format!("seed {seed}: {fault}")),
        }
    }
    println!("{coverage}{games} games, {events} events, {longest} in the longest");
    let first = &faults[..faults.len().min(10)];
    assert!(
        faults.is_empty(),
        "{} faults, from {first:#?}",
        faults.len()
    );
    assert_eq!(coverage.missing(), [""; 0], "never reached");
}

#[test]
fn a_sample_reaches_everything_and_loses_no_card() {
    sweep(2_000);
}

#[test]
#[ignore = "takes minutes, even in a release build"]
fn a_hundred_thousand_games() {
    sweep(100_000);
}
