//! A public choice at the round table: pick a way if there are several, tap a seat, and confirm.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::rules::{Seat, Seats, avalon::Event};
use roundtable_table::{
    dialog::Asker,
    frame::Prompt,
    session::InputVisibility,
    widgets::{Button, Group, Look, Toggle, each, live},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    board::{self, Board, Marks, Ring},
    words,
};

pub struct Question {
    pub text: String,
    pub ways: Vec<Way>,
    /// The label and the event of saying no. With no event, computer players have their say next.
    pub decline: Option<(String, Option<Event>)>,
    /// Whether any answer but no wins the game for evil.
    pub is_fatal: bool,
}

/// One of the cards to choose from, or one of the players who could act.
pub struct Way {
    pub emblem: &'static str,
    /// Empty for an only way that needs no naming.
    pub chip: String,
    pub note: String,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    /// The seat to tap, if any.
    pub target: Option<Seat>,
    pub label: String,
    pub event: Event,
}

impl Way {
    /// `answer` gives the button's label and the event for each seat.
    pub fn at_seats(
        emblem: &'static str,
        note: String,
        among: Seats,
        answer: &dyn Fn(Seat) -> (String, Event),
    ) -> Self {
        let answers = among.iter().map(|seat| {
            let (label, event) = answer(seat);
            Answer {
                target: Some(seat),
                label,
                event,
            }
        });
        Self {
            emblem,
            chip: String::new(),
            note,
            answers: answers.collect(),
        }
    }
}

impl Question {
    pub fn new(text: String, ways: Vec<Way>) -> Self {
        Self {
            text,
            ways,
            decline: None,
            is_fatal: false,
        }
    }

    pub fn view(self, now: Now) -> AnyView {
        let asker = Asker::new();
        let chosen = RwSignal::new(0);
        let tapped = RwSignal::new(None::<Seat>);
        let (question, scene) = (Arc::new(self), now.clone());
        let body = live(move || {
            let way = question.ways.get(chosen.get())?;
            let among: Seats = way
                .answers
                .iter()
                .filter_map(|answer| answer.target)
                .collect();
            let target = tapped.get().filter(|&seat| among.contains(seat));
            let answer = way.answers.iter().find(|answer| answer.target == target);
            let marks = Marks {
                team: scene.table.tokens.team,
                pressed: target.into_iter().collect(),
                among: Some(among),
                ..Marks::standing_votes(&scene.table)
            };
            let (emblem, centre) = (
                words::emblem(way.emblem),
                board::rejection_track(&scene.table),
            );
            let actions = (question.chips(chosen), question.buttons(answer, asker));
            let (text, note) = (question.text.clone(), way.note.clone());
            let body = view! {
                <Prompt text note />
                <Ring now=scene.clone() marks on_tap=move |seat| tapped.set(Some(seat))>
                    <Group class="at-stake">{emblem}</Group>
                    {centre}
                </Ring>
                <Group class="actions answers">{actions}</Group>
            };
            Some(body.into_any())
        });
        view! { <Board now>{body}{asker.view()}</Board> }.into_any()
    }

    fn chips(&self, chosen: RwSignal<usize>) -> AnyView {
        let named = self
            .ways
            .iter()
            .enumerate()
            .filter(|(_, way)| !way.chip.is_empty());
        let chips = each(named, |(index, way)| {
            chip(way.emblem, way.chip.clone(), index, chosen)
        });
        view! { <Group class="plot-chips">{chips}</Group> }.into_any()
    }

    fn buttons(&self, answer: Option<&Answer>, asker: Asker) -> AnyView {
        let session = Session::current();
        // The prompt listed every answer that is offered.
        let send = move |event: &Event| {
            _ = session.play(vec![event.clone()], InputVisibility::Openly, &|_| ())
        };
        let decline = self.decline.clone().map(|(label, event)| {
            let say_no = move || event.as_ref().map_or_else(|| session.decline(), send);
            view! { <Button label on_press=say_no /> }.into_any()
        });
        let label = answer.map_or_else(|| t!(shot_none), |answer| answer.label.clone());
        let (event, is_fatal) = (answer.map(|answer| answer.event.clone()), self.is_fatal);
        let disabled = event.is_none();
        let confirm = move || match event.clone() {
            Some(event) if is_fatal => asker.ask(
                t!(fatal_card_title),
                t!(fatal_card_text),
                t!(fatal_vote_yes),
                move || send(&event),
            ),
            Some(event) => send(&event),
            None => (),
        };
        view! { {decline}<Button look=Look::Primary label disabled on_press=confirm /> }.into_any()
    }
}

/// One of a row of things to choose from.
pub fn chip(emblem: &'static str, label: String, index: usize, chosen: RwSignal<usize>) -> AnyView {
    view! {
        <Toggle class="plot-chip" pressed=chosen.get() == index on_press=move || chosen.set(index)>
            {words::emblem(emblem)}
            <bdi>{label}</bdi>
        </Toggle>
    }
    .into_any()
}
