//! Questions to the worker, on behalf of one screen. An answer counts only while that screen is
//! open and the game is as it was.

use leptos::prelude::*;
use roundtable_device::{timer::Alarm, worker};
use roundtable_flow::bots::questions::Question;
use serde::de::DeserializeOwned;

use crate::{
    reactive::side_effect,
    widgets::{NotLoaded, live, when},
};

/// Every computer move takes this long, so that its thinking time tells nothing.
pub const MOVE_MILLIS: u32 = 400;

/// After this long with no answer, another try is offered. A late answer still counts.
const PATIENCE_MILLIS: u32 = 15_000;

/// A question and the record that it is about.
pub type Asking = Option<(Question, String)>;

/// Asks again whenever a signal that `asking` reads changes. Unless `on_answer` can use the answer,
/// the view that is returned says so, and offers another try.
pub fn consult<T: DeserializeOwned>(
    pause_millis: u32,
    asking: impl Fn() -> Asking + 'static,
    on_answer: impl Fn(T) -> bool + Send + Sync + 'static,
) -> AnyView {
    let read = move |text: String| serde_json::from_str(&text).is_ok_and(&on_answer);
    follow(pause_millis, Box::new(asking), Callback::new(read))
}

pub(crate) fn follow(
    pause_millis: u32,
    asking: Box<dyn Fn() -> Asking>,
    read: Callback<String, bool>,
) -> AnyView {
    let (failed, retry) = (RwSignal::new(false), Trigger::new());
    side_effect(move |_| {
        retry.track();
        failed.set(false);
        let Some((question, record)) = asking() else {
            return;
        };
        // These belong to this run of the effect, so a late answer finds them gone.
        let (answer, is_due) = (StoredValue::new(None), StoredValue::new(pause_millis == 0));
        let deliver = move || {
            if is_due.try_get_value() == Some(true)
                && let Some(text) = answer.get_value()
            {
                failed.try_set(Option::and_then(text, |text| read.try_run(text)) != Some(true));
            }
        };
        if pause_millis > 0 {
            Alarm::new().set(pause_millis, move || {
                is_due.try_set_value(true);
                deliver();
            });
        }
        let patience = Alarm::new();
        patience.set(PATIENCE_MILLIS, move || failed.set(true));
        let listener = move |text| {
            patience.cancel();
            answer.try_set_value(Some(text));
            deliver();
        };
        let question = serde_json::to_string(&question).unwrap_or_default();
        worker::ask(&question, &record, Box::new(listener));
    });
    let on_retry = move || {
        retry.notify();
        worker::stop();
    };
    live(move || {
        when(failed.get(), || {
            view! { <NotLoaded class="actions" on_retry /> }
        })
    })
}
