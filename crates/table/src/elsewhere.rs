//! The cover for a game that another tab has moved on.

use leptos::prelude::*;
use roundtable_text::t;

use crate::{
    frame::{Prompt, Screen},
    widgets::{Button, Look},
};

#[component]
pub fn Elsewhere(#[prop(into)] on_continue: Callback<()>) -> AnyView {
    view! {
        <Screen class="centred">
            <Prompt text=t!(elsewhere_title) note=t!(elsewhere_text) />
            <Button look=Look::Primary label=t!(elsewhere_continue) on_press=on_continue />
        </Screen>
    }
    .into_any()
}
