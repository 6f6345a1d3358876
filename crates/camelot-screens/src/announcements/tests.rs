use roundtable_flow::rules::{
    Game, Seat, Seats, Side,
    camelot::{
        Black, Camelot, Ending, Entry, Face, Finale, Knight, Loyalty, Place, Setup, TableView,
    },
};
use roundtable_table::narrator::{Line, recordings::assert_recorded};

use super::{
    lines::{announcement, ending, opening},
    news::{Moment, Told},
};

const SEAT: Seat = Seat(0);
const DIED: Entry = Entry::Died { seat: SEAT };
const UNMASKED: Entry = Entry::Unmasked { seat: SEAT };
const TURN: Entry = Entry::Turn { seat: SEAT };
const OPENING: &str = "opening kay squire arthur";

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

fn playing(table: &TableView) -> Moment<'_> {
    Moment {
        table,
        deal: 1,
        is_introducing: false,
        is_finished: false,
    }
}

fn introducing(table: &TableView) -> Moment<'_> {
    Moment {
        is_introducing: true,
        ..playing(table)
    }
}

/// Whether the narrator breaks off, and what it says.
fn hear(told: &mut Told, now: &Moment) -> (bool, String) {
    let news = told.catch_up(now);
    (news.interrupts, said(news.lines))
}

#[test]
fn the_opening_goes_round_from_the_first_player_and_names_squires_once() {
    assert_eq!(said(opening(&table(&[]).board)), OPENING);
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
fn nothing_old_is_said_after_a_reload_or_an_undo() {
    let mut told = Told::default();
    let mut news = |log: &[Entry]| hear(&mut told, &playing(&table(log))).1;
    assert_eq!(news(&[DIED]), "");
    assert_eq!(news(&[DIED, UNMASKED, TURN]), "unmasked");
    assert_eq!(news(&[DIED, UNMASKED]), "");
    assert_eq!(news(&[DIED, UNMASKED, DIED]), "death");
}

#[test]
fn the_introductions_are_said_once_and_cut_short() {
    let (mut told, table) = (Told::default(), table(&[]));
    assert_eq!(hear(&mut told, &playing(&table)).1, "");
    assert_eq!(hear(&mut told, &introducing(&table)).1, OPENING);
    assert_eq!(
        hear(&mut told, &introducing(&table)),
        (false, String::new())
    );
    assert_eq!(hear(&mut told, &playing(&table)), (true, String::new()));
    assert_eq!(hear(&mut told, &playing(&table)), (false, String::new()));
}

#[test]
fn the_ending_is_said_once_when_it_is_shown_and_a_rematch_starts_afresh() {
    let (mut told, start, mut end) = (Told::default(), table(&[]), table(&[DIED]));
    end.finale = Some(Finale {
        ending: Ending::KnightsDead,
        traitor: None,
        deeds: Vec::new(),
    });
    let finished = Moment {
        is_finished: true,
        ..playing(&end)
    };
    assert_eq!(hear(&mut told, &introducing(&start)).1, OPENING);
    assert_eq!(hear(&mut told, &playing(&end)).1, "death");
    assert_eq!(hear(&mut told, &finished), (false, "end-dead".into()));
    assert_eq!(hear(&mut told, &finished).1, "");
    assert_eq!(hear(&mut Told::default(), &finished).1, "");

    let rematch = Moment {
        deal: 2,
        ..introducing(&start)
    };
    assert_eq!(hear(&mut told, &rematch), (true, OPENING.into()));
}
