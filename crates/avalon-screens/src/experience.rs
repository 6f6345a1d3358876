//! Who has played Avalon to its end on this device, and so needs no lesson and no tips.

use roundtable_table::stored::Stored;
use serde::{Deserialize, Serialize};

use crate::Now;

/// The names that have played longest ago are forgotten first.
const REMEMBERED: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Experience {
    players: Vec<String>,
}

impl Experience {
    pub fn open() -> Stored<Self> {
        Stored::setup("avalon-experience", Self::default())
    }

    /// Call this when a game has ended.
    pub fn note_players(now: &Now) {
        let names: Vec<String> = now
            .names
            .seats()
            .iter()
            .map(|seat| now.names.of(seat))
            .collect();
        Self::open().update(|experience| experience.note(&names));
    }

    fn note(&mut self, names: &[String]) {
        self.players.retain(|name| !names.contains(name));
        self.players.extend_from_slice(names);
        self.players
            .drain(..self.players.len().saturating_sub(REMEMBERED));
    }

    pub fn newcomers(&self, names: &[String]) -> usize {
        names
            .iter()
            .filter(|name| !self.players.contains(name))
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regulars_outlast_any_number_of_guests() {
        let mut experience = Experience::default();
        let table = |guest: usize| ["Ana".to_string(), format!("Guest {guest}")];
        for guest in 0..1000 {
            assert_eq!(
                experience.newcomers(&table(guest)),
                if guest == 0 { 2 } else { 1 }
            );
            experience.note(&table(guest));
        }
        assert_eq!(experience.players.len(), REMEMBERED);
    }
}
