//! An approved team sets out, plays its cards, and sees them turned.

use leptos::prelude::*;
use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, Event, QuestReport, Verdict},
};
use roundtable_text::t;

use super::{
    Now, Session,
    board::{self, Board, Marks, Ring},
    words,
};
use crate::{
    device::timer::Alarm,
    table::{
        frame::{Prompt, Screen},
        handover::Private,
        pick::{Offer, SecretPick},
        session::Made,
        widgets::{Button, Group, Icon, Look, Text, each, fresh, live, when},
    },
};

const TURN_MILLIS: u32 = 1100;

#[component]
pub fn Approved(now: Now, team: Seats) -> AnyView {
    let session = Session::current();
    let table = &now.table;
    let (votes, text) = match board::last_move(table) {
        Some(Entry::Proposal(proposal)) if proposal.verdict == Verdict::Approved => (
            Marks::votes(&proposal, table),
            t!(approved_prompt, tally = &board::tally(&proposal, table)),
        ),
        _ => (Marks::default(), t!(unopposed_prompt)),
    };
    let note = t!(approved_note, two = table.current_quest().fails_needed > 1);
    let start = move || session.advance(&|progress| progress.passing = true);
    let marks = Marks { team, ..votes };
    view! {
        <Board now=now.clone()>
            <Prompt text note />
            <Ring now marks><Icon name="sword" /></Ring>
            <Group class="actions"><Button look=Look::Primary label=t!(start_quest) on_press=start /></Group>
        </Board>
    }
    .into_any()
}

#[component]
pub fn QuestCard(now: Now, seat: Seat, is_last: bool) -> AnyView {
    let session = Session::current();
    let name = now.names.of(seat);
    let prompt = t!(card_prompt, name = &name);
    let hand = move || {
        let own = session.seat_view(seat)?;
        let cards = own.table.offered_cards();
        let played: Vec<_> = cards.iter().map(|&card| own.card_for(card)).collect();
        let offers = cards.iter().zip(&played).map(|(&picked, &card)| Offer {
            sprite: "avalon",
            emblem: picked.id(),
            label: words::card_name(picked),
            outcome: t!(card_outcome, swapped = picked != card, card = card.id()),
        });
        let offers = offers.collect();
        let play = move |index: usize| {
            let event = Event::Play {
                seat,
                card: played[index],
            };
            // The view chose a legal card.
            _ = session.play(vec![event], Made::InPrivate, &|progress| {
                progress.passing = !is_last
            });
        };
        let pick = view! { <SecretPick prompt=prompt.clone() note=t!(card_note) offers confirm=t!(card_play) on_pick=play /> };
        Some(pick.into_any())
    };
    view! { <Private name note=t!(card_cover_note)>{hand()}</Private> }.into_any()
}

#[component]
pub fn Reveal(now: Now, report: QuestReport) -> AnyView {
    let session = Session::current();
    let count = report.team.len();
    // How many cards are face up; one more than there are means that the result shows too.
    let turned = RwSignal::new(0);
    let alarm = Alarm::new();
    Effect::new(move || {
        let up = turned.get();
        if (1..=count).contains(&up) {
            alarm.set(TURN_MILLIS, move || turned.set(up + 1));
        } else {
            alarm.cancel();
        }
    });
    let is_told = Memo::new(move |_| turned.get() > count);
    let is_begun = Memo::new(move |_| turned.get() > 0);
    let skip = move || {
        if is_begun.get_untracked() {
            turned.set(count + 1);
        }
    };

    let quests = now.table.quests;
    let needed = quests[report.quest].fails_needed;
    let team = t!(team_was, names = &now.names.list(report.team));
    let heading = live(move || {
        let (mut quests, told) = (quests, is_told.get());
        let text = if told {
            t!(
                quest_result,
                result = report.result.id(),
                fails = report.fails
            )
        } else {
            quests[report.quest].result = None;
            t!(reveal_prompt)
        };
        let note = if told && report.fails > 0 && report.fails < needed {
            t!(one_fail_short)
        } else {
            team.clone()
        };
        view! { {board::track(&quests, Some(report.quest))}<Prompt text note /> }
    });
    let cards = each(report.cards().into_iter().enumerate(), |(index, card)| {
        let is_up = Memo::new(move |_| turned.get() > index);
        fresh(move || {
            if is_up.get() {
                let face = view! { {words::emblem(card.id())}<Text text=words::card_name(card) /> };
                view! { <div class=format!("quest-card {}", card.id())>{face}</div> }.into_any()
            } else {
                view! { <Group class="quest-card back"><Icon name="round-table" /></Group> }
                    .into_any()
            }
        })
    });
    let action = fresh(move || {
        let (begun, told) = (is_begun.get(), is_told.get());
        let go_on = move || session.advance(&|progress| progress.revealed += 1);
        view! {
            <Group class="actions">
                {when(!begun, || view! { <Button look=Look::Primary label=t!(reveal_turn) on_press=move || turned.set(1) /> })}
                {when(begun && !told, || view! { <Button look=Look::Quiet label=t!(skip) on_press=skip /> })}
                {when(told, || view! { <Button look=Look::Primary label=t!(continue_on) on_press=go_on /> })}
            </Group>
        }
    });
    view! {
        <Screen class="board reveal">
            {heading}
            <div class="quest-cards" aria-live="polite" on:click=move |_| skip()>{cards}</div>
            {action}
        </Screen>
    }
    .into_any()
}
