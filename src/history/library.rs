//! The history while its page is open, and all that changes it. A job may outlive the page, so it
//! reads no signal once it has waited.

use std::{pin::Pin, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{
    calendar,
    database::{self, Change, Store, Unavailable},
    files::{self, File},
    storage,
};
use roundtable_table::router::Route;
use roundtable_table::story::StoryRequest;
use roundtable_text::t;

use super::{
    archived_game::ArchivedGame,
    archiver::{self, fingerprint},
    contents::Contents,
    file::Refusal,
    import::import,
};

#[derive(Clone)]
pub enum Status {
    Quiet,
    Busy(String),
    Done(String),
    Failed(String),
}

impl From<Unavailable> for Status {
    fn from(_: Unavailable) -> Self {
        Self::Failed(t!(history_unavailable))
    }
}

impl From<Refusal> for Status {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.message())
    }
}

/// Ends in what to tell the user, either way.
type Job = Pin<Box<dyn Future<Output = Result<Status, Status>>>>;

/// The game that the page shows in place of its lists.
pub struct Opened {
    pub game: ArchivedGame,
    /// By seat, as they are called now.
    pub names: Vec<String>,
    /// The ending on which it was asked for.
    pub from: Option<Route>,
}

#[derive(Clone, Copy)]
pub struct Library {
    /// `None` until it is read.
    pub contents: RwSignal<Option<Arc<Contents>>>,
    pub opened: RwSignal<Option<Arc<Opened>>>,
    pub status: RwSignal<Status>,
}

impl Library {
    pub fn open() -> Self {
        let library = Self {
            contents: RwSignal::new(None),
            opened: RwSignal::new(None),
            status: RwSignal::new(Status::Quiet),
        };
        let request = StoryRequest::take();
        library.run(Box::pin(async move {
            let contents = Contents::read().await;
            if let Some(StoryRequest { save, from }) = request
                && let Ok(game) = ArchivedGame::read(&save, &contents.renames)
            {
                // The filed copy has the date. If there is none, the save itself will do.
                let filed = filed(&contents, &game.summary.key).await;
                library.show_game(&contents, filed.unwrap_or(game), Some(from));
            }
            library.contents.set(Some(Arc::new(contents)));
            Ok(Status::Quiet)
        }));
        storage::on_outside_change(move || spawn_local(library.refresh()));
        library
    }

    /// Takes down the news of the last job, once the reader has moved on.
    pub fn hush(self) {
        if !self.is_busy() {
            self.status.set(Status::Quiet);
        }
    }

    pub fn is_busy(self) -> bool {
        matches!(*self.status.read_untracked(), Status::Busy(_))
    }

    fn run(self, job: Job) {
        spawn_local(async move {
            let (Ok(status) | Err(status)) = job.await;
            self.status.set(status);
        });
    }

    fn run_with(self, job: impl FnOnce(Arc<Contents>) -> Job) {
        if let Some(contents) = self.contents.get_untracked() {
            self.run(job(contents));
        }
    }

    async fn refresh(self) {
        self.contents.set(Some(Arc::new(Contents::read().await)));
    }

    fn show_game(self, contents: &Contents, game: ArchivedGame, from: Option<Route>) {
        let names = contents.names(&game.summary);
        self.opened
            .set(Some(Arc::new(Opened { game, names, from })));
    }

    pub fn show(self, key: String) {
        self.run_with(|contents| {
            Box::pin(async move {
                self.show_game(&contents, filed(&contents, &key).await?, None);
                Ok(Status::Quiet)
            })
        });
    }

    pub fn delete(self, keys: Vec<String>) {
        self.run_with(|contents| {
            Box::pin(async move {
                let (mut changes, mut saves) = (Vec::new(), Vec::new());
                for key in &keys {
                    let stores = [Store::Summaries, Store::Records];
                    changes.extend(stores.map(|store| store.change(key, None)));
                    if let Some((save, _)) = contents.unfiled(key) {
                        changes.push(Store::Waiting.change(&fingerprint(save), None));
                        saves.push(save.as_str());
                    }
                }
                // A name goes with its player's last game.
                for person in &contents.people {
                    if person
                        .parts(&contents.games)
                        .all(|(game, _)| keys.contains(&game.key))
                    {
                        let forget = |(id, _): &(String, String)| Store::Names.change(id, None);
                        changes.extend(person.aliases.iter().map(forget));
                    }
                }
                let written = database::write(changes).await;
                if contents.is_whole || saves.len() < keys.len() {
                    written?;
                }
                archiver::release(&saves);
                self.refresh().await;
                self.opened.set(None);
                Ok(Status::Done(t!(history_deleted, count = keys.len())))
            })
        });
    }

    pub fn rename(self, changes: Vec<Change>) {
        self.run(Box::pin(async move {
            database::write(changes).await?;
            self.refresh().await;
            Ok(Status::Quiet)
        }));
    }

    pub fn export(self, game: &ArchivedGame) {
        if let Some(contents) = self.contents.get_untracked() {
            let summary = &game.summary;
            let key = summary.key.get(..8).unwrap_or_default();
            let name = format!("{}-{key}.json", summary.game);
            let line = contents.exported(summary, game.record.clone());
            self.status.set(offer(&name, &[line], 0));
        }
    }

    pub fn export_all(self) {
        self.run_with(|contents| {
            Box::pin(async move {
                self.status.set(Status::Busy(t!(export_preparing)));
                let games = &contents.games;
                let keys: Vec<&str> = games.iter().map(|game| game.key.as_str()).collect();
                let line = |(game, record): (_, Option<_>)| Some(contents.exported(game, record?));
                let records = contents.records(&keys).await;
                let lines: Vec<String> = games.iter().zip(records).filter_map(line).collect();
                if lines.is_empty() {
                    return Err(Unavailable.into());
                }
                let now = calendar::now();
                let name = format!("round-table-{}.jsonl", now.get(..10).unwrap_or_default());
                Ok(offer(&name, &lines, games.len() - lines.len()))
            })
        });
    }

    pub fn import(self, file: File) {
        self.run(Box::pin(async move {
            let done = import(file, self.status).await?;
            self.refresh().await;
            Ok(done)
        }));
    }
}

async fn filed(contents: &Contents, key: &str) -> Result<ArchivedGame, Status> {
    let record = contents.records(&[key]).await.pop().flatten();
    let record = record.ok_or_else(|| Status::Failed(t!(history_gone)))?;
    ArchivedGame::read(&record, &contents.renames)
        .map_err(|_| Status::Failed(t!(history_unreadable)))
}

fn offer(name: &str, lines: &[String], missing: usize) -> Status {
    match files::download(name, lines.iter().flat_map(|line| [line.as_str(), "\n"])) {
        Ok(()) if missing == 0 => Status::Done(t!(export_done, count = lines.len())),
        Ok(()) => Status::Failed(t!(export_partial, count = lines.len(), missing = missing)),
        Err(_) => Status::Failed(t!(export_failed)),
    }
}
