//! A player who knows the rules and nothing more.

use std::mem::{Discriminant, discriminant};

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use roundtable_rules::camelot::{Action, SeatView, Special};

/// Any legal move. A seat that need not answer stays out half of the time.
pub fn blind(view: &SeatView, rng: &mut dyn Rng) -> Option<Action> {
    if !super::must_answer(view) && rng.random() {
        return None;
    }
    pick(&view.legal_actions(), rng).cloned()
}

/// A kind first, since one hand can hold hundreds of ways to fight or to send the Messenger.
fn pick<'a>(actions: &'a [Action], rng: &mut dyn Rng) -> Option<&'a Action> {
    let mut kinds = Vec::new();
    for kind in actions.iter().map(kind_of) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let kind = *kinds.choose(rng)?;
    actions
        .iter()
        .filter(|action| kind_of(action) == kind)
        .choose(rng)
}

/// The action, and for a special card which one.
fn kind_of(action: &Action) -> (Discriminant<Action>, Option<Discriminant<Special>>) {
    let card = match action {
        Action::Special(special) | Action::FreeSpecial(special) => Some(discriminant(special)),
        _ => None,
    };
    (discriminant(action), card)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use roundtable_rules::{Seat, camelot::White};

    use super::*;

    #[test]
    fn a_kind_of_move_is_no_likelier_for_having_many_forms() {
        let send = |count| {
            let (to, cards) = (Seat(1), vec![White::Grail; count]);
            Action::Special(Special::Messenger { to, cards })
        };
        let actions: Vec<_> = (1..100)
            .flat_map(|count| [send(count), Action::Fight(vec![White::Fight1; count])])
            .chain([Action::Special(Special::Fate), Action::DrawWhite])
            .collect();
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        for lone in &actions[actions.len() - 2..] {
            let picks = (0..1000).filter(|_| pick(&actions, rng) == Some(lone));
            assert!((200..300).contains(&picks.count()), "{lone:?}");
        }
    }
}
