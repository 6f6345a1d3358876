//! The one format of saves, exports, fixtures and bug reports. See `docs/records.md`.

use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned, ser::SerializeStruct};
use serde_json::{error::Category, value::RawValue};

use crate::Game;

/// The newest format that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;

const SHAPE: &str = "a record is an object with `format`, `game`, `players`, `setup` and `events`";
const SETUP_SHAPE: &str = "a setup is an object, and each role or rule in it is a name in quotes";
const EVENT_SHAPE: &str = "an event is an object with one key, which names its kind, \
    and each role or card in it is a name in quotes";

/// How much of its input an error may repeat.
const QUOTE_LIMIT: usize = 40;
/// How many of the names that were expected an error may list.
const LISTED_NAMES: usize = 5;

/// A game's setup and events, not yet checked against the rules: see [`crate::Play::replay`].
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    /// Names in seating order.
    pub players: Vec<String>,
    pub setup: G::Setup,
    pub events: Vec<G::Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the record is cut short")]
    Truncated,
    #[error("not a game record: {0}")]
    Malformed(String),
    /// The JSON itself is broken. Lines count from 1, at the record's start.
    #[error("not a game record: {cause}")]
    Syntax { line: usize, cause: String },
    /// An object, but with nothing to say that it is a record.
    #[error("not a game record: missing field `format`")]
    NoFormat,
    #[error("made by a newer version: its format is {0}, and this version reads up to {FORMAT}")]
    Newer(u64),
    #[error("cannot read a game of `{0}` here")]
    OtherGame(String),
    #[error("setup: {0}")]
    Setup(String),
    /// Events are numbered from 1.
    #[error("event {number}: {cause}")]
    Event { number: usize, cause: String },
}

/// Read alone and first, since a newer format may change every other field.
#[derive(Deserialize)]
struct Version {
    format: Option<u64>,
}

/// A record with its game's own parts left unread, so that a fault in one can be placed.
#[derive(Deserialize)]
struct Envelope<'a> {
    game: String,
    players: Vec<String>,
    #[serde(borrow)]
    setup: &'a RawValue,
    #[serde(borrow)]
    events: Vec<&'a RawValue>,
}

impl<'a> Envelope<'a> {
    fn open(text: &'a str) -> Result<Self, RecordError> {
        // Serde would also take a list for a struct, and so read `[2]` as format 2.
        if text.trim_start().starts_with(|first| first != '{') {
            return Err(RecordError::Malformed(SHAPE.into()));
        }
        let unreadable = |error: serde_json::Error| match error.classify() {
            Category::Eof => RecordError::Truncated,
            Category::Syntax => RecordError::Syntax {
                line: error.line(),
                cause: error.to_string(),
            },
            _ => {
                RecordError::Malformed(with_field(text, &error, shorten_quotes(&error.to_string())))
            }
        };
        let Version { format } = serde_json::from_str(text).map_err(unreadable)?;
        match format.ok_or(RecordError::NoFormat)? {
            FORMAT => serde_json::from_str(text).map_err(unreadable),
            0 => Err(RecordError::Malformed("there is no format 0".into())),
            newer => Err(RecordError::Newer(newer)),
        }
    }
}

/// The [`Game::NAME`] of the game that a record holds.
///
/// # Errors
/// If the text is no record, or one of a newer format.
pub fn game_of(text: &str) -> Result<String, RecordError> {
    Envelope::open(text).map(|envelope| shorten(&envelope.game))
}

impl<G: Game> Record<G> {
    /// Reads a record. Unknown top-level fields are passed over; anywhere else they are refused,
    /// since they could change what the game means.
    ///
    /// # Errors
    /// Names the first part that cannot be read.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let envelope = Envelope::open(text)?;
        if envelope.game != G::NAME {
            return Err(RecordError::OtherGame(shorten(&envelope.game)));
        }
        let setup = read_part(envelope.setup, SETUP_SHAPE).map_err(RecordError::Setup)?;
        let mut events = Vec::with_capacity(envelope.events.len());
        for (raw, number) in envelope.events.iter().zip(1..) {
            let event = read_part(raw, EVENT_SHAPE);
            events.push(event.map_err(|cause| RecordError::Event { number, cause })?);
        }
        Ok(Self {
            players: envelope.players,
            setup,
            events,
        })
    }

    /// Every player's name by seat, late joiners included.
    pub fn names(&self) -> Vec<String> {
        let newcomers = self.events.iter().filter_map(G::newcomer).map(String::from);
        self.players.iter().cloned().chain(newcomers).collect()
    }

    /// Writes the record's fields into an object that may hold more, such as a save.
    ///
    /// # Errors
    /// Whatever the serializer reports.
    pub fn serialize_fields<S: SerializeStruct>(&self, object: &mut S) -> Result<(), S::Error> {
        object.serialize_field("format", &FORMAT)?;
        object.serialize_field("game", G::NAME)?;
        object.serialize_field("players", &self.players)?;
        object.serialize_field("setup", &self.setup)?;
        object.serialize_field("events", &self.events)
    }
}

impl<G: Game> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Record", 5)?;
        self.serialize_fields(&mut object)?;
        object.end()
    }
}

/// Reads the setup or one event. `shape` is the cause given where serde's own would mislead.
fn read_part<T: DeserializeOwned>(part: &RawValue, shape: &str) -> Result<T, String> {
    serde_json::from_str(part.get()).map_err(|error| match error.classify() {
        Category::Data if part.get().starts_with('{') => {
            with_field(part.get(), &error, cause(&error))
        }
        // The text is valid JSON already, so a syntax error can only be the wrong shape.
        _ => shape.into(),
    })
}

/// Serde does not say whose value has the wrong type, but its position is just past that value.
fn with_field(text: &str, error: &serde_json::Error, cause: String) -> String {
    let field = || {
        let lines = text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let before = text.get(..lines.map(str::len).sum::<usize>() + error.column())?;
        let mut keys = before.rmatch_indices(':');
        let key = keys.find_map(|(at, _)| before[..at].trim_end().strip_suffix('"'))?;
        Some(shorten(key.rsplit_once('"')?.1))
    };
    match field().filter(|_| cause.starts_with("invalid type")) {
        Some(field) => format!("`{field}`: {cause}"),
        None => cause,
    }
}

/// The fault in one part of a record, without a position that would count from that part's start.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    shorten_quotes(message.strip_suffix(&position).unwrap_or(&message))
}

/// Cuts the input that serde repeats in full, and keeps what it says was expected.
fn shorten_quotes(message: &str) -> String {
    let Some(start) = message.find(['`', '"']) else {
        return message.into();
    };
    let end = message.rfind(", expected ").filter(|&end| end > start);
    let (quoted, expected) = message.split_at(end.unwrap_or(message.len()));
    let (fault, quoted) = quoted.split_at(start);
    let expected = match expected.match_indices("`, ").nth(LISTED_NAMES - 1) {
        Some((end, _)) => format!("{}`, …", &expected[..end]),
        None => expected.into(),
    };
    format!("{fault}{}{expected}", shorten(quoted))
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LIMIT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
