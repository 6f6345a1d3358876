//! Each player's record across games.

use super::{Contents, Part, Summary, register::Register};
use crate::{highest_first, roster::Player};

/// With fewer games together than this, nobody is called a partner or a nemesis.
const GAMES_TO_TELL: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: usize,
    pub played: usize,
}

impl Score {
    pub fn add(&mut self, has_won: bool) {
        self.played += 1;
        self.won += usize::from(has_won);
    }

    pub fn percent(self) -> usize {
        (self.won * 100 + self.played / 2) / self.played.max(1)
    }

    /// Orders by the share won, drawn towards a half so that 9 of 10 comes before 1 of 1.
    fn rank(self) -> u64 {
        ((self.won as u64 + 1) << 32) / (self.played as u64 + 2)
    }
}

/// A player, with the games of all who are joined to them.
#[derive(Clone)]
pub struct Person {
    pub player: Player,
    /// Those who are joined to them, with how many games each brought.
    pub joined: Vec<(Player, usize)>,
    /// Newest first: an index into the games, and a seat.
    pub played: Vec<(usize, usize)>,
    pub score: Score,
    name_key: String,
}

impl Person {
    /// A computer that has finished no game is not worth a row.
    pub fn is_listed(&self) -> bool {
        !self.played.is_empty() || !self.player.is_computer()
    }

    /// Each of their games in `games`, with what they were in it.
    pub fn parts<'a>(
        &'a self,
        games: &'a [Summary],
    ) -> impl Iterator<Item = (&'a Summary, &'a Part)> {
        let part = |&(game, seat): &(usize, usize)| (&games[game], &games[game].parts[seat]);
        self.played.iter().map(part)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Games,
    Wins,
    Name,
}

/// Everyone, in the roster's order, and for each of the roster's places the index of its person.
pub(super) fn everyone(games: &[Summary], register: &Register) -> (Vec<Person>, Vec<usize>) {
    let players = &register.roster.players;
    let (mut people, mut indices) = (Vec::new(), vec![0; players.len()]);
    for (place, player) in players.iter().enumerate() {
        if player.joined.is_none() {
            indices[place] = people.len();
            people.push(Person {
                player: player.clone(),
                joined: Vec::new(),
                played: Vec::new(),
                score: Score::default(),
                name_key: register.key(place).into(),
            });
        }
    }
    for (place, player) in players.iter().enumerate() {
        if player.joined.is_some() {
            indices[place] = indices[register.root(place)];
            let joined = (player.clone(), register.games[place].len());
            people[indices[place]].joined.push(joined);
        }
    }
    for (index, game) in games.iter().enumerate() {
        for (seat, place) in register.seats(game).into_iter().enumerate() {
            if let Some(person) = place.map(|place| &mut people[indices[place]]) {
                person.played.push((index, seat));
                person.score.add(game.is_won_by(&game.parts[seat]));
            }
        }
    }
    (people, indices)
}

impl Contents {
    /// The index of the person whom this id's games count for.
    pub fn person(&self, id: &str) -> Option<usize> {
        self.register.place(id).map(|place| self.indices[place])
    }

    /// By seat: the index of a person, or nothing for a guest.
    pub fn seats(&self, game: &Summary) -> Vec<Option<usize>> {
        let places = self.register.seats(game).into_iter();
        places.map(|place| Some(self.indices[place?])).collect()
    }

    /// The people of this name, whatever its case or spacing.
    pub fn namesakes(&self, name: &str) -> Vec<&Person> {
        let places = self.register.namesakes(name).into_iter();
        places.map(|at| &self.people[self.indices[at]]).collect()
    }

    pub fn listed(&self, order: Order) -> Vec<&Person> {
        let mut people: Vec<&Person> = self.people.iter().filter(|one| one.is_listed()).collect();
        people.sort_unstable_by_key(|person| (&person.name_key, &person.player.id));
        let rank = |person: &&Person| match order {
            Order::Games => person.score.played as u64,
            Order::Wins if !person.played.is_empty() => person.score.rank(),
            Order::Wins | Order::Name => 0,
        };
        highest_first(people.iter().map(rank).collect(), people)
    }

    /// Whom a person wins with most, and whom they lose to most, each with that one's score in
    /// those games. Either must have won more than half of them.
    pub fn partner_and_nemesis(&self, person: usize) -> [Option<(&Person, Score)>; 2] {
        let mut scores = vec![[Score::default(); 2]; self.people.len()];
        for &(index, own) in &self.people[person].played {
            let game = &self.games[index];
            for (part, other) in game.parts.iter().zip(self.seats(game)) {
                if let Some(other) = other.filter(|&other| other != person) {
                    let is_rival = part.side != game.parts[own].side;
                    scores[other][usize::from(is_rival)].add(game.is_won_by(part));
                }
            }
        }
        [0, 1].map(|kind| {
            let all = self.people.iter().zip(scores.iter().map(|both| both[kind]));
            all.filter(|(_, score)| score.played >= GAMES_TO_TELL && 2 * score.won > score.played)
                .max_by_key(|(_, score)| score.rank())
        })
    }
}
