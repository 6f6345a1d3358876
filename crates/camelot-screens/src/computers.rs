//! Computer players at the board: waiting for them, and what they say.

use leptos::prelude::*;
use roundtable_flow::{
    bots::camelot::{Grounds, Intent},
    camelot::Input,
    names::Names,
    rules::{Seat, camelot::Place},
};
use roundtable_table::{
    talk,
    widgets::{Button, Group, Look, each},
};
use roundtable_text::t;

use crate::{Now, Session, action_bar};

/// What they have said of the moves in the news.
pub fn remarks(now: &Now) -> Vec<AnyView> {
    let said = now
        .progress
        .remarks
        .iter()
        .filter(|said| said.after >= now.news.start);
    each(said, |said| {
        talk::line(
            now,
            said.seat,
            talk::quote(now, said.seat, &remark(&now.names, said.intent)),
        )
    })
}

/// In place of a question to the people. If their turn `waits`, a tap begins it.
pub fn waiting(now: &Now, waits: bool) -> AnyView {
    let (session, prompt) = (Session::current(), now.table.prompt);
    let seat = prompt.speaker(&now.table.board);
    let heading = match prompt.is_put_to_all() {
        true => view! { <Group class="next-player"><h1>{t!(computers_deciding)}</h1></Group> }
            .into_any(),
        false => action_bar::next_player(now, seat, t!(computer_task)),
    };
    let label = if waits {
        t!(computer_let_play, name = &now.names.of(seat))
    } else {
        t!(computer_thinking)
    };
    let now = now.clone();
    let on_press = move || session.send(&now, Input::GoOn);
    view! { {heading}<Group class="actions"><Button look=Look::Primary label disabled=!waits on_press /></Group> }.into_any()
}

fn remark(names: &Names, intent: Intent) -> String {
    let aim = |aim: &str, place: Place| t!(intent_quest, aim = aim, place = place.id());
    let plain = |aim: &str| t!(intent_plain, aim = aim);
    match intent {
        Intent::Undertake { place } => aim("undertake", place),
        Intent::Save { place } => aim("save", place),
        Intent::PressOn { place } => aim("press-on", place),
        Intent::Finish { place } => aim("finish", place),
        Intent::Join { place, seat } => t!(intent_join, name = &names.of(seat), place = place.id()),
        Intent::Gather => plain("gather"),
        Intent::Defend => plain("defend"),
        Intent::Recover => plain("recover"),
        Intent::AvoidBlackCard => plain("avoid"),
        Intent::SpareOthers => plain("spare"),
        Intent::Cancel { lacking } => t!(intent_cancel, lacking = lacking),
        Intent::Accuse { seat, grounds } => accusation(names, seat, grounds),
    }
}

pub fn accusation(names: &Names, seat: Seat, grounds: Grounds) -> String {
    let grounds = match grounds {
        Grounds::HidStrongCard => "hid",
        Grounds::FalseAccusation => "accused",
        Grounds::RecklessEngine => "engine",
        Grounds::FeebleAttack => "feeble",
        Grounds::Idleness => "idle",
        Grounds::Hearsay => "hearsay",
    };
    t!(intent_accuse, name = &names.of(seat), grounds = grounds)
}
