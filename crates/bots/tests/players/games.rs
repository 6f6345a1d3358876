//! Games of every size, with a random mix of roles, modules and house rules.

use std::{collections::HashSet, mem::discriminant, sync::LazyLock};

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_bots::avalon::{knight, logic, next_event, reason};
use roundtable_rules::{
    Awaiting, Game,
    avalon::{Avalon, Ending, Event, PLAYERS, Plot, Reason, Role, Rule, SeatView, Setup},
};

const GAMES: u64 = 240;
const LONGEST_GAME: usize = 1_000;

/// An event, with the game as it stood before.
pub struct Step {
    pub game: Avalon,
    pub event: Event,
}

impl Step {
    pub fn reason(&self) -> Option<Reason> {
        reason(&self.game.table_view(), &self.event)
    }
}

pub struct Story {
    pub setup: Setup,
    pub steps: Vec<Step>,
    pub end: Avalon,
    pub is_all_knights: bool,
}

/// Played once, for all the tests.
pub static STORIES: LazyLock<Vec<Story>> = LazyLock::new(|| (0..GAMES).map(play).collect());

fn random_setup(rng: &mut dyn Rng) -> Setup {
    loop {
        // Small tables are favoured, since they are much quicker.
        let players = rng.random_range(PLAYERS).min(rng.random_range(PLAYERS));
        let is_wanted = |&role: &Role| {
            !role.is_plain() && rng.random_bool(if role == Role::Merlin { 0.7 } else { 0.11 })
        };
        let mut characters: Vec<_> = Role::ALL.into_iter().filter(is_wanted).collect();
        characters.extend(
            characters
                .clone()
                .into_iter()
                .flat_map(Role::with_companions),
        );
        characters.sort();
        characters.dedup();
        let mut setup = Setup::filled(&characters, players);
        let others = Rule::MODULES.into_iter().chain([
            Rule::UnmaskEvil,
            Rule::HiddenSorcerer,
            Rule::SeniorSeesJunior,
        ]);
        setup.with.extend(others.filter(|_| rng.random_bool(0.4)));
        setup
            .with
            .extend(Rule::ON_REJECTIONS.get(rng.random_range(0..6)));
        setup
            .with
            .extend(Rule::SETTINGS.into_iter().filter(|_| rng.random_bool(0.2)));
        setup.with.extend(Rule::LANCELOT_MODES.choose(rng));
        if setup.check(players).is_ok() {
            return setup;
        }
    }
}

/// In every other game, two seats are played by `logic` and one blindly.
fn play(seed: u64) -> Story {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (setup, is_all_knights) = (random_setup(rng), seed.is_multiple_of(2));
    let mut game = Avalon::start(setup.roles.len(), &setup).unwrap();
    let mut steps = Vec::new();
    while game.outcome().is_none() {
        let players = |view: &SeatView, rng: &mut dyn Rng| match view.seat.0 {
            0 | 1 if !is_all_knights => logic(view, rng),
            2 if !is_all_knights => game.legal_events(view.seat).choose(rng).cloned(),
            _ => knight(view, rng).map(|decision| decision.event),
        };
        let event =
            next_event(&game, rng, &players).unwrap_or_else(|| panic!("seed {seed}: no move"));
        steps.push(Step {
            game: game.clone(),
            event: event.clone(),
        });
        game.apply(&event)
            .unwrap_or_else(|refusal| panic!("seed {seed}: {refusal}"));
        assert!(steps.len() < LONGEST_GAME, "seed {seed}: no end");
    }
    Story {
        setup,
        steps,
        end: game,
        is_all_knights,
    }
}

fn of_knights() -> impl Iterator<Item = &'static Story> {
    STORIES.iter().filter(|story| story.is_all_knights)
}

#[test]
fn knights_finish_games_with_every_role_rule_move_and_plot_card() {
    let roles: HashSet<_> = of_knights().flat_map(|story| &story.setup.roles).collect();
    let rules: HashSet<_> = of_knights().flat_map(|story| &story.setup.with).collect();
    assert_eq!(
        (roles.len(), rules.len()),
        (Role::ALL.len(), Rule::ALL.len())
    );
    let events = || {
        of_knights()
            .flat_map(|story| &story.steps)
            .map(|step| &step.event)
    };
    let is_common = |event: &&Event| {
        !matches!(
            event,
            Event::NameLovers { .. } | Event::NameMessengers { .. } | Event::NameGuinevere { .. }
        )
    };
    let kinds: HashSet<_> = events().filter(is_common).map(discriminant).collect();
    assert_eq!(
        kinds.len(),
        19,
        "all but a look, talk and the further shots"
    );
    for held in [
        Plot::LeadToVictory,
        Plot::KingReturns,
        Plot::WeFoundYou,
        Plot::Ambush,
    ] {
        assert!(
            events().any(|event| matches!(event, Event::Use { card, .. } if *card == held)),
            "{held}"
        );
    }
}

#[test]
fn knights_never_vote_down_a_fifth_team() {
    let mut votes = 0;
    for story in of_knights() {
        for Step { game, event } in &story.steps {
            if matches!(event, Event::Vote { .. }) && game.table_view().rejections >= 4 {
                assert!(matches!(event, Event::Vote { approve: true, .. }));
                votes += 1;
            }
        }
        if story.end.outcome().unwrap().ending == Ending::FiveRejections {
            let last = &story.steps.last().unwrap().event;
            assert!(matches!(
                last,
                Event::Use {
                    card: Plot::KingReturns,
                    ..
                }
            ));
        }
    }
    assert!(votes > 50, "{votes}");
}

#[test]
fn exactly_the_awaited_seats_answer() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let is_rare = |step: &&Step| !matches!(step.event, Event::Vote { .. });
    for Step { game, .. } in STORIES
        .iter()
        .flat_map(|story| &story.steps)
        .filter(is_rare)
        .step_by(7)
    {
        for seat in game.table_view().seats().iter() {
            let is_awaited =
                matches!(game.awaiting(), Awaiting::Seats(seats) if seats.contains(seat));
            let view = game.seat_view(seat).unwrap();
            assert_eq!(knight(&view, rng).is_some(), is_awaited);
            assert_eq!(logic(&view, rng).is_some(), is_awaited);
        }
    }
}
