//! The public board: a map, and the players' names beside it. One drawing serves every size.

mod court;
mod drawing;
mod gauges;
mod knights;
mod layout;
mod news;
mod parts;
mod pawns;
mod quests;
mod sheets;

use leptos::prelude::*;
use roundtable_flow::camelot::last_played_turn;
use roundtable_flow::rules::{
    Seat,
    camelot::{self, Place, Variant},
};
use roundtable_table::{
    reactive::{memo, side_effect},
    widgets::{each, fresh, live},
};

use self::news::News;
pub use self::{
    drawing::pieces,
    layout::Area,
    parts::{blade, button},
    quests::{outcome, place_in_focus},
};
use crate::{Glancing, Now, glossary::Topic};

/// What a tap on the board opens.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Place(Place),
    Swords,
    Player(Seat),
}

/// What a board has in a game, and not in a replay.
#[derive(Clone, Copy)]
pub struct InPlay {
    /// Whether another screen has taken the board's place. That closes its sheets.
    pub is_aside: Memo<bool>,
    /// Says whether it has taken a tap on a place. If not, the place's sheet opens.
    pub on_place: Callback<Place, bool>,
    pub on_glance: Callback<Glancing>,
}

/// What the parts of one board share.
#[derive(Clone, Copy)]
struct Shared {
    now: Signal<Now>,
    sheet: RwSignal<Option<Detail>>,
    /// An explanation, which opens over the sheet.
    topic: RwSignal<Option<Topic>>,
    in_play: Option<InPlay>,
}

impl Shared {
    fn scene(self) -> Scene {
        Scene {
            now: self.now.get_untracked(),
            shared: self,
        }
    }

    /// A part that is drawn again only when its `key` changes. The key must hold all that it shows.
    fn part<K: PartialEq + Clone + Send + Sync + 'static>(
        self,
        key: impl Fn(&Scene) -> K + Send + Sync + 'static,
        draw: impl Fn(&Scene) -> AnyView + Send + 'static,
    ) -> AnyView {
        let key = memo(move |_| {
            key(&Scene {
                now: self.now.get(),
                shared: self,
            })
        });
        live(move || {
            key.with(|_| ());
            draw(&self.scene())
        })
    }
}

/// All that a part of the board needs to draw itself.
struct Scene {
    now: Now,
    shared: Shared,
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

/// Its two parts, the map and the names, are laid out by the box that it is put in.
#[component]
pub fn Board(now: Signal<Now>, #[prop(optional)] in_play: Option<InPlay>) -> AnyView {
    let (sheet, topic) = (RwSignal::new(None), RwSignal::new(None));
    let shared = Shared {
        now,
        sheet,
        topic,
        in_play,
    };
    side_effect(move |_| {
        if in_play.is_some_and(|play| play.is_aside.get()) {
            topic.set(None);
            sheet.set(None);
        }
    });
    // The Dragon takes Lancelot's place.
    let quests = Place::ALL
        .into_iter()
        .filter(|place| !matches!(place, Place::Camelot | Place::Dragon));
    view! {
        <div class="board-map">
            <div class="landscape">
                <img src="art/landscape.svg" alt="" draggable="false" />
                {gauges::view(shared)}
                {court::castle(shared)}
                {each(quests, |place| quests::site(shared, place))}
                {court::round_table(shared)}
                {pawns::view(shared)}
            </div>
        </div>
        {knights::plates(shared)}
        {fresh(move || sheet.get().map(|open| sheets::sheet(&shared.scene(), open)))}
        {fresh(move || topic.get().map(|open| sheets::explanation(&shared.scene(), open)))}
    }
    .into_any()
}
