//! The quest cards, and who may play which.

use super::{Avalon, Lineup, Role, Rule};
use crate::{Seat, Side, named::named};

const BRUTE_QUESTS: usize = 3;

named! {
    /// A quest card, and also the result of a quest, which is Success or Fail.
    Card {
        Success = "success",
        Fail = "fail",
        Magic = "magic",
        RogueSuccess = "rogue-success",
        RogueFail = "rogue-fail",
        GoodMessage = "good-message",
        EvilMessage = "evil-message",
    }
}

impl Card {
    /// Success, Fail or Magic.
    #[must_use]
    pub fn counts_as(self) -> Self {
        match self {
            Self::RogueSuccess | Self::GoodMessage => Self::Success,
            Self::RogueFail | Self::EvilMessage => Self::Fail,
            Self::Success | Self::Fail | Self::Magic => self,
        }
    }
}

impl Lineup {
    /// The quest cards that everyone is offered, whatever their role allows.
    pub fn offered_cards(&self) -> Vec<Card> {
        let is_played = |card: &Card| {
            self.roles()
                .iter()
                .any(|role| role.row().cards.contains(card))
        };
        let is_offered =
            |card: &Card| matches!(card, Card::Success | Card::Fail) || is_played(card);
        Card::ALL.into_iter().filter(is_offered).collect()
    }

    /// Whether more than a player's side decides which cards they may play.
    pub fn has_card_roles(&self) -> bool {
        let differs = |&role: &Role| {
            let cards = self.cards_of(role, role.side(), BRUTE_QUESTS);
            cards != Role::plain(role.side()).row().cards
        };
        self.roles().iter().any(differs)
    }

    /// What `role` may play while it is on `side`, apart from the Watch and the limit on messages.
    /// The first is the one that replaces a denied card.
    pub fn cards_of(&self, role: Role, side: Side, quests_played: usize) -> &'static [Card] {
        let is_foretold = || self.plays(Rule::LancelotForetold) && side == Side::Evil;
        match role {
            Role::Brute if quests_played >= BRUTE_QUESTS => &[Card::Success],
            Role::GoodLancelot | Role::EvilLancelot if is_foretold() => &[Card::Fail],
            _ if side != role.side() => Role::plain(side).row().cards,
            _ => role.row().cards,
        }
    }
}

impl Avalon {
    /// The first is the one that replaces a denied card.
    pub(super) fn legal_cards(&self, seat: Seat) -> Vec<Card> {
        let Some((role, side)) = self.role_of(seat).zip(self.side_of(seat)) else {
            return Vec::new();
        };
        let is_left = |card: &Card| match card {
            Card::RogueSuccess | Card::RogueFail => self.mission.watch != Some(seat),
            Card::GoodMessage => self.messages_left(seat) != Some(0),
            _ => true,
        };
        let cards = self.lineup.cards_of(role, side, self.quests_played());
        cards.iter().copied().filter(is_left).collect()
    }
}
