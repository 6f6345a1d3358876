//! The history while its page is open, and all that changes it. A job may outlive the page, so it
//! reads no signal once it has waited.

use std::{pin::Pin, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{
    database::Unavailable,
    files::{File, Outgoing},
    storage,
};
use roundtable_flow::{
    history::{ArchivedGame, Contents, Edit, exported},
    names::Names,
    roster::Roster,
};
use roundtable_table::{
    ending::FinishedGames, export::Exporter, regulars::Regulars, story::StoryRequest,
};
use roundtable_text::{prose, t};

use super::{database, export::backup, import::import};

#[derive(Clone)]
pub enum Status {
    Quiet,
    Busy(String),
    Done(String),
    /// Who is who has changed. The roster is as it was before.
    Edited(String, Arc<Roster>),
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
    pub names: Names,
    /// If it was asked for on its ending.
    pub request: Option<StoryRequest>,
}

#[derive(Clone, Copy)]
pub struct Library {
    /// `None` until it is read.
    pub contents: RwSignal<Option<Arc<Contents>>>,
    pub opened: RwSignal<Option<Arc<Opened>>>,
    pub status: RwSignal<Status>,
    /// What an import would change about who is who, and the contents that it speaks of.
    pub proposed: RwSignal<Option<(Arc<Contents>, Vec<Edit>)>>,
    pub exporter: Exporter,
    pub regulars: Regulars,
    finished: FinishedGames,
}

impl Library {
    pub fn open(wanted: Option<Wanted>) -> Self {
        let library = Self {
            contents: RwSignal::new(None),
            opened: RwSignal::new(None),
            status: RwSignal::new(Status::Quiet),
            proposed: RwSignal::new(None),
            exporter: Exporter::default(),
            regulars: Regulars::current(),
            finished: FinishedGames::current(),
        };
        library.run(Box::pin(async move {
            let contents = database::read(library.regulars).await;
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
        self.contents
            .set(Some(Arc::new(database::read(self.regulars).await)));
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
        let mut game = text.as_ref().and_then(|text| contents.read(text).ok());
        if let (Some(game), Some(index)) = (&mut game, contents.find(&key)) {
            game.summary.clone_from(&contents.games[index]);
        }
        let (names, text) = match (&game, text) {
            (Some(ArchivedGame { summary, .. }), Some(text)) => (
                Names::with_ids(&contents.names(summary), &contents.ids(summary)),
                Some(exported(contents, summary, text)),
            ),
            (_, text) => (Names::default(), text),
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
                let (changes, saves, roster) = contents.deletion(&keys);
                let written = database::write(changes).await;
                // With no database, games that are only held can still be deleted.
                if contents.is_whole || saves.len() < keys.len() {
                    written?;
                }
                database::release(&saves);
                self.regulars.set(&roster);
                let is_going = |game: ArchivedGame| keys.contains(&game.summary.key);
                self.finished
                    .clear(&|save| contents.read(save).is_ok_and(is_going));
                self.refresh().await;
                self.opened.set(None);
                Ok(Status::Done(t!(history_deleted, count = keys.len())))
            })
        });
    }

    /// Makes those of the edits that can be made. They are about `contents`.
    pub fn edit(self, contents: &Contents, edits: &[Edit]) {
        let (roster, refusals) = contents.edited(edits);
        let mut said: Vec<String> = match edits {
            _ if refusals.len() == edits.len() => Vec::new(),
            [edit] => vec![contents.describe(edit)],
            _ => vec![t!(who_changed, count = edits.len() - refusals.len())],
        };
        said.extend(refusals.into_iter().next());
        let before = Arc::new(self.regulars.peek());
        self.set_roster(&roster, Status::Edited(prose(said), before));
    }

    pub fn set_roster(self, roster: &Roster, outcome: Status) {
        self.regulars.set(roster);
        let opened = self.opened.get_untracked();
        self.run(Box::pin(async move {
            let contents = Arc::new(database::read(self.regulars).await);
            self.contents.set(Some(contents.clone()));
            if let Some(opened) = opened {
                let request = opened.request.clone().map(Wanted::Ending);
                let wanted = request.unwrap_or_else(|| Wanted::Stored(opened.key.clone()));
                self.show_wanted(&contents, wanted).await?;
            }
            Ok(outcome)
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
            let contents = Arc::new(database::read(self.regulars).await);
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
