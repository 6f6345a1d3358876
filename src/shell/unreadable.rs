//! Saves that this version cannot open.

use leptos::prelude::*;
use roundtable_device::storage;
use roundtable_flow::Unreadable;
use roundtable_table::{
    dialog::Asker,
    export::Exporter,
    widgets::{Button, Group, Look, Text, each, live},
};
use roundtable_text::t;

pub fn notices(saves: Signal<Vec<Unreadable>>, on_discard: Callback<Unreadable>) -> AnyView {
    let asker = Asker::new();
    let notice = move |save: Unreadable| {
        let (text, cause, key) = (
            t!(unreadable, newer = save.newer),
            save.cause.clone(),
            save.key.clone(),
        );
        let exporter = Exporter::default();
        let export = move || {
            if let Some(text) = storage::read(&key) {
                exporter.export(format!("round-table-{key}.json"), &text);
            }
        };
        let discard = move || {
            let save = save.clone();
            let discard = move || on_discard.run(save.clone());
            asker.ask(t!(discard_title), t!(discard_text), t!(discard), discard);
        };
        view! {
            <Group class="panel">
                <Text text />
                <Text class="note" text=cause />
                <Group class="button-row">
                    <Button icon="download" label=t!(export) on_press=export />
                    <Button look=Look::Quiet label=t!(discard) on_press=discard />
                </Group>
                {exporter.view()}
            </Group>
        }
    };
    (live(move || each(saves.get(), notice)), asker.view()).into_any()
}
