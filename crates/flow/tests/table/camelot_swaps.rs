//! The open board is the same whatever the hands and loyalties are.

use rand::{
    SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use roundtable_flow::{
    Snapshot,
    camelot::{Choice, Cue, Input, Stage, cues},
};
use roundtable_rules::{
    Play, Seats,
    camelot::{Action, Camelot, Danger, Event, Loyalty, Prompt, Setup, White},
};
use serde_json::{Value, json};

use crate::{camelot_inputs::every_input, device::Device};

/// The inputs that are offered, with the warning of each move, and how the news is shown and sounded.
fn open_board(now: &Snapshot<Camelot>) -> (Vec<(Input, Danger)>, Vec<Cue>) {
    let danger = |input: &Input| match input {
        Input::Act { seat, does } => now.table.board.danger(now.table.prompt, *seat, does),
        _ => Danger::default(),
    };
    let offered = every_input(now)
        .into_iter()
        .filter(|input| now.offers(&input.clone().into()));
    (
        offered
            .map(|input| (input.clone(), danger(&input)))
            .collect(),
        cues(&now.table, now.news.start),
    )
}

/// Two games that are past the opening, and differ in every hand, the White pile and the Traitor.
fn twins(players: usize, rng: &mut ChaCha8Rng) -> [Device<Camelot>; 2] {
    let names = Seats::all(players).iter().map(|seat| seat.to_string());
    let mut play = Play::<Camelot>::start(names.collect(), Setup::default()).unwrap();
    play.settle_chance(rng).unwrap();
    [0, 1].map(|traitor| {
        let mut record = play.record().clone();
        for event in &mut record.events {
            match event {
                Event::Deal { loyalties, .. } => {
                    loyalties.fill(Loyalty::Loyal);
                    loyalties[traitor] = Loyalty::Traitor;
                }
                Event::ShuffleWhite(pile) => pile.shuffle(rng),
                _ => {}
            }
        }
        let mut play = Play::replay(record).unwrap();
        // Everyone is dealt a Merlin, so they can lay the same cards in both.
        let (card, seats) = (White::Merlin, Seats::all(players));
        for seat in seats.iter() {
            play.apply(Event::Act {
                seat,
                does: Action::Cards(vec![card]),
            })
            .unwrap();
        }
        let seat = play.table_view().board.turn.seat;
        for to in seats.iter() {
            play.apply(Event::Act {
                seat,
                does: Action::Give { card, to },
            })
            .unwrap();
        }
        let mut save: Value = serde_json::to_value(play.record()).unwrap();
        save["progress"] = json!({"briefed": seats});
        Device::with_save(save)
    })
}

#[test]
fn the_open_board_offers_warns_and_sounds_alike_whatever_the_hands_and_loyalties() {
    let (mut compared, mut prompts) = (0, Vec::new());
    for seed in 0..30 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut tables = twins(3 + seed as usize % 5, rng);
        // They part once a secret is rightly shown: a card, a loyalty, or the lack of a Merlin.
        while let [one, other] = tables.each_ref().map(Device::now)
            && one.table == other.table
            && one.stage != Stage::Ending
        {
            assert_eq!(one, other, "seed {seed}");
            let (offered, sounds) = open_board(&one);
            assert_eq!((offered.clone(), sounds), open_board(&other), "seed {seed}");
            compared += 1;
            assert!(compared < 20_000, "seed {seed} is stuck");
            if !prompts.contains(&std::mem::discriminant(&one.table.prompt)) {
                prompts.push(std::mem::discriminant(&one.table.prompt));
            }
            // After a free ride, the only move left may be in the hand.
            let is_edit =
                |input: &Input| matches!(input, Input::Destination(_) | Input::Accusing(_));
            let can_move = !offered.iter().all(|(input, _)| is_edit(input));
            let input = offered.choose(rng).filter(|_| can_move);
            let input = input.map(|(input, _)| input.clone());
            for table in &mut tables {
                match (&input, one.table.prompt) {
                    (Some(input), _) => _ = table.tap(input.clone()),
                    (None, Prompt::Place { .. }) => _ = table.choose(Choice::Act(Action::FaceDown)),
                    (None, _) => {
                        let action = table.peek().legal_actions().remove(0);
                        table.choose(Choice::Act(action));
                    }
                }
            }
        }
    }
    assert!(
        compared > 2000 && prompts.len() >= 7,
        "{compared} boards, {} prompts",
        prompts.len()
    );
}
