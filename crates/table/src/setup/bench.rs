//! The regulars, whom a tap seats or takes out.

use leptos::prelude::*;
use roundtable_text::t;

use super::{company::Company, seating::Chair};
use crate::{
    arms,
    widgets::{Button, Group, Look, Text, Toggle, each, live, when},
};

/// How many of the latest regulars are shown at first.
const PAGE: usize = 14;

pub fn view(company: Company, chairs: Memo<Vec<Chair>>) -> AnyView {
    let shown = RwSignal::new(PAGE);
    live(move || {
        let regulars = company.regulars.all();
        let id = |chair: &Chair| company.regular(chair).map(|player| player.id);
        let seated: Vec<Option<String>> = chairs.read().iter().map(id).collect();
        let chips = each(regulars.iter().take(shown.get()), |player| {
            let seat = seated.iter().position(|id| id.as_ref() == Some(&player.id));
            let is_twin = regulars
                .iter()
                .filter(|other| other.name == player.name)
                .count()
                > 1;
            let told_apart = when(
                is_twin,
                || view! { <Text class="unseen" text=arms::name(player.arms) /> },
            );
            let (face, player) = (
                (arms::shield(player.arms), player.name.clone()),
                player.clone(),
            );
            let on_press = move || match seat {
                Some(seat) => company.remove(seat),
                None => company.admit(&player),
            };
            view! { <Toggle class="chip regular" pressed=seat.is_some() on_press>{face.0}<bdi>{face.1}</bdi>{told_apart}</Toggle> }
        });
        let hidden = regulars.len() - chips.len();
        let more = when(hidden > 0, || {
            let on_press = move || *shown.write() *= 4;
            view! { <Button look=Look::Quiet label=t!(history_more, count = hidden) on_press /> }
        });
        when(!chips.is_empty(), || {
            view! {
                <fieldset class="choice bench">
                    <legend>{t!(regulars)}</legend>
                    <Group class="chips">{chips}{more}</Group>
                </fieldset>
            }
        })
    })
}
