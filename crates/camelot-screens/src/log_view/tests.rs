use std::collections::HashSet;

use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Side,
        camelot::{Black, Entry::*, Face, Knight, Loyalty, Place, Relic, White},
    },
};

use super::*;

const ANA: Seat = Seat(0);
const BEN: Seat = Seat(1);

fn tell(log: &[Entry], from: usize) -> Vec<String> {
    let names = &Names::new(&["Ana".into(), "Ben".into()]);
    let teller = Teller {
        log,
        names,
        short_rules: false,
    };
    let lines = teller.lines(from..log.len());
    lines.into_iter().map(|line| line.text).collect()
}

fn drew(card: Black) -> Entry {
    DrewBlack {
        seat: ANA,
        face: Face::Open(card),
    }
}

#[test]
#[rustfmt::skip]
fn every_entry_has_its_own_sentence_that_names_its_player() {
    let (seat, place, card, count) = (BEN, Place::Dragon, White::Fight2, 2);
    let (relic, by) = (Relic::Armor, BEN.into());
    let personal = [
        Look { seat }, Joined { seat }, Knighted { seat, knight: Knight::Kay }, Laid { seat, card },
        Given { seat, card }, Scattered { among: by }, Drew { seat, count }, Discarded { seat, count },
        Peeked { seat }, UsedArmor { seat }, DrewBlack { seat, face: Face::Combat(place) },
        Pledged { seat, count }, Cancelled { by, excalibur: true }, Cancelled { by, excalibur: false },
        Volunteered { seat }, Taunted { seat }, Paid { seat }, Moved { seat, place },
        Played { seat, place, card: Some(card) }, Played { seat, place, card: None },
        Special { seat, card: White::Fate, place: None },
        Special { seat, card: White::Merlin, place: Some(place) },
        Special { seat, card: White::Heroism, place: Some(place) },
        Sent { seat, to: ANA, count }, Traded { seat, with: ANA }, Healed { seat },
        Attacked { seat, count, total: 6 }, KayAdded { seat, card }, RelicWon { seat, relic },
        Life { seat, gained: true, life: 2 }, Life { seat, gained: false, life: 2 }, Rescued { seat },
        Died { seat }, Accused { seat, target: ANA, loyalty: Loyalty::Loyal },
        Accused { seat, target: ANA, loyalty: Loyalty::Traitor }, Unmasked { seat },
    ];
    let impersonal = [
        Unclaimed { count }, LoyaltiesKnown, Reshuffled { white: true, black: true }, Reshuffled { white: true, black: false },
        Reshuffled { white: false, black: true }, Placed { place, card: None },
        Placed { place, card: Some(Black::Lancelot1) }, Warrior { place: Place::Picts, count },
        Warrior { place: Place::Saxons, count }, Mordred { place: Place::Picts },
        GrailTrack { white: 1, black: 2 }, Engines { added: 1, total: 3 }, Engines { added: 2, total: 3 },
        Abandoned { place, count }, Rolled { roll: 8 }, Siege { won: true, engines: 1 },
        Siege { won: false, engines: 1 }, Revealed { place, white: 9, black: [0; 5] },
        QuestEnded { place, winner: Side::Good, swords: 2 }, QuestEnded { place, winner: Side::Evil, swords: 2 },
        RelicLost { relic }, Lifted { card: Black::Vivien }, Lifted { card: Black::DarkForest }, Turned { count },
    ];
    let swords = (-5..=5).map(|position| Sword { towards: Side::Good, position });
    let mut told = HashSet::new();
    for entry in personal.into_iter().chain(impersonal).chain(swords) {
        let text = tell(&[entry], 0).concat();
        assert!(text.ends_with(['.', '!']), "{text}");
        assert_eq!(text.contains("Ben"), personal.contains(&entry), "{text}");
        assert!(told.insert(text), "{entry:?}");
    }
}

#[test]
fn a_consequence_shares_a_line_with_its_cause() {
    let log = [
        Turn { seat: ANA },
        drew(Black::Picts),
        Warrior {
            place: Place::Picts,
            count: 2,
        },
        Drew {
            seat: ANA,
            count: 1,
        },
        Drew {
            seat: BEN,
            count: 1,
        },
    ];
    assert_eq!(
        tell(&log, 0),
        [
            "Ana drew Picts. The Picts now have 2 of 4 warriors.",
            "Ana and Ben each drew a White card."
        ]
    );
    assert_eq!(tell(&log, 4), ["Ben drew a White card."]);
    assert!(tell(&log, 9).is_empty());
}

#[test]
fn an_engine_is_blamed_on_the_player_only_if_they_chose_it() {
    let (turn, engine) = (Turn { seat: ANA }, Engines { added: 1, total: 7 });
    let chosen = [turn, Peeked { seat: ANA }, engine];
    assert_eq!(tell(&chosen, 2), ["Ana added a siege engine: 7 of 12."]);
    assert_eq!(
        tell(&[turn, drew(Black::DarkForest), engine], 0),
        ["Ana drew Dark Forest. Its quest is over, so a siege engine came instead: 7 of 12."]
    );
}

#[test]
fn a_combat_shows_its_sum() {
    let revealed = Revealed {
        place: Place::Lancelot,
        white: 10,
        black: [1, 3, 5, 0, 0],
    };
    assert_eq!(
        tell(&[revealed], 0),
        ["The combat on the Lancelot quest ended: White 10, Black 9 (1 + 3 + 5)."]
    );
}

#[test]
fn like_entries_share_a_sentence() {
    let given = |seat, card| Given { seat, card };
    let life = |seat, gained, life| Life { seat, gained, life };
    let shares = [
        given(ANA, White::Grail),
        given(BEN, White::Fate),
        given(ANA, White::Grail),
    ];
    assert_eq!(
        tell(&shares, 0),
        ["Ana took Grail\u{a0}×\u{a0}2. Ben took Fate."]
    );
    assert_eq!(
        tell(&[life(ANA, true, 4), life(BEN, true, 2)], 0),
        ["Life rose: Ana to 4 and Ben to 2."]
    );
    assert_eq!(
        tell(&[Paid { seat: ANA }, life(ANA, false, 1)], 0),
        ["Ana paid a life for a second action, and is down to 1."]
    );
}

#[test]
fn merlins_that_fall_short_are_said_to_be_kept() {
    let offer = Pledged {
        seat: BEN,
        count: 1,
    };
    let cancelled = Cancelled {
        by: BEN.into(),
        excalibur: false,
    };
    let is_kept = |log: &[Entry]| tell(log, 0).concat().contains("no Merlin was spent");
    assert!(is_kept(&[offer, GrailTrack { white: 0, black: 2 }]));
    assert!(!is_kept(&[offer]));
    assert!(!is_kept(&[offer, cancelled]));
}

#[test]
fn a_cancelled_card_is_one_sentence_with_no_threat_in_it() {
    let offer = |seat, count| Pledged { seat, count };
    let cancelled = Cancelled {
        by: BEN.into(),
        excalibur: false,
    };
    assert_eq!(
        tell(
            &[
                drew(Black::Morgan3),
                offer(ANA, 0),
                offer(BEN, 3),
                cancelled
            ],
            0
        ),
        ["Ben cancelled the Morgan card with three Merlins!"]
    );
    assert_eq!(
        tell(
            &[
                offer(ANA, 0),
                offer(BEN, 1),
                offer(BEN, 2),
                offer(BEN, 2),
                offer(BEN, 0)
            ],
            0
        ),
        [
            "Ana had no Merlin to lay.",
            "Ben laid a Merlin.",
            "Ben laid a Merlin.",
            "Ben had no other Merlin to lay.",
            "Ben took 2 Merlins back."
        ]
    );
}

#[test]
fn a_late_joiner_joins_before_becoming_a_knight() {
    let log = [
        Joined { seat: BEN },
        Knighted {
            seat: BEN,
            knight: Knight::Kay,
        },
    ];
    assert_eq!(
        log.map(shape::class),
        ["", ""],
        "neither is moved to the top"
    );
    assert_eq!(
        tell(&log, 0),
        ["Ben joined the Round Table.", "Ben became Sir Kay."]
    );
}
