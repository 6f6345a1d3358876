//! The screen on which computer players move, and the one on which they tell what they learned.

use leptos::prelude::*;
use roundtable_flow::{
    bots::{
        avalon::Report,
        questions::{AvalonMove, Question},
    },
    rules::{
        Seat, Seats,
        avalon::{Claim, Event, PhaseView, Prompt as Asked, Source},
    },
};
use roundtable_table::{
    clock::Discussion,
    frame::Prompt,
    session::InputVisibility,
    widgets::{Button, Group, Icon, Look, live, when},
    worker_client::{self, MOVE_MILLIS},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    board::{self, Board, Marks, Ring},
    modules::{announcement, charge, news},
    propose,
    talk::Talk,
    words,
};

/// What the table is waiting for, and whose move it is. An open move waits for a tap, so that the
/// table can first read and talk over what led to it. The others are made at once.
fn pending_action(now: &Now) -> (&'static str, Option<Seat>) {
    match now.table.phase {
        PhaseView::Proposing => ("propose", now.table.leader),
        PhaseView::Voting { .. } => ("vote", None),
        PhaseView::Questing { .. } => ("quest", None),
        PhaseView::Assassination { .. } => ("shot", None),
        PhaseView::Prompt(Asked::Recruit { .. }) => ("recruit", None),
        PhaseView::Prompt(Asked::Give { seat, .. }) => ("give", Some(seat)),
        PhaseView::Prompt(Asked::Take { seat, .. }) => ("take", Some(seat)),
        PhaseView::Prompt(Asked::ChooseQuest { seat, .. }) => ("choose", Some(seat)),
        PhaseView::Prompt(Asked::Excalibur { seat, .. }) => ("wield", Some(seat)),
        PhaseView::Prompt(Asked::Trap { seat, .. }) => ("trap", Some(seat)),
        PhaseView::Prompt(Asked::Check { seat, .. }) => ("check", Some(seat)),
        _ => ("other", None),
    }
}

pub fn turn(now: Now, discussion: Discussion) -> AnyView {
    let (session, talk) = (Session::current(), Talk::current());
    let (action, seat) = pending_action(&now);
    let is_last_guess = matches!(action, "shot" | "recruit");
    let waits = seat.is_some() || is_last_guess;
    let may_move = RwSignal::new(!waits);
    let computers = now.computers;
    let asking = move || {
        let question = Question::AvalonMoves {
            computers: computers.iter().collect(),
            seed: session.seed(),
        };
        may_move.get().then(|| session.asking(question))?
    };
    let on_answer = move |moves: Vec<AvalonMove>| {
        let made = match moves.first() {
            Some((Event::Vote { .. }, _)) => InputVisibility::InAnswer,
            Some(_) => InputVisibility::InPrivate,
            None => return false,
        };
        let events = moves.iter().map(|(event, _)| event.clone()).collect();
        let played = session.play(events, made, &|progress| progress.passing = false);
        talk.hear(&moves);
        played.is_ok()
    };
    let failure = worker_client::consult(MOVE_MILLIS, asking, on_answer);

    let name = seat.map_or_else(String::new, |seat| now.names.of(seat));
    let text = t!(
        computer_pending,
        action = action,
        name = &name,
        count = computers.len()
    );
    let (marks, note, verdict) = match now.table.phase {
        PhaseView::Proposing => match propose::lead_up(&now.table) {
            // With no news, the note tells the leader where to tap.
            (marks, _, None) if now.is_solo() => (marks, String::new(), None),
            (marks, _, None) => (marks, t!(computer_propose_note), None),
            news => news,
        },
        PhaseView::Voting { .. } => (charge::marks(&now.table), String::new(), None),
        PhaseView::Assassination { unmasked } | PhaseView::Prompt(Asked::Recruit { unmasked }) => (
            Marks {
                unmasked,
                ..Marks::default()
            },
            t!(computer_shot_note),
            None,
        ),
        _ => (Marks::standing_votes(&now.table), String::new(), None),
    };
    let marks = Marks {
        team: now.table.tokens.team,
        pressed: Seats::from_iter(seat),
        crownless: is_last_guess,
        ..marks
    };
    let centre = match is_last_guess {
        true => words::emblem("dagger"),
        false => board::rejection_track(&now.table),
    };
    let action = live(move || {
        let (label, disabled) = match may_move.get() {
            true => (t!(computer_thinking), true),
            false => (t!(computer_go, action = action), false),
        };
        view! { <Button look=Look::Primary label disabled on_press=move || may_move.set(true) /> }
    });
    view! {
        <Board now=now.clone()>
            <Prompt text note />
            <Ring now marks>
                {verdict.map(propose::rejection)}
                {centre}
                {when(waits, || discussion.view())}
            </Ring>
            <Group class="actions">{failure}{action}</Group>
        </Board>
    }
    .into_any()
}

/// While people are offered a Plot card, computers with an earlier claim to it may still play theirs.
pub fn earlier_claims(now: &Now, claims: &[Claim]) -> AnyView {
    let session = Session::current();
    let seats = claims.iter().map(|claim| claim.seat);
    let computers: Vec<Seat> = seats
        .take_while(|&seat| now.computers.contains(seat))
        .collect();
    let asking = move || {
        let question = Question::AvalonMoves {
            computers: computers.clone(),
            seed: session.seed(),
        };
        (!computers.is_empty()).then(|| session.asking(question))?
    };
    let on_answer = move |moves: Vec<AvalonMove>| match moves.into_iter().next() {
        Some((event @ Event::Use { .. }, _)) => session
            .play(vec![event], InputVisibility::InPrivate, &|_| ())
            .is_ok(),
        _ => true,
    };
    worker_client::consult(MOVE_MILLIS, asking, on_answer)
}

/// In place of a private look. `entry` is the finding's index in the log.
pub fn report(now: &Now, entry: usize, source: Source, seat: Seat) -> AnyView {
    let session = Session::current();
    let claim = RwSignal::new(t!(computer_thinking));
    let names = now.names.clone();
    let on_answer = move |report: Option<Report>| {
        claim.set(match report {
            Some(Report::Side { subject, side }) => {
                t!(
                    report_side,
                    name = &names.of(subject),
                    side = words::side_id(side)
                )
            }
            Some(Report::Card { subject, card }) => {
                t!(
                    report_card,
                    first = source == Source::Excalibur,
                    name = &names.of(subject),
                    card = &words::card_name(card)
                )
            }
            None => t!(report_nothing),
        });
        true
    };
    let failure = worker_client::consult(
        0,
        move || session.asking(Question::Report { seat }),
        on_answer,
    );
    let name = now.names.of(seat);
    let speech = view! {
        <div class="speech" role="status">
            <Icon name="computer" />
            <p>{move || claim.get()}</p>
            <small>{t!(report_note, name = &name)}</small>
            {failure}
        </div>
    };
    let look = news::last_line(now, &now.table.log[..=entry]).unwrap_or_default();
    announcement::announce(now, t!(report_title, name = &name), look, speech.into_any())
}
