//! Writes the whole history into a backup.

use roundtable_device::{calendar, files::Outgoing};
use roundtable_files::FILE_LIMIT;
use roundtable_flow::history::{Contents, exported};
use roundtable_text::{prose, t};

use super::{database, library::Status};

/// How many records are read from the database at once.
const RECORDS_AT_ONCE: usize = 256;

/// The files, and what to say once they are saved. There is one, unless it would be too large to import.
pub async fn backup(contents: &Contents) -> Result<(Vec<Outgoing>, String), Status> {
    let (keys, outside) = (contents.keys(), contents.outside_records());
    let (mut games, now) = (contents.games.iter(), calendar::now());
    let (mut files, mut room) = (Vec::<Outgoing>::new(), 0);
    let (mut count, mut unreadable) = (0, 0);
    for keys in keys.chunks(RECORDS_AT_ONCE) {
        let mut records = match database::records(keys).await {
            Ok(records) => records.into_iter(),
            Err(_) if contents.is_whole => return Err(Status::lost()),
            Err(_) => Vec::new().into_iter(),
        };
        for key in keys {
            let (game, record) = (games.next(), records.next().flatten());
            let Some(text) = record.or_else(|| outside(key).map(String::from)) else {
                continue;
            };
            (count, unreadable) = (count + 1, unreadable + usize::from(game.is_none()));
            let line = match game {
                Some(game) => exported(contents, game, text),
                None => text,
            } + "\n";
            if line.len() > room {
                let part = match files.len() {
                    0 => String::new(),
                    before => format!("-{}", before + 1),
                };
                let day = now.get(..10).unwrap_or_default();
                files.push(Outgoing::new(format!("round-table-{day}{part}.jsonl")));
                room = FILE_LIMIT;
            }
            room = room.saturating_sub(line.len());
            files[files.len() - 1].push(&line);
        }
    }
    if files.is_empty() {
        return Err(match contents.is_whole {
            true => Status::Failed(t!(export_nothing)),
            false => Status::lost(),
        });
    }
    let mut said = vec![match keys.len() - count {
        0 => t!(export_done, count = count),
        missing => t!(export_partial, count = count, missing = missing),
    }];
    said.extend((unreadable > 0).then(|| t!(export_unreadable, count = unreadable)));
    said.extend((!contents.is_whole).then(|| t!(export_held_only)));
    Ok((files, prose(said)))
}
