//! A vote in a secret ballot.

use leptos::prelude::*;
use roundtable_flow::{Input, avalon::Choice, rules::Seat};
use roundtable_table::{
    handover,
    pick::{Offer, SecretPick},
    widgets::{Button, Look},
};
use roundtable_text::t;

use crate::{
    Now, SPRITE, Session,
    modules::charge,
    steps::{is_anonymous, last_chance},
};

pub fn cover(now: Now, seat: Seat) -> AnyView {
    let (name, names) = (now.names.of(seat), now.names.list(now.table.tokens.team));
    let members = match charge::told(&now) {
        Some(votes) => t!(open_vote_ballot, names = &names, votes = &votes),
        None => t!(team_is, names = &names),
    };
    let pick = move |choose: Callback<Choice>| {
        let offers = [("approve", true), ("reject", false)].map(|(emblem, approve)| Offer {
            sprite: &SPRITE,
            emblem,
            label: t!(ballot_name, approve = approve),
            outcome: t!(ballot_outcome, approve = approve),
        });
        let on_pick = move |index: usize| {
            choose.run(Choice::Vote {
                approve: index == 0,
            })
        };
        view! { <SecretPick prompt=t!(ballot_prompt, name = &name) note=members.clone() offers=offers.into() confirm=t!(ballot_cast) on_pick /> }.into_any()
    };
    let (session, asked) = (Session::current(), StoredValue::new(now.clone()));
    let call_off = move || {
        let on_press = move || session.send(&asked.get_value(), Input::Undo);
        Some(view! { <Button look=Look::Quiet label=t!(ballot_call_off) on_press /> }.into_any())
    };
    let note = last_chance(&now.table).unwrap_or_else(|| match is_anonymous(&now.table) {
        true => t!(anonymous_note),
        false => t!(ballot_note),
    });
    handover::private(now, note, call_off, pick)
}
