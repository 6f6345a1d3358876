//! Who won and why, and everything that was secret.

pub mod deeds;

use leptos::prelude::*;
use roundtable_flow::camelot::swords_betrayed;
use roundtable_flow::rules::{
    Side,
    camelot::{self, Finale, Knight, Loyalty},
};
use roundtable_table::{
    arms,
    ending::{EndingFrame, evening},
    story::story_button,
    widgets::{Group, Section, Text, each},
};
use roundtable_text::{prose, t};

use crate::{Now, Session, art, glossary::Topic, log_view};

#[component]
pub fn Ending(now: Now, #[prop(into)] on_rematch: Callback<()>) -> AnyView {
    let Some(finale) = &now.table.finale else {
        return ().into_any();
    };
    let session = Session::current();
    let (verdict, players) = (verdict(&now, finale), players(&now, finale));
    let deeds = deeds::section(&now, finale);
    let last_turn = log_view::report(&now, now.news.clone());
    view! {
        <EndingFrame session class="scrolling finale" setup=crate::SETUP_PAGE on_rematch>
            {verdict}
            {story_button(session, crate::GAME_PAGE)}
            <Group class="finale-secrets">{players}{deeds}</Group>
            {evening()}
            <Group class="last-news"><Section title=t!(finale_last_turn)>{last_turn}</Section></Group>
        </EndingFrame>
    }
    .into_any()
}

pub fn reason(now: &Now, finale: &Finale) -> String {
    let (board, ending) = (&now.table.board, finale.ending);
    let reason = t!(
        finale_reason,
        ending = ending.id(),
        white = board.white_swords,
        black = board.black_swords
    );
    match swords_betrayed(&now.table) > 0 && ending != camelot::Ending::HiddenTraitor {
        true => prose([t!(finale_turned), reason]),
        false => reason,
    }
}

pub fn winners(now: &Now, finale: &Finale) -> String {
    let name = finale.traitor.map(|seat| now.names.of(seat));
    t!(
        finale_winners,
        traitor = name.is_some(),
        won = finale.ending.winner() == Side::Good,
        name = &name.unwrap_or_default()
    )
}

pub fn verdict(now: &Now, finale: &Finale) -> AnyView {
    use camelot::Ending::{HiddenTraitor, TiedSwords, WhiteSwords};
    let (board, ending) = (&now.table.board, finale.ending);
    let (white, black) = (board.white_swords, board.black_swords);
    let won = ending.winner() == Side::Good;
    let turned = swords_betrayed(&now.table);
    let (reason, winners) = (reason(now, finale), winners(now, finale));
    let (class, emblem) = match ending {
        WhiteSwords => ("victory good", "camelot"),
        camelot::Ending::TwelveEngines => ("victory evil", "engine"),
        camelot::Ending::KnightsDead => ("victory evil", "dead"),
        HiddenTraitor => ("victory evil", "traitor"),
        TiedSwords | camelot::Ending::BlackSwords => ("victory evil", "sword"),
    };
    let swords = each(0..white + black, |index| {
        let class = match index.checked_sub(white) {
            None => "finale-white",
            Some(nth) if nth < turned => "finale-black finale-turned",
            Some(_) => "finale-black",
        };
        view! { <Group class>{art::icon("sword")}</Group> }
    });
    view! {
        <Group class>
            {art::icon(emblem)}
            <h1>{t!(finale_title, won = won)}</h1>
            <Text text=reason />
            <Group class="finale-swords">{swords}</Group>
            <Text class="note" text=t!(finale_swords, white = white, black = black) />
            <Text class="finale-winners" text=winners />
        </Group>
    }
    .into_any()
}

/// Every player's knight and loyalty, with the Traitor first.
pub fn players(now: &Now, finale: &Finale) -> AnyView {
    let board = &now.table.board;
    let loyal = board
        .order
        .iter()
        .copied()
        .filter(|&seat| Some(seat) != finale.traitor);
    let rows = each(finale.traitor.into_iter().chain(loyal), |seat| {
        let (class, loyalty) = if Some(seat) == finale.traitor {
            ("finale-player evil", Topic::Loyalty(Loyalty::Traitor))
        } else {
            ("finale-player good", Topic::Loyalty(Loyalty::Loyal))
        };
        let knight = board[seat].knight.map_or("squire", Knight::id);
        let part = t!(
            finale_part,
            knight = knight,
            status = board[seat].status.id()
        );
        view! {
            <div class=class>
                {art::badge(now, seat)}
                <span><bdi>{arms::at_seat(&now.names, seat)}{now.names.of(seat)}</bdi><small>{part}</small></span>
                <b>{art::emblem(loyalty)}{loyalty.name()}</b>
            </div>
        }
    });
    view! { <Section title=t!(finale_company)>{rows}</Section> }.into_any()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_ending_has_its_own_reason() {
        let reason =
            |ending: camelot::Ending| t!(finale_reason, ending = ending.id(), white = 5, black = 7);
        let reasons: HashSet<_> = camelot::Ending::ALL.map(reason).into();
        assert_eq!(reasons.len(), camelot::Ending::ALL.len());
    }
}
