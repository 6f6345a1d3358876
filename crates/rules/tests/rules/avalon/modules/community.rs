//! The Wraith, Hitberon, Guinevere and Merlin Pure.

use roundtable_rules::{
    Seat, Side,
    avalon::{Ending, Hint, Role, Rule, Setup, SetupError},
};

use crate::avalon::notation::{Table, roles, seats};

fn identified(table: &Table, seat: u8) -> Vec<(u8, Role)> {
    let sightings = table.seat(seat).sightings;
    let known = sightings.iter().flat_map(|sighting| sighting.identified());
    known.map(|(Seat(seat), role)| (seat, role)).collect()
}

#[test]
fn nobody_sees_the_wraith_and_evil_knows_hitberon_apart_from_lancelot() {
    let table = Table::new(
        "merlin good-lancelot servant servant servant servant assassin hitberon evil-lancelot wraith",
    );
    assert_eq!(table.seat(0).sightings[0].seats, seats("678"));
    assert_eq!(identified(&table, 0), []);
    assert_eq!(
        identified(&table, 6),
        [(8, Role::EvilLancelot), (7, Role::Hitberon)]
    );
    assert!(table.seat(7).sightings.is_empty() && table.seat(9).sightings.is_empty());
}

#[test]
fn either_may_carry_the_dagger() {
    for role in ["wraith", "hitberon"] {
        let table = Table::new(&format!("merlin servant servant {role} minion")).quests("000");
        assert_eq!(
            table.go("assassinate 3 0").result(),
            Some((Side::Evil, Ending::MerlinAssassinated))
        );
    }
}

const QUEEN: &str = "merlin guinevere good-lancelot assassin evil-lancelot";

#[test]
fn guinevere_needs_the_lancelots_and_sees_both_but_not_which_is_which() {
    let (role, needs) = (Role::Guinevere, Role::GoodLancelot);
    let alone = Setup::new(roles("merlin guinevere servant assassin minion"));
    assert_eq!(alone.check(5), Err(SetupError::Missing { role, needs }));
    let table = Table::with(QUEEN, &[Rule::LancelotNoSwitch]);
    assert_eq!(
        (table.seat(1).sightings[0].seats, identified(&table, 1)),
        (seats("24"), vec![])
    );
    assert!(
        table
            .view()
            .lineup
            .hints()
            .contains(&Hint::GuinevereWithoutSwitch)
    );
}

#[test]
fn the_declared_role_must_be_hit() {
    let won = Table::with(QUEEN, &[Rule::LancelotNoSwitch]).quests("000");
    for (shot, winner, ending) in [
        (
            "name-guinevere 3 1",
            Side::Evil,
            Ending::GuinevereAssassinated,
        ),
        ("name-guinevere 3 0", Side::Good, Ending::GuinevereSurvived),
        ("assassinate 3 1", Side::Good, Ending::MerlinSurvived),
    ] {
        assert_eq!(won.clone().go(shot).result(), Some((winner, ending)));
    }
    let only = Table::with(
        &QUEEN.replace("merlin", "servant"),
        &[Rule::LancelotNoSwitch],
    )
    .quests("000");
    assert_eq!(
        only.refuses("assassinate 3 1"),
        "merlin is not in the line-up"
    );
}

#[test]
fn merlin_pure_learns_each_role_that_merlin_would_see_and_passes_for_merlin() {
    let cast = "merlin-pure percival servant servant servant servant";
    let table = Table::new(&format!("{cast} morgana oberon minion mordred"));
    assert_eq!(
        identified(&table, 0),
        [(6, Role::Morgana), (7, Role::Oberon), (8, Role::Minion)]
    );
    assert_eq!(
        (table.seat(1).sightings[0].seats, identified(&table, 1)),
        (seats("06"), vec![])
    );
    assert_eq!(
        table.quests("000").go("assassinate 9 0").result(),
        Some((Side::Evil, Ending::MerlinAssassinated))
    );
    let hidden = Table::with(
        &format!("{cast} wraith evil-rogue evil-sorcerer assassin"),
        &[Rule::HiddenSorcerer],
    );
    assert_eq!(identified(&hidden, 0), [(9, Role::Assassin)]);
}

#[test]
fn he_goes_with_neither_merlin_nor_the_untrustworthy_servant() {
    for other in [Role::Merlin, Role::UntrustworthyServant] {
        let (role, setup) = (
            Role::MerlinPure,
            Setup::filled(&[Role::MerlinPure, other, Role::Assassin], 5),
        );
        assert_eq!(setup.check(5), Err(SetupError::Rivals { role, other }));
    }
}
