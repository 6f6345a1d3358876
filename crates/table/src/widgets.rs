//! Controls. They take plain values; wrap them in [`live`] to follow a signal.

use leptos::{either::Either, prelude::*};
use roundtable_device::page;
use roundtable_flow::{names::Names, rules::Seat};
use roundtable_text::t;

use crate::{
    reactive::unsubscribe_on_cleanup,
    sprites::{COMMON, Sprite},
};

/// A part of the page that is drawn again, in place, when a signal that it reads changes.
/// Boxing gives all such parts one type, which keeps the wasm small.
pub fn live<V: IntoAny>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    erased(Box::new(move || draw().into_any()))
}

/// Like [`live`], but every drawing gets new elements, so that no focus, scroll position or
/// animation carries over from one screen, or one player, to the next.
pub fn fresh<V: IntoAny>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    replaced(Box::new(move || draw().into_any()))
}

fn erased(mut draw: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
    let drawing = move || {
        unsubscribe_on_cleanup();
        draw()
    };
    drawing.into_any()
}

fn replaced(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    // Leptos patches a view of the same type, and replaces one of another.
    let mut left = false;
    erased(Box::new(move || {
        left = !left;
        if left {
            Either::Left(draw())
        } else {
            Either::Right(draw())
        }
        .into_any()
    }))
}

/// One view for each item.
pub fn each<T, V: IntoAny>(
    items: impl IntoIterator<Item = T>,
    mut draw: impl FnMut(T) -> V,
) -> Vec<AnyView> {
    items
        .into_iter()
        .map(|item| draw(item).into_any())
        .collect()
}

/// A view that is there only under a condition.
pub fn when<V: IntoAny>(condition: bool, draw: impl FnOnce() -> V) -> Option<AnyView> {
    condition.then(|| draw().into_any())
}

/// The value of an ARIA attribute that is true or false.
pub fn aria(flag: bool) -> &'static str {
    if flag { "true" } else { "false" }
}

/// An emblem or glyph, by its id in a sprite under `assets/emblems`. It is decoration: the words
/// stand beside it.
#[component]
pub fn Icon(name: &'static str, #[prop(default = &COMMON)] sprite: &'static Sprite) -> AnyView {
    let shape = sprite.find(name);
    view! {
        <svg class="icon" aria-hidden="true" viewBox=shape.map(|shape| shape.view_box)>
            <path fill-rule=shape.and_then(|shape| shape.fill_rule) d=shape.map(|shape| shape.path) />
        </svg>
    }
    .into_any()
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    /// The screen's main action.
    Primary,
    #[default]
    Plain,
    Quiet,
    /// The icon alone; the label is for screen readers.
    Glyph,
}

#[component]
pub fn Button(
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] disabled: bool,
    /// Whether a double tap presses it twice.
    #[prop(optional)]
    repeats: bool,
) -> AnyView {
    let class = match look {
        Look::Primary => "button primary",
        Look::Plain => "button",
        Look::Quiet => "button quiet",
        Look::Glyph => "button glyph",
    };
    view! {
        <button type="button" class=class disabled=disabled data-repeats=repeats on:click=move |_| _ = on_press.try_run(())>
            {icon.map(|name| view! { <Icon name /> }.into_any())}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

/// A button that stays pressed while it is chosen.
#[component]
pub fn Toggle(
    class: &'static str,
    pressed: bool,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] disabled: bool,
    children: Children,
) -> AnyView {
    view! {
        <button
            type="button"
            class=class
            aria-pressed=aria(pressed)
            disabled=disabled
            on:click=move |_| _ = on_press.try_run(())
        >
            {children()}
        </button>
    }
    .into_any()
}

/// One of a few options, by its index.
#[component]
pub fn Choice(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Option<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
    #[prop(optional, into)] note: String,
) -> AnyView {
    let options = each(options.into_iter().enumerate(), |(index, option)| {
        let choose = move || on_choose.run((index,));
        view! { <Toggle class="chip" pressed=chosen == Some(index) on_press=choose>{option}</Toggle> }
    });
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div class="chips">{options}</div>
            <Text class="note" text=note />
        </fieldset>
    }
    .into_any()
}

#[component]
pub fn Switch(
    label: String,
    on: bool,
    #[prop(into)] on_toggle: Callback<()>,
    #[prop(optional, into)] note: String,
) -> AnyView {
    view! {
        <button type="button" class="switch" role="switch" aria-checked=aria(on) on:click=move |_| _ = on_toggle.try_run(())>
            <span>{label}<small>{note}</small></span>
        </button>
    }
    .into_any()
}

/// A paragraph, which takes no room while it is empty.
#[component]
pub fn Text(text: String, #[prop(optional)] class: &'static str) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// Why something cannot be done. It stands beside the control.
#[component]
pub fn Problem(text: String) -> AnyView {
    view! { <p class="problem" role="alert">{text}</p> }.into_any()
}

/// Code of the app did not arrive: the network is down on a first visit, or the host has moved on
/// to a newer build.
#[component]
pub fn NotLoaded(class: &'static str, #[prop(into)] on_retry: Callback<()>) -> AnyView {
    view! {
        <Group class=class>
            <Problem text=t!(not_loaded) />
            <Button look=Look::Primary label=t!(not_loaded_retry) on_press=on_retry />
            <Button label=t!(crash_reload) on_press=page::reload />
        </Group>
    }
    .into_any()
}

/// A box that the style sheet lays out by its class.
#[component]
pub fn Group(class: &'static str, children: Children) -> AnyView {
    view! { <div class=class>{children()}</div> }.into_any()
}

#[component]
pub fn Section(title: String, children: Children) -> AnyView {
    view! { <section><h2>{title}</h2>{children()}</section> }.into_any()
}

/// A name for a narrow place. It loses its middle sooner than what tells it from another.
pub fn fitted_name(names: &Names, seat: Seat) -> AnyView {
    let (start, end) = names.parts(seat);
    view! { <bdi class="fitted-name"><span>{start}</span>{end}</bdi> }.into_any()
}

/// A message of several lines, as one paragraph for each.
pub fn paragraphs(text: &str) -> Vec<AnyView> {
    each(text.split('\n'), |line| view! { <Text text=line.into() /> })
}
