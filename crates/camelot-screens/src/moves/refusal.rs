//! Why a move cannot be made, in the player's words.

use roundtable_flow::{names::Names, rules::camelot::Refusal};
use roundtable_text::t;

use crate::glossary::Topic;

pub fn explain(refusal: Refusal, names: &Names) -> String {
    match refusal {
        Refusal::NotInHand => t!(cannot_not_in_hand),
        Refusal::CardCount { fewest, most } => {
            t!(
                cannot_card_count,
                fewest = fewest,
                most = most,
                exact = fewest == most
            )
        }
        Refusal::NeedsFight => t!(cannot_needs_fight),
        Refusal::NeedsGrail => t!(cannot_needs_grail),
        Refusal::NeedsNext(card) => t!(cannot_needs_next, card = &Topic::White(card).name()),
        Refusal::BreaksPattern => t!(cannot_breaks_pattern),
        Refusal::EmptyHand(seat) => t!(cannot_empty_hand, name = &names.of(seat)),
        Refusal::Occupied(seat) => t!(cannot_occupied, name = &names.of(seat)),
        Refusal::NoPower => t!(cannot_power_used),
        Refusal::SameType => t!(cannot_same_type),
        Refusal::NoMoreActions => t!(cannot_no_more),
        Refusal::HandFull => t!(cannot_hand_full),
        Refusal::NoEngine => t!(cannot_no_engine),
        Refusal::NotInCamelot => t!(cannot_not_in_camelot),
        Refusal::NotOnQuest => t!(cannot_not_on_quest),
        Refusal::NothingToRemove => t!(cannot_nothing_to_remove),
        Refusal::Vivien => t!(cannot_vivien),
        Refusal::DarkForest => t!(cannot_dark_forest),
        Refusal::FullLife => t!(cannot_full_life),
        Refusal::Dying => t!(cannot_dying),
        Refusal::NotTheTraitor => t!(cannot_not_traitor),
        Refusal::NoTraitorToFind => t!(cannot_no_traitor),
        Refusal::TooEarlyToAccuse => t!(cannot_too_early),
        Refusal::AlreadyAccused => t!(cannot_accused),
        // The screens never offer the moves that meet the others.
        _ => t!(refusal_other),
    }
}
