//! Evil names Merlin. Every seat is listed, since a shorter list would expose evil.

use leptos::prelude::*;
use roundtable_rules::{
    Seat, Seats,
    avalon::{Event, Role},
};
use roundtable_text::t;

use super::{
    Now, Session,
    board::{Board, Marks, Ring},
    words,
};
use crate::table::{
    clock::Discussion,
    dialog::Asker,
    frame::Prompt,
    widgets::{Button, Group, Look, Problem, live},
};

#[component]
pub fn Assassination(now: Now, unmasked: Seats, discussion: Discussion) -> AnyView {
    let session = Session::current();
    let asker = Asker::new();
    let target = RwSignal::new(None::<Seat>);
    let refused = RwSignal::new(String::new());
    let holder = now.table.lineup.dagger().unwrap_or(Role::Assassin);

    let scene = now.clone();
    let ring = live(move || {
        let marks = Marks {
            unmasked,
            pressed: target.get().into_iter().collect(),
            crownless: true,
            ..Marks::default()
        };
        let aim = move |seat| {
            target.set(Some(seat));
            refused.set(String::new());
        };
        view! { <Ring now=scene.clone() marks on_tap=aim>{words::emblem("dagger")}{discussion.view()}</Ring> }
    });
    let names = now.names.clone();
    let action = live(move || {
        let aimed = target.get().map(|seat| (seat, names.of(seat)));
        let label = aimed
            .as_ref()
            .map_or_else(|| t!(shot_none), |(_, name)| t!(shot_aimed, name = name));
        let disabled = aimed.is_none();
        let ask = move || {
            let Some((target, name)) = aimed.clone() else {
                return;
            };
            asker.ask(
                t!(shot_title, name = &name),
                t!(shot_text),
                t!(shot_yes),
                move || {
                    if let Err(refusal) =
                        session.play_unnamed(&|seat| Event::Assassinate { seat, target })
                    {
                        refused.set(words::refusal(refusal));
                    }
                },
            );
        };
        view! { <Problem text=refused.get() /><Button look=Look::Primary label disabled on_press=ask /> }
    });
    view! {
        <Board now>
            <Prompt text=t!(shot_prompt, role = holder.id()) note=t!(shot_note) />
            {ring}
            <Group class="actions">{action}</Group>
            {asker.view()}
        </Board>
    }
    .into_any()
}
