//! How and why to install the app on an iPhone, whose browsers never offer to.

use leptos::prelude::*;
use roundtable_device::{focus, installed, storage};
use roundtable_table::widgets::{Button, Group, Icon, Look, Section, Text, each, live, when};
use roundtable_text::t;

const DISMISSED: &str = "install-dismissed";

/// Stays until it is dismissed. It is best followed before the first game, because the installed
/// app does not get the browser's saves.
#[component]
pub fn InstallHint(has_game: bool, #[prop(into)] on_open: Callback<()>) -> AnyView {
    let is_wanted = RwSignal::new(installed::is_tab_on_ios() && storage::read(DISMISSED).is_none());
    let dismiss = move || {
        // Unsaved, the hint merely comes back.
        _ = storage::write(DISMISSED, "true");
        is_wanted.set(false);
        focus::new_screen();
    };
    live(move || {
        when(is_wanted.get(), || {
            view! {
                <Group class="install-hint">
                    <button type="button" class="door" on:click=move |_| on_open.run(())>
                        <Icon name="download" />
                        <span><b>{t!(install_hint, played = has_game)}</b>" "<small>{t!(install_hint_note)}</small></span>
                    </button>
                    <Button look=Look::Glyph icon="close" label=t!(install_dismiss) on_press=dismiss />
                </Group>
            }
        })
    })
}

#[component]
pub fn InstallSteps() -> AnyView {
    let steps = each(
        t!(install_steps).lines(),
        |step| view! { <li>{step.to_owned()}</li> },
    );
    view! {
        <Text text=t!(install_why) />
        <ol class="install-steps">{steps}</ol>
        <Text class="note" text=t!(install_moving) />
    }
    .into_any()
}

/// Where the steps are found once the hint has gone.
pub fn section() -> Option<AnyView> {
    when(installed::is_tab_on_ios(), || {
        view! { <Section title=t!(install_title)><InstallSteps /></Section> }
    })
}
