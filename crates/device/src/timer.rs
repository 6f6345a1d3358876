//! Time. No timer makes a move for a person.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// One pending call at most, cancelled when its owner is cleaned up.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timeout>, LocalStorage>);

impl Default for Alarm {
    fn default() -> Self {
        Self::new()
    }
}

impl Alarm {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Replaces whatever was pending.
    pub fn set(self, millis: u32, ring: impl FnOnce() + 'static) {
        self.set_boxed(millis, Box::new(ring));
    }

    fn set_boxed(self, millis: u32, ring: Box<dyn FnOnce()>) {
        self.0.try_set_value(Some(Timeout::new(millis, ring)));
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

/// Milliseconds on the wall clock, which runs on while the page is frozen.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}
