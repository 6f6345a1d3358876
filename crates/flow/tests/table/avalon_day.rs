//! Avalon by day: what is heard, the taps that are saved, and the unmasking.

use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use roundtable_flow::{
    Input::{Look, Undo},
    avalon::{Choice, Cue, Input, Stage, cues_between, unmasking},
};
use roundtable_rules::{
    Seat, Seats,
    avalon::{Avalon, Card, Guess, PhaseView, Rule},
};
use serde_json::json;

use crate::{device::Device, random::Hooks};

const FIVE: [&str; 5] = ["assassin", "merlin", "servant", "percival", "morgana"];

fn dealt(roles: &[&str], with: &[&str]) -> Device<Avalon> {
    let (players, mut sorted) = (
        Vec::from_iter((0..roles.len()).map(|seat| format!("P{seat}"))),
        roles.to_vec(),
    );
    sorted.sort_unstable();
    Device::with_save(json!({
        "format": 1, "game": "avalon", "players": players, "setup": {"roles": sorted, "with": with},
        "events": [{"deal": {"roles": roles, "leader": 0}}],
        "progress": {"told": 0, "night_done": true, "briefed": Seats::all(roles.len())},
    }))
}

/// Does `act`, and gives what the table hears of it.
fn hear(
    table: &mut Device<Avalon>,
    act: impl FnOnce(&mut Device<Avalon>) -> &mut Device<Avalon>,
) -> Option<Vec<Cue>> {
    let before = table.now();
    cues_between(&before, &act(table).now())
}

fn to_thumbs(table: &mut Device<Avalon>, team: &[u8]) {
    for &seat in team {
        table.tap(Input::Tap(Seat(seat)));
    }
    table
        .tap(Input::CallVote { secret: false })
        .tap(Input::GoOn);
}

fn succeed(table: &mut Device<Avalon>, team: &[u8]) {
    to_thumbs(table, team);
    table.tap(Input::Votes(Seats::all(5)));
    for _ in team {
        table.choose(Choice::Card(Card::Success));
    }
    table.tap(Input::Turn(team.len() + 1)).tap(Input::GoOn);
}

#[test]
fn a_vote_is_called_from_the_pick_and_an_approved_team_goes_at_once() {
    let mut table = dealt(&FIVE, &[]);
    assert!(!table.offers(Input::LastTeam) && !table.offers(Input::CallVote { secret: false }));
    to_thumbs(&mut table, &[0, 3]);
    table.tap(Input::Tap(Seat(1))).tap(Input::TurnAll);
    let (voters, rejecting) = (Seats::all(5), Seats::all(5).except(Seat(1).into()));
    assert_eq!(
        table.reloaded().now().stage,
        Stage::Count { voters, rejecting }
    );
    table.tap(Input::Votes(Seat(1).into())).tap(Input::LastTeam);
    to_thumbs(&mut table, &[3, 2]);
    assert_eq!(
        table.tap(Input::Votes(voters)).now().stage,
        Stage::QuestCard(Seat(2))
    );
    assert_eq!(
        table.now().table.tokens.team,
        Seats::from_iter([Seat(0), Seat(2)])
    );
    assert_eq!(hear(&mut table, |table| table.tap(Undo)), None);
    table.tap(Input::Votes(Seat(1).into())).tap(Undo);
    assert_eq!(table.now().stage, Stage::Count { voters, rejecting });
}

#[test]
fn secret_votes_are_shown_before_the_team_goes_and_excalibur_comes_before_any() {
    let mut table = dealt(&FIVE, &[]);
    table
        .tap(Input::Tap(Seat(0)))
        .tap(Input::Tap(Seat(1)))
        .tap(Input::CallVote { secret: true });
    for _ in FIVE {
        table.choose(Choice::Vote { approve: true });
    }
    assert_eq!(table.now().stage, Stage::Approved);

    let mut table = dealt(&FIVE, &["excalibur"]);
    table.tap(Input::Tap(Seat(0))).tap(Input::Tap(Seat(1)));
    assert!(!table.offers(Input::CallVote { secret: false }));
    let first_use = Cue::Module {
        rule: Rule::Excalibur,
        is_first_use: true,
    };
    assert_eq!(
        hear(&mut table, |table| table.tap(Input::Confirm)).unwrap(),
        [first_use]
    );
}

#[test]
fn each_rejection_is_told_and_the_fifth_team_is_warned_but_a_look_repeats_nothing() {
    let mut table = dealt(&FIVE, &[]);
    for next in [
        Cue::NextLeader,
        Cue::NextLeader,
        Cue::NextLeader,
        Cue::FifthTeam(None),
    ] {
        to_thumbs(&mut table, &[0, 1]);
        let heard = hear(&mut table, |table| table.tap(Input::Votes(Seats::NONE)));
        assert_eq!(heard.unwrap(), [Cue::Rejected { is_tied: false }, next]);
    }
    assert_eq!(
        hear(&mut table, |table| table.tap(Look(Seat(2)))).unwrap(),
        []
    );
}

#[test]
fn the_target_is_unmasked_first_then_merlin_then_the_others_clockwise() {
    let miss = [
        Cue::Target { is_merlin: false },
        Cue::RealMerlin,
        Cue::MasksOff,
    ];
    let hit = [
        Cue::Target { is_merlin: true },
        Cue::MasksOff,
        Cue::CardTurned,
    ];
    for (target, order, cues) in [(3, [3, 1, 4, 0, 2], miss), (1, [1, 2, 3, 4, 0], hit)] {
        let mut table = dealt(&FIVE, &[]);
        for team in [&[1, 2][..], &[1, 2, 3], &[1, 2]] {
            succeed(&mut table, team);
        }
        let now = table
            .tap(Input::Tap(Seat(target)))
            .tap(Input::Confirm)
            .now();
        let PhaseView::Over(finale) = now.table.phase else {
            panic!()
        };
        let beats = unmasking(&finale);
        assert_eq!((beats[0].cue, beats[0].shown), (Cue::Strike, Seats::NONE));
        assert_eq!(
            Vec::from_iter(beats[1..].iter().map(|beat| beat.seat.0)),
            order
        );
        assert_eq!(
            Vec::from_iter(beats[1..4].iter().map(|beat| beat.cue)),
            cues
        );
        assert_eq!(
            Vec::from_iter(beats.iter().map(|beat| beat.shown.len())),
            [0, 1, 2, 3, 4, 5]
        );
    }
}

/// Two deals of one line-up get the same taps. They may part only where a secret is shown to all.
#[test]
fn any_deal_sounds_the_same_until_a_reveal() {
    let modules = ["lady", "excalibur", "targeting", "plot", "trapper"];
    let (mut compared, mut guesses, mut parted) = (0, 0, 0);
    for seed in 0..80 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut roles = [
            "merlin",
            "percival",
            "servant",
            "troublemaker",
            "assassin",
            "trickster",
            "mordred",
        ];
        let with: Vec<&str> = modules
            .into_iter()
            .filter(|_| rng.random_bool(0.4))
            .collect();
        let mut tables = [(); 2].map(|()| {
            roles.shuffle(rng);
            dealt(&roles, &with)
        });
        let fails = if seed % 2 == 0 { 0.0 } else { 0.3 };
        loop {
            let now = tables[0].now();
            assert_eq!(now.stage, tables[1].now().stage, "seed {seed}");
            let choice = match now.stage {
                Stage::QuestCard(_) => Some(Choice::Card(if rng.random_bool(fails) {
                    Card::Fail
                } else {
                    Card::Success
                })),
                _ => now
                    .cover()
                    .and_then(|_| Avalon::choice(&now, &tables[0].peek(), rng)),
            };
            let mut inputs = Avalon::inputs(&now, rng);
            inputs.retain(|&input| now.offers(&input.into()));
            let input = inputs.choose(rng).copied();
            match (choice, input) {
                (None, None) => continue,
                // Only the Assassin is refused their own seat.
                (None, Some(input)) if Avalon::may_be_refused(&now, &input) => break,
                _ => {}
            }
            let heard = tables.each_mut().map(|table| match (choice, input) {
                (Some(choice), _) => hear(table, |table| table.choose(choice)),
                (None, input) => hear(table, |table| table.tap(input.unwrap())),
            });
            let [one, other] = tables.each_ref().map(Device::now);
            if one.stage != other.stage {
                let is_reveal = |stage: &Stage| match stage {
                    Stage::Reveal(reveal) => reveal.cards.iter().any(Option::is_some),
                    stage => matches!(stage, Stage::Announcement(_)),
                };
                assert!(
                    is_reveal(&one.stage) && is_reveal(&other.stage),
                    "seed {seed}"
                );
                parted += 1;
                break;
            }
            assert_eq!(heard[0], heard[1], "seed {seed}");
            compared += heard[0].as_ref().map_or(0, Vec::len);
            guesses += usize::from(
                heard[0]
                    .iter()
                    .flatten()
                    .any(|&cue| cue == Cue::Guess(Guess::Merlin)),
            );
            if one.stage == Stage::Ending {
                break;
            }
        }
    }
    assert!(
        compared > 2000 && guesses > 15 && parted > 15,
        "{compared}, {guesses}, {parted}"
    );
}
