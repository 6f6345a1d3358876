//! The parts that every screen is built from.

use leptos::prelude::*;
use roundtable_device::focus;
use roundtable_text::t;

use crate::{
    router::Router,
    tap_guard,
    widgets::{Button, Look, Text},
};

/// The way home, a title, and the page's own tools.
#[component]
pub fn TopBar(title: String, #[prop(optional)] children: Option<Children>) -> AnyView {
    let router = Router::current();
    view! {
        <header class="top-bar">
            <Button look=Look::Glyph icon="back" label=t!(home) on_press=move || router.go_home() />
            <Text class="top-title" text=title />
            {children.map(|tools| tools())}
        </header>
    }
    .into_any()
}

#[component]
pub fn Screen(class: &'static str, children: Children) -> AnyView {
    focus::new_screen();
    tap_guard::arm();
    view! { <main class=format!("screen {class}")>{children()}</main> }.into_any()
}

/// Whose move it is and what to do, with a smaller line for what led here.
#[component]
pub fn Prompt(
    text: String,
    #[prop(optional, into)] note: String,
    /// Whether a screen reader says each change. Never for a private screen.
    #[prop(optional)]
    announced: bool,
) -> AnyView {
    view! { <div class="prompt" aria-live=announced.then_some("polite")><h1>{text}</h1><Text class="note" text=note /></div> }.into_any()
}
