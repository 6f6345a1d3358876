//! A secret choice between cards. An onlooker sees the same two taps whatever is picked.

use leptos::prelude::*;
use rand::seq::SliceRandom;
use roundtable_device::{entropy, timer::Alarm};
use roundtable_text::t;

use crate::{
    frame::Prompt,
    handover,
    sprites::Sprite,
    widgets::{Button, Group, Icon, Look, Toggle, each, live},
};

/// A pick lapses after this, because a phone's app switcher may keep a picture of the screen.
const PICK_SECONDS: u32 = 5;
/// With more offers than this their names differ too much in length, so the outcome shows none.
const MOST_NAMED: usize = 3;

#[derive(Clone)]
pub struct Offer {
    pub sprite: &'static Sprite,
    pub emblem: &'static str,
    pub label: String,
    /// What has been picked, whatever the role. Keep these alike in length.
    pub outcome: String,
}

/// Lays the offers out in a random order, and gives `on_pick` an index into `offers`.
#[component]
pub fn SecretPick(
    prompt: String,
    note: String,
    offers: Vec<Offer>,
    confirm: String,
    #[prop(into)] on_pick: Callback<(usize,)>,
) -> AnyView {
    let mut order: Vec<usize> = (0..offers.len()).collect();
    order.shuffle(&mut entropy::rng());
    let (picked, lapse) = (RwSignal::new(None::<usize>), Alarm::new());
    let pick = move |index| {
        picked.set(Some(index));
        if let Some(millis) = handover::patience(PICK_SECONDS) {
            lapse.set(millis, move || picked.set(None));
        }
    };
    let is_crowded = offers.len() > MOST_NAMED;
    let cards = live(move || {
        let cards = each(order.iter().copied(), |index| {
            let Offer {
                sprite,
                emblem,
                label,
                ..
            } = offers[index].clone();
            view! {
                <Toggle class="offer" pressed=picked.get() == Some(index) on_press=move || pick(index)>
                    <Icon sprite name=emblem />
                    <span>{label}</span>
                </Toggle>
            }
        });
        let outcome = picked.get().map(|index| offers[index].outcome.clone());
        let class = if is_crowded { "offers many" } else { "offers" };
        let outcome = match outcome {
            Some(text) if is_crowded => view! { <span aria-hidden="true">{t!(picked_unnamed)}</span><span class="unseen">{text}</span> }.into_any(),
            _ => outcome.unwrap_or_default().into_any(),
        };
        view! { <Group class>{cards}</Group><p class="outcome" id="outcome">{outcome}</p> }
    });
    let action = live(move || {
        let index = picked.get();
        let play = move || index.into_iter().for_each(|index| on_pick.run((index,)));
        view! { <Button look=Look::Primary label=confirm.clone() disabled=index.is_none() on_press=play /> }
    });
    // The group's name tells a screen reader what will be played, but only on reaching the button.
    view! { <Prompt text=prompt note />{cards}<div class="actions" role="group" aria-labelledby="outcome">{action}</div> }.into_any()
}
