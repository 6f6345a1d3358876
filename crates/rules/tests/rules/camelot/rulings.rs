//! Records of disputed moves. Each must replay to its last event.

use roundtable_rules::{
    Play, Seat,
    camelot::{Camelot, Entry, Place, Relic, RelicState, TableView},
};

fn replayed(name: &str) -> TableView {
    let path = format!(
        "{}/../../tests/fixtures/rulings/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = std::fs::read_to_string(path).unwrap();
    Play::<Camelot>::from_json(&text).unwrap().table_view()
}

#[test]
fn an_answer_about_merlins_does_not_disarm_excalibur() {
    let (by, excalibur) = (Seat(1).into(), true);
    assert!(
        replayed("excalibur-after-no-merlin")
            .log
            .contains(&Entry::Cancelled { by, excalibur })
    );
}

#[test]
fn an_offer_can_be_raised() {
    assert_eq!(
        replayed("merlin-offer-raised").board.pledged(),
        [1, 0, 0].map(Seat)
    );
}

#[test]
fn under_the_short_rules_merlin_reaches_past_a_cancelled_card() {
    assert_eq!(
        replayed("short-rules-merlin-after-cancel")
            .board
            .site(Place::Saxons)
            .warriors,
        0
    );
}

#[test]
fn stored_games_keep_a_late_rescue_and_a_part_dealt_split_as_they_were() {
    let board = replayed("rescued-finisher").board;
    assert_eq!(
        (board[Seat(0)].life, board.relic(Relic::Excalibur)),
        (4, RelicState::Gone)
    );
    assert_eq!(replayed("keep-best-then-scatter").board.turn.number, 1);
}
