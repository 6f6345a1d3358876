//! Small texts by key, in `localStorage` with a durable copy in IndexedDB. Every access can fail,
//! and other sites may share the origin. [`Mirror`] decides what goes where, and which copy opens.

use std::cell::{Cell, OnceCell, RefCell};

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use roundtable_flow::storage::{
    KeyValue, Unavailable,
    mirror::{Batch, Mirror, STAMP_PREFIX},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, Storage, StorageEvent};

use crate::{crash, database, installed, page, task, timer};

const ASKED_TO_PERSIST: &str = "asked-to-persist";
/// Its value once the installed app has asked.
const INSTALLED: &str = "installed";

/// How long IndexedDB may take before the app goes on without its answer.
pub const PATIENCE_MILLIS: u32 = 2000;

thread_local! {
    static MIRROR: RefCell<Mirror> = RefCell::new(Mirror::new(Box::new(LocalStorage)));
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
    static ON_ANSWER: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

struct LocalStorage;

#[expect(clippy::disallowed_methods, reason = "the one way to localStorage")]
fn local_storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl KeyValue for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let text = local_storage()?.get_item(&(prefix() + key));
        text.map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        let (storage, key) = (local_storage()?, prefix() + key);
        let changed = match text {
            Some(text) => storage.set_item(&key, text),
            None => storage.remove_item(&key),
        };
        changed.map_err(|_| Unavailable)
    }
}

fn local_keys() -> Vec<String> {
    let (prefix, mut own) = (prefix(), Vec::new());
    if let Ok(storage) = local_storage() {
        for key in Object::keys(&storage).iter() {
            let key = key.as_string().unwrap_or_default();
            own.extend(key.strip_prefix(&prefix).map(String::from));
        }
    }
    own
}

/// Stands before every key. `assets/start.js` chooses it.
pub(super) fn prefix() -> String {
    let prefix = Reflect::get(&window(), &"storagePrefix".into());
    prefix
        .ok()
        .and_then(|prefix| prefix.as_string())
        .unwrap_or_default()
}

/// Both stores as one. An error is `localStorage`'s: see [`is_unsaved`].
pub struct Mirrored;

impl KeyValue for Mirrored {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        MIRROR.with_borrow_mut(|mirror| mirror.read(key))
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        let written = MIRROR.with_borrow_mut(|mirror| mirror.write(key, text, timer::now()));
        tell_crash_notice();
        send_copies();
        written
    }
}

pub fn read(key: &str) -> Option<String> {
    Mirrored.get(key).ok().flatten()
}

pub fn write(key: &str, text: &str) -> Result<(), Unavailable> {
    Mirrored.set(key, Some(text))
}

pub fn remove(key: &str) {
    // If `localStorage` is blocked, the durable copy records the removal.
    _ = Mirrored.set(key, None);
}

/// Whether both stores have failed to take the last text written under `key`.
pub fn is_unsaved(key: &str) -> bool {
    MIRROR.with_borrow(|mirror| mirror.is_unsaved(key))
}

/// Calls `answered` whenever IndexedDB's answer may have changed [`is_unsaved`]. Call it once.
pub fn on_answer(answered: Box<dyn Fn()>) {
    ON_ANSWER.with(|listener| _ = listener.set(answered));
}

/// Takes up what a killed browser had not written to `localStorage`. Await it before the first read.
/// An answer that is overdue arrives as an outside change.
pub async fn restore() {
    let restoring = async {
        let Ok(copies) = database::read_copies().await else {
            return;
        };
        let has_changed = MIRROR.with_borrow_mut(|mirror| mirror.restore(&copies, &local_keys()));
        tell_crash_notice();
        send_copies();
        if has_changed && let Ok(event) = Event::new("storage") {
            _ = window().dispatch_event(&event);
        }
    };
    task::wait_at_most(PATIENCE_MILLIS, Box::pin(restoring)).await;
}

/// Sends one batch at a time, so that quick moves share a write to the disk.
fn send_copies() {
    if IS_SENDING.replace(true) {
        return;
    }
    task::spawn_local(async {
        while let Some(batch) = MIRROR.with_borrow_mut(Mirror::next_batch) {
            if !task::wait_at_most(PATIENCE_MILLIS, Box::pin(send(batch))).await {
                note_answer(None);
            }
        }
        IS_SENDING.set(false);
    });
}

async fn send(Batch { copies, receipt }: Batch) {
    note_answer(database::write_copies(copies).await.ok().map(|()| receipt));
}

fn note_answer(delivered: Option<usize>) {
    MIRROR.with_borrow_mut(|mirror| match delivered {
        Some(receipt) => mirror.delivered(receipt),
        None => mirror.failed(),
    });
    tell_crash_notice();
    ON_ANSWER.with(|listener| listener.get().map(|answered| answered()));
}

fn tell_crash_notice() {
    crash::forget_refused();
    MIRROR.with_borrow(|mirror| mirror.visit_refused(&mut crash::note_refused));
}

/// Calls `changed` when another tab may have written, until the current owner is cleaned up.
pub fn on_outside_change(changed: impl Fn() + Clone + 'static) {
    // A page restored by Back was frozen, and heard no storage events.
    let restored = changed.clone();
    page::listen(&window(), "pageshow", move |_| restored());
    page::listen(&window(), "storage", move |event| {
        if is_of_a_text(&event) {
            changed();
        }
    });
}

fn is_of_a_text(event: &Event) -> bool {
    let Some(key) = event.unchecked_ref::<StorageEvent>().key() else {
        return true;
    };
    let own = key.strip_prefix(&prefix());
    own.is_some_and(|key| !key.starts_with(STAMP_PREFIX))
}

/// Asks the browser not to evict our data when space runs low. It may say no.
///
/// Firefox puts the question to the player, so it is asked once in a tab. Other browsers say yes
/// more readily to an installed app, so it is asked once more there.
pub fn ask_to_persist() {
    let place = match installed::is_installed() {
        true => INSTALLED,
        false => "true",
    };
    let has_asked = read(ASKED_TO_PERSIST).is_some_and(|last| last == place || last == INSTALLED);
    if has_asked || write(ASKED_TO_PERSIST, place).is_err() {
        return;
    }
    let manager = window().navigator().storage();
    // Plain http has no storage manager.
    if !manager.is_undefined() {
        _ = manager.persist();
    }
}

/// Whether a text can be written to `localStorage`, and whether IndexedDB answers.
pub async fn try_both() -> (bool, bool) {
    const KEY: &str = "trial";
    let is_written = LocalStorage
        .set(KEY, Some(KEY))
        .and(LocalStorage.set(KEY, None))
        .is_ok();
    let store = database::Store::Names;
    (
        is_written,
        database::write(vec![store.change(KEY, None)]).await.is_ok(),
    )
}

/// Whether the browser has promised not to evict our data.
pub async fn is_persistent() -> bool {
    let manager = window().navigator().storage();
    match Some(manager)
        .filter(|manager| !manager.is_undefined())
        .and_then(|manager| manager.persisted().ok())
    {
        Some(answer) => JsFuture::from(answer)
            .await
            .is_ok_and(|answer| answer.is_truthy()),
        None => false,
    }
}
