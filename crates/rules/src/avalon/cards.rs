//! Who may play which quest card. The Lunatic, the Brute and the Sorcerers act here.

use super::{Avalon, Card, Lineup, Role};
use crate::{Seat, Side};

const BRUTE_QUESTS: usize = 3;

impl Lineup {
    /// The quest cards that everyone is offered, whatever their role allows.
    pub fn offered_cards(&self) -> Vec<Card> {
        let mut cards = vec![Card::Success, Card::Fail];
        if self.has(Role::GoodSorcerer) || self.has(Role::EvilSorcerer) {
            cards.push(Card::Magic);
        }
        cards
    }
}

impl Avalon {
    /// The first is the one that replaces a denied card.
    pub(super) fn legal_cards(&self, seat: Seat) -> Vec<Card> {
        use Card::{Fail, Magic, Success};
        let Some((role, side)) = self.role_of(seat).zip(self.side_of(seat)) else {
            return Vec::new();
        };
        match (role, side) {
            (Role::GoodSorcerer | Role::EvilSorcerer, _) => vec![Success, Magic],
            (_, Side::Good) => vec![Success],
            (Role::Lunatic, _) => vec![Fail],
            (Role::Brute, _) if self.quests_played() >= BRUTE_QUESTS => vec![Success],
            (Role::GoodLancelot | Role::EvilLancelot, _) if self.is_foretold() => vec![Fail],
            (_, Side::Evil) => vec![Success, Fail],
        }
    }
}
