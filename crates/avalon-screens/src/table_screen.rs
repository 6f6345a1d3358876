//! The round table. Its track and seats stay mounted, and each step replaces the words and the controls.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::avalon::{Input, Stage};
use roundtable_table::{
    clock::discussion_timer,
    device::focus,
    dialog::Asker,
    frame::{Prompt, Screen},
    reactive::{memo, side_effect},
    settings::Settings,
    widgets::{Button, Group, Icon, Look, Text, Toggle, each, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    board::{self, Ring},
    modules::news,
    steps::{Centre, Control, ControlKind, TableStep},
    words,
};

/// A step, with the snapshot that it was made from.
type Shown = Arc<(Now, TableStep)>;

pub fn table_screen(now: Signal<Now>) -> AnyView {
    let (session, settings, asker) = (Session::current(), Settings::current(), Asker::new());
    // While another screen takes over, the last step stays.
    let shown: Memo<Shown> = memo(move |before: Option<&Shown>| {
        let now = now.get();
        match (TableStep::of(&now, settings.get().secret_ballot), before) {
            (None, Some(before)) => before.clone(),
            (step, _) => Arc::new((now, step.unwrap_or_default())),
        }
    });
    let moment = memo(move |_| now.read().moment);
    let has_aid = memo(move |_| settings.get().aid);
    side_effect(move |is_first: Option<()>| {
        moment.get();
        if is_first.is_some() {
            asker.dismiss();
            focus::new_screen();
        }
    });
    let each_step = move |draw: fn(&Shown, Asker) -> AnyView| {
        fresh(move || {
            moment.get();
            live(move || draw(&shown.get(), asker))
        })
    };
    let track = live(move || track(&shown.get()));
    let news = fresh(move || {
        moment.get();
        has_aid.get();
        untrack(|| news::at_table(&shown.get().0))
    });
    let prompt = each_step(|shown, _| {
        view! { <Prompt text=shown.1.text.clone() note=shown.1.note.clone() /> }.into_any()
    });
    let ring = live(move || ring(&shown.get()));
    let controls = each_step(controls);
    let class = memo(move |_| ["actions ", shown.read().1.layout].concat());
    let problems = (session.computer_turns(), session.refusal(words::refusal));
    view! {
        <Screen class="board">
            {track}{news}{prompt}{ring}
            <div class=class>{problems}{controls}</div>
            {asker.view()}
        </Screen>
    }
    .into_any()
}

fn sender(now: &Now, input: Input) -> impl Fn() + Clone + use<> {
    let (session, now) = (Session::current(), now.clone());
    move || session.send(&now, input)
}

/// Under Targeting its spots are buttons.
fn track(shown: &Shown) -> AnyView {
    let now = &shown.0;
    if !matches!(now.stage, Stage::ChooseQuest(_)) {
        return board::track_now(now);
    }
    let spots = each(now.table.quests.iter().enumerate(), |(quest, state)| {
        let (input, spot) = (Input::ChooseQuest(quest), board::spot(quest, state, false));
        let choose = sender(now, input);
        view! { <button type="button" class="target" disabled=!now.offers(&input.into()) on:click=move |_| choose()>{spot}</button> }
    });
    view! { <Group class="track">{spots}</Group> }.into_any()
}

fn ring(shown: &Shown) -> AnyView {
    let (session, (now, step)) = (Session::current(), &**shown);
    let verdict = step.verdict.clone().map(|text| {
        view! { <Group class="team-rejected"><strong>{t!(verdict_rejected)}</strong><Text text /></Group> }.into_any()
    });
    let centre = match step.centre {
        Centre::Rejections => board::rejection_track(&now.table),
        Centre::AtStake(emblem) => {
            let rejections = board::rejection_track(&now.table);
            view! { <Group class="at-stake">{words::emblem(emblem)}</Group>{rejections} }.into_any()
        }
        Centre::Sword => view! { <Icon name="sword" /> }.into_any(),
        Centre::Dagger => words::emblem("dagger"),
    };
    let asked = StoredValue::new(now.clone());
    let send = move |input| session.send(&asked.get_value(), input);
    let timer = when(step.has_timer, || {
        discussion_timer(
            now.progress.timer_started,
            Callback::new(move |time| send(Input::StartTimer(time))),
        )
    });
    let marks = board::Marks {
        tappable: now
            .table
            .seats()
            .iter()
            .filter(|&seat| now.offers(&Input::Tap(seat).into()))
            .collect(),
        ..step.marks
    };
    view! { <Ring now=now.clone() marks on_tap=move |seat| send(Input::Tap(seat))>{verdict}{centre}{timer}</Ring> }.into_any()
}

fn controls(shown: &Shown, asker: Asker) -> AnyView {
    let (now, step) = &**shown;
    let chips = each(&step.ways, |way| {
        let (choose, is_chosen) = (sender(now, Input::Way(way.index)), way.is_chosen);
        let (emblem, label) = (words::emblem(way.emblem), way.label.clone());
        view! { <Toggle class="plot-chip" pressed=is_chosen on_press=move || if !is_chosen { choose() }>{emblem}<bdi>{label}</bdi></Toggle> }
    });
    let chips = when(
        !chips.is_empty(),
        || view! { <Group class="plot-chips">{chips}</Group> },
    );
    (
        chips,
        each(step.controls.clone(), |control| button(now, control, asker)),
    )
        .into_any()
}

fn button(now: &Now, control: Control, asker: Asker) -> AnyView {
    let Control {
        input,
        label,
        kind,
        warning,
    } = control;
    let (send, disabled) = (sender(now, input), !now.offers(&input.into()));
    let on_press = move || match warning.clone() {
        Some([title, text, yes]) => asker.ask(title, text, yes, send.clone()),
        None => send(),
    };
    let icon = |approve| if approve { "check" } else { "cross" };
    match kind {
        ControlKind::Main => {
            view! { <Button look=Look::Primary label disabled on_press /> }.into_any()
        }
        ControlKind::Plain => view! { <Button label disabled on_press /> }.into_any(),
        ControlKind::Vote { approve } => {
            view! { <Button icon=icon(approve) label disabled on_press /> }.into_any()
        }
        ControlKind::Result { approve, others } => {
            let class = if approve {
                "button result aye"
            } else {
                "button result no"
            };
            view! {
                <button type="button" class=class on:click=move |_| on_press()>
                    <span><Icon name=icon(approve) />{label}</span>" "
                    <small>{others}</small>
                </button>
            }
            .into_any()
        }
    }
}
