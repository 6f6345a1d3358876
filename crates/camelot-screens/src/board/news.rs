//! Which parts of the board the latest entries of the log touched.

use roundtable_flow::rules::{
    Seat, Side,
    camelot::{Entry, Place},
};

#[derive(Clone, Copy)]
pub struct News<'a>(pub &'a [Entry]);

impl News<'_> {
    fn any(self, wanted: &dyn Fn(Entry) -> bool) -> bool {
        self.0.iter().any(|&entry| wanted(entry))
    }

    pub fn touched(self, wanted: Place) -> bool {
        self.any(&|entry| match entry {
            Entry::Placed { place, .. }
            | Entry::Warrior { place, .. }
            | Entry::Mordred { place }
            | Entry::Moved { place, .. }
            | Entry::Abandoned { place, .. }
            | Entry::Played { place, .. }
            | Entry::QuestEnded { place, .. } => place == wanted,
            Entry::Special { place, .. } => place == Some(wanted),
            Entry::Sword { .. } => wanted == Place::Excalibur,
            Entry::GrailTrack { .. } => wanted == Place::Grail,
            Entry::Engines { .. } | Entry::Siege { .. } => wanted == Place::Camelot,
            _ => false,
        })
    }

    /// Whether `side` added a card, a warrior or an engine there.
    pub fn reinforced(self, wanted: Place, side: Side) -> bool {
        self.any(&|entry| match entry {
            Entry::Played { place, .. } => side == Side::Good && place == wanted,
            Entry::Placed { place, .. } | Entry::Warrior { place, .. } => {
                side == Side::Evil && place == wanted
            }
            _ => false,
        })
    }

    pub fn engines_added(self) -> usize {
        let added = self.0.iter().map(|entry| match *entry {
            Entry::Engines { added, .. } => added,
            _ => 0,
        });
        added.sum()
    }

    pub fn changed_swords(self) -> bool {
        self.any(&|entry| {
            matches!(
                entry,
                Entry::QuestEnded { .. } | Entry::Accused { .. } | Entry::Turned { .. }
            )
        })
    }

    pub fn changed_life(self, wanted: Seat) -> bool {
        self.any(&|entry| match entry {
            Entry::Life { seat, .. } | Entry::Paid { seat } | Entry::Rescued { seat } => {
                seat == wanted
            }
            _ => false,
        })
    }

    /// Whether the player's standing, power or relics changed.
    pub fn befell(self, wanted: Seat) -> bool {
        self.any(&|entry| match entry {
            Entry::Joined { seat }
            | Entry::Knighted { seat, .. }
            | Entry::RelicWon { seat, .. }
            | Entry::Died { seat }
            | Entry::Unmasked { seat }
            | Entry::Accused { target: seat, .. } => seat == wanted,
            _ => false,
        })
    }
}
