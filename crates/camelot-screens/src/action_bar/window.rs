//! A Black card that has just been drawn, and the ways to cancel it.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Input,
    rules::{
        Seat,
        camelot::{Action, Face, MERLINS_TO_CANCEL, White},
    },
};
use roundtable_table::widgets::fitted_name;
use roundtable_table::{
    dialog::{Dialog, QUESTION_TEXT},
    hold::Holdable,
    widgets::{Button, Group, Look, Text, each, fresh, live},
};
use roundtable_text::t;

use super::Bar;
use crate::{Session, art, glossary::Topic, moves::effect};

pub(super) fn view(bar: Bar, face: Face, merlins: bool) -> AnyView {
    let now = bar.now.get_untracked();
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let drawer = board.turn.seat;
    let (title, effect) = match face {
        Face::Open(card) => (Topic::Black(card, None).name(), effect(board, card)),
        Face::Combat(place) if board.is_late(face) => (Topic::Place(place).name(), t!(effect_late)),
        Face::Combat(place) => (
            Topic::Place(place).name(),
            t!(window_combat, name = &now.names.of(drawer)),
        ),
    };
    let asking = RwSignal::new(None);
    let people = board.clockwise(prompt.pledgers(board).within(now.people()));
    let note = live(move || {
        let enough = bar.now.read().table.board.pledged().len() >= MERLINS_TO_CANCEL;
        view! { <Text class="note" text=t!(window_note, merlins = merlins, enough = enough) /> }
    });
    let names = each(people, |seat| merlin_pad(bar, seat, asking));
    let laid = live(move || {
        let now = bar.now.get();
        let pledged = now.table.board.pledged();
        let count = if merlins {
            MERLINS_TO_CANCEL.max(pledged.len())
        } else {
            0
        };
        let spots = each(0..count, |index| {
            let owner = pledged.get(index).map(|&seat| art::badge(&now, seat));
            let class = if owner.is_some() {
                "merlin-spot taken"
            } else {
                "merlin-spot"
            };
            view! { <span class=class>{art::emblem(Topic::White(White::Merlin))}{owner}</span> }
        });
        view! { <div class="merlin-spots" aria-hidden="true">{spots}</div> }
    });
    let buttons = live(move || {
        let now = bar.now.get();
        let bearer = now.table.prompt.sword_bearer(&now.table.board);
        let sacrifice = bearer
            .filter(|&seat| now.people().contains(seat))
            .map(|seat| bar.mover.button(&now, seat, Action::Sacrifice, Look::Plain));
        (
            sacrifice,
            bar.mover.button(&now, drawer, Action::Pass, Look::Primary),
        )
    });
    view! {
        <Group class="drawn-card">
            {art::black_face(face)}
            <div><h1>{title}</h1><Text text=effect />{laid}</div>
        </Group>
        {note}
        <Group class="name-row">{names}</Group>
        <Group class="actions">{buttons}</Group>
        {fresh(move || asking.get().map(|seat| offer_dialog(bar, seat, asking)))}
    }
    .into_any()
}

/// What a tap on a name offers: to lay a Merlin with no hold, and to take an offer back.
fn offer_dialog(bar: Bar, seat: Seat, asking: RwSignal<Option<Seat>>) -> AnyView {
    let (session, now) = (Session::current(), bar.now.get_untracked());
    let does = Action::Pledge(0);
    let choices = [
        (Input::Act { seat, does }, Look::Plain, t!(move_withdraw)),
        (Input::LayMerlin(seat), Look::Primary, t!(window_lay)),
    ];
    let offered = choices
        .into_iter()
        .filter(|(input, ..)| now.offers(&input.clone().into()));
    let buttons = each(offered, |(input, look, label)| {
        let send = move || {
            asking.set(None);
            session.request(input.clone());
        };
        view! { <Button look label on_press=send /> }
    });
    let title = t!(window_ask, name = &now.names.of(seat));
    view! {
        <Dialog class="question" title on_close=move || asking.set(None) described_by=QUESTION_TEXT>
            <p id=QUESTION_TEXT>{t!(window_ask_text)}</p>
            <Group class="actions">{buttons}</Group>
        </Dialog>
    }
    .into_any()
}

/// A hold lays a Merlin.
fn merlin_pad(bar: Bar, seat: Seat, asking: RwSignal<Option<Seat>>) -> AnyView {
    let (session, now) = (Session::current(), bar.now.get_untracked());
    let offered = move || bar.now.read().table.board.pledge_of(seat);
    let lay = move || {
        let (now, input) = (bar.now.get_untracked(), Input::LayMerlin(seat));
        if now.offers(&input.clone().into()) {
            session.send(&now, input);
        }
    };
    let (short, name) = (fitted_name(&now.names, seat), now.names.of(seat));
    let label = Signal::derive(move || t!(window_name, name = &name, count = offered()));
    let on_tap = Callback::new(move |()| asking.set(Some(seat)));
    let class = Signal::derive(move || match offered() {
        0 => "button merlin-pad".to_owned(),
        _ => "button merlin-pad offering".to_owned(),
    });
    let (on_hold, on_release) = (Callback::new(move |()| lay()), Callback::new(|()| ()));
    view! { <Holdable class label on_tap on_hold on_release>{short}</Holdable> }.into_any()
}
