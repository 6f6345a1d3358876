use roundtable_rules::{
    Side,
    avalon::{Ending, PhaseView, Refusal, Rule, Setup, SetupError},
};

use super::notation::{FIVE, Table, roles, seats, vote};

#[test]
fn the_fifth_team_goes_without_a_vote() {
    let table = Table::with(FIVE, &[Rule::FifthTeamGoes]).reject(4);
    assert!(table.view().last_proposal && !table.view().rejection_ends_game);
    let table = table.propose("03");
    assert_eq!(table.refusal(vote(0, false)), Refusal::AwaitingCards);
    let table = table.play("0s 3f");
    assert_eq!((table.track(), table.leader()), ("f".into(), 0));
    assert!(matches!(
        table.propose("012").view().phase,
        PhaseView::Voting { .. }
    ));
}

#[test]
fn five_rejections_fail_the_quest() {
    let table = Table::with(FIVE, &[Rule::FiveRejectionsFailQuest]).reject(4);
    assert!(!table.view().rejection_ends_game);
    let table = table.reject(1);
    assert_eq!(
        (table.track(), table.leader(), table.result()),
        ("f".into(), 0, None)
    );
    let table = table.quests("1").reject(4);
    assert!(table.view().rejection_ends_game);
    assert_eq!(
        table.reject(1).result(),
        Some((Side::Evil, Ending::ThreeFails))
    );
}

#[test]
fn without_a_limit_proposals_go_on() {
    let table = Table::with(FIVE, &[Rule::NoRejectionLimit]).reject(4);
    assert!(!table.view().last_proposal);
    let table = table.reject(297);
    assert_eq!((table.view().rejections, table.leader()), (301, 1));
    assert_eq!(table.quests("0").track(), "s");
}

#[test]
fn all_evil_is_unmasked_before_the_shot() {
    let table = Table::with("oberon merlin servant mordred servant", &[Rule::UnmaskEvil]);
    let unmasked = seats("03");
    assert_eq!(
        table.quests("000").view().phase,
        PhaseView::Assassination { unmasked }
    );
}

#[test]
fn one_rule_on_rejections_at_most() {
    use Rule::{FifthTeamGoes, FiveRejectionsFailQuest, NoRejectionLimit};
    for pair in [
        [FifthTeamGoes, FiveRejectionsFailQuest],
        [FifthTeamGoes, NoRejectionLimit],
        [NoRejectionLimit, FiveRejectionsFailQuest],
    ] {
        let mut setup = Setup::new(roles(FIVE));
        setup.with = pair.to_vec();
        assert_eq!(setup.check(5), Err(SetupError::RivalRejectionRules));
    }
}
