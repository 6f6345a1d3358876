//! Changes to who is who. Each changes only the roster, so the roster as it was undoes it.

use roundtable_text::t;

use super::{
    Contents,
    register::{Register, seat_key},
};
use crate::{
    names::{NAME_LIMIT, is_unnamed, tidy},
    roster::{Arms, Roster},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Relabel {
        id: String,
        name: String,
        arms: Arms,
    },
    /// Has one player's games count for another.
    Join { id: String, into: String },
    /// Gives a player who was joined to another their own games back.
    Part { id: String },
    /// Says who sat in one seat of the game that is at this index. If the id is new, so is the player.
    Seat {
        game: usize,
        seat: usize,
        id: String,
        name: String,
    },
    /// Drops a player who has no games.
    Forget { id: String },
}

impl Contents {
    /// The roster after those of these edits that can be made, and why each other cannot.
    pub fn edited(&self, edits: &[Edit]) -> (Roster, Vec<String>) {
        let mut register = self.register.clone();
        let refusal = |edit| self.apply(&mut register, edit).err();
        let refusals = edits.iter().filter_map(refusal).collect();
        (register.roster, refusals)
    }

    /// Why an edit cannot be made, in words.
    pub fn refusal(&self, edit: &Edit) -> Option<String> {
        self.check(&self.register, edit).err()
    }

    /// Gives the places that the edit is about: its player's, and that of whom they are joined to.
    fn check(&self, register: &Register, edit: &Edit) -> Result<(usize, usize), String> {
        let place = |id: &str| register.place(id).ok_or_else(|| t!(who_gone));
        let met = |other: usize| Err(t!(history_name_met, name = &register[other].name));
        match edit {
            Edit::Relabel { id, name, .. } => {
                self.check_name(name)?;
                let player = place(id)?;
                let clashes = |&other: &usize| {
                    register.key(other) != register.key(player) && register.have_met(player, other)
                };
                let clash = register.namesakes(name).into_iter().find(clashes);
                clash.map_or(Ok((player, player)), met)
            }
            Edit::Join { id, into } => {
                let (player, other) = (register.root(place(id)?), register.root(place(into)?));
                let is_into_computer =
                    register[other].is_computer() && !register[player].is_computer();
                if player == other || is_into_computer {
                    return Err(t!(who_gone));
                }
                match register.have_met(player, other) {
                    true => met(other),
                    false => Ok((player, other)),
                }
            }
            Edit::Part { id } => Ok((place(id)?, 0)),
            Edit::Seat {
                game,
                seat,
                id,
                name,
            } => {
                let mut others = register.seats(&self.games[*game]);
                others.remove(*seat);
                let alike = match register.place(id) {
                    Some(place) => vec![register.root(place)],
                    None => self.check_name(name).map(|()| register.namesakes(name))?,
                };
                match alike.into_iter().find(|&one| others.contains(&Some(one))) {
                    Some(seated) => Err(t!(who_seated, name = &register[seated].name)),
                    None => Ok((0, 0)),
                }
            }
            Edit::Forget { id } => {
                let player = place(id)?;
                let has_games = register
                    .games_of(player)
                    .iter()
                    .any(|list| !list.is_empty());
                match has_games {
                    true => Err(t!(who_gone)),
                    false => Ok((player, player)),
                }
            }
        }
    }

    fn check_name(&self, typed: &str) -> Result<(), String> {
        let name = tidy(typed);
        match (self.conventions.length)(&name) {
            _ if is_unnamed(&name) => Err(t!(history_name_blank)),
            length if length > NAME_LIMIT => {
                Err(t!(name_too_long, length = length, limit = NAME_LIMIT))
            }
            _ => Ok(()),
        }
    }

    fn apply(&self, register: &mut Register, edit: &Edit) -> Result<(), String> {
        let (player, other) = self.check(register, edit)?;
        match edit {
            Edit::Relabel { name, arms, .. } => {
                register.relabel(player, &tidy(name));
                register.roster.players[player].arms = *arms;
            }
            Edit::Join { .. } => register.join(player, Some(other)),
            Edit::Part { .. } => register.join(player, None),
            Edit::Seat {
                game,
                seat,
                id,
                name,
            } => {
                let summary = &self.games[*game];
                if let Some(before) = register.place_at(summary, *seat) {
                    let games = &mut register.games[before];
                    _ = games.binary_search(game).map(|at| games.remove(at));
                }
                let place = register.place(id);
                let place = place.unwrap_or_else(|| register.enter(id, &tidy(name)));
                let games = &mut register.games[place];
                games.insert(games.partition_point(|other| other < game), *game);
                let key = seat_key(&summary.key, *seat);
                register.roster.seats.insert(key, id.clone());
            }
            Edit::Forget { .. } => {
                let roster = register.without(&|place| register.root(place) == player);
                *register = Register::new(roster, register.fold);
                register.count(&self.games);
            }
        }
        Ok(())
    }

    /// The edit as a sentence, before it is made.
    pub fn describe(&self, edit: &Edit) -> String {
        let register = &self.register;
        let name = |place: Option<usize>| place.map_or("", |place| &register[place].name);
        let own = |id: &str| name(register.place(id));
        let now = |id: &str| name(register.place(id).map(|place| register.root(place)));
        match edit {
            Edit::Relabel { id, name, .. } => t!(who_rename, name = own(id), new = &tidy(name)),
            Edit::Join { id, into } => t!(
                who_join,
                name = now(id),
                other = now(into),
                same = now(id) == now(into)
            ),
            Edit::Part { id } => t!(who_part, name = own(id), other = now(id)),
            Edit::Seat {
                game, seat, name, ..
            } => {
                let seat = &self.names(&self.games[*game])[*seat];
                t!(who_seat, seat = seat, name = &tidy(name))
            }
            Edit::Forget { id } => t!(who_forget, name = own(id)),
        }
    }
}
