//! The eyes-closed start, from "Begin the night" to dawn.

use leptos::{prelude::*, task::spawn_local};
use roundtable_flow::avalon::Hour;
use roundtable_flow::rules::avalon::{Lineup, Role};
use roundtable_table::{
    device::{language, wake_lock},
    dialog::{Asker, Dialog},
    frame::{Prompt, Screen},
    menu::ask_to_redeal,
    narrator::{self, Narrator, NarratorSettings, Options, Performance, Reading, Script, Status},
    reactive::{memo, side_effect},
    router::Router,
    settings::Settings,
    widgets::{Button, Group, Icon, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use crate::night_script::script;

#[derive(Clone, Copy, PartialEq)]
enum NightScreen {
    Dusk,
    Narrated,
    AsText,
    Silent { eyes_closed: bool },
    Dawn,
}

/// What the stages can do.
#[derive(Clone, Copy)]
struct Actions {
    begin: Callback<()>,
    read: Callback<()>,
    done: Callback<()>,
    cards: Option<Callback<()>>,
    redeal: Option<Callback<()>>,
}

#[component]
pub fn Night(
    lineup: Lineup,
    on_done: Callback<()>,
    /// Shows what each role knows on its card instead. Absent when the app has not dealt.
    #[prop(optional)]
    on_cards: Option<Callback<()>>,
    /// Absent when the app has not dealt.
    #[prop(optional)]
    on_redeal: Option<Callback<()>>,
    /// Where the night stood when it was last on the screen.
    #[prop(optional)]
    hour: Hour,
    #[prop(optional)] on_hour: Option<Callback<Hour>>,
    /// Shown until the night begins.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> AnyView {
    let (narrator, settings) = (Narrator::current(), Settings::current());
    let dealt = on_cards.is_some();
    let script = StoredValue::new(script(&lineup, dealt));
    let leader_note = if lineup.has(Role::Cleric) && !dealt {
        t!(night_choose_leader)
    } else {
        String::new()
    };
    let reading = RwSignal::new(false);
    let options = move || {
        let settings = settings.peek();
        Options {
            pause_seconds: settings.pause_seconds,
            ambience: settings.ambience,
        }
    };
    if hour == Hour::Dark {
        narrator.cue(script.get_value(), options());
    }
    let actions = Actions {
        begin: Callback::new(move |()| narrator.play(script.get_value(), options())),
        read: Callback::new(move |()| {
            narrator.leave();
            reading.set(true);
        }),
        done: on_done,
        cards: on_cards,
        redeal: on_redeal,
    };
    // Once the table has been through the night, stopping it again returns to dawn.
    let has_dawned = RwSignal::new(hour == Hour::Dawn);
    let stage = memo(move |_| match narrator.status() {
        _ if reading.get() => NightScreen::AsText,
        Status::Idle if has_dawned.get() => NightScreen::Dawn,
        Status::Idle | Status::CheckingSound => NightScreen::Dusk,
        Status::Playing | Status::Paused | Status::Interrupted => NightScreen::Narrated,
        Status::Silent { eyes_closed } => NightScreen::Silent { eyes_closed },
        Status::Finished => NightScreen::Dawn,
    });
    side_effect(move |was: Option<Hour>| {
        let now = match stage.get() {
            NightScreen::Narrated => Hour::Dark,
            NightScreen::Dawn => {
                has_dawned.set(true);
                Hour::Dawn
            }
            _ if has_dawned.get_untracked() => Hour::Dawn,
            _ => Hour::Dusk,
        };
        if let Some(on_hour) = on_hour.filter(|_| now != was.unwrap_or(hour)) {
            on_hour.run(now);
        }
        now
    });
    let router = Router::current();
    let (page, awake) = (router.peek(), wake_lock::hold());
    on_cleanup(move || {
        let is_replaying = has_dawned.get_untracked() && narrator.is_in_script();
        narrator.leave();
        drop(awake);
        if let Some(on_hour) = on_hour.filter(|_| is_replaying && router.peek() != page) {
            on_hour.try_run(Hour::Dawn);
        }
    });
    let finish_reading = Callback::new(move |()| {
        has_dawned.set(true);
        reading.set(false);
    });
    fresh(move || match stage.get() {
        NightScreen::Dusk => dusk(
            actions,
            leader_note.clone(),
            children.as_ref().map(|draw| draw()),
        ),
        NightScreen::Narrated => narrated(script.read_value().len()),
        NightScreen::AsText => as_text(script.get_value(), reading, finish_reading),
        NightScreen::Silent { eyes_closed } => silent(actions, eyes_closed),
        NightScreen::Dawn => dawn(actions),
    })
}

fn dusk(actions: Actions, leader_note: String, lineup: Option<AnyView>) -> AnyView {
    let narrator = Narrator::current();
    let options_open = RwSignal::new(false);
    let options = fresh(move || {
        when(options_open.get(), || {
            view! {
                <Dialog title=t!(night_options) on_close=move || options_open.set(false)>
                    <NarratorSettings />
                    {cards_button(actions, Look::Plain)}
                </Dialog>
            }
        })
    });
    let stays_awake = RwSignal::new(true);
    spawn_local(async move { _ = stays_awake.try_set(wake_lock::works().await) });
    let advice = live(move || {
        let text = if narrator.status() == Status::CheckingSound {
            t!(night_checking_sound)
        } else {
            t!(night_advice, awake = stays_awake.get())
        };
        view! { <Text class="note" text /> }
    });
    view! {
        <Screen class="night">
            <Group class="night-scene">
                <Icon name="narrator" />
                <Prompt text=t!(night_title) note=t!(night_intro) />
                <Text class="first-leader" text=leader_note />
                {lineup}
            </Group>
            <Group class="night-actions">
                {advice}
                <Button look=Look::Primary icon="play" label=t!(night_begin) on_press=actions.begin />
                <Group class="night-controls">
                    <Button look=Look::Quiet icon="sound" label=t!(night_sound_check) on_press=move || narrator.check_sound() />
                    <Button look=Look::Quiet icon="scroll" label=t!(night_read) on_press=actions.read />
                    <Button look=Look::Quiet icon="settings" label=t!(night_options) on_press=move || options_open.set(true) />
                </Group>
            </Group>
            {options}
        </Screen>
    }
    .into_any()
}

fn narrated(steps: usize) -> AnyView {
    view! {
        <Screen class="night narrated">
            <Prompt text=t!(night_listen) />
            <Performance steps />
        </Screen>
    }
    .into_any()
}

fn as_text(script: Script, reading: RwSignal<bool>, on_done: Callback<()>) -> AnyView {
    view! {
        <Screen class="night as-text">
            <Prompt text=t!(night_read_title) note=t!(night_read_note) />
            <Reading script />
            <Group class="night-actions">
                <Button look=Look::Primary label=t!(done) on_press=on_done />
                <Button look=Look::Quiet icon="sound" label=t!(night_use_voice) on_press=move || reading.set(false) />
            </Group>
        </Screen>
    }
    .into_any()
}

fn silent(actions: Actions, eyes_closed: bool) -> AnyView {
    let (settings, tag) = (Settings::current(), language::current());
    let english = when(
        tag != narrator::ENGLISH && !settings.peek().english_voice,
        || {
            let switch = move || {
                settings.update(|settings| settings.english_voice = true);
                // Sound must start within this tap, before any effect has run.
                narrator::speak(&tag, true);
                actions.begin.run(());
            };
            view! { <Button icon="sound" label=t!(night_english_voice) on_press=switch /> }
        },
    );
    let text_look = actions.cards.map_or(Look::Primary, |_| Look::Plain);
    view! {
        <Screen class="night">
            <Group class="night-scene">
                <Icon name="warning" />
                <Prompt text=t!(night_silent) note=t!(night_silent_note, closed = eyes_closed) />
            </Group>
            <Group class="night-actions">
                {cards_button(actions, Look::Primary)}
                {english}
                <Button look=text_look icon="scroll" label=t!(night_read) on_press=actions.read />
                <Button look=Look::Quiet icon="restart" label=t!(night_try_again) on_press=actions.begin />
            </Group>
        </Screen>
    }
    .into_any()
}

fn dawn(actions: Actions) -> AnyView {
    let asker = Asker::new();
    let redeal = actions.redeal.map(|redeal| {
        let ask = move || ask_to_redeal(asker, t!(redeal_text), redeal);
        view! { <Button look=Look::Quiet icon="restart" label=t!(redeal) on_press=ask /> }
            .into_any()
    });
    view! {
        <Screen class="night dawn">
            <Group class="night-scene">
                <Icon name="eye" />
                <Prompt text=t!(night_dawn) note=t!(night_dawn_note) />
            </Group>
            <Group class="night-actions">
                <Button look=Look::Primary label=t!(night_done) on_press=actions.done />
                <Group class="button-row">
                    <Button look=Look::Quiet icon="repeat" label=t!(night_again) on_press=actions.begin />
                    {redeal}
                </Group>
            </Group>
            {asker.view()}
        </Screen>
    }
    .into_any()
}

fn cards_button(actions: Actions, look: Look) -> Option<AnyView> {
    let on_press = actions.cards?;
    Some(view! { <Button look icon="hold" label=t!(night_on_cards) on_press /> }.into_any())
}
