//! Futures that run outside any Leptos owner.

use std::pin::Pin;

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
pub use wasm_bindgen_futures::spawn_local;

/// Runs `task`, and says whether it ended within `millis`. One that did not runs on.
pub async fn wait_at_most(millis: u32, task: Pin<Box<dyn Future<Output = ()>>>) -> bool {
    let mut task = Some(task);
    let first = Promise::new(&mut |resolve, reject| {
        let timeout = Timeout::new(millis, move || _ = reject.call0(&JsValue::NULL));
        let task = task.take();
        spawn_local(async move {
            if let Some(task) = task {
                task.await;
            }
            drop(timeout);
            _ = resolve.call0(&JsValue::NULL);
        });
    });
    JsFuture::from(first).await.is_ok()
}
