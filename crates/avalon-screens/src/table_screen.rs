//! The round table. Its track and seats stay mounted, and each step replaces the words and the controls.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::avalon::{Input, Stage, is_talking};
use roundtable_table::{
    clock::{BEAT_MILLIS, Countdown, discussion_timer},
    device::{focus, page, timer::Alarm},
    dialog::Asker,
    frame::{Prompt, Screen},
    reactive::{memo, side_effect},
    settings::Settings,
    talk::Floor,
    widgets::{Button, Group, Icon, Look, Text, Toggle, each, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Now, Session, board, cast, extras,
    modules::{news, tokens},
    ring::{self, Ring},
    steps::{Centre, Control, ControlKind, Outcome, TableStep},
    talk, words,
};

/// A step, with the snapshot that it was made from.
type Shown = Arc<(Now, TableStep)>;

/// The count's last word. While it shows, thumbs can be turned but the result cannot be entered, so
/// that a tap which was meant to hurry the count enters nothing.
#[derive(Clone, Copy)]
struct LastWord {
    is_shown: RwSignal<bool>,
    alarm: Alarm,
}

impl LastWord {
    fn show(self) {
        self.is_shown.set(true);
        self.alarm
            .set(BEAT_MILLIS, move || self.is_shown.set(false));
    }
}

pub fn table_screen(now: Signal<Now>) -> AnyView {
    let (session, settings, asker) = (Session::current(), Settings::current(), Asker::new());
    let talk = talk::dialog(now);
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
    let each_moment = move |draw: fn(&Shown) -> AnyView| {
        live(move || {
            moment.get();
            untrack(|| draw(&shown.get()))
        })
    };
    let each_step = move |draw: fn(&Shown, Asker) -> AnyView| {
        fresh(move || {
            moment.get();
            focus::let_go_of(".prompt, .actions");
            live(move || draw(&shown.get(), asker))
        })
    };
    let lineup = memo(move |_| shown.read().0.table.lineup.clone());
    let cast = live(move || cast::row(&lineup.get()));
    let track = each_moment(track);
    let news = fresh(move || {
        moment.get();
        has_aid.get();
        untrack(|| news::at_table(&shown.get().0))
    });
    let prompt = each_step(|shown, _| {
        view! { <Prompt text=shown.1.text.clone() note=shown.1.note.clone() /> }.into_any()
    });
    let last_word = LastWord {
        is_shown: RwSignal::new(false),
        alarm: Alarm::new(),
    };
    let ring = ring(shown, last_word);
    let is_wide = page::media("(min-width: 700px) and (min-height: 600px)");
    let grid = live(move || when(is_wide.get(), || each_moment(grid)));
    let controls = each_step(controls);
    let class = memo(move |_| ["actions ", shown.read().1.layout].concat());
    let problems = (session.computer_turns(), session.refusal(words::refusal));
    view! {
        <Screen class="board round-table">
            {track}{news}{prompt}{ring}
            <div class=class inert=last_word.is_shown>{problems}{controls}</div>
            {cast}{grid}
            {asker.view()}{talk}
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

/// A tablet has room for it beside the table.
fn grid(shown: &Shown) -> AnyView {
    view! { <aside class="side-grid" tabindex="0" aria-label=t!(grid_title)><div>{extras::grid(shown.0.clone())}</div></aside> }.into_any()
}

fn ring(shown: Memo<Shown>, last_word: LastWord) -> AnyView {
    let session = Session::current();
    let floor = Floor::current();
    let on_tap = move |seat| match &shown.get_untracked().0 {
        now if now.offers(&Input::Tap(seat).into()) => session.send(now, Input::Tap(seat)),
        _ => floor.open(Some(seat)),
    };
    let faces = memo(move |_| {
        let (now, step) = &**shown.read();
        let seats = now.table.seats().iter();
        // Where seats are not being picked, a tap on one talks about that player.
        let opens_talk =
            is_talking(now) && !now.computers.is_empty() && !matches!(now.stage, Stage::Pick(_));
        let tappable = seats
            .filter(|&seat| now.offers(&Input::Tap(seat).into()))
            .collect();
        let talkable = now
            .table
            .seats()
            .except(tappable)
            .iter()
            .filter(|_| opens_talk)
            .collect();
        ring::faces(
            now,
            board::Marks {
                tappable,
                talkable,
                ..step.marks
            },
        )
    });
    let moment = memo(move |_| (shown.read().0.moment, shown.read().0.progress.timer_started));
    let middle = fresh(move || {
        moment.get();
        focus::let_go_of(".centre");
        match last_word.is_shown.get() {
            true => view! { <p class="countdown" role="alert"><strong class="word">{t!(countdown, left = 0_usize)}</strong></p> }.into_any(),
            false => untrack(|| middle(&shown.get(), last_word)),
        }
    });
    view! { <Ring faces on_tap>{middle}</Ring> }.into_any()
}

fn middle(shown: &Shown, last_word: LastWord) -> AnyView {
    let (now, step) = &**shown;
    let verdict = step.verdict.clone().map(
        |Outcome {
             is_success,
             title,
             text,
         }| {
            let class = if is_success {
                "table-verdict success"
            } else {
                "table-verdict fail"
            };
            view! { <Group class><strong>{title}</strong>" "<Text text /></Group> }.into_any()
        },
    );
    let centre = match step.centre {
        Centre::Rejections => board::rejection_track(&now.table),
        Centre::AtStake(emblem) => {
            let rejections = board::rejection_track(&now.table);
            view! { <Group class="at-stake">{words::emblem(emblem)}</Group>{rejections} }.into_any()
        }
        Centre::Sword => view! { <Icon name="sword" /> }.into_any(),
        Centre::Dagger => words::emblem("dagger"),
        Centre::Countdown => {
            let (on_done, go_on) = (sender(now, Input::GoOn), sender(now, Input::GoOn));
            let on_vote = Callback::new(move |()| {
                last_word.show();
                go_on();
            });
            return view! { <Countdown on_done on_vote /> }.into_any();
        }
    };
    let timer = when(step.has_timer, || {
        let (session, asked) = (Session::current(), now.clone());
        let start = Callback::new(move |time| session.send(&asked, Input::StartTimer(time)));
        discussion_timer(now.progress.timer_started, start)
    });
    (verdict, centre, timer, tokens::in_the_middle(&now.table)).into_any()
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
    match kind {
        ControlKind::Main => {
            view! { <Button look=Look::Primary label disabled on_press /> }.into_any()
        }
        ControlKind::Plain => view! { <Button label disabled on_press /> }.into_any(),
        ControlKind::Marked(icon) => view! { <Button icon label disabled on_press /> }.into_any(),
        ControlKind::Result { approved } => result_button(approved, label, on_press.into()),
    }
}

/// `approved` is `None` while votes are still to come.
pub fn result_button(approved: Option<bool>, label: String, on_press: Callback<()>) -> AnyView {
    let class = match approved {
        Some(true) => "button result aye",
        Some(false) => "button result no",
        None => "button result",
    };
    view! { <button type="button" class=class aria-live="polite" on:click=move |_| _ = on_press.try_run(())>{label}</button> }.into_any()
}
