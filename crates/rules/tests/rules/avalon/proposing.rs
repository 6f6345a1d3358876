use roundtable_rules::{
    Game, Seat,
    avalon::{PhaseView, Refusal},
};

use super::notation::{FIVE, Table, propose, seats};

#[test]
fn team_sizes_follow_the_table_and_the_quest() {
    for (players, sizes) in [
        (5, [2, 3, 2, 3, 3]),
        (6, [2, 3, 4, 3, 4]),
        (7, [2, 3, 3, 4, 4]),
        (8, [3, 4, 4, 5, 5]),
        (9, [3, 4, 4, 5, 5]),
        (10, [3, 4, 4, 5, 5]),
    ] {
        for (played, needed) in sizes.into_iter().enumerate() {
            let table = Table::of(players).quests(&"0202"[..played]);
            for found in [needed - 1, needed + 1] {
                let refusal = table.refusal(propose(table.leader(), &"012345"[..found]));
                assert_eq!(refusal, Refusal::TeamSize { needed, found });
            }
        }
    }
}

#[test]
fn the_leader_may_pick_any_team_with_or_without_themself() {
    assert_eq!(Table::new(FIVE).0.state().legal_events(Seat(0)).len(), 10);
    for team in ["01", "43"] {
        let (phase, waiting) = (Table::new(FIVE).propose(team).view().phase, seats("01234"));
        assert_eq!(
            phase,
            PhaseView::Voting {
                team: seats(team),
                waiting
            }
        );
    }
}

#[test]
fn only_the_leader_proposes_and_only_distinct_seated_players() {
    let table = Table::new(FIVE);
    let not_leader = Refusal::NotLeader {
        seat: Seat(1),
        leader: Seat(0),
    };
    assert_eq!(table.refusal(propose(1, "01")), not_leader);
    assert_eq!(
        table.refusal(propose(0, "11")),
        Refusal::RepeatedMember(Seat(1))
    );
    assert_eq!(
        table.refusal(propose(0, "05")),
        Refusal::NoSuchSeat(Seat(5))
    );
}

#[test]
fn leadership_moves_left_after_every_proposal() {
    assert_eq!(Table::new(FIVE).reject(1).leader(), 1);
    assert_eq!(Table::new(FIVE).quests("0").leader(), 1);
    assert_eq!(Table::new(FIVE).reject(3).quests("1").leader(), 4);
    assert_eq!(Table::new(FIVE).reject(3).quests("10").leader(), 0);
}
