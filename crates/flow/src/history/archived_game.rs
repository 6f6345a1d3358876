//! A finished game as the history holds it: its record, and a summary for the lists.

use roundtable_files::Flaw;
use roundtable_rules::{
    Game, Play, RecordError, Side,
    avalon::{Avalon, PhaseView},
    camelot::{Camelot, Knight},
    game_of,
};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Change, Conventions, Store, adoption::Claim, date, fingerprint};
use crate::{
    names::{is_unnamed, seated, tidy},
    roster::{Arms, id_from_name},
    save::People,
};

/// Why a text cannot go into the history.
pub enum Fault {
    /// It is not the text of a record, or is over a limit.
    File(Flaw),
    /// The rules refuse it.
    Record(RecordError),
    /// Its game has not ended.
    Unfinished,
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

/// A game that has been played to its end. No other kind gets into the history.
pub enum Finished {
    /// A game of Avalon.
    Avalon(Box<Play<Avalon>>),
    /// A game of Shadows over Camelot.
    Camelot(Box<Play<Camelot>>),
}

impl Finished {
    /// Replays a record or a save.
    ///
    /// # Errors
    /// If the rules refuse it, or its game is unfinished.
    pub fn open(text: &str) -> Result<Self, Fault> {
        fn finished<G: Game>(text: &str) -> Result<Box<Play<G>>, Fault> {
            let play = Play::from_json(text)?;
            play.outcome().ok_or(Fault::Unfinished)?;
            Ok(Box::new(play))
        }
        Ok(match game_of(text)?.as_str() {
            Camelot::NAME => Self::Camelot(finished(text)?),
            _ => Self::Avalon(finished(text)?),
        })
    }

    /// The record alone, in one spelling whatever the file's was.
    fn plain_record(&self) -> String {
        let text = match self {
            Self::Avalon(play) => serde_json::to_string(play.record()),
            Self::Camelot(play) => serde_json::to_string(play.record()),
        };
        text.unwrap_or_default()
    }

    fn result(&self) -> Option<GameResult> {
        Some(match self {
            Self::Avalon(play) => {
                let PhaseView::Over(finale) = play.table_view().phase else {
                    return None;
                };
                GameResult {
                    game: Avalon::NAME,
                    winner: finale.ending.winner(),
                    ending: serde_json::to_string(&finale.ending).ok()?.replace('"', ""),
                    names: play.record().names(),
                    roles: finale.roles.iter().map(|role| role.id()).collect(),
                    sides: finale.sides,
                }
            }
            Self::Camelot(play) => {
                let table = play.table_view();
                let (finale, seats) = (table.finale?, table.board.seats().iter());
                let side = |seat| match finale.traitor {
                    Some(traitor) if traitor == seat => Side::Evil,
                    _ => Side::Good,
                };
                let knight = |seat| table.board[seat].knight.map_or("squire", Knight::id);
                GameResult {
                    game: Camelot::NAME,
                    winner: finale.ending.winner(),
                    ending: finale.ending.id().into(),
                    names: play.record().names(),
                    roles: seats.clone().map(knight).collect(),
                    sides: seats.map(side).collect(),
                }
            }
        })
    }
}

struct GameResult {
    game: &'static str,
    winner: Side,
    ending: String,
    names: Vec<String>,
    roles: Vec<&'static str>,
    sides: Vec<Side>,
}

/// What the lists show of one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    /// What the game is stored under.
    pub key: String,
    /// Milliseconds since 1970, or 0 for a record with no date.
    pub time: u64,
    /// The game's name, as in a record.
    pub game: String,
    /// Which side won.
    pub winner: Side,
    /// The id of the way it ended.
    pub ending: String,
    /// By seat.
    pub parts: Vec<Part>,
}

impl Summary {
    /// Whether it is a game of Shadows over Camelot.
    pub fn is_camelot(&self) -> bool {
        self.game == Camelot::NAME
    }

    /// The role of a Rogue who won alone, for whom that ending is named.
    pub fn lone_winner(&self) -> Option<&str> {
        let is_alone = self.parts.iter().any(|part| part.role == self.ending);
        is_alone.then_some(&self.ending)
    }

    /// Whether that player of the game won it.
    pub fn is_won_by(&self, part: &Part) -> bool {
        self.lone_winner()
            .map_or(part.side == self.winner, |role| part.role == role)
    }
}

/// What one seat was in one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    /// The player's id, or nothing for a guest.
    pub id: String,
    /// As it was at the time.
    pub name: String,
    /// In Camelot, the knight.
    pub role: String,
    /// At the end of the game.
    pub side: Side,
    /// Whether a computer player held the seat.
    pub computer: bool,
}

/// A record's top-level fields, unread, in the order in which they are stored. Tools may use the
/// optional names for their own ends, so a value of another shape is passed over.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Fields<'a> {
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub format: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub game: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub players: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub setup: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub events: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub date: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub player_ids: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub computers: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub known_as: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub regulars: Option<&'a RawValue>,
    /// Only a save has these two.
    #[serde(borrow, skip_serializing)]
    pub people: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing)]
    pub sealed: Option<&'a RawValue>,
}

impl<'a> Fields<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

pub(super) fn raw(value: &impl Serialize) -> Option<Box<RawValue>> {
    to_raw_value(value).ok()
}

pub(super) fn tag<'a, T: Deserialize<'a>>(raw: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(raw?.get()).ok()
}

/// In an exported record: whom a seat's game counts for.
#[derive(Serialize, Deserialize)]
pub(super) struct Regular {
    pub id: String,
    pub arms: Arms,
}

/// A finished game, ready to be stored.
#[derive(Clone)]
pub struct ArchivedGame {
    /// What the lists show.
    pub summary: Summary,
    /// The record, with its ids and its date.
    pub record: String,
    /// By seat: what the device that exported the game said of the player, if one did.
    pub(super) claims: Vec<Option<Claim>>,
    /// Whether the text was a save, or bore its own fingerprint, as the app's exports do.
    pub(super) is_as_written: bool,
    /// What the text gave as its date, if that is none.
    pub(super) bad_date: Option<String>,
    /// Whether a name is too long to be shown whole.
    pub(super) has_long_name: bool,
}

impl ArchivedGame {
    /// Checks a record or a save. `id_of` is asked about a person who has a name but no id.
    pub(super) fn read(
        text: &str,
        id_of: &dyn Fn(&str) -> String,
        conventions: Conventions,
    ) -> Result<Self, Fault> {
        let game = Finished::open(text)?;
        let result = game.result().ok_or(Fault::Unfinished)?;
        let tags = Fields::of(text).unwrap_or_default();
        let names = seated(&result.names);
        let is_save = tags.sealed.is_some();
        // A seat stays a person's when a computer plays on for them.
        let away = tag::<People>(tags.people).unwrap_or_default().away;
        let mut computers: Vec<usize> = tag(tags.computers).unwrap_or_default();
        computers.retain(|&seat| away.iter().all(|away| away.index() != seat));
        let computers: Vec<usize> = (0..names.len())
            .filter(|seat| computers.contains(seat))
            .collect();
        let by_seat = |raw| {
            let fits = |list: &Vec<String>| list.len() == names.len() || is_save;
            tag(raw).filter(fits).unwrap_or_default()
        };
        let (given, known_as) = (by_seat(tags.player_ids), by_seat(tags.known_as));
        let id = |(seat, name): (usize, &String)| match given.get(seat) {
            Some(id) if !id.is_empty() || !is_save => id.clone(),
            _ if is_unnamed(name) => String::new(),
            _ if computers.contains(&seat) => id_from_name(name, true, conventions.fold),
            _ => id_of(name),
        };
        let ids: Vec<String> = names.iter().enumerate().map(id).collect();

        let plain = game.plain_record();
        let (print, own_id) = (fingerprint(&plain), tag::<String>(tags.id));
        let is_as_written = is_save || own_id.as_ref() == Some(&print);
        let id = own_id.unwrap_or_else(|| print.clone());
        let written = tags
            .date
            .map(|raw| tag(Some(raw)).unwrap_or_else(|| raw.get().to_owned()));
        let iso = written.as_deref().and_then(date::normalised);
        let time = iso.as_deref().and_then(conventions.instant);
        let date = iso.filter(|_| time.is_some()).or_else(|| tag(tags.date));
        let record = Fields {
            id: raw(&id).as_deref(),
            date: date.as_ref().and_then(raw).as_deref(),
            player_ids: raw(&ids).as_deref(),
            computers: raw(&computers).as_deref().filter(|_| !computers.is_empty()),
            ..Fields::of(&plain).unwrap_or_default()
        }
        .text();

        let mut regulars: Vec<Option<Regular>> = tag(tags.regulars).unwrap_or_default();
        let claim = |(seat, id): (usize, &String)| {
            let regular = regulars.get_mut(seat).and_then(Option::take);
            let regular = regular.filter(|regular| !regular.id.is_empty());
            let name = known_as
                .get(seat)
                .or(regular.as_ref().map(|_| &names[seat]))?;
            (!id.is_empty()).then(|| Claim {
                id: id.clone(),
                name: conventions.label(name),
                regular: regular.map(|Regular { id, arms }| (id, arms)),
            })
        };
        let claims = ids.iter().enumerate().map(claim).collect();
        let part = |(seat, id): (usize, String)| Part {
            id,
            name: conventions.label(&names[seat]),
            role: result.roles[seat].into(),
            side: result.sides[seat],
            computer: computers.contains(&seat),
        };
        let parts: Vec<Part> = ids.into_iter().enumerate().map(part).collect();
        let has_long_name = parts
            .iter()
            .zip(&names)
            .any(|(part, name)| part.name != *name);
        let summary = Summary {
            // Two different games stay two, even if another tool gave them one id.
            key: if id == print { id } else { print + ":" + &id },
            time: time.unwrap_or(0),
            game: result.game.into(),
            winner: result.winner,
            ending: result.ending,
            parts,
        };
        Ok(Self {
            summary,
            record,
            claims,
            is_as_written,
            bad_date: written.filter(|date| time.is_none() && !tidy(date).is_empty()),
            has_long_name,
        })
    }

    /// Takes the players of another copy of the same game.
    pub(super) fn seat_as(&mut self, other: &Summary) {
        self.summary.parts.clone_from(&other.parts);
        let ids: Vec<&String> = other.parts.iter().map(|part| &part.id).collect();
        self.record = Fields {
            player_ids: raw(&ids).as_deref(),
            ..Fields::of(&self.record).unwrap_or_default()
        }
        .text();
    }

    pub(super) fn changes(&self) -> [Change; 2] {
        let summary = serde_json::to_string(&self.summary).unwrap_or_default();
        [
            Store::Summaries.change(&self.summary.key, Some(summary)),
            Store::Records.change(&self.summary.key, Some(self.record.clone())),
        ]
    }
}
