//! The web worker that runs `crates/worker`. It starts at the first question.

use std::{cell::RefCell, collections::VecDeque};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// Is given the answer, or `None` if the worker has failed.
pub type Listener = Box<dyn FnOnce(Option<String>)>;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Listener>> = const { RefCell::new(VecDeque::new()) };
    static ON_EVENT: Closure<dyn Fn(MessageEvent)> = Closure::new(hear);
}

pub fn ask(question: &str, record: &str, listener: Listener) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(listener));
    let message = Array::of2(&question.into(), &record.into());
    if running().is_none_or(|worker| worker.post_message(&message).is_err()) {
        stop();
    }
}

fn running() -> Option<Worker> {
    WORKER.with_borrow_mut(|worker| {
        if worker.is_none() {
            let started = Worker::new("worker.js").ok()?;
            ON_EVENT.with(|listener| {
                started.set_onmessage(Some(listener.as_ref().unchecked_ref()));
                started.set_onerror(Some(listener.as_ref().unchecked_ref()));
            });
            *worker = Some(started);
        }
        worker.clone()
    })
}

/// An error's event has no data.
fn hear(event: MessageEvent) {
    let Some(answer) = event.data().as_string() else {
        return stop();
    };
    if let Some(listener) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        listener(Some(answer));
    }
}

/// Fails every open question. The next starts a new worker, which fetches its files again.
pub fn stop() {
    if let Some(worker) = WORKER.take() {
        worker.terminate();
    }
    for listener in WAITING.take() {
        listener(None);
    }
}
