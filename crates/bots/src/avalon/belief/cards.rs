//! What a quest's cards prove about the roles of its team.

use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Lineup, QuestReport, Role, Rule},
};

use super::slots::{MOST_SEATS, Slots, slots_where};

const CARDS: [Card; 3] = [Card::Success, Card::Fail, Card::Magic];
const BRUTE_QUESTS: usize = 3;

/// A tally of cards is one number, to which a Magic adds 1 and a Fail this, more than any team.
const FAIL: usize = 8;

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

    fn may_play(self, lineup: &Lineup, role: Role, card: Card) -> bool {
        let is_foretold = lineup.plays(Rule::LancelotForetold);
        match (role, self.side(role)) {
            (Role::GoodSorcerer | Role::EvilSorcerer, _) => card != Card::Fail,
            (_, Side::Good) => card == Card::Success,
            (Role::Lunatic, _) => card == Card::Fail,
            (Role::Brute, _) if self.quests_played >= BRUTE_QUESTS => card == Card::Success,
            (Role::GoodLancelot | Role::EvilLancelot, _) if is_foretold => card == Card::Fail,
            (_, Side::Evil) => card != Card::Magic,
        }
    }

    /// A card of which nothing is known.
    pub fn any_card(self, lineup: &Lineup) -> Players {
        Players(CARDS.map(|card| slots_where(lineup, |role| self.may_play(lineup, role, card))))
    }
}

/// One member's card: for each of [`CARDS`], the roles in which they could have played it.
#[derive(Clone, Copy)]
pub struct Players([Slots; 3]);

impl Players {
    /// Keeps the cards that fit what was seen, and gives the roles that could have played one.
    pub fn keep(&mut self, fits: impl Fn(Card) -> bool) -> Slots {
        for (slots, card) in self.0.iter_mut().zip(CARDS) {
            *slots = if fits(card) { *slots } else { 0 };
        }
        self.0.iter().fold(0, |all, slots| all | slots)
    }
}

struct Member {
    seat: Seat,
    /// For each card: who could have played it, and what it then added to the tally.
    cards: [(Slots, usize); 3],
}

/// A quest whose cards have been shown.
pub struct Trial {
    members: Vec<Member>,
    tally: usize,
}

impl Trial {
    pub fn new(report: &QuestReport, cards: &[Players; MOST_SEATS]) -> Self {
        let counts = |seat, card: Card| {
            let is_flipped = report.flipped == Some(seat);
            match if is_flipped { card.flipped() } else { card } {
                _ if report.discarded == Some(seat) => 0,
                Card::Success => 0,
                Card::Magic => 1,
                Card::Fail => FAIL,
            }
        };
        let member = |seat: Seat| Member {
            seat,
            cards: std::array::from_fn(|at| (cards[seat.index()].0[at], counts(seat, CARDS[at]))),
        };
        Self {
            members: report.team.iter().map(member).collect(),
            tally: report.fails * FAIL + report.magic,
        }
    }

    /// Whether seats with these possible roles could have played the cards that were shown.
    pub fn allows(&self, roles: &[Slots; MOST_SEATS]) -> bool {
        self.tallies_without(None, roles) >> self.tally & 1 == 1
    }

    /// Takes from each member the roles that have no card to complete the tally.
    pub fn narrow(&self, roles: &mut [Slots; MOST_SEATS]) {
        for member in &self.members {
            let others = self.tallies_without(Some(member.seat), roles);
            let completes = |&&(_, adds): &&(Slots, usize)| others << adds >> self.tally & 1 == 1;
            let cards = member.cards.iter().filter(completes);
            roles[member.seat.index()] &= cards.fold(0, |all, (slots, _)| all | slots);
        }
    }

    /// One bit for each tally that the team can reach.
    fn tallies_without(&self, absent: Option<Seat>, roles: &[Slots; MOST_SEATS]) -> u64 {
        let members = self.members.iter();
        let present = members.filter(|member| Some(member.seat) != absent);
        present.fold(1, |tallies, member| {
            let roles = roles[member.seat.index()];
            let playable = member.cards.iter().filter(|(slots, _)| slots & roles != 0);
            playable.fold(0, |next, (_, adds)| next | tallies << adds)
        })
    }
}
