//! Table talk: how a line looks and sounds in each mouth, and the dialog in which people speak.

use leptos::prelude::*;
use roundtable_flow::{
    GameFlow, Snapshot,
    bots::Character,
    rules::{Seat, Seats},
};
use roundtable_text::t;

use crate::{
    arms, computers,
    dialog::Dialog,
    widgets::{Button, Choice, Group, Section, fresh, live, when},
};

/// How many of the latest lines the dialog lists.
const LISTED: usize = 40;

/// What each character has its own words for.
#[derive(Clone, Copy)]
pub enum Voiced<'a> {
    /// It has two wordings, and this counts how often it has agreed before.
    Agree(usize),
    Disagree(usize),
    Accuse(&'a str),
    Trust(&'a str),
    Deny,
    Offer,
    Believe,
    Doubt,
}

impl Voiced<'_> {
    /// With no character, in plain words.
    pub fn by(self, character: Option<Character>) -> String {
        let voice = character.map_or("plain", Character::id);
        match self {
            Self::Agree(before) if before % 2 == 0 => t!(voice_agree, voice = voice),
            Self::Agree(_) => t!(voice_agree_again, voice = voice),
            Self::Disagree(before) if before % 2 == 0 => t!(voice_disagree, voice = voice),
            Self::Disagree(_) => t!(voice_disagree_again, voice = voice),
            Self::Accuse(name) => t!(voice_accuse, voice = voice, name = name),
            Self::Trust(name) => t!(voice_trust, voice = voice, name = name),
            Self::Deny => t!(voice_deny, voice = voice),
            Self::Believe => t!(voice_believe, voice = voice),
            Self::Doubt => t!(voice_doubt, voice = voice),
            Self::Offer => t!(voice_offer, voice = voice),
        }
    }
}

pub fn quote<G: GameFlow>(now: &Snapshot<G>, seat: Seat, words: &str) -> String {
    t!(talk_line, name = &now.names.of(seat), words = words)
}

/// A line of talk beside its speaker's face or arms.
pub fn line<G: GameFlow>(now: &Snapshot<G>, seat: Seat, text: String) -> AnyView {
    let face = now
        .character(seat)
        .map(computers::face)
        .or_else(|| arms::at_seat(&now.names, seat));
    view! { <span class="said">{face}<span>{text}</span></span> }.into_any()
}

/// The dialog's state, which lasts as long as the game's page.
#[derive(Clone, Copy)]
pub struct Floor {
    is_open: RwSignal<bool>,
    speaker: RwSignal<Option<Seat>>,
    subject: RwSignal<Option<Seat>>,
}

/// What a game puts in the dialog.
pub struct Script {
    /// By seat.
    pub names: Vec<String>,
    pub speakers: Seats,
    pub subjects: Seats,
    /// Oldest first.
    pub heard: Vec<AnyView>,
}

impl Floor {
    pub fn provide() -> Self {
        let floor = Self {
            is_open: RwSignal::new(false),
            speaker: RwSignal::new(None),
            subject: RwSignal::new(None),
        };
        provide_context(floor);
        floor
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// With a seat, the talk is about that player.
    pub fn open(self, subject: Option<Seat>) {
        if subject.is_some() {
            self.subject.set(subject);
        }
        self.is_open.set(true);
    }

    /// A button that says something, and closes the dialog so that the answer can be read.
    pub fn button(self, label: String, say: impl Fn() + Send + Sync + 'static) -> AnyView {
        let on_press = move || {
            self.is_open.set(false);
            say();
        };
        view! { <Button label on_press /> }.into_any()
    }

    /// `buttons` gives what a speaker can say of a subject, and what they can say besides.
    pub fn dialog(
        self,
        script: Callback<(), Script>,
        buttons: Callback<(Seat, Seat), [Vec<AnyView>; 2]>,
    ) -> AnyView {
        let body = move || {
            let Script {
                names,
                speakers,
                subjects,
                mut heard,
            } = script.run(());
            heard.reverse();
            heard.truncate(LISTED);
            let heard = when(
                !heard.is_empty(),
                || view! { <Section title=t!(talk_heard)>{heard}</Section> },
            );
            let choice = |label, seats: Seats, signal: RwSignal<Option<Seat>>| {
                let seats: Vec<Seat> = seats.iter().collect();
                let chosen = seats
                    .iter()
                    .position(|&seat| Some(seat) == signal.get())
                    .unwrap_or(0);
                let (seat, options) = (
                    *seats.get(chosen)?,
                    seats
                        .iter()
                        .map(|seat| names[seat.index()].clone())
                        .collect(),
                );
                let has_choice = seats.len() > 1;
                let on_choose = move |index: usize| signal.set(Some(seats[index]));
                Some((
                    seat,
                    when(
                        has_choice,
                        || view! { <Choice label options chosen on_choose /> },
                    ),
                ))
            };
            let controls =
                choice(t!(talk_speaker), speakers, self.speaker).and_then(|(speaker, who)| {
                    let (subject, whom) =
                        choice(t!(talk_subject), subjects.without(speaker), self.subject)?;
                    let [about, besides] = each_group(buttons.run((speaker, subject)));
                    Some(view! { {who}{whom}{about}{besides} })
                });
            view! { {controls}{heard} }
        };
        fresh(move || {
            when(self.is_open.get(), || {
                view! { <Dialog class="sheet talk" title=t!(talk_title) on_close=move || self.is_open.set(false)>{live(body)}</Dialog> }
            })
        })
    }
}

fn each_group(groups: [Vec<AnyView>; 2]) -> [AnyView; 2] {
    groups.map(|buttons| view! { <Group class="button-row">{buttons}</Group> }.into_any())
}
