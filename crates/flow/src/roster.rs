//! The regulars: who has played on this device, whatever they are called now.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    names::{Fold, is_unnamed, name_key},
    storage::fingerprint,
};

const COMPUTER_PREFIX: &str = "computer-";

/// A colour and a device, each an index into the screens' own list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arms {
    pub colour: usize,
    pub device: usize,
}

impl Arms {
    pub const COLOURS: usize = 10;
    pub const DEVICES: usize = 12;

    /// Any ten in a row differ in colour, and the first 120 are all different.
    pub(crate) fn nth(number: usize) -> Self {
        Self {
            colour: number % Self::COLOURS,
            device: (number + number / 60) % Self::DEVICES,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Never changes.
    pub id: String,
    pub name: String,
    pub arms: Arms,
    /// The id of the player whom this one's games count for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joined: Option<String>,
}

impl Player {
    pub fn is_computer(&self) -> bool {
        self.id.starts_with(COMPUTER_PREFIX)
    }

    /// Whether this is a person who can be given a seat.
    pub fn is_regular(&self) -> bool {
        self.joined.is_none() && !self.is_computer()
    }
}

/// The id of a player of whom only a name is known. Computer players have no other.
pub(crate) fn id_from_name(name: &str, is_computer: bool, fold: Fold) -> String {
    let prefix = if is_computer { COMPUTER_PREFIX } else { "" };
    [prefix, &fingerprint(&fold(name))].concat()
}

/// Someone who sits down to a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sitter {
    pub name: String,
    /// Empty for a guest, or for a name that has yet to be looked up.
    pub id: String,
    pub is_computer: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    /// Those who sat down most lately come first.
    pub players: Vec<Player>,
    /// Seats that were given to a player after their game, as `KEY#SEAT`, with that player's id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) seats: BTreeMap<String, String>,
}

impl Roster {
    /// The player whom the games of this id count for.
    pub fn player(&self, id: &str) -> Option<&Player> {
        let find = |id: &str| self.players.iter().find(|player| player.id == id);
        let chain = std::iter::successors(find(id), |player| find(player.joined.as_ref()?));
        chain.take(self.players.len()).last()
    }

    /// The regulars of this name, whatever its case or spacing, with the latest to play first.
    pub fn namesakes(&self, name: &str, fold: Fold) -> Vec<&Player> {
        let key = name_key(name, fold);
        let is_namesake =
            |player: &&Player| player.is_regular() && name_key(&player.name, fold) == key;
        self.players.iter().filter(is_namesake).collect()
    }

    /// Gives each named sitter an id, and enters those who are new. A name with no id stands for
    /// the regular of that name. `new_id` must give one that no device has used.
    pub fn seat(&mut self, sitters: &mut [Sitter], fold: Fold, new_id: &mut dyn FnMut() -> String) {
        let mut table: Vec<Player> = Vec::new();
        for sitter in sitters.iter_mut() {
            if is_unnamed(&sitter.name) {
                sitter.id.clear();
                continue;
            }
            if sitter.is_computer {
                sitter.id = id_from_name(&sitter.name, true, fold);
            } else if sitter.id.is_empty() {
                let regular = self.namesakes(&sitter.name, fold).first().copied();
                sitter.id = regular.map_or_else(&mut *new_id, |player| player.id.clone());
            }
            table.extend(self.player(&sitter.id).cloned());
        }
        for sitter in sitters.iter() {
            if !sitter.id.is_empty() && self.player(&sitter.id).is_none() {
                let player = self.newcomer(&sitter.id, &sitter.name, &table);
                self.players.push(player.clone());
                table.push(player);
            }
        }
        let is_seated = |player: &Player| table.iter().any(|seated| seated.id == player.id);
        let (mut seated, others): (Vec<_>, Vec<_>) = self.players.drain(..).partition(is_seated);
        seated.extend(others);
        self.players = seated;
    }

    /// A player with arms of their own, in a colour that nobody at the `table` has.
    pub(crate) fn newcomer(&self, id: &str, name: &str, table: &[Player]) -> Player {
        let first = self.players.len();
        let is_free = |arms: &Arms| table.iter().all(|other| other.arms.colour != arms.colour);
        let arms = (first..first + Arms::COLOURS).map(Arms::nth).find(is_free);
        Player {
            id: id.into(),
            name: name.into(),
            arms: arms.unwrap_or(Arms::nth(first)),
            joined: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seat(roster: &mut Roster, table: &[(&str, &str)]) -> Vec<String> {
        let sitter = |&(name, id): &(&str, &str)| Sitter {
            name: name.into(),
            id: id.into(),
            is_computer: false,
        };
        let mut sitters: Vec<Sitter> = table.iter().map(sitter).collect();
        let mut count = roster.players.len();
        roster.seat(&mut sitters, str::to_uppercase, &mut || {
            count += 1;
            count.to_string()
        });
        sitters.into_iter().map(|sitter| sitter.id).collect()
    }

    #[test]
    fn a_known_name_is_that_regular_unless_it_comes_with_an_id_of_its_own() {
        let mut roster = Roster::default();
        let first = [("Ana", ""), ("Player 2", ""), ("Sam", "")];
        assert_eq!(seat(&mut roster, &first), ["1", "", "2"]);
        assert_eq!(seat(&mut roster, &[("ana", ""), ("Sam", "x")]), ["1", "x"]);
        assert_eq!(seat(&mut roster, &[("Sam", "")]), ["x"]);
        assert_eq!(roster.players.len(), 3);
    }

    #[test]
    fn a_newcomer_takes_a_colour_that_is_not_at_the_table() {
        let mut roster = Roster::default();
        for name in "ABCDEFGHIJ".split_inclusive(char::is_alphabetic) {
            seat(&mut roster, &[(name, "")]);
        }
        let ids = seat(&mut roster, &[("New", ""), ("A", ""), ("B", "")]);
        let colours = ids.iter().map(|id| roster.player(id).unwrap().arms.colour);
        assert_eq!(colours.collect::<Vec<_>>(), [2, 0, 1]);
    }

    #[test]
    fn the_first_120_arms_are_all_different() {
        let all: Vec<Arms> = (0..120).map(Arms::nth).collect();
        assert!((0..120).all(|at| !all[..at].contains(&all[at])));
    }
}
