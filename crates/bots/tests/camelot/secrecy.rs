//! Twin games, which differ in who the Traitor is and in the bottom of both piles.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::camelot::{Decision, conversation, table_move};
use roundtable_rules::{
    Game, Seat, Seats,
    camelot::{Camelot, Event, Loyalty, Place, Prompt, Remark, Setup, Variant},
};

use crate::cast;

const SEATS: usize = 5;
/// So many cards at the bottom of a pile are reversed.
const DEPTH: usize = 12;
/// Clairvoyance looks this deep into the Black pile.
const DEEPEST_LOOK: usize = 5;

fn decide(game: &Camelot) -> Option<Decision> {
    table_move(
        &game.table_view(),
        &cast(Seats::all(SEATS)),
        false,
        &|seat| game.seat_view(seat),
    )
}

/// What the computers say unasked, and in answer to each thing that a person in seat 0 might say.
fn talk(game: &Camelot) -> Vec<Event> {
    let (seat, others) = (Seat(0), cast(Seats::all(SEATS).without(Seat(0))));
    let prompts = [
        Remark::Come(Place::Grail),
        Remark::LeaveIt(Place::Picts),
        Remark::Suspect(Seat(1)),
        Remark::Whom(Seat(2)),
        Remark::NotMe,
    ];
    let answers = prompts.into_iter().flat_map(|says| {
        let mut later = game.clone();
        later.apply(&Event::Say { seat, says }).unwrap();
        conversation(&later, &others)
    });
    conversation(game, &others)
        .into_iter()
        .chain(answers)
        .collect()
}

/// Notes in `swapped` the seats whose loyalty differs.
fn twin_of(event: &Event, swapped: &mut Seats) -> Event {
    let mut twin = event.clone();
    match &mut twin {
        Event::Deal { loyalties, .. } => {
            let traitor = loyalties.iter().position(|&card| card == Loyalty::Traitor);
            let traitor = Seat(traitor.unwrap_or(0) as u8);
            let heir = traitor.left(SEATS);
            loyalties.swap(traitor.index(), heir.index());
            *swapped = Seats::from(traitor).with(heir);
        }
        Event::ShuffleWhite(cards) => cards.rchunks_mut(DEPTH).take(1).for_each(<[_]>::reverse),
        Event::ShuffleBlack(cards) => cards.rchunks_mut(DEPTH).take(1).for_each(<[_]>::reverse),
        _ => {}
    }
    twin
}

#[test]
fn unknown_secrets_change_no_move_and_a_knights_own_side_changes_no_word() {
    let setup = Setup {
        with: vec![Variant::TraitorAmongUs],
        ..Setup::default()
    };
    let (mut outsiders, mut same_words, mut other_moves, mut lines) = (0, 0, 0, 0);
    for seed in 0..120 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = Camelot::start(SEATS, &setup).unwrap();
        let (mut twin, mut swapped) = (game.clone(), Seats::NONE);
        loop {
            if game.table_view().prompt == Prompt::Evil {
                let said = talk(&game);
                assert_eq!(said, talk(&twin), "seed {seed}");
                lines += said.len();
            }
            let decisions = decide(&game).zip(decide(&twin));
            if let Some((one, other)) = &decisions {
                let is_privy = |decision: &Decision| matches!(decision.event, Event::Act { seat, .. } if swapped.contains(seat));
                if !is_privy(one) && !is_privy(other) {
                    assert_eq!(one, other, "seed {seed}");
                    outsiders += 1;
                } else if one.event == other.event {
                    assert_eq!(one.intent, other.intent, "seed {seed}");
                    same_words += usize::from(one.intent.is_some());
                } else {
                    other_moves += 1;
                }
            }
            let event = game
                .draw(rng)
                .or(decisions.map(|(one, _)| one.event))
                .unwrap();
            game.apply(&event).unwrap();
            let goes_on = twin.apply(&twin_of(&event, &mut swapped)).is_ok();
            let table = game.table_view();
            let is_near = |pile| table.board.turn.number > 1 && pile < DEPTH + 2 * DEEPEST_LOOK;
            let is_out =
                table != twin.table_view() || is_near(table.white_pile.min(table.black_pile));
            if !goes_on || is_out || game.outcome().is_some() {
                break;
            }
        }
    }
    assert!(
        outsiders > 1000 && same_words > 100 && other_moves > 100 && lines > 1000,
        "{outsiders}, {same_words}, {other_moves}, {lines}"
    );
}
