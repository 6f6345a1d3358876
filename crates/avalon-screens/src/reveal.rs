//! A quest's cards are turned over, one at a time.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::{Input, Reveal, Stage},
    rules::avalon::QuestReport,
};
use roundtable_table::{
    device::timer::Alarm,
    frame::{Prompt, Screen},
    reactive::{memo, side_effect},
    widgets::{Button, Group, Icon, Look, Text, each, fresh, live},
};
use roundtable_text::t;

use crate::{Now, Session, board, modules::news, words};

const TURN_MILLIS: u32 = 1100;

/// The result in words, and why, if the Fails alone do not say.
fn outcome(report: &QuestReport, fails_needed: usize) -> (String, Option<String>) {
    let (result, fails, magic) = (report.result.id(), report.fails, report.magic);
    let short = (1..fails_needed).contains(&fails);
    match magic {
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
    }
}

/// `first` is how the cards lay when the screen opened.
pub fn screen(live_now: Signal<Now>, first: Reveal) -> AnyView {
    let (session, now) = (Session::current(), live_now.get_untracked());
    let (count, quest, asked) = (
        first.cards.len(),
        first.quest,
        StoredValue::new(now.clone()),
    );
    let team = t!(team_was, names = &now.names.list(first.played_by));
    let reveal = memo(move |before: Option<&Reveal>| match &live_now.get().stage {
        Stage::Reveal(reveal) if reveal.quest == quest => reveal.clone(),
        _ => before.unwrap_or(&first).clone(),
    });
    let face_up = move || reveal.read().cards.iter().flatten().count();
    let report = memo(move |_| reveal.read().report);
    let send = move |input| session.send(&asked.get_value(), input);
    let is_turning = move || face_up() > 0 && reveal.read().report.is_none();
    let alarm = Alarm::new();
    side_effect(move |_| match (is_turning(), face_up()) {
        (true, up) => alarm.set(TURN_MILLIS, move || send(Input::Turn(up + 1))),
        (false, _) => alarm.cancel(),
    });
    let skip = move || {
        if untrack(is_turning) {
            send(Input::Turn(count + 1));
        }
    };

    let heading = live(move || {
        let (mut quests, report) = (now.table.quests, report.get());
        quests[quest].result = report.map(|report| report.result);
        let (text, why) = match report {
            Some(report) => outcome(&report, quests[quest].fails_needed),
            None if now.is_solo() => (t!(solo_reveal_prompt), None),
            None => (t!(reveal_prompt), None),
        };
        let note = why.unwrap_or_else(|| team.clone());
        view! { {board::track(&quests, Some(quest))}{news::of_cards(&now)}<Prompt text note announced=true /> }
    });
    let cards = each(0..count, |index| {
        let card = memo(move |_| reveal.read().cards[index]);
        fresh(move || match card.get() {
            Some(card) => {
                let face = view! { {words::emblem(card.id())}<Text text=words::card_name(card) /> };
                view! { <div class=format!("quest-card {}", card.id())>{face}</div> }.into_any()
            }
            None => view! { <Group class="quest-card back"><Icon name="round-table" /></Group> }
                .into_any(),
        })
    });
    let next = memo(move |_| match (face_up(), reveal.read().report) {
        (0, _) => Input::Turn(1),
        (_, None) => Input::Turn(count + 1),
        (_, Some(_)) => Input::GoOn,
    });
    let action = fresh(move || {
        let input = next.get();
        let (look, label) = match input {
            Input::Turn(1) => (Look::Primary, t!(reveal_turn)),
            Input::Turn(_) => (Look::Quiet, t!(skip)),
            _ => (Look::Primary, t!(continue_on)),
        };
        view! { <Group class="actions"><Button look label on_press=move || send(input) /></Group> }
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

#[cfg(test)]
mod tests {
    use roundtable_flow::rules::{Seats, avalon::Card};

    use super::*;

    fn told(fails: usize, magic: usize, result: Card, needed: usize) -> (String, Option<String>) {
        let team = Seats::all(5);
        outcome(
            &QuestReport {
                quest: 3,
                team,
                fails,
                magic,
                flipped: None,
                discarded: None,
                result,
            },
            needed,
        )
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
