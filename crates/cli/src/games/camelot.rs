use std::mem::{Discriminant, discriminant};

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use roundtable_rules::{
    Seat, Seats, Side,
    camelot::{Action, Camelot, Entry, Event, Place, Setup, Special, TableView, Variant},
};
use serde::Serialize;

use super::{Playable, all_named, refuse};
use crate::{failure::Failure, simulate::Options};

#[derive(Serialize)]
pub struct Details {
    white_swords: usize,
    black_swords: usize,
    engines: usize,
    turns: usize,
    traitor: Option<Seat>,
    unmasked: bool,
    quests: Vec<Quest>,
}

#[derive(Serialize)]
struct Quest {
    place: Place,
    winner: Side,
}

impl Playable for Camelot {
    type Details = Details;

    fn details(view: &TableView) -> Details {
        let board = &view.board;
        let quests = view.log.iter().filter_map(|entry| match *entry {
            Entry::QuestEnded { place, winner, .. } => Some(Quest { place, winner }),
            _ => None,
        });
        let revealed = view.finale.as_ref().and_then(|finale| finale.traitor);
        Details {
            white_swords: board.white_swords,
            black_swords: board.black_swords,
            engines: board.engines,
            turns: board.turn.number,
            traitor: revealed.or(board.unmasked()),
            unmasked: board.unmasked().is_some(),
            quests: quests.collect(),
        }
    }

    fn setup(options: &Options) -> Result<Setup, Failure> {
        refuse::<Self>("--roles", !options.roles.is_empty())?;
        refuse::<Self>("--dagger", options.dagger.is_some())?;
        let mut with = all_named("--with", &options.with)?;
        let mut squires: Vec<Seat> = options.squires.iter().copied().map(Seat).collect();
        match (with.contains(&Variant::Squires), squires.is_empty()) {
            (true, true) => squires = (1..options.players).step_by(2).map(Seat).collect(),
            (false, false) => with.push(Variant::Squires),
            _ => {}
        }
        Ok(Setup {
            with,
            squires,
            youngest: None,
        })
    }

    /// Whoever is quickest: in seating order, the first seats would always step forward.
    fn mover(awaited: Seats, rng: &mut dyn Rng) -> Option<Seat> {
        awaited.iter().choose(rng)
    }

    /// A kind first, since one hand can hold hundreds of ways to fight or to send the Messenger.
    fn blind_move<'a>(moves: &'a [Event], rng: &mut dyn Rng) -> Option<&'a Event> {
        let mut kinds = Vec::new();
        for kind in moves.iter().map(kind_of) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        let kind = *kinds.choose(rng)?;
        let alike = moves.iter().filter(|event| kind_of(event) == kind);
        alike.choose(rng)
    }
}

/// The action, and for a special card which one.
fn kind_of(event: &Event) -> Option<(Discriminant<Action>, Option<Discriminant<Special>>)> {
    let Event::Act { does, .. } = event else {
        return None;
    };
    let card = match does {
        Action::Special(special) | Action::FreeSpecial(special) => Some(discriminant(special)),
        _ => None,
    };
    Some((discriminant(does), card))
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use roundtable_rules::camelot::White;

    use super::*;

    #[test]
    fn a_kind_of_move_is_no_likelier_for_having_many_forms() {
        let send = |count| {
            let (to, cards) = (Seat(1), vec![White::Grail; count]);
            Action::Special(Special::Messenger { to, cards })
        };
        let actions = (1..100)
            .flat_map(|count| [send(count), Action::Fight(vec![White::Fight1; count])])
            .chain([Action::Special(Special::Fate), Action::DrawWhite]);
        let seat = Seat(0);
        let moves: Vec<_> = actions.map(|does| Event::Act { seat, does }).collect();
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        for lone in &moves[moves.len() - 2..] {
            let picks = (0..1000).filter(|_| Camelot::blind_move(&moves, rng) == Some(lone));
            assert!((200..300).contains(&picks.count()), "{lone:?}");
        }
    }
}
