//! IndexedDB, which holds the history and the durable copies of what is in `localStorage`. Every
//! call opens a connection of its own, so that none is held while a phone freezes the page or
//! another tab upgrades the database.

use js_sys::{Array, JSON, Promise};
use leptos::prelude::window;
use roundtable_flow::storage::mirror::supersedes;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{EventTarget, IdbDatabase, IdbRequest, IdbTransaction};

use crate::storage;

const VERSION: u32 = 1;

struct Database {
    name: &'static str,
    stores: &'static [&'static str],
}

const HISTORY: Database = Database {
    name: "history",
    stores: &Store::NAMES,
};

const COPIES: &str = "copies";
const SAVES: Database = Database {
    name: "saves",
    stores: &[COPIES],
};

// web-sys has a transaction's options only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Connection;

    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        stores: &Array,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

/// Storage is full or blocked, or a newer version has changed the database.
pub struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

/// Each holds text under text keys: see `docs/records.md`.
#[derive(Clone, Copy)]
pub enum Store {
    Waiting,
    Summaries,
    Records,
    Names,
}

impl Store {
    /// In the order of the variants.
    const NAMES: [&str; 4] = ["waiting", "summaries", "records", "names"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// With `None`, the key is deleted.
    pub fn change(self, key: &str, text: Option<String>) -> Change {
        Change {
            store: self.name(),
            key: key.into(),
            text,
        }
    }
}

pub struct Change {
    store: &'static str,
    key: String,
    text: Option<String>,
}

/// What is stored under each of `keys`.
pub async fn read(store: Store, keys: &[&str]) -> Result<Vec<Option<String>>, Unavailable> {
    let transaction = HISTORY.begin("readonly").await?;
    let store = transaction.object_store(store.name())?;
    let mut requests = Vec::new();
    for &key in keys {
        requests.push(store.get(&key.into())?);
    }
    settled(&transaction, "complete", "abort").await?;
    let text = |request: &IdbRequest| request.result().ok()?.as_string();
    Ok(requests.iter().map(text).collect())
}

pub async fn read_all(store: Store) -> Result<Vec<String>, Unavailable> {
    HISTORY.read_all(store.name()).await
}

pub async fn keys(store: Store) -> Result<Vec<String>, Unavailable> {
    let transaction = HISTORY.begin("readonly").await?;
    texts(transaction.object_store(store.name())?.get_all_keys()?).await
}

async fn texts(request: IdbRequest) -> Result<Vec<String>, Unavailable> {
    settled(&request, "success", "error").await?;
    let values: Array = request.result()?.unchecked_into();
    Ok(values.iter().filter_map(|text| text.as_string()).collect())
}

/// Makes all of the changes or none, and returns once they are on disk.
pub async fn write(changes: Vec<Change>) -> Result<(), Unavailable> {
    commit(&HISTORY.begin("readwrite").await?, changes).await
}

pub(super) async fn read_copies() -> Result<Vec<String>, Unavailable> {
    SAVES.read_all(COPIES).await
}

/// Writes each copy under its key, as [`write`] does, unless a later one is there.
pub(super) async fn write_copies(copies: Vec<(String, String)>) -> Result<(), Unavailable> {
    let transaction = SAVES.begin("readwrite").await?;
    let (store, mut changes) = (transaction.object_store(COPIES)?, Vec::new());
    for (key, copy) in copies {
        let request = store.get(&key.as_str().into())?;
        settled(&request, "success", "error").await?;
        if supersedes(&copy, request.result()?.as_string().as_deref()) {
            changes.push(Change {
                store: COPIES,
                key,
                text: Some(copy),
            });
        }
    }
    commit(&transaction, changes).await
}

impl Database {
    async fn read_all(&self, store: &str) -> Result<Vec<String>, Unavailable> {
        let transaction = self.begin("readonly").await?;
        texts(transaction.object_store(store)?.get_all()?).await
    }

    #[expect(clippy::disallowed_methods, reason = "the one way to IndexedDB")]
    async fn begin(&self, mode: &str) -> Result<IdbTransaction, JsValue> {
        let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
        let request = factory.open_with_u32(&(storage::prefix() + self.name), VERSION)?;
        let (opening, stores) = (request.clone(), self.stores);
        let create = Closure::<dyn Fn()>::new(move || {
            let connection: IdbDatabase = opening.result().unwrap_or_default().unchecked_into();
            for name in stores {
                // Without the store, the transaction below fails.
                _ = connection.create_object_store(name);
            }
        });
        request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
        settled(&request, "success", "error").await?;

        let connection: IdbDatabase = request.result()?.unchecked_into();
        let stores = stores.iter().map(|&name| JsValue::from(name)).collect();
        let options = JSON::parse(r#"{"durability":"strict"}"#)?;
        let transaction = connection
            .unchecked_ref::<Connection>()
            .transaction(&stores, mode, &options);
        // This takes effect when the transaction ends.
        connection.close();
        transaction
    }
}

async fn commit(transaction: &IdbTransaction, changes: Vec<Change>) -> Result<(), Unavailable> {
    if let Err(error) = queue(transaction, changes) {
        transaction.abort()?;
        return Err(error.into());
    }
    settled(transaction, "complete", "abort").await?;
    Ok(())
}

fn queue(transaction: &IdbTransaction, changes: Vec<Change>) -> Result<(), JsValue> {
    for Change { store, key, text } in changes {
        let store = transaction.object_store(store)?;
        match text {
            Some(text) => store.put_with_key(&text.into(), &key.into())?,
            None => store.delete(&key.into())?,
        };
    }
    Ok(())
}

fn settled(target: &EventTarget, success: &str, failure: &str) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        _ = target.add_event_listener_with_callback(success, &resolve);
        _ = target.add_event_listener_with_callback(failure, &reject);
    }))
}
