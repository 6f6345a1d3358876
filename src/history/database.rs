//! Carries the history between the browser's storage and `flow`.

use roundtable_device::{
    calendar,
    database::{self, Store, Unavailable},
    files, task, unicode,
};
use roundtable_flow::history::{self, Change, Contents, Conventions, Filing, Stored};
use roundtable_table::regulars::Regulars;

use super::archiver;

/// How many games are checked between two chances for the page to draw.
pub const BATCH: usize = 16;

/// Reads all that the lists show, files the games that wait, and enters new players in the roster.
pub async fn read(regulars: Regulars) -> Contents {
    // Read first, so that a save on its way to the database is found in one or the other.
    let mut saves = archiver::held();
    let conventions = Conventions {
        fold: unicode::fold,
        instant: calendar::instant,
        length: unicode::length,
    };
    let stored = stored(&mut saves).await.ok();
    let roster = regulars.peek();
    let mut filing = Filing::new(stored, roster.clone(), conventions);
    for (save, number) in saves.into_iter().zip(1..) {
        if number % BATCH == 0 {
            files::breathe().await;
        }
        filing.add(save);
    }
    let (mut contents, changes) = filing.finish();
    // An edit that was made meanwhile stands, and the next reading enters the new players.
    if regulars.peek() == roster {
        regulars.set(contents.roster());
    }
    if contents.is_whole && !changes.is_empty() && write(changes).await.is_ok() {
        let filed = contents.unfiled.drain(..).map(|one| one.save);
        release(&filed.collect::<Vec<_>>());
    }
    contents
}

/// Makes regulars of the players of a history that is older than the roster.
pub fn adopt_players() {
    let regulars = Regulars::current();
    if regulars.peek().players.is_empty() {
        task::spawn_local(async move { _ = read(regulars).await });
    }
}

/// Also adds the waiting saves to `saves`.
async fn stored(saves: &mut Vec<String>) -> Result<Stored, Unavailable> {
    saves.extend(database::read_all(Store::Waiting).await?);
    Ok(Stored {
        // Before the summaries, so that a game that another tab adds now is not taken to lack one.
        keys: database::keys(Store::Records).await?,
        summaries: database::read_all(Store::Summaries).await?,
        names: database::read_all(Store::Names).await?,
    })
}

/// The stored record under each key, or `None` where there is none.
pub async fn records(keys: &[&str]) -> Result<Vec<Option<String>>, Unavailable> {
    database::read(Store::Records, keys).await
}

/// Makes all of the changes or none.
pub async fn write(changes: Vec<Change>) -> Result<(), Unavailable> {
    let change = |Change { store, key, text }| {
        let store = match store {
            history::Store::Waiting => Store::Waiting,
            history::Store::Summaries => Store::Summaries,
            history::Store::Records => Store::Records,
            history::Store::Names => Store::Names,
        };
        store.change(&key, text)
    };
    database::write(changes.into_iter().map(change).collect()).await
}

/// Has `localStorage` hold these saves no longer.
pub fn release(saves: &[String]) {
    archiver::release(&saves.iter().map(String::as_str).collect::<Vec<_>>());
}
