//! The knights on the map. Each pawn stays one element, so that it rides from place to place.

use leptos::prelude::*;
use roundtable_flow::rules::{Seat, camelot::Status};
use roundtable_table::widgets::each;
use roundtable_table::widgets::fitted_name;

use super::{Area, Scene, Shared, parts::classes};
use crate::art;

pub fn view(shared: Shared) -> AnyView {
    let seats = |scene: &Scene| scene.board().seats();
    let pawns = shared.part(seats, move |scene| {
        each(seats(scene).iter(), |seat| pawn(shared, seat)).into_any()
    });
    // The places' labels say who is there.
    view! { <div class="pawns" aria-hidden="true">{pawns}</div> }.into_any()
}

fn pawn(shared: Shared, seat: Seat) -> AnyView {
    let key = move |scene: &Scene| {
        let player = scene.board().player(seat)?;
        Some((stand(scene, seat), player.knight, scene.now.names.clone()))
    };
    shared.part(key, move |scene| {
        let Some((class, style)) = stand(scene, seat) else {
            return ().into_any();
        };
        let (badge, name) = (
            art::badge(&scene.now, seat),
            fitted_name(&scene.now.names, seat),
        );
        view! { <span class=class style=style>{badge}{name}</span> }.into_any()
    })
}

/// The pawn's class and style. `None` once its player has left the board.
fn stand(scene: &Scene, seat: Seat) -> Option<(String, String)> {
    let board = scene.board();
    let place = board
        .player(seat)
        .filter(|player| player.status == Status::Active)?
        .place;
    let company = board.present(place);
    let index = company.iter().position(|other| other == seat)?;
    let is_turn = board.turn.seat == seat && board.turn.number > 0;
    let class = classes(&format!("pawn in-{place}"), &[("to-play", is_turn)]);
    Some((class, Area::of(place).stand(index, company.len())))
}
