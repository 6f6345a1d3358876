//! Excalibur, the Holy Grail and Lancelot's Armor.

use super::*;

#[test]
fn excalibur_adds_one_to_a_combat_only_where_its_owner_is() {
    let place = Place::BlackKnight;
    let level = table()
        .about_to_win(place)
        .foes(place, &[Black::BlackKnight7, Black::BlackKnight5]);
    assert_eq!(
        level.clone().owning(ANA, Relic::Excalibur).finish().score(),
        (1, 0)
    );
    assert_eq!(level.owning(BEN, Relic::Excalibur).finish().score(), (0, 1));
}

#[test]
fn excalibur_adds_one_to_its_owners_engine_fights() {
    for (owner, engines) in [(ANA, 0), (BEN, 1)] {
        let mut t = table()
            .owning(owner, Relic::Excalibur)
            .engines(1)
            .hand(ANA, &[Fight3])
            .heroic();
        assert_eq!(
            t.act(Fight(vec![Fight3])).apply(Event::Roll(3)).engines,
            engines
        );
    }
}

#[test]
fn excalibur_is_given_up_to_cancel_any_black_card_on_anyones_turn_despite_vivien() {
    for card in [Black::Despair, Black::Lancelot7, Black::Morgan3] {
        let mut t = table().owning(BEN, Relic::Excalibur).cursed(Black::Vivien);
        t.draw(card)
            .refuses(Sacrifice, Refusal::NoSacrifice)
            .by(BEN, Sacrifice);
        assert_eq!((t.black_discards(), t.engines), (&[card][..], 0));
        assert_eq!(
            (t.relic(Relic::Excalibur), t.stage()),
            (RelicState::Gone, (ANA, Prompt::Heroic))
        );
    }
}

#[test]
fn excaliburs_owner_knows_a_combat_cards_quest_and_only_its_drawer_the_value() {
    let mut t = table().owning(BEN, Relic::Excalibur);
    let window = Prompt::Window {
        face: Face::Combat(Place::Lancelot),
        merlins: false,
    };
    assert_eq!(t.draw(Black::Lancelot7).prompt(), window);
    assert_eq!(
        (t.seen_by(ANA), t.seen_by(BEN)),
        (vec![Black::Lancelot7], vec![])
    );
}

#[test]
fn excalibur_stays_open_after_any_offer_and_the_merlins_go_back() {
    for offered in [0, 1] {
        let mut t = table().owning(BEN, Relic::Excalibur).hand(CHO, &[Merlin]);
        t.draw(Black::Morgan3)
            .by(CHO, Pledge(offered))
            .by(BEN, Sacrifice);
        assert_eq!((t.engines, t.held_by(CHO)), (0, &[Merlin][..]));
        assert_eq!(t.pledges, []);
    }
}

#[test]
fn the_grail_can_save_a_knight_before_he_wins_a_relic() {
    let mut t = table()
        .owning(BEN, Relic::Grail)
        .at(ANA, Place::Excalibur)
        .excalibur_at(4)
        .hand(ANA, &[Fight1])
        .life(ANA, 1);
    t.refuses_from(BEN, Choose(ANA), Refusal::NotAsked(BEN))
        .act(LoseLife);
    let at_stake = |t: &Table| t.danger(t.prompt(), ANA, &Play(Fight1)).forfeits;
    assert_eq!(at_stake(&t), Some(Place::Excalibur));
    t.refuses_from(CHO, Choose(ANA), Refusal::NotAsked(CHO))
        .by(BEN, Choose(ANA));
    assert_eq!((t.stage(), at_stake(&t)), ((ANA, Prompt::Heroic), None));
    t.act(Play(Fight1));
    assert_eq!(t.owner(Relic::Excalibur), Some(ANA));
    assert_eq!((t[ANA].life, t[ANA].cards), (5, 7));
}

/// Ana has spent her last life, and her turn is ending.
fn ana_dying(owner: Seat) -> Table {
    let mut t = table().owning(owner, Relic::Grail).life(ANA, 1);
    t.act(LoseLife).act(Go(Place::Picts)).act(EndTurn);
    t
}

#[test]
fn the_grail_restores_any_dying_knight_to_four_life_once() {
    for owner in [ANA, BEN] {
        let mut t = ana_dying(owner);
        t.refuses(Choose(CHO), Refusal::BadTarget(CHO))
            .by(owner, Choose(ANA));
        assert_eq!(
            (t[ANA].status, t[ANA].life, t[ANA].place),
            (Status::Active, 4, Place::Picts)
        );
        assert_eq!(t.relic(Relic::Grail), RelicState::Gone);
    }
}

#[test]
fn the_grails_owner_may_refuse_and_keep_it() {
    let mut t = ana_dying(BEN);
    assert_eq!(
        (t.by(BEN, Pass)[ANA].status, t.owner(Relic::Grail)),
        (Status::Dead, Some(BEN))
    );
}

#[test]
fn the_grail_saves_only_one_of_several() {
    let mut t = table().owning(DEV, Relic::Grail).life(BEN, 1).life(CHO, 1);
    t.suffer(Black::Morgan4)
        .act(DrawWhite)
        .act(EndTurn)
        .by(DEV, Choose(CHO));
    assert_eq!(
        (t[BEN].status, t.stage()),
        (Status::Dead, (CHO, Prompt::Evil))
    );
}

#[test]
fn a_relic_won_with_the_last_life_is_lost_and_the_grail_does_not_save_its_finder() {
    for (place, relic) in [
        (Place::Grail, Relic::Grail),
        (Place::Excalibur, Relic::Excalibur),
        (Place::Lancelot, Relic::Armor),
    ] {
        let mut t = table()
            .about_to_win(place)
            .life(ANA, 1)
            .hand(ANA, &[White::Fate]);
        t.act(special(Special::Fate)).finish().act(EndTurn);
        assert_eq!(
            (t[ANA].status, t.relic(relic)),
            (Status::Dead, RelicState::Gone)
        );
        assert_eq!(t.site(place).winner, Some(Side::Good));
    }
}

#[test]
fn the_armor_plays_one_of_two_black_cards_and_buries_the_other_in_secret() {
    for (kept, buried) in [
        (Black::Picts, Black::Despair),
        (Black::Despair, Black::Picts),
    ] {
        let mut t = table()
            .owning(ANA, Relic::Armor)
            .next_black(&[Black::Picts, Black::Despair]);
        assert_eq!(t.act(DrawBlack).seen_by(BEN), []);
        t.refuses(Keep(Black::Vivien), Refusal::NotOnOffer)
            .act(Keep(kept));
        assert!(t.logged(Entry::DrewBlack {
            seat: ANA,
            face: Face::Open(kept)
        }));
        assert_eq!(t.game.black.pile.last(), Some(&buried));
    }
}

#[test]
fn with_one_card_in_the_pile_the_armor_draws_just_that() {
    let mut t = table()
        .owning(ANA, Relic::Armor)
        .next_black(&[Black::Picts])
        .black_left(1);
    assert_eq!(t.act(DrawBlack).settle().site(Place::Picts).warriors, 1);
}
