//! A secret that shows above the finger for as long as it is held.

use leptos::{ev, prelude::*};
use roundtable_device::{focus, page, timer::Alarm};
use roundtable_flow::{GameFlow, Input};
use roundtable_text::t;

use super::{IDLE_SECONDS, Opened, face::CoverFace, opened_before, owner, owners_arms};
use crate::{
    frame::Screen,
    hold::HoldPad,
    reactive::side_effect,
    session::{Now, Session},
    unheld::{Earphones, Pace, WithoutHolding},
    widgets::{Button, Group, Look, fresh, live},
};

/// How long a secret stays for someone who cannot hold.
const TIMED_LOOK_SECONDS: u32 = 8;

pub struct GlanceWords {
    /// Under the name on the cover.
    pub note: String,
    /// What holding shows: "Hold to see your role".
    pub hold: String,
    /// What follows the look.
    pub then: String,
}

/// What the screen needs of a game.
struct Glance {
    name: String,
    arms: Option<roundtable_flow::roster::Arms>,
    warning: String,
    words: GlanceWords,
    /// A second look can be given up unseen. A deal cannot.
    is_second_look: bool,
    /// Says whether the cover did open.
    open: Callback<(), bool>,
    secret: Callback<(), Option<AnyView>>,
    done: Callback<()>,
}

/// The cover that `now` shows, over what `draw` makes of its seat's view. Done makes the choice
/// `seen`, or ends a second look.
pub fn glance<G: GameFlow>(
    now: Now<G>,
    words: GlanceWords,
    seen: G::Choice,
    draw: impl Fn(&G::SeatView) -> Option<AnyView> + Send + Sync + 'static,
) -> AnyView {
    let (session, opened) = (
        Session::<G>::current(),
        ArcStoredValue::new(None::<Opened<G>>),
    );
    let (needs_hold, is_second_look) = (now.needs_covers(), now.interlude.is_some());
    let closing = opened.clone();
    on_cleanup(move || closing.get_value().into_iter().for_each(Opened::close));
    let opened = StoredValue::from(opened);
    let arms = owners_arms(&now);
    let (name, warning, now) = (owner(&now), opened_before(&now), StoredValue::new(now));
    let open = move |()| {
        opened.set_value(Opened::new(session, &now.get_value()));
        opened.read_value().is_some()
    };
    let done = move |()| match opened.get_value() {
        _ if is_second_look => session.send(&now.get_value(), Input::EndLook),
        // It is refused only if the screen has moved on.
        Some(opened) => _ = opened.choose(&now.get_value(), seen.clone()),
        None => {}
    };
    let glance = Glance {
        name,
        arms,
        warning,
        words,
        is_second_look,
        open: Callback::new(open),
        secret: Callback::new(move |()| draw(&opened.get_value()?.view()?)),
        done: Callback::new(done),
    };
    if needs_hold {
        held(glance)
    } else {
        unheld(&glance)
    }
}

fn unheld(glance: &Glance) -> AnyView {
    glance.open.run(());
    let (secret, on_press) = (glance.secret.run(()), glance.done);
    view! {
        <Screen class="cover">
            <Group class="secret"><Earphones />{secret}</Group>
            <Group class="actions"><Button look=Look::Primary label=t!(done) on_press /></Group>
        </Screen>
    }
    .into_any()
}

fn held(glance: Glance) -> AnyView {
    let Glance {
        name,
        arms,
        warning,
        words,
        is_second_look,
        open,
        secret,
        done,
    } = glance;
    let GlanceWords { note, hold, then } = words;
    let (showing, seen, alarm) = (RwSignal::new(false), RwSignal::new(false), Alarm::new());
    let hide = move || {
        if showing.try_get_untracked() == Some(true) {
            showing.set(false);
        }
    };
    let show = move || {
        alarm.cancel();
        if seen.get_untracked() || open.run(()) {
            seen.set(true);
            showing.set(true);
        }
    };
    let show_briefly = move |pace: Pace| {
        show();
        alarm.set(pace.millis(TIMED_LOOK_SECONDS), hide);
        focus::new_screen();
    };
    let escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" {
            hide();
        }
    };
    page::on_interruption(hide);
    if is_second_look {
        // Left open, one logged look would allow any number of others.
        let close = move || {
            if seen.try_get_untracked() == Some(true) {
                done.try_run(());
            }
        };
        let idle = Alarm::new();
        page::on_interruption(close);
        side_effect(move |_| match showing.get() {
            true => idle.cancel(),
            false => idle.set(IDLE_SECONDS * 1000, close),
        });
    }
    let label = Signal::derive(move || match seen.get() && !showing.get() {
        true => t!(hold_again),
        false => hold.clone(),
    });
    let owner = name.clone();
    let face = fresh(move || {
        if showing.get() {
            return view! { <div class="secret" on:click=move |_| hide() on:keydown=escape><Earphones />{secret.run(())}</div> }.into_any();
        }
        let seen = seen.get_untracked();
        let (note, warning) = match seen {
            true => (then.clone(), String::new()),
            false => (note.clone(), warning.clone()),
        };
        view! { <CoverFace name=owner.clone() arms note warning seen /> }.into_any()
    });
    let done = live(move || {
        let disabled = !is_second_look && !seen.get();
        view! { <Button look=Look::Primary label=t!(done) disabled on_press=done /> }
    });
    let timed = t!(no_hold_timed, seconds = TIMED_LOOK_SECONDS as usize);
    view! {
        <Screen class="cover">
            {face}
            <HoldPad label on_hold=show on_release=hide />
            <Group class="actions">
                <WithoutHolding name text=timed on_show=show_briefly />
                {done}
            </Group>
        </Screen>
    }
    .into_any()
}
