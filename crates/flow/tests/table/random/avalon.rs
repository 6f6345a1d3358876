//! Avalon for the harness.

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_flow::{
    Snapshot,
    avalon::{Choice, Hour, Input, Notice, Progress, Stage, Way},
    bots::questions::{AvalonMove, Question},
};
use roundtable_rules::{
    Game, Play, Seat, Seats, Side,
    avalon::{
        Avalon, Entry, Event, PhaseView, Role, Rule, SeatView, Setup, TableView, Verdict, Words,
    },
};

use super::Hooks;
use crate::device::Device;

fn is_look(entry: &Entry) -> bool {
    matches!(entry, Entry::Look { .. })
}

impl Hooks for Avalon {
    fn table_for(rng: &mut ChaCha8Rng) -> (usize, Setup) {
        loop {
            let players = rng.random_range(5..=10);
            let mut roles = vec![Role::Merlin, Role::Assassin];
            roles.truncate(if rng.random_bool(0.9) { 2 } else { 0 });
            let count = rng.random_range(0..5);
            for &role in Role::ALL.sample(rng, count) {
                if !role.is_plain() && !roles.contains(&role) {
                    roles.extend([role].into_iter().chain(role.partners()));
                }
            }
            let mut setup = Setup::filled(&roles, players);
            let chance = |rule: &Rule| {
                if Rule::MODULES.contains(rule) {
                    0.4
                } else {
                    0.12
                }
            };
            setup.with = Rule::ALL
                .into_iter()
                .filter(|rule| rng.random_bool(chance(rule)))
                .collect();
            if setup.check(players).is_ok() {
                return (players, setup);
            }
        }
    }

    fn progress(computers: Seats, rng: &mut ChaCha8Rng) -> Progress {
        Progress::new(rng.random(), computers)
    }

    fn inputs(now: &Snapshot<Self>, rng: &mut ChaCha8Rng) -> Vec<Input> {
        let seats: Vec<Seat> = now.table.seats().iter().collect();
        let (voters, mut tappable) = match &now.stage {
            &Stage::Count { voters, .. } | &Stage::OpenVote(voters) | &Stage::SoloVote(voters) => {
                (voters, seats)
            }
            Stage::Pick(pick) if pick.tapped.len() < pick.size => {
                (Seats::NONE, pick.among.except(pick.tapped).iter().collect())
            }
            Stage::Pick(pick) if pick.tapped.len() > pick.size => {
                (Seats::NONE, pick.tapped.iter().collect())
            }
            _ => (Seats::NONE, seats),
        };
        tappable.push(Seat(rng.random_range(0..11)));
        let mut inputs = vec![
            Input::Tap(*tappable.choose(rng).unwrap()),
            Input::Say(
                Seat(rng.random_range(0..11)),
                Words::Opinion {
                    target: Seat(rng.random_range(0..11)),
                    side: *[Side::Good, Side::Evil].choose(rng).unwrap(),
                },
            ),
            Input::LastTeam,
            Input::TurnAll,
            Input::Way(rng.random_range(0..6)),
            Input::Confirm,
            Input::Confirm,
            Input::Decline,
            Input::ChooseQuest(rng.random_range(0..6)),
            Input::CallVote {
                secret: rng.random_bool(0.2),
            },
            Input::Votes(voters.iter().filter(|_| rng.random_bool(0.62)).collect()),
            Input::Turn(rng.random_range(0..8)),
            Input::GoOn,
            Input::Hour(*[Hour::Dusk, Hour::Dark, Hour::Dawn].choose(rng).unwrap()),
        ];
        if rng.random_bool(0.05) {
            inputs.extend([Input::NightOnCards, Input::StartTimer(rng.random())]);
        }
        inputs
    }

    /// The guesser's own seat cannot be left out without exposing them.
    fn may_be_refused(now: &Snapshot<Self>, input: &Input) -> bool {
        *input == Input::Confirm
            && matches!(&now.stage, Stage::Pick(pick) if matches!(pick.way, Way::Sought(_)))
    }

    fn choice(now: &Snapshot<Self>, own: &SeatView, rng: &mut ChaCha8Rng) -> Option<Choice> {
        Some(match now.stage {
            Stage::Ballot(_) => Choice::Vote {
                approve: rng.random_bool(0.62),
            },
            Stage::QuestCard(_) => Choice::Card(*now.table.offered_cards().choose(rng)?),
            Stage::ShowSide { .. } => Choice::Side(*[Side::Good, Side::Evil].choose(rng)?),
            Stage::Finding(_) => {
                assert_eq!(
                    own.findings.last()?.entry + 1,
                    now.table.log.len(),
                    "it is another finding"
                );
                Choice::Seen
            }
            _ => Choice::Seen,
        })
    }

    /// The real players are slow, and never make some of the legal moves.
    fn answer(device: &Device<Self>, rng: &mut ChaCha8Rng) -> String {
        let Some(Question::AvalonMoves { cast, .. }) =
            device.question().filter(|_| rng.random_bool(0.998))
        else {
            return device.real_answer();
        };
        let play = Play::<Self>::from_json(&device.session.record_for_worker().unwrap()).unwrap();
        let moves = cast
            .into_iter()
            .filter_map(|(seat, _)| play.state().legal_events(seat).choose(rng).cloned());
        let mut moves: Vec<AvalonMove> = moves.map(|event| (event, None)).collect();
        for (event, _) in &mut moves {
            if let Event::Vote { approve, .. } = event {
                *approve = rng.random_bool(0.62);
            }
        }
        if matches!(play.table_view().phase, PhaseView::Prompt(_)) {
            moves.truncate(1);
        }
        serde_json::to_string(&moves).unwrap()
    }

    fn owner(own: &SeatView) -> (Seat, &TableView) {
        (own.seat, &own.table)
    }

    fn is_deal(stage: &Stage) -> bool {
        matches!(stage, Stage::Deal(_))
    }

    fn is_dealt(now: &Snapshot<Self>) -> bool {
        let is_cleric_due = !now.progress.night_done
            && matches!(now.stage, Stage::ShowSide { .. } | Stage::Computers { .. });
        !is_cleric_due
            && !now.stage.is_stop()
            && !matches!(now.stage, Stage::Deal(_) | Stage::Night | Stage::Ending)
    }

    fn restarts_deal(before: &Snapshot<Self>, after: &Snapshot<Self>) -> bool {
        let is_explained =
            after.progress.notice == Some(Notice::NightOnCards) || !after.progress.wants_narrator;
        before.progress.narrated && !after.progress.narrated && is_explained
    }

    fn read_by_acting(now: &Snapshot<Self>) -> usize {
        match now.stage {
            _ if now.interlude.is_some() => 0,
            // These screens have no place for news.
            Stage::Deal(_)
            | Stage::Night
            | Stage::Countdown
            | Stage::QuestCard(_)
            | Stage::ShowSide { .. } => 0,
            Stage::Reveal(ref reveal) => now.news.end + usize::from(reveal.report.is_some()),
            _ => now.news.end,
        }
    }

    fn check(now: &Snapshot<Self>) {
        let table = &now.table;
        assert_eq!(
            matches!(table.phase, PhaseView::Over(_)),
            now.stage == Stage::Ending,
            "the roles show at {:?}",
            now.stage
        );
        let settled = table
            .log
            .iter()
            .filter(|entry| matches!(entry, Entry::Quest(_) | Entry::QuestForfeited { .. }));
        let marked = table.quests.iter().filter(|quest| quest.result.is_some());
        assert_eq!(
            marked.count(),
            settled.count(),
            "the track is not what the table was told"
        );
        if table.lineup.plays(Rule::AnonymousVotes) && now.stage != Stage::Ending {
            assert!(
                !matches!(now.stage, Stage::Countdown | Stage::Count { .. }),
                "a show of hands"
            );
            for entry in &table.log {
                if let Entry::Proposal(team) = entry {
                    let named = team.named_voters(table.seats());
                    assert!(
                        named.except(team.open_voters).is_empty(),
                        "a voter is named"
                    );
                    assert!(
                        team.approvals.except(named).is_empty(),
                        "an approval is named"
                    );
                }
            }
        }
        if let Stage::Reveal(reveal) = &now.stage {
            assert_eq!(table.quests[reveal.quest].result, None);
            assert!(reveal.cards.iter().flatten().count() <= now.progress.draft.turned);
        }
    }

    fn check_unprompted(now: &Snapshot<Self>, read: usize) {
        let is_report = matches!(now.stage, Stage::Report { .. });
        let is_read = now.table.log[read..].iter().all(is_look);
        assert!(
            is_read || is_report || !now.progress.night_done,
            "computers move over unread news"
        );
    }

    fn check_undo(before: &Snapshot<Self>, after: &Snapshot<Self>) {
        assert!(
            after.undone.is_some() || after.progress.notice.is_some(),
            "Undo said nothing"
        );
        let position = |now: &Snapshot<Self>| {
            (
                now.table.phase.clone(),
                now.table.log.len(),
                now.stage.clone(),
            )
        };
        assert_ne!(position(before), position(after), "Undo did nothing");
        let votes = |now: &Snapshot<Self>| {
            let is_vote = |entry: &&Entry| matches!(entry, Entry::Proposal(team) if team.verdict != Verdict::Unopposed);
            now.table.log.iter().filter(is_vote).count()
        };
        assert!(
            !before.is_solo() || votes(before) == votes(after),
            "one person votes again, knowing the computers' votes"
        );
    }
}
