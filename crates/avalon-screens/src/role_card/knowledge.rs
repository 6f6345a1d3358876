//! What the night tells one seat, as its card words it.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Side,
        avalon::{Entry, Fact, Lineup, Role, SeatView, Sighting, Source, Waking},
    },
};
use roundtable_table::widgets::{Group, Text, each};
use roundtable_text::t;

use crate::words;

pub struct Knowledge {
    pub heading: String,
    /// Each player seen, with their role where the heading leaves it unsaid.
    pub seen: Vec<(Seat, Option<Role>)>,
    /// As many as the best-informed role needs, filled or not.
    pub places: usize,
}

impl Knowledge {
    pub fn of(own: &SeatView) -> Self {
        let lineup = &own.table.lineup;
        let mut heading = match (own.sightings.as_slice(), own.role) {
            ([sighting], Some(role)) => heading(sighting, role, lineup),
            ([_, _], _) => t!(sees_allies_and_rival),
            _ => t!(sees_nobody),
        };
        let mut seen = Vec::new();
        for (index, sighting) in own.sightings.iter().enumerate() {
            let rival = sighting.among.first().copied().filter(|_| index > 0);
            for seat in sighting.seats.iter() {
                let by_thumb = sighting.identified().find(|&(known, _)| known == seat);
                seen.push((seat, by_thumb.map(|(_, role)| role).or(rival)));
            }
        }
        for found in &own.findings {
            if let (Source::Cleric, Fact::Side(side)) = (found.source, found.fact) {
                heading = match found.subject == own.seat {
                    true => t!(sees_own_side),
                    false => t!(sees_first_leader, side = words::side_id(side)),
                };
                seen.push((found.subject, None));
            }
        }
        // Every card says so, since a Switch is public.
        if own.table.log.contains(&Entry::Allegiance { switch: true }) {
            heading = t!(sees_at_start, seen = &heading);
        }
        Self {
            heading,
            seen,
            places: most_seen(lineup),
        }
    }

    pub fn view(self, names: &Names) -> AnyView {
        let places = each(0..self.places, |place| match self.seen.get(place) {
            Some(&(seat, role)) => {
                let role = role.map(words::role_name).unwrap_or_default();
                view! { <p class="place">{names.of(seat)}<small>{role}</small></p> }.into_any()
            }
            None => view! { <Text class="place vacant" text=String::new() /> }.into_any(),
        });
        view! { <Group class="knowledge"><Text class="heading" text=self.heading />{places}</Group> }
            .into_any()
    }
}

fn most_seen(lineup: &Lineup) -> usize {
    let night = lineup.night();
    let seen = |&role: &Role| match role {
        Role::Cleric => 1,
        _ => night.iter().map(|step| step.seen_by(role).len()).sum(),
    };
    lineup.roles().iter().map(seen).max().unwrap_or(0)
}

fn heading(sighting: &Sighting, own: Role, lineup: &Lineup) -> String {
    let mut unseen = lineup.roles().to_vec();
    unseen.retain(|&role| {
        role.side() == Side::Evil && role != own && !sighting.among.contains(&role)
    });
    let (hidden, roles) = (unseen.len(), words::role_list(&unseen));
    let among = sighting.among.as_slice();
    let is_misled = among.contains(&Role::UntrustworthyServant);
    match (sighting.waking, among) {
        (Waking::Evil, _) => t!(sees_allies, hidden = hidden, roles = &roles),
        (Waking::Merlin, _) if !is_misled => t!(sees_evil, hidden = hidden, roles = &roles),
        (Waking::Merlin, [_, _, ..]) => t!(sees_evil_but_one, hidden = hidden, roles = &roles),
        (Waking::UntrustworthyServant, _) => t!(sees_dagger),
        (_, [only]) => t!(sees_for_certain, role = only.id()),
        (_, [merlin, Role::Morgana]) if merlin.is_merlin() => t!(sees_merlin_or_morgana),
        (_, either) => t!(sees_either, roles = &words::role_list(either)),
    }
}
