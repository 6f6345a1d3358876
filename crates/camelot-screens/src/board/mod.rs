//! The public board. One drawing serves every size: the style sheet decides how much of it shows.

mod court;
mod drawing;
mod knights;
mod news;
mod parts;
mod quests;
mod sheets;

use leptos::prelude::*;
use roundtable_flow::camelot::last_played_turn;
use roundtable_flow::rules::{
    Seat,
    camelot::{self, Place, Variant},
};
use roundtable_table::{
    reactive::side_effect,
    widgets::{each, fresh, live},
};

use self::news::News;
use crate::{Now, glossary::Topic};

/// What a tap on the board opens.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Place(Place),
    Swords,
    Player(Seat),
    Effects,
}

/// All that a part of the board needs to draw itself.
struct Scene {
    now: Now,
    sheet: RwSignal<Option<Detail>>,
    /// An explanation, which opens over the sheet.
    topic: RwSignal<Option<Topic>>,
}

impl Scene {
    fn board(&self) -> &camelot::Board {
        &self.now.table.board
    }

    fn news(&self) -> News<'_> {
        let table = &self.now.table;
        News(&table.log[last_played_turn(&table.log)..])
    }

    fn short_rules(&self) -> bool {
        self.board().plays(Variant::ShortRules)
    }
}

/// Fills the box that it is put in. With `on_look`, each knight's sheet offers a look at their cards.
#[component]
pub fn Board(
    now: Signal<Now>,
    #[prop(optional)] on_look: Option<Callback<(Seat,)>>,
    /// Whether another screen has taken the board's place. That closes its sheets.
    #[prop(optional)]
    is_aside: Option<Memo<bool>>,
) -> AnyView {
    let (sheet, topic) = (RwSignal::new(None), RwSignal::new(None));
    side_effect(move |_| {
        if is_aside.get() == Some(true) {
            topic.set(None);
            sheet.set(None);
        }
    });
    let scene = move || Scene {
        now: now.get(),
        sheet,
        topic,
    };
    view! {
        <div class="board-map">{live(move || map(&scene()))}</div>
        {fresh(move || sheet.get().map(|open| sheets::sheet(&untrack(scene), open, on_look)))}
        {fresh(move || topic.get().map(|open| sheets::explanation(&untrack(scene), open)))}
    }
    .into_any()
}

fn map(scene: &Scene) -> AnyView {
    let quests = [
        Place::BlackKnight,
        scene.board().lancelot_or_dragon(),
        Place::Saxons,
        Place::Picts,
        Place::Excalibur,
        Place::Grail,
    ];
    let mut tiles = vec![court::castle(scene), court::round_table(scene)];
    tiles.extend(each(quests, |place| quests::tile(scene, place)));
    tiles.push(knights::players(scene));
    parts::part("board-tiles", tiles)
}
