//! The history while its page is open, and all that changes it. A job may outlive the page, so it
//! reads no signal once it has waited.

use std::{pin::Pin, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{
    database::Unavailable,
    files::{File, Outgoing},
    storage,
};
use roundtable_flow::history::{ArchivedGame, Change, Contents, exported};
use roundtable_table::{export::Exporter, story::StoryRequest};
use roundtable_text::t;

use super::{database, export::backup, import::import};

#[derive(Clone)]
pub enum Status {
    Quiet,
    Busy(String),
    Done(String),
    /// Done but for what the lines list.
    Partly(String, Vec<String>),
    Failed(String),
    /// The database did not answer, which a reload may mend.
    Unanswered(String),
}

impl Status {
    pub fn lost() -> Self {
        Self::Unanswered(t!(history_lost))
    }
}

/// For a write.
impl From<Unavailable> for Status {
    fn from(_: Unavailable) -> Self {
        Self::Unanswered(t!(history_unavailable))
    }
}

/// Ends in what to tell the user, either way.
type Job = Pin<Box<dyn Future<Output = Result<Status, Status>>>>;

/// What to open.
pub enum Wanted {
    Stored(String),
    Ending(StoryRequest),
}

/// The game that the page shows in place of its lists.
pub struct Opened {
    pub key: String,
    /// `None` if this version cannot open it.
    pub game: Option<ArchivedGame>,
    /// As it goes into a file. `None` if the record is gone, and only its summary is left.
    pub text: Option<String>,
    /// By seat, as they are called now.
    pub names: Vec<String>,
    /// If it was asked for on its ending.
    pub request: Option<StoryRequest>,
}

#[derive(Clone, Copy)]
pub struct Library {
    /// `None` until it is read.
    pub contents: RwSignal<Option<Arc<Contents>>>,
    pub opened: RwSignal<Option<Arc<Opened>>>,
    pub status: RwSignal<Status>,
    pub exporter: Exporter,
}

impl Library {
    pub fn open(wanted: Option<Wanted>) -> Self {
        let library = Self {
            contents: RwSignal::new(None),
            opened: RwSignal::new(None),
            status: RwSignal::new(Status::Quiet),
            exporter: Exporter::default(),
        };
        library.run(Box::pin(async move {
            let contents = database::read().await;
            let shown = match wanted {
                Some(wanted) => library.show_wanted(&contents, wanted).await,
                None => Ok(Status::Quiet),
            };
            library.contents.set(Some(Arc::new(contents)));
            shown
        }));
        storage::on_outside_change(move || spawn_local(library.refresh()));
        library
    }

    /// Takes down the news of the last job, once the reader has moved on.
    pub fn hush(self) {
        self.exporter.clear();
        if !self.is_busy() {
            self.status.set(Status::Quiet);
        }
    }

    pub fn is_busy(self) -> bool {
        matches!(*self.status.read_untracked(), Status::Busy(_))
    }

    fn run(self, job: Job) {
        self.exporter.clear();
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
        self.contents.set(Some(Arc::new(database::read().await)));
    }

    pub fn show(self, key: String) {
        self.run_with(|contents| {
            Box::pin(async move { self.show_wanted(&contents, Wanted::Stored(key)).await })
        });
    }

    async fn show_wanted(self, contents: &Contents, wanted: Wanted) -> Result<Status, Status> {
        let (key, own, request) = match wanted {
            Wanted::Stored(key) => (key, None, None),
            Wanted::Ending(request) => match contents.read(&request.save) {
                Ok(game) => (game.summary.key, Some(game.record), Some(request)),
                Err(_) => return Ok(Status::Quiet),
            },
        };
        let stored = database::records(&[&key]).await;
        let has_answered = stored.is_ok();
        // The filed copy has the date. If there is none, the ending's own will do.
        let outside = || contents.outside_records()(&key).map(String::from).or(own);
        let text = stored.unwrap_or_default().pop().flatten().or_else(outside);
        match text {
            None if !has_answered => return Err(Status::lost()),
            None if !contents.keys().contains(&key.as_str()) => {
                return Err(Status::Failed(t!(history_gone)));
            }
            _ => {}
        }
        let game = text.as_ref().and_then(|text| contents.read(text).ok());
        let (names, text) = match (&game, text) {
            (Some(ArchivedGame { summary, .. }), Some(text)) => (
                contents.names(summary),
                Some(exported(contents, summary, text)),
            ),
            (_, text) => (Vec::new(), text),
        };
        self.opened.set(Some(Arc::new(Opened {
            key,
            game,
            text,
            names,
            request,
        })));
        Ok(Status::Quiet)
    }

    pub fn delete(self, keys: Vec<String>) {
        self.run_with(|contents| {
            Box::pin(async move {
                let (changes, saves) = contents.deletion(&keys);
                let written = database::write(changes).await;
                // With no database, games that are only held can still be deleted.
                if contents.is_whole || saves.len() < keys.len() {
                    written?;
                }
                database::release(&saves);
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

    pub fn export(self, opened: &Opened) {
        let Some(text) = &opened.text else { return };
        let game = opened.game.as_ref();
        let kind = game.map_or("round-table", |game| &game.summary.game);
        let key = opened.key.get(..8).unwrap_or_default();
        let file = Outgoing::new(format!("{kind}-{key}.json"));
        file.push(text);
        file.push("\n");
        self.hush();
        self.exporter
            .export_files(vec![file], t!(export_done, count = 1));
    }

    pub fn export_all(self) {
        self.status.set(Status::Busy(t!(export_preparing)));
        self.run(Box::pin(async move {
            // Afresh, since another tab may have added games.
            let contents = Arc::new(database::read().await);
            self.contents.set(Some(contents.clone()));
            let (files, done) = backup(&contents).await?;
            self.exporter.export_files(files, done);
            Ok(Status::Quiet)
        }));
    }

    pub fn import(self, file: File) {
        self.run(Box::pin(async move {
            let outcome = import(self, file).await;
            self.refresh().await;
            outcome
        }));
    }
}
