//! A quest's cards are shuffled, and turned over one at a time. It all goes on by itself.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::{Input, Reveal, Stage},
    rules::avalon::{Card, QuestReport},
};
use roundtable_table::{
    clock::once_watched,
    device::timer::Alarm,
    frame::{Prompt, Screen},
    reactive::{memo, side_effect},
    widgets::{Button, Group, Icon, each, fresh, live},
};
use roundtable_text::t;

use crate::{
    Now, Session, board,
    modules::{announcement, messengers, news},
    words,
};

/// Long enough for the last player to lay the device down.
const SHUFFLE_MILLIS: u32 = 6000;
const TURN_MILLIS: u32 = 1100;
const LAST_CARD_MILLIS: u32 = 2400;
const RESULT_MILLIS: u32 = 6000;

/// What follows how the cards lie, and when. The time never depends on a card that is face down.
fn next_step(reveal: &Reveal) -> (Input, u32) {
    let face_up = reveal.cards.iter().flatten().count();
    let millis = match reveal.cards.len() - face_up {
        _ if reveal.report.is_some() => return (Input::GoOn, RESULT_MILLIS),
        _ if face_up == 0 => SHUFFLE_MILLIS,
        1 => LAST_CARD_MILLIS,
        _ => TURN_MILLIS,
    };
    (Input::Turn(face_up + 1), millis)
}

/// `None` is face down.
pub fn quest_card(card: Option<Card>) -> AnyView {
    match card {
        Some(card) => announcement::face(
            words::card_class(card),
            words::emblem(card.id()),
            words::card_name(card),
        ),
        None => {
            view! { <Group class="quest-card back"><Icon name="round-table" /></Group> }.into_any()
        }
    }
}

/// The result in words, and why, if the Fails alone do not say.
fn outcome(report: &QuestReport, fails_needed: usize) -> (String, Option<String>) {
    let (result, fails, magic) = (report.result.id(), report.fails, report.magic);
    let short = (1..fails_needed).contains(&report.fails_after_backup());
    let (text, why) = match magic {
        0 => (
            t!(quest_result, result = result, fails = fails),
            short.then(|| t!(one_fail_short)),
        ),
        _ => (
            t!(
                quest_result_magic,
                result = result,
                fails = fails,
                magic = magic
            ),
            Some(t!(magic_note, magic = magic, short = short)),
        ),
    };
    let whys: Vec<String> = messengers::backup(report).into_iter().chain(why).collect();
    (
        text,
        (!whys.is_empty()).then(|| roundtable_text::prose(whys)),
    )
}

/// `first` is how the cards lay when the screen opened.
pub fn screen(live_now: Signal<Now>, first: Reveal) -> AnyView {
    let (session, now) = (Session::current(), live_now.get_untracked());
    let (count, quest, asked) = (
        first.cards.len(),
        first.quest,
        StoredValue::new(now.clone()),
    );
    let names = now.names.list(first.played_by);
    let reveal = memo(move |before: Option<&Reveal>| match &live_now.get().stage {
        Stage::Reveal(reveal) if reveal.quest == quest => reveal.clone(),
        _ => before.unwrap_or(&first).clone(),
    });
    let face_up = move || reveal.read().cards.iter().flatten().count();
    let report = memo(move |_| reveal.read().report);
    let send = move |input| session.send(&asked.get_value(), input);
    let is_turning = move || face_up() > 0 && reveal.read().report.is_none();
    let alarm = Alarm::new();
    side_effect(move |_| {
        let (input, millis) = next_step(&reveal.read());
        once_watched(alarm, millis, Callback::new(move |()| send(input)));
    });
    let skip = move || {
        if untrack(is_turning) {
            send(Input::Turn(count + 1));
        }
    };

    let has_begun = memo(move |_| face_up() > 0);
    let heading = live(move || {
        let (mut quests, report) = (now.table.quests, report.get());
        quests[quest].result = report.map(|report| report.result);
        let (text, why) = match report {
            Some(report) => outcome(&report, quests[quest].fails_needed),
            None if has_begun.get() => (t!(reveal_turning), None),
            None if now.is_solo() => (t!(solo_reveal_prompt), None),
            None => (t!(reveal_prompt), None),
        };
        let note = why.unwrap_or_else(|| match report.filter(|report| report.flipped.is_none()) {
            Some(report) => t!(played_by, names = &names, fails = report.fails),
            None => t!(team_was, names = &names),
        });
        view! { {board::track(&quests, Some(quest))}{news::of_cards(&now)}<Prompt text note announced=true /> }
    });
    let cards = each(0..count, |index| {
        let card = memo(move |_| reveal.read().cards[index]);
        fresh(move || quest_card(card.get()))
    });
    let class = memo(move |_| match face_up() {
        0 => "quest-cards shuffling",
        up if up + 1 == count => "quest-cards suspense",
        _ => "quest-cards",
    });
    let next = memo(move |_| match (face_up(), reveal.read().report) {
        (0, _) => Input::Turn(1),
        (_, None) => Input::Turn(count + 1),
        (_, Some(_)) => Input::GoOn,
    });
    let action = fresh(move || {
        let input = next.get();
        let label = match input {
            Input::Turn(1) => t!(reveal_turn),
            Input::Turn(_) => t!(skip),
            _ => t!(continue_on),
        };
        view! { <Group class="actions"><Button label on_press=move || send(input) /></Group> }
    });
    view! {
        <Screen class="board reveal">
            {heading}
            <div class=class aria-live="polite" on:click=move |_| skip()>{cards}</div>
            {action}
        </Screen>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use roundtable_flow::rules::{Seats, avalon::Marked};

    use super::*;

    fn told(fails: usize, magic: usize, result: Card, needed: usize) -> (String, Option<String>) {
        let team = Seats::all(5);
        outcome(
            &QuestReport {
                quest: 3,
                team,
                fails,
                magic,
                marked: Marked::default(),
                backup: None,
                flipped: None,
                discarded: None,
                result,
            },
            needed,
        )
    }

    #[test]
    fn the_last_card_is_waited_for_whatever_the_others_were() {
        let wait = |cards: &[Option<Card>]| {
            let (quest, played_by) = (0, Seats::all(cards.len()));
            next_step(&Reveal {
                quest,
                played_by,
                cards: cards.into(),
                report: None,
            })
            .1
        };
        for card in [Some(Card::Success), Some(Card::Fail)] {
            assert!(wait(&[card, card, None]) > 2 * wait(&[card, None, None]));
        }
    }

    #[test]
    fn five_fails_are_told() {
        assert_eq!(
            told(5, 0, Card::Fail, 2),
            ("Quest failed: 5 Fails".into(), None)
        );
    }

    #[test]
    fn magic_is_counted_and_explained() {
        let (text, why) = told(1, 1, Card::Fail, 2);
        assert_eq!(text, "Quest failed: 1 Fail, 1 Magic");
        assert_eq!(
            why.unwrap(),
            "One Fail was not enough, but Magic reverses the result."
        );
        assert_eq!(
            told(0, 2, Card::Success, 1).1.unwrap(),
            "The two Magic cards cancel out."
        );
    }
}
