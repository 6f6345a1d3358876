use roundtable_bots::avalon::{Belief, Step, Story, story};
use roundtable_rules::{
    Seat,
    avalon::{Entry, Event, Rule},
};

use crate::{
    script::{FIVE, Script, seats},
    tables::random_game,
};

#[test]
fn every_finished_game_has_a_point_for_each_vote_and_quest() {
    for seed in 0..60 {
        let table = random_game(seed, |_| {}).table_view();
        let story = story(&table).unwrap();
        let steps = table.log.iter().filter(|entry| {
            matches!(
                entry,
                Entry::Proposal(_) | Entry::Quest(_) | Entry::QuestForfeited { .. }
            )
        });
        assert_eq!(story.points.len(), 1 + steps.count(), "seed {seed}");
        let mut chances = story.points.iter().flat_map(|point| &point.suspicion);
        assert!(
            chances.all(|chance| (0.0..=1.0).contains(chance)),
            "seed {seed}"
        );
        assert_eq!(story.merlin.is_some(), table.lineup.merlin().is_some());
        for tell in story.merlin.iter().flat_map(|trail| &trail.tells) {
            assert!(matches!(story.points[tell.point].after, Step::Vote { .. }));
        }
        let text = serde_json::to_string(&story).unwrap();
        assert_eq!(serde_json::from_str::<Story>(&text).unwrap(), story);
    }
}

#[test]
fn a_double_fail_is_the_turning_point() {
    let script = Script::deal(&FIVE, &[])
        .quest(&[3, 4], &[3, 4])
        .quest(&[0, 1, 3], &[3]);
    assert_eq!(story(&script.table()), None);
    let story = story(&script.quest(&[2, 3], &[3]).table()).unwrap();
    let turn = story.turning_point.unwrap();
    assert_eq!((turn.point, turn.towards_truth), (2, true));
}

#[test]
fn the_evil_player_who_never_failed_hid_best() {
    let script = Script::deal(&FIVE, &[])
        .quest(&[0, 3], &[3])
        .quest(&[1, 2, 3], &[3]);
    let story = story(&script.quest(&[2, 3], &[3]).table()).unwrap();
    assert_eq!(story.hid_best.seat, Seat(4));
    assert!(story.most_wronged.seat < Seat(3));
}

#[test]
fn merlin_gives_himself_away_by_rejecting_evil_that_nobody_suspects() {
    let script = Script::deal(&FIVE, &[]).quest(&[0, 1], &[]);
    let script = script.vote(&[0, 1, 4], &[0]).cards(&[]).quest(&[1, 2], &[]);
    let (seat, target) = (Seat(3), Seat(1));
    let story = story(&script.then(Event::Assassinate { seat, target }).table()).unwrap();
    let trail = story.merlin.unwrap();
    assert_eq!(
        (trail.likeliest, trail.given_away_by),
        (Seat(0), Some(Seat(0)))
    );
    let tell = trail.tells.iter().find(|tell| tell.point == 3).unwrap();
    assert_eq!((tell.approved, &tell.evil_on_team), (false, &seats(&[4])));
}

#[test]
fn a_unanimous_vote_gives_nobody_away() {
    for teams in [[[0, 1], [0, 2]], [[0, 1], [1, 2]], [[1, 3], [2, 4]]] {
        let script = Script::deal(&FIVE, &[]).quest(&teams[0], &[]);
        let script = script.quest(&[0, 1, 2], &[]).quest(&teams[1], &[]);
        let (seat, target) = (Seat(3), Seat(1));
        let story = story(&script.then(Event::Assassinate { seat, target }).table()).unwrap();
        let trail = story.merlin.unwrap();
        assert_eq!((trail.given_away_by, trail.tells), (None, Vec::new()));
    }
}

#[test]
fn each_point_is_what_the_table_believed_then() {
    for seed in 0..30 {
        let table = random_game(seed, |_| {}).table_view();
        let points = story(&table).unwrap().points;
        let is_vote = |&at: &usize| matches!(table.log[at], Entry::Proposal(_));
        let votes = points
            .iter()
            .filter(|point| matches!(point.after, Step::Vote { .. }));
        for (at, point) in (0..table.log.len()).filter(is_vote).zip(votes) {
            let mut then = table.clone();
            then.log.truncate(at + 1);
            for entry in &mut then.log {
                if let Entry::Proposal(team) = entry
                    && table.lineup.plays(Rule::AnonymousVotes)
                {
                    *team = team.anonymous();
                }
            }
            let belief = Belief::of_table(&then);
            let believed: Vec<_> = table
                .seats()
                .iter()
                .map(|seat| belief.evil_now(seat))
                .collect();
            assert_eq!(point.suspicion, believed, "seed {seed}, entry {at}");
        }
    }
}
