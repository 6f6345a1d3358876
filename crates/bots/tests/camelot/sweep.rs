//! Many games of every size and variant. `docs/camelot.md` gives the method and the result.

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_bots::camelot::{blind, knight, next_event};
use roundtable_rules::{
    Game, Seats,
    camelot::{Action, Black, Camelot, Event, PLAYERS, Refusal, SeatView, Setup, Variant, White},
};

use crate::coverage::Coverage;

const LONGEST_GAME: usize = 5_000;

/// The share of moves that are made blindly: all, none, or the odd slip.
const SLIPS: [f64; 4] = [1.0, 0.0, 0.03, 0.15];

fn random_setup(players: usize, rng: &mut dyn Rng) -> Setup {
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

/// Says how many events the game had.
fn play(seed: u64, coverage: &mut Coverage) -> Result<usize, String> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let players = rng.random_range(PLAYERS);
    let mut game = Camelot::start(players, &random_setup(players, rng)).unwrap();
    let slips = *SLIPS.choose(rng).unwrap();
    let choose = |view: &SeatView, rng: &mut dyn Rng| -> Option<Action> {
        if rng.random_bool(slips) {
            blind(view, rng)
        } else {
            knight(view)
        }
    };
    for events in 1..LONGEST_GAME {
        let join = rng.random_ratio(1, 500).then(|| {
            game.apply(&Event::Join {
                name: "Late".into(),
            })
        });
        if let None | Some(Err(Refusal::NotBetweenTurns | Refusal::TableFull)) = join {
            let event = next_event(&game, rng, &choose).ok_or("nobody can move")?;
            game.apply(&event)
                .map_err(|refusal| format!("{event:?}: {refusal}"))?;
            coverage.note_event(&event);
        }
        count_cards(&game)?;
        if game.outcome().is_some() {
            coverage.note_game(&game.table_view());
            return Ok(events);
        }
    }
    Err("the game does not end".into())
}

fn sweep(games: u64) {
    let mut coverage = Coverage::default();
    let (mut events, mut longest) = (0, 0);
    for seed in 0..games {
        let length =
            play(seed, &mut coverage).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        (events, longest) = (events + length, longest.max(length));
    }
    println!("{coverage}{games} games, {events} events, {longest} in the longest");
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
