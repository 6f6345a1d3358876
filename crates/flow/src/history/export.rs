//! A stored record as it goes into a file.

use super::{
    Contents, Summary,
    archived_game::{Fields, raw},
};

/// The stored record, with its players' present names if any has been renamed.
pub fn exported(contents: &Contents, game: &Summary, record: String) -> String {
    let mut parts = game.parts.iter();
    if parts.all(|part| contents.renames.get(&part.id).is_none()) {
        return record;
    }
    let names = raw(&contents.names(game));
    match Fields::of(&record) {
        // A record that holds more than this version knows of goes out as it is.
        Some(fields) if fields.text() == record => Fields {
            known_as: names.as_deref(),
            ..fields
        }
        .text(),
        _ => record,
    }
}
