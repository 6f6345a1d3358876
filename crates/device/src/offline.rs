//! The page's side of the service worker (assets/sw.js): whether the app can start without a
//! network, and updates that wait until a player asks for them.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use js_sys::{Function, Reflect, TypeError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Event, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    /// There can be no offline copy: plain http, a private window or a debug build.
    Unavailable,
    /// A file did not arrive whole.
    Failed,
    /// The app is on the device, but the narrator's clips are not.
    LacksVoice,
    /// The first copy is being downloaded.
    Preparing,
    /// Every file is on the device.
    Ready,
    /// A newer version is on the device, and [`apply_update`] switches to it.
    UpdateWaiting,
}

thread_local! {
    static WATCHER: OnceCell<Rc<Watcher>> = const { OnceCell::new() };
}

/// Starts making the offline copy. Call it once; `on_change` hears each new state.
pub fn register(on_change: impl Fn(Offline) + 'static) {
    let Some(container) = container() else {
        return on_change(Offline::Unavailable);
    };
    let watcher = Rc::new(Watcher {
        container,
        registration: RefCell::new(None),
        state: Cell::new(None),
        update: Cell::new(Update::NotAsked),
        clips: RefCell::default(),
        on_change: Box::new(on_change),
        on_worker_change: listener(|watcher, _| watcher.refresh()),
    });
    let on_message = listener(Watcher::hear_verdict);
    watcher.container.set_onmessage(Some(&on_message));
    if let Some(window) = web_sys::window() {
        let retry = listener(|_, _| check_for_update());
        _ = window.add_event_listener_with_callback("online", &retry);
        // An installed app may stay open for weeks.
        let returned = listener(|_, _| {
            if !crate::audio::is_backgrounded() {
                check_for_update();
            }
        });
        _ = window.add_event_listener_with_callback_and_bool("visibilitychange", &returned, true);
    }
    WATCHER.with(|slot| drop(slot.set(watcher)));
    check_for_update();
}

/// Asks the host for a newer version, and retries a copy that is missing or incomplete.
pub fn check_for_update() {
    if let Some(watcher) = watcher() {
        spawn_local(async move { watcher.check().await });
    }
}

/// Adds a language's clips to the copy. Those of earlier languages stay.
pub fn keep_clips(language: String) {
    if let Some(watcher) = watcher().filter(|watcher| *watcher.clips.borrow() != language) {
        watcher.clips.replace(language);
        if watcher.registration.borrow().is_some() {
            watcher.report(Offline::Preparing);
            watcher.refresh();
        }
    }
}

/// Switches to the waiting version and reloads this tab. Other tabs carry on undisturbed.
pub fn apply_update() {
    if let Some(watcher) = watcher() {
        watcher.apply_update();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Update {
    NotAsked,
    Asked,
    Reloading,
}

struct Watcher {
    container: ServiceWorkerContainer,
    registration: RefCell<Option<ServiceWorkerRegistration>>,
    state: Cell<Option<Offline>>,
    update: Cell<Update>,
    /// The language whose clips the copy must hold.
    clips: RefCell<String>,
    on_change: Box<dyn Fn(Offline)>,
    on_worker_change: Function,
}

impl Watcher {
    async fn check(&self) {
        // Registering again is free, and needed after a failed first install, which unregisters.
        let registered = JsFuture::from(self.container.register("./sw.js")).await;
        // Any other error says that workers are not allowed here.
        let is_lost = |error: &JsValue| error.is_instance_of::<TypeError>();
        if registered.as_ref().is_err_and(is_lost) && self.container.controller().is_none() {
            return self.report(Offline::Failed);
        }
        let registration = registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>);
        if let Ok(registration) = registration {
            registration.set_onupdatefound(Some(&self.on_worker_change));
            if registration.active().is_some()
                && let Ok(update) = registration.update()
            {
                // It fails whenever the network is off, which changes nothing.
                spawn_local(async { drop(JsFuture::from(update).await) });
            }
            self.registration.replace(Some(registration));
        }
        self.refresh();
    }

    /// The installing, waiting and active workers.
    fn workers(&self) -> [Option<ServiceWorker>; 3] {
        let Some(registration) = &*self.registration.borrow() else {
            return [None, None, None];
        };
        [
            registration.installing(),
            registration.waiting(),
            registration.active(),
        ]
        .map(|worker| worker.filter(|worker| worker.state() != ServiceWorkerState::Redundant))
    }

    fn refresh(&self) {
        let workers = self.workers();
        for worker in workers.iter().flatten() {
            worker.set_onstatechange(Some(&self.on_worker_change));
        }
        match workers {
            [_, Some(_), Some(_)] => self.report(Offline::UpdateWaiting),
            [_, None, Some(active)] if active.state() == ServiceWorkerState::Activated => {
                if self.update.get() == Update::Asked {
                    self.reload();
                } else {
                    // Being active is no proof: another site of this origin may have cleared the cache.
                    let _ = active.post_message(&format!("check {}", self.clips.borrow()).into());
                }
            }
            [None, None, None] if self.registration.borrow().is_none() => {
                self.report(Offline::Unavailable)
            }
            [None, None, None] => self.report(Offline::Failed),
            _ => self.report(Offline::Preparing),
        }
    }

    fn hear_verdict(&self, message: &Event) {
        let verdict = Reflect::get(message, &"data".into()).ok();
        let verdict = verdict
            .and_then(|verdict| verdict.as_string())
            .unwrap_or_default();
        match verdict.split_once(' ') {
            Some((_, language)) if language != *self.clips.borrow() => {}
            Some(("complete", _)) => self.report(Offline::Ready),
            Some(("voiceless", _)) => self.report(Offline::LacksVoice),
            Some(("incomplete", _)) => self.report(Offline::Failed),
            _ => {}
        }
    }

    fn report(&self, state: Offline) {
        // Even once another tab has applied the update, this one runs the old code until it reloads.
        let last = self.state.get();
        if last != Some(state) && last != Some(Offline::UpdateWaiting) {
            self.state.set(Some(state));
            (self.on_change)(state);
        }
    }

    fn apply_update(&self) {
        if self.state.get() != Some(Offline::UpdateWaiting)
            || self.update.get() == Update::Reloading
        {
            return;
        }
        self.update.set(Update::Asked);
        match self.workers() {
            [_, Some(waiting), _] => drop(waiting.post_message(&"activate".into())),
            _ => self.reload(),
        }
    }

    fn reload(&self) {
        self.update.set(Update::Reloading);
        if let Some(window) = web_sys::window() {
            let _ = window.location().reload();
        }
    }
}

fn watcher() -> Option<Rc<Watcher>> {
    WATCHER.with(|slot| slot.get().cloned())
}

/// An event handler that lasts as long as the page.
fn listener(handle: fn(&Watcher, &Event)) -> Function {
    let closure = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if let Some(watcher) = watcher() {
            handle(&watcher, &event);
        }
    });
    closure.into_js_value().unchecked_into()
}

/// `navigator.serviceWorker` is undefined over plain http, and throws where site data is blocked.
fn container() -> Option<ServiceWorkerContainer> {
    if cfg!(debug_assertions) {
        return None;
    }
    let navigator = web_sys::window()?.navigator();
    let container = Reflect::get(&navigator, &"serviceWorker".into()).ok()?;
    container.is_object().then(|| container.unchecked_into())
}
