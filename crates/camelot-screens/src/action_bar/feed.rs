//! What has happened: the news, and where there is room the rest of the last round.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::turn_start,
    rules::camelot::{Entry, Prompt},
};
use roundtable_table::{
    device::page,
    reactive::memo,
    talk::Floor,
    widgets::{Button, Group, Look, live, when},
};
use roundtable_text::t;

use crate::{Now, art, computers, log_view, talk};

/// Where `action-bar.css` gives the bar a column of its own.
const ROOM_FOR_ROUND: &str =
    "(min-width: 700px) and (min-height: 600px) and (orientation: landscape)";

pub fn view(now: Signal<Now>) -> AnyView {
    let unread = memo(move |_| {
        let now = now.get();
        // A card that may be cancelled is shown with its question.
        let end = match now.table.prompt {
            Prompt::Window { .. } => now
                .table
                .log
                .iter()
                .rposition(|entry| matches!(entry, Entry::DrewBlack { .. })),
            _ => None,
        };
        // Of the tries to lay a Merlin, only the latest: the question needs the room.
        let latest = now.news.end.saturating_sub(1);
        let tried = end.map_or(0..0, |drawn| latest.max(drawn + 1)..now.news.end);
        (
            now.news.start..end.unwrap_or(now.news.end),
            tried,
            now.deal,
            now.undone.is_some(),
        )
    });
    let news = live(move || {
        let ((entries, tried, ..), now) = (unread.get(), now.get_untracked());
        (
            turns(&now, entries),
            log_view::report(&now, tried),
            computers::remarks(&now),
        )
    });
    let has_room = page::media(ROOM_FOR_ROUND);
    let read = memo(move |_| {
        let now = now.get();
        has_room.get().then(|| (now.news.start, now.deal))
    });
    let round = live(move || {
        let ((end, _), now) = (read.get()?, now.get_untracked());
        let earlier = 1..now.table.board.players.len();
        let start = earlier.fold(end, |start, _| turn_start(&now.table.log[..start]));
        Some(turns(&now, start..end))
    });
    let said = memo(move |_| talk::latest(&now.get()));
    let said = live(move || talk::lines(&now.get_untracked(), said.get()));
    let (floor, has_listeners) = (
        Floor::current(),
        memo(move |_| !now.read().computers.is_empty()),
    );
    let speak = live(move || {
        when(
            has_listeners.get(),
            || view! { <Button look=Look::Glyph icon="talk" label=t!(talk_title) on_press=move || floor.open(None) /> },
        )
    });
    view! {
        <div class="news-feed" tabindex="0">
            {speak}
            <div role="status">{said}{news}</div>
            <Group class="last-round">{round}</Group>
        </div>
    }
    .into_any()
}

/// That part of the log by turn, the newest first, each beside its player's token.
fn turns(now: &Now, entries: std::ops::Range<usize>) -> Vec<AnyView> {
    let (log, mut end) = (&now.table.log, entries.end);
    let mut turns = Vec::new();
    while end > entries.start {
        let start = turn_start(&log[..end]);
        let token = match log[start] {
            Entry::Turn { seat } => Some(art::badge(now, seat)),
            _ => None,
        };
        let report = log_view::report(now, start.max(entries.start)..end);
        turns.extend(
            report.map(|report| view! { <Group class="news">{token}{report}</Group> }.into_any()),
        );
        end = start;
    }
    turns
}
