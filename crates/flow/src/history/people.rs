//! Who is who across games. A player's id comes from their name, so devices agree without being
//! told. Ids that now bear one name are one person, which makes a merge a rename.

use std::collections::BTreeMap;

use super::{Change, Conventions, Part, Store, Summary, fingerprint};
use crate::highest_first;

/// Pairs of a player's id and the name that they go by now.
#[derive(Default)]
pub struct Renames(Vec<(String, String)>);

impl Renames {
    /// The name that this id has been given, if any.
    pub fn get(&self, id: &str) -> Option<&String> {
        let found = self.0.iter().find(|(renamed, _)| renamed == id);
        found.map(|(_, name)| name)
    }

    /// What the player of this part is called now.
    pub fn name(&self, part: &Part) -> String {
        self.get(&part.id).unwrap_or(&part.name).clone()
    }

    pub(super) fn read(stored: &[String]) -> Self {
        let pair = |text: &String| {
            let pair: Vec<String> = serde_json::from_str(text).ok()?;
            <[String; 2]>::try_from(pair).ok().map(Into::into)
        };
        Self(stored.iter().filter_map(pair).collect())
    }

    /// `None` gives the id its own name back.
    pub fn change(id: &str, name: Option<&str>) -> Change {
        let pair = name.and_then(|name| serde_json::to_string(&[id, name]).ok());
        Store::Names.change(id, pair)
    }

    /// The id of whoever sits down under this name.
    pub(super) fn id(&self, name: &str, is_computer: bool, fold: fn(&str) -> String) -> String {
        let name = fold(name);
        let id = fingerprint(&name);
        if is_computer {
            return format!("computer-{id}");
        }
        // A name that one player has given up may have passed to another.
        let is_given_up = self.get(&id).is_some_and(|now| fold(now) != name);
        let heir = self
            .0
            .iter()
            .find(|(_, now)| is_given_up && fold(now) == name);
        heir.map_or(id, |(heir, _)| heir.clone())
    }
}

/// One player, under all of their ids.
#[derive(Clone)]
pub struct Person {
    /// What they are called now.
    pub name: String,
    /// A computer player is never taken for a person of the same name.
    pub is_computer: bool,
    /// Each of their ids, with the name under which it last played.
    pub aliases: Vec<(String, String)>,
    /// Their games, newest first: an index into the list, and a seat.
    pub played: Vec<(usize, usize)>,
}

impl Person {
    /// Each of their games in `games`, with what they were in it.
    pub fn parts<'a>(
        &'a self,
        games: &'a [Summary],
    ) -> impl Iterator<Item = (&'a Summary, &'a Part)> {
        let part = |&(game, seat): &(usize, usize)| (&games[game], &games[game].parts[seat]);
        self.played.iter().map(part)
    }

    /// The changes that give all their ids this name.
    pub fn renaming(&self, name: &str) -> Vec<Change> {
        let change =
            |(id, own): &(String, String)| Renames::change(id, (own != name).then_some(name));
        self.aliases.iter().map(change).collect()
    }

    /// Whether this id is one of theirs.
    pub fn has_id(&self, wanted: &str) -> bool {
        self.aliases.iter().any(|(id, _)| id == wanted)
    }

    /// Two who have sat at one table cannot be one person.
    pub fn has_met(&self, other: &Self) -> bool {
        let games = |&(game, _): &(usize, usize)| game;
        let has_played = |game| other.played.binary_search_by_key(&game, games).is_ok();
        self.played.iter().map(games).any(has_played)
    }
}

/// Everyone in `games`, those who have played most first.
pub fn everyone(games: &[Summary], renames: &Renames, conventions: Conventions) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    let (mut by_id, mut by_name) = (BTreeMap::new(), BTreeMap::new());
    for (game, summary) in games.iter().enumerate() {
        for (seat, part) in summary.parts.iter().enumerate() {
            let kind = if part.computer { "c" } else { "p" };
            let index: usize = *by_id.entry([kind, &part.id].concat()).or_insert_with(|| {
                let name = renames.name(part);
                let folded = [kind, &(conventions.fold)(&name)].concat();
                let index = *by_name.entry(folded).or_insert(people.len());
                if index == people.len() {
                    people.push(Person {
                        name,
                        is_computer: part.computer,
                        aliases: Vec::new(),
                        played: Vec::new(),
                    });
                }
                let alias = (part.id.clone(), part.name.clone());
                people[index].aliases.push(alias);
                index
            });
            people[index].played.push((game, seat));
        }
    }
    let counts = people.iter().map(|person| person.played.len() as u64);
    highest_first(counts.collect(), people)
}
