//! Avalon, as the random-play harness needs it.

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use roundtable_rules::{
    Play, Seat,
    avalon::{Avalon, Card, Ending, Entry, Event, PhaseView, Plot, Prompt, Role, Rule},
};

use super::{modules, notation::track};
use crate::harness::{Hooks, Kind};

impl Hooks for Avalon {
    fn kind(event: &Event) -> Kind {
        let Some(seat) = event.seat() else {
            return Kind::Chance;
        };
        match event {
            Event::Look { .. } => Kind::Aside(seat),
            Event::Play { .. }
            | Event::Assassinate { .. }
            | Event::NameLovers { .. }
            | Event::Recruit { .. }
            | Event::Show { .. }
            | Event::Trap { .. }
            | Event::Excalibur {
                target: Some(_), ..
            }
            | Event::Use {
                card: Plot::Ambush, ..
            } => Kind::Secret(seat),
            _ => Kind::Public(seat),
        }
    }

    fn candidate(play: &Play<Self>, rng: &mut ChaCha8Rng) -> Event {
        let players = play.record().players.len() as u8;
        let any_seat = |rng: &mut ChaCha8Rng| match rng.random_range(0..20) {
            0 => Seat(*[players, 16, u8::MAX].choose(rng).unwrap()),
            _ => Seat(rng.random_range(0..players)),
        };
        let seat = any_seat(rng);
        if modules::are_in(&play.record().setup) && rng.random() {
            return modules::candidate(seat, any_seat(rng), any_seat(rng), rng);
        }
        match rng.random_range(0..16) {
            0 => {
                let mut roles = play.record().setup.roles.clone();
                roles[0] = *Role::base().choose(rng).unwrap();
                roles.shuffle(rng);
                Event::Deal {
                    roles,
                    leader: seat,
                }
            }
            1 => Event::Look { seat },
            2..5 => Event::Vote {
                seat,
                approve: rng.random(),
            },
            5..8 => Event::Play {
                seat,
                card: *[Card::Success, Card::Fail].choose(rng).unwrap(),
            },
            8..11 => Event::Assassinate {
                seat,
                target: any_seat(rng),
            },
            _ => {
                let team = (0..rng.random_range(0..7)).map(|_| any_seat(rng)).collect();
                Event::Propose { seat, team }
            }
        }
    }

    fn canonical(event: &Event) -> Event {
        let mut event = event.clone();
        if let Event::Propose { team, .. } = &mut event {
            team.sort();
        }
        if let Event::NameLovers { targets, .. } | Event::NameMessengers { targets, .. } =
            &mut event
        {
            targets.sort();
        }
        event
    }

    fn weight(event: &Event) -> u32 {
        match event {
            Event::Vote { approve: true, .. }
            | Event::Play {
                card: Card::Success,
                ..
            } => 4,
            _ => 3,
        }
    }

    fn check_invariants(play: &Play<Self>) {
        let view = play.table_view();
        let count = |mark| track(&view).matches(mark).count();
        let (successes, fails) = (count('s'), count('f'));
        match &view.phase {
            PhaseView::Over(finale) => {
                assert_eq!(
                    fails == 3,
                    matches!(finale.ending, Ending::ThreeFails | Ending::EvilRogue)
                );
                assert_eq!(successes == 3, fails < 3 && view.rejections < 5);
                let mut sought = [
                    Role::Merlin,
                    Role::MerlinPure,
                    Role::Tristan,
                    Role::SeniorMessenger,
                    Role::Guinevere,
                ]
                .into_iter();
                assert_eq!(
                    finale.assassin.is_some(),
                    successes == 3
                        && finale.ending != Ending::GoodRogue
                        && sought.any(|role| view.lineup.has(role))
                );
            }
            PhaseView::Assassination { .. } | PhaseView::Prompt(Prompt::Recruit { .. }) => {
                assert!(successes == 3 && fails < 3)
            }
            _ => {
                assert!(successes < 3 && fails < 3);
                assert_eq!(view.current_quest().result, None);
                assert!(view.quest == successes + fails || view.lineup.plays(Rule::Targeting));
                assert!(view.rejections < 5 || view.lineup.plays(Rule::NoRejectionLimit));
            }
        }

        // The cards that were shown are the cards that were played, less those still face down.
        let mut played = play.record().events.iter().filter_map(|event| match event {
            Event::Play { seat, card } => Some((*seat, *card)),
            _ => None,
        });
        for entry in &view.log {
            if let Entry::Quest(report) = entry {
                let mut cards: Vec<_> = played
                    .by_ref()
                    .take(view.quests[report.quest].team_size)
                    .filter(|&(seat, _)| report.discarded != Some(seat))
                    .map(|(seat, card)| {
                        if report.flipped == Some(seat) {
                            card.flipped()
                        } else {
                            card
                        }
                    })
                    .collect();
                use Card::*;
                let order = [
                    Success,
                    GoodMessage,
                    RogueSuccess,
                    Magic,
                    Fail,
                    EvilMessage,
                    RogueFail,
                ];
                cards.sort_by_key(|card| order.iter().position(|kind| kind == card));
                assert_eq!(report.cards(), cards);
            }
        }
        let face_down = match view.phase {
            PhaseView::Questing { team, waiting } => team.len() - waiting.len(),
            PhaseView::Prompt(
                Prompt::Excalibur { .. }
                | Prompt::Trap { .. }
                | Prompt::Offer {
                    card: Plot::Ambush, ..
                },
            ) => view.tokens.team.len(),
            _ => 0,
        };
        assert_eq!(played.count(), face_down);
    }
}
