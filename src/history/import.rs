//! Adds every new game in a file, or none if any part of it is refused.

use std::collections::BTreeMap;

use leptos::prelude::*;
use roundtable_text::t;

use super::{
    contents::{BATCH, Contents},
    file::{self, Records, Refusal},
    kept::Kept,
    library::Status,
    people::Renames,
};
use crate::device::{
    database,
    files::{self, File},
    storage,
};

pub async fn import(file: File, status: RwSignal<Status>) -> Result<Status, Status> {
    if file.size() > file::FILE_LIMIT {
        return Err(Refusal::TooLarge { bytes: file.size() }.into());
    }
    let report = |percent: usize| status.set(Status::Busy(t!(import_progress, percent = percent)));
    report(0);
    let text = file::decode(file.bytes().await.ok_or(Refusal::Unreadable)?)?;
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
    let (mut records, mut changes, before) = (Records::new(&text), Vec::new(), dated.len());
    while let Some(record) = records.next_record()? {
        let game = Kept::read(record, &contents.renames);
        let game = game.map_err(|fault| Refusal::of_game(records.count, fault))?;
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
        if records.count % BATCH == 0 {
            report(records.percent_read());
            files::breathe().await;
        }
    }
    let (added, total) = (dated.len() - before, records.count);
    drop(text);
    database::write(changes).await?;
    storage::ask_to_persist();
    Ok(Status::Done(t!(
        import_done,
        added = added,
        known = total - added
    )))
}
