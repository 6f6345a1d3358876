//! Undo mends a slip, and never crosses a reveal, a draw or a roll.

use super::*;

use rand::{SeedableRng, rngs::ChaCha8Rng};

fn can_undo(t: &Table) -> bool {
    t.game.undoable(&[]) > 0
}

#[test]
fn a_move_that_shows_nothing_can_be_taken_back() {
    assert!(can_undo(table().act(AddEngine)));
    assert!(can_undo(table().act(LoseLife)));
    assert!(can_undo(
        table().about_to_win(Place::Lancelot).act(Go(Place::Grail))
    ));
    assert!(can_undo(table().heroic().act(DrawWhite).act(EndTurn)));
    assert!(can_undo(table().at(BEN, Place::Saxons).win_a_war().act(
        Give {
            card: Fight1,
            to: BEN
        }
    )));
}

#[test]
fn so_can_the_choice_of_a_war_or_a_volunteer() {
    assert!(can_undo(
        table().draw(Black::Mercenaries).act(War(Place::Picts))
    ));
    assert!(can_undo(table().suffer(Black::Morgan5).act(Volunteer)));
}

#[test]
fn a_draw_cannot() {
    assert!(!can_undo(table().draw(Black::Picts)));
    assert!(!can_undo(table().draw(Black::Lancelot1).act(FaceDown)));
    assert!(!can_undo(table().act(AddEngine).act(DrawWhite)));
}

#[test]
fn a_roll_cannot() {
    let mut t = table().hand(ANA, &[Fight5]);
    assert!(!can_undo(t.act(AddEngine).act(Fight(vec![Fight5]))));
    assert!(!can_undo(t.apply(Event::Roll(8))));
}

#[test]
fn a_reveal_cannot() {
    assert!(!can_undo(table().turn_of(CHO).act(Peek)));
    assert!(!can_undo(
        table().engines(5).act(AddEngine).act(Accuse(BEN))
    ));
    assert!(!can_undo(
        table()
            .at(ANA, Place::Picts)
            .hand(ANA, &[Fight1])
            .act(AddEngine)
            .act(Play(Fight1))
    ));
}

#[test]
fn a_look_leaves_undo_as_it_was() {
    let look = Event::Look { seat: BEN };
    assert!(can_undo(table().act(AddEngine).apply(look.clone())));
    assert!(!can_undo(table().turn_of(CHO).act(Peek).apply(look)));
}

#[test]
fn nor_can_a_death_or_the_end_which_tell_of_loyalties() {
    assert!(!can_undo(
        table()
            .life(ANA, 1)
            .act(LoseLife)
            .act(DrawWhite)
            .act(EndTurn)
    ));
    assert!(!can_undo(table().engines(11).act(AddEngine)));
}

#[test]
fn nor_can_the_last_share_if_morgans_next_card_follows_it() {
    let place = Place::Dragon;
    let laid = [[Fight5; 3], [Fight4; 3], [Fight3; 3]].concat();
    let dragon = table()
        .over(Place::Lancelot)
        .laid(place, &laid[..8])
        .foes(place, &[Black::Lancelot1; 4]);
    let mut t = dragon.at(ANA, place).at(BEN, place).next_black(&[
        Black::Lancelot3,
        Black::Picts,
        Black::Saxons,
    ]);
    t.suffer(Black::Morgan2).act(FaceUp);
    for left in (0..7).rev() {
        assert_eq!(
            can_undo(t.act(Give {
                card: Fight1,
                to: BEN
            })),
            left > 0
        );
    }
}

#[test]
fn in_whole_games_no_undo_puts_a_card_back_on_a_pile_or_drops_an_outcome_of_chance() {
    let mut undone = 0;
    for seed in 0..10 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let names = ["Ana", "Ben", "Cho", "Dev"].map(String::from).to_vec();
        let mut play = crate::Play::<Camelot>::start(names, Setup::default()).unwrap();
        while let Some(event) = play.random_event(&mut rng) {
            let before = play.clone();
            play.apply(event.clone()).unwrap();
            let mut back = play.clone();
            if back.undo() {
                undone += 1;
                assert!(
                    back == before && matches!(event, Event::Act { .. }),
                    "{event:?}"
                );
                assert_eq!(
                    play.state().white.pile,
                    before.state().white.pile,
                    "{event:?}"
                );
                assert_eq!(
                    play.state().black.pile,
                    before.state().black.pile,
                    "{event:?}"
                );
            }
        }
    }
    assert!(undone > 0);
}
