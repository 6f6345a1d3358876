//! Camelot for the harness.

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use roundtable_flow::{
    Snapshot,
    camelot::{Asked, Choice, Input, Progress, Stage},
};
use roundtable_rules::{
    Seat, Seats,
    camelot::{
        Action, Camelot, MERLINS_TO_CANCEL, Place, Prompt, SeatView, Setup, TableView, Variant,
    },
};

use super::Hooks;
use crate::device::Device;

/// The answers that the board has buttons for.
fn answers(now: &Snapshot<Camelot>) -> Vec<(Seat, Action)> {
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let speaker = prompt.speaker(board);
    let for_each = |seats: Seats, action: &dyn Fn(Seat) -> Action| -> Vec<Action> {
        seats.iter().map(action).collect()
    };
    let spoken = match prompt {
        Prompt::Window { .. }
        | Prompt::Volunteer { .. }
        | Prompt::Convocation
        | Prompt::Kay { .. } => vec![Action::Pass],
        Prompt::Spend => vec![Action::Spend(board.pledged()[..MERLINS_TO_CANCEL].into())],
        Prompt::War { .. } => Place::WARS.map(Action::War).into(),
        Prompt::Taunt => for_each(
            board.knights_where(&|knight| knight.cards > 0),
            &Action::Taunt,
        ),
        Prompt::Rescue { .. } => {
            [for_each(board.dying(), &Action::Choose), vec![Action::Pass]].concat()
        }
        Prompt::Knighting { squires } => for_each(squires, &Action::Choose),
        Prompt::Share { among } => [
            for_each(among, &|to| Action::Give {
                card: board.pool[0],
                to,
            }),
            vec![Action::Scatter],
        ]
        .concat(),
        Prompt::Evil => vec![Action::DrawBlack, Action::AddEngine],
        _ => Vec::new(),
    };
    let mut answers: Vec<_> = spoken.into_iter().map(|action| (speaker, action)).collect();
    answers.extend(
        prompt
            .sword_bearer(board)
            .map(|seat| (seat, Action::Sacrifice)),
    );
    if matches!(prompt, Prompt::Volunteer { .. } | Prompt::Convocation) {
        answers.extend(
            prompt
                .bystanders(board)
                .iter()
                .map(|seat| (seat, Action::Volunteer)),
        );
    }
    answers
}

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
        let mut inputs: Vec<Input> = answers(now)
            .into_iter()
            .map(|(seat, does)| Input::Act { seat, does })
            .collect();
        let seat = now.names.seats().iter().choose(rng).unwrap();
        inputs.extend([
            Input::OfferMerlins,
            Input::Pledger(seat),
            Input::Back,
            Input::GoOn,
        ]);
        if rng.random_bool(0.1) {
            inputs.extend([
                Input::Pick(vec![rng.random_range(0..3)]),
                Input::GuidePage(rng.random_range(0..8)),
                Input::Tips(rng.random()),
            ]);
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
            _ => {
                // At a drawn card the hand offers only Merlins.
                let mut actions = own.legal_actions();
                actions.retain(|action| {
                    matches!(action, Action::Pledge(_)) || !now.table.prompt.is_put_to_all()
                });
                actions.choose(rng).cloned().map(Choice::Act)
            }
        }
    }

    fn answer(device: &Device<Self>, _: &mut ChaCha8Rng) -> String {
        device.real_answer()
    }

    fn owner(own: &SeatView) -> (Seat, &TableView) {
        (own.seat, &own.table)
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
            let is_in_war = matches!(now.table.prompt, Prompt::War { .. });
            assert!(
                now.cover() == Some(seat) || has_traded || is_in_war,
                "a hand is open at {:?}",
                now.stage
            );
        }
    }

    /// Their moves add to the news, which stays until a person acts.
    fn check_unprompted(now: &Snapshot<Self>, _: usize) {
        assert!(matches!(
            now.stage,
            Stage::Board(Asked::Table | Asked::Computers { .. })
        ));
    }

    fn check_undo(before: &Snapshot<Self>, after: &Snapshot<Self>) {
        assert!(after.undone.is_some(), "Undo said nothing");
        assert_ne!(before.table, after.table, "Undo did nothing");
    }
}
