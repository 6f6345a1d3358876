//! Who is at the table tonight. Every set-up page shows the same company, and keeps its own plan in
//! step with it.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use roundtable_flow::{
    names::{is_unnamed, seated, tidy},
    roster::{Player, Sitter},
};

use super::seating::{Chair, Seating};
use crate::{
    reactive::{memo, side_effect},
    regulars::Regulars,
    stored::Stored,
};

#[derive(Clone, Copy)]
pub struct Company {
    stored: Stored<Vec<Chair>>,
    /// The seating of the page's own plan.
    planned: Signal<Seating>,
    on_change: Callback<(Seating,)>,
    pub(super) regulars: Regulars,
    pub(super) fewest: usize,
    pub(super) most: usize,
    pub(super) takes_computers: bool,
    /// The place that was last left, which the next to arrive takes.
    vacated: StoredValue<Option<usize>>,
}

impl Company {
    /// A page that takes no computers keeps its own plan while the company has some, or is not of
    /// an `allowed` size.
    pub fn open(
        planned: Signal<Seating>,
        allowed: RangeInclusive<usize>,
        takes_computers: bool,
        on_change: Callback<(Seating,)>,
    ) -> Self {
        let company = Self {
            stored: Stored::setup("seating", Vec::new()),
            planned,
            on_change,
            regulars: Regulars::current(),
            fewest: *allowed.start(),
            most: *allowed.end(),
            takes_computers,
            vacated: StoredValue::new(None),
        };
        let shared = memo(move |_| company.shared());
        let follow = move |chairs: Option<Vec<Chair>>| {
            let planned = planned.get_untracked();
            let Some(mut chairs) = chairs else { return };
            let before = planned.clone().chairs();
            for chair in &mut chairs {
                chair.was = Chair::named(&chair.name, &before).was;
            }
            let seating = Seating::of(chairs);
            if !seating.matches(&planned) {
                on_change.run((seating,));
            }
        };
        follow(shared.get_untracked());
        side_effect(move |_| follow(shared.get()));
        company
    }

    /// The stored chairs under their players' present names, if they suit this page.
    fn shared(self) -> Option<Vec<Chair>> {
        let mut chairs = self.stored.get();
        let is_usable = self.takes_computers
            || ((self.fewest..=self.most).contains(&chairs.len())
                && chairs.iter().all(|chair| !chair.is_computer));
        if chairs.is_empty() || !is_usable {
            return None;
        }
        for chair in chairs.iter_mut().filter(|chair| !chair.is_computer) {
            if let Some(player) = self.regulars.player(&chair.id) {
                (chair.id, chair.name) = (player.id, player.name);
            }
        }
        chairs.resize(chairs.len().max(self.fewest), Chair::default());
        Some(chairs)
    }

    pub(super) fn chairs(self) -> Vec<Chair> {
        let Some(mut chairs) = self.shared() else {
            return self.planned.get().chairs();
        };
        for (chair, seat) in chairs.iter_mut().zip(0..=u8::MAX) {
            chair.was = Some(roundtable_flow::rules::Seat(seat));
        }
        chairs
    }

    pub(super) fn edit(self, change: &dyn Fn(&mut Vec<Chair>)) {
        let mut chairs = untrack(|| self.chairs());
        change(&mut chairs);
        chairs.resize(chairs.len().max(self.fewest), Chair::default());
        self.on_change.run((Seating::of(chairs.clone()),));
        self.stored.update(|stored| *stored = chairs);
    }

    /// The regular in a chair: the one who was chosen for it, or else the latest of that name.
    pub(super) fn regular(self, chair: &Chair) -> Option<Player> {
        match chair.id.as_str() {
            _ if chair.is_computer || is_unnamed(&tidy(&chair.name)) => None,
            "" => self.regulars.namesakes(&chair.name).into_iter().next(),
            id => self.regulars.player(id),
        }
    }

    pub(super) fn remove(self, seat: usize) {
        self.vacated.set_value(Some(seat));
        self.edit(&|chairs| _ = chairs.drain(seat..chairs.len().min(seat + 1)));
    }

    /// Gives a regular the place that was last left, and takes away for it a blank chair that is
    /// not a guest's.
    pub(super) fn admit(self, player: &Player) {
        let vacated = self.vacated.write_value().take();
        self.edit(&|chairs| {
            let chair = Chair {
                id: player.id.clone(),
                ..Chair::person(&player.name)
            };
            let blank = chairs
                .iter()
                .position(|chair| chair.is_blank() && !chair.is_guest);
            let place = vacated.or(blank).unwrap_or(chairs.len()).min(chairs.len());
            chairs.insert(place, chair);
            if let Some(blank) = blank {
                chairs.remove(blank + usize::from(place <= blank));
            }
        });
    }

    /// Blank chairs are the first to go.
    pub fn resize(self, size: usize) {
        self.edit(&|chairs| {
            while chairs.len() > size {
                let blank = chairs.iter().rposition(Chair::is_blank);
                chairs.remove(blank.unwrap_or(chairs.len() - 1));
            }
            chairs.resize(size, Chair::default());
        });
    }

    /// Call this as a game begins. Newcomers become regulars.
    pub fn sit_down(self) -> Vec<Sitter> {
        let chairs = untrack(|| self.chairs());
        let typed: Vec<String> = chairs.iter().map(|chair| chair.name.clone()).collect();
        let sitter = |(chair, name): (Chair, String)| Sitter {
            name,
            id: chair.id,
            is_computer: chair.is_computer,
        };
        let mut sitters: Vec<Sitter> = chairs.into_iter().zip(seated(&typed)).map(sitter).collect();
        self.regulars.seat(&mut sitters);
        self.edit(&|chairs| {
            for (chair, sitter) in chairs.iter_mut().zip(&sitters) {
                chair.id.clone_from(&sitter.id);
                chair.is_guest = chair.is_blank();
            }
        });
        sitters
    }
}
