//! Who plays which knight.

use leptos::prelude::*;
use roundtable_flow::camelot::Input;
use roundtable_flow::rules::camelot::Variant;
use roundtable_table::{
    computers,
    frame::{Prompt, Screen},
    widgets::{Button, Group, Look, Text, each},
};
use roundtable_text::t;

use crate::{Now, Session, art, glossary::Topic};

#[component]
pub fn Introductions(now: Now) -> AnyView {
    let session = Session::current();
    let board = &now.table.board;
    let knights = each(&board.order, |&seat| {
        let topic = Topic::Knight(board[seat].knight);
        view! {
            <li>
                {art::badge(&now, seat)}
                <div>
                    <h2><bdi>{now.names.of(seat)}</bdi>" "{computers::mark(now.character(seat))}<small>{topic.name()}</small></h2>
                    <Text text=topic.gist(board.plays(Variant::ShortRules)) />
                </div>
            </li>
        }
    });
    let note = t!(intro_note, name = &now.names.of(board.turn.seat));
    let begin = move || session.send(&now, Input::GoOn);
    view! {
        <Screen class="scrolling">
            <Group class="scroll">
                <Prompt text=t!(intro_title) note />
                <ul class="knight-list">{knights}</ul>
            </Group>
            <Group class="actions"><Button look=Look::Primary label=t!(intro_begin) on_press=begin /></Group>
        </Screen>
    }
    .into_any()
}
