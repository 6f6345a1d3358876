//! All that the lists show, read from the database. Reading it also files the games that wait.

use roundtable_device::{
    database::{self, Store, Unavailable},
    files,
};
use roundtable_flow::highest_first;

use super::{
    archived_game::{ArchivedGame, Summary, add_field},
    archiver::{self, fingerprint},
    people::{Person, Renames, everyone},
};

/// How many games are checked between two chances for the page to draw.
pub const BATCH: usize = 16;

pub struct Contents {
    /// Newest first.
    pub games: Vec<Summary>,
    pub people: Vec<Person>,
    pub renames: Renames,
    /// Games that the database would not take, each with its save. They are in `games` too.
    pub unfiled: Vec<(String, ArchivedGame)>,
    /// Whether the database answered.
    pub is_whole: bool,
}

impl Contents {
    pub async fn read() -> Self {
        // Read first, so that a save on its way to the database is found in one or the other.
        let mut saves = archiver::held();
        let stored = stored().await;
        let is_whole = stored.is_ok();
        let (waiting, renames, mut games) = stored.unwrap_or_default();
        saves.extend(waiting);

        let (mut changes, mut unfiled) = (Vec::new(), Vec::new());
        for (save, number) in saves.into_iter().zip(1..) {
            if number % BATCH == 0 {
                files::breathe().await;
            }
            // One that a newer version left goes on waiting.
            let Ok(game) = ArchivedGame::read(&save, &renames) else {
                continue;
            };
            changes.push(Store::Waiting.change(&fingerprint(&save), None));
            if games.iter().all(|known| known.key != game.summary.key) {
                games.push(game.summary.clone());
                changes.extend(game.clone().into_changes());
            }
            unfiled.push((save, game));
        }
        if is_whole && !changes.is_empty() && database::write(changes).await.is_ok() {
            let saves: Vec<&str> = unfiled.iter().map(|(save, _)| save.as_str()).collect();
            archiver::release(&saves);
            unfiled.clear();
        }

        let games = highest_first(games.iter().map(|game| game.time).collect(), games);
        Self {
            people: everyone(&games, &renames),
            games,
            renames,
            unfiled,
            is_whole,
        }
    }

    /// The record of each game, or `None` for one that is gone.
    pub async fn records(&self, keys: &[&str]) -> Vec<Option<String>> {
        let stored = database::read(Store::Records, keys).await;
        let mut stored = stored.unwrap_or_default().into_iter();
        let record = |key: &&str| {
            let unfiled = || Some(self.unfiled(key)?.1.record.clone());
            stored.next().flatten().or_else(unfiled)
        };
        keys.iter().map(record).collect()
    }

    pub fn unfiled(&self, key: &str) -> Option<&(String, ArchivedGame)> {
        self.unfiled
            .iter()
            .find(|(_, game)| game.summary.key == key)
    }

    /// What the game's players are called now, by seat.
    pub fn names(&self, game: &Summary) -> Vec<String> {
        game.parts
            .iter()
            .map(|part| self.renames.name(part))
            .collect()
    }

    /// The record, with its players' present names if any has been renamed.
    pub fn exported(&self, game: &Summary, mut record: String) -> String {
        if game
            .parts
            .iter()
            .any(|part| self.renames.get(&part.id).is_some())
        {
            add_field(&mut record, "known_as", &self.names(game));
        }
        record
    }
}

async fn stored() -> Result<(Vec<String>, Renames, Vec<Summary>), Unavailable> {
    let waiting = database::read_all(Store::Waiting).await?;
    let renames = Renames::read(&database::read_all(Store::Names).await?);
    let summaries = database::read_all(Store::Summaries).await?;
    let summary = |text: &String| serde_json::from_str(text).ok();
    Ok((
        waiting,
        renames,
        summaries.iter().filter_map(summary).collect(),
    ))
}
