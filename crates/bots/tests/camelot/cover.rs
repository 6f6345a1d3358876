//! No open move of a computer player proves it Loyal.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::camelot::{knight, next_event};
use roundtable_rules::{
    Game,
    camelot::{Action, Camelot, Event, Loyalty, Prompt, SeatView, Setup, Variant, White},
};

/// The help that a hidden Traitor is seen to give by this move, if any.
fn open_help(own: &SeatView, does: &Action) -> Option<&'static str> {
    if own.loyalty != Some(Loyalty::Traitor) || !own.table.board.may_hide_traitor() {
        return None;
    }
    match (own.table.prompt, does) {
        (Prompt::Lay { .. }, Action::Cards(cards)) if cards == &[White::Grail] => Some("Grail"),
        (Prompt::Window { .. }, Action::Pledge(1..)) => Some("Merlin"),
        (Prompt::Volunteer { .. }, Action::Volunteer) => Some("Morgan"),
        (Prompt::Kay { .. }, Action::Cards(_)) => Some("Kay"),
        _ => None,
    }
}

#[test]
fn a_hidden_traitor_sometimes_gives_every_kind_of_open_help() {
    let setup = Setup {
        with: vec![Variant::TraitorAmongUs],
        ..Setup::default()
    };
    let mut given = HashSet::new();
    for seed in 0..2000 {
        let mut game = Camelot::start(5, &setup).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        while let Some(event) = next_event(&game, rng, &|view, _| knight(view)) {
            if let Event::Act { seat, does } = &event {
                given.extend(open_help(&game.seat_view(*seat).unwrap(), does));
            }
            game.apply(&event).unwrap();
        }
        if given.len() == 4 {
            return;
        }
    }
    panic!("only {given:?}");
}
