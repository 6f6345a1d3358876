//! What one player learns in private after the night. The table knows only that they did.

use serde::Serialize;

use super::{Avalon, Card, Entry, Role};
use crate::{Seat, Side};

/// What let a player learn something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Cleric,
    Lady,
    AreYouTheOne,
    ShowYourTrueNature,
    ShowYourStrength,
    Excalibur,
    Ambush,
    Trapper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// The side that was shown, which a Troublemaker or a Trickster may have falsified.
    Side(Side),
    /// For Excalibur, the card first played; otherwise the card as it then lay.
    Card(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// The index of its [`Entry::Learned`] in the log.
    pub entry: usize,
    /// The index of the quest then at stake.
    pub quest: usize,
    pub source: Source,
    pub viewer: Seat,
    pub subject: Seat,
    pub fact: Fact,
}

impl Avalon {
    /// Tells `viewer` a fact about `subject`. With no viewer, it tells the Cleric.
    pub(super) fn tell(&mut self, source: Source, viewer: Option<Seat>, subject: Seat, fact: Fact) {
        let (entry, quest) = (self.log.len(), self.quest);
        self.log.push(Entry::Learned {
            source,
            viewer,
            subject,
        });
        if let Some(viewer) = viewer.or_else(|| self.seat_of(Role::Cleric)) {
            self.findings.push(Finding {
                entry,
                quest,
                source,
                viewer,
                subject,
                fact,
            });
        }
    }

    /// Shows `viewer` the quest card of `subject`, as it now lies.
    pub(super) fn tell_card(&mut self, source: Source, viewer: Seat, subject: Seat) {
        if let Some(card) = self.mission.card_of(subject) {
            self.tell(source, Some(viewer), subject, Fact::Card(card));
        }
    }
}
