use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Ending, Entry, Fact, Held, PhaseView, Plot, Prompt, Rule},
};

use super::SEVEN;
use crate::avalon::notation::{FIVE, Table, seats, vote};

/// Seat 0 has drawn two cards and given them to seats 1 and 2.
fn given(first: &str, second: &str) -> Table {
    let events = format!("plots {first} {second}, give 0 {first} 1, give 0 {second} 2");
    Table::with(SEVEN, &[Rule::Plot]).go(&events)
}

#[test]
fn the_deck_and_the_draw_grow_with_the_table() {
    assert_eq!(
        Plot::ALL.map(|card| card.copies(6)),
        [2, 2, 1, 1, 1, 0, 0, 0, 0]
    );
    assert_eq!(
        Plot::ALL.map(|card| card.copies(7)),
        [2, 2, 3, 1, 2, 2, 1, 1, 1]
    );
    assert_eq!([5, 6, 7, 8, 9, 10].map(Plot::drawn_for), [1, 1, 2, 2, 3, 3]);
    let table = Table::with(FIVE, &[Rule::Plot]);
    assert_eq!(
        table.refuses("plots we-found-you"),
        "the deck has no we-found-you card left"
    );
    let table = table.go("plots charge");
    assert_eq!(
        table.refuses("give 0 charge 0"),
        "seat 0 cannot be chosen for this"
    );
    let table = table
        .go("give 0 charge 1")
        .propose("01")
        .vote(".n")
        .vote("n.nnn");
    assert_eq!(
        table.view().phase,
        PhaseView::Proposing,
        "no draw follows a rejection"
    );
}

#[test]
fn lead_to_victory_comes_before_the_draw_and_once_between_votes() {
    let table = given("lead-to-victory", "lead-to-victory").quests("0");
    assert_eq!(
        table.refuses("use 1 lead-to-victory"),
        "this choice does not belong to seat 1"
    );
    let table = table.go("use 2 lead-to-victory");
    assert_eq!(
        (table.leader(), table.prompt()),
        (2, Some(Prompt::DrawPlots))
    );
    let table = table
        .go("plots ambush ambush, give 2 ambush 0, give 2 ambush 0")
        .reject(1);
    assert_eq!(table.leader(), 3);
    assert_eq!(table.go("use 1 lead-to-victory").leader(), 1);
}

#[test]
fn the_king_returns_is_a_rejection_and_can_be_the_fifth() {
    let table = given("king-returns", "king-returns");
    let offered = table.clone().send("01");
    assert!(matches!(
        offered.clone().go("pass 1").view().phase,
        PhaseView::Questing { .. }
    ));
    let cancelled = offered.go("use 2 king-returns");
    assert_eq!((cancelled.leader(), cancelled.view().rejections), (1, 1));
    let last = table.reject(4).send("01");
    assert!(last.view().rejection_ends_game);
    assert_eq!(
        last.go("use 1 king-returns").finale().ending,
        Ending::FiveRejections
    );
}

#[test]
fn rival_claims_are_listed_clockwise_from_the_leader() {
    let table = given("king-returns", "king-returns").reject(2).send("01");
    let Some(Prompt::Offer { claims, .. }) = table.prompt() else {
        panic!("nothing is offered")
    };
    assert_eq!([claims[0].seat, claims[1].seat], [Seat(2), Seat(1)]);
}

#[test]
fn no_card_is_ambushed_twice() {
    let table = given("ambush", "ambush")
        .send("04")
        .play("0s 4f")
        .go("use 1 ambush 4");
    assert_eq!(table.facts(1), [(4, Fact::Card(Card::Fail))]);
    assert!(!table.can_undo());
    assert_eq!(
        table.refuses("use 2 ambush 4"),
        "seat 4 cannot be chosen for this"
    );
    assert_eq!(table.go("pass 2").track(), "f");
}

#[test]
fn restore_your_honor_takes_a_card_or_is_void() {
    let taken = given("ambush", "restore-your-honor").go("take 2 ambush 1");
    let held = [Held {
        seat: Seat(2),
        card: Plot::Ambush,
    }];
    assert_eq!(taken.view().tokens.plots, held);
    assert_eq!(
        given("restore-your-honor", "ambush").view().tokens.plots,
        held
    );
}

#[test]
fn holders_of_charge_vote_first_and_are_shown_together() {
    let table = given("charge", "charge").propose("01").vote(".y");
    assert_eq!(
        table.refusal(vote(0, true)).to_string(),
        "the holders of charge vote before seat 0"
    );
    assert_eq!(table.view().tokens.open_approvals, None);
    let table = table.vote("..n").vote("y");
    assert_eq!(table.view().tokens.open_approvals, Some(seats("1")));
}

#[test]
fn three_cards_show_a_side() {
    let table = Table::with(SEVEN, &[Rule::Plot]);
    let asked = table
        .clone()
        .go("plots are-you-the-one charge, give 0 are-you-the-one 6");
    assert_eq!(
        asked.refuses("check 6 4"),
        "seat 4 cannot be chosen for this"
    );
    assert_eq!(
        asked.clone().go("check 6 0").facts(6),
        [(0, Fact::Side(Side::Good))]
    );
    assert_eq!(
        asked.go("check 6 5").facts(6),
        [(5, Fact::Side(Side::Evil))]
    );
    let table = table.go(
        "plots show-your-true-nature show-your-strength, give 0 show-your-true-nature 6, check 6 2",
    );
    let table = table.go("give 0 show-your-strength 2");
    assert_eq!(
        table.facts(2),
        [(6, Fact::Side(Side::Evil)), (0, Fact::Side(Side::Good))]
    );
}

#[test]
fn a_face_up_card_is_public_and_safe_from_excalibur() {
    let table = Table::with(SEVEN, &[Rule::Plot, Rule::Excalibur])
        .go("plots we-found-you lead-to-victory, give 0 we-found-you 1, give 0 lead-to-victory 1")
        .propose("34")
        .go("arm 0 3")
        .all_vote("y")
        .go("use 1 we-found-you 4")
        .play("4f 3s");
    let (seat, card) = (Seat(4), Card::Fail);
    let shown = [
        Entry::FaceUp { seat, card },
        Entry::ExcaliburUnused { seat: Seat(3) },
    ];
    assert_eq!(table.view().log[4..6], shown);
}
