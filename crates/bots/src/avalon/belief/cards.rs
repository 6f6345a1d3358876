//! What a quest's cards prove about the roles of its team.

use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Lineup, QuestReport, Role},
};

use super::slots::{MOST_SEATS, Slots};

const KINDS: usize = Card::ALL.len();
const MOST_MEMBERS: usize = 6;

/// What a role's side and cards depend on.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub switched: bool,
    pub quests_played: usize,
}

impl Moment {
    pub fn side(self, role: Role) -> Side {
        match role {
            Role::GoodLancelot if self.switched => Side::Evil,
            Role::EvilLancelot if self.switched => Side::Good,
            _ => role.side(),
        }
    }

    pub fn may_show(self, role: Role, side: Side) -> bool {
        match role {
            Role::Troublemaker => side == Side::Evil,
            Role::Trickster => true,
            _ => side == self.side(role),
        }
    }

    /// A card of which nothing is known.
    pub fn any_card(self, lineup: &Lineup) -> Players {
        let mut players = [0; KINDS];
        for (slot, &role) in lineup.roles().iter().enumerate() {
            for &card in lineup.cards_of(role, self.side(role), self.quests_played) {
                players[card as usize] |= 1 << slot;
            }
        }
        Players(players)
    }
}

/// One member's card: for each of [`Card::ALL`], the roles in which they could have played it.
#[derive(Clone, Copy)]
pub struct Players([Slots; KINDS]);

impl Players {
    /// Keeps the cards that fit what was seen, and gives the roles that could have played one.
    pub fn keep(&mut self, fits: impl Fn(Card) -> bool) -> Slots {
        for (slots, card) in self.0.iter_mut().zip(Card::ALL) {
            *slots = if fits(card) { *slots } else { 0 };
        }
        self.0.iter().fold(0, |all, slots| all | slots)
    }
}

#[derive(Clone)]
struct Member {
    seat: Seat,
    /// For each of the trial's cards, the roles in which this member could have played it.
    cards: [Slots; MOST_MEMBERS],
}

/// A quest whose cards have been shown. Its cards are those shown, and then any that was discarded.
/// A set of them is a number with a bit for each, and a `u64` has a bit for each such set.
#[derive(Clone)]
pub struct Trial {
    members: Vec<Member>,
}

/// For each card, the sets that lack it.
const SETS_WITHOUT: [u64; MOST_MEMBERS] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Each of `sets` that lacks `card`, with it added.
fn adding(sets: u64, card: usize) -> u64 {
    (sets & SETS_WITHOUT[card]) << (1 << card)
}

impl Trial {
    pub fn new(report: &QuestReport, played: &[Players; MOST_SEATS]) -> Self {
        let shown = report.cards();
        let member = |seat: Seat| {
            let mut cards = [0; MOST_MEMBERS];
            let players =
                |fits: &dyn Fn(Card) -> bool| Players::clone(&played[seat.index()]).keep(fits);
            if report.discarded == Some(seat) {
                cards[shown.len()] = players(&|_| true);
            } else {
                let lies_as = |card: Card| {
                    if report.flipped == Some(seat) {
                        card.flipped()
                    } else {
                        card
                    }
                };
                for (roles, &shown) in cards.iter_mut().zip(&shown) {
                    *roles = players(&|card| lies_as(card) == shown);
                }
            }
            Member { seat, cards }
        };
        Self {
            members: report.team.iter().map(member).collect(),
        }
    }

    /// Whether seats with these possible roles could have played the cards that were shown.
    pub fn allows(&self, roles: &[Slots; MOST_SEATS]) -> bool {
        self.sets_without(None, roles) != 0
    }

    /// Takes from each member the roles that have no card to complete the others'.
    pub fn narrow(&self, roles: &mut [Slots; MOST_SEATS]) {
        for member in &self.members {
            let others = self.sets_without(Some(member.seat), roles);
            let cards = member.cards.iter().enumerate();
            let completing = cards.filter(|&(card, _)| adding(others, card) != 0);
            roles[member.seat.index()] &= completing.fold(0, |all, (_, slots)| all | slots);
        }
    }

    /// The sets of cards that the team can have played, one each.
    fn sets_without(&self, absent: Option<Seat>, roles: &[Slots; MOST_SEATS]) -> u64 {
        let members = self.members.iter();
        let present = members.filter(|member| Some(member.seat) != absent);
        present.fold(1, |sets, member| {
            let (roles, cards) = (roles[member.seat.index()], member.cards.iter().enumerate());
            let playable = cards.filter(|&(_, slots)| slots & roles != 0);
            playable.fold(0, |next, (card, _)| next | adding(sets, card))
        })
    }
}
