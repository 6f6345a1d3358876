//! A regular's arms: a device on a coloured shield.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    roster::{Arms, Player},
    rules::Seat,
};
use roundtable_text::t;

use crate::regulars::Regulars;

/// Shapes are drawn on a square of this side.
pub const GRID: f64 = 48.0;
const RIM: &str = "M4 1h40v22c0 12-9 19-20 24C13 42 4 35 4 23z";
const FIELD: &str = "M6.5 3.5h35V23c0 10-7.5 16.5-17.5 21.2C14 39.5 6.5 33 6.5 23z";
const RIM_COLOUR: &str = "#f1e6cc";
const DARK: &str = "#141a2e";

/// An id for its name, the shield's colour and the device's. Stored arms are indices into these
/// lists, so their order must stay.
const COLOURS: [(&str, &str, &str); Arms::COLOURS] = [
    ("green", "#237a45", RIM_COLOUR),
    ("gold", "#e9b93c", DARK),
    ("purple", "#7440b0", RIM_COLOUR),
    ("orange", "#ee8135", DARK),
    ("teal", "#45c4bd", DARK),
    ("pink", "#ee8fbd", DARK),
    ("blue", "#2d5fc4", RIM_COLOUR),
    ("silver", "#c3c8d4", DARK),
    ("red", "#b52e36", RIM_COLOUR),
    ("black", "#23232b", RIM_COLOUR),
];

const DEVICES: [(&str, &str); Arms::DEVICES] = [
    (
        "star",
        "M24 8l3.5 9.5 10 .4-7.9 6.3 2.8 9.7L24 28.3l-8.4 5.6 2.8-9.7-7.9-6.3 10-.4z",
    ),
    (
        "tower",
        "M14 9h5v4h2.5V9h5v4H29V9h5v9l-3 2v14h-4v-6a3 3 0 0 0-6 0v6h-4V20l-3-2z",
    ),
    ("moon", "M27 9a13 13 0 1 0 9 18A10.5 10.5 0 0 1 27 9z"),
    ("chevron", "M24 10l14 13-2 8-12-11-12 11-2-8z"),
    ("tree", "M24 7l8 10h-3.5L36 28h-9.5v8h-5v-8H12l7.5-11H16z"),
    ("diamond", "M24 7l11 15-11 15-11-15z"),
    (
        "key",
        "M24 7a7 7 0 0 1 2 13.7V28h6v3.5h-6V34h5v3h-9V20.7A7 7 0 0 1 24 7zM24 11a3 3 0 0 0 0 6a3 3 0 0 0 0-6z",
    ),
    ("heart", "M24 35C6 23 12 8 21 12l3 3 3-3c9-4 15 11-3 23z"),
    ("bolt", "M27 7L14 24h8l-2 14 14-19h-8z"),
    (
        "ring",
        "M24 9a12.5 12.5 0 0 0 0 25a12.5 12.5 0 0 0 0-25zM24 14.5a7 7 0 0 0 0 14a7 7 0 0 0 0-14z",
    ),
    (
        "waves",
        "M11 13q6-6 13 0t13 0v6q-6 6-13 0t-13 0zM11 24q6-6 13 0t13 0v4q-6 8-13 2t-13 0z",
    ),
    (
        "bell",
        "M24 8c6 0 8 5 8 11 0 6 2 8 4 11h-8.5a3.5 4.5 0 0 1-7 0H12c2-3 4-5 4-11 0-6 2-11 8-11z",
    ),
];

/// Path data and a colour for each layer, from the bottom up.
pub fn layers(Arms { colour, device }: Arms) -> [(&'static str, &'static str); 3] {
    let (_, field, charge) = COLOURS[colour % Arms::COLOURS];
    [
        (RIM, RIM_COLOUR),
        (FIELD, field),
        (DEVICES[device % Arms::DEVICES].1, charge),
    ]
}

pub fn colour_name(arms: Arms) -> String {
    t!(arms_colour, colour = COLOURS[arms.colour % Arms::COLOURS].0)
}

pub fn device_name(arms: Arms) -> String {
    t!(arms_device, device = DEVICES[arms.device % Arms::DEVICES].0)
}

/// "Green, star", which tells namesakes apart without the picture.
pub fn name(arms: Arms) -> String {
    t!(
        arms_name,
        colour = &colour_name(arms),
        device = &device_name(arms)
    )
}

/// It is decoration: the player's name stands beside it.
pub fn shield(arms: Arms) -> AnyView {
    let layers = layers(arms)
        .map(|(path, colour)| view! { <path d=path fill=colour fill-rule="evenodd" /> });
    view! { <svg class="shield" aria-hidden="true" viewBox="0 0 48 48">{layers}</svg> }.into_any()
}

/// Guests and computer players have none.
pub fn of_player(player: &Player) -> Option<Arms> {
    (!player.is_computer()).then_some(player.arms)
}

pub fn of_seat(names: &Names, seat: Seat) -> Option<Arms> {
    let id = Some(names.id(seat)).filter(|id| !id.is_empty())?;
    of_player(&untrack(|| use_context::<Regulars>()?.player(id))?)
}

pub fn at_seat(names: &Names, seat: Seat) -> Option<AnyView> {
    of_seat(names, seat).map(shield)
}
