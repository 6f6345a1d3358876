use roundtable_rules::avalon::{Hint, Lineup, Preset, Role, Rule, Setup, SetupError, Waking};

use crate::avalon::notation::{FIVE, roles};

fn check(names: &str, with: &[Rule]) -> Result<Lineup, SetupError> {
    let setup = Setup {
        with: with.to_vec(),
        ..Setup::new(roles(names))
    };
    setup.check(setup.roles.len())
}

#[test]
fn what_cannot_be_played_is_refused() {
    let missing = |role, needs| SetupError::Missing { role, needs };
    for (names, error) in [
        (
            "merlin isolde servant assassin minion",
            missing(Role::Isolde, Role::Tristan),
        ),
        (
            "merlin servant servant assassin evil-lancelot",
            missing(Role::EvilLancelot, Role::GoodLancelot),
        ),
        (
            "untrustworthy-servant servant servant assassin minion",
            missing(Role::UntrustworthyServant, Role::Merlin),
        ),
        (
            "merlin good-lancelot servant evil-lancelot minion",
            SetupError::NoDagger,
        ),
        (
            "tristan isolde servant minion minion",
            SetupError::NoDaggerForLovers,
        ),
    ] {
        assert_eq!(check(names, &[]), Err(error));
    }
    assert_eq!(
        check(FIVE, &Rule::LANCELOT_MODES[..2]),
        Err(SetupError::RivalLancelotModes)
    );
}

#[test]
fn what_is_pointless_gets_a_hint() {
    let hints = |names, with: &[Rule]| check(names, with).unwrap().hints();
    let liars = "merlin troublemaker servant assassin trickster";
    assert_eq!(
        hints(liars, &[Rule::Plot]),
        [Hint::TricksterWithoutCheck, Hint::TroublemakerWithoutCheck]
    );
    assert_eq!(hints(liars, &[Rule::Lady]), [Hint::LadyAtSmallTable]);
    assert_eq!(
        hints(FIVE, &[Rule::LancelotForetold, Rule::HiddenSorcerer]),
        [Hint::ModeWithoutLancelots, Hint::HiddenWithoutSorcerer]
    );
}

#[test]
fn every_table_has_advanced_presets_that_need_no_hint() {
    for (players, count) in (5..).zip([4, 4, 7, 8, 8, 8]) {
        let setups: Vec<_> = Preset::ADVANCED
            .iter()
            .filter_map(|preset| preset.setup(players))
            .collect();
        assert_eq!(setups.len(), count);
        for setup in setups {
            let lineup = setup.check(players).unwrap();
            assert_eq!((lineup.hints(), lineup.good_win_rate()), (vec![], None));
        }
    }
}

#[test]
fn the_fullest_night_has_nine_steps() {
    use Waking::*;
    let night = roundtable_rules::avalon::night_under(
        &Role::ALL,
        &[Rule::LancelotNoSwitch, Rule::SeniorSeesJunior],
        Some(Role::Assassin),
    );
    let order: Vec<_> = night.iter().map(|step| step.waking).collect();
    assert_eq!(
        order,
        [
            Cleric,
            Evil,
            Merlin,
            Percival,
            Guinevere,
            Lancelots,
            Messengers,
            UntrustworthyServant,
            Lovers
        ]
    );
}
