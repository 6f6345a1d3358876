//! Controls that the history's screens share.

use leptos::prelude::*;
use roundtable_device::page;
use roundtable_table::{
    back,
    widgets::{Button, Icon, Look, Text, each, live},
};
use roundtable_text::t;

use super::library::{Library, Status};

/// A top bar that leads one step back, where the usual one leads home. So does the browser's Back.
#[component]
pub fn Bar(#[prop(into)] on_back: Callback<()>, children: Children) -> AnyView {
    back::level(move || _ = on_back.try_run(()));
    view! {
        <header class="top-bar">
            <Button look=Look::Glyph icon="back" label=t!(history_back) on_press=on_back />
            {children()}
        </header>
    }
    .into_any()
}

/// Older versions of iOS lose the database until the page is loaded again.
pub fn reload_button() -> AnyView {
    view! { <Button label=t!(history_reload) on_press=page::reload /> }.into_any()
}

/// How the last job went. It stands above the buttons that start one.
pub fn status(library: Library) -> AnyView {
    let line = live(move || {
        let (name, class, text, more) = match library.status.get() {
            Status::Quiet => return None,
            Status::Busy(text) => ("hourglass", "", text, None),
            Status::Done(text) => ("check", "", text, None),
            Status::Edited(text, before) => {
                let on_press = move || library.set_roster(&before, Status::Done(t!(who_undone)));
                let undo = view! { <Button icon="undo" label=t!(undo) on_press /> }.into_any();
                ("check", "", text, Some(undo))
            }
            Status::Partly(text, lines) => ("warning", "", text, Some(skipped(lines))),
            Status::Failed(text) => ("warning", "problem", text, None),
            Status::Unanswered(text) => ("warning", "problem", text, Some(reload_button())),
        };
        Some(view! { <Icon name /><Text class text />{more} }.into_any())
    });
    view! { <div class="history-status" role="status">{line}{library.exporter.view()}</div> }
        .into_any()
}

fn skipped(lines: Vec<String>) -> AnyView {
    let lines = each(lines, |text| view! { <Text class="note" text /> });
    view! { <div class="history-skipped" tabindex="0">{lines}</div> }.into_any()
}
