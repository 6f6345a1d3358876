//! One button, which uses each library that no version of Round Table could do without.

use leptos::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn main() {
    leptos::mount::mount_to_body(|| {
        let saved = RwSignal::new("[]".to_owned());
        let roll = move |_| {
            let mut rng = ChaCha8Rng::seed_from_u64(getrandom::u64().unwrap_or_default());
            let mut rolls: Vec<u8> = serde_json::from_str(&saved.get()).unwrap_or_default();
            rolls.push(rng.random_range(1..=6));
            saved.set(serde_json::to_string(&rolls).unwrap_or_default());
        };
        view! { <button on:click=roll>"Roll " {saved}</button> }
    });
}
