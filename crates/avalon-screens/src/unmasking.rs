//! The roles are shown one seat at a time, and only then the result. A tap skips to it.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::{Beat, Cue, unmasking},
    rules::{
        Seats,
        avalon::{Finale, PhaseView},
    },
};
use roundtable_table::{
    clock::once_watched,
    device::timer::Alarm,
    frame::{Prompt, Screen},
    reactive::{memo, side_effect},
    settings::Settings,
    widgets::{Button, Group, fresh, live},
};
use roundtable_text::t;

use crate::{
    Now,
    board::{self, Marks},
    ending::Ending,
    reveal::quest_card,
    ring::{self, Ring},
    telling, words,
};

/// For a game that has just ended.
pub fn then_ending(now: Now) -> AnyView {
    let PhaseView::Over(finale) = now.table.phase.clone() else {
        return ().into_any();
    };
    let (is_done, settings) = (RwSignal::new(false), Settings::current());
    let victory = Cue::of_ending(finale.ending);
    let finish = Callback::new(move |()| {
        if !is_done.get_untracked() {
            is_done.set(true);
            telling::tell(&settings.peek(), &[victory], 0);
        }
    });
    fresh(move || match is_done.get() {
        true => view! { <Ending now=now.clone() /> }.into_any(),
        false => untrack(|| screen(now.clone(), finale.clone(), finish)),
    })
}

fn screen(now: Now, finale: Finale, finish: Callback<()>) -> AnyView {
    let (beats, played, alarm) = (unmasking(&finale), RwSignal::new(0), Alarm::new());
    let (count, settings) = (beats.len(), Settings::current());
    let beat = memo(move |_| beats[played.get()]);
    let next = Callback::new(move |()| match played.get_untracked() + 1 {
        index if index < count => played.set(index),
        _ => finish.run(()),
    });
    side_effect(move |_| {
        telling::tell(&settings.peek(), &[beat.get().cue], 0);
        once_watched(alarm, beat.get().millis, next);
    });
    let track = board::track(&now.table.quests, None);
    let game = StoredValue::new((now, finale));
    let faces = memo(move |_| {
        let ((now, finale), beat) = (&*game.read_value(), beat.get());
        let pressed = Seats::from_iter(beat.is_slow.then_some(beat.seat));
        let mut faces = ring::faces(
            now,
            Marks {
                pressed,
                crownless: true,
                ..Marks::default()
            },
        );
        for index in beat.shown.iter().map(|seat| seat.index()) {
            faces[index].role = Some((finale.roles[index], finale.sides[index]));
        }
        faces
    });
    let prompt = live(move || {
        let (now, finale) = &*game.read_value();
        let (text, note) = caption(now, finale, beat.get());
        view! { <Prompt text note announced=true /> }
    });
    let card = fresh(move || {
        let Beat {
            seat,
            shown,
            is_slow,
            ..
        } = beat.get();
        let class = if is_slow {
            "turned-card slow"
        } else {
            "turned-card"
        };
        let face = match shown.contains(seat) {
            true => words::portrait(game.read_value().1.roles[seat.index()]),
            false => quest_card(None),
        };
        view! { <div class=class on:click=move |_| _ = finish.try_run(())>{face}</div> }
    });
    view! {
        <Screen class="board unmasking">
            {track}{prompt}
            <Ring faces>{card}</Ring>
            <Group class="actions"><Button label=t!(skip) on_press=finish /></Group>
        </Screen>
    }
    .into_any()
}

fn caption(now: &Now, finale: &Finale, beat: Beat) -> (String, String) {
    let (name, index) = (&now.names.of(beat.seat), beat.seat.index());
    match beat.cue {
        Cue::Strike if let Some(shot) = finale.ending.shot() => (
            words::guess_title(shot, &now.names.list(finale.named())),
            String::new(),
        ),
        _ if beat.shown.is_empty() => (t!(unmasking_title), t!(unmasking_note)),
        _ => (
            t!(unmasking_role, name = name, role = finale.roles[index].id()),
            t!(side_name, side = words::side_id(finale.sides[index])),
        ),
    }
}
