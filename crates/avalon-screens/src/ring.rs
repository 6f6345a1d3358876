//! The players round the table.

use leptos::prelude::*;
use roundtable_flow::{
    bots::Character,
    names::{self, Names},
    roster::Arms,
    rules::{Seat, Seats, Side, avalon::Role},
};
use roundtable_table::{
    arms, computers,
    reactive::memo,
    ring::position,
    widgets::{Group, Icon, aria, each, live, when},
};
use roundtable_text::t;

use crate::{
    Now,
    board::Marks,
    modules::tokens::{self, Token},
    words,
};

/// A longer name needs the whole width of its seat.
const LETTERS_BESIDE_PORTRAIT: usize = 9;

/// All that one seat shows. It is drawn again only when this changes.
#[derive(Clone, PartialEq)]
pub struct SeatFace {
    seat: Seat,
    name: String,
    arms: Option<Arms>,
    position: (u8, u8),
    leads: bool,
    is_member: bool,
    is_unmasked: bool,
    is_pressed: bool,
    is_tappable: bool,
    opens_talk: bool,
    is_counting: bool,
    character: Option<Character>,
    approves: Option<bool>,
    tokens: Vec<Token>,
    /// Once the game is over, with the side that the player ended on.
    pub role: Option<(Role, Side)>,
}

/// Every seat of a table that has only people and no tokens.
pub fn plain_faces(names: &Names, leader: Option<Seat>, marks: Marks) -> Vec<SeatFace> {
    let face = |seat| {
        let is_in = |seats: Seats| seats.contains(seat);
        SeatFace {
            seat,
            name: names.of(seat),
            arms: arms::of_seat(names, seat),
            position: position(seat, names.seats().len()),
            leads: leader == Some(seat) && !marks.crownless,
            is_member: is_in(marks.team),
            is_unmasked: is_in(marks.unmasked),
            is_pressed: is_in(marks.pressed),
            is_tappable: is_in(marks.tappable),
            opens_talk: is_in(marks.talkable),
            is_counting: is_in(marks.counting),
            character: None,
            approves: (is_in(marks.approved) || is_in(marks.rejected))
                .then(|| is_in(marks.approved)),
            tokens: Vec::new(),
            role: None,
        }
    };
    names.seats().iter().map(face).collect()
}

/// Every seat of a game.
pub fn faces(now: &Now, marks: Marks) -> Vec<SeatFace> {
    let mut faces = plain_faces(&now.names, now.table.leader, marks);
    for face in &mut faces {
        face.character = now.character(face.seat);
    }
    for token in tokens::all(&now.table) {
        faces[token.seat.index()].tokens.push(token);
    }
    faces
}

/// The round table. `children` stand in the middle. The number of seats must not change.
#[component]
pub fn Ring(
    #[prop(into)] faces: Signal<Vec<SeatFace>>,
    #[prop(optional, into)] on_tap: Option<Callback<(Seat,)>>,
    children: Children,
) -> AnyView {
    let seats = each(0..faces.read_untracked().len(), |index| {
        let face = memo(move |_| faces.read().get(index).cloned());
        live(move || face.get().map(|face| seat_button(face, on_tap)))
    });
    view! { <Group class="ring"><Group class="centre">{children()}</Group>{seats}</Group> }
        .into_any()
}

fn badge(class: &'static str, label: String, icon: AnyView) -> AnyView {
    view! { <span class=class role="img" aria-label=label>{icon}</span> }.into_any()
}

fn seat_button(face: SeatFace, on_tap: Option<Callback<(Seat,)>>) -> AnyView {
    let SeatFace {
        seat,
        position: (x, y),
        ..
    } = face;
    let icon = |name| view! { <Icon name /> }.into_any();
    let line = names::shortest_line(&face.name);
    let badges = vec![
face.arms.map(arms::shield),
        when(face.leads, || {
            badge("badge leader", t!(badge_leader), icon("crown"))
        }),
        when(face.is_unmasked, || {
            badge("badge unmasked", t!(side_name, side = "evil"), icon("evil"))
        }),
        when(face.is_member, || {
            badge("badge member", t!(badge_member), icon("sword"))
        }),
        // The style sheet turns the thumb over.
        face.approves.map(|approves| match approves {
            true => badge(
                "badge vote aye",
                t!(badge_approved),
                words::emblem("approve"),
            ),
            false => badge(
                "badge vote no",
                t!(badge_rejected),
                words::emblem("approve"),
            ),
        }),
        tokens::at_seat(face.tokens),
        computers::mark(face.character),
        face.role.map(|(role, _)| {
            view! { {when(line <= LETTERS_BESIDE_PORTRAIT, || words::portrait(role))}<small>{words::role_name(role)}</small> }.into_any()
        }),
    ];
    let class = match face.role {
        Some((_, Side::Good)) => "seat shown good",
        Some((_, Side::Evil)) => "seat shown evil",
        None if face.is_counting => "seat counting",
        None if face.is_member => "seat on-team",
        None => "seat",
    };
    view! {
        <button
            type="button"
            class=class
            style=format!("--x:{x};--y:{y};--seat:{};--line:{line}", seat.0)
            disabled=!face.is_tappable && !face.opens_talk
            aria-pressed=(face.is_pressed || !face.opens_talk).then(|| aria(face.is_pressed))
            aria-haspopup=face.opens_talk.then_some("dialog")
            on:click=move |_| _ = on_tap.and_then(|tap| tap.try_run((seat,)))
        >
            <bdi>{face.name}</bdi>
            {badges}
        </button>
    }
    .into_any()
}
