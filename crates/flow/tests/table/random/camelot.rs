//! Camelot for the harness.

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_flow::{
    Snapshot,
    camelot::{Asked, Choice, Input, Progress, Stage},
};
use roundtable_rules::{
    Seat, Seats,
    camelot::{Action, Camelot, Place, Prompt, Remark, SeatView, Setup, TableView, Variant},
};

use super::Hooks;
use crate::{camelot_inputs::every_input, device::Device};

impl Hooks for Camelot {
    fn table_for(rng: &mut ChaCha8Rng) -> (usize, Setup) {
        loop {
            let players = rng.random_range(3..=7);
            let with: Vec<Variant> = Variant::ALL
                .into_iter()
                .filter(|_| rng.random_bool(0.25))
                .collect();
            let squires = Seats::all(players)
                .iter()
                .filter(|_| with.contains(&Variant::Squires) && rng.random())
                .collect();
            let setup = Setup {
                with,
                squires,
                youngest: None,
            };
            if setup.check(players).is_ok() {
                return (players, setup);
            }
        }
    }

    fn progress(_: Seats, rng: &mut ChaCha8Rng) -> Progress {
        Progress::new(rng.random())
    }

    fn inputs(now: &Snapshot<Self>, rng: &mut ChaCha8Rng) -> Vec<Input> {
        let mut inputs = every_input(now);
        // Otherwise most taps would only think about a ride, or lay a Merlin again.
        let is_idle = |input: &Input| {
            matches!(
                input,
                Input::Destination(_) | Input::Accusing(_) | Input::LayMerlin(_) | Input::Pick(_)
            ) || matches!(
                input,
                Input::Act {
                    does: Action::Go(_),
                    ..
                }
            )
        };
        inputs.retain(|input| !is_idle(input) || rng.random_bool(0.3));
        if rng.random_bool(0.1) {
            inputs.push(Input::Tips(rng.random()));
        }
        if rng.random_bool(0.1) {
            let [seat, other] = [(); 2].map(|()| Seat(rng.random_range(0..7)));
            let place = *Place::ALL.choose(rng).unwrap();
            let remarks = [
                Remark::Come(place),
                Remark::LeaveIt(place),
                Remark::Suspect(other),
                Remark::Whom(other),
            ];
            inputs.extend(remarks.map(|says| Input::Say(seat, says)));
        }
        if rng.random_bool(0.005) {
            inputs.push(Input::Join("Eve".into()));
        }
        inputs
    }

    fn may_be_refused(_: &Snapshot<Self>, _: &Input) -> bool {
        false
    }

    fn choice(now: &Snapshot<Self>, own: &SeatView, rng: &mut ChaCha8Rng) -> Option<Choice> {
        match now.stage {
            Stage::Loyalty(_) => Some(Choice::Seen),
            _ => own.legal_actions().choose(rng).cloned().map(Choice::Act),
        }
    }

    fn answer(device: &Device<Self>, _: &mut ChaCha8Rng) -> String {
        device.real_answer()
    }

    fn owner(own: &SeatView) -> (Seat, &TableView) {
        (own.seat, &own.table)
    }

    fn is_cover_optional(stage: &Stage) -> bool {
        matches!(stage, Stage::Board(Asked::Turn { .. }))
    }

    fn check_glance(own: &SeatView, now: &Snapshot<Self>) {
        assert_eq!(own.loyalty, None, "a glance shows a loyalty");
        let is_traced = now.progress.glanced.contains(own.seat) || !now.needs_covers();
        assert!(is_traced, "a glance left no trace");
    }

    fn is_deal(stage: &Stage) -> bool {
        matches!(stage, Stage::Loyalty(_))
    }

    /// Someone who comes back in mid-turn, or was out of the game by then, may not have been.
    fn is_dealt(now: &Snapshot<Self>) -> bool {
        let board = &now.table.board;
        matches!(now.stage, Stage::Board(_))
            && now.table.prompt == Prompt::Evil
            && board.loyalties_known
            && now.people().except(board.knights()).is_empty()
    }

    fn restarts_deal(_: &Snapshot<Self>, _: &Snapshot<Self>) -> bool {
        false
    }

    fn read_by_acting(now: &Snapshot<Self>) -> usize {
        match (now.interlude, now.stage) {
            (None, Stage::Board(_)) => now.news.end,
            _ => 0,
        }
    }

    fn check(now: &Snapshot<Self>) {
        if let (Some(seat), None) = (now.open, now.interlude) {
            let has_traded = now.table.prompt == Prompt::Heroic;
            assert!(
                now.cover() == Some(seat) || has_traded,
                "a hand is open at {:?}",
                now.stage
            );
        }
    }

    /// Their moves add to the news, which stays until a person acts.
    fn check_unprompted(now: &Snapshot<Self>, _: usize) {
        assert!(matches!(
            now.stage,
            Stage::Board(Asked::Table | Asked::Turn { .. } | Asked::Computers { .. })
        ));
    }

    fn check_undo(before: &Snapshot<Self>, after: &Snapshot<Self>) {
        assert!(after.undone.is_some(), "Undo said nothing");
        assert_ne!(before.table, after.table, "Undo did nothing");
    }
}
