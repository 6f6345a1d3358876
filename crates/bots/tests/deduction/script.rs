//! Positions stated move by move. Seat 0 leads first.

use roundtable_rules::{
    Play, Seat,
    avalon::{Avalon, Card, Event, Role, Rule, Setup, TableView},
};

use crate::tables::start;

/// Seats 3 and 4 are evil.
pub const FIVE: [Role; 5] = [
    Role::Merlin,
    Role::Servant,
    Role::Servant,
    Role::Assassin,
    Role::Minion,
];

pub struct Script(pub Play<Avalon>);

pub fn seats(numbers: &[u8]) -> Vec<Seat> {
    numbers.iter().copied().map(Seat).collect()
}

impl Script {
    pub fn deal(roles: &[Role], with: &[Rule]) -> Self {
        let mut setup = Setup::new(roles.to_vec());
        setup.with = with.to_vec();
        let (roles, leader) = (roles.to_vec(), Seat(0));
        Self(start(setup).unwrap()).then(Event::Deal { roles, leader })
    }

    pub fn table(&self) -> TableView {
        self.0.table_view()
    }

    pub fn then(mut self, event: Event) -> Self {
        self.0.apply(event).unwrap();
        self
    }

    pub fn vote(self, team: &[u8], against: &[u8]) -> Self {
        let table = self.table();
        let (seat, team) = (table.leader.unwrap(), seats(team));
        let proposed = self.then(Event::Propose { seat, team });
        table.seats().iter().fold(proposed, |script, seat| {
            let approve = !against.contains(&seat.0);
            script.then(Event::Vote { seat, approve })
        })
    }

    pub fn cards(self, failing: &[u8]) -> Self {
        self.table().tokens.team.iter().fold(self, |script, seat| {
            let card = if failing.contains(&seat.0) {
                Card::Fail
            } else {
                Card::Success
            };
            script.then(Event::Play { seat, card })
        })
    }

    /// A team that all approve, and its cards.
    pub fn quest(self, team: &[u8], failing: &[u8]) -> Self {
        self.vote(team, &[]).cards(failing)
    }
}
