//! Carries each finished game's save to a waiting place in the database, which the History page
//! empties. What to take, and what is then true of it, is decided in [`archive`].

use std::cell::RefCell;

use leptos::prelude::Callback;
use roundtable_device::{
    calendar,
    database::{self, Store},
    storage::{self, Mirrored, PATIENCE_MILLIS},
    task::{self, spawn_local},
};
use roundtable_flow::GameFlow;
use roundtable_flow::storage::{
    archive::{self, Delivery},
    fingerprint,
};
use roundtable_table::{
    ending::FinishedGames,
    reactive::side_effect,
    router::{Route, Router},
    session::Session,
};

pub struct Archiver;

impl Archiver {
    pub fn provide() {
        let saves = held();
        // With nothing held, as at nearly every start, the history's database stays unopened.
        if !saves.is_empty() {
            spawn_local(async move {
                let saves: Vec<&str> = saves.iter().map(String::as_str).collect();
                if put_in_waiting(&saves).await {
                    release(&saves);
                }
            });
        }
        FinishedGames::provide();
    }

    /// Whether a game of that name has ever ended on this device.
    pub fn has_taken(game: &str) -> bool {
        archive::has_taken(&Mirrored, game)
    }

    /// Takes each game of this session once the table has been shown its end.
    pub fn follow<G: GameFlow>(session: Session<G>) {
        watch(
            G::NAME,
            FinishedGames::current(),
            Box::new(move || session.finished_record()),
            Callback::new(move |()| session.clear_finished()),
        );
    }
}

/// Follows one kind of game for as long as the page lives.
struct Watcher {
    game: &'static str,
    archiver: RefCell<archive::Archiver>,
    /// The save, while the game on the table is a finished one.
    finished: RefCell<Option<String>>,
    games: FinishedGames,
    on_clear: Callback<()>,
}

fn watch(
    game: &'static str,
    games: FinishedGames,
    finished: Box<dyn Fn() -> Option<String>>,
    on_clear: Callback<()>,
) {
    let router = Router::current();
    let watcher: &Watcher = Box::leak(Box::new(Watcher {
        game,
        archiver: RefCell::new(archive::Archiver::new(game)),
        finished: RefCell::new(None),
        games,
        on_clear,
    }));
    // Each change of page is another try for a game that could not be kept.
    side_effect(move |_| {
        let (route, save) = (router.route(), finished());
        watcher.finished.replace(save.clone());
        watcher.update(&|archiver| {
            let take = |save| archiver.take(&Mirrored, save, &calendar::now());
            if let Some(delivery) = save.as_deref().and_then(take) {
                spawn_local(watcher.deliver(delivery));
            }
            if route == Route::History {
                archiver.history_opened();
            }
        });
    });
    // Another tab may have opened the History page.
    storage::on_outside_change(move || watcher.update(&archive::Archiver::history_opened));
}

impl Watcher {
    /// Makes the change, and tells the screens how the game then stands.
    fn update(&self, change: &dyn Fn(&mut archive::Archiver)) {
        let mut archiver = self.archiver.borrow_mut();
        change(&mut archiver);
        let finished = self.finished.borrow().clone();
        self.games
            .set(self.game, finished.zip(archiver.keeping()), self.on_clear);
    }

    async fn deliver(&'static self, delivery: Delivery) {
        let sent = delivery.clone();
        let sending = async move {
            if put_in_waiting(&[&sent.save]).await {
                self.update(&|archiver| archiver.delivered(&Mirrored, &sent));
            }
        };
        task::wait_at_most(PATIENCE_MILLIS, Box::pin(sending)).await;
        // This changes nothing once the game has been delivered.
        self.update(&|archiver| archiver.failed(&delivery));
    }
}

async fn put_in_waiting(saves: &[&str]) -> bool {
    let put = |&save: &&str| Store::Waiting.change(&fingerprint(save), Some(save.into()));
    let changes = saves.iter().map(put).collect();
    database::write(changes).await.is_ok()
}

pub(super) fn held() -> Vec<String> {
    archive::held(&Mirrored)
}

/// Lets go of `saves`, in one write.
pub(super) fn release(saves: &[&str]) {
    archive::release(&Mirrored, saves);
}
