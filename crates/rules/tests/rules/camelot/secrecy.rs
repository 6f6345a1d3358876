//! A twin game differs in one secret. Until that secret is due to come out, only those who are
//! entitled to it may see a difference in their view, their prompts, their moves or their refusals.
//! Danger warnings are worked out from the table's view, so they are alike whenever it is.

use rand::{
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};
use roundtable_rules::{
    Game, Play, Seat, Seats,
    camelot::{Action, Camelot, Entry, Event, Knight, Loyalty, Place, Prompt, Special, TableView},
};

use super::cases;
use crate::{
    harness::next_event,
    swapping::{Observer, first_difference},
};

/// Clairvoyance looks this deep into the Black pile.
const DEEPEST_LOOK: usize = 5;

/// A finished game. `states[n]` is the game just before event `n`.
struct Story {
    events: Vec<Event>,
    states: Vec<Camelot>,
}

struct Twin {
    /// They stop before the secret is due to come out.
    events: Vec<Event>,
    /// The seats that may know it.
    privy: Seats,
    /// One that is sure to.
    witness: Option<Seat>,
}

impl Story {
    fn table(&self, step: usize) -> TableView {
        self.states[step].table_view()
    }

    /// The events that come before the first one to leave the table so.
    fn until(&self, has_come: impl Fn(&TableView) -> bool) -> Vec<Event> {
        let steps = (1..self.states.len()).take_while(|&step| !has_come(&self.table(step)));
        self.events[..steps.count()].to_vec()
    }
}

fn is_reshuffled(table: &TableView) -> bool {
    table
        .log
        .iter()
        .any(|entry| matches!(entry, Entry::Reshuffled { .. }))
}

/// How many cards at the end of the first Black shuffle nobody can have seen.
fn unseen_black(table: &TableView) -> usize {
    let buried = table
        .log
        .iter()
        .filter(|entry| matches!(entry, Entry::UsedArmor { .. }));
    table
        .black_pile
        .saturating_sub(buried.count() + DEEPEST_LOOK)
}

fn check_twins(make_twin: fn(&Story, &mut ChaCha8Rng) -> Option<Twin>) {
    let mut compared = 0;
    for case in cases() {
        case.run(|mut play, rng| {
            let start = play.clone();
            let mut states = Vec::new();
            while let Some(event) = next_event(play.state(), rng) {
                states.push(play.state().clone());
                play.apply(event).unwrap();
            }
            let events = play.record().events[..states.len() - 1].to_vec();
            if let Some(twin) = make_twin(&Story { events, states }, rng) {
                compared += compare(start, &play, twin, rng);
            }
        });
    }
    assert!(
        compared > 500,
        "only {compared} differing positions were compared"
    );
}

/// Says how many positions differed in truth.
fn compare(start: Play<Camelot>, play: &Play<Camelot>, twin: Twin, rng: &mut ChaCha8Rng) -> usize {
    // A move that only one of the games allows is its maker showing the secret.
    let (mut one, mut other) = (start.state().clone(), start.state().clone());
    let mut differing = 0;
    let pairs = play.record().events.iter().zip(&twin.events);
    let shared = pairs.take_while(|&(event, twin_event)| {
        one.apply(event).unwrap();
        let goes_on = other.apply(twin_event).is_ok() && other.outcome().is_none();
        differing += usize::from(goes_on && one != other);
        goes_on
    });
    let events = &twin.events[..shared.count()];
    let outsiders = start.table_view().board.seats().except(twin.privy);
    let outsider = outsiders
        .iter()
        .choose(rng)
        .map_or(Observer::Table, Observer::Seat);
    assert_eq!(
        first_difference(play, events, outsider, rng),
        None,
        "{outsider:?}"
    );
    if let Some(witness) = twin.witness.filter(|_| differing > 0) {
        assert!(first_difference(play, events, Observer::Seat(witness), rng).is_some());
    }
    differing
}

#[test]
fn a_hand_is_known_only_to_its_holder() {
    check_twins(|story, _| {
        let mut events = story.until(|table| table.white_pile < 10);
        let Event::ShuffleWhite(cards) = &mut events[1] else {
            return None;
        };
        // Seat 0 is dealt the top five. The last of them in the deck's order is seldom played early.
        let dealt = (0..5).max_by_key(|&index| cards[index])?;
        let deep = (cards.len() - 9..cards.len()).find(|&index| cards[index] != cards[dealt])?;
        cards.swap(dealt, deep);
        Some(Twin {
            events,
            privy: Seat(0).into(),
            witness: Some(Seat(0)),
        })
    });
}

#[test]
fn a_card_discarded_face_down_is_known_only_to_its_owner() {
    check_twins(|story, rng| {
        swap_move(story, rng, |table, seat, does| match (table.prompt, does) {
            (Prompt::Discard { .. }, _) | (_, Action::Heal(_)) => Some(seat),
            (_, Action::Play(_)) if table.board[seat].place == Place::Excalibur => Some(seat),
            _ => None,
        })
    });
}

#[test]
fn a_card_passed_face_down_is_known_only_to_the_two() {
    check_twins(|story, rng| {
        swap_move(story, rng, |table, _, does| match (table.prompt, does) {
            (Prompt::TradeBack { .. }, _) => Some(table.board.turn.seat),
            (_, &Action::Trade { to, .. }) => Some(to),
            _ => None,
        })
    });
}

/// Makes one move with other cards. `receiver` picks out such moves, and says who gets to see them.
fn swap_move(
    story: &Story,
    rng: &mut ChaCha8Rng,
    receiver: fn(&TableView, Seat, &Action) -> Option<Seat>,
) -> Option<Twin> {
    let twin_at = |step: usize| {
        let Event::Act { seat, ref does } = story.events[step] else {
            return None;
        };
        let table = story.table(step);
        let to = receiver(&table, seat, does)?;
        let mut others = story.states[step].seat_view(seat)?.legal_actions();
        others.retain(|other| {
            let is_alike = std::mem::discriminant(other) == std::mem::discriminant(does);
            is_alike && other != does && receiver(&table, seat, other) == Some(to)
        });
        let mut events = story.events.clone();
        events[step] = Event::Act {
            seat,
            does: others.choose(rng)?.clone(),
        };
        Some(Twin {
            events,
            privy: Seats::from(seat).with(to),
            witness: Some(seat),
        })
    };
    (0..story.events.len()).find_map(twin_at)
}

#[test]
fn nobody_knows_the_order_of_the_piles() {
    check_twins(|story, rng| {
        let mut events = story.until(|table| table.white_pile < 15 || is_reshuffled(table));
        let table = story.table(events.len());
        let [
            _,
            Event::ShuffleWhite(white),
            Event::ShuffleBlack(black),
            ..,
        ] = &mut events[..]
        else {
            return None;
        };
        let (drawn, seen) = (
            white.len() - table.white_pile,
            black.len() - unseen_black(&table),
        );
        white[drawn..].shuffle(rng);
        black[seen..].shuffle(rng);
        Some(Twin {
            events,
            privy: Seats::NONE,
            witness: None,
        })
    });
}

#[test]
fn a_face_down_card_is_known_only_to_its_drawer() {
    check_twins(|story, _| {
        let mut moves = story.events.iter().enumerate();
        let (step, seat, does) = moves.find_map(|(step, event)| match event {
            Event::Act {
                seat,
                does: does @ (Action::FaceDown | Action::Order(_) | Action::Keep(_)),
            } => Some((step, *seat, does)),
            _ => None,
        })?;
        let table = story.table(step);
        let (Prompt::Place { place }, Action::FaceDown, false) =
            (table.prompt, does, is_reshuffled(&table))
        else {
            return None;
        };
        let mut shuffle = story.events[2].clone();
        let Event::ShuffleBlack(cards) = &mut shuffle else {
            return None;
        };
        let (drawn, face) = (cards.len() - table.black_pile - 1, |card| {
            table.board.face_of(card)
        });
        let deep = cards
            .iter()
            .rposition(|&card| card != cards[drawn] && face(card) == face(cards[drawn]))?;
        cards.swap(drawn, deep);
        let mut events = story.until(|later| {
            let is_shown =
                |entry: &Entry| matches!(*entry, Entry::Revealed { place: at, .. } if at == place);
            later.log.iter().skip(table.log.len()).any(is_shown)
                || unseen_black(later) < cards.len() - deep
        });
        *events.get_mut(2)? = shuffle;
        // Percival may have peeked at it on an earlier turn.
        let privy = Seats::from_iter(table.board.bearer(Knight::Percival)).with(seat);
        Some(Twin {
            witness: (events.len() > step).then_some(seat),
            events,
            privy,
        })
    });
}

#[test]
fn a_loyalty_is_known_only_to_its_holder() {
    check_twins(|story, rng| {
        let mut deal = story.events[0].clone();
        let Event::Deal { loyalties, .. } = &mut deal else {
            return None;
        };
        let seats = Seats::all(loyalties.len());
        let traitor = seats
            .iter()
            .find(|seat| loyalties[seat.index()] == Loyalty::Traitor);
        let heir = seats.except(Seats::from_iter(traitor)).iter().choose(rng)?;
        loyalties.fill(Loyalty::Loyal);
        loyalties[heir.index()] = Loyalty::Traitor;
        let privy = Seats::from_iter(traitor).with(heir);
        let keeps_secret = |event: &Event| match event {
            Event::Act {
                does: Action::Accuse(target),
                ..
            } => !privy.contains(*target),
            Event::Act {
                does: Action::Special(card) | Action::FreeSpecial(card),
                ..
            } => *card != Special::Unmask,
            _ => true,
        };
        let later = story.events[1..].iter().cloned().take_while(keeps_secret);
        let witness = story.table(0).board.loyalties_known.then_some(heir);
        Some(Twin {
            events: [deal].into_iter().chain(later).collect(),
            privy,
            witness,
        })
    });
}
