//! A turn as it is played on the open board. It is drawn from the table's view, so no hand shows in it.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Input,
    rules::{
        Seat, Side,
        camelot::{Action, Place, Prompt, Refusal},
    },
};
use roundtable_table::{
    frame::Prompt as Heading,
    widgets::{Button, Group, Look, Text, each, when},
};
use roundtable_text::{prose, t};

use super::{Bar, name_button, next_player, pad, sender};
use crate::{
    Now, Session, art, board,
    moves::{describe, explain, needs},
};

pub(super) fn view(bar: Bar, now: &Now, seat: Seat, has_cover: bool) -> AnyView {
    let draft = &now.progress.draft;
    match (now.table.prompt, draft.destination) {
        (Prompt::Evil, _) => {
            let peek = when(has_cover, || pad(bar, now, t!(peek_hold), t!(move_peek)));
            let rows = each(evils(now, seat), |(icon, action)| {
                bar.mover
                    .row(now, seat, action, Some(art::icon(icon)), None)
            });
            view! { {next_player(now, seat, t!(task_evil))}<Group class="moves evils">{rows}</Group>{peek} }.into_any()
        }
        (_, Some(place)) => ride(bar, now, seat, place),
        _ if draft.accusing => accusation(bar, now, seat),
        _ => heroic(bar, now, seat, has_cover),
    }
}

fn is_legal(now: &Now, seat: Seat, action: &Action) -> bool {
    now.table.check(seat, action) == Some(Ok(()))
}

/// The evils that this player can choose, each with its icon.
pub fn evils(now: &Now, seat: Seat) -> Vec<(&'static str, Action)> {
    let mut evils = vec![
        ("black-deck", Action::DrawBlack),
        ("engine", Action::AddEngine),
        ("life", Action::LoseLife),
    ];
    evils.retain(|(_, action)| is_legal(now, seat, action));
    evils
}

fn accusable(now: &Now, seat: Seat) -> Vec<Seat> {
    let board = &now.table.board;
    let mut others = board.clockwise(board.knights());
    others.retain(|&other| is_legal(now, seat, &Action::Accuse(other)));
    others
}

fn heroic(bar: Bar, now: &Now, seat: Seat, has_cover: bool) -> AnyView {
    let board = &now.table.board;
    let (player, has_acted) = (&board[seat], board.turn.actions > 0);
    let can_ride = Place::ALL.into_iter().any(|place| {
        is_legal(now, seat, &Action::Go(place)) || is_legal(now, seat, &Action::FreeGo(place))
    });
    let task = match has_acted {
        false => t!(task_heroic, ride = can_ride),
        true => t!(
            task_acted,
            again = board.turn.actions == 1 && player.life > 0
        ),
    };
    let button = |action: Action, look| {
        is_legal(now, seat, &action).then(|| bar.mover.button(now, seat, action, look))
    };
    let accuse = when(!accusable(now, seat).is_empty(), || {
        view! { <Button label=t!(offer_accuse) on_press=sender(now, Input::Accusing(true)) /> }
    });
    let owner = now.table.prompt.early_rescuer(board);
    let rescues = owner
        .filter(|&owner| now.people().contains(owner))
        .map(|owner| {
            each(board.dying().iter(), |saved| {
                bar.mover
                    .button(now, owner, Action::Choose(saved), Look::Plain)
            })
        });
    let is_hand_full = now.table.check(seat, &Action::DrawWhite) == Some(Err(Refusal::HandFull));
    let notes = [
        player.is_dying().then(|| t!(task_dying)),
        is_hand_full.then(|| t!(cannot_hand_full)),
    ];
    let quest = board::place_in_focus(now)
        .filter(|_| !has_acted)
        .map(|place| (board::pieces(board, place), needs(board, place)));
    let (draw, end) = (
        button(Action::DrawWhite, Look::Plain),
        button(Action::EndTurn, Look::Primary),
    );
    let quest = quest
        .map(|(pieces, text)| view! { <Group class="place-card">{pieces}<Text text /></Group> });
    view! {
        {next_player(now, seat, task)}
        <Text class="note" text=prose(notes.into_iter().flatten()) />
        <Group class="place-row">{quest}<Group class="actions">{rescues}{draw}{accuse}{end}</Group></Group>
        {when(has_cover, || pad(bar, now, t!(play_hold), t!(play_open)))}
    }
    .into_any()
}

/// A question's heading, and the button that sends `cancel`.
fn head(now: &Now, text: String, note: String, cancel: Input) -> AnyView {
    let on_press = sender(now, cancel);
    view! {
        <Group class="question-head">
            <Heading text note />
            <Button look=Look::Glyph icon="close" label=t!(cancel) on_press />
        </Group>
    }
    .into_any()
}

/// The place that was tapped, what is at stake there, and the ways to ride to it.
fn ride(bar: Bar, now: &Now, seat: Seat, place: Place) -> AnyView {
    let (board, go) = (&now.table.board, Action::Go(place));
    let lost = t!(travel_note, lost = board.cards_abandoned(seat));
    let refusal = now.table.check(seat, &go).and_then(Result::err);
    let is_free = is_legal(now, seat, &Action::FreeGo(place));
    let warning = match refusal.filter(|_| !is_free) {
        Some(refusal) => explain(refusal, &now.names),
        None => lost,
    };
    let stakes = board.is_in_play(place).then(|| {
        each([Side::Good, Side::Evil], |side| {
            let (name, text) = (
                t!(board_map_stake, won = side == Side::Good),
                board::outcome(board, place, side),
            );
            let class = if side == Side::Good {
                "stake good"
            } else {
                "stake evil"
            };
            view! { <p class=class><b>{name}</b>" "{text}</p> }
        })
    });
    let priced = |label: String| match board.costs_life(&go) {
        true => t!(move_paid, label = &label),
        false => label,
    };
    let stay = if is_free {
        Action::FreeGo(place)
    } else {
        go.clone()
    };
    // A turn ends by itself after its second action, unless a power is left.
    let has_more = is_free || board.turn.actions == 0 || board.has_unused_card_power();
    let stay = when(has_more && is_legal(now, seat, &stay), || {
        let label = match is_free {
            true => t!(ride_free),
            false => priced(t!(ride_only)),
        };
        let (look, now) = (
            if is_free { Look::Primary } else { Look::Plain },
            now.clone(),
        );
        view! { <Button look label on_press=move || bar.mover.attempt(&now, seat, &stay) /> }
    });
    let end = when(refusal.is_none(), || {
        let (label, now, go) = (priced(t!(ride_and_end)), now.clone(), go.clone());
        let session = Session::current();
        let ride = move || {
            let asked = now.clone();
            bar.mover.confirm(&now, seat, &go, move || {
                session.send(&asked, Input::RideAndEnd)
            });
        };
        view! { <Button look=if is_free { Look::Plain } else { Look::Primary } label on_press=ride /> }
    });
    let wording = describe(now, seat, &Action::FreeGo(place));
    let pieces = board.is_in_play(place).then(|| board::pieces(board, place));
    let title = t!(
        ride_title,
        name = &now.names.of(seat),
        place = &wording.label
    );
    view! {
        {head(now, title, String::new(), Input::Destination(None))}
        <Group class="place-card">{pieces}<Text text=wording.note /></Group>
        <Group class="stakes">{stakes}</Group>
        <Text class="problem" text=warning />
        <Group class="actions">{stay}{end}</Group>
    }
    .into_any()
}

fn accusation(bar: Bar, now: &Now, seat: Seat) -> AnyView {
    let names = each(accusable(now, seat), |other| {
        let asked = now.clone();
        name_button(now, other, move || {
            bar.mover.attempt(&asked, seat, &Action::Accuse(other))
        })
    });
    let title = t!(ask_accuse, name = &now.names.of(seat));
    let head = head(now, title, t!(offer_accuse_note), Input::Accusing(false));
    view! { {head}<Group class="name-row">{names}</Group> }.into_any()
}
