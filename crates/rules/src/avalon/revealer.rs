//! The Revealer, who is unmasked by the second failed quest.

use super::{Avalon, Card, Entry, Role};

impl Avalon {
    pub(super) fn unmask_revealer(&mut self) {
        if self.revealer.is_none() && self.quests_with(Card::Fail) == 2 {
            self.revealer = self.seat_of(Role::Revealer);
            self.log
                .extend(self.revealer.map(|seat| Entry::Revealed { seat }));
        }
    }
}
