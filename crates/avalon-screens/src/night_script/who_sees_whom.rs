//! Holds the help, the role cards and the narration against one table, written from the rules.

use std::collections::{BTreeSet, HashSet};

use roundtable_flow::rules::{
    Game, Seat, Side,
    avalon::{
        Avalon, Event,
        Role::{self, *},
        Rule, Setup,
    },
};

use super::{script, tests::Player};
use crate::{help::roles::sight, role_card::Knowledge, words};

/// Each seat's role, and the roles that it sees.
type Table = &'static [(Role, &'static [Role])];

const TABLES: [(&[Rule], Table); 10] = [
    (
        &[],
        &[
            (Merlin, &[Assassin, Morgana, Oberon]),
            (Percival, &[Merlin, Morgana]),
            (Tristan, &[Isolde]),
            (Isolde, &[Tristan]),
            (Troublemaker, &[]),
            (Servant, &[]),
            (Assassin, &[Morgana, Mordred]),
            (Morgana, &[Assassin, Mordred]),
            (Mordred, &[Assassin, Morgana]),
            (Oberon, &[]),
        ],
    ),
    (
        &[],
        &[
            (
                Merlin,
                &[
                    UntrustworthyServant,
                    Assassin,
                    EvilLancelot,
                    Lunatic,
                    EvilSorcerer,
                ],
            ),
            (Percival, &[Merlin]),
            (GoodLancelot, &[]),
            (UntrustworthyServant, &[Assassin]),
            (GoodSorcerer, &[]),
            (Cleric, &[]),
            (Assassin, &[EvilLancelot, Lunatic, EvilSorcerer]),
            (EvilLancelot, &[]),
            (Lunatic, &[Assassin, EvilLancelot, EvilSorcerer]),
            (EvilSorcerer, &[Assassin, EvilLancelot, Lunatic]),
        ],
    ),
    (
        &[Rule::LancelotNoSwitch, Rule::HiddenSorcerer],
        &[
            (Merlin, &[EvilLancelot, Brute]),
            (GoodLancelot, &[EvilLancelot]),
            (GoodSorcerer, &[]),
            (Servant, &[]),
            (EvilLancelot, &[GoodLancelot, Brute]),
            (Brute, &[EvilLancelot]),
            (EvilSorcerer, &[]),
        ],
    ),
    (
        &[],
        &[
            (Merlin, &[Trickster, Revealer, Minion]),
            (Cleric, &[]),
            (Troublemaker, &[]),
            (Servant, &[]),
            (Trickster, &[Revealer, Minion]),
            (Revealer, &[Trickster, Minion]),
            (Minion, &[Trickster, Revealer]),
        ],
    ),
    // Mordred has the dagger.
    (
        &[Rule::HiddenSorcerer],
        &[
            (Merlin, &[UntrustworthyServant]),
            (UntrustworthyServant, &[Mordred]),
            (Servant, &[]),
            (Mordred, &[]),
            (EvilSorcerer, &[]),
        ],
    ),
    (&[Rule::LancelotEarlySwitch], ONE_EVIL_AWAKE),
    (&[Rule::LancelotForetold], ONE_EVIL_AWAKE),
    (
        &[Rule::SeniorSeesJunior],
        &[
            (Merlin, &[EvilLancelot, EvilMessenger, Hitberon]),
            (GoodLancelot, &[]),
            (Guinevere, &[GoodLancelot, EvilLancelot]),
            (SeniorMessenger, &[JuniorMessenger]),
            (JuniorMessenger, &[]),
            (GoodRogue, &[]),
            (EvilLancelot, &[]),
            (EvilMessenger, &[EvilLancelot, Hitberon]),
            (Hitberon, &[]),
            (Wraith, &[]),
        ],
    ),
    (
        &[],
        &[
            (MerlinPure, &[Morgana, Oberon, Brute]),
            (Percival, &[MerlinPure, Morgana]),
            (Servant, &[]),
            (Troublemaker, &[]),
            (Morgana, &[Brute]),
            (Oberon, &[]),
            (Brute, &[Morgana]),
        ],
    ),
    (
        &[],
        &[
            (Merlin, &[Assassin]),
            (GoodRogue, &[]),
            (Servant, &[]),
            (Assassin, &[]),
            (EvilRogue, &[]),
        ],
    ),
];

const ONE_EVIL_AWAKE: Table = &[
    (Merlin, &[Assassin, EvilLancelot]),
    (GoodLancelot, &[]),
    (Servant, &[]),
    (Assassin, &[EvilLancelot]),
    (EvilLancelot, &[]),
];

/// The first seat leads.
fn dealt(with: &[Rule], table: Table) -> Avalon {
    let roles: Vec<Role> = table.iter().map(|&(role, _)| role).collect();
    let mut setup = Setup::new(roles.clone());
    setup.with = with.to_vec();
    let mut game = Avalon::start(roles.len(), &setup).unwrap();
    let leader = Seat(0);
    game.apply(&Event::Deal { roles, leader }).unwrap();
    game
}

fn card(game: &Avalon, seat: usize) -> Knowledge {
    Knowledge::of(&game.seat_view(Seat(seat.try_into().unwrap())).unwrap())
}

/// Calls `check` with a game, its table, a seat and the roles that the seat should see.
fn for_each_seat(check: impl Fn(&Avalon, Table, usize, BTreeSet<Role>)) {
    for (with, table) in TABLES {
        let game = dealt(with, table);
        for (seat, (_, seen)) in table.iter().enumerate() {
            check(&game, table, seat, seen.iter().copied().collect());
        }
    }
}

#[test]
fn the_tables_have_every_role() {
    let seats = TABLES.iter().flat_map(|(_, table)| *table);
    let roles: HashSet<Role> = seats.map(|&(role, _)| role).collect();
    assert_eq!(roles, Role::ALL.into());
}

#[test]
fn the_help_agrees() {
    for_each_seat(|game, table, seat, expected| {
        let role = table[seat].0;
        let text = sight(role, &game.table_view().lineup.night());
        let (sees, seen_by) = text.split_once("Seen by").unwrap();
        let named = |text: &str| -> BTreeSet<Role> {
            let roles = Role::ALL.into_iter();
            roles
                .filter(|&role| text.contains(&words::role_name(role)))
                .filter(|&role| role != Merlin || !text.contains("Merlin Pure"))
                .collect()
        };
        let watchers = table.iter().filter(|(_, seen)| seen.contains(&role));
        assert_eq!(named(sees), expected, "{role}: {text}");
        assert_eq!(
            named(seen_by),
            watchers.map(|&(role, _)| role).collect(),
            "{role}: {text}"
        );
        assert_eq!(
            sees.contains("first leader"),
            role == Cleric,
            "{role}: {text}"
        );
    });
}

#[test]
fn the_cards_agree_and_have_the_same_places() {
    for_each_seat(|game, table, seat, expected| {
        let (role, card) = (table[seat].0, card(game, seat));
        assert_eq!(card.places, self::card(game, 0).places);
        assert!(card.seen.len() <= card.places);
        if role != Cleric {
            let seen = card.seen.iter().map(|(seat, _)| table[seat.index()].0);
            assert_eq!(seen.collect::<BTreeSet<_>>(), expected, "{role}");
        }
    });
}

#[test]
fn the_narration_agrees() {
    for_each_seat(|game, table, seat, expected| {
        let (role, lineup) = (table[seat].0, game.table_view().lineup);
        for dealt in [true, false] {
            let mut seen = BTreeSet::new();
            for step in script(&lineup, dealt) {
                let obey = |role| Player::new(role, &lineup).obey(&step);
                let stands_out = |&other: &Role| other != role && obey(other) != (false, None);
                if obey(role).0 {
                    seen.extend(lineup.roles().iter().copied().filter(stands_out));
                }
            }
            assert_eq!(seen, expected, "{role}");
        }
    });
}

#[test]
fn a_card_says_what_its_names_mean() {
    let card = |table: usize, seat| card(&dealt(TABLES[table].0, TABLES[table].1), seat);
    for (table, seat, heading) in [
        (0, 2, "This player is Isolde, for certain"),
        (1, 0, "All but one of these players are evil"),
        (1, 3, "This player is evil, and holds the dagger"),
        (1, 5, "The first leader showed the good side"),
        (1, 7, "You know nothing about anyone"),
        (2, 0, "These are evil (Evil Sorcerer is hidden)"),
        (2, 1, "This player is Evil Lancelot, for certain"),
        (2, 4, "Evil players, and the other Lancelot"),
        (4, 0, "This player is Untrustworthy Servant, for certain"),
    ] {
        assert_eq!(card(table, seat).heading, heading);
    }
    assert_eq!(card(1, 5).seen, [(Seat(0), None)]);
    assert_eq!(
        card(2, 4).seen,
        [(Seat(5), None), (Seat(1), Some(GoodLancelot))]
    );
    assert_eq!(card(2, 5).seen, [(Seat(4), None)]);
    assert_eq!(
        card(7, 7).seen,
        [(Seat(6), Some(EvilLancelot)), (Seat(8), Some(Hitberon))]
    );
    assert_eq!(card(7, 2).seen, [(Seat(1), None), (Seat(6), None)]);
    assert_eq!(
        card(8, 0).seen,
        [
            (Seat(4), Some(Morgana)),
            (Seat(5), Some(Oberon)),
            (Seat(6), Some(Brute))
        ]
    );
    assert_eq!(card(5, 3).seen, [(Seat(4), Some(EvilLancelot))]);
}

#[test]
fn a_card_says_what_to_listen_for_in_like_length() {
    for_each_seat(|game, table, seat, _| {
        let (role, lineup) = (table[seat].0, game.table_view().lineup);
        let (text, name) = (words::at_night(role, &lineup), words::role_name(role));
        let is_called = script(&lineup, true)
            .concat()
            .iter()
            .any(|line| line.text.contains(&name));
        assert!((80..=94).contains(&text.chars().count()), "{text}");
        assert_eq!(
            text.contains("of evil”"),
            role.side() == Side::Evil,
            "{text}"
        );
        assert!(text.contains(&name) || !is_called, "{role}: {text}");
        assert!(
            is_called || !text.contains(&name) || role == Mordred,
            "{role}: {text}"
        );
    });
}
