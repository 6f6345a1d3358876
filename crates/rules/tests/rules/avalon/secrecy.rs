//! Roles, pending votes and quest cards stay secret from those whom the rules do not tell.

use rand::{
    SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use roundtable_rules::{
    Play, Seat, Seats, Side,
    avalon::{Avalon, Card, Event, PhaseView, Role, Rule},
};

use super::{
    every_line_up::{all_cases, one_case_a_line_up},
    notation::{FIVE, Table},
};
use crate::{
    harness::{Case, Hooks, next_event},
    swapping::{Observer, first_difference},
};

/// The rulebook's account of who sees whom, kept apart from the code's.
fn sees(observer: Role, other: Role) -> bool {
    use Role::{Assassin, Merlin, Minion, Mordred, Morgana, Oberon, Percival, Servant};
    match observer {
        Servant | Oberon => false,
        Merlin => matches!(other, Assassin | Morgana | Minion | Oberon),
        Percival => matches!(other, Merlin | Morgana),
        Assassin | Morgana | Mordred | Minion => {
            matches!(other, Assassin | Morgana | Mordred | Minion)
        }
        _ => panic!("{observer} is not in the base game"),
    }
}

fn observers(players: usize) -> Vec<Observer> {
    let seats = Seats::all(players).iter().map(Observer::Seat);
    seats.chain([Observer::Table]).collect()
}

/// Deals, and returns the roles by seat and the first leader.
fn deal(play: &mut Play<Avalon>, rng: &mut ChaCha8Rng) -> (Vec<Role>, Seat) {
    play.settle_chance(rng).unwrap();
    match &play.record().events[..] {
        [Event::Deal { roles, leader }] => (roles.clone(), *leader),
        events => panic!("{events:?} is not a deal"),
    }
}

/// Plays on to the assassination or the end, with only `saboteurs` ever playing Fail.
fn play_on(play: &mut Play<Avalon>, saboteurs: Seats, rng: &mut ChaCha8Rng) {
    while let Some(mut event) = next_event(play.state(), rng) {
        match &mut event {
            Event::Assassinate { .. } => return,
            Event::Play { seat, card } if !saboteurs.contains(*seat) => *card = Card::Success,
            _ => {}
        }
        play.apply(event).unwrap();
    }
}

fn evil(roles: &[Role]) -> Seats {
    let seats = Seats::all(roles.len()).iter();
    seats
        .filter(|seat| roles[seat.index()].side() == Side::Evil)
        .collect()
}

/// Deals the roles afresh among those seats that look alike to `observer`.
fn redeal(roles: &[Role], observer: Observer, rng: &mut ChaCha8Rng) -> Vec<Role> {
    let appearance = |at: usize| match observer {
        Observer::Table => Some(false),
        Observer::Seat(own) => (own.index() != at).then(|| sees(roles[own.index()], roles[at])),
    };
    let mut twin = roles.to_vec();
    for seen in [false, true] {
        let alike: Vec<_> = (0..roles.len())
            .filter(|&at| appearance(at) == Some(seen))
            .collect();
        let mut sources = alike.clone();
        sources.shuffle(rng);
        alike
            .iter()
            .zip(sources)
            .for_each(|(&to, from)| twin[to] = roles[from]);
    }
    twin
}

fn check_roles(case: &Case<Avalon>, observer: Observer) {
    case.run(|mut play, rng| {
        let (roles, leader) = deal(&mut play, rng);
        let others = redeal(&roles, observer, rng);
        let evil_in_one_only = evil(&roles).except(evil(&others));
        play_on(&mut play, evil(&roles).except(evil_in_one_only), rng);
        let mut twin = play.record().events.clone();
        twin[0] = Event::Deal {
            roles: others,
            leader,
        };

        let unmasking = case.setup.with.contains(&Rule::UnmaskEvil)
            && matches!(play.table_view().phase, PhaseView::Assassination { .. });
        let told = (unmasking && !evil_in_one_only.is_empty()).then_some(twin.len());
        assert_eq!(
            first_difference(&play, &twin, observer, rng),
            told,
            "{observer:?}"
        );
    });
}

#[test]
fn nobody_tells_apart_the_roles_that_the_night_did_not() {
    for case in one_case_a_line_up() {
        observers(case.players)
            .into_iter()
            .for_each(|observer| check_roles(&case, observer));
    }
}

#[test]
fn no_house_rule_shows_a_role_except_by_unmasking() {
    for case in all_cases() {
        let observer = case.run(|_, rng| *observers(case.players).choose(rng).unwrap());
        check_roles(&case, observer);
    }
}

/// Lets `swap` change the events of a game under every setup, behind one observer's back. It is
/// given the events and the evil seats other than the observer.
fn check_swap(swap: impl Fn(&mut Vec<Event>, Observer, Seats, &mut ChaCha8Rng)) {
    let mut changed = 0;
    for case in all_cases() {
        case.run(|mut play, rng| {
            let (roles, _) = deal(&mut play, rng);
            play_on(&mut play, evil(&roles), rng);
            let observer = *observers(case.players).choose(rng).unwrap();
            let others = evil(&roles)
                .iter()
                .filter(|&seat| observer != Observer::Seat(seat));
            let mut twin = play.record().events.clone();
            swap(&mut twin, observer, others.collect(), rng);
            if !play.record().events.starts_with(&twin) {
                changed += 1;
                assert_eq!(
                    first_difference(&play, &twin, observer, rng),
                    None,
                    "{observer:?}"
                );
            }
        });
    }
    assert!(changed > 500, "only {changed} games had a secret to swap");
}

/// The runs of votes, of cards, and so on.
fn rounds(events: &mut [Event]) -> impl Iterator<Item = &mut [Event]> {
    events.chunk_by_mut(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b))
}

/// Cuts the game just before the last event of a random round of this kind, and returns the round.
fn interrupt<'a>(
    events: &'a mut Vec<Event>,
    is_kind: fn(&Event) -> bool,
    rng: &mut ChaCha8Rng,
) -> &'a mut [Event] {
    let is_last = |&at: &usize| is_kind(&events[at]) && !events.get(at + 1).is_some_and(is_kind);
    let ends: Vec<_> = (0..events.len()).filter(is_last).collect();
    events.truncate(ends.choose(rng).copied().unwrap_or(0));
    rounds(events).last().unwrap_or_default()
}

#[test]
fn votes_are_secret_until_all_are_in() {
    check_swap(|events, observer, _, rng| {
        for event in interrupt(events, |event| matches!(event, Event::Vote { .. }), rng) {
            let own = Avalon::kind(event).seat().map(Observer::Seat) == Some(observer);
            if let (Event::Vote { approve, .. }, false) = (event, own) {
                *approve = !*approve;
            }
        }
    });
}

fn cards_of(seats: Seats, round: &mut [Event]) -> Vec<&mut Card> {
    let cards = round.iter_mut().filter_map(|event| match event {
        Event::Play { seat, card } if seats.contains(*seat) => Some(card),
        _ => None,
    });
    cards.collect()
}

#[test]
fn cards_are_secret_until_all_are_in() {
    check_swap(|events, _, others, rng| {
        let round = interrupt(events, |event| matches!(event, Event::Play { .. }), rng);
        for card in cards_of(others, round) {
            *card = if *card == Card::Fail {
                Card::Success
            } else {
                Card::Fail
            };
        }
    });
}

#[test]
fn who_played_which_card_is_secret_until_the_end() {
    check_swap(|events, _, others, _| {
        for round in rounds(events) {
            if let [first, .., last] = &mut cards_of(others, round)[..] {
                std::mem::swap(*first, *last);
            }
        }
    });
}

/// The positive control: the same comparison finds whatever the rules do tell.
#[test]
fn the_check_notices_what_is_not_secret() {
    let told = |one: &Table, other: &Table| -> Vec<_> {
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let check = |observer| first_difference(&one.0, &other.0.record().events, observer, rng);
        observers(5).into_iter().map(check).collect()
    };
    // Merlin and Morgana change places: Percival, the Servant and the table cannot tell.
    let swapped = Table::new("morgana percival servant merlin assassin");
    assert_eq!(
        told(&Table::new(FIVE), &swapped),
        [Some(1), None, None, Some(1), Some(1), None]
    );

    // The last vote, event 7, shows everyone the first.
    let voted = |votes| Table::new(FIVE).propose("34").vote(votes);
    assert_eq!(told(&voted("yyyyy"), &voted("nyyyy")), [Some(7); 6]);

    // Those who played the cards know their own.
    let played = |cards| voted("yyyyy").play(cards);
    assert_eq!(
        told(&played("3s 4f"), &played("3f 4s")),
        [None, None, None, Some(9), Some(9), None]
    );
}
