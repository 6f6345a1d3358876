//! What the Traitor did that nobody else saw.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::camelot::{Black, Deed, Finale, Place, White},
};
use roundtable_table::widgets::{Section, Text, when};
use roundtable_text::t;

use crate::{Now, art, glossary::Topic, help::fold};

/// The most that are shown before the fold.
const SHOWN: usize = 6;

pub fn section(now: &Now, finale: &Finale) -> Option<AnyView> {
    let title = t!(finale_deeds, name = &now.names.of(finale.traitor?));
    let (mut shown, mut folded) = (Vec::new(), Vec::new());
    let deeds: Vec<_> = finale.deeds.chunk_by(PartialEq::eq).collect();
    // The telling deeds get the room above the fold first, but each part runs in the order of play.
    let telling = deeds.iter().filter(|alike| is_telling(alike[0].1)).count();
    let mut spare = SHOWN.saturating_sub(telling);
    for alike in deeds {
        let (turn, deed) = alike[0];
        let is_shown = shown.len() < SHOWN && (is_telling(deed) || spare > 0);
        spare -= usize::from(is_shown && !is_telling(deed));
        let rows = if is_shown { &mut shown } else { &mut folded };
        rows.push(row(&now.names, turn, deed, alike.len()));
    }
    let nothing = when(
        shown.is_empty(),
        || view! { <Text class="note" text=t!(finale_no_deeds) /> },
    );
    let more = (!folded.is_empty()).then(|| fold(t!(finale_more, count = folded.len()), folded));
    Some(view! { <Section title>{nothing}{shown}{more}</Section> }.into_any())
}

/// Whether a Loyal knight would have been unlikely to do it.
pub fn is_telling(deed: Deed) -> bool {
    match deed {
        Deed::Withheld { .. } => true,
        Deed::Hid { card, .. } => card.strength(Place::Lancelot) >= 5,
        Deed::Buried { card, kept } => kept.is_special() && !card.is_special(),
        Deed::PutOnTop { card } => card.is_special(),
        Deed::Discarded { card } => card >= White::Fight4,
        Deed::Peeked { .. } | Deed::Gave { .. } => false,
    }
}

fn row(names: &Names, turn: usize, deed: Deed, times: usize) -> AnyView {
    let (topic, text) = describe(names, deed);
    let text = t!(finale_times, deed = &text, times = times);
    let turn = t!(finale_turn, number = turn);
    view! { <div class="finale-deed">{art::emblem(topic)}<span>{text}</span><small>{turn}</small></div> }.into_any()
}

pub fn describe(names: &Names, deed: Deed) -> (Topic, String) {
    let black = |card: Black| Topic::Black(card, None);
    let topic = match deed {
        Deed::Hid { place, card } => Topic::Black(card, Some(place)),
        Deed::Peeked { card }
        | Deed::Buried { card, .. }
        | Deed::PutOnTop { card }
        | Deed::Withheld { card, .. } => black(card),
        Deed::Discarded { card } | Deed::Gave { card, .. } => Topic::White(card),
    };
    let card = &topic.name();
    let text = match deed {
        Deed::Hid { .. } => t!(finale_hid, card = card),
        Deed::Peeked { .. } => t!(finale_peeked, card = card),
        Deed::Buried { kept, .. } => t!(finale_buried, kept = &black(kept).name(), card = card),
        Deed::PutOnTop { .. } => t!(finale_on_top, card = card),
        Deed::Discarded { .. } => t!(finale_discarded, card = card),
        Deed::Gave { to, .. } => t!(finale_gave, card = card, name = &names.of(to)),
        Deed::Withheld { merlins, .. } => t!(finale_withheld, merlins = merlins, card = card),
    };
    (topic, text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_card_is_judged_and_named_for_its_quest() {
        let hid = |card| Deed::Hid {
            place: Place::Dragon,
            card,
        };
        assert!(is_telling(hid(Black::Lancelot7)));
        assert!(!is_telling(hid(Black::Lancelot1)));
        let (_, text) = describe(&Names::default(), hid(Black::Lancelot7));
        assert_eq!(text, "Laid Dragon 11 face down.");
    }
}
