//! Reads a picked file into the history.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_device::{
    database::Unavailable,
    files::{self, File},
    storage,
};
use roundtable_files::{FILE_LIMIT, MEGABYTE, Stream};
use roundtable_flow::history::{Import, Skipped};
use roundtable_text::{prose, t};

use super::{
    database::{self, BATCH},
    library::{Library, Status},
};

pub async fn import(library: Library, file: File) -> Result<Status, Status> {
    let refused = |cause: String| Status::Failed(t!(import_refused, cause = &cause));
    if file.size() > FILE_LIMIT {
        let (size, limit) = (file.size().div_ceil(MEGABYTE), FILE_LIMIT / MEGABYTE);
        return Err(refused(t!(import_too_large, size = size, limit = limit)));
    }
    let report = |percent: usize| {
        let progress = t!(import_progress, percent = percent);
        library.status.set(Status::Busy(progress));
    };
    report(0);
    let text = file.text().await;
    let mut records = Stream::new(text.ok_or_else(|| refused(t!(import_unreadable)))?);
    // Afresh, since another tab may have added games.
    let contents = database::read(library.regulars).await;
    if !contents.is_whole {
        return Err(Unavailable.into());
    }

    let mut import = Import::new(contents);
    let (mut number, mut written, mut goes_on) = (0, 0, true);
    while goes_on {
        // Text that is in memory can always be read.
        goes_on = matches!(
            records.next_record().map(|cut| Some(import.add(cut?))),
            Ok(Some(true))
        );
        if import.is_due() || !goes_on {
            match database::write(import.take_changes()).await {
                Ok(()) => written = import.added,
                Err(error) if written == 0 => return Err(error.into()),
                Err(_) => return Err(Status::Failed(t!(import_stopped, count = written))),
            }
        }
        number += 1;
        if number % BATCH == 0 {
            report(records.source().percent_read());
            files::breathe().await;
        }
    }
    if let Some(cause) = import.refusal() {
        return Err(refused(cause));
    }
    storage::ask_to_persist();
    let done = t!(import_done, added = import.added, known = import.known);
    let mut lines: Vec<String> = import.listed.iter().map(Skipped::message).collect();
    let unlisted = import.skipped - lines.len();
    lines.extend((unlisted > 0).then(|| t!(import_unlisted, count = unlisted)));
    lines.append(&mut import.notes);
    let skipped = (import.skipped > 0).then(|| t!(import_skipped, count = import.skipped));
    let (contents, proposals) = import.finish();
    library.regulars.set(contents.roster());
    if !proposals.is_empty() {
        library
            .proposed
            .try_set(Some((Arc::new(contents), proposals)));
    }
    Ok(match lines.is_empty() {
        true => Status::Done(done),
        false => Status::Partly(prose([done].into_iter().chain(skipped)), lines),
    })
}
