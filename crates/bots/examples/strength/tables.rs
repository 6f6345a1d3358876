//! Seeded games among computer players.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::{
    Cast, Character, Manner, Strength, avalon, camelot,
    table::{Mover, Talkative, play_out},
};
use roundtable_rules::{
    Play, Seat, Seats,
    avalon::{Avalon, Preset, SeatView},
    camelot::{Camelot, Setup, Variant},
};

/// The longest time that any one decision took.
#[derive(Default)]
pub struct Slowest(Cell<Duration>);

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

    pub fn millis(&self) -> f64 {
        self.0.get().as_secs_f64() * 1e3
    }
}

/// By seat: a knight's strength, or `None` for the baseline.
pub type Seating<'a> = &'a dyn Fn(Seat) -> Option<Strength>;

pub struct Tables {
    pub seed: u64,
    pub in_avalon: Slowest,
    pub in_camelot: Slowest,
}

fn cast(players: usize, seating: Seating) -> Vec<(Seat, Manner)> {
    let member = |seat: Seat| {
        let (strength, character) = (seating(seat)?, Character::nth(seat.index()));
        Some((
            seat,
            Manner {
                strength,
                character,
            },
        ))
    };
    Seats::all(players).iter().filter_map(member).collect()
}

fn manner(cast: &Cast, seat: Seat) -> Option<Manner> {
    cast.iter()
        .find(|member| member.0 == seat)
        .map(|member| member.1)
}

impl Tables {
    fn play<G: Talkative>(
        &self,
        start: &Play<G>,
        games: u64,
        cast: &Cast,
        next: Mover<G>,
    ) -> Vec<G> {
        let play = |number| {
            let (mut play, mut rng) = (start.clone(), ChaCha8Rng::seed_from_u64(self.seed));
            rng.set_stream(number);
            assert!(
                play_out(&mut play, cast, next, &mut rng).is_ok(),
                "game {number} has an illegal move"
            );
            assert!(play.outcome().is_some(), "game {number} has no end");
            play.state().clone()
        };
        (0..games).map(play).collect()
    }

    pub fn avalon(&self, players: usize, games: u64, seating: Seating) -> Vec<Avalon> {
        let setup = Preset::FirstGame.setup(players).expect("a playable size");
        let start = Play::start(vec![String::new(); players], setup).expect("a playable setup");
        let cast = cast(players, seating);
        let player = |view: &SeatView, rng: &mut dyn Rng| {
            let Some(manner) = manner(&cast, view.seat) else {
                return avalon::logic(view, rng);
            };
            // Its own generator, so that timing a decision again does not change the games.
            let seed = rng.next_u64();
            let decide = || avalon::knight_as(view, manner, &mut ChaCha8Rng::seed_from_u64(seed));
            self.in_avalon.time(decide).map(|decision| decision.event)
        };
        self.play(&start, games, &cast, &|game, rng| {
            avalon::next_event(game, rng, &player)
        })
    }

    /// For five knights.
    pub fn camelot(
        &self,
        variant: Variant,
        games: u64,
        strength: Option<Strength>,
    ) -> Vec<Camelot> {
        let setup = Setup {
            with: vec![variant],
            ..Setup::default()
        };
        let start = Play::start(vec![String::new(); 5], setup).expect("a playable setup");
        let cast = cast(5, &|_| strength);
        let player: camelot::Players = &|view, rng| match manner(&cast, view.seat) {
            Some(manner) => self.in_camelot.time(|| camelot::knight_as(view, manner)),
            None => camelot::blind(view, rng),
        };
        self.play(&start, games, &cast, &|game, rng| {
            camelot::next_event(game, rng, player)
        })
    }
}
