use roundtable_rules::{
    Side,
    avalon::{Hint, Preset, Role, Setup, SetupError, seats_for},
};

use super::notation::{FIVE, roles};

fn dagger(names: &str, dagger: Option<Role>) -> Result<Option<Role>, SetupError> {
    let mut setup = Setup::new(roles(names));
    setup.dagger = dagger;
    setup.check(setup.roles.len()).map(|lineup| lineup.dagger())
}

#[test]
fn the_table_size_fixes_the_sides() {
    for (players, good, evil) in [
        (5, 3, 2),
        (6, 4, 2),
        (7, 4, 3),
        (8, 5, 3),
        (9, 6, 3),
        (10, 6, 4),
    ] {
        assert_eq!(seats_for(Side::Good, players), Some(good));
        assert_eq!(seats_for(Side::Evil, players), Some(evil));
    }
    let error = SetupError::EvilCount {
        needed: 2,
        found: 3,
    };
    assert_eq!(
        dagger("servant servant minion minion minion", None),
        Err(error)
    );
}

#[test]
fn five_to_ten_play_with_one_role_each() {
    let setup = Setup::new(roles(FIVE));
    for players in [0, 4, 11, usize::MAX] {
        assert_eq!(setup.check(players), Err(SetupError::PlayerCount(players)));
    }
    assert_eq!(
        setup.check(6),
        Err(SetupError::RoleCount {
            players: 6,
            roles: 5
        })
    );
}

#[test]
fn only_servants_and_minions_repeat() {
    assert_eq!(
        dagger("servant servant servant minion minion", None),
        Ok(None)
    );
    for role in roles("merlin percival assassin morgana mordred oberon") {
        let setup = Setup::filled(&[role, role], 10);
        assert_eq!(setup.check(10), Err(SetupError::RepeatedRole(role)));
    }
}

#[test]
fn merlin_without_an_assassin_needs_a_dagger_on_a_named_evil_role() {
    let names = "merlin percival servant morgana minion";
    assert_eq!(dagger(names, Some(Role::Morgana)), Ok(Some(Role::Morgana)));
    assert_eq!(dagger(names, None), Err(SetupError::NoDagger));
    for role in roles("minion percival mordred assassin") {
        assert_eq!(dagger(names, Some(role)), Err(SetupError::BadDagger(role)));
    }
}

#[test]
fn no_other_line_up_moves_the_dagger() {
    assert_eq!(dagger(FIVE, None), Ok(Some(Role::Assassin)));
    for names in [FIVE, "servant servant servant morgana minion"] {
        assert_eq!(
            dagger(names, Some(Role::Morgana)),
            Err(SetupError::NeedlessDagger)
        );
    }
}

#[test]
fn odd_line_ups_are_allowed_with_a_hint() {
    let hints = |names| Setup::filled(&roles(names), 5).check(5).unwrap().hints();
    assert_eq!(hints(FIVE), []);
    assert_eq!(hints(""), [Hint::NoMerlin]);
    assert_eq!(hints("merlin morgana"), [Hint::MorganaWithoutPercival]);
    assert_eq!(
        hints("percival"),
        [Hint::NoMerlin, Hint::PercivalWithoutMerlin]
    );
}

#[test]
fn a_first_game_has_merlin_and_the_assassin() {
    let expected = roles("merlin servant servant servant assassin minion minion");
    assert_eq!(Preset::FirstGame.setup(7).unwrap().roles, expected);
}

#[test]
fn win_rates_are_given_only_where_enough_games_were_played() {
    let rates = |players| {
        Preset::ALL.map(|preset| {
            preset
                .setup(players)?
                .check(players)
                .unwrap()
                .good_win_rate()
        })
    };
    assert_eq!(rates(5), [Some(43), Some(45), Some(39), None, None]);
    assert_eq!(rates(6), [Some(45), Some(49), Some(44), None, None]);
    assert_eq!(rates(7), [None, Some(44), Some(42), Some(49), Some(47)]);
    assert_eq!(rates(8), [Some(30), Some(40), Some(39), None, Some(47)]);
    assert_eq!(rates(9), [None, Some(53), Some(41), None, Some(49)]);
    assert_eq!(rates(10), [None, None, Some(33), Some(39), Some(34)]);
}
