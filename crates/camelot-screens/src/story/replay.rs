//! The board at one step of a finished game, and what only the players knew of it.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::{
    replay::Replay,
    rules::{
        Game, Seat, Side,
        camelot::{Black, Camelot, Entry, Face, Loyalty, SeatView, White},
    },
};
use roundtable_table::{
    reactive::memo,
    story::{ReplayPosition, controls},
    widgets::{Group, Text, each, live, when},
};
use roundtable_text::{list, prose, t};

use super::turn_title;
use crate::{Now, art, board::Board, ending, glossary::Topic, log_view, talk};

/// How many lines of talk a step shows.
const MOST_TALK: usize = 30;

pub fn view(replay: Arc<Replay<Camelot>>, viewer: ReplayPosition) -> (AnyView, AnyView) {
    let traitor = replay
        .play
        .table_view()
        .finale
        .and_then(|finale| finale.traitor);
    let replay = StoredValue::new(replay);
    let state = move |step| replay.read_value().state(step);
    let now: Memo<Now> = memo(move |_| {
        replay
            .read_value()
            .snapshot(state(viewer.step.get()).table_view())
    });
    let hands = live(move || {
        when(viewer.is_revealed.get(), || {
            hands(&now.get(), &state(viewer.step.get()), traitor)
        })
    });
    let words = live(move || {
        let (step, now) = (viewer.step.get(), now.get());
        let entries = replay.read_value().steps[step].log.clone();
        let title = turn_title(&now.table.log[..entries.end], &now.names);
        let secrets = when(viewer.is_revealed.get() && step > 0, || {
            let lines = secrets(
                &now,
                &state(step - 1),
                &state(step),
                &now.table.log[entries.clone()],
            );
            each(lines, |text| view! { <Text class="replay-secret" text /> })
        });
        let verdict = now.table.finale.as_ref().map(|finale| {
            let title = t!(finale_title, won = finale.ending.winner() == Side::Good);
            let text = prose([ending::reason(&now, finale), ending::winners(&now, finale)]);
            view! { <Text class="replay-headline" text=title /><Text text /> }
        });
        let said = replay.read_value().talk_in(step);
        let said = talk::lines(&now, said.start..said.end.min(said.start + MOST_TALK));
        let dealt = when(step == 0, || view! { <Text text=t!(replay_cards_dealt) /> });
        view! { <Text class="replay-headline" text=title />{said}{dealt}{log_view::report(&now, entries)}{secrets}{verdict} }
    });
    let stage = view! {
        <div class="replay-stage replay-camelot">
            <Group class="board-pane"><Board now=now.into() /></Group>
            {hands}
        </div>
    };
    (stage.into_any(), words)
}

/// Everyone's loyalty, hand and face-down cards, with the Traitor first.
fn hands(now: &Now, state: &Camelot, traitor: Option<Seat>) -> AnyView {
    let order = &now.table.board.order;
    let traitor = traitor.filter(|seat| order.contains(seat));
    let loyal = order.iter().copied().filter(|&seat| Some(seat) != traitor);
    let rows = each(traitor.into_iter().chain(loyal), |seat| {
        let own = state.seat_view(seat)?;
        let (class, loyalty) = match Some(seat) == traitor {
            true => ("replay-hand evil", Loyalty::Traitor),
            false => ("replay-hand good", Loyalty::Loyal),
        };
        let mut cards = each(&own.hand, |&card| art::white_card(card));
        cards.extend(each(&own.hidden, |laid| {
            art::black_card(laid.card, Some(laid.place))
        }));
        let who = (
            art::badge(now, seat),
            controls::titled(now.names.of(seat), Topic::Loyalty(loyalty).name()),
        );
        Some(
            view! { <Group class>{who}<Group class="replay-cards">{cards}</Group></Group> }
                .into_any(),
        )
    });
    view! { <div class="replay-hands" role="group" aria-label=t!(replay_hands) tabindex="0">{rows}</div> }.into_any()
}

/// The cards that changed hands or were looked at in this step, where the log gives only counts.
fn secrets(now: &Now, before: &Camelot, after: &Camelot, entries: &[Entry]) -> Vec<String> {
    let hides_a_loss = entries.iter().any(|entry| {
        use Entry::{Discarded, Healed, Played, Sent, Traded};
        matches!(
            entry,
            Discarded { .. }
                | Played { card: None, .. }
                | Healed { .. }
                | Sent { .. }
                | Traded { .. }
        )
    });
    let is_open_draw = |entry: &Entry| {
        matches!(
            entry,
            Entry::DrewBlack {
                face: Face::Open(_),
                ..
            }
        )
    };
    let mut lines = Vec::new();
    for seat in now.table.board.seats().iter() {
        let (Some(was), Some(is)) = (before.seat_view(seat), after.seat_view(seat)) else {
            continue;
        };
        let mut tell = |deed: &str, cards: Vec<String>| {
            if !cards.is_empty() {
                lines.push(t!(
                    replay_cards,
                    name = &now.names.of(seat),
                    deed = deed,
                    cards = &list(&cards)
                ));
            }
        };
        if is.seen != was.seen && !entries.iter().any(is_open_draw) {
            let name = |&card: &Black| Topic::Black(card, None).name();
            tell("saw", is.seen.iter().map(name).collect());
        }
        let laid = is.hidden.iter().skip(was.hidden.len());
        tell(
            "laid",
            laid.map(|laid| Topic::Black(laid.card, Some(laid.place)).name())
                .collect(),
        );
        if hides_a_loss {
            tell("lost", surplus(&was, &is));
        }
        tell("got", surplus(&is, &was));
    }
    lines
}

/// The names of the cards in one hand that the other lacks.
fn surplus(one: &SeatView, other: &SeatView) -> Vec<String> {
    let mut cards: Vec<White> = one.hand.clone();
    for card in &other.hand {
        if let Some(index) = cards.iter().position(|held| held == card) {
            cards.remove(index);
        }
    }
    cards
        .into_iter()
        .map(|card| Topic::White(card).name())
        .collect()
}
