//! Draws a page of moves, with the hand below it.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{Action, SeatView, Variant, White};
use roundtable_table::{
    frame::Prompt,
    widgets::{Button, Group, Look, Switch, Text, Toggle, each, live, when},
};
use roundtable_text::t;

use super::{
    Controls,
    page::{Chooser, Menu, Offer, Page, Pick, Picture, Then},
    quest_of, size_class,
};
use crate::{
    Now, art,
    glossary::{GlossaryEntry, Topic},
    moves::{Wording, describe, effect, is_grave},
};

/// The player's view, shared by the parts of one sheet.
type Own = Arc<SeatView>;

#[component]
pub(super) fn Sheet(now: Now, own: SeatView, menu: Menu, controls: Controls) -> AnyView {
    let own = Arc::new(own);
    let picked = RwSignal::new(Vec::new());
    let body = live(move || {
        let powered = controls.powered.get();
        let page = Chooser {
            now: &now,
            own: &own,
            powered,
        }
        .page(menu);
        let pick = page.pick;
        let footer = footer(&now, &own, menu, &page, picked, controls);
        (
            upper_part(&now, &own, page, picked, controls),
            hand(&own, pick, picked, controls),
            footer,
        )
    });
    view! { <Group class="hand-page">{body}</Group> }.into_any()
}

fn upper_part(
    now: &Now,
    own: &Own,
    page: Page,
    picked: RwSignal<Vec<usize>>,
    controls: Controls,
) -> AnyView {
    let Page {
        title,
        note,
        topic,
        offers,
        pick,
        can_be_free,
        ..
    } = page;
    let board = &own.table.board;
    let short_rules = board.plays(Variant::ShortRules);
    let entry = topic.map(|topic| view! { <GlossaryEntry topic short_rules /> }.into_any());
    let power = when(can_be_free, || {
        let flip = move || controls.powered.update(|powered| *powered ^= true);
        view! { <Switch label=t!(hand_power) on=controls.powered.get() on_toggle=flip /> }
    });
    let seen = match pick {
        Some(Pick::Order) => Some(ordering(own.clone(), picked)),
        _ => when(own.seen.len() == 1 && topic.is_none(), || {
            let cards = each(&own.seen, |&card| {
                art::black_card(card, quest_of(board, card))
            });
            view! { <Group class="hand seen">{cards}</Group> }
        }),
    };
    let rows = each(offers, |offer| offer_row(now, own, offer, controls));
    view! {
        <Prompt text=title note />
        <div class="choices" tabindex="0">{seen}{power}<Group class="moves">{rows}</Group>{entry}</div>
    }
    .into_any()
}

fn offer_row(now: &Now, own: &SeatView, offer: Offer, controls: Controls) -> AnyView {
    let Offer {
        picture,
        mut wording,
        refusal,
        then,
    } = offer;
    let seat = own.seat;
    let picture = match picture {
        Picture::Icon(name) => art::icon(name),
        Picture::Emblem(topic) => art::emblem(topic),
        Picture::Player(seat) => art::badge(now, seat),
    };
    if matches!(&then, Then::Do(action) if own.table.board.costs_life(action)) {
        wording.label = t!(move_paid, label = &wording.label);
    }
    let grave =
        matches!(&then, Then::Do(action) if refusal.is_none() && is_grave(now, seat, action));
    let now = now.clone();
    let choose = Callback::new(move |()| match &then {
        Then::Do(action) => controls.mover.attempt(&now, seat, action),
        &Then::Open(menu) => controls.path.write().push(menu),
    });
    row(Some(picture), wording, refusal, grave, choose)
}

/// A move, with what it will do or why it cannot be made.
pub fn row(
    picture: Option<AnyView>,
    wording: Wording,
    refusal: Option<String>,
    grave: bool,
    on_press: Callback<()>,
) -> AnyView {
    let disabled = refusal.is_some();
    view! {
        <button type="button" class=if grave { "move risky" } else { "move" } disabled=disabled on:click=move |_| _ = on_press.try_run(())>
            {picture}
            <span><strong>{wording.label}</strong>" "<small>{refusal.unwrap_or(wording.note)}</small></span>
        </button>
    }
    .into_any()
}

/// A tap picks a card if the page asks for cards, and otherwise explains it.
fn hand(
    own: &Own,
    pick: Option<Pick>,
    picked: RwSignal<Vec<usize>>,
    controls: Controls,
) -> AnyView {
    let own = own.clone();
    live(move || {
        let cards = each(own.hand.iter().enumerate(), |(index, &card)| {
            let tap = move || match pick {
                Some(Pick::Answer(1)) => picked.set(vec![index]),
                Some(_) => toggle(picked, index),
                None => controls.path.update(|path| {
                    path.retain(|menu| !matches!(menu, Menu::Card(_)));
                    path.push(Menu::Card(card));
                }),
            };
            let disabled = pick.is_some_and(|pick| !may_pick(&own, pick, card));
            let pressed = !disabled && picked.read().contains(&index);
            let copies = |cards: &[White]| cards.iter().filter(|&&other| other == card).count();
            let is_new = copies(&own.hand[..=index]) > copies(&controls.opening_hand.read_value());
            let class = if is_new { "held gained" } else { "held" };
            view! { <Toggle class pressed disabled on_press=tap>{art::white_card(card)}</Toggle> }
        });
        let empty = when(
            own.hand.is_empty(),
            || view! { <Text class="note" text=t!(hand_empty) /> },
        );
        let is_browsing = pick.is_none() && !controls.path.read_untracked().is_empty();
        let class = if is_browsing && own.hand.len() > 6 {
            "hand crowded"
        } else {
            size_class(own.hand.len())
        };
        view! { <Group class>{cards}{empty}</Group> }
    })
}

fn may_pick(own: &SeatView, pick: Pick, card: White) -> bool {
    match pick {
        Pick::Order => false,
        Pick::Answer(2..) => true,
        _ => own.check(&pick.action(vec![card])).is_ok(),
    }
}

fn toggle(picked: RwSignal<Vec<usize>>, index: usize) {
    picked.update(
        |picked| match picked.iter().position(|&other| other == index) {
            Some(position) => _ = picked.remove(position),
            None => picked.push(index),
        },
    );
}

/// Clairvoyance's cards in their new order: those that were tapped, and then the rest.
fn order(own: &SeatView, picked: &[usize]) -> Vec<usize> {
    let rest = (0..own.seen.len()).filter(|index| !picked.contains(index));
    picked.iter().copied().chain(rest).collect()
}

fn ordering(own: Own, picked: RwSignal<Vec<usize>>) -> AnyView {
    live(move || {
        let (board, order) = (&own.table.board, order(&own, &picked.read()));
        let rows = each(order.iter().enumerate(), |(position, &index)| {
            let topic = Topic::Black(own.seen[index], quest_of(board, own.seen[index]));
            let wording = Wording {
                label: t!(order_place, number = position + 1, card = &topic.name()),
                note: effect(board, own.seen[index]),
            };
            let mut raised = order.clone();
            raised[..=position].rotate_right(1);
            row(
                Some(art::emblem(topic)),
                wording,
                None,
                false,
                Callback::new(move |()| picked.set(raised.clone())),
            )
        });
        view! { <Group class="moves">{rows}</Group> }
    })
}

fn footer(
    now: &Now,
    own: &Own,
    menu: Menu,
    page: &Page,
    picked: RwSignal<Vec<usize>>,
    controls: Controls,
) -> AnyView {
    let (now, own, pick, last) = (now.clone(), own.clone(), page.pick, page.last.clone());
    live(move || {
        let (seat, board) = (own.seat, &own.table.board);
        let button = |action: Action, look, disabled| {
            let mut label = describe(&now, seat, &action).label;
            if board.costs_life(&action) {
                label = t!(move_paid, label = &label);
            }
            let now = now.clone();
            view! { <Button look label disabled on_press=move || controls.mover.attempt(&now, seat, &action) /> }.into_any()
        };
        let chosen = picked.get();
        let mut note = String::new();
        let confirm = pick.map(|pick| {
            let cards: Vec<_> = chosen
                .iter()
                .filter_map(|&index| own.hand.get(index).copied())
                .collect();
            let gist = cards
                .last()
                .map(|&card| Topic::White(card).gist(board.plays(Variant::ShortRules)));
            let action = match pick {
                Pick::Order => Action::Order(
                    order(&own, &chosen)
                        .into_iter()
                        .map(|index| own.seen[index])
                        .collect(),
                ),
                _ => pick.action(cards),
            };
            let refusal = Chooser {
                now: &now,
                own: &own,
                powered: true,
            }
            .refusal(&action);
            let outcome = Some(describe(&now, seat, &action).note).filter(|note| !note.is_empty());
            note = match pick {
                Pick::Order => String::new(),
                _ if !own.hand.iter().any(|&card| may_pick(&own, pick, card)) => {
                    t!(hand_nothing_to_pick)
                }
                _ if chosen.is_empty() => t!(hand_pick),
                _ => refusal.clone().or(outcome).or(gist).unwrap_or_default(),
            };
            button(action, Look::Primary, refusal.is_some())
        });
        let look = if pick.is_some() {
            Look::Plain
        } else {
            Look::Primary
        };
        let last = last.clone().map(|action| button(action, look, false));
        let leave = match menu {
            Menu::Start => None,
            Menu::Received => Some(view! { <Button look=Look::Primary label=t!(done) on_press=controls.close /> }.into_any()),
            _ => Some(view! { <Button icon="back" label=t!(go_back) on_press=move || _ = controls.path.write().pop() /> }.into_any()),
        };
        view! { <Text class="move-preview" text=note /><Group class="actions">{leave}{last}{confirm}</Group> }
    })
}
