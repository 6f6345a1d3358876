//! Controls that the history's screens share.

use leptos::prelude::*;
use roundtable_table::widgets::{Button, Icon, Look, Text, live};
use roundtable_text::t;

use super::library::{Library, Status};

/// A top bar that leads one step back, where the usual one leads home.
#[component]
pub fn Bar(#[prop(into)] on_back: Callback<()>, children: Children) -> AnyView {
    view! {
        <header class="top-bar">
            <Button look=Look::Glyph icon="back" label=t!(history_back) on_press=on_back />
            {children()}
        </header>
    }
    .into_any()
}

/// How the last job went. It stands above the buttons that start one.
pub fn status(library: Library) -> AnyView {
    let line = live(move || {
        let (name, class, text) = match library.status.get() {
            Status::Quiet => return None,
            Status::Busy(text) => ("hourglass", "", text),
            Status::Done(text) => ("check", "", text),
            Status::Failed(text) => ("warning", "problem", text),
        };
        Some(view! { <Icon name /><Text class text /> }.into_any())
    });
    view! { <div class="history-status" role="status">{line}</div> }.into_any()
}
