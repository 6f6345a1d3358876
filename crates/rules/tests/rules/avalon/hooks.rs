//! Avalon, as the random-play harness needs it.

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use roundtable_rules::{
    Play, Seat,
    avalon::{Avalon, Card, Ending, Entry, Event, PhaseView, Role, Rule},
};

use super::notation::track;
use crate::harness::{Hooks, Kind};

impl Hooks for Avalon {
    fn kind(event: &Event) -> Kind {
        match *event {
            Event::Deal { .. } => Kind::Chance,
            Event::Propose { seat, .. } | Event::Vote { seat, .. } => Kind::Public(seat),
            Event::Play { seat, .. } | Event::Assassinate { seat, .. } => Kind::Secret(seat),
            Event::Look { seat } => Kind::Aside(seat),
        }
    }

    fn candidate(play: &Play<Self>, rng: &mut ChaCha8Rng) -> Event {
        let players = play.record().players.len() as u8;
        let any_seat = |rng: &mut ChaCha8Rng| match rng.random_range(0..20) {
            0 => Seat(*[players, 16, u8::MAX].choose(rng).unwrap()),
            _ => Seat(rng.random_range(0..players)),
        };
        let seat = any_seat(rng);
        match rng.random_range(0..16) {
            0 => {
                let mut roles = play.record().setup.roles.clone();
                roles[0] = *Role::ALL.choose(rng).unwrap();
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
                assert_eq!(fails == 3, finale.ending == Ending::ThreeFails);
                assert_eq!(successes == 3, fails < 3 && view.rejections < 5);
                assert_eq!(
                    finale.target.is_some(),
                    successes == 3 && view.lineup.has(Role::Merlin)
                );
            }
            PhaseView::Assassination { .. } => assert!(successes == 3 && fails < 3),
            _ => {
                assert!(successes < 3 && fails < 3);
                assert_eq!(view.quest, successes + fails);
                assert!(view.rejections < 5 || view.lineup.plays(Rule::NoRejectionLimit));
            }
        }

        // The cards that were shown are the cards that were played, less those still face down.
        let mut played = play.record().events.iter().filter_map(|event| match event {
            Event::Play { card, .. } => Some(*card),
            _ => None,
        });
        for entry in &view.log {
            if let Entry::Quest(report) = entry {
                let mut cards: Vec<_> = played
                    .by_ref()
                    .take(view.quests[report.quest].team_size)
                    .collect();
                cards.sort_by_key(|&card| card == Card::Fail);
                assert_eq!(report.cards(), cards);
            }
        }
        let face_down = match view.phase {
            PhaseView::Questing { team, waiting } => team.len() - waiting.len(),
            _ => 0,
        };
        assert_eq!(played.count(), face_down);
    }
}
