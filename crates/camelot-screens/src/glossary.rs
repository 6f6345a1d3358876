//! What each card, place, knight and relic is called, and what it does.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{Black, Board, Face, Knight, Loyalty, Place, Relic, White};
use roundtable_table::widgets::{Group, Text, paragraphs};
use roundtable_text::t;

use crate::art;

/// Something that explains itself on a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    White(White),
    /// With the quest that it is for, where that is known: a Lancelot card is also a Dragon card.
    Black(Black, Option<Place>),
    Place(Place),
    /// `None` is a squire.
    Knight(Option<Knight>),
    Relic(Relic),
    Loyalty(Loyalty),
}

impl Topic {
    pub fn name(self) -> String {
        let (id, value) = self.key();
        match self {
            Self::White(_) => t!(white_name, card = id),
            Self::Black(..) => t!(black_name, card = id, value = value),
            Self::Place(_) => t!(place_name, place = id),
            Self::Knight(_) => t!(knight_name, knight = id),
            Self::Relic(_) => t!(relic_name, relic = id),
            Self::Loyalty(_) => t!(glossary_loyalty_name, loyalty = id),
        }
    }

    /// What it does, in one line.
    pub fn gist(self, short_rules: bool) -> String {
        let ((id, value), short) = (self.key(), short_rules);
        match self {
            Self::White(_) => t!(glossary_white_gist, card = id, value = value, short = short),
            Self::Black(..) => t!(glossary_black_gist, card = id, value = value, short = short),
            Self::Place(_) => t!(glossary_place_gist, place = id),
            Self::Knight(_) => t!(glossary_knight_gist, knight = id),
            Self::Relic(_) => t!(glossary_relic_gist, relic = id),
            Self::Loyalty(_) => t!(glossary_loyalty_gist, loyalty = id),
        }
    }

    /// What the gist leaves out, with one paragraph to a line. Some lines are empty.
    fn details(self, short: bool) -> String {
        let (id, _) = self.key();
        match self {
            Self::White(_) => t!(glossary_white, card = id, short = short),
            Self::Black(card, _) => black_details(card, short),
            Self::Place(Place::Camelot) => t!(glossary_camelot, short = short),
            Self::Place(place) => quest_details(place, short),
            Self::Knight(_) => t!(glossary_knight, knight = id),
            Self::Relic(_) => t!(glossary_relic, relic = id),
            Self::Loyalty(_) => t!(glossary_loyalty),
        }
    }

    /// For a card: its kind, and how many there are.
    fn kind(self) -> String {
        let (white, special, copies) = match self {
            Self::White(card) => (true, card.is_special(), card.copies()),
            Self::Black(card, _) => (false, card.is_special(), card.copies()),
            _ => return String::new(),
        };
        t!(
            glossary_kind,
            white = white,
            special = special,
            copies = copies
        )
    }

    /// The variant that its messages select, and the number on it. Black combat cards go by
    /// their quest.
    fn key(self) -> (&'static str, usize) {
        match self {
            Self::White(card) => (card.id(), card.strength().unwrap_or(0)),
            Self::Black(card, place) if card.is_combat() => {
                let quest = match place {
                    _ if card < Black::Lancelot1 => Place::BlackKnight,
                    Some(Place::Dragon) => Place::Dragon,
                    _ => Place::Lancelot,
                };
                (quest.id(), card.strength(quest))
            }
            Self::Black(card, _) => (card.id(), 0),
            Self::Place(place) => (place.id(), 0),
            Self::Knight(knight) => (knight.map_or("squire", Knight::id), 0),
            Self::Relic(relic) => (relic.id(), 0),
            Self::Loyalty(loyalty) => (loyalty.id(), 0),
        }
    }
}

/// The quest that a combat card would go to now.
pub fn quest_of(board: &Board, card: Black) -> Option<Place> {
    match board.face_of(card) {
        Face::Combat(place) => Some(place),
        Face::Open(_) => None,
    }
}

fn black_details(card: Black, short: bool) -> String {
    let mut lines = vec![t!(glossary_black, card = card.id(), short = short)];
    if card.is_combat() {
        lines.push(t!(glossary_black_combat));
    }
    let last_quest = match card {
        Black::Excalibur => Some(Place::Excalibur),
        Black::Despair | Black::Desolation | Black::DarkForest => Some(Place::Grail),
        _ if card.is_combat() && card >= Black::Lancelot1 => {
            lines.push(t!(
                glossary_black_two_sided,
                lancelot = card.strength(Place::Lancelot),
                dragon = card.strength(Place::Dragon),
            ));
            Some(Place::Dragon)
        }
        _ => None,
    };
    lines.extend(last_quest.map(|place| t!(glossary_black_late, place = place.id())));
    if card.is_special() {
        lines.push(t!(glossary_black_special));
    }
    lines.join("\n")
}

fn quest_details(place: Place, short: bool) -> String {
    let stakes = place.stakes();
    let relic = stakes.relic.map_or("none", Relic::id);
    let play = match place {
        Place::Excalibur => t!(glossary_excalibur),
        Place::Grail => t!(glossary_grail),
        _ if place.is_war() => t!(glossary_war),
        _ => t!(glossary_combat, short = short),
    };
    let leaving = t!(
        glossary_leaving,
        place = place.id(),
        solo = place.is_solo(),
        restarts = place.restarts(),
        short = short,
    );
    let victory = t!(
        glossary_victory,
        swords = stakes.swords,
        solo = place.is_solo(),
        life = stakes.life,
        cards = stakes.cards,
        relic = relic,
    );
    let defeat = t!(
        glossary_defeat,
        swords = stakes.swords,
        engines = stakes.engines,
        life = stakes.life,
        relic = relic,
    );
    [play, leaving, victory, defeat].join("\n")
}

/// A topic's emblem, gist and details. Whoever shows it gives its name as the heading.
#[component]
pub fn GlossaryEntry(topic: Topic, short_rules: bool) -> AnyView {
    view! {
        <Group class="glossary">
            <Group class="glossary-gist">
                {art::emblem(topic)}
                <Text text=topic.gist(short_rules) />
            </Group>
            {small_print(topic, short_rules)}
        </Group>
    }
    .into_any()
}

/// All that there is to say beyond the gist.
pub fn small_print(topic: Topic, short_rules: bool) -> Vec<AnyView> {
    let mut lines = paragraphs(&topic.details(short_rules));
    lines.push(view! { <Text class="note" text=topic.kind() /> }.into_any());
    lines
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn kinds() -> [Vec<Topic>; 6] {
        let mut black = Black::ALL.map(|card| Topic::Black(card, None)).to_vec();
        let dragons = [Black::Lancelot1, Black::Lancelot7];
        black.extend(dragons.map(|card| Topic::Black(card, Some(Place::Dragon))));
        let knights = Knight::ALL.map(Some).into_iter().chain([None]);
        [
            White::ALL.map(Topic::White).into(),
            black,
            Place::ALL.map(Topic::Place).into(),
            knights.map(Topic::Knight).collect(),
            Relic::ALL.map(Topic::Relic).into(),
            Loyalty::ALL.map(Topic::Loyalty).into(),
        ]
    }

    /// A select falls back to its default silently, so a forgotten topic shows as a repeat.
    #[test]
    fn every_topic_has_its_own_gist_and_only_morgans_share_a_name() {
        for topics in kinds() {
            for short in [false, true] {
                let gists: HashSet<_> = topics.iter().map(|topic| topic.gist(short)).collect();
                assert_eq!(gists.len(), topics.len(), "{gists:?}");
            }
            let mut names: Vec<_> = topics.iter().map(|topic| topic.name()).collect();
            names.retain(|name| name != "Morgan");
            assert!([0, 5].contains(&(topics.len() - names.len())));
            assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
        }
    }

    #[test]
    fn a_lancelot_card_is_named_for_the_side_that_is_up() {
        let name = |place| Topic::Black(Black::Lancelot7, place).name();
        assert_eq!(name(None), "Lancelot 7");
        assert_eq!(name(Some(Place::Dragon)), "Dragon 11");
    }

    #[test]
    fn a_quest_states_its_stakes() {
        let details = Topic::Place(Place::Picts).details(false);
        assert!(details.ends_with(
            "Victory: 1 white sword. The knights here gain 1 life each, and share 4 cards.\n\
             Defeat: 1 black sword and 2 siege engines. Anyone here loses 1 life."
        ));
    }
}
