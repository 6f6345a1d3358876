//! Enters in the roster the players of games that come from elsewhere: a file, or a database that
//! is older than the roster. It never changes anyone who was there already, and proposes instead.

use std::collections::BTreeMap;

use super::{
    Conventions, Edit, Summary,
    register::{Register, seat_key},
};
use crate::{
    names::{is_unnamed, name_key},
    roster::{Arms, id_from_name},
};

/// What another roster, or a stored rename, says of an id.
#[derive(Clone)]
pub(super) struct Claim {
    pub id: String,
    /// What the player is called there.
    pub name: String,
    /// The id that their games count for there, and its arms. Without it, players of one name are
    /// one player.
    pub regular: Option<(String, Arms)>,
}

/// Claims in the order in which they were first made.
#[derive(Default)]
pub(super) struct Claims {
    pub list: Vec<Claim>,
    places: BTreeMap<String, usize>,
}

impl Claims {
    pub fn add(&mut self, claim: Claim) {
        if !is_unnamed(&claim.name) && !self.places.contains_key(&claim.id) {
            self.places.insert(claim.id.clone(), self.list.len());
            self.list.push(claim);
        }
    }

    fn get(&self, id: &str) -> Option<&Claim> {
        self.places.get(id).map(|&place| &self.list[place])
    }
}

pub(super) struct Adoption<'a> {
    register: &'a mut Register,
    claims: &'a Claims,
    /// Whether the games are this device's own, so that a name means the regular of that name.
    is_local: bool,
    /// The places before this one were in the roster already.
    first_new: usize,
    /// The latest player to go by each name.
    by_name: BTreeMap<String, usize>,
    proposals: Vec<Edit>,
}

impl<'a> Adoption<'a> {
    /// Enters every player of `games`, counts those games, and gives the changes to propose.
    pub fn run(
        register: &'a mut Register,
        games: &[Summary],
        claims: &'a Claims,
        is_local: bool,
        conventions: Conventions,
    ) -> Vec<Edit> {
        let mut adoption = Self {
            first_new: register.roster.players.len(),
            register,
            claims,
            is_local,
            by_name: BTreeMap::new(),
            proposals: Vec::new(),
        };
        for place in (0..adoption.first_new).rev() {
            adoption.list(place);
        }
        adoption.keep_named_guests(games);
        adoption.enter_players(games, conventions);
        adoption.register.count(games);
        adoption.settle_newcomers();
        if !is_local {
            adoption.compare_known();
            adoption.propose_strangers();
        }
        adoption.proposals
    }

    fn name_key(&self, name: &str, is_computer: bool) -> String {
        let kind = if is_computer { "c" } else { "p" };
        [kind, &name_key(name, self.register.fold)].concat()
    }

    fn list(&mut self, place: usize) {
        let player = &self.register[place];
        if player.joined.is_none() {
            let key = self.name_key(&player.name, player.is_computer());
            self.by_name.insert(key, place);
        }
    }

    /// A rename of "Player 3" holds if that id sat in only one game.
    fn keep_named_guests(&mut self, games: &[Summary]) {
        let mut seats: Vec<Vec<String>> = vec![Vec::new(); self.claims.list.len()];
        for game in games {
            for (seat, part) in game.parts.iter().enumerate() {
                if let Some(&claim) = self.claims.places.get(&part.id)
                    && self.register.id_at(game, seat).is_none()
                {
                    seats[claim].push(seat_key(&game.key, seat));
                }
            }
        }
        for (claim, seats) in self.claims.list.iter().zip(seats) {
            if let [seat] = &seats[..]
                && self.register.place(&claim.id).is_none()
            {
                let given = &mut self.register.roster.seats;
                given.insert(seat.clone(), claim.id.clone());
            }
        }
    }

    fn enter_players(&mut self, games: &[Summary], conventions: Conventions) {
        for game in games {
            for (seat, part) in game.parts.iter().enumerate() {
                let id = self.register.id_at(game, seat);
                if let Some(id) = id.filter(|id| self.register.place(id).is_none()) {
                    let id = id.to_owned();
                    self.register.enter(&id, &conventions.label(&part.name));
                }
            }
        }
    }

    /// Those who keep their name come first, so that it is the renamed who are joined to them.
    /// Computers come last, since one may have played in a person's place.
    fn settle_newcomers(&mut self) {
        let turn = |place: usize| {
            let player = &self.register[place];
            let claim = self.claims.get(&player.id);
            let is_renamed = claim.is_some_and(|claim| claim.name != player.name);
            2 * usize::from(player.is_computer()) + usize::from(is_renamed)
        };
        let places = self.first_new..self.register.roster.players.len();
        let turns: Vec<(usize, usize)> = places.map(|place| (turn(place), place)).collect();
        for turn in 0..4 {
            for &(_, place) in turns.iter().filter(|(own, _)| *own == turn) {
                match self.claims.get(&self.register[place].id) {
                    Some(Claim {
                        name,
                        regular: Some((id, arms)),
                        ..
                    }) => self.settle_by_id(place, id, name, *arms),
                    claim => self.settle_by_name(place, claim),
                }
            }
        }
    }

    fn settle_by_id(&mut self, place: usize, id: &str, name: &str, arms: Arms) {
        let found = self.register.place(id);
        let regular = found.unwrap_or_else(|| self.register.enter(id, name));
        if found.is_none() || regular == place {
            self.register.relabel(regular, name);
            let players = &mut self.register.roster.players;
            if players[..self.first_new]
                .iter()
                .all(|other| other.arms != arms)
            {
                players[regular].arms = arms;
            }
        }
        let root = self.register.root(regular);
        if root != place && !self.register.have_met(place, root) {
            self.register.join(place, Some(regular));
        }
    }

    fn settle_by_name(&mut self, place: usize, claim: Option<&Claim>) {
        let player = self.register[place].clone();
        let (name, is_computer) = (
            claim.map_or(&player.name, |claim| &claim.name),
            player.is_computer(),
        );
        let find = |is_computer| self.by_name.get(&self.name_key(name, is_computer)).copied();
        let namesake = find(false).or_else(|| find(is_computer));
        // A namesake is the same player only where the id, too, stands for a mere spelling.
        let is_spelling = claim.is_some()
            || player.id == id_from_name(&player.name, is_computer, self.register.fold)
            || !self.is_local;
        match namesake.filter(|_| is_spelling) {
            Some(other) if self.register.have_met(place, other) => {}
            Some(other) if self.is_local || other >= self.first_new => {
                return self.register.join(place, Some(other));
            }
            _ => {
                self.register.relabel(place, name);
                self.propose_namesake(place);
            }
        }
        self.list(place);
    }

    fn propose_namesake(&mut self, place: usize) {
        let player = &self.register[place];
        let key = self.name_key(&player.name, player.is_computer());
        if let Some(&other) = self
            .by_name
            .get(&key)
            .filter(|&&other| other < self.first_new)
        {
            let (id, into) = (player.id.clone(), self.register[other].id.clone());
            self.proposals.push(Edit::Join { id, into });
        }
    }

    /// Proposes to join each of another roster's players to a namesake whom that roster does not know.
    fn propose_strangers(&mut self) {
        let register = &*self.register;
        let mut is_in_file = vec![false; register.roster.players.len()];
        for claim in self
            .claims
            .list
            .iter()
            .filter(|claim| claim.regular.is_some())
        {
            if let Some(place) = register.place(&claim.id) {
                is_in_file[register.root(place)] = true;
            }
        }
        let mut strangers = BTreeMap::new();
        for place in (0..self.first_new).filter(|&at| !is_in_file[at] && register[at].is_regular())
        {
            strangers
                .entry(register.key(place).to_owned())
                .or_insert(place);
        }
        for place in (0..is_in_file.len()).filter(|&place| is_in_file[place]) {
            if let Some(&other) = strangers.get(register.key(place)) {
                let (id, into) = (register[place].id.clone(), register[other].id.clone());
                self.proposals.push(Edit::Join { id, into });
            }
        }
    }

    /// Proposes to follow the file where it differs about players who were here already.
    fn compare_known(&mut self) {
        let register = &*self.register;
        let mut is_compared = vec![false; self.first_new];
        for claim in &self.claims.list {
            let Some(place) = register.place(&claim.id).filter(|&at| at < self.first_new) else {
                continue;
            };
            let root = register.root(place);
            let is_renamed = claim.name != register[root].name;
            let theirs = match &claim.regular {
                Some((id, _)) => register.place(id),
                None if is_renamed => {
                    let key = self.name_key(&claim.name, register[root].is_computer());
                    self.by_name.get(&key).copied()
                }
                None => None,
            };
            let id = register[root].id.clone();
            match theirs.map(|other| register.root(other)) {
                Some(other) if other != root && is_compared[root] => {}
                Some(other) if other != root => {
                    is_compared[root] = true;
                    let into = register[other].id.clone();
                    self.proposals.push(Edit::Join { id, into });
                }
                // What the file calls someone whom this device has joined to another is no rename.
                _ if place != root || !is_renamed || is_compared[root] => {}
                _ => {
                    is_compared[root] = true;
                    let (name, arms) = (claim.name.clone(), register[root].arms);
                    self.proposals.push(Edit::Relabel { id, name, arms });
                }
            }
        }
    }
}
