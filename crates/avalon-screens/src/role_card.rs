//! A player's own role. Every role gets the same layout and colours, and about as much ink.

mod knowledge;

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats,
        avalon::{Event, Fact, Finding, Role, SeatView, Source},
    },
};
use roundtable_table::{
    handover::Glance,
    widgets::{Group, Icon, Text, each},
};
use roundtable_text::t;

use crate::{Now, Session, modules::cleric, words};

pub use self::knowledge::Knowledge;

/// When a card is shown, which decides how much is on it.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// The narrator has yet to say who sees whom.
    BeforeNight,
    InsteadOfNight,
    Later,
}

impl Showing {
    fn first(narrated: bool) -> Self {
        if narrated {
            Self::BeforeNight
        } else {
            Self::InsteadOfNight
        }
    }
}

#[component]
pub fn Deal(now: Now, seat: Seat) -> AnyView {
    let session = Session::current();
    let (narrated, players) = (now.progress.narrated, now.people().len());
    let next = now.progress.next_dealt(&now.table, now.computers);
    let passed = next.map_or(0, |(_, passed)| passed);
    let seats = now
        .table
        .seats()
        .clockwise_from(cleric::first_dealt(&now.table));
    let number = Seats::from_iter(seats.take(passed))
        .except(now.computers)
        .len();
    let done = move || session.advance(&|progress| progress.dealt = passed);
    view! {
        <Glance
            name=now.names.of(seat)
            note=t!(deal_note, number = number, count = players)
            hold_label=t!(hold_for_role)
            done_label=t!(done)
            on_done=done
        >
            {session.seat_view(seat).map(|own| role_card(&own, &now.names, Showing::first(narrated)))}
        </Glance>
    }
    .into_any()
}

#[component]
pub fn SecondLook(now: Now, seat: Seat, #[prop(into)] on_done: Callback<()>) -> AnyView {
    let session = Session::current();
    let showing = if now.progress.is_day(&now.table, now.computers) {
        Showing::Later
    } else {
        Showing::InsteadOfNight
    };
    let log = move || session.log_look(Event::Look { seat });
    view! {
        <Glance name=now.names.of(seat) note=t!(look_note) hold_label=t!(hold_for_role) done_label=t!(done) on_done permit=log.into()>
            {session.seat_view(seat).map(|own| role_card(&own, &now.names, showing))}
        </Glance>
    }
    .into_any()
}

fn role_card(own: &SeatView, names: &Names, showing: Showing) -> Option<AnyView> {
    let (role, lineup) = (own.role?, &own.table.lineup);
    // The night goes by the starting sides, even if the first quest's Switch is already drawn.
    let side = own
        .side
        .filter(|_| showing == Showing::Later)
        .unwrap_or(role.side());
    let allegiance = if side == role.side() {
        words::allegiance(side, own.holds_dagger, lineup.roles())
    } else {
        t!(card_side_now, side = words::side_id(side))
    };
    // The table saw how many there are, so they may change the layout. It did not see the Cleric's.
    let is_listed = |found: &&Finding| showing == Showing::Later && found.source != Source::Cleric;
    let findings = each(own.findings.iter().filter(is_listed), |found| {
        view! { <Text text=finding(found, names) /> }
    });
    let advice = if findings.is_empty() {
        view! { <Text class="advice" text=words::advice(role, lineup.roles()) /> }.into_any()
    } else {
        view! { <Group class="own-findings">{findings}</Group> }.into_any()
    };
    let is_base = lineup.roles().iter().all(|role| Role::BASE.contains(role));
    let (class, night) = if showing == Showing::BeforeNight {
        let text = words::at_night(role, lineup);
        ("", view! { <Text class="at-night" text /> }.into_any())
    } else {
        (" with-knowledge", Knowledge::of(own).view(names))
    };
    let class = ["role-card", class, if is_base { "" } else { " further" }].concat();
    let card = view! {
        <div class=class>
            <Group class="role-emblem">{words::emblem(role.id())}</Group>
            <h1>{words::role_name(role)}</h1>
            <Group class="allegiance"><Icon name=words::side_id(side) /><Text text=allegiance /></Group>
            {advice}
            {night}
        </div>
    };
    Some(card.into_any())
}

fn finding(found: &Finding, names: &Names) -> String {
    let name = &names.of(found.subject);
    match found.fact {
        Fact::Side(side) => t!(own_finding_side, name = name, side = words::side_id(side)),
        Fact::Card(card) => t!(
            own_finding_card,
            quest = found.quest + 1,
            name = name,
            flipped = found.source == Source::Excalibur,
            card = &words::card_name(card)
        ),
    }
}
