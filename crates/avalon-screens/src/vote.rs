//! Voting, by a show of hands or by secret ballot.

mod poll;

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{Seat, Seats, avalon::Event},
};
use roundtable_table::{
    clock::{Countdown, Discussion},
    frame::Prompt,
    handover::Private,
    pick::{Offer, SecretPick},
    session::InputVisibility,
    settings::Settings,
    widgets::{Button, Group, Icon, Look, each, fresh, live},
};
use roundtable_text::t;

use self::poll::Poll;
use crate::{
    Now, SPRITE, Session,
    board::{self, Board, Marks, Ring},
    modules::charge,
    propose::last_chance,
};

/// In characters.
const NAMES_ON_A_BUTTON: usize = 22;

#[derive(Clone, Copy, PartialEq)]
enum Hands {
    Down,
    CountingDown,
    Up,
}

#[component]
pub fn Vote(now: Now, discussion: Discussion) -> AnyView {
    if now.is_solo() {
        return alone(now);
    }
    let hands = RwSignal::new(Hands::Down);
    fresh(move || {
        let now = now.clone();
        match hands.get() {
            Hands::Down => {
                view! { <Call now discussion on_count=move || hands.set(Hands::CountingDown) /> }
                    .into_any()
            }
            Hands::CountingDown => {
                view! { <Countdown note=t!(countdown_note) on_done=move || hands.set(Hands::Up) /> }
                    .into_any()
            }
            Hands::Up => view! { <Count now /> }.into_any(),
        }
    })
}

/// The team is on the table, and the talk goes on until someone calls the vote.
#[component]
fn Call(now: Now, discussion: Discussion, #[prop(into)] on_count: Callback<()>) -> AnyView {
    let session = Session::current();
    let settings = Settings::current();
    let warning = last_chance(&now.table);
    let text = match now.table.tokens.open_approvals {
        Some(_) => t!(open_vote_rest),
        None => t!(vote_prompt),
    };
    let prompt = live(move || {
        let note = warning
            .clone()
            .unwrap_or_else(|| t!(vote_note, secret = settings.get().secret_ballot));
        view! { <Prompt text=text.clone() note /> }
    });
    let action = live(move || {
        let secret = settings.get().secret_ballot;
        let call = move || {
            if secret {
                session.advance(&|progress| progress.passing = true)
            } else {
                on_count.run(())
            }
        };
        view! { <Button look=Look::Primary label=t!(vote_call, secret = secret) on_press=call /> }
    });
    let centre = board::rejection_track(&now.table);
    let marks = charge::marks(&now.table);
    view! {
        <Board now=now.clone()>
            {prompt}
            <Ring now marks>{centre}{discussion.view()}</Ring>
            <Group class="actions">{action}</Group>
        </Board>
    }
    .into_any()
}

/// One person needs no countdown and no ballot.
fn alone(now: Now) -> AnyView {
    let Some(poll) = Poll::open(&now) else {
        return ().into_any();
    };
    let buttons = each([false, true], |approve| {
        let approvals = if approve { poll.voters } else { Seats::NONE };
        let icon = if approve { "check" } else { "cross" };
        view! { <Button icon label=t!(ballot_name, approve = approve) on_press=move || poll.enter(approvals) /> }
    });
    let (marks, centre) = (
        charge::marks(&now.table),
        board::rejection_track(&now.table),
    );
    let note =
        last_chance(&now.table).unwrap_or_else(|| t!(team_is, names = &now.names.list(marks.team)));
    view! {
        <Board now=now.clone()>
            <Prompt text=t!(solo_vote_prompt) note />
            <Ring now marks>{centre}</Ring>
            <Group class="actions answers">{buttons}</Group>
            {poll.asker.view()}
        </Board>
    }
    .into_any()
}

/// Entering a show of hands: a tap for each player in the minority, and one for all the rest.
#[component]
fn Count(now: Now) -> AnyView {
    let Some(poll) = Poll::open(&now) else {
        return ().into_any();
    };
    let few = RwSignal::new(Seats::NONE);
    let (seats, open) = (poll.voters, charge::marks(&now.table));
    let voted = now.table.lineup.players() - seats.len() - poll.to_come;
    let note = match poll.to_come {
        0 => t!(count_note),
        _ => t!(count_people_note),
    };
    let scene = now.clone();
    let ring = live(move || {
        let marks = Marks {
            pressed: few.get(),
            among: Some(seats),
            counting: true,
            ..open
        };
        let centre = board::rejection_track(&scene.table);
        view! { <Ring now=scene.clone() marks on_tap=move |seat| few.set(marks.pressed.toggled(seat))>{centre}</Ring> }
    });
    let scene = now.clone();
    let actions = live(move || {
        let (few, rest) = (few.get(), seats.except(few.get()));
        each([(false, few), (true, rest)], |(approve, approvals)| {
            let (class, icon) = match approve {
                true => ("button result aye", "check"),
                false => ("button result no", "cross"),
            };
            let most = t!(
                count_rest,
                tapped = few.len() + voted,
                count = rest.len(),
                approve = approve
            );
            let others = match few.is_empty() && voted > 0 {
                true => t!(count_only_open),
                false => tapped_voted(&scene.names, few, !approve),
            };
            view! {
                <button type="button" class=class on:click=move |_| poll.enter(approvals)>
                    <span><Icon name=icon />{most}</span>" "
                    <small>{others}</small>
                </button>
            }
        })
    });
    view! {
        <Board now>
            <Prompt text=t!(count_prompt) note />
            {ring}
            <Group class="actions results">{actions}</Group>
            {poll.asker.view()}
        </Board>
    }
    .into_any()
}

/// "Ana and Ben rejected", or their number if the names would not fit on a button.
fn tapped_voted(names: &Names, tapped: Seats, approve: bool) -> String {
    let names = names.list(tapped);
    if tapped.is_empty() || names.chars().count() > NAMES_ON_A_BUTTON {
        t!(count_tapped, count = tapped.len(), approve = approve)
    } else {
        t!(count_named, names = &names, approve = approve)
    }
}

#[component]
pub fn Ballot(now: Now, seat: Seat, team: Seats, is_last: bool) -> AnyView {
    let session = Session::current();
    let cast = move |index: usize| {
        let event = Event::Vote {
            seat,
            approve: index == 0,
        };
        // This seat is the one that the vote is waiting for.
        _ = session.play(vec![event], InputVisibility::InPrivate, &|progress| {
            progress.passing = !is_last
        });
    };
    let offers = || {
        [("approve", true), ("reject", false)].map(|(emblem, approve)| Offer {
            sprite: &SPRITE,
            emblem,
            label: t!(ballot_name, approve = approve),
            outcome: t!(ballot_outcome, approve = approve),
        })
    };
    let names = now.names.list(team);
    let members = match charge::told(&now) {
        Some(votes) => t!(open_vote_ballot, names = &names, votes = &votes),
        None => t!(team_is, names = &names),
    };
    let (name, warning) = (now.names.of(seat), last_chance(&now.table));
    view! {
        <Private name=name.clone() note=warning.unwrap_or_else(|| t!(ballot_note))>
            <SecretPick
                prompt=t!(ballot_prompt, name = &name)
                note=members.clone()
                offers=offers().into()
                confirm=t!(ballot_cast)
                on_pick=cast
            />
        </Private>
    }
    .into_any()
}
