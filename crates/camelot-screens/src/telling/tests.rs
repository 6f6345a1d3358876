use roundtable_flow::{
    camelot::cues,
    rules::{
        Game, Seat, Seats, Side,
        camelot::{
            Black, Camelot, Ending, Entry, Face, Finale, Knight, Loyalty, Place, Setup, TableView,
            White,
        },
    },
};
use roundtable_table::narrator::{Line, recordings::assert_recorded};

use super::{
    Change, Followed,
    lines::{announcement, ending, name, opening, sentence},
};

const SEAT: Seat = Seat(0);
const DIED: Entry = Entry::Died { seat: SEAT };
const UNMASKED: Entry = Entry::Unmasked { seat: SEAT };
const TURN: Entry = Entry::Turn { seat: SEAT };

/// The lines' names, once each is known to have a checked clip.
fn said(lines: impl IntoIterator<Item = Line>) -> String {
    let lines: Vec<Line> = lines.into_iter().collect();
    assert_recorded(&lines);
    let names: Vec<String> = lines
        .iter()
        .map(|line| line.id().replace("say-", ""))
        .collect();
    names.join(" ")
}

fn table(log: &[Entry]) -> TableView {
    let mut table = Camelot::start(4, &Setup::default()).unwrap().table_view();
    table.board.players[0].knight = Some(Knight::Arthur);
    table.board.players[2].knight = Some(Knight::Kay);
    table.board.order = [2, 3, 0, 1].map(Seat).into();
    table.log = log.into();
    table
}

/// All that the narrator says of this log, with a comma between sentences.
fn told(table: &TableView) -> String {
    let cues = cues(table, 0);
    let sentences = cues.iter().filter_map(|cue| sentence(cue, &table.board));
    sentences.map(said).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_opening_goes_round_from_the_first_player_and_names_squires_once() {
    assert_eq!(
        said(opening(&table(&[]).board).concat()),
        "opening kay squire arthur"
    );
}

#[test]
fn a_new_knight_is_introduced() {
    for knight in Knight::ALL {
        let line = announcement(&Entry::Knighted { seat: SEAT, knight });
        assert_eq!(said(line), format!("{knight:?}").to_lowercase());
    }
}

#[test]
fn only_special_black_cards_are_announced() {
    let drawn = |face| said(announcement(&Entry::DrewBlack { seat: SEAT, face }));
    for card in Black::ALL {
        let expected = match card {
            _ if !card.is_special() => "",
            Black::Desolation => "desolation",
            Black::DarkForest => "dark-forest",
            Black::Guinevere => "guinevere",
            Black::MistsOfAvalon => "mists",
            Black::Mordred => "mordred",
            Black::Vivien => "vivien",
            _ => "morgan",
        };
        assert_eq!(drawn(Face::Open(card)), expected, "{card:?}");
    }
    assert_eq!(drawn(Face::Combat(Place::Dragon)), "");
}

#[test]
fn every_quest_has_a_line_for_each_outcome() {
    for place in Place::ALL
        .into_iter()
        .filter(|&place| place != Place::Camelot)
    {
        let name = serde_json::to_value(place).unwrap();
        for (winner, outcome) in [(Side::Good, "won"), (Side::Evil, "lost")] {
            let line = announcement(&Entry::QuestEnded {
                place,
                winner,
                swords: 1,
            });
            assert_eq!(said(line), [name.as_str().unwrap(), outcome].join("-"));
        }
    }
}

#[test]
fn cancelling_accusing_and_dying_are_each_said_once() {
    let cancelled = |excalibur| Entry::Cancelled {
        by: Seats::all(1),
        excalibur,
    };
    let accused = |loyalty| Entry::Accused {
        seat: Seat(1),
        target: SEAT,
        loyalty,
    };
    for (entry, expected) in [
        (cancelled(false), "merlin-cancels"),
        (cancelled(true), "excalibur-cancels"),
        (accused(Loyalty::Loyal), "false-charge"),
        (accused(Loyalty::Traitor), ""),
        (UNMASKED, "unmasked"),
        (DIED, "death"),
        (Entry::Peeked { seat: SEAT }, ""),
        (TURN, ""),
    ] {
        assert_eq!(said(announcement(&entry)), expected, "{entry:?}");
    }
}

#[test]
fn every_ending_has_a_line() {
    assert_eq!(
        said(Ending::ALL.map(ending)),
        "end-saved end-swords end-betrayed end-swords end-engines end-dead"
    );
}

#[test]
fn each_heroic_action_is_told_by_its_knights_name() {
    let (seat, count) = (Seat(2), 2);
    let played = |place| Entry::Played {
        seat,
        place,
        card: None,
    };
    let rides = Place::ALL.map(|place| (Entry::Moved { seat, place }, format!("rides-{place}")));
    let others = [
        (Entry::Drew { seat, count }, "draws"),
        (played(Place::Grail), "nears-grail"),
        (played(Place::Excalibur), "pulls"),
        (played(Place::Picts), "holds-line"),
        (played(Place::Dragon), "strikes"),
        (
            Entry::Attacked {
                seat,
                count,
                total: 5,
            },
            "attacks",
        ),
        (
            Entry::Special {
                seat,
                card: White::Fate,
                place: None,
            },
            "plays-special",
        ),
        (Entry::Healed { seat }, "heals"),
        (
            Entry::Accused {
                seat,
                target: SEAT,
                loyalty: Loyalty::Loyal,
            },
            "accuses false-charge",
        ),
    ];
    for (entry, deed) in rides
        .into_iter()
        .chain(others.map(|(entry, deed)| (entry, deed.into())))
    {
        assert_eq!(told(&table(&[TURN, entry])), format!("name-kay {deed}"));
    }
    for knight in Knight::ALL {
        assert_eq!(said([name(Some(knight))]), format!("name-{knight}"));
    }
    let home = |seat| Entry::Moved {
        seat: Seat(seat),
        place: Place::Camelot,
    };
    assert_eq!(
        told(&table(&[home(1), home(2)])),
        "name-squire rides-camelot"
    );
    assert_eq!(told(&table(&[Entry::Taunted { seat }])), "taunt");
}

#[test]
fn the_verdict_is_said_last() {
    let mut end = table(&[DIED]);
    end.finale = Some(Finale {
        ending: Ending::KnightsDead,
        traitor: None,
        deeds: Vec::new(),
    });
    assert_eq!(told(&end), "death, count-swords, end-dead");
}

#[test]
fn nothing_old_is_told_after_a_reload_an_undo_or_a_new_deal() {
    let at = |deal, entries, is_introducing| Followed {
        deal,
        entries,
        is_introducing,
    };
    let change = |interrupts, introduces, news_from| Change {
        interrupts,
        introduces,
        news_from,
    };
    for (before, after, expected) in [
        (None, at(1, 9, false), change(true, false, None)),
        (None, at(1, 0, true), change(true, true, None)),
        (
            Some(at(1, 0, true)),
            at(1, 0, true),
            change(false, false, None),
        ),
        (
            Some(at(1, 0, true)),
            at(1, 0, false),
            change(true, false, None),
        ),
        (
            Some(at(1, 4, false)),
            at(1, 9, false),
            change(false, false, Some(4)),
        ),
        (
            Some(at(1, 9, false)),
            at(1, 4, false),
            change(true, false, None),
        ),
        (
            Some(at(1, 9, false)),
            at(2, 0, true),
            change(true, true, None),
        ),
    ] {
        assert_eq!(after.since(before), expected, "{before:?} to {after:?}");
    }
}
