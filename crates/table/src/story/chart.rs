//! Figures over the course of a game, each in a lane of its own: ten lines in one frame could not
//! be told apart on a phone. A cursor reads every lane at one moment.

use std::{fmt::Write, sync::Arc};

use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
};
use roundtable_text::t;

use super::controls;
use crate::widgets::{Button, Group, Look, Text, each, live};

pub struct Lane {
    pub class: &'static str,
    pub emblem: AnyView,
    pub title: String,
    pub note: String,
    /// One for each moment.
    pub values: Vec<usize>,
    /// The value at the lane's upper edge.
    pub top: usize,
}

/// A line down through all the lanes, with a token at its head.
pub struct Mark {
    pub moment: usize,
    pub class: &'static str,
    pub face: String,
}

pub struct Moment {
    pub title: String,
    pub text: String,
    /// Its index in the game's log, unless it comes before the first.
    pub entry: Option<usize>,
}

pub struct Chart {
    pub class: &'static str,
    pub lanes: Vec<Lane>,
    pub marks: Vec<Mark>,
    /// Never empty.
    pub moments: Vec<Moment>,
    /// Puts a value into words.
    pub reading: fn(usize) -> String,
}

/// The moment at which a chart is read, which its page provides. Past the end, it is the last.
#[derive(Clone, Copy)]
pub struct Cursor(pub RwSignal<usize>);

impl Chart {
    /// `watch` opens the replay at an entry of the log.
    pub fn view(self, watch: Callback<usize>) -> AnyView {
        let Self {
            class,
            lanes,
            marks,
            moments,
            reading,
        } = self;
        let (last, moments) = (moments.len() - 1, Arc::new(moments));
        let Cursor(at) = expect_context();
        at.set(last.min(at.get_untracked()));
        let pin = move |class: &str, moment: usize, face: String| {
            let style = format!("--at:{moment}");
            view! { <i class=format!("chart-mark {class}") style=style><b>{face}</b></i> }
                .into_any()
        };
        let marks = each(marks, |mark| pin(mark.class, mark.moment, mark.face));
        let cursor = live(move || pin("cursor", at.get(), String::new()));
        let lanes = each(lanes, |lane| lane.view(at, reading));
        let (spoken, told) = (moments.clone(), moments.clone());
        let spoken = Box::new(move |at: usize| spoken[at].title.clone());
        let slider = controls::slider(t!(review_slider), at, last, spoken);
        let caption = live(move || {
            let Moment { title, text, .. } = &told[at.get()];
            controls::titled(title.clone(), text.clone())
        });
        let caption = view! { <div aria-live="polite">{caption}</div> }.into_any();
        let on_press = move || watch.run(moments[at.get_untracked()].entry.unwrap_or(0));
        view! {
            <div class=format!("chart {class}") style=format!("--last:{}", last.max(1))>
                <Group class="chart-lanes">
                    {pad(at, last, (marks, cursor).into_any())}
                    {slider}
                    {lanes}
                </Group>
                {controls::stepper(at, last, caption)}
                <Button look=Look::Quiet icon="eye" label=t!(review_watch) on_press />
            </div>
        }
        .into_any()
    }
}

/// How many pixels a finger goes sideways before it is sliding, and not scrolling the page.
const SLACK: i32 = 8;

/// Takes the taps and slides over the plots. The slider, which a phone drags only by its thumb,
/// is for keyboards and screen readers.
fn pad(at: RwSignal<usize>, last: usize, marks: AnyView) -> AnyView {
    let point = move |event: &MouseEvent| {
        let width = event_target::<leptos::web_sys::Element>(event)
            .client_width()
            .max(1) as usize;
        let x = width.min(event.offset_x().max(0) as usize);
        at.set((x * last + width / 2) / width);
    };
    // Where the press began, until it has become a slide.
    let start = StoredValue::new(None);
    let slide = move |event: PointerEvent| {
        let is_still = |start: i32| (event.offset_x() - start).abs() < SLACK;
        if event.buttons() > 0 && !start.get_value().is_some_and(is_still) {
            start.set_value(None);
            point(&event);
        }
    };
    view! {
        <div
            class="chart-marks"
            aria-hidden="true"
            on:pointerdown=move |event: PointerEvent| start.set_value(Some(event.offset_x()))
            on:pointermove=slide
            on:click=move |event| point(&event)
        >
            {marks}
        </div>
    }
    .into_any()
}

impl Lane {
    fn view(self, at: RwSignal<usize>, reading: fn(usize) -> String) -> AnyView {
        let Self {
            class,
            emblem,
            title,
            note,
            values,
            top,
        } = self;
        let line = outline(&values, top);
        let width = values.len().max(2) - 1;
        let area = format!("{line}V{top}H0z");
        let value = live(move || view! { <Text text=reading(values[at.get()]) /> });
        view! {
            <div class=format!("chart-lane {class}")>
                {emblem}
                {controls::titled(title, note)}
                <svg viewBox=format!("0 0 {width} {top}") preserveAspectRatio="none" aria-hidden="true">
                    <path d=area />
                    <path d=line />
                </svg>
                {value}
            </div>
        }
        .into_any()
    }
}

/// An SVG path, one unit to a moment, with `top` at its upper edge.
fn outline(values: &[usize], top: usize) -> String {
    let mut path = String::from("M");
    for (moment, &value) in values.iter().enumerate() {
        _ = write!(path, "{moment} {} ", top.saturating_sub(value));
    }
    path
}

/// What a mark of this class means.
pub fn key(class: &'static str, text: String) -> AnyView {
    view! { <Group class="key"><i class=format!("chart-mark {class}")><b></b></i><Text text /></Group> }.into_any()
}
