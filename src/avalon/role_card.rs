//! A player's own role. Every role gets the same layout and colours, and about as much ink.

use leptos::prelude::*;
use roundtable_rules::{
    Seat, Side,
    avalon::{Event, Lineup, Role, SeatView, Sighting, Waking},
};
use roundtable_text::t;

use super::{Now, Session, words};
use crate::table::{
    handover::Glance,
    names::Names,
    session::Made,
    widgets::{Group, Icon, Text, each},
};

#[component]
pub fn Deal(now: Now, seat: Seat) -> AnyView {
    let session = Session::current();
    let (narrated, players) = (now.progress.narrated, now.table.lineup.players());
    let done = move || session.advance(&|progress| progress.dealt = seat.index() + 1);
    view! {
        <Glance
            name=now.names.of(seat)
            note=t!(deal_note, number = seat.index() + 1, count = players)
            hold_label=t!(hold_for_role)
            done_label=t!(done)
            on_done=done
        >
            {session.seat_view(seat).map(|own| role_card(&own, &now.names, !narrated))}
        </Glance>
    }
    .into_any()
}

#[component]
pub fn SecondLook(now: Now, seat: Seat, #[prop(into)] on_done: Callback<()>) -> AnyView {
    let session = Session::current();
    let log = move || {
        session
            .play(vec![Event::Look { seat }], Made::InPrivate, &|_| ())
            .is_ok()
    };
    view! {
        <Glance name=now.names.of(seat) note=t!(look_note) hold_label=t!(hold_for_role) done_label=t!(done) on_done permit=log.into()>
            {session.seat_view(seat).map(|own| role_card(&own, &now.names, true))}
        </Glance>
    }
    .into_any()
}

fn role_card(own: &SeatView, names: &Names, with_knowledge: bool) -> Option<AnyView> {
    let role = own.role?;
    let side = words::side_id(role.side());
    let allegiance = t!(card_side, side = side, dagger = own.holds_dagger);
    let advice = words::advice(role, own.table.lineup.roles());
    let night = if with_knowledge {
        knowledge(own, role, names)
    } else {
        view! { <Text class="at-night" text=t!(role_at_night, role = role.id()) /> }.into_any()
    };
    let card = view! {
        <Group class=if with_knowledge { "role-card with-knowledge" } else { "role-card" }>
            <Group class="role-emblem">{words::emblem(role.id())}</Group>
            <h1>{words::role_name(role)}</h1>
            <Group class="allegiance"><Icon name=side /><Text text=allegiance /></Group>
            <Text class="advice" text=advice />
            {night}
        </Group>
    };
    Some(card.into_any())
}

fn knowledge(own: &SeatView, role: Role, names: &Names) -> AnyView {
    let lineup = &own.table.lineup;
    let sighting = own.sightings.first();
    let heading = sighting.map_or_else(
        || t!(sees_nobody),
        |sighting| heading(sighting, role, lineup),
    );
    let mut seen = sighting
        .iter()
        .flat_map(|sighting| sighting.seats.iter())
        .collect::<Vec<_>>()
        .into_iter();
    // As many places as the best-informed role needs, filled or not.
    let places = each(0..most_seen(lineup), |_| match seen.next() {
        Some(seat) => view! { <Text class="place" text=names.of(seat) /> },
        None => view! { <Text class="place vacant" text=String::new() /> },
    });
    view! { <Group class="knowledge"><Text class="heading" text=heading />{places}</Group> }
        .into_any()
}

fn most_seen(lineup: &Lineup) -> usize {
    let steps = lineup.night();
    let seen = steps
        .iter()
        .flat_map(|step| step.awake.iter().map(|&role| step.seen_by(role).len()));
    seen.max().unwrap_or(0)
}

fn heading(sighting: &Sighting, own: Role, lineup: &Lineup) -> String {
    let mut unseen = lineup.roles().to_vec();
    unseen.retain(|&role| {
        role.side() == Side::Evil && role != own && !sighting.among.contains(&role)
    });
    let (hidden, roles) = (unseen.len(), words::role_list(&unseen));
    match (sighting.waking, sighting.among.as_slice()) {
        (Waking::Evil, _) => t!(sees_allies, hidden = hidden, roles = &roles),
        (Waking::Merlin, _) => t!(sees_evil, hidden = hidden, roles = &roles),
        (Waking::Percival, [only]) => t!(sees_for_certain, role = only.id()),
        (Waking::Percival, either) => t!(sees_either, roles = &words::role_list(either)),
    }
}
