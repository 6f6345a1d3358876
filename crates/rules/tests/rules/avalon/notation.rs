//! A short way to write games. Seats are digits, votes `y` and `n`, and cards `s`, `f` and `m`;
//! the Rogues' cards are `r` and `x`, and the messages `g` and `e`.

use roundtable_rules::{
    Play, Seat, Seats, Side,
    avalon::{Avalon, Card, Ending, Event, Refusal, Role, Rule, Setup, TableView},
};

use crate::harness::names;

/// Seats 0 to 2 are good, 3 and 4 evil.
pub const FIVE: &str = "merlin percival servant morgana assassin";

/// Roles by name, in the order given.
pub fn roles(names: &str) -> Vec<Role> {
    let role = |name: &str| serde_json::from_value(name.into()).unwrap();
    names.split_whitespace().map(role).collect()
}

/// `"031"` is seats 0, 3 and 1.
pub fn seat_list(digits: &str) -> Vec<Seat> {
    digits.bytes().map(|digit| Seat(digit - b'0')).collect()
}

pub fn seats(digits: &str) -> Seats {
    seat_list(digits).into_iter().collect()
}

/// The results so far, such as `"sfs"`.
pub fn track(view: &TableView) -> String {
    let results = view.quests.iter().filter_map(|quest| quest.result);
    results.map(|card| &card.id()[..1]).collect()
}

pub fn propose(seat: u8, team: &str) -> Event {
    let (seat, team) = (Seat(seat), seat_list(team));
    Event::Propose { seat, team }
}

pub fn vote(seat: u8, approve: bool) -> Event {
    let seat = Seat(seat);
    Event::Vote { seat, approve }
}

pub fn play(seat: u8, card: Card) -> Event {
    let seat = Seat(seat);
    Event::Play { seat, card }
}

pub fn shoot(seat: u8, target: u8) -> Event {
    let (seat, target) = (Seat(seat), Seat(target));
    Event::Assassinate { seat, target }
}

pub fn look(seat: u8) -> Event {
    Event::Look { seat: Seat(seat) }
}

/// A game whose roles were dealt in the order of its setup, with seat 0 to lead.
#[derive(Clone)]
pub struct Table(pub Play<Avalon>);

impl Table {
    pub fn new(by_seat: &str) -> Self {
        Self::with(by_seat, &[])
    }

    pub fn with(by_seat: &str, rules: &[Rule]) -> Self {
        let mut setup = Setup::new(roles(by_seat));
        setup.with = rules.to_vec();
        Self::dealt(setup)
    }

    /// A first game's line-up.
    pub fn of(players: usize) -> Self {
        Self::dealt(Setup::filled(&[Role::Merlin, Role::Assassin], players))
    }

    pub fn dealt(setup: Setup) -> Self {
        let (roles, leader) = (setup.roles.clone(), Seat(0));
        Self(Play::start(names(roles.len()), setup).unwrap()).then(Event::Deal { roles, leader })
    }

    #[track_caller]
    pub fn then(mut self, event: Event) -> Self {
        self.0.apply(event).unwrap();
        self
    }

    #[track_caller]
    pub fn refusal(&self, event: Event) -> Refusal {
        self.0.clone().apply(event).unwrap_err()
    }

    pub fn propose(self, team: &str) -> Self {
        let leader = self.leader();
        self.then(propose(leader, team))
    }

    /// `"yyn"` from seat 0 on. A `.` passes over a seat.
    pub fn vote(self, votes: &str) -> Self {
        let cast = (0..).zip(votes.chars()).filter(|&(_, mark)| mark != '.');
        cast.fold(self, |table, (seat, mark)| {
            table.then(vote(seat, mark == 'y'))
        })
    }

    /// `"0s 3f"`: seat 0 plays Success, and seat 3 Fail.
    pub fn play(self, cards: &str) -> Self {
        cards.split(' ').fold(self, |table, word| {
            let kind = "sfmrxge".find(&word[1..]).unwrap();
            table.then(play(word.as_bytes()[0] - b'0', Card::ALL[kind]))
        })
    }

    /// Everyone rejects this many teams.
    pub fn reject(self, teams: usize) -> Self {
        (0..teams).fold(self, |table, _| {
            let team = &"01234"[..table.view().current_quest().team_size];
            table.propose(team).all_vote("n")
        })
    }

    /// One approved quest for each digit, which is its number of Fail cards.
    pub fn quests(self, fails: &str) -> Self {
        let counts = fails.bytes().map(|digit| usize::from(digit - b'0'));
        counts.fold(self, Self::quest)
    }

    fn quest(self, fails: usize) -> Self {
        let view = self.view();
        let side = |seat| self.0.seat_view(seat).unwrap().role.unwrap().side();
        let mut team: Vec<_> = view.seats().iter().collect();
        team.sort_by_key(|&seat| side(seat) == Side::Good);
        team.truncate(view.current_quest().team_size);
        let digits: String = team.iter().map(|seat| seat.0.to_string()).collect();
        let table = self.propose(&digits).all_vote("y");
        team.iter().enumerate().fold(table, |table, (n, seat)| {
            table.then(play(
                seat.0,
                if n < fails { Card::Fail } else { Card::Success },
            ))
        })
    }

    pub fn all_vote(self, mark: &str) -> Self {
        let votes = mark.repeat(self.0.record().players.len());
        self.vote(&votes)
    }

    pub fn view(&self) -> TableView {
        self.0.table_view()
    }

    pub fn leader(&self) -> u8 {
        self.view().leader.unwrap().0
    }

    pub fn track(&self) -> String {
        track(&self.view())
    }

    pub fn result(&self) -> Option<(Side, Ending)> {
        self.0.outcome().map(|end| (end.winner, end.ending))
    }
}
