//! Shadows over Camelot, as the random-play harness needs it.

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use roundtable_bots::camelot::{knight, next_event};
use roundtable_rules::{
    Game, Play, Seat,
    camelot::{
        Action, Black, Camelot, ENGINE_LIMIT, Event, Knight, Loyalty, MAX_LIFE, Place, Special,
        Status, White,
    },
};

use crate::harness::{Hooks, Kind};

impl Hooks for Camelot {
    fn kind(event: &Event) -> Kind {
        use Action::{AddEngine, Choose, EndTurn, FreeGo, Give, Go, LoseLife, Volunteer, War};
        match *event {
            Event::Act {
                seat,
                does:
                    AddEngine
                    | LoseLife
                    | Go(_)
                    | FreeGo(_)
                    | Give { .. }
                    | EndTurn
                    | War(_)
                    | Volunteer
                    | Choose(_),
            } => Kind::Public(seat),
            Event::Act { seat, .. } => Kind::Secret(seat),
            Event::Look { seat } => Kind::Aside(seat),
            Event::Join { .. } => Kind::Arrival,
            _ => Kind::Chance,
        }
    }

    fn is_unasked(&self, event: &Event) -> bool {
        let Event::Act { seat, does } = event else {
            return false;
        };
        let table = self.table_view();
        table.prompt.allows_unasked(&table.board, *seat, does)
    }

    fn candidate(play: &Play<Self>, rng: &mut ChaCha8Rng) -> Event {
        let table = play.table_view();
        let players = table.board.players.len() as u8;
        let speaker = table.prompt.speaker(&table.board);
        let seat = if rng.random() {
            speaker
        } else {
            any_seat(players, rng)
        };
        match rng.random_range(0..120) {
            0 => Event::Join {
                name: "Late".into(),
            },
            1..4 => Event::Look { seat },
            4..12 => any_chance(play, players, rng),
            // What the speaker may do, tried by anyone.
            12..30 => match play.state().legal_events(speaker).choose(rng) {
                Some(Event::Act { does, .. }) => Event::Act {
                    seat,
                    does: does.clone(),
                },
                _ => any_chance(play, players, rng),
            },
            _ => {
                let known = play.seat_view(seat).map(|view| (view.hand, view.seen));
                let (hand, seen) = known.unwrap_or_default();
                Event::Act {
                    seat,
                    does: any_action(hand, seen, players, rng),
                }
            }
        }
    }

    fn canonical(event: &Event) -> Event {
        let mut event = event.clone();
        if let Event::Act { does, .. } = &mut event {
            match does {
                Action::Fight(cards)
                | Action::Cards(cards)
                | Action::Special(Special::Messenger { cards, .. })
                | Action::FreeSpecial(Special::Messenger { cards, .. }) => cards.sort(),
                Action::Spend(owners) => owners.sort(),
                _ => {}
            }
        }
        event
    }

    /// Against the hundreds of ways to fight or to send the Messenger.
    fn weight(event: &Event) -> u32 {
        match event {
            Event::Act {
                does: Action::Fight(_) | Action::Special(Special::Messenger { .. }),
                ..
            } => 1,
            _ => 10,
        }
    }

    fn skilled_move(&self, rng: &mut ChaCha8Rng) -> Option<Event> {
        let is_skilled = rng.random_ratio(9, 10);
        is_skilled
            .then(|| next_event(self, rng, &|view, _| knight(view)).expect("a knight can move"))
    }

    fn check_invariants(play: &Play<Self>) {
        let (white, black) = play.state().census();
        assert_eq!((white.len(), black.len()), (84, 76));
        for card in White::ALL {
            assert_eq!(
                white.iter().filter(|&&other| other == card).count(),
                card.copies(),
                "{card}"
            );
        }
        for card in Black::ALL {
            assert_eq!(
                black.iter().filter(|&&other| other == card).count(),
                card.copies(),
                "{card}"
            );
        }

        let board = play.table_view().board;
        assert!(board.engines <= ENGINE_LIMIT && board.swords() <= 16);
        assert_eq!(board.players.len(), play.record().names().len());
        for seat in board.seats().iter() {
            let player = board[seat];
            assert_eq!(player.cards, play.seat_view(seat).unwrap().hand.len());
            assert!(player.life <= MAX_LIFE);
            assert!(player.status == Status::Active || player.cards + player.life == 0);
        }
        for place in Place::ALL
            .into_iter()
            .filter(|&place| place != Place::Camelot)
        {
            let room = match place {
                _ if !board.is_in_play(place) => 0,
                _ if place.is_solo() => 1,
                _ => board.players.len(),
            };
            assert!(board.present(place).len() <= room, "{place}");
        }
    }
}

fn any<T: Copy>(options: &[T], rng: &mut ChaCha8Rng) -> T {
    *options.choose(rng).unwrap()
}

fn any_seat(players: u8, rng: &mut ChaCha8Rng) -> Seat {
    match rng.random_range(0..20) {
        0 => Seat(any(&[players, 16, u8::MAX], rng)),
        _ => Seat(rng.random_range(0..players)),
    }
}

fn any_chance(play: &Play<Camelot>, players: u8, rng: &mut ChaCha8Rng) -> Event {
    match (play.state().draw(rng), rng.random_range(0..4)) {
        (Some(Event::ShuffleWhite(mut cards)), _) => {
            cards[0] = any(&White::ALL, rng);
            Event::ShuffleWhite(cards)
        }
        (Some(Event::ShuffleBlack(mut cards)), _) => {
            cards[0] = any(&Black::ALL, rng);
            Event::ShuffleBlack(cards)
        }
        (
            Some(Event::Deal {
                knights, loyalties, ..
            }),
            _,
        ) => Event::Deal {
            knights,
            loyalties,
            first: any_seat(players, rng),
        },
        (_, 0) => Event::Roll(rng.random_range(0..10)),
        (_, 1) => Event::Steal(any(&White::ALL, rng)),
        (_, 2) => Event::Arms(any(&Knight::ALL, rng)),
        _ => Event::Allegiance(any(&Loyalty::ALL, rng)),
    }
}

/// Its cards are mostly, but not always, ones that the seat holds or sees.
fn any_action(
    mut cards: Vec<White>,
    mut seen: Vec<Black>,
    players: u8,
    rng: &mut ChaCha8Rng,
) -> Action {
    cards.push(any(&White::ALL, rng));
    cards.shuffle(rng);
    let (card, to, place) = (cards[0], any_seat(players, rng), any(&Place::ALL, rng));
    cards.truncate(rng.random_range(0..5));
    if seen.is_empty() || rng.random_ratio(1, 4) {
        seen.push(any(&Black::ALL, rng));
    }
    seen.shuffle(rng);
    let sent = Special::Messenger {
        to,
        cards: cards.clone(),
    };
    let special = Special::uses(card).choose(rng).cloned().unwrap_or(sent);
    let owners = (0..rng.random_range(2..5))
        .map(|_| any_seat(players, rng))
        .collect();
    let actions = [
        Action::DrawBlack,
        Action::AddEngine,
        Action::LoseLife,
        Action::Peek,
        Action::Keep(seen[0]),
        Action::FaceUp,
        Action::FaceDown,
        Action::War(place),
        Action::Taunt(to),
        Action::Go(place),
        Action::DrawWhite,
        Action::Fight(cards.clone()),
        Action::Play(card),
        Action::Special(special.clone()),
        Action::Heal(card),
        Action::Accuse(to),
        Action::EndTurn,
        Action::FreeGo(place),
        Action::FreeSpecial(special),
        Action::Trade { to, card },
        Action::Pass,
        Action::Cards(cards),
        Action::Pledge(any(&[0, 1, 2, 3, 4, usize::MAX], rng)),
        Action::Spend(owners),
        Action::Sacrifice,
        Action::Volunteer,
        Action::Order(seen),
        Action::Choose(to),
        Action::Give { card, to },
        Action::Scatter,
    ];
    actions.choose(rng).unwrap().clone()
}
