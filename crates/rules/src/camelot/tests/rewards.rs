//! What each quest gives when it is won, and costs when it is lost.

use super::*;

#[track_caller]
fn assert_cleared(t: &Table, place: Place, restarts: bool) {
    assert_eq!(
        (t.cards_on(place), t.site(place).warriors),
        ((0, 0), 0),
        "{place}"
    );
    assert_eq!(
        (t.is_in_play(place), t[ANA].place),
        (restarts, Place::Camelot),
        "{place}"
    );
}

#[test]
fn every_victory_gives_its_swords_life_cards_and_relic() {
    for (place, swords, life, cards, relic, restarts) in [
        (Place::BlackKnight, 1, 1, 3, None, true),
        (Place::Lancelot, 1, 1, 4, Some(Relic::Armor), false),
        (Place::Dragon, 2, 2, 7, None, false),
        (Place::Excalibur, 2, 1, 7, Some(Relic::Excalibur), false),
        (Place::Grail, 3, 1, 7, Some(Relic::Grail), false),
        (Place::Saxons, 1, 1, 4, None, true),
        (Place::Picts, 1, 1, 4, None, true),
    ] {
        let mut t = table().life(ANA, 2).about_to_win(place);
        t.finish();
        assert_eq!((t.score(), t.engines), ((swords, 0), 0), "{place}");
        assert_eq!(
            (t.lives(), t.hand_sizes()),
            (vec![2 + life, 4, 4, 4], vec![cards, 0, 0, 0]),
            "{place}"
        );
        assert_eq!(
            Relic::ALL
                .into_iter()
                .find(|&relic| t.owner(relic) == Some(ANA)),
            relic
        );
        assert_cleared(&t, place, restarts);
    }
}

/// Ana stands on the quest, and draws the card that loses it.
fn lost(place: Place) -> Table {
    let t = table().at(ANA, place);
    let (mut t, card) = match place {
        Place::BlackKnight => (
            t.foes(place, &[Black::BlackKnight1; 3]),
            Black::BlackKnight3,
        ),
        Place::Lancelot => (t.foes(place, &[Black::Lancelot1; 4]), Black::Lancelot3),
        Place::Dragon => (
            t.over(Place::Lancelot).foes(place, &[Black::Lancelot1; 4]),
            Black::Lancelot3,
        ),
        Place::Excalibur => (t.excalibur_at(-4), Black::Excalibur),
        Place::Grail => (t.grail_track(0, 6), Black::Despair),
        Place::Saxons => (t.warriors(place, 3).laid(place, &[Fight1]), Black::Saxons),
        _ => (t.warriors(place, 3), Black::Picts),
    };
    if t.draw(card).prompt() == (Prompt::Place { place }) {
        t.act(FaceUp);
    }
    t
}

#[test]
fn every_defeat_costs_its_swords_life_engines_and_relic() {
    for (place, swords, life, engines, relic, restarts) in [
        (Place::BlackKnight, 1, 1, 0, None, true),
        (Place::Lancelot, 1, 1, 0, Some(Relic::Armor), false),
        (Place::Dragon, 2, 2, 0, None, false),
        (Place::Excalibur, 2, 1, 0, Some(Relic::Excalibur), false),
        (Place::Grail, 3, 1, 0, Some(Relic::Grail), false),
        (Place::Saxons, 1, 1, 2, None, true),
        (Place::Picts, 1, 1, 2, None, true),
    ] {
        let t = lost(place);
        assert_eq!((t.score(), t.engines), ((0, swords), engines), "{place}");
        assert_eq!(
            (t.lives(), t.hand_sizes()),
            (vec![4 - life, 4, 4, 4], vec![0; 4]),
            "{place}"
        );
        assert_eq!(
            Relic::ALL
                .into_iter()
                .find(|&relic| t.relic(relic) == RelicState::Gone),
            relic
        );
        assert_cleared(&t, place, restarts);
    }
}

#[test]
fn a_knight_sent_home_in_the_evil_phase_acts_from_camelot() {
    assert_eq!(lost(Place::Grail).act(DrawWhite)[ANA].cards, 2);
}

#[test]
fn those_present_each_gain_life_and_split_one_open_pool_while_the_finisher_takes_the_relic() {
    let mut t = table().at(CHO, Place::Grail).about_to_win(Place::Grail);
    assert_eq!(t.finish().pool, [Fight1; 7]);
    t.refuses(
        Give {
            card: Fight1,
            to: BEN,
        },
        Refusal::BadTarget(BEN),
    )
    .refuses(
        Give {
            card: Merlin,
            to: CHO,
        },
        Refusal::NotOnOffer,
    );
    for _ in 0..7 {
        t.act(Give {
            card: Fight1,
            to: CHO,
        });
    }
    assert_eq!(
        (t.lives(), t.hand_sizes()),
        (vec![5, 4, 5, 4], vec![0, 0, 7, 0])
    );
    assert_eq!(
        (t.owner(Relic::Grail), t[CHO].place),
        (Some(ANA), Place::Camelot)
    );
}

#[test]
fn without_agreement_the_pool_is_dealt_round_from_the_finisher() {
    let place = Place::Excalibur;
    let mut t = table()
        .turn_of(CHO)
        .excalibur_at(4)
        .at(ANA, place)
        .at(BEN, place)
        .at(CHO, place)
        .hand(CHO, &[Fight1])
        .heroic();
    assert_eq!(
        t.act(Play(Fight1)).act(Scatter).settle().hand_sizes(),
        [2, 2, 3, 0]
    );
}

#[test]
fn with_the_finisher_absent_the_deal_starts_at_the_next_knight_present() {
    let place = Place::Excalibur;
    let mut t = table()
        .turn_of(CHO)
        .excalibur_at(4)
        .at(ANA, place)
        .at(DEV, place)
        .hand(CHO, &[White::LadyOfTheLake])
        .heroic();
    t.act(special(Special::LadyOfTheLake)).act(Scatter).settle();
    assert_eq!(t.hand_sizes(), [3, 0, 0, 4]);
}
