//! Anonymous votes and hidden history.

use roundtable_rules::avalon::{Entry, Proposal, Rule};

use crate::avalon::notation::{FIVE, Table, seats};

fn first_vote(table: &Table) -> Proposal {
    let vote = |entry| match entry {
        Entry::Proposal(proposal) => Some(proposal),
        _ => None,
    };
    table.view().log.into_iter().find_map(vote).unwrap()
}

#[test]
fn no_view_tells_who_voted_how_until_the_end() {
    let voted = |votes| {
        Table::with(FIVE, &[Rule::AnonymousVotes])
            .propose("34")
            .vote(votes)
            .play("3f 4s")
    };
    let (one, other) = (voted("yyynn").quests("1"), voted("nnyyy").quests("1"));
    assert_eq!(
        (first_vote(&one).ayes(), first_vote(&one).approvals),
        (3, seats(""))
    );
    assert!((0..5).all(|seat| one.seat(seat) == other.seat(seat)));
    assert_eq!(one.view(), other.view());
    let over = first_vote(&one.quests("1"));
    assert_eq!(
        (
            over.ayes(),
            over.approvals,
            over.named_voters(seats("01234"))
        ),
        (3, seats("012"), seats("01234"))
    );
}

#[test]
fn charge_stays_open() {
    let table = Table::with(super::SEVEN, &[Rule::AnonymousVotes, Rule::Plot]);
    let table = table
        .go("plots charge ambush, give 0 charge 1, give 0 ambush 2")
        .propose("01");
    let vote = first_vote(&table.vote(".y").vote("n.yynnn"));
    assert_eq!(
        (
            vote.ayes(),
            vote.approvals,
            vote.named_voters(seats("0123456"))
        ),
        (3, seats("1"), seats("1"))
    );
}

#[test]
fn history_is_hidden_until_the_end() {
    let table = Table::with(FIVE, &[Rule::HiddenHistory]).quests("11");
    assert!(table.view().hides_history() && !Table::new(FIVE).view().hides_history());
    assert!(!table.quests("1").view().hides_history());
}
