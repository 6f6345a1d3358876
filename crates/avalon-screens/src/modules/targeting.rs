//! Targeting: the leader picks the quest on the track.

use leptos::prelude::*;
use roundtable_flow::rules::{Seat, avalon::Event};
use roundtable_table::{
    frame::{Prompt, Screen},
    session::InputVisibility,
    widgets::{Group, each},
};
use roundtable_text::t;

use super::news;
use crate::{
    Now, Session,
    board::{self, Marks, Ring},
    propose::last_chance,
};

pub fn choose(now: Now, seat: Seat, open: &[usize]) -> AnyView {
    let session = Session::current();
    let table = &now.table;
    let spots = each(table.quests.iter().enumerate(), |(quest, state)| {
        // Only open quests can be pressed.
        let choose = move |_| {
            _ = session.play(
                vec![Event::ChooseQuest { seat, quest }],
                InputVisibility::Openly,
                &|_| (),
            )
        };
        let spot = board::spot(quest, state, false);
        view! { <button type="button" class="target" disabled=!open.contains(&quest) on:click=choose>{spot}</button> }
    });
    let is_locked = table
        .quests
        .iter()
        .filter(|quest| quest.result.is_none())
        .count()
        > open.len();
    let text = t!(target_prompt, name = &now.names.of(seat));
    let note = last_chance(table).unwrap_or_else(|| t!(target_note, locked = is_locked));
    let (marks, centre, news) = (
        Marks::standing_votes(table),
        board::rejection_track(table),
        news::latest(&now),
    );
    view! {
        <Screen class="board">
            <Group class="track">{spots}</Group>
            {news}
            <Prompt text note />
            <Ring now marks>{centre}</Ring>
            <div class="actions"></div>
        </Screen>
    }
    .into_any()
}
