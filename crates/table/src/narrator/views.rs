//! The narrator on screen: at work, as text, and its settings.

use leptos::prelude::*;
use roundtable_text::t;

use super::{Narrator, Script, Status, Wait};
use crate::{
    settings::Settings,
    widgets::{Button, Choice, Group, Icon, Switch, Text, each, live},
};

const PAUSE_SECONDS: [u8; 4] = [3, 5, 8, 12];

/// The caption and controls for a script of `steps` steps.
#[component]
pub fn Performance(steps: usize) -> AnyView {
    let narrator = Narrator::current();
    let progress = live(move || {
        let pips = each(0..steps, |step| {
            let class = if step <= narrator.step() { "lit" } else { "" };
            view! { <Text class text=String::new() /> }
        });
        view! { <Group class="night-steps">{pips}</Group> }
    });
    // No live region: a screen reader would talk over the voice.
    let caption = live(move || view! { <Text class="night-caption" text=narrator.caption() /> });
    let exits = live(move || {
        let class = if narrator.status() == Status::Playing {
            "night-exits"
        } else {
            "night-exits raised"
        };
        view! {
            <Group class>
                <Button icon="restart" label=t!(narrator_restart) on_press=move || narrator.restart() />
                <Button icon="close" label=t!(narrator_stop) on_press=move || narrator.leave() />
            </Group>
        }
    });
    view! {
        <Group class="night-scene">
            <Icon name="eye-closed" />
            {progress}
            {caption}
        </Group>
        <Group class="night-controls">
            {live(move || pause_button(narrator))}
            <Button icon="repeat" label=t!(narrator_repeat) on_press=move || narrator.repeat() />
            {exits}
        </Group>
    }
    .into_any()
}

/// Once the voice stops, this button fills the screen, so that a blind tap or key finds it.
fn pause_button(narrator: Narrator) -> AnyView {
    let stopped = narrator.status() != Status::Playing;
    let (class, icon, label, note) = if stopped {
        let (label, note) = (t!(narrator_stopped), t!(narrator_stopped_note));
        ("night-stopped", "play", label, note)
    } else {
        ("button", "pause", t!(narrator_pause), String::new())
    };
    let press = move |_| {
        if stopped {
            narrator.repeat();
        } else {
            narrator.pause();
        }
    };
    view! {
        <button type="button" class=class on:click=press>
            <Icon name=icon />
            <span>{label}" "<small>{note}</small></span>
        </button>
    }
    .into_any()
}

/// The script, for someone to read out.
#[component]
pub fn Reading(script: Script) -> AnyView {
    let seconds = usize::from(Settings::current().peek().pause_seconds);
    let steps = each(script, |step| {
        let mut lines = Vec::new();
        for line in step {
            lines.push(view! { <Text text=line.text /> }.into_any());
            if line.then == Wait::Look {
                let text = t!(narrator_count_to, seconds = seconds);
                lines.push(view! { <Text class="direction" text /> }.into_any());
            }
        }
        view! { <li>{lines}</li> }
    });
    view! { <ol class="night-text" tabindex="0">{steps}</ol> }.into_any()
}

#[component]
pub fn NarratorSettings() -> AnyView {
    let settings = Settings::current();
    live(move || {
        let now = settings.get();
        let lengths = PAUSE_SECONDS.map(|s| t!(narrator_seconds, seconds = usize::from(s)));
        view! {
            <Choice
                label=t!(narrator_pause_length)
                options=lengths.into()
                chosen=PAUSE_SECONDS.iter().position(|&seconds| seconds == now.pause_seconds)
                on_choose=move |index: usize| settings.update(|s| s.pause_seconds = PAUSE_SECONDS[index])
            />
            <Switch
                label=t!(narrator_ambience)
                note=t!(narrator_ambience_note)
                on=now.ambience
                on_toggle=move || settings.update(|s| s.ambience = !s.ambience)
            />
        }
    })
}
