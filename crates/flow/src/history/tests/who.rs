//! Who is who: edits, imports, and histories from before the roster.

use super::*;

const GAME: &str = "merlin-survived";

fn played(tables: &[&str]) -> Database {
    let mut database = Database::default();
    for (names, day) in tables.iter().zip(1..) {
        database.play(GAME, names, &format!("2026-03-{day:02}"));
    }
    database
}

#[test]
fn a_guest_belongs_to_one_game_and_can_be_named() {
    let mut database = played(&["Ana, Ben, Player 3, Dev, Eli"; 2]);
    assert_eq!(database.players(), "Ana 2, Ben 2, Dev 2, Eli 2");
    let seat = |id: &str, name: &str| Edit::Seat {
        game: 1,
        seat: 2,
        id: id.into(),
        name: name.into(),
    };
    let taken = Some("Ana has another seat in this game.".into());
    assert_eq!(database.edit(seat(&database.id("Ana"), "Ana")), taken);
    assert_eq!(database.edit(seat("new", "ana")), taken);
    let mut other = database.clone();
    assert_eq!(database.edit(seat("new", "Cho")), None);
    assert_eq!(
        database.tables(),
        ["Ana, Ben, Player 3, Dev, Eli", "Ana, Ben, Cho, Dev, Eli"]
    );

    other.import(&database.export());
    assert_eq!(other.questions(), ["Cho played as Player 3."]);
    other.agree();
    assert_eq!(other.players(), database.players());
}

#[test]
fn a_rename_frees_the_old_name_for_someone_new() {
    let mut database = played(&["Sam, Ben, Cho, Dev, Eli"]);
    assert!(database.rename("Sam", "ben").unwrap().contains("same game"));
    database.rename("Sam", "Samantha");
    database.play(GAME, "Samantha, Sam, Cho, Dev, Eli", "2026-03-09");
    assert_eq!(
        database.players(),
        "Ben 1, Cho 2, Dev 2, Eli 2, Sam 1, Samantha 2"
    );
}

#[test]
fn a_join_is_refused_for_two_who_have_met_and_a_parting_undoes_it() {
    let mut database = played(&["Sam, Ben, Cho, Dev, Eli", "Kim, Ben, Cho, Dev, Fay"]);
    let before = database.clone();
    assert_eq!(database.join("Sam", "Kim"), None);
    assert_eq!(
        database.players(),
        "Ben 2, Cho 2, Dev 2, Eli 1, Fay 1, Kim 2"
    );
    assert!(database.join("Fay", "Kim").is_some() && database.join("Eli", "Kim").is_some());
    let joined = database.export();

    database.edit(Edit::Part {
        id: database.id("Sam"),
    });
    assert_eq!(database, before);
    assert_eq!(database.import(&joined), (0, 2, vec![]));
    assert_eq!(database.roster, before.roster);
    assert_eq!(database.questions(), ["Sam and Kim are one person."]);

    let mut restored = Database::default();
    restored.import(&joined);
    database.agree();
    assert_eq!(
        (restored.players(), restored.questions()),
        (database.players(), vec![])
    );
}

#[test]
fn a_game_in_which_two_who_are_joined_both_sat_proposes_to_part_them() {
    let mut database = played(&["Sam, Ben, Cho, Dev, Eli", "Kim, Ben, Cho, Dev, Eli"]);
    let mut other = database.clone();
    other.play(GAME, "Sam, Kim, Cho, Dev, Eli", "2026-03-09");
    database.join("Sam", "Kim");
    database.import(&other.export());
    assert_eq!(database.tables()[0], "Sam, Kim, Cho, Dev, Eli");
    assert_eq!(database.players(), "Ben 2, Cho 3, Dev 3, Eli 3, Kim 3");
    assert_eq!(database.questions(), ["Sam and Kim are two people."]);
    database.agree();
    assert_eq!(database.players(), other.players());
}

#[test]
fn renames_from_another_device_are_proposed_and_never_merge_two_players() {
    let mut one = played(&["Alex, Ana, Cho, Dev, Eli"]);
    let mut other = one.clone();
    other.play(GAME, "Alex, Ali, Cho, Dev, Eli", "2026-03-09");
    one.rename("Alex", "Ali");
    for (from, to) in [("Ana", "Anna"), ("Anna", "Annie")] {
        one.rename(from, to);
        other.import(&one.export());
        assert_eq!(other.questions(), [format!("{from} is now called {to}.")]);
        other.agree();
    }
    assert_eq!(
        other.players(),
        "Alex 2, Ali 1, Annie 1, Cho 2, Dev 2, Eli 2"
    );
}

#[test]
fn a_namesake_from_another_device_is_someone_else_until_that_is_agreed() {
    let mut one = played(&["Ana, Ben, Cho, Dev, Eli"]);
    let mut other = played(&["ana, Fay, Gus, Hal, Ivy"]);
    // The question comes again, in case it was lost.
    for _ in 0..2 {
        one.import(&other.export());
    }
    let arms = |name| one.roster.player(&one.id(name)).unwrap().arms;
    assert_ne!(arms("Ana"), arms("ana"));
    // A file that has both keeps them apart, so there is nothing to ask.
    other.import(&one.export());
    assert_eq!(other.proposed, []);
    assert!(one.players().to_lowercase().starts_with("ana 1, ana 1"));
    assert_eq!(one.questions(), ["ana and Ana are one person."]);
    one.agree();
    assert!(one.players().starts_with("Ana 2, Ben"));
}

#[test]
fn odd_names_in_a_file_make_no_twins_and_rename_nobody() {
    let mut database = played(&["Ana, Ben, Cho, Dev, Eli"]);
    for fields in [
        json!({"players": ["\u{2060} \u{2060}Ana", "\u{202e}Ben", "Cho", "Dev", "Eli"]}),
        json!({"players": ["Sam", "Ben", "Cho", "sam ", "Eli"]}),
        json!({"players": ["Kay", "Ben", "Cho", "Dev", "Eli"], "known_as": ["", "", "", "", ""]}),
    ] {
        assert_eq!(database.import(&line(GAME, &fields)), (1, 0, vec![]));
        assert!(database.proposed.is_empty());
    }
    assert_eq!(
        database.players(),
        "Ana 2, Ben 4, Cho 4, Dev 3, Eli 4, Kay 1, Sam 1"
    );
    assert!(
        database
            .tables()
            .contains(&"Sam, Ben, Cho, sam (2), Eli".into())
    );
}

#[test]
fn a_seat_that_a_computer_took_over_stays_its_persons() {
    let mut database = played(&["Ana, Ben, Cho, Dev, Eli"]);
    let left = json!({"players": ["Ana", "Ben", "Cho", "Cog", "Eli"], "computers": [3, 4], "people": {"away": [4]}, "sealed": 0});
    database.wait(&line(GAME, &left));
    assert_eq!(
        database.players(),
        "Ana 2, Ben 2, Cho 2, Cog 1, Dev 1, Eli 2"
    );
    assert!(
        database
            .roster
            .player(&database.id("Cog"))
            .unwrap()
            .is_computer()
    );
}

#[test]
fn a_player_goes_with_their_last_game() {
    let mut database = Database::of_format_1();
    let contents = database.contents();
    let keys = contents.keys();
    database.delete(&keys[1..]);
    assert!(database.players().starts_with("Anna 1"));
    database.delete(&keys[..1]);
    assert_eq!(database, Database::default());
}

#[test]
fn the_tangles_of_format_1_migrate_and_travel_with_every_game() {
    let samples: Value = fixture("history/tangles.json").parse().unwrap();
    let expected = [
        ("blank-names", "Ana 2"),
        ("one-blank-name", "Ana 1, Cho 1"),
        (
            "old-name-reused",
            "Ben 1, Cho 2, Dev 2, Eli 2, Sam 2, Samantha 1",
        ),
        ("name-given-back", "Ana 1, Ben 1, Cho 1, Dev 1, Eli 1"),
        ("joined", "Ben 2, Cho 2, Dev 2, Eli 2, Kim 2"),
        (
            "joined-then-met",
            "Ben 2, Cho 3, Dev 3, Eli 3, Kim 2, Sam 2",
        ),
        ("twins", "Ben 1, Cho 1, Eli 1, Sam 1"),
        ("invisible", "Ana 2, Ben 2, Cho 2, Dev 2, Eli 2"),
        ("blank-known-as", "K1 1, K2 1, K3 1, K4 1, K5 1"),
        ("taken-over", "Ana 2, Ben 2, Cho 2, Dev 2, Eli 2"),
    ];
    assert_eq!(samples.as_object().unwrap().len(), expected.len());
    for (name, players) in expected {
        let mut migrated = Database::of(samples[name]["database"].clone());
        let stored = migrated.stores.clone();
        assert_eq!(migrated.players(), players, "{name}");
        assert_eq!(migrated.stores, stored);
        for backup in [
            migrated.export().as_str(),
            samples[name]["backup"].as_str().unwrap(),
        ] {
            let mut restored = Database::default();
            assert_eq!(
                restored.import(backup).0,
                migrated.store(Store::Records).len()
            );
            assert_eq!(restored.players(), players, "{name}");
            assert_eq!(restored.tables(), migrated.tables(), "{name}");
            migrated.import(backup);
            assert_eq!(
                (migrated.players().as_str(), migrated.questions()),
                (players, vec![]),
                "{name}"
            );
        }
    }
}
