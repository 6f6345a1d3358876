//! Seeded random play, checking at every step what must hold in any game.

use std::thread;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_rules::{Awaiting, Game, Play, Seat, Seats};

const LONGEST_GAME: usize = 5_000;
const CANDIDATES_PER_STEP: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Chance,
    /// A listed move that shows no secret, and so may be taken back.
    Public(Seat),
    /// A listed move that may not be taken back.
    Secret(Seat),
    /// Accepted but not listed, and never taken back.
    Aside(Seat),
    /// A late joiner: an aside that calls for chance.
    Arrival,
}

impl Kind {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Chance | Self::Arrival => None,
            Self::Public(seat) | Self::Secret(seat) | Self::Aside(seat) => Some(seat),
        }
    }
}

/// What the harness needs to know of a game.
pub trait Hooks: Game {
    fn kind(event: &Self::Event) -> Kind;

    /// Whether this is a move that may be accepted though it is not listed.
    fn is_unasked(&self, _: &Self::Event) -> bool {
        false
    }

    /// Any event at all, often legal or nearly so.
    fn candidate(play: &Play<Self>, rng: &mut ChaCha8Rng) -> Self::Event;

    /// One form for all the ways to write the same move.
    fn canonical(event: &Self::Event) -> Self::Event;

    /// How much a move is favoured, so that random games reach every ending.
    fn weight(event: &Self::Event) -> u32;

    /// A skilled move to make in place of a random one, for a game that blind play loses early.
    fn skilled_move(&self, _: &mut ChaCha8Rng) -> Option<Self::Event> {
        None
    }

    /// Panics if something that the game must keep true, such as its count of cards, is not.
    fn check_invariants(play: &Play<Self>);
}

#[derive(Clone, Debug)]
pub struct Case<G: Game> {
    pub players: usize,
    pub setup: G::Setup,
    pub seed: u64,
}

impl<G: Game> Case<G> {
    /// Hands `test` the new game and the seeded generator. A panic in it prints the case.
    pub fn run<T>(&self, test: impl FnOnce(Play<G>, &mut ChaCha8Rng) -> T) -> T {
        struct Reporter<'a, G: Game>(&'a Case<G>);
        impl<G: Game> Drop for Reporter<'_, G> {
            fn drop(&mut self) {
                if thread::panicking() {
                    eprintln!("failed in {:?}", self.0);
                }
            }
        }
        let _reporter = Reporter(self);
        let play = Play::start(names(self.players), self.setup.clone()).unwrap();
        test(play, &mut ChaCha8Rng::seed_from_u64(self.seed))
    }
}

pub fn names(players: usize) -> Vec<String> {
    (0..players).map(|seat| format!("P{seat}")).collect()
}

/// The awaited chance, or a move of any awaited seat. `None` once the game is over.
pub fn next_event<G: Hooks>(game: &G, rng: &mut ChaCha8Rng) -> Option<G::Event> {
    match game.awaiting() {
        Awaiting::Nothing => None,
        Awaiting::Chance => Some(game.draw(rng).expect("awaited chance can be drawn")),
        Awaiting::Seats(seats) => game.skilled_move(rng).or_else(|| {
            let seats: Vec<_> = seats.iter().collect();
            let moves = game.legal_events(*seats.choose(rng).expect("someone is awaited"));
            let chosen = moves.choose_weighted(rng, G::weight);
            Some(chosen.expect("an awaited seat can move").clone())
        }),
    }
}

/// Plays a game to its end, checking the moves, the invariants and undo at every step.
pub fn check_play<G: Hooks>(case: &Case<G>) -> Play<G> {
    case.run(|mut play, rng| {
        let mut states = vec![play.state().clone()];
        loop {
            G::check_invariants(&play);
            check_undo(&play, &states);
            let listed = check_listing(&play, rng);
            let aside = check_candidates(&play, &listed, rng);
            let Some(event) = aside.or_else(|| next_event(play.state(), rng)) else {
                check_save(&play);
                return play;
            };
            play.apply(event).expect("an offered event is accepted");
            states.push(play.state().clone());
            assert!(states.len() < LONGEST_GAME, "the game does not end");
        }
    })
}

/// Plays a game to its end, saving and loading it after every event.
pub fn check_every_prefix<G: Hooks>(case: &Case<G>) {
    case.run(|mut play, rng| {
        check_save(&play);
        while let Some(event) = next_event(play.state(), rng) {
            play.apply(event).unwrap();
            check_save(&play);
            // A refused candidate must leave no trace in the next save.
            if play.apply(G::candidate(&play, rng)).is_ok() {
                check_save(&play);
            }
        }
    });
}

fn check_save<G: Game>(play: &Play<G>) {
    let saved = serde_json::to_string(play.record()).unwrap();
    assert_eq!(Play::from_json(&saved).as_ref(), Ok(play));
}

/// Exactly the awaited seats have moves, and a sample of each one's is accepted.
fn check_listing<G: Hooks>(play: &Play<G>, rng: &mut ChaCha8Rng) -> Vec<G::Event> {
    let (game, awaiting) = (play.state(), play.state().awaiting());
    assert_eq!(game.outcome().is_some(), awaiting == Awaiting::Nothing);
    assert_eq!(game.draw(rng).is_some(), awaiting == Awaiting::Chance);
    let mut listed = Vec::new();
    for seat in Seats::all(play.record().names().len() + 1).iter() {
        let moves = game.legal_events(seat);
        let awaited = matches!(awaiting, Awaiting::Seats(seats) if seats.contains(seat));
        assert_eq!(!moves.is_empty(), awaited, "{seat} with {awaiting:?}");
        for event in moves.sample(rng, 4) {
            assert_eq!(G::kind(event).seat(), Some(seat));
            assert_eq!(game.clone().apply(event), Ok(()), "{event:?} is listed");
        }
        listed.extend(moves.iter().map(G::canonical));
    }
    listed
}

/// Arbitrary events are accepted only if listed. Now and then returns an accepted aside to play.
fn check_candidates<G: Hooks>(
    play: &Play<G>,
    listed: &[G::Event],
    rng: &mut ChaCha8Rng,
) -> Option<G::Event> {
    let mut aside = None;
    let mut game = play.state().clone();
    for attempt in 0..CANDIDATES_PER_STEP {
        let event = G::candidate(play, rng);
        let accepted = game.apply(&event).is_ok();
        let is_unasked = play.state().is_unasked(&event);
        match G::kind(&event) {
            _ if is_unasked => assert!(!listed.contains(&event), "{event:?}"),
            Kind::Public(_) | Kind::Secret(_) => {
                assert_eq!(
                    accepted,
                    listed.contains(&G::canonical(&event)),
                    "{event:?}"
                );
            }
            Kind::Chance => assert!(!accepted || play.state().awaiting() == Awaiting::Chance),
            Kind::Aside(_) => assert_eq!(game.awaiting(), play.state().awaiting()),
            Kind::Arrival => assert!(!accepted || game.awaiting() == Awaiting::Chance),
        }
        let is_aside = is_unasked || matches!(G::kind(&event), Kind::Aside(_) | Kind::Arrival);
        if accepted && attempt == 0 && is_aside {
            aside = Some(event.clone());
        }
        if accepted {
            game = play.state().clone();
        } else {
            assert_eq!(&game, play.state(), "refusing {event:?} changed the game");
        }
    }
    aside
}

/// `states[n]` is the game after `n` events.
fn check_undo<G: Hooks>(play: &Play<G>, states: &[G]) {
    let mut undone = play.clone();
    let Some(kept) = play.undo_point() else {
        assert!(!undone.undo());
        return assert_eq!(&undone, play);
    };
    assert!(play.outcome().is_none(), "an ending can be undone");
    let (before, taken) = play.record().events.split_at(kept);
    let (looks, taken): (Vec<_>, Vec<_>) = taken.iter().cloned().partition(G::is_look);
    let is_public = |event| matches!(G::kind(event), Kind::Public(_));
    assert!(
        !taken.is_empty() && taken.iter().all(is_public),
        "{taken:?}"
    );
    assert!(undone.undo());
    assert_eq!(undone.record().events, [before, &looks].concat());
    let mut expected = states[kept].clone();
    for look in &looks {
        expected.apply(look).unwrap();
    }
    assert_eq!(undone.state(), &expected);
}
