//! A stored record as it goes into a file.

use super::{
    Contents, Summary,
    archived_game::{Fields, Regular, raw, tag},
};

/// The stored record, with what the roster now says of its players.
pub fn exported(contents: &Contents, game: &Summary, record: String) -> String {
    // A record that holds more than this version knows of goes out as it is.
    let is_known = |fields: &Fields| {
        tag(fields.format) == Some(roundtable_rules::FORMAT) && fields.text() == record
    };
    let Some(fields) = Fields::of(&record).filter(is_known) else {
        return record;
    };
    let register = &contents.register;
    let (mut ids, mut names, mut regulars) = (Vec::new(), Vec::new(), Vec::new());
    for (seat, place) in register.seats(game).into_iter().enumerate() {
        let player = place.map(|place| &register[place]);
        ids.push(register.id_at(game, seat).unwrap_or_default());
        names.push(player.map_or(&game.parts[seat].name, |player| &player.name));
        regulars.push(player.map(|player| Regular {
            id: player.id.clone(),
            arms: player.arms,
        }));
    }
    let is_renamed = !names
        .iter()
        .copied()
        .eq(game.parts.iter().map(|part| &part.name));
    Fields {
        player_ids: raw(&ids).as_deref(),
        known_as: raw(&names).as_deref().filter(|_| is_renamed),
        regulars: raw(&regulars).as_deref(),
        ..fields
    }
    .text()
}
