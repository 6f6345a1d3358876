//! The narrator's part in Camelot.

use leptos::prelude::*;
use roundtable_text::t;

use super::Now;
use crate::{
    shell::settings::Settings,
    table::widgets::{Button, Look, live},
};

/// Call this in the tap that starts a game, or an iPhone keeps the opening silent.
pub fn wake() {}

/// The mute button. While it is on the page, the narrator announces what happens.
#[component]
pub fn Herald(now: Memo<Now>) -> AnyView {
    _ = now;
    let settings = Settings::current();
    live(move || {
        let label = t!(herald_switch, on = settings.get().herald);
        let toggle = move || settings.update(|settings| settings.herald = !settings.herald);
        view! { <Button look=Look::Glyph icon="sound" label on_press=toggle /> }
    })
}
