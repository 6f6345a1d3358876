//! IndexedDB, which holds the history. Every call opens a connection of its own, so that none is
//! held while a phone freezes the page or another tab upgrades the database.

use js_sys::{Array, JSON, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::EventTarget;

use crate::storage;

const VERSION: u32 = 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    #[derive(Clone)]
    type Request;
    type Connection;
    #[wasm_bindgen(extends = EventTarget)]
    type Transaction;
    type ObjectStore;

    #[wasm_bindgen(catch, js_namespace = indexedDB, js_name = open)]
    fn open_database(name: &str, version: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn result(this: &Request) -> JsValue;

    #[wasm_bindgen(method, js_name = createObjectStore)]
    fn create_store(this: &Connection, name: &str);
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        stores: &Array,
        mode: &str,
        options: &JsValue,
    ) -> Result<Transaction, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);

    #[wasm_bindgen(method, catch, js_name = objectStore)]
    fn store(this: &Transaction, name: &str) -> Result<ObjectStore, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn abort(this: &Transaction) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = getAll)]
    fn get_all(this: &ObjectStore) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAllKeys)]
    fn get_all_keys(this: &ObjectStore) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &ObjectStore, key: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn put(this: &ObjectStore, value: &str, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn delete(this: &ObjectStore, key: &str) -> Result<(), JsValue>;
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
            store: self,
            key: key.into(),
            text,
        }
    }
}

pub struct Change {
    store: Store,
    key: String,
    text: Option<String>,
}

/// What is stored under each of `keys`.
pub async fn read(store: Store, keys: &[&str]) -> Result<Vec<Option<String>>, Unavailable> {
    let transaction = begin("readonly").await?;
    let store = transaction.store(store.name())?;
    let mut requests = Vec::new();
    for key in keys {
        requests.push(store.get(key)?);
    }
    settled(&transaction, "complete", "abort").await?;
    let text = |request: &Request| request.result().as_string();
    Ok(requests.iter().map(text).collect())
}

pub async fn read_all(store: Store) -> Result<Vec<String>, Unavailable> {
    let request = begin("readonly").await?.store(store.name())?.get_all()?;
    settled(&request, "success", "error").await?;
    let values: Array = request.result().unchecked_into();
    Ok(values.iter().filter_map(|text| text.as_string()).collect())
}

pub async fn keys(store: Store) -> Result<Vec<String>, Unavailable> {
    let request = begin("readonly")
        .await?
        .store(store.name())?
        .get_all_keys()?;
    settled(&request, "success", "error").await?;
    let keys: Array = request.result().unchecked_into();
    Ok(keys.iter().filter_map(|key| key.as_string()).collect())
}

/// Makes all of the changes or none, and returns once they are on disk.
pub async fn write(changes: Vec<Change>) -> Result<(), Unavailable> {
    let transaction = begin("readwrite").await?;
    if let Err(error) = queue(&transaction, changes) {
        transaction.abort()?;
        return Err(error.into());
    }
    settled(&transaction, "complete", "abort").await?;
    Ok(())
}

fn queue(transaction: &Transaction, changes: Vec<Change>) -> Result<(), JsValue> {
    for Change { store, key, text } in changes {
        let store = transaction.store(store.name())?;
        match text {
            Some(text) => store.put(&text, &key)?,
            None => store.delete(&key)?,
        }
    }
    Ok(())
}

async fn begin(mode: &str) -> Result<Transaction, JsValue> {
    let request = open_database(&(storage::prefix() + "history"), VERSION)?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        let connection: Connection = opening.result().unchecked_into();
        for name in Store::NAMES {
            connection.create_store(name);
        }
    });
    request.add_event_listener_with_callback("upgradeneeded", create.as_ref().unchecked_ref())?;
    settled(&request, "success", "error").await?;

    let connection: Connection = request.result().unchecked_into();
    let stores = Store::NAMES.map(JsValue::from);
    let options = JSON::parse(r#"{"durability":"strict"}"#)?;
    let transaction = connection.transaction(&stores.iter().collect(), mode, &options);
    // This takes effect when the transaction ends.
    connection.close();
    transaction
}

fn settled(target: &EventTarget, success: &str, failure: &str) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        _ = target.add_event_listener_with_callback(success, &resolve);
        _ = target.add_event_listener_with_callback(failure, &reject);
    }))
}
