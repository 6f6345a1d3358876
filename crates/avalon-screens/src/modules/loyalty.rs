//! Loyalty checks, by the Lady of the Lake or a Plot card: the public pick, and the side shown.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats, Side,
        avalon::{Event, Source},
    },
};
use roundtable_table::{
    handover::Private,
    pick::{Offer, SecretPick},
    session::InputVisibility,
    sprites::COMMON,
};
use roundtable_text::t;

use super::question::{Question, Way};
use crate::{Now, Session, grid::notes, words};

pub fn check(names: &Names, source: Source, seat: Seat, among: Seats) -> Question {
    let source = notes::source_id(source);
    let way = Way::at_seats(source, t!(check_note, source = source), among, &|target| {
        (
            t!(check_do, source = source, name = &names.of(target)),
            Event::Check { seat, target },
        )
    });
    Question::new(
        t!(check_prompt, source = source, name = &names.of(seat)),
        vec![way],
    )
}

/// Everyone is offered both sides, so that a Trickster looks like anyone else.
pub fn show(now: &Now, seat: Seat, viewer: Option<Seat>) -> AnyView {
    let session = Session::current();
    let name = now.names.of(seat);
    let prompt = t!(show_prompt, name = &name);
    let note = match viewer {
        Some(viewer) => t!(show_note, name = &now.names.of(viewer)),
        None => t!(show_note_cleric, narrated = now.progress.narrated),
    };
    let cover_note = note.clone();
    let pick = move || {
        let own = session.seat_view(seat)?;
        let sides = [Side::Good, Side::Evil].map(|picked| (picked, own.side_for(picked)));
        let offers = sides.map(|(picked, shown)| Offer {
            sprite: &COMMON,
            emblem: words::side_id(picked),
            label: t!(side_name, side = words::side_id(picked)),
            outcome: t!(
                show_outcome,
                swapped = picked != shown,
                side = words::side_id(shown)
            ),
        });
        let show = move |index: usize| {
            let event = Event::Show {
                seat,
                side: sides[index].1,
            };
            // The view chose a legal side.
            _ = session.play(vec![event], InputVisibility::InPrivate, &|_| ());
        };
        let pick = view! { <SecretPick prompt=prompt.clone() note=note.clone() offers=offers.into() confirm=t!(show_do) on_pick=show /> };
        Some(pick.into_any())
    };
    view! { <Private name note=cover_note>{pick()}</Private> }.into_any()
}
