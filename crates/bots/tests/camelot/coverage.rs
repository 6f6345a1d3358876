//! A tally of what happened in many games, against a list of all that can.

use std::{collections::BTreeMap, fmt};

use roundtable_rules::{
    Side,
    camelot::{
        Action, Black, Ending, Entry, Event, Face, Knight, PLAYERS, Place, Relic, Special,
        TableView, Variant, White,
    },
};

const OTHER_FACTS: [&str; 36] = [
    "power: arthur",
    "power: galahad",
    "power: gawain",
    "power: kay in a combat",
    "power: kay against an engine",
    "power: palamedes",
    "power: percival",
    "power: tristan",
    "relic used: armor",
    "relic used: excalibur",
    "relic used: grail",
    "cancelled by merlins",
    "more merlins than needed",
    "messenger",
    "lady-of-the-lake: sword",
    "lady-of-the-lake: life",
    "volunteer: morgan-1",
    "volunteer: morgan-5",
    "lifted: vivien",
    "lifted: dark-forest",
    "engine: beaten",
    "engine: not beaten",
    "accused: loyal",
    "accused: traitor",
    "extra sword: Good",
    "extra sword: Evil",
    "second action",
    "healing",
    "death",
    "taunt",
    "abandoned quest",
    "reshuffle",
    "dealt at random",
    "late joiner",
    "squire knighted",
    "three look at their loyalty",
];

fn all_facts() -> Vec<String> {
    let quests = &Place::ALL[1..];
    let mut facts = Vec::from(OTHER_FACTS.map(String::from));
    for players in PLAYERS {
        facts.extend(Variant::ALL.map(|variant| format!("table: {players}, {variant}")));
    }
    facts.extend(Ending::ALL.map(|ending| format!("ending: {ending}")));
    facts.extend(Relic::ALL.map(|relic| format!("relic won: {relic}")));
    for place in quests {
        facts.extend([Side::Good, Side::Evil].map(|side| format!("quest: {place}, {side:?}")));
    }
    for place in quests.iter().filter(|place| place.is_combat()) {
        let is_for_here = |card: &&Black| {
            card.is_combat() && (**card <= Black::BlackKnight7) == (*place == Place::BlackKnight)
        };
        facts.extend(
            Black::ALL
                .iter()
                .filter(is_for_here)
                .map(|card| format!("laid: {place}, {card}")),
        );
        facts.push(format!("laid: {place}, face down"));
    }
    facts.extend(
        Black::ALL
            .iter()
            .filter(|card| !card.is_combat())
            .map(|card| format!("black: {card}")),
    );
    let late = [
        "excalibur",
        "despair",
        "desolation",
        "dark-forest",
        "dragon",
    ];
    facts.extend(late.map(|card| format!("engine in place of: {card}")));
    let specials = White::ALL.into_iter().flat_map(Special::uses);
    let specials = specials.filter(|special| *special != Special::Heroism(Place::Camelot));
    facts.extend(specials.map(|special| format!("white: {special:?}")));
    facts
}

#[derive(Default)]
pub struct Coverage(BTreeMap<String, usize>);

impl Coverage {
    pub fn missing(&self) -> Vec<String> {
        all_facts()
            .into_iter()
            .filter(|fact| !self.0.contains_key(fact))
            .collect()
    }

    fn note(&mut self, fact: impl Into<String>) {
        *self.0.entry(fact.into()).or_default() += 1;
    }

    pub fn note_event(&mut self, event: &Event) {
        let Event::Act { does, .. } = event else {
            return;
        };
        match does {
            Action::FreeSpecial(_) => self.note("power: galahad"),
            Action::FreeGo(_) => self.note("power: tristan"),
            Action::Spend(_) => self.note("more merlins than needed"),
            Action::Special(Special::Messenger { .. }) => self.note("messenger"),
            Action::Special(special) => self.note(format!("white: {special:?}")),
            _ => {}
        }
    }

    pub fn note_game(&mut self, table: &TableView) {
        for variant in &table.board.variants {
            self.note(format!("table: {}, {variant}", table.board.players.len()));
        }
        if let Some(finale) = &table.finale {
            self.note(format!("ending: {}", finale.ending));
        }
        let mut lives = [4; *PLAYERS.end()];
        for (index, entry) in table.log.iter().enumerate() {
            let (before, after) = (&table.log[..index], &table.log[index + 1..]);
            let is = |seat, knight| table.board[seat].knight == Some(knight);
            match *entry {
                Entry::DrewBlack { face, .. } => self.note_black(face, after),
                Entry::Drew { seat, count: 3 }
                    if is(seat, Knight::Gawain) && !is_in_reward(before) =>
                {
                    self.note("power: gawain")
                }
                Entry::Life { seat, life, .. } => {
                    let gain =
                        life.saturating_sub(std::mem::replace(&mut lives[seat.index()], life));
                    let won = match before.last() {
                        Some(&Entry::QuestEnded { place, .. }) => Some(place.stakes().life),
                        _ => None,
                    };
                    if is(seat, Knight::Palamedes) && won.is_some_and(|life| gain == life + 1) {
                        self.note("power: palamedes");
                    }
                }
                Entry::Rescued { seat } => {
                    lives[seat.index()] = 4;
                    self.note("relic used: grail");
                }
                Entry::KayAdded { .. } if matches!(before.last(), Some(Entry::Rolled { .. })) => {
                    self.note("power: kay against an engine")
                }
                Entry::Special {
                    card: White::LadyOfTheLake,
                    ..
                } => match after.first() {
                    Some(Entry::Sword { .. }) => self.note("lady-of-the-lake: sword"),
                    Some(Entry::Life { gained: true, .. }) => self.note("lady-of-the-lake: life"),
                    _ => {}
                },
                Entry::Knighted { .. } if is_in_reward(before) => self.note("squire knighted"),
                _ => self.note_entry(*entry),
            }
        }
    }

    /// A card counts only if it was not cancelled.
    fn note_black(&mut self, face: Face, after: &[Entry]) {
        let is_effect =
            |entry: &&Entry| !matches!(entry, Entry::Pledged { .. } | Entry::Reshuffled { .. });
        match (face, after.iter().find(is_effect)) {
            (_, Some(Entry::Cancelled { .. })) => {}
            (Face::Open(card), Some(Entry::Volunteered { .. })) => {
                self.note(format!("volunteer: {card}"))
            }
            (Face::Open(card), Some(Entry::Engines { added: 1, .. })) => {
                self.note(format!("engine in place of: {card}"))
            }
            (Face::Combat(place), Some(Entry::Engines { .. })) => {
                self.note(format!("engine in place of: {place}"))
            }
            (Face::Open(card), _) => self.note(format!("black: {card}")),
            (Face::Combat(_), _) => {}
        }
    }

    fn note_entry(&mut self, entry: Entry) {
        match entry {
            Entry::QuestEnded {
                place,
                winner,
                swords,
            } => {
                self.note(format!("quest: {place}, {winner:?}"));
                if swords > place.stakes().swords {
                    self.note(format!("extra sword: {winner:?}"));
                }
            }
            Entry::Placed { place, card } => self.note(format!(
                "laid: {place}, {}",
                card.map_or("face down", Black::id)
            )),
            Entry::RelicWon { relic, .. } => self.note(format!("relic won: {relic}")),
            Entry::Lifted { card } => self.note(format!("lifted: {card}")),
            Entry::Accused { loyalty, .. } => self.note(format!("accused: {loyalty}")),
            Entry::Traded { .. } => self.note("power: arthur"),
            Entry::KayAdded { .. } => self.note("power: kay in a combat"),
            Entry::Peeked { .. } => self.note("power: percival"),
            Entry::UsedArmor { .. } => self.note("relic used: armor"),
            Entry::Cancelled {
                excalibur: true, ..
            } => self.note("relic used: excalibur"),
            Entry::Cancelled { .. } => self.note("cancelled by merlins"),
            Entry::Siege { won: true, .. } => self.note("engine: beaten"),
            Entry::Siege { .. } => self.note("engine: not beaten"),
            Entry::Paid { .. } => self.note("second action"),
            Entry::Healed { .. } => self.note("healing"),
            Entry::Died { .. } => self.note("death"),
            Entry::Taunted { .. } => self.note("taunt"),
            Entry::Abandoned { .. } => self.note("abandoned quest"),
            Entry::Reshuffled { .. } => self.note("reshuffle"),
            Entry::Scattered { .. } => self.note("dealt at random"),
            Entry::Joined { .. } => self.note("late joiner"),
            Entry::LoyaltiesKnown => self.note("three look at their loyalty"),
            _ => {}
        }
    }
}

/// Whether a quest has ended in this turn.
fn is_in_reward(before: &[Entry]) -> bool {
    let mut this_turn = before
        .iter()
        .rev()
        .take_while(|entry| !matches!(entry, Entry::Turn { .. }));
    this_turn.any(|entry| matches!(entry, Entry::QuestEnded { .. }))
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let facts = all_facts();
        for fact in &facts {
            writeln!(f, "{:>9}  {fact}", self.0.get(fact).unwrap_or(&0))?;
        }
        writeln!(f, "{} facts", facts.len())
    }
}
