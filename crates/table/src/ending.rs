//! The frame of a game's last screen: the ways to keep the game, and to play another.

use leptos::prelude::*;
use roundtable_device::{files, storage};
use roundtable_flow::GameFlow;
use roundtable_text::t;

use crate::{
    dialog::Asker,
    frame::Screen,
    router::{Route, Router},
    session::Session,
    widgets::{Button, Group, Look},
};

#[component]
pub fn EndingFrame<G: GameFlow>(
    session: Session<G>,
    class: &'static str,
    setup: Route,
    #[prop(into)] on_rematch: Callback<()>,
    children: Children,
) -> AnyView {
    storage::ask_to_persist();
    let (router, asker) = (Router::current(), Asker::new());
    let rematch = move || {
        asker.ask(t!(rematch_title), t!(rematch_text), t!(redeal), move || {
            on_rematch.run(())
        });
    };
    let export = move || {
        if let Some(record) = session.finished_record() {
            _ = files::download(&format!("{}.json", G::NAME), [record.as_str()]);
        }
    };
    view! {
        <Screen class>
            <div class="scroll" tabindex="0">
                {children()}
                <Button look=Look::Quiet icon="download" label=t!(export_game) on_press=export />
            </div>
            <Group class="actions">
                <Button label=t!(change_setup) on_press=move || router.go(setup) />
                <Button look=Look::Primary label=t!(rematch) on_press=rematch />
            </Group>
            {asker.view()}
        </Screen>
    }
    .into_any()
}
