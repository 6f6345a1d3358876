//! The two Lancelots, whose sides a Switch card swaps.

use rand::{Rng, RngExt};
use serde::Serialize;

use super::{Avalon, Entry, Event, Lineup, Phase, Prompt, Refusal, Role, Rule, Step};

const SWITCHES: usize = 2;
const FORETOLD_CARDS: usize = 5;

/// The allegiance cards, all of them public.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Allegiances {
    /// Those turned up so far, `true` for a Switch. When foretold, one for each quest to be played.
    pub cards: Vec<bool>,
    /// Whether each Lancelot is now on the other's side.
    pub switched: bool,
}

impl Lineup {
    /// One of [`Rule::LANCELOT_MODES`], if the Lancelots are in play.
    pub fn lancelot_mode(&self) -> Option<Rule> {
        let chosen = Rule::LANCELOT_MODES
            .into_iter()
            .find(|&mode| self.plays(mode));
        self.has(Role::GoodLancelot)
            .then_some(chosen.unwrap_or(Rule::LancelotLateSwitch))
    }
}

impl Avalon {
    pub(super) fn is_foretold(&self) -> bool {
        self.lineup.lancelot_mode() == Some(Rule::LancelotForetold)
    }

    pub(super) fn foretell(&self) -> Option<Phase> {
        let is_due = self.is_foretold() && self.allegiances.cards.len() < FORETOLD_CARDS;
        is_due.then(|| Prompt::DrawAllegiance.into())
    }

    /// Acts on the card of the quest that is beginning, once it has been drawn.
    pub(super) fn turn_allegiance(&mut self) -> Option<Phase> {
        let quests_without = match self.lineup.lancelot_mode()? {
            Rule::LancelotNoSwitch => return None,
            Rule::LancelotLateSwitch => 2,
            _ => 0,
        };
        let due = self.quests_played().checked_sub(quests_without)?;
        let Some(&switch) = self.allegiances.cards.get(due) else {
            return Some(Prompt::DrawAllegiance.into());
        };
        self.allegiances.switched ^= switch;
        self.log.push(Entry::Allegiance { switch });
        None
    }

    /// How many Switch cards, or how many blanks, are left in the deck.
    fn allegiances_left(&self, switch: bool) -> usize {
        let copies = match self.lineup.lancelot_mode() {
            _ if switch => SWITCHES,
            Some(Rule::LancelotEarlySwitch) => 4,
            Some(Rule::LancelotForetold) => 5,
            _ => 3,
        };
        copies
            - self
                .allegiances
                .cards
                .iter()
                .filter(|&&card| card == switch)
                .count()
    }

    pub(super) fn random_allegiance(&self, rng: &mut dyn Rng) -> Event {
        let [switches, blanks] = [true, false].map(|switch| self.allegiances_left(switch));
        Event::Allegiance {
            switch: rng.random_range(0..switches + blanks) < switches,
        }
    }

    pub(super) fn draw_allegiance(&mut self, switch: bool) -> Result<(), Refusal> {
        if self.phase != Prompt::DrawAllegiance.into() {
            return Err(self.out_of_phase());
        }
        if self.allegiances_left(switch) == 0 {
            return Err(Refusal::NotInDeck(if switch { "switch" } else { "blank" }));
        }
        self.allegiances.cards.push(switch);
        self.go_to(Step::Foretelling);
        Ok(())
    }
}
