//! Evenings, awards and rivals. In the sample game, good wins and evil holds the last two seats.

use roundtable_rules::Seat;

use super::*;
use crate::history::awards::{Feat, Kind, awards, feats};

#[test]
fn games_close_together_are_an_evening_even_past_midnight() {
    let mut database = Database::default();
    for date in ["05T20:00", "06T20:00", "06T23:30", "07T01:00"] {
        database.play(
            "merlin-survived",
            "Ana, Ben, Cho, Dev, Eli",
            &format!("2026-03-{date}"),
        );
    }
    database.import(&[game("three-fails"), game("three-quests")].join("\n"));
    let contents = database.contents();
    let evenings: Vec<_> = (0..6).map(|game| contents.evening(game)).collect();
    assert_eq!(evenings, [0..3, 0..3, 0..3, 3..4, 4..5, 5..6]);
}

fn four_games() -> Contents {
    let mut database = Database::default();
    for (names, hour) in [
        "Ana, Ben, Cho, Dev, Eli",
        "Ana, Ben, Cho, Dev, Fay",
        "Ana, Gus, Cho, Dev, Player 5",
        "Eli, Ben, Cho, Ana, Dev",
    ]
    .iter()
    .zip(18..)
    {
        database.play("merlin-survived", names, &format!("2026-03-06T{hour}:00"));
    }
    database.contents()
}

#[test]
fn standings_go_by_wins_and_then_by_fewer_games() {
    let contents = four_games();
    let line = |one: &evening::Standing| {
        let name = &contents.people[one.person].player.name;
        format!(
            "{}. {name} {}/{}",
            one.place, one.score.won, one.score.played
        )
    };
    let lines: Vec<String> = contents.standings(0..4).iter().map(line).collect();
    assert_eq!(
        lines,
        [
            "1. Cho 4/4",
            "2. Ben 3/3",
            "2. Ana 3/4",
            "4. Gus 1/1",
            "4. Eli 1/2",
            "6. Fay 0/1",
            "6. Dev 0/4"
        ]
    );
}

#[test]
fn a_partner_and_a_nemesis_need_three_games() {
    let contents = four_games();
    let of = |name: &str| {
        let person = contents
            .person(&contents.namesakes(name)[0].player.id)
            .unwrap();
        let rivals = contents.partner_and_nemesis(person);
        rivals.map(|found| found.map(|(one, score)| (one.player.name.as_str(), score.won)))
    };
    assert_eq!(of("Ben"), [Some(("Cho", 3)), None]);
    assert_eq!(of("Dev"), [None, Some(("Cho", 4))]);
    assert_eq!(of("Eli"), [None, None]);
}

#[test]
fn feats_are_what_the_record_holds() {
    let count = |name: &str, kind| {
        let all = feats(&Finished::open(&game(name)).ok().unwrap());
        let of_kind = all.iter().filter(|feat| feat.kind == kind);
        of_kind.fold((0, 0), |(count, of), feat| {
            (count + feat.count, of + feat.of)
        })
    };
    assert_eq!(count("merlin-assassinated", Kind::Assassin), (1, 1));
    assert_eq!(count("merlin-survived", Kind::Assassin), (0, 1));
    assert_eq!(count("three-fails", Kind::Assassin), (0, 0));
    assert_eq!(count("merlin-survived", Kind::Votes), (6, 8));
    // An eighth Grail card is spent on Excalibur.
    assert_eq!(count("camelot-white-swords", Kind::Grail), (7, 7));
}

#[test]
fn an_award_goes_to_the_best_who_deserve_it_and_not_to_a_crowd() {
    let winners = |kind, feats: &[(usize, usize, usize)]| {
        let feat = |&(player, count, of): &_| {
            (
                player,
                Feat {
                    kind,
                    seat: Seat(0),
                    count,
                    of,
                },
            )
        };
        let given = awards(&feats.iter().map(feat).collect::<Vec<_>>());
        given
            .first()
            .map(|award| (award.winners.clone(), award.count))
    };
    assert_eq!(
        winners(Kind::Hidden, &[(0, 30, 100), (1, 20, 100), (0, 10, 100)]),
        Some((vec![0], 10))
    );
    assert_eq!(winners(Kind::Hidden, &[(0, 70, 100)]), None);
    assert_eq!(
        winners(Kind::Votes, &[(0, 3, 3), (1, 2, 3), (1, 2, 2), (2, 4, 5)]),
        Some((vec![1, 2], 4))
    );
    assert_eq!(winners(Kind::Assassin, &[(0, 0, 1)]), None);
    assert_eq!(
        winners(Kind::Grail, &[(0, 1, 1), (1, 1, 1), (2, 1, 1), (3, 1, 1)]),
        None
    );
}

#[test]
fn a_rogue_who_wins_alone_is_the_only_winner() {
    let mut database = Database::default();
    database.import(include_str!(
        "../../../../../tests/fixtures/format-1/records/good-rogue.json"
    ));
    let contents = database.contents();
    let wins = contents
        .standings(0..1)
        .into_iter()
        .map(|one| one.score.won);
    assert_eq!(wins.collect::<Vec<_>>(), [1, 0, 0, 0, 0]);
    assert_eq!(contents.games[0].lone_winner(), Some("good-rogue"));
}
