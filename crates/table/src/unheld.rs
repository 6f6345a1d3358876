//! The way to a secret for those who cannot hold, use a screen reader, or need longer.

use leptos::prelude::*;
use roundtable_device::page;
use roundtable_text::t;

use crate::{
    dialog::{Dialog, QUESTION_TEXT},
    widgets::{Button, Group, Look, Text, fresh, when},
};

/// How long a secret waits for its owner.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Usual,
    Unhurried,
}

impl Pace {
    pub fn millis(self, usual_seconds: u32) -> u32 {
        match self {
            Self::Usual => usual_seconds * 1000,
            // Ten times is what WCAG asks of an adjustable limit.
            Self::Unhurried => usual_seconds * 10_000,
        }
    }
}

/// It asks first, so that a stray tap shows nothing.
#[component]
pub fn WithoutHolding(
    name: String,
    text: String,
    /// For a button that stands apart from the pad.
    #[prop(optional)]
    label: Option<String>,
    #[prop(into)] on_show: Callback<(Pace,)>,
) -> AnyView {
    let asking = RwSignal::new(false);
    let dismiss = move || _ = asking.try_set(false);
    page::on_interruption(dismiss);
    let show = move |pace| {
        dismiss();
        on_show.try_run((pace,));
    };
    let question = fresh(move || {
        let (title, text) = (t!(no_hold_title, name = &name), text.clone());
        when(asking.get(), || {
            view! {
                <Dialog class="question" title on_close=dismiss described_by=QUESTION_TEXT>
                    <div id=QUESTION_TEXT><Text text /><Text class="note" text=t!(no_hold_earphones) /></div>
                    <Group class="actions">
                        <Button label=t!(cancel) on_press=dismiss />
                        <Button look=Look::Primary label=t!(no_hold_show) on_press=move || show(Pace::Usual) />
                        <Button icon="hourglass" label=t!(no_hold_longer) on_press=move || show(Pace::Unhurried) />
                    </Group>
                </Dialog>
            }
        })
    });
    let (look, label) = label.map_or((Look::Quiet, t!(no_hold)), |label| (Look::Plain, label));
    view! { <Button look label on_press=move || asking.set(true) />{question} }.into_any()
}

/// Stands before every secret and takes the focus in its place, so that a screen reader goes on
/// only when its user does.
#[component]
pub fn Earphones() -> AnyView {
    // The key that opened the screen may still be down, and would scroll it.
    let ignore_repeat = |event: leptos::ev::KeyboardEvent| {
        if event.repeat() && event.key() == " " {
            event.prevent_default();
        }
    };
    view! { <p class="earphones unseen" tabindex="0" on:keydown=ignore_repeat>{t!(earphones)}</p> }
        .into_any()
}
