//! Choosing the language, at any point of a game.

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{language, offline};
use roundtable_text::t;

use crate::{
    narrator,
    reactive::{memo, side_effect},
    settings::Settings,
    widgets::{Group, Problem, Switch, Toggle, each, live, when},
};

/// Every page is drawn again when this fires.
#[derive(Clone, Copy)]
pub struct Switched(pub Trigger);

impl Switched {
    /// Also keeps the narrator, and the offline copy, in step with the language.
    pub fn provide() -> Self {
        let (switched, settings) = (Self(Trigger::new()), Settings::current());
        let english_voice = memo(move |_| settings.get().english_voice);
        side_effect(move |_| {
            switched.0.track();
            offline::keep_clips(narrator::speak(&language::current(), english_voice.get()));
        });
        provide_context(switched);
        switched
    }
}

#[component]
pub fn LanguageChoice() -> AnyView {
    let (Switched(switched), settings) = (expect_context(), Settings::current());
    let (current, problem) = (language::current(), RwSignal::new(String::new()));
    let chips = each(language::all(), |language| {
        let tag = language.tag.clone();
        let choose = move || {
            let tag = tag.clone();
            spawn_local(async move {
                match language::switch(&tag).await {
                    true => switched.notify(),
                    false => _ = problem.try_set(t!(language_failed)),
                }
            });
        };
        view! {
            <Toggle class="chip" pressed=language.tag == current on_press=choose>
                <span lang=language.tag>{language.name}</span>
            </Toggle>
        }
    });
    let voice = live(move || {
        when(current != narrator::ENGLISH, || {
            let flip = move || settings.update(|settings| settings.english_voice ^= true);
            view! { <Switch label=t!(english_voice) note=t!(english_voice_note) on=settings.get().english_voice on_toggle=flip /> }
        })
    });
    view! {
        <fieldset class="choice">
            <legend>{t!(language_title)}</legend>
            <Group class="chips">{chips}</Group>
            {live(move || view! { <Problem text=problem.get() /> })}
        </fieldset>
        {voice}
    }
    .into_any()
}
