//! Two seats that look alike to an observer swap roles, and both games get the same taps. The
//! observer may tell the games apart only when a rule shows something of those two seats.

use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_rules::{
    Game, Play, Seat, Seats, Side,
    avalon::{Avalon, Entry, Event, Lineup, PhaseView, Prompt, Role, Rule},
};

use super::combinations::cases;
use crate::harness::next_event;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Seen {
    Not,
    InGroup,
    As(Role),
}

/// The rulebook's account of who sees whom, kept apart from the code's.
fn sees(lineup: &Lineup, observer: Role, other: Role) -> Seen {
    use Role::*;
    let stay = lineup.plays(Rule::LancelotNoSwitch);
    let evil = |role: Role| {
        role.side() == Side::Evil
            && ![Wraith, EvilRogue].contains(&role)
            && !(role == EvilSorcerer && lineup.plays(Rule::HiddenSorcerer))
    };
    let meets =
        |role| evil(role) && ![Oberon, Hitberon].contains(&role) && (role != EvilLancelot || stay);
    match (observer, other) {
        (Tristan, Isolde) | (Isolde, Tristan) => Seen::As(other),
        (UntrustworthyServant, _) if lineup.dagger() == Some(other) => Seen::As(other),
        (GoodLancelot, EvilLancelot) | (EvilLancelot, GoodLancelot) if stay => Seen::As(other),
        (Merlin, UntrustworthyServant)
        | (Percival, Merlin | MerlinPure | Morgana)
        | (Guinevere, GoodLancelot | EvilLancelot) => Seen::InGroup,
        (SeniorMessenger, JuniorMessenger) if lineup.plays(Rule::SeniorSeesJunior) => {
            Seen::As(other)
        }
        (MerlinPure, _) if evil(other) && other != Mordred => Seen::As(other),
        (Merlin, _) if evil(other) && other != Mordred => Seen::InGroup,
        _ if meets(observer) && meets(other) => Seen::InGroup,
        (_, EvilLancelot | Hitberon) if meets(observer) => Seen::As(other),
        _ => Seen::Not,
    }
}

fn deal(play: &mut Play<Avalon>, rng: &mut ChaCha8Rng) -> (Vec<Role>, Seat) {
    let Some(Event::Deal { roles, leader }) = play.state().draw(rng) else {
        panic!("the deal comes first")
    };
    play.apply(Event::Deal {
        roles: roles.clone(),
        leader,
    })
    .unwrap();
    (roles, leader)
}

#[test]
fn every_role_sees_whom_the_rules_say() {
    for case in cases() {
        case.run(|mut play, rng| {
            let (roles, _) = deal(&mut play, rng);
            let (lineup, seats) = (play.table_view().lineup, Seats::all(case.players));
            for seat in seats.iter() {
                let seen = |other: Seat| sees(&lineup, roles[seat.index()], roles[other.index()]);
                let expected: Seats = seats
                    .without(seat)
                    .iter()
                    .filter(|&other| seen(other) != Seen::Not)
                    .collect();
                let sightings = play.seat_view(seat).unwrap().sightings;
                let found: Seats = sightings
                    .iter()
                    .flat_map(|sighting| sighting.seats.iter())
                    .collect();
                assert_eq!(found, expected, "{seat} of {roles:?}");
                for other in found
                    .iter()
                    .filter(|&other| matches!(seen(other), Seen::As(_)))
                {
                    assert!(sightings.iter().any(|s| {
                        s.seats == other.into()
                            || s.identified()
                                .any(|known| known == (other, roles[other.index()]))
                    }));
                }
            }
        });
    }
}

/// The event that the same taps give in another game.
fn same_taps(event: &Event, twin: &Play<Avalon>) -> Event {
    let view = |seat| twin.seat_view(seat).unwrap();
    match *event {
        Event::Play { seat, card } => Event::Play {
            seat,
            card: view(seat).card_for(card),
        },
        Event::Show { seat, side } => Event::Show {
            seat,
            side: view(seat).side_for(side),
        },
        _ => event.clone(),
    }
}

/// How many events the two games stayed alike for. With no `observer`, the table looks on.
fn compare(
    mut one: Play<Avalon>,
    mut twin: Play<Avalon>,
    swapped: Seats,
    observer: Option<Seat>,
    rng: &mut ChaCha8Rng,
) -> usize {
    let (mut logged, mut cards_differ) = (0, false);
    loop {
        let (view, twin_view) = (one.table_view(), twin.table_view());
        let own = |play: &Play<Avalon>| observer.and_then(|seat| play.seat_view(seat));
        let is_last_act = matches!(
            view.phase,
            PhaseView::Over(_)
                | PhaseView::Assassination { .. }
                | PhaseView::Prompt(Prompt::Recruit { .. })
        );
        let alike = view == twin_view && own(&one) == own(&twin);
        if !alike || is_last_act {
            let is_cleric = own(&one).is_some_and(|own| own.role == Some(Role::Cleric));
            let tells = |entry: &Entry| match *entry {
                Entry::Quest(_) | Entry::FaceUp { .. } => cards_differ,
                Entry::Revealed { seat } => swapped.contains(seat),
                Entry::Learned {
                    viewer, subject, ..
                } => {
                    swapped.contains(subject)
                        && viewer.map_or(is_cleric, |seat| observer == Some(seat))
                }
                _ => false,
            };
            let shows_all =
                one.outcome().is_some() || (is_last_act && view.lineup.plays(Rule::UnmaskEvil));
            assert!(
                alike || shows_all || view.log[logged..].iter().any(tells),
                "{observer:?} after {:?}",
                one.record().events
            );
            return one.record().events.len();
        }
        assert_eq!(one.state().awaiting(), twin.state().awaiting());
        assert_eq!(one.undo_point(), twin.undo_point());
        cards_differ &= !view.log[logged..]
            .iter()
            .any(|entry| matches!(entry, Entry::Quest(_)));
        logged = view.log.len();
        let event = next_event(one.state(), rng).unwrap();
        let twin_event = same_taps(&event, &twin);
        cards_differ |= matches!(event, Event::Play { .. }) && event != twin_event;
        one.apply(event).unwrap();
        twin.apply(twin_event).unwrap();
    }
}

#[test]
fn no_pair_shows_a_role_that_the_rules_keep_secret() {
    let mut compared = 0;
    for case in cases() {
        case.run(|fresh, rng| {
            let seats = Seats::all(case.players);
            for observer in seats.iter().map(Some).chain([None]) {
                let (mut one, mut twin) = (fresh.clone(), fresh.clone());
                let (mut roles, leader) = deal(&mut one, rng);
                let lineup = one.table_view().lineup;
                let look =
                    |at: usize| observer.map(|own| sees(&lineup, roles[own.index()], roles[at]));
                let ends = |pair: Seats| pair.iter().map(Seat::index).collect::<Vec<_>>();
                let pairs = seats
                    .except(observer.into_iter().collect())
                    .subsets(2)
                    .map(|pair| (pair, ends(pair)));
                let alike: Vec<_> = pairs
                    .filter(|(_, at)| roles[at[0]] != roles[at[1]] && look(at[0]) == look(at[1]))
                    .collect();
                let Some((swapped, at)) = alike.choose(rng) else {
                    continue;
                };
                roles.swap(at[0], at[1]);
                twin.apply(Event::Deal { roles, leader }).unwrap();
                compared += compare(one, twin, *swapped, observer, rng);
            }
        });
    }
    assert!(compared > 100_000, "only {compared} events were compared");
}
