//! Things that open over a screen.

use leptos::{html, prelude::*};
use roundtable_device::focus;
use roundtable_text::t;

use crate::{
    back, tap_guard,
    widgets::{Button, Group, Look, fresh},
};

/// The id of what a question asks. One is open at a time.
pub const QUESTION_TEXT: &str = "question-text";

/// A modal panel, open for as long as it is drawn.
#[component]
pub fn Dialog(
    title: String,
    #[prop(into)] on_close: Callback<()>,
    /// A question is small and centred; a sheet, the default, has room to scroll.
    #[prop(default = "sheet")]
    class: &'static str,
    /// The id of what a screen reader says after the title.
    #[prop(optional)]
    described_by: Option<&'static str>,
    children: Children,
) -> AnyView {
    tap_guard::arm();
    on_cleanup(tap_guard::arm);
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| focus::show_modal(&dialog));
    // Closing it the browser's way returns focus to the control that opened it.
    let close = move || {
        dialog
            .try_get_untracked()
            .flatten()
            .iter()
            .for_each(|open| open.close())
    };
    // Android closes a dialog itself, and then does not go back in the history.
    back::level(close);
    view! {
        <dialog class=class node_ref=dialog aria-label=title.clone() aria-describedby=described_by on:close=move |_: leptos::ev::Event| _ = on_close.try_run(())>
            // Otherwise it would count as a second banner of the page.
            <header role="none">
                <h2>{title.clone()}</h2>
                <Button look=Look::Glyph icon="close" label=t!(close) on_press=close />
            </header>
            <div class="dialog-body" tabindex="0">{children()}</div>
        </dialog>
    }
    .into_any()
}

/// Something that cannot be taken back, and so is asked first.
#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that goes ahead.
    pub yes: String,
    pub on_yes: Callback<()>,
}

/// Puts questions to the user, on behalf of one screen: they close when it does.
#[derive(Clone, Copy, Default)]
pub struct Asker(RwSignal<Option<Question>>);

impl Asker {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn ask(
        self,
        title: String,
        text: String,
        yes: String,
        on_yes: impl Fn() + Send + Sync + 'static,
    ) {
        let on_yes = on_yes.into();
        self.0.set(Some(Question {
            title,
            text,
            yes,
            on_yes,
        }));
    }

    pub fn dismiss(self) {
        self.0.set(None);
    }

    /// The screen draws this once.
    pub fn view(self) -> AnyView {
        fresh(move || {
            self.0.get().map(
                |Question {
                     title,
                     text,
                     yes,
                     on_yes,
                 }| {
                    let go_ahead = move || {
                        self.dismiss();
                        on_yes.try_run(());
                    };
                    view! {
                        <Dialog class="question" title on_close=move || self.dismiss() described_by=QUESTION_TEXT>
                            <p id=QUESTION_TEXT>{text}</p>
                            <Group class="actions">
                                <Button label=t!(cancel) on_press=move || self.dismiss() />
                                <Button look=Look::Primary label=yes on_press=go_ahead />
                            </Group>
                        </Dialog>
                    }
                    .into_any()
                },
            )
        })
    }
}
