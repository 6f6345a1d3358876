//! A line above the table that opens into several: table talk, or the beginners' aid.

use leptos::prelude::*;
use roundtable_table::{
    dialog::Dialog,
    widgets::{Group, Icon, Text, each, fresh, when},
};
use roundtable_text::t;

pub fn aside(icon: &'static str, title: String, lines: Vec<String>) -> Option<AnyView> {
    let (first, others) = (lines.first()?.clone(), lines.len() - 1);
    let is_open = RwSignal::new(false);
    let all = fresh(move || {
        when(is_open.get(), || {
            let lines = each(lines.clone(), |text| view! { <Text text /> });
            view! {
                <Dialog title=title.clone() on_close=move || is_open.set(false)>
                    <Group class="aside-lines">{lines}</Group>
                </Dialog>
            }
        })
    });
    let line = view! {
        <button type="button" class="aside" on:click=move |_| is_open.set(true)>
            <Icon name=icon />
            <span>{first}</span>
            {when(others > 0, || view! { <b>{t!(aside_more, count = others)}</b> })}
        </button>
        {all}
    };
    Some(line.into_any())
}
