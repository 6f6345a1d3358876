//! Controls that stories, replays and the history's lists share.

use leptos::prelude::*;
use roundtable_text::t;

use crate::widgets::{Button, Group, Icon, Look, Text, live};

/// A whole row of a list, which opens something.
pub fn row(class: String, on_press: Callback<()>, content: Vec<AnyView>) -> AnyView {
    view! {
        <button type="button" class=class on:click=move |_| _ = on_press.try_run(())>{content}</button>
    }
    .into_any()
}

/// A name or a title, with a smaller line.
pub fn titled(title: String, note: String) -> AnyView {
    view! { <span class="titled"><bdi>{title}</bdi>" "<small>{note}</small></span> }.into_any()
}

/// A moment that is given as evidence. `watch` opens the replay at its entry of the log.
pub fn evidence(title: String, text: String, entry: usize, watch: Callback<usize>) -> AnyView {
    let content = vec![
        titled(title, text),
        view! { <Icon name="eye" /> }.into_any(),
    ];
    row(
        "evidence".into(),
        Callback::new(move |()| watch.run(entry)),
        content,
    )
}

/// One finding of a story.
pub fn card(emblem: AnyView, title: String, text: String, evidence: Vec<AnyView>) -> AnyView {
    view! { <Group class="panel review-card"><h3>{emblem}{title}</h3><Text text />{evidence}</Group> }.into_any()
}

/// A slider from 0 to `last`. A screen reader calls its position `spoken`.
pub fn slider(
    label: String,
    at: RwSignal<usize>,
    last: usize,
    spoken: Box<dyn Fn(usize) -> String + Send>,
) -> AnyView {
    live(move || {
        let slide = move |event| at.set(event_target_value(&event).parse().unwrap_or(0));
        view! {
            <input
                type="range"
                class="slider"
                aria-label=label.clone()
                aria-valuetext=spoken(at.get())
                max=last.to_string()
                prop:value=at.get().to_string()
                on:input=slide
            />
        }
    })
}

/// A button on either side of `middle`. They stay enabled at the ends, so as to keep the focus.
pub fn stepper(at: RwSignal<usize>, last: usize, middle: AnyView) -> AnyView {
    let earlier = move || at.set(at.get_untracked().saturating_sub(1));
    let later = move || at.set(last.min(at.get_untracked() + 1));
    view! {
        <div class="stepper-row">
            <Button look=Look::Glyph icon="play" label=t!(history_earlier) repeats=true on_press=earlier />
            {middle}
            <Button look=Look::Glyph icon="play" label=t!(history_later) repeats=true on_press=later />
        </div>
    }
    .into_any()
}
