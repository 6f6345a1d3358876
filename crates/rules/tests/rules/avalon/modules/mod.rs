//! Modules and further roles: scenarios for each, then checks over their combinations.

mod combinations;
mod community;
mod golden;
mod lancelot;
mod meetings;
mod messengers;
mod plot;
mod rogues;
mod roles;
mod secrecy;
mod settings;
mod setups;
mod tokens;

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use roundtable_rules::{
    Seat, Side,
    avalon::{
        Card, Entry, Event, Fact, Finale, PhaseView, Plot, Prompt, QuestReport, Rule, SeatView,
        Setup,
    },
};
use serde_json::{Value, json};

use super::notation::Table;

/// Seats 0 to 3 are good, 4 to 6 evil.
const SEVEN: &str = "merlin percival servant servant assassin mordred oberon";

pub fn are_in(setup: &Setup) -> bool {
    setup.roles.iter().any(|role| !role.is_base())
        || setup.with.iter().any(|rule| !Rule::HOUSE.contains(rule))
}

/// Any event of a module, legal or not.
pub fn candidate(seat: Seat, target: Seat, other: Seat, rng: &mut ChaCha8Rng) -> Event {
    let card = *Plot::ALL.choose(rng).unwrap();
    let maybe = rng.random::<bool>().then_some(target);
    match rng.random_range(0..18) {
        0 => Event::Allegiance {
            switch: rng.random(),
        },
        1 => Event::Plots {
            cards: vec![card; rng.random_range(0..4)],
        },
        2 => Event::Give { seat, card, target },
        3 => Event::Take { seat, card, target },
        4 => Event::Use {
            seat,
            card,
            target: maybe,
        },
        5 => Event::Pass { seat },
        6 => Event::ChooseQuest {
            seat,
            quest: rng.random_range(0..7),
        },
        7 => Event::Arm { seat, target },
        8 => Event::Excalibur {
            seat,
            target: maybe,
        },
        9 => Event::Trap { seat, target },
        10 => Event::Check { seat, target },
        11 => Event::Show {
            seat,
            side: *[Side::Good, Side::Evil].choose(rng).unwrap(),
        },
        12 => Event::Recruit { seat, target },
        13 => Event::NameLovers {
            seat,
            targets: [target, other],
        },
        14 => Event::NameMessengers {
            seat,
            targets: [target, other],
        },
        15 => Event::NameGuinevere { seat, target },
        16 => Event::Watch { seat, target },
        _ => Event::Play {
            seat,
            card: *Card::ALL[2..].choose(rng).unwrap(),
        },
    }
}

/// An event in short: `"arm 0 1"`, `"give 0 ambush 2"`, `"plots ambush charge"`, `"switch"`.
fn event(words: &str) -> Event {
    let word = |word: &str| word.parse::<u8>().map_or_else(|_| json!(word), Value::from);
    let (kind, rest) = words.split_once(' ').unwrap_or((words, ""));
    let values: Vec<_> = rest.split_whitespace().map(word).collect();
    let named = |keys: &[&str]| {
        let fields = keys.iter().map(|&key| key.to_owned()).zip(values.clone());
        json!({ kind: Value::Object(fields.collect()) })
    };
    let event = match kind {
        "switch" | "blank" => json!({"allegiance": {"switch": kind == "switch"}}),
        "plots" => json!({"plots": {"cards": values}}),
        "name-lovers" | "name-messengers" => {
            json!({kind: {"seat": values[0], "targets": values[1..]}})
        }
        "give" | "take" | "use" => named(&["seat", "card", "target"]),
        "show" => named(&["seat", "side"]),
        "choose-quest" => named(&["seat", "quest"]),
        _ => named(&["seat", "target"]),
    };
    serde_json::from_value(event).unwrap()
}

impl Table {
    /// Events in short, with commas between them.
    #[track_caller]
    fn go(mut self, events: &str) -> Self {
        for words in events.split(", ") {
            self = self.then(event(words));
        }
        self
    }

    #[track_caller]
    fn refuses(&self, words: &str) -> String {
        self.refusal(event(words)).to_string()
    }

    fn send(self, team: &str) -> Self {
        self.propose(team).all_vote("y")
    }

    fn prompt(&self) -> Option<Prompt> {
        match self.view().phase {
            PhaseView::Prompt(prompt) => Some(prompt),
            _ => None,
        }
    }

    fn seat(&self, seat: u8) -> SeatView {
        self.0.seat_view(Seat(seat)).unwrap()
    }

    /// Whom a seat has learned about, and what.
    fn facts(&self, seat: u8) -> Vec<(u8, Fact)> {
        self.seat(seat)
            .findings
            .iter()
            .map(|found| (found.subject.0, found.fact))
            .collect()
    }

    /// An approved team of those who play `cards`.
    #[track_caller]
    fn sends(self, cards: &str) -> Self {
        let team: String = cards.split(' ').map(|word| &word[..1]).collect();
        self.send(&team).play(cards)
    }

    fn last_report(&self) -> QuestReport {
        let report = |entry| match entry {
            Entry::Quest(report) => Some(report),
            _ => None,
        };
        self.view().log.into_iter().rev().find_map(report).unwrap()
    }

    fn can_undo(&self) -> bool {
        self.0.undo_point().is_some()
    }

    #[track_caller]
    fn finale(&self) -> Finale {
        match self.view().phase {
            PhaseView::Over(finale) => finale,
            phase => panic!("{phase:?} is not the end"),
        }
    }
}
