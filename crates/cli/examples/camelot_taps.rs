//! Finds the games that the browser tests of Camelot play by tapping: five short whole games, and a
//! scene for each kind of move that those lack. The fixtures need making again only if the app's
//! use of randomness changes:
//!
//! `cargo run -p roundtable-cli --example camelot_taps > tests/fixtures/camelot-taps.json`

use std::{collections::BTreeMap, error::Error};

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::camelot::{blind, knight, next_event};
use roundtable_rules::{
    Game, Play, Seat, Side,
    camelot::{Action, Black, Camelot, Event, Prompt, SeatView, Setup, Status, Variant},
};
use serde_json::{Value, json};

const NAMES: [&str; 7] = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"];
const SEEDS: u32 = 400;

type Fallible<T> = Result<T, Box<dyn Error>>;
type Policy = fn(&SeatView, &mut dyn Rng) -> Option<Action>;

struct Found {
    seed: u32,
    play: Play<Camelot>,
    /// The index of the first event of each kind.
    kinds: BTreeMap<String, usize>,
    /// The Black cards on the screen, by the index of the event that chooses among them.
    seen: BTreeMap<usize, Vec<Black>>,
}

impl Found {
    fn len(&self) -> usize {
        self.play.record().events.len()
    }

    fn is_won(&self) -> bool {
        let outcome = self.play.outcome();
        outcome.is_some_and(|outcome| outcome.winner == Side::Good)
    }

    fn has_unmasked(&self) -> bool {
        let board = self.play.table_view().board;
        let mut statuses = board.players.iter().map(|player| player.status);
        statuses.any(|status| status == Status::Unmasked) && self.kinds.contains_key("Taunt: Taunt")
    }

    fn to_json(&self) -> Value {
        let (record, outcome) = (self.play.record(), self.play.outcome());
        json!({ "seed": self.seed, "record": record, "outcome": outcome, "seen": self.seen })
    }
}

/// What `fixChance` in `tests/browser/support/camelot.js` gives the app.
fn entropy(seed: u32, saved_events: usize) -> ChaCha8Rng {
    let mut bytes = [0; 32];
    bytes[..4].copy_from_slice(&seed.to_le_bytes());
    bytes[4..8].copy_from_slice(&(saved_events as u32).to_le_bytes());
    ChaCha8Rng::from_seed(bytes)
}

/// Such as `Heroic: Special Merlin`.
fn kind(prompt: Prompt, action: &Action) -> String {
    let words = |text: String, count| {
        let words: Vec<_> = text
            .split(|c: char| !c.is_alphabetic())
            .take(count)
            .collect();
        words.join(" ")
    };
    let depth = 1 + usize::from(matches!(action, Action::Special(_)));
    let (prompt, action) = (format!("{prompt:?}"), format!("{action:?}"));
    format!("{}: {}", words(prompt, 1), words(action, depth))
}

fn play_out(seed: u32, players: usize, setup: Setup, policy: Policy) -> Fallible<Found> {
    let names = NAMES[..players].iter().map(|&name| name.into()).collect();
    let mut play = Play::<Camelot>::start(names, setup)?;
    play.settle_chance(&mut entropy(seed, 0))?;
    let (mut kinds, mut seen) = (BTreeMap::new(), BTreeMap::new());
    let whims = &mut ChaCha8Rng::seed_from_u64(seed.into());
    while let Some(event) = next_event(play.state(), whims, &policy) {
        let index = play.record().events.len();
        if let Event::Act { seat, does } = &event {
            let view = play.state().seat_view(*seat).ok_or("no such seat")?;
            kinds.entry(kind(view.table.prompt, does)).or_insert(index);
            if matches!(does, Action::Order(_) | Action::Keep(_)) {
                seen.insert(index, view.seen);
            }
        }
        play.apply(event)?;
        play.settle_chance(&mut entropy(seed, index))?;
    }
    Ok(Found {
        seed,
        play,
        kinds,
        seen,
    })
}

/// Gets far, and makes the moves that a good player would not.
fn erratic(view: &SeatView, rng: &mut dyn Rng) -> Option<Action> {
    if rng.random_ratio(1, 8) || matches!(view.table.prompt, Prompt::Window { .. }) && rng.random()
    {
        blind(view, rng)
    } else {
        knight(view)
    }
}

fn shortest(games: &[Found], suits: impl Fn(&Found) -> bool) -> Fallible<&Found> {
    let suitable = games.iter().filter(|game| suits(game));
    Ok(suitable
        .min_by_key(|game| game.len())
        .ok_or("no game suits")?)
}

fn main() -> Fallible<()> {
    let search = |players, setup: Setup, policy: Policy| -> Fallible<Vec<Found>> {
        let play = |seed| play_out(seed, players, setup.clone(), policy);
        (0..SEEDS).map(play).collect()
    };
    let three = search(3, Setup::default(), erratic)?;
    let rash_seven = search(7, Setup::default(), erratic)?;
    let seven = search(7, Setup::default(), |view, _| knight(view))?;
    let five = search(5, Setup::default(), |view, _| knight(view))?;
    let with_squires = Setup {
        with: vec![Variant::Squires],
        squires: vec![Seat(0), Seat(1)],
        youngest: None,
    };
    let mut others = search(7, with_squires, erratic)?;
    others.extend(search(5, Setup::default(), erratic)?);

    let whole = [
        ("win-7", shortest(&seven, Found::is_won)?),
        (
            "loss-3",
            shortest(&three, |game| !game.is_won() && !game.has_unmasked())?,
        ),
        ("unmasked-3", shortest(&three, Found::has_unmasked)?),
        ("win-5", shortest(&five, Found::is_won)?),
        ("unmasked-7", shortest(&rash_seven, Found::has_unmasked)?),
    ];
    let mut covered: Vec<&String> = whole
        .iter()
        .flat_map(|(_, game)| game.kinds.keys())
        .collect();
    let mut fixtures: Vec<_> = whole
        .iter()
        .map(|(name, game)| (name.to_string(), game.to_json()))
        .collect();
    loop {
        let lacking = |kind: &&String| !covered.contains(kind);
        let games = others.iter().chain(&seven).chain(&three);
        let best = games.max_by_key(|game| game.kinds.keys().filter(lacking).count());
        let best = best.ok_or("no games")?;
        let scenes: BTreeMap<_, _> = best
            .kinds
            .iter()
            .filter(|(kind, _)| lacking(kind))
            .collect();
        if scenes.is_empty() {
            break;
        }
        let mut fixture = best.to_json();
        fixture["scenes"] = json!(scenes);
        fixtures.push((
            format!("scenes-{}", fixtures.len() - whole.len() + 1),
            fixture,
        ));
        covered.extend(scenes.keys());
    }
    let lines: Vec<_> = fixtures
        .iter()
        .map(|(name, game)| format!("\"{name}\": {game}"))
        .collect();
    println!("{{\n{}\n}}", lines.join(",\n"));
    covered.sort();
    covered.dedup();
    eprintln!("{} kinds of move: {covered:?}", covered.len());
    Ok(())
}
