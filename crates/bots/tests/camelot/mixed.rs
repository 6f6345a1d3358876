//! Tables where people sit too, as the app runs them.

use std::{collections::HashSet, mem::discriminant};

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use roundtable_bots::camelot::{Decision, Intent, blind, knight, table_move};
use roundtable_rules::{
    Awaiting, Game, Seat, Seats,
    camelot::{Action, Camelot, Event, PLAYERS, Prompt, TableView},
};

use crate::cast;

use crate::sweep::{LONGEST_GAME, random_setup};

/// A computer's move, with the table as it stood.
struct Moment {
    table: TableView,
    humans: Seats,
    humans_declined: bool,
    decision: Decision,
}

fn is_for_the_table(prompt: Prompt) -> bool {
    matches!(
        prompt,
        Prompt::Window { .. } | Prompt::Volunteer { .. } | Prompt::Convocation
    )
}

/// People play fairly well, with slips, and now and then begin to cancel a card on a whim.
fn stand_in(game: &Camelot, seat: Seat, rng: &mut dyn Rng) -> Option<Event> {
    let view = game.seat_view(seat)?;
    let does = if rng.random_ratio(1, 10) {
        blind(&view, rng)
    } else {
        knight(&view)
    }?;
    let only_declines = does == Action::Pass && is_for_the_table(view.table.prompt);
    (!only_declines).then_some(Event::Act { seat, does })
}

fn play(seed: u64) -> Vec<Moment> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let players = rng.random_range(PLAYERS);
    let mut game = Camelot::start(players, &random_setup(players, rng)).unwrap();
    let (seats, people) = (Seats::all(players), rng.random_range(0..players));
    let humans = seats.subsets(people).choose(rng).unwrap();
    let mut moments = Vec::new();
    for _ in 0..LONGEST_GAME {
        let event = match game.awaiting() {
            Awaiting::Nothing => return moments,
            Awaiting::Chance => game.draw(rng),
            Awaiting::Seats(awaited) => {
                let table = game.table_view();
                let mut ask = |humans_declined| {
                    let view_of = |seat| {
                        assert!(!humans.contains(seat), "a person's view was asked for");
                        game.seat_view(seat)
                    };
                    let decision = table_move(
                        &table,
                        &cast(seats.except(humans)),
                        humans_declined,
                        &view_of,
                    )?;
                    let (table, event) = (table.clone(), decision.event.clone());
                    moments.push(Moment {
                        table,
                        humans,
                        humans_declined,
                        decision,
                    });
                    Some(event)
                };
                // People share cards out, and choose a squire, in the speaker's name.
                let is_agreed = matches!(
                    table.prompt,
                    Prompt::Share { .. } | Prompt::Knighting { .. }
                );
                let mut people = awaited
                    .iter()
                    .filter(|&seat| is_agreed || humans.contains(seat));
                ask(false)
                    .or_else(|| people.find_map(|seat| stand_in(&game, seat, rng)))
                    .or_else(|| ask(true))
            }
        };
        let event = event.unwrap_or_else(|| panic!("seed {seed}: nobody moves"));
        game.apply(&event)
            .unwrap_or_else(|refusal| panic!("seed {seed}: {refusal}"));
    }
    panic!("seed {seed}: the game does not end");
}

#[test]
fn mixed_tables_end_and_computers_never_choose_for_a_person() {
    let (mut intents, mut joined_pledges) = (HashSet::new(), 0);
    for Moment {
        table,
        humans,
        humans_declined,
        decision,
    } in (0..600).flat_map(play)
    {
        let Event::Act { seat, does } = decision.event else {
            panic!("only a seat's move is a decision");
        };
        let (prompt, board) = (table.prompt, &table.board);
        if humans.contains(seat) {
            assert!(does == Action::Pass && is_for_the_table(prompt), "{does:?}");
        }
        if does == Action::Pass && is_for_the_table(prompt) && !humans_declined {
            let mut able = prompt
                .bystanders(board)
                .iter()
                .chain(prompt.sword_bearer(board));
            assert!(able.all(|seat| !humans.contains(seat)), "{prompt:?}");
        }
        match (&does, decision.intent) {
            (&Action::Accuse(accused), intent) if board.unmasked().is_none() => {
                assert!(matches!(intent, Some(Intent::Accuse { seat, .. }) if seat == accused));
            }
            (_, Some(Intent::Join { place, seat })) => assert_eq!(board[seat].place, place),
            (Action::Pledge(1..), _) => {
                let by_a_person =
                    |&(seat, merlins): &(Seat, usize)| merlins > 0 && humans.contains(seat);
                joined_pledges += usize::from(board.pledges.iter().any(by_a_person));
            }
            _ => {}
        }
        intents.extend(decision.intent.as_ref().map(discriminant));
    }
    assert_eq!(intents.len(), 12, "every kind of intent is spoken");
    assert!(joined_pledges > 20, "{joined_pledges}");
}
