//! Reasons are true, and only evil lies about what it saw.

use std::{collections::HashSet, mem::discriminant};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::avalon::{Report, conversation, is_time_to_talk, knight, reason, report};
use roundtable_rules::{
    Game, Seat, Seats, Side,
    avalon::{
        Card, Entry, Event, Fact, Proposal, Reason, Remark, Rule, Source, TableView, Talk, Words,
    },
};

use crate::{
    cast,
    games::{STORIES, Step, Story},
};

/// The proposal that went on `quest`, if that had this result.
fn sent(table: &TableView, quest: usize, result: Card) -> Option<Proposal> {
    let is_report = |entry: &Entry| matches!(entry, Entry::Quest(it) if it.quest == quest && it.result == result);
    let before = &table.log[..table.log.iter().position(is_report)?];
    before.iter().rev().find_map(|entry| match *entry {
        Entry::Proposal(proposal) => Some(proposal),
        _ => None,
    })
}

fn is_true(reason: Reason, table: &TableView, speaker: Seat, team: Seats) -> bool {
    let failed = |quest| sent(table, quest, Card::Fail);
    let succeeded = |quest| sent(table, quest, Card::Success);
    let went = |seat, sent: Option<Proposal>| sent.is_some_and(|sent| sent.team.contains(seat));
    let lines = |seat| table.talk.iter().filter(move |said| said.seat == seat);
    let claims = |seat| lines(seat).filter_map(Talk::claim);
    let has_said = |seat, remark| lines(seat).any(|said| said.words == Words::Remark(remark));
    match reason {
        Reason::EarlyDays => table.quests.iter().all(|quest| quest.result.is_none()),
        Reason::Hunch => true,
        Reason::LastProposal => table.last_proposal,
        Reason::OnTeam => team.contains(speaker),
        Reason::LeftOut => !team.contains(speaker),
        Reason::ProvenTeam { quest } => succeeded(quest).is_some_and(|sent| {
            sent.team.iter().all(|seat| team.contains(seat))
                || team.iter().all(|seat| sent.team.contains(seat))
        }),
        Reason::CleanRecord => team
            .without(speaker)
            .iter()
            .all(|seat| (0..5).all(|quest| !went(seat, failed(quest)))),
        Reason::Avoids { seat, quest } => !team.contains(seat) && went(seat, failed(quest)),
        Reason::OnFailedQuest { seat, quest } => went(seat, failed(quest)),
        Reason::LedFailedQuest { seat, quest } => {
            failed(quest).is_some_and(|sent| sent.leader == seat)
        }
        Reason::BackedFailedQuest { seat, quest } => {
            failed(quest).is_some_and(|sent| sent.approvals.contains(seat))
        }
        Reason::OpposedFailedQuest { seat, quest } => failed(quest).is_some_and(|sent| {
            sent.named_voters(table.seats())
                .except(sent.approvals)
                .contains(seat)
        }),
        Reason::OnSuccessfulQuest { seat, quest } => went(seat, succeeded(quest)),
        Reason::Untested { seat } => {
            (0..5).all(|quest| !went(seat, failed(quest).or(succeeded(quest))))
        }
        Reason::Unmasked { seat } => table.log.contains(&Entry::Revealed { seat }),
        Reason::Hearsay { by, seat, side } => claims(by).any(|claim| claim == (seat, side)),
        Reason::AccusedMe { seat } => claims(seat).any(|claim| claim == (speaker, Side::Evil)),
        Reason::Contradicted { seat } => claims(seat)
            .any(|(target, side)| claims(seat).any(|other| other.0 == target && other.1 != side)),
        Reason::DoubtfulPercival { seat } | Reason::Percival { seat } => {
            has_said(seat, Remark::Percival)
        }
        Reason::Pleaded { seat } => has_said(seat, Remark::NotMe) || has_said(seat, Remark::TakeMe),
    }
}

fn steps() -> impl Iterator<Item = &'static Step> {
    STORIES.iter().flat_map(|story| &story.steps)
}

#[test]
fn every_reason_for_a_move_or_in_talk_is_true() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut kinds = HashSet::new();
    let mut check = |reason: Reason, table: &TableView, event: &Event| {
        let voted_on = table
            .log
            .iter()
            .rev()
            .find_map(|entry| match (entry, event) {
                (
                    Entry::Proposal(proposal),
                    Event::Say {
                        says: Remark::Voted(_),
                        ..
                    },
                ) => Some(proposal.team),
                _ => None,
            });
        let (speaker, team) = (event.seat().unwrap(), voted_on.unwrap_or(table.tokens.team));
        assert!(
            is_true(reason, table, speaker, team),
            "{reason:?} for {event:?}"
        );
        if kinds.insert(discriminant(&reason)) {
            let json = serde_json::to_string(&reason).unwrap();
            assert_eq!(serde_json::from_str::<Reason>(&json).unwrap(), reason);
        }
    };
    for step in steps().step_by(3) {
        let (mut game, table) = (step.game.clone(), step.game.table_view());
        if let Some(reason) = step.reason() {
            assert!(
                !matches!(step.event, Event::Play { .. } | Event::Show { .. }),
                "a secret move is explained"
            );
            check(reason, &table, &step.event);
        }
        if !is_time_to_talk(&table) {
            continue;
        }
        let (person, target) = (Seat(0), Seat(rng.random_range(1..5)));
        let says = [Remark::Percival, Remark::NotMe, Remark::Why(target)];
        let opening = match says.get(rng.random_range(0..6)) {
            Some(&says) => Event::Say {
                seat: person,
                says,
                because: None,
            },
            None => Event::Claim {
                seat: person,
                target,
                side: Side::Evil,
                because: None,
            },
        };
        if rng.random() {
            game.apply(&opening).unwrap();
        }
        for line in conversation(&game, &cast(table.seats().without(person)), rng) {
            if let Event::Claim {
                because: Some(reason),
                ..
            }
            | Event::Say {
                because: Some(reason),
                ..
            } = line
            {
                check(reason, &game.table_view(), &line);
            }
            game.apply(&line).unwrap();
        }
    }
    assert!(kinds.len() >= 17, "{} kinds of reason", kinds.len());
}

#[test]
fn a_knights_reason_follows_from_the_table_and_the_move() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    for (game, seat) in steps()
        .step_by(20)
        .filter_map(|step| Some((&step.game, step.event.seat()?)))
    {
        let decision = knight(&game.seat_view(seat).unwrap(), rng).unwrap();
        assert_eq!(decision.reason, reason(&game.table_view(), &decision.event));
    }
}

#[test]
fn good_reports_the_truth_and_evil_never_exposes_evil() {
    let (mut truths, mut cover_ups, mut slanders) = (0, 0, 0);
    for Step { game, .. } in steps() {
        let table = game.table_view();
        let Some(&Entry::Learned {
            source,
            viewer,
            subject,
        }) = table.log.last()
        else {
            continue;
        };
        let Some(viewer) = viewer else {
            assert_eq!(source, Source::Cleric);
            assert!(
                table
                    .seats()
                    .iter()
                    .all(|seat| report(&game.seat_view(seat).unwrap()).is_none())
            );
            continue;
        };
        let view = game.seat_view(viewer).unwrap();
        let seen = view.findings.last().unwrap().fact;
        let (named, said) = match report(&view).unwrap() {
            Report::Side { subject, side } => (subject, Fact::Side(side)),
            Report::Card { subject, card } => (subject, Fact::Card(card)),
        };
        assert_eq!(named, subject);
        let is_public = match seen {
            Fact::Side(_) => table.tokens.revealer == Some(subject),
            Fact::Card(_) => table.tokens.face_up == Some(subject),
        };
        if view.side == Some(Side::Good) || is_public {
            assert_eq!(said, seen);
            truths += 1;
        } else if matches!(seen, Fact::Side(Side::Evil) | Fact::Card(Card::Fail)) {
            assert!(matches!(
                said,
                Fact::Side(Side::Good) | Fact::Card(Card::Success)
            ));
            cover_ups += 1;
        } else {
            slanders += usize::from(said != seen);
        }
    }
    assert!(
        truths > 50 && cover_ups > 10 && slanders > 0,
        "{truths}, {cover_ups}, {slanders}"
    );
}

#[test]
fn a_knight_seldom_takes_along_someone_whom_it_has_called_evil() {
    let (mut chances, mut taken) = (0, 0);
    // The Trapper's larger teams often leave no choice.
    let is_free =
        |story: &&Story| story.is_all_knights && !story.setup.with.contains(&Rule::Trapper);
    for Step { game, event } in STORIES
        .iter()
        .filter(is_free)
        .flat_map(|story| &story.steps)
    {
        let Event::Propose { seat, team } = event else {
            continue;
        };
        let said = report(&game.seat_view(*seat).unwrap());
        if let Some(
            Report::Side {
                subject,
                side: Side::Evil,
            }
            | Report::Card {
                subject,
                card: Card::Fail,
            },
        ) = said
        {
            chances += 1;
            taken += usize::from(team.contains(&subject));
        }
    }
    assert!(chances > 10 && 8 * taken <= chances, "{taken} of {chances}");
}
