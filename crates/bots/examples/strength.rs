//! How well the computer players play, as Markdown. `docs/computer-players.md` gives the method.
//!
//! `cargo run --release -p roundtable-bots --example strength`

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::{avalon, camelot};
use roundtable_rules::{
    Game, Seat, Side,
    avalon::{Avalon, Event, PLAYERS, Preset, SeatView},
    camelot::{Camelot, Setup, Variant},
};

const GUEST_GAMES: u64 = 10_000;
const TABLE_GAMES: u64 = 1_000;
const GUEST: Seat = Seat(0);

/// The longest time that any one decision took.
#[derive(Default)]
struct Slowest(Cell<Duration>);

impl Slowest {
    /// A new record is timed again, in case the machine was only busy.
    fn time<T>(&self, mut decide: impl FnMut() -> T) -> T {
        let mut timed = || {
            let start = Instant::now();
            (decide(), start.elapsed())
        };
        let (decision, mut time) = timed();
        for _ in 0..3 {
            if time > self.0.get() {
                time = time.min(timed().1);
            }
        }
        self.0.set(self.0.get().max(time));
        decision
    }

    fn millis(&self) -> f64 {
        self.0.get().as_secs_f64() * 1e3
    }
}

/// The share of games that `is_won`, with its 95% margin.
fn rate<G: Game>(
    start: &G,
    games: u64,
    next_event: impl Fn(&G, &mut dyn Rng) -> Option<G::Event>,
    is_won: impl Fn(&G) -> bool,
) -> String {
    let wins = (0..games).filter(|&number| {
        let (mut game, mut rng) = (start.clone(), ChaCha8Rng::seed_from_u64(1));
        rng.set_stream(number);
        while let Some(event) = next_event(&game, &mut rng) {
            game.apply(&event).expect("a legal move");
        }
        assert!(game.outcome().is_some(), "game {number} has no end");
        is_won(&game)
    });
    let share = wins.count() as f64 / games as f64;
    let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
    format!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * margin)
}

fn good_won<G: Game>(game: &G) -> bool {
    game.outcome()
        .is_some_and(|outcome| outcome.winner == Side::Good)
}

fn guest_won(game: &Avalon) -> bool {
    game.seat_view(GUEST).and_then(|view| view.side) == game.outcome().map(|outcome| outcome.winner)
}

fn avalon_rate(
    players: usize,
    games: u64,
    bots: avalon::Players,
    is_won: fn(&Avalon) -> bool,
) -> String {
    let setup = Preset::FirstGame.setup(players).expect("a playable size");
    let start = Avalon::start(players, &setup).expect("a playable setup");
    rate(
        &start,
        games,
        |game, rng| avalon::next_event(game, rng, bots),
        is_won,
    )
}

fn camelot_rate(variant: Variant, bots: camelot::Players) -> String {
    let setup = Setup {
        with: vec![variant],
        ..Setup::default()
    };
    let start = Camelot::start(5, &setup).expect("a playable setup");
    rate(
        &start,
        TABLE_GAMES,
        |game, rng| camelot::next_event(game, rng, bots),
        good_won,
    )
}

fn avalon_rows(slowest: &Slowest) {
    let knight = |view: &SeatView, rng: &mut dyn Rng| -> Option<Event> {
        // Its own generator, so that timing a decision again does not change the games.
        let seed = rng.next_u64();
        let decision = slowest.time(|| avalon::knight(view, &mut ChaCha8Rng::seed_from_u64(seed)));
        decision.map(|decision| decision.event)
    };
    let guest = |view: &SeatView, rng: &mut dyn Rng| match view.seat {
        GUEST => knight(view, rng),
        _ => avalon::logic(view, rng),
    };
    println!(
        "| Avalon: the fifth among four `logic` wins | {} | `logic` {} |",
        avalon_rate(5, GUEST_GAMES, &guest, guest_won),
        avalon_rate(5, GUEST_GAMES, &avalon::logic, guest_won),
    );
    for players in PLAYERS {
        println!(
            "| Avalon: good wins at a table of {players} | {} | `logic` {} |",
            avalon_rate(players, TABLE_GAMES, &knight, good_won),
            avalon_rate(players, TABLE_GAMES, &avalon::logic, good_won),
        );
    }
}

fn camelot_rows(slowest: &Slowest) {
    for variant in [Variant::NoTraitor, Variant::TraitorAmongUs] {
        println!(
            "| Camelot: five win with `{variant}` | {} | `random` {} |",
            camelot_rate(variant, &|view, _| slowest.time(|| camelot::knight(view))),
            camelot_rate(variant, &camelot::blind),
        );
    }
}

fn main() {
    let (in_avalon, in_camelot) = (Slowest::default(), Slowest::default());
    println!("| Measure | `knight` | Baseline |\n|---|---|---|");
    avalon_rows(&in_avalon);
    camelot_rows(&in_camelot);
    println!(
        "\nThe slowest decision took {:.2} ms in Avalon and {:.2} ms in Camelot.",
        in_avalon.millis(),
        in_camelot.millis()
    );
}
