//! An approved team sets out, plays its cards, and sees them turned.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    avalon::{Card, Entry, Event, Lineup, QuestReport, Role, Rule, Verdict},
};
use roundtable_table::{
    device::timer::Alarm,
    frame::{Prompt, Screen},
    handover::Private,
    pick::{Offer, SecretPick},
    reactive::{memo, side_effect},
    session::InputVisibility,
    widgets::{Button, Group, Icon, Look, Text, each, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Now, SPRITE, Session,
    board::{self, Board, Marks, Ring},
    modules::news,
    words,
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
    let two = table.current_quest().fails_needed > 1;
    let note = match table.offered_cards().contains(&Card::Magic) {
        true => t!(approved_note_magic, two = two),
        false => t!(approved_note, two = two),
    };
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

/// Whether more than a player's side decides which cards they may play.
pub fn has_card_roles(lineup: &Lineup) -> bool {
    let roles = [
        Role::Lunatic,
        Role::Brute,
        Role::GoodSorcerer,
        Role::EvilSorcerer,
    ];
    roles.iter().any(|&role| lineup.has(role))
        || lineup.lancelot_mode() == Some(Rule::LancelotForetold)
}

#[component]
pub fn QuestCard(now: Now, seat: Seat, is_last: bool) -> AnyView {
    let session = Session::current();
    let name = now.names.of(seat);
    let prompt = t!(card_prompt, name = &name);
    let is_face_up = now.table.tokens.face_up == Some(seat);
    let (cover_note, note) = match (is_face_up, has_card_roles(&now.table.lineup)) {
        (true, _) => (t!(card_note_face_up), t!(card_note_face_up)),
        (false, true) => (t!(card_cover_note), t!(card_note_roles)),
        (false, false) => (t!(card_cover_note), t!(card_note)),
    };
    let hand = move || {
        let own = session.seat_view(seat)?;
        let cards = own.table.offered_cards();
        let played: Vec<_> = cards.iter().map(|&card| own.card_for(card)).collect();
        let offers = cards.iter().zip(&played).map(|(&picked, &card)| Offer {
            sprite: &SPRITE,
            emblem: picked.id(),
            label: words::card_name(picked),
            outcome: match is_face_up {
                true => t!(
                    card_outcome_face_up,
                    swapped = picked != card,
                    card = card.id()
                ),
                false => t!(card_outcome, swapped = picked != card, card = card.id()),
            },
        });
        let offers = offers.collect();
        let play = move |index: usize| {
            let event = Event::Play {
                seat,
                card: played[index],
            };
            // The view chose a legal card.
            _ = session.play(vec![event], InputVisibility::InPrivate, &|progress| {
                progress.passing = !is_last
            });
        };
        let pick = view! { <SecretPick prompt=prompt.clone() note=note.clone() offers confirm=t!(card_play) on_pick=play /> };
        Some(pick.into_any())
    };
    view! { <Private name note=cover_note>{hand()}</Private> }.into_any()
}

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

#[component]
pub fn Reveal(now: Now, report: QuestReport) -> AnyView {
    let session = Session::current();
    let count = report.cards().len();
    // How many cards are face up; one more than there are means that the result shows too.
    let turned = RwSignal::new(0);
    let alarm = Alarm::new();
    side_effect(move |_| {
        let up = turned.get();
        if (1..=count).contains(&up) {
            alarm.set(TURN_MILLIS, move || turned.set(up + 1));
        } else {
            alarm.cancel();
        }
    });
    let is_told = memo(move |_| turned.get() > count);
    let is_begun = memo(move |_| turned.get() > 0);
    let skip = move || {
        if is_begun.get_untracked() {
            turned.set(count + 1);
        }
    };

    let quests = now.table.quests;
    let needed = quests[report.quest].fails_needed;
    let team = t!(
        team_was,
        names = &now
            .names
            .list(report.team.except(report.discarded.into_iter().collect()))
    );
    let heading = live(move || {
        let mut quests = quests;
        let (text, why) = if is_told.get() {
            outcome(&report, needed)
        } else {
            quests[report.quest].result = None;
            (
                if now.is_solo() {
                    t!(solo_reveal_prompt)
                } else {
                    t!(reveal_prompt)
                },
                None,
            )
        };
        let note = why.unwrap_or_else(|| team.clone());
        view! { {board::track(&quests, Some(report.quest))}{news::of_cards(&now)}<Prompt text note announced=true /> }
    });
    let cards = each(report.cards().into_iter().enumerate(), |(index, card)| {
        let is_up = memo(move |_| turned.get() > index);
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

#[cfg(test)]
mod tests {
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
