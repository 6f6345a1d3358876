//! Adds every new game in a file, or none if any part of it is refused.

use std::collections::BTreeMap;

use leptos::prelude::*;
use roundtable_device::{
    database,
    files::{self, File},
    storage,
};
use roundtable_files::{FILE_LIMIT, Whole};
use roundtable_text::t;

use super::{
    archived_game::ArchivedGame,
    contents::{BATCH, Contents},
    file::Refusal,
    library::Status,
    people::Renames,
};

pub async fn import(file: File, status: RwSignal<Status>) -> Result<Status, Status> {
    if file.size() > FILE_LIMIT {
        return Err(Refusal::TooLarge { bytes: file.size() }.into());
    }
    let report = |percent: usize| status.set(Status::Busy(t!(import_progress, percent = percent)));
    report(0);
    let bytes = file.bytes().await.ok_or(Refusal::Unreadable)?;
    let mut records = Whole::open(bytes).map_err(|flaw| Refusal::Flawed { number: 1, flaw })?;
    // Afresh, since another tab may have added games.
    let contents = Contents::read().await;
    if !contents.is_whole {
        return Err(database::Unavailable.into());
    }

    // For each key, 1 if its game has a date. A copy with one replaces a copy without.
    let mut dated = BTreeMap::new();
    for game in &contents.games {
        dated.insert(game.key.clone(), usize::from(game.time > 0));
    }
    let (mut number, mut changes, before) = (0, Vec::new(), dated.len());
    while let Some(record) = records.next() {
        number += 1;
        let record = record
            .text
            .map_err(|flaw| Refusal::Flawed { number, flaw })?;
        let game = ArchivedGame::read(&record, &contents.renames);
        let game = game.map_err(|fault| Refusal::of_game(number, fault))?;
        for (part, name) in game.summary.parts.iter().zip(&game.known_as) {
            // A name given on this device stands.
            if part.name != *name && contents.renames.get(&part.id).is_none() {
                changes.push(Renames::change(&part.id, Some(name)));
            }
        }
        let has_date = usize::from(game.summary.time > 0);
        if dated.get(&game.summary.key) < Some(&has_date) {
            dated.insert(game.summary.key.clone(), has_date);
            changes.extend(game.into_changes());
        }
        if number % BATCH == 0 {
            report(records.percent_read());
            files::breathe().await;
        }
    }
    if number == 0 {
        return Err(Refusal::Empty.into());
    }
    let added = dated.len() - before;
    drop(records);
    database::write(changes).await?;
    storage::ask_to_persist();
    Ok(Status::Done(t!(
        import_done,
        added = added,
        known = number - added
    )))
}
