//! The Rogues and the Watch.

use roundtable_rules::{
    Seat, Side,
    avalon::{Card::*, Ending, PhaseView, Prompt, Role, Rule, Setup, SetupError},
};

use crate::avalon::notation::{Table, play, roles, seats};

/// Seat 1 is the Good Rogue, and seat 4 the Evil Rogue.
const FIVE: &str = "merlin good-rogue servant assassin evil-rogue";
const SEVEN: &str = "merlin good-rogue servant servant evil-rogue assassin minion";

impl Table {
    /// The same as `sends`, with the Watch given to the first member.
    #[track_caller]
    fn watches(self, cards: &str) -> Self {
        let team: String = cards.split(' ').map(|word| &word[..1]).collect();
        let leader = self.leader();
        self.send(&team)
            .go(&format!("watch {leader} {}", &team[..1]))
            .play(cards)
    }

    fn winners(&self) -> Vec<u8> {
        let seats = self.view().seats().iter();
        seats
            .filter(|&seat| self.finale().has_won(seat))
            .map(|seat| seat.0)
            .collect()
    }
}

#[test]
fn neither_sees_nor_is_seen_and_each_has_a_card_that_counts_for_his_side() {
    let table = Table::new(FIVE);
    assert_eq!(table.seat(0).sightings[0].seats, seats("3"));
    assert!(
        [1, 3, 4]
            .iter()
            .all(|&seat| table.seat(seat).sightings.is_empty())
    );
    assert_eq!(table.seat(1).legal_cards, [Success, RogueSuccess]);
    assert_eq!(table.seat(4).legal_cards, [Success, Fail, RogueFail]);
    assert_eq!(
        table.view().offered_cards(),
        [Success, Fail, RogueSuccess, RogueFail]
    );
    let table = table.sends("0s 1r").sends("4x 3f 1r");
    assert_eq!(table.track(), "sf");
    assert_eq!(
        (table.last_report().fails, table.last_report().cards()),
        (2, vec![RogueSuccess, Fail, RogueFail])
    );
}

#[test]
fn the_watch_starts_on_the_third_quest_at_a_small_table_and_at_once_at_a_large_one() {
    let third = Table::new(FIVE).sends("0s 2s").sends("0s 2s 3f").send("02");
    let (seat, among) = (Seat(2), seats("02"));
    assert_eq!(third.prompt(), Some(Prompt::Watch { seat, among }));
    assert_eq!(
        third.refuses("watch 2 1"),
        "seat 1 cannot be chosen for this"
    );
    assert_eq!(third.go("watch 2 2").view().tokens.watch, Some(Seat(2)));
    assert!(matches!(
        Table::new(SEVEN).send("23").prompt(),
        Some(Prompt::Watch { .. })
    ));
    assert_eq!(Table::new(SEVEN).propose("23").all_vote("n").prompt(), None);
}

#[test]
fn with_targeting_the_first_two_quests_played_have_no_watch() {
    let table = Table::with(FIVE, &[Rule::Targeting])
        .go("choose-quest 0 3")
        .sends("0s 1s 2s");
    let table = table
        .go("choose-quest 1 2")
        .sends("0s 3f")
        .go("choose-quest 2 0")
        .send("01");
    assert!(matches!(table.prompt(), Some(Prompt::Watch { .. })));
}

#[test]
fn a_watched_rogue_plays_the_plain_card_and_any_other_denied_card_is_a_success() {
    let watched = |seat| Table::new(SEVEN).send("14").go(&format!("watch 0 {seat}"));
    assert_eq!(watched(1).seat(1).card_for(RogueSuccess), Success);
    assert_eq!(watched(1).seat(4).card_for(RogueFail), RogueFail);
    assert_eq!(watched(4).seat(4).card_for(RogueFail), Fail);
    assert_eq!(watched(4).seat(5).card_for(RogueFail), Success);
    assert_eq!(
        watched(4).refusal(play(4, RogueFail)).to_string(),
        "the role of seat 4 may not play rogue-fail"
    );
}

#[test]
fn the_watch_comes_between_the_king_and_we_found_you() {
    let table = Table::with(SEVEN, &[Rule::Plot])
        .go("plots king-returns we-found-you, give 0 king-returns 1, give 0 we-found-you 2");
    let table = table
        .send("14")
        .go("pass 1, watch 0 4, use 2 we-found-you 1")
        .play("1r 4s");
    assert!(
        format!("{:?}", table.view().log).contains("FaceUp { seat: Seat(1), card: RogueSuccess }")
    );
}

#[test]
fn a_rogue_wins_alone_with_the_deciding_quest_and_an_earlier_one_and_there_is_no_shot() {
    let good = Table::new(FIVE)
        .sends("0s 1r")
        .sends("0s 2s 3s")
        .watches("0s 1r");
    assert_eq!(
        (good.result(), good.winners()),
        (Some((Side::Good, Ending::GoodRogue)), vec![1])
    );
    let evil = Table::new(FIVE)
        .sends("0s 3f")
        .sends("0s 2s 4x")
        .watches("0s 4x");
    assert_eq!(
        (evil.result(), evil.winners()),
        (Some((Side::Evil, Ending::EvilRogue)), vec![4])
    );
}

#[test]
fn otherwise_he_wins_or_loses_with_his_side() {
    let is_shot = |table: &Table| matches!(table.view().phase, PhaseView::Assassination { .. });
    let not_the_last = Table::new(FIVE)
        .sends("0s 1r")
        .sends("0s 1r 2s")
        .watches("0s 1s");
    let only_the_last = Table::new(FIVE)
        .sends("0s 1s")
        .sends("0s 1s 2s")
        .watches("0s 1r");
    let earlier_failed = Table::new(FIVE)
        .sends("1r 3f")
        .sends("0s 1s 2s")
        .watches("0s 2s")
        .watches("0s 1r 2s");
    assert!(is_shot(&not_the_last) && is_shot(&only_the_last) && is_shot(&earlier_failed));
    assert_eq!(not_the_last.go("assassinate 3 2").winners(), [0, 1, 2]);
}

#[test]
fn a_quest_lost_to_rejections_wins_no_rogue_the_game() {
    let table = Table::with(FIVE, &[Rule::FiveRejectionsFailQuest])
        .sends("0s 4x")
        .sends("0s 2s 4x")
        .reject(5);
    assert_eq!(
        (table.result(), table.winners()),
        (Some((Side::Evil, Ending::ThreeFails)), vec![3, 4])
    );
}

#[test]
fn what_counts_is_the_result_after_magic() {
    let table = Table::new("merlin good-rogue good-sorcerer assassin minion");
    let table = table.sends("0s 1s").sends("1r 2m 3f").watches("0s 1r");
    assert_eq!(table.result(), Some((Side::Good, Ending::GoodRogue)));
}

#[test]
fn a_flipped_or_discarded_card_is_not_shown() {
    let flipped = Table::with(FIVE, &[Rule::Excalibur])
        .propose("14")
        .go("arm 0 1")
        .all_vote("y");
    assert_eq!(
        flipped
            .play("1r 4x")
            .go("excalibur 1 4")
            .last_report()
            .cards(),
        [Success, RogueSuccess]
    );
    let discarded = Table::with(FIVE, &[Rule::Trapper])
        .sends("0s 1r 2s")
        .go("trap 0 1");
    assert_eq!(discarded.last_report().cards(), [Success, Success]);
    assert_eq!(
        [RogueSuccess, RogueFail, GoodMessage, EvilMessage].map(|card| card.flipped()),
        [Fail, Success, Fail, Success]
    );
}

#[test]
fn the_evil_rogue_carries_no_dagger_and_is_unmasked_with_evil() {
    let alone = Setup::new(roles("merlin servant servant evil-rogue minion"));
    assert_eq!(alone.check(5), Err(SetupError::RogueDagger));
    let named = Setup {
        dagger: Some(Role::EvilRogue),
        ..Setup::new(roles("merlin servant servant evil-rogue oberon"))
    };
    assert_eq!(named.check(5), Err(SetupError::RogueDagger));
    let table = Table::with(FIVE, &[Rule::UnmaskEvil])
        .quests("00")
        .watches("0s 2s");
    assert_eq!(
        table.view().phase,
        PhaseView::Assassination {
            unmasked: seats("34")
        }
    );
}
