//! What knights do with the Rogues, the Messengers, the further shots and anonymous votes.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::avalon::{conversation, is_time_to_talk, knight, next_event};
use roundtable_rules::{
    Game, Seat,
    avalon::{
        Avalon, Ending, Event, Reason, Remark,
        Role::{self, *},
        Rule, Setup,
    },
};

use crate::{cast, games::STORIES};

fn endings(characters: &[Role], players: usize) -> Vec<Ending> {
    let start = Avalon::start(players, &Setup::filled(characters, players)).unwrap();
    let play = |seed| {
        let (mut game, rng) = (start.clone(), &mut ChaCha8Rng::seed_from_u64(seed));
        while let Some(event) = next_event(&game, rng, &|view, rng| Some(knight(view, rng)?.event))
        {
            game.apply(&event).unwrap();
        }
        game.outcome().unwrap().ending
    };
    (0..150).map(play).collect()
}

#[test]
fn rogues_go_for_their_own_wins() {
    let reached = HashSet::<_>::from_iter(endings(&[Merlin, GoodRogue, Assassin, EvilRogue], 5));
    assert!(
        reached.is_superset(&[Ending::GoodRogue, Ending::EvilRogue, Ending::MerlinSurvived].into())
    );
}

#[test]
fn evil_shoots_at_whoever_is_in_play_and_reads_the_messages() {
    let lovers = endings(&[Tristan, Isolde, Assassin], 5);
    assert!(lovers.contains(&Ending::LoversAssassinated));
    let queen = endings(&[Guinevere, GoodLancelot, EvilLancelot, Assassin], 5);
    assert!(queen.contains(&Ending::GuinevereAssassinated));
    let messengers = endings(&[SeniorMessenger, JuniorMessenger, EvilMessenger], 6);
    let count = |ending| messengers.iter().filter(|&&other| other == ending).count();
    let (hits, misses) = (
        count(Ending::MessengersAssassinated),
        count(Ending::MessengersSurvived),
    );
    // A blind guess hits one pair in six.
    assert!(
        hits * 3 > misses && misses > 0,
        "{hits} hits, {misses} misses"
    );
}

#[test]
fn under_anonymous_votes_no_line_or_reason_tells_a_vote() {
    let (rng, mut lines) = (&mut ChaCha8Rng::seed_from_u64(0), 0);
    let stories = STORIES
        .iter()
        .filter(|story| story.setup.with.contains(&Rule::AnonymousVotes));
    for step in stories.flat_map(|story| &story.steps) {
        let (mut game, table) = (step.game.clone(), step.game.table_view());
        let mut reasons = vec![step.reason()];
        if is_time_to_talk(&table) {
            let computers = cast(table.seats().without(Seat(0)));
            let mut said = conversation(&game, &computers, rng);
            let (seat, says, because) = (Seat(0), Remark::Why(Seat(1)), None);
            game.apply(&Event::Say {
                seat,
                says,
                because,
            })
            .unwrap();
            said.extend(conversation(&game, &computers, rng));
            for line in said {
                let is_of_a_vote = matches!(
                    line,
                    Event::Say {
                        says: Remark::Backs(_) | Remark::Opposes(_) | Remark::Voted(_),
                        ..
                    }
                );
                assert!(!is_of_a_vote, "{line:?}");
                if let Event::Say { because, .. } | Event::Claim { because, .. } = line {
                    reasons.push(because);
                }
                lines += 1;
            }
        }
        for reason in reasons.into_iter().flatten() {
            if let Reason::BackedFailedQuest { seat, .. }
            | Reason::OpposedFailedQuest { seat, .. } = reason
            {
                assert!(
                    table.lineup.plays(Rule::Plot),
                    "{seat} cannot have voted openly"
                );
            }
        }
    }
    assert!(lines > 500, "{lines}");
}
