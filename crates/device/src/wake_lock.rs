//! Keeps the screen from locking itself. The browser may refuse, which is no error.

use std::cell::{Cell, RefCell};

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys has these only behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

thread_local! {
    static GUARDS: Cell<usize> = const { Cell::new(0) };
    static LISTENING: Cell<bool> = const { Cell::new(false) };
    static LOCK: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
}

/// The screen stays awake while any of these lives.
#[must_use]
pub struct Guard(());

pub fn hold() -> Guard {
    GUARDS.set(GUARDS.get() + 1);
    if !LISTENING.replace(true) {
        // Hiding the page ends the lock, and iOS may grant the next one only in a tap.
        let listener = Closure::<dyn Fn()>::new(ask).into_js_value();
        for event in ["visibilitychange", "click"] {
            _ = document().add_event_listener_with_callback(event, listener.unchecked_ref());
        }
    }
    ask();
    Guard(())
}

impl Drop for Guard {
    fn drop(&mut self) {
        GUARDS.set(GUARDS.get() - 1);
        if GUARDS.get() == 0
            && let Some(lock) = LOCK.take()
        {
            lock.release();
        }
    }
}

/// Asks for a lock, to see whether one is granted. It is not over plain http, in old browsers, in
/// frames or under a battery saver.
pub async fn works() -> bool {
    let Some(api) = navigator_property("wakeLock").filter(|_| !may_pretend()) else {
        return false;
    };
    let answer = JsFuture::from(api.unchecked_into::<WakeLock>().request("screen")).await;
    answer
        .map(|lock| lock.unchecked_into::<Sentinel>().release())
        .is_ok()
}

/// An app installed on iOS before 18.4 is granted a lock that does nothing.
fn may_pretend() -> bool {
    let installed_on_ios = navigator_property("standalone").is_some();
    let agent = window().navigator().user_agent().unwrap_or_default();
    let too_old = ["16_", "17_", "18_0", "18_1", "18_2", "18_3"]
        .iter()
        .any(|version| agent.contains(&["OS ", version].concat()));
    // An iPad says that it is a Mac, and hides its version.
    installed_on_ios && (too_old || agent.contains("Macintosh"))
}

fn navigator_property(name: &str) -> Option<JsValue> {
    let value = Reflect::get(&window().navigator(), &name.into());
    value.ok().filter(JsValue::is_truthy)
}

fn is_wanted() -> bool {
    GUARDS.get() > 0 && LOCK.with_borrow(|lock| lock.as_ref().is_none_or(Sentinel::released))
}

fn ask() {
    let Some(api) = navigator_property("wakeLock").filter(|_| is_wanted()) else {
        return;
    };
    let request = JsFuture::from(api.unchecked_into::<WakeLock>().request("screen"));
    spawn_local(async {
        match request.await.map(JsCast::unchecked_into::<Sentinel>) {
            Ok(lock) if is_wanted() => LOCK.set(Some(lock)),
            Ok(lock) => lock.release(),
            Err(_) => {}
        }
    });
}
