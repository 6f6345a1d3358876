//! From the box to the first turn.

use super::*;

use crate::camelot::SetupError;

fn started(players: usize, setup: &Setup) -> Table {
    Table {
        game: Camelot::start(players, setup).unwrap(),
    }
}

fn deal(knights: [Knight; 3], first: Seat) -> Event {
    Event::Deal {
        knights: knights.map(Some).into(),
        loyalties: vec![Loyalty::Loyal; 3],
        first,
    }
}

/// Ben is Arthur, and everyone has laid their Merlin.
fn at_the_opening_share() -> Table {
    let mut t = started(3, &Setup::default());
    t.apply(deal([Knight::Kay, Knight::Arthur, Knight::Gawain], BEN))
        .settle();
    for _ in 0..3 {
        t.act(Cards(vec![Merlin]));
    }
    t
}

#[test]
fn each_player_starts_in_camelot_with_four_life_a_merlin_and_five_more_cards() {
    for players in 3..=7 {
        let mut t = started(players, &Setup::default());
        t.settle();
        assert_eq!(t.hand_sizes(), vec![6; players]);
        assert_eq!(t.lives(), vec![4; players]);
        assert!(
            t.seats()
                .iter()
                .all(|seat| t.held_by(seat).contains(&Merlin))
        );
        assert_eq!(t.present(Place::Camelot).len(), players);
        let view = t.game.table_view();
        assert_eq!((view.white_pile, view.black_pile), (84 - 6 * players, 76));
    }
}

#[test]
fn the_board_starts_empty_with_lancelot_up_and_the_relics_on_their_quests() {
    let t = at_the_opening_share();
    assert_eq!((t.engines, t.sword, t.score()), (0, 0, (0, 0)));
    assert!(t.is_in_play(Place::Lancelot) && !t.is_in_play(Place::Dragon));
    assert_eq!(
        Relic::ALL.map(|relic| t.relic(relic)),
        [RelicState::OnQuest; 3]
    );
}

#[test]
fn one_player_may_take_several_of_the_opening_cards() {
    let mut t = at_the_opening_share();
    assert_eq!(t.pool, [Merlin; 3]);
    for to in [ANA, ANA, CHO] {
        t.act(Give { card: Merlin, to });
    }
    assert_eq!(t.hand_sizes(), [7, 5, 6]);
    assert_eq!(t.stage(), (BEN, Prompt::Evil));
}

#[test]
fn without_agreement_the_opening_cards_are_dealt_one_each() {
    let mut t = at_the_opening_share();
    assert_eq!(t.act(Scatter).settle().hand_sizes(), [6, 6, 6]);
}

#[test]
fn arthur_starts_and_without_him_the_youngest() {
    let setup = Setup {
        youngest: Some(CHO),
        ..Setup::default()
    };
    let with_arthur = [Knight::Kay, Knight::Arthur, Knight::Gawain];
    let mut t = started(3, &setup);
    t.rejects(deal(with_arthur, CHO), Refusal::BadFirstPlayer)
        .apply(deal(with_arthur, BEN));
    assert_eq!(t.order, [BEN, CHO, ANA]);

    let without = [Knight::Kay, Knight::Tristan, Knight::Gawain];
    let mut t = started(3, &setup);
    t.rejects(deal(without, BEN), Refusal::BadFirstPlayer)
        .apply(deal(without, CHO));
    assert_eq!(t.order, [CHO, ANA, BEN]);
}

#[test]
fn a_deal_has_no_knight_twice_and_at_most_one_traitor() {
    let knights = [Knight::Arthur, Knight::Kay, Knight::Gawain];
    let traitors = Event::Deal {
        knights: knights.map(Some).into(),
        loyalties: vec![Loyalty::Traitor, Loyalty::Traitor, Loyalty::Loyal],
        first: ANA,
    };
    started(3, &Setup::default())
        .rejects(
            deal([Knight::Arthur, Knight::Kay, Knight::Kay], ANA),
            Refusal::BadKnights,
        )
        .rejects(traitors, Refusal::BadLoyalties)
        .rejects(deal(knights, ELI), Refusal::NoSuchSeat(ELI));
}

#[test]
fn a_setup_that_cannot_be_played_names_its_fault() {
    let plain = Setup::default();
    assert_eq!(plain.check(2), Err(SetupError::PlayerCount(2)));
    assert_eq!(plain.check(8), Err(SetupError::PlayerCount(8)));
    let with = |with: &[Variant]| {
        Setup {
            with: with.to_vec(),
            ..Setup::default()
        }
        .check(4)
    };
    assert_eq!(
        with(&[Variant::NoTraitor, Variant::TraitorAmongUs]),
        Err(SetupError::RivalVariants)
    );
    assert_eq!(with(&[Variant::Squires]), Err(SetupError::Squires));
    let absent = Setup {
        youngest: Some(ELI),
        ..plain
    };
    assert_eq!(absent.check(4), Err(SetupError::NoSuchSeat(ELI)));
}
