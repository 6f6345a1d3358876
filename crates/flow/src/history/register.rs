//! The roster, with an index of its players and of the games that each of them sat in.

use std::collections::BTreeMap;

use super::Summary;
use crate::{
    names::{Fold, is_unnamed, name_key},
    roster::{Player, Roster, id_from_name},
};

/// Players are known here by their *place* in the roster.
#[derive(Clone)]
pub(super) struct Register {
    pub roster: Roster,
    places: BTreeMap<String, usize>,
    /// By place: the key of the player's name.
    keys: Vec<String>,
    /// By place: the games stored under that player's own id, as ascending indices.
    pub games: Vec<Vec<usize>>,
    /// By place: the place of the player that they are joined to.
    joined: Vec<Option<usize>>,
    pub fold: Fold,
}

pub(super) fn seat_key(game: &str, seat: usize) -> String {
    format!("{game}#{seat}")
}

impl Register {
    /// It knows of no games until they are [counted](Self::count).
    pub fn new(mut roster: Roster, fold: Fold) -> Self {
        let players = std::mem::take(&mut roster.players);
        let mut register = Self {
            roster,
            places: BTreeMap::new(),
            keys: Vec::new(),
            games: Vec::new(),
            joined: Vec::new(),
            fold,
        };
        for player in players {
            register.add(player);
        }
        for place in 0..register.keys.len() {
            let id = register[place].joined.as_ref();
            let into = id.and_then(|id| register.place(id));
            register.join(place, into.filter(|&into| register.root(into) != place));
        }
        register
    }

    pub fn add(&mut self, player: Player) -> usize {
        let place = self.keys.len();
        self.places.insert(player.id.clone(), place);
        self.keys.push(name_key(&player.name, self.fold));
        self.games.push(Vec::new());
        self.joined.push(None);
        self.roster.players.push(player);
        place
    }

    pub fn enter(&mut self, id: &str, name: &str) -> usize {
        self.add(self.roster.newcomer(id, name, &[]))
    }

    pub fn relabel(&mut self, place: usize, name: &str) {
        self.keys[place] = name_key(name, self.fold);
        self.roster.players[place].name = name.into();
    }

    /// With `None`, the player stands alone again.
    pub fn join(&mut self, place: usize, into: Option<usize>) {
        self.joined[place] = into;
        self.roster.players[place].joined = into.map(|into| self[into].id.clone());
    }

    pub fn place(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    pub fn key(&self, place: usize) -> &str {
        &self.keys[place]
    }

    /// The place, and then each that it is joined to in turn.
    pub fn chain(&self, place: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(place), |&place| self.joined[place])
    }

    /// The player whom this one's games count for.
    pub fn root(&self, place: usize) -> usize {
        self.chain(place).last().unwrap_or(place)
    }

    /// The players of this name who are joined to nobody.
    pub fn namesakes(&self, name: &str) -> Vec<usize> {
        let key = name_key(name, self.fold);
        let is_namesake = |&place: &usize| self.joined[place].is_none() && self.keys[place] == key;
        (0..self.keys.len()).filter(is_namesake).collect()
    }

    /// The id that a seat's game is stored under, or has been given to since. A guest has none.
    pub fn id_at<'a>(&'a self, game: &'a Summary, seat: usize) -> Option<&'a str> {
        let (seats, part) = (&self.roster.seats, &game.parts[seat]);
        if !seats.is_empty()
            && let Some(id) = seats.get(&seat_key(&game.key, seat))
        {
            return Some(id);
        }
        // An id made from "Player 3" is that of every third seat that was left blank.
        let is_shared = || part.id == id_from_name(&part.name, part.computer, self.fold);
        let is_guest = part.id.is_empty() || (is_unnamed(&part.name) && is_shared());
        (!is_guest).then_some(&part.id)
    }

    pub fn place_at(&self, game: &Summary, seat: usize) -> Option<usize> {
        self.place(self.id_at(game, seat)?)
    }

    /// Whose each seat is. One whose player is in the game already is a guest's, so that no two
    /// are ever one player's.
    pub fn seats(&self, game: &Summary) -> Vec<Option<usize>> {
        let seats = 0..game.parts.len();
        let places: Vec<_> = seats.map(|seat| self.place_at(game, seat)).collect();
        let mut owners = Vec::new();
        for &place in &places {
            let root = place.map(|place| self.root(place));
            let is_taken = owners.contains(&root) || (place != root && places.contains(&root));
            owners.push(root.filter(|_| !is_taken));
        }
        owners
    }

    /// Notes the games of each player, in place of those that it knew.
    pub fn count(&mut self, games: &[Summary]) {
        self.games.iter_mut().for_each(Vec::clear);
        for (index, game) in games.iter().enumerate() {
            for seat in 0..game.parts.len() {
                if let Some(place) = self.place_at(game, seat) {
                    self.games[place].push(index);
                }
            }
        }
    }

    /// The roster, less the players at the places that are `going`.
    pub fn without(&self, going: &dyn Fn(usize) -> bool) -> Roster {
        let staying = (0..self.keys.len()).filter(|&place| !going(place));
        Roster {
            players: staying.map(|place| self[place].clone()).collect(),
            seats: self.roster.seats.clone(),
        }
    }

    /// The lists of games of a player, and of all who are joined to them.
    pub fn games_of(&self, player: usize) -> Vec<&[usize]> {
        let is_theirs = |&place: &usize| self.chain(place).any(|step| step == player);
        let places = (0..self.keys.len()).filter(is_theirs);
        places.map(|place| &self.games[place][..]).collect()
    }

    /// Two who have sat in one game cannot be one person.
    pub fn have_met(&self, one: usize, other: usize) -> bool {
        let others = self.games_of(other);
        let is_shared = |game| others.iter().any(|list| list.binary_search(game).is_ok());
        self.games_of(one).into_iter().flatten().any(is_shared)
    }
}

impl std::ops::Index<usize> for Register {
    type Output = Player;

    fn index(&self, place: usize) -> &Player {
        &self.roster.players[place]
    }
}
