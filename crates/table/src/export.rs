//! Exporting files, and saying truly how that went.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::files::{self, NotSaved, Outgoing};
use roundtable_text::t;

use crate::widgets::{Button, Look, Text, live};

struct Export {
    files: Vec<Outgoing>,
    /// What to say once they are saved.
    done: String,
}

#[derive(Clone)]
enum State {
    Quiet,
    Saved(String),
    /// The files were not ready in time for the share sheet, and wait for another tap.
    Ready,
    Failed,
}

/// Exports on behalf of one screen, which draws [`Self::view`] once.
#[derive(Clone, Copy)]
pub struct Exporter {
    state: RwSignal<State>,
    waiting: StoredValue<Option<Rc<Export>>, LocalStorage>,
}

impl Default for Exporter {
    fn default() -> Self {
        Self {
            state: RwSignal::new(State::Quiet),
            waiting: StoredValue::new_local(None),
        }
    }
}

impl Exporter {
    /// Exports one text. Call it straight from the tap.
    pub fn export(self, file_name: String, text: &str) {
        let file = Outgoing::new(file_name);
        file.push(text);
        self.export_files(vec![file], t!(export_saved));
    }

    /// Exports files that may have taken a while to make, and says `done` once they are saved.
    pub fn export_files(self, files: Vec<Outgoing>, done: String) {
        self.save(Rc::new(Export { files, done }), State::Ready);
    }

    /// Says that no file could be made.
    pub fn fail(self) {
        self.state.try_set(State::Failed);
    }

    /// Takes down the last outcome, and drops any files that wait.
    pub fn clear(self) {
        self.waiting.try_set_value(None);
        self.state.try_set(State::Quiet);
    }

    /// `refused` is the state to take if the browser asks for a fresh tap.
    fn save(self, export: Rc<Export>, refused: State) {
        let saving = files::save(&export.files);
        spawn_local(async move {
            let state = match saving.await {
                Ok(()) => State::Saved(export.done.clone()),
                Err(NotSaved::NeedsTap) => refused,
                Err(NotSaved::Cancelled) => State::Quiet,
                Err(NotSaved::Failed) => State::Failed,
            };
            let waiting = matches!(state, State::Ready).then_some(export);
            self.waiting.try_set_value(waiting);
            self.state.try_set(state);
        });
    }

    /// How the last export went. It is empty until there has been one.
    pub fn view(self) -> AnyView {
        let on_press = move || {
            if let Some(export) = self.waiting.get_value() {
                self.save(export, State::Failed);
            }
        };
        let outcome = live(move || {
            match self.state.get() {
            State::Quiet => ().into_any(),
            State::Saved(text) => view! { <Text class="note" text /> }.into_any(),
            State::Failed => view! { <Text class="problem" text=t!(export_failed) /> }.into_any(),
            State::Ready => {
                view! { <Button look=Look::Primary icon="download" label=t!(export_ready) on_press /> }
                    .into_any()
            }
        }
        });
        view! { <div class="export-status" aria-live="polite">{outcome}</div> }.into_any()
    }
}

/// A button that exports what `file` gives, a file name and a text, with the outcome after it.
#[component]
pub fn ExportButton(
    label: String,
    #[prop(optional)] look: Look,
    #[prop(into)] file: Callback<(), Option<(String, String)>>,
) -> AnyView {
    let exporter = Exporter::default();
    let on_press = move || match file.run(()) {
        Some((name, text)) => exporter.export(name, &text),
        None => exporter.fail(),
    };
    view! { <Button look icon="download" label on_press />{exporter.view()} }.into_any()
}
