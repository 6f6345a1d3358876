use roundtable_rules::{
    Seat,
    avalon::{Entry, PhaseView, Proposal, Refusal, Verdict},
};

use super::notation::{FIVE, Table, seats, vote};

#[test]
fn more_than_half_approves_and_a_tie_rejects() {
    for (players, needed) in [(5, 3), (6, 4), (7, 4), (8, 5), (9, 5), (10, 6)] {
        for yes in 0..=players {
            let team = if players < 8 { "01" } else { "012" };
            let votes = "y".repeat(yes) + &"n".repeat(players - yes);
            let phase = Table::of(players).propose(team).vote(&votes).view().phase;
            let sent = matches!(phase, PhaseView::Questing { .. });
            assert_eq!(sent, yes >= needed, "{votes}");
        }
    }
}

#[test]
fn votes_come_in_any_order_and_are_shown_with_names_once_all_are_in() {
    let table = Table::new(FIVE).propose("12").vote("..yyy").vote(".n");
    assert_eq!(table.view().log, []);
    let proposal = Proposal {
        quest: 0,
        leader: Seat(0),
        team: seats("12"),
        approvals: seats("234"),
        unnamed_approvals: None,
        verdict: Verdict::Approved,
        excalibur: None,
        open_voters: seats(""),
    };
    assert_eq!(table.vote("n").view().log, [Entry::Proposal(proposal)]);
}

#[test]
fn each_player_votes_once_on_a_proposed_team() {
    assert_eq!(
        Table::new(FIVE).refusal(vote(0, true)),
        Refusal::AwaitingProposal
    );
    let table = Table::new(FIVE).propose("01").vote("y");
    assert_eq!(
        table.refusal(vote(0, false)),
        Refusal::AlreadyVoted(Seat(0))
    );
    assert_eq!(table.refusal(vote(5, true)), Refusal::NoSuchSeat(Seat(5)));
}
