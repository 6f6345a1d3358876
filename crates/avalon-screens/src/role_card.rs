//! A player's own role. Every role gets the same layout and colours, and about as much ink.

mod knowledge;

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Choice,
    names::Names,
    rules::avalon::{Fact, Finding, Lineup, SeatView, Source},
};
use roundtable_table::{
    device::page,
    handover::{GlanceWords, glance},
    widgets::{Group, Icon, Text, each},
};
use roundtable_text::t;

pub use self::knowledge::Knowledge;
use crate::{Now, words};

/// When a card is shown, which decides how much is on it.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// The narrator has yet to say who sees whom.
    BeforeNight,
    InsteadOfNight,
    Later,
}

pub fn deal(now: Now) -> AnyView {
    let (people, progress) = (now.people(), &now.progress);
    let number = people.within(progress.briefed).len() + 1;
    let showing = match (progress.night_done, progress.narrated) {
        (true, _) => Showing::Later,
        (false, true) => Showing::BeforeNight,
        (false, false) => Showing::InsteadOfNight,
    };
    cover(
        now,
        t!(deal_note, number = number, count = people.len()),
        showing,
    )
}

pub fn second_look(now: Now) -> AnyView {
    let showing = if now.progress.night_done {
        Showing::Later
    } else {
        Showing::InsteadOfNight
    };
    cover(now, t!(look_note), showing)
}

/// Fetches the portrait of every role in play, so that no request and no delay depends on the deal.
pub fn preload(lineup: &Lineup) {
    for &role in lineup.roles() {
        page::preload_image(&words::portrait_url(role));
    }
}

fn cover(now: Now, note: String, showing: Showing) -> AnyView {
    let words = GlanceWords {
        note,
        hold: t!(hold_for_role),
        then: t!(tap_done_note),
    };
    let names = now.names.clone();
    glance(now, words, Choice::Seen, move |own| {
        role_card(own, &names, showing)
    })
}

fn role_card(own: &SeatView, names: &Names, showing: Showing) -> Option<AnyView> {
    let (role, lineup) = (own.role?, &own.table.lineup);
    // The night goes by the starting sides, even if the first quest's Switch is already drawn.
    let side = own
        .side
        .filter(|_| showing == Showing::Later)
        .unwrap_or(role.side());
    let allegiance = if let Some(count) = own.messages_left {
        t!(card_messages, side = words::side_id(side), count = count)
    } else if side == role.side() {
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
    let is_base = lineup.roles().iter().all(|role| role.is_base());
    let (class, night) = if showing == Showing::BeforeNight {
        let text = words::at_night(role, lineup);
        ("", view! { <Text class="at-night" text /> }.into_any())
    } else {
        (" with-knowledge", Knowledge::of(own).view(names))
    };
    let class = ["role-card", class, if is_base { "" } else { " further" }].concat();
    let card = view! {
        <div class=class>
            <Group class="role-emblem">{words::portrait(role)}</Group>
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
