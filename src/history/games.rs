//! A list of games, by day.

use leptos::prelude::*;
use roundtable_avalon_screens::words::side_id;
use roundtable_device::{calendar, focus};
use roundtable_table::story::controls;
use roundtable_table::widgets::{Button, Group, Icon, when};
use roundtable_text::t;

use super::{archived_game::Summary, contents::Contents, library::Library};

/// How many more rows each press shows.
const PAGE: usize = 40;

/// Where the reader is in the lists. It outlasts a look at one game.
#[derive(Clone, Copy)]
pub struct Place {
    /// An id of the player whose record is open.
    pub person: RwSignal<Option<String>>,
    rows: RwSignal<usize>,
    /// The key or id of the row that was last opened.
    last: StoredValue<String>,
}

impl Place {
    pub fn new() -> Self {
        Self {
            person: RwSignal::new(None),
            rows: RwSignal::new(PAGE),
            last: StoredValue::new(String::new()),
        }
    }

    pub fn start_over(self) {
        self.rows.set(PAGE);
    }

    pub fn rows(self) -> usize {
        self.rows.get()
    }

    pub fn leave_by(self, key: &str) {
        self.last.set_value(key.into());
    }

    pub fn restore_focus(self) {
        focus::again(".history .returned");
    }

    pub fn row(
        self,
        class: &str,
        key: String,
        open: Callback<String>,
        content: Vec<AnyView>,
    ) -> AnyView {
        let returned = if *self.last.read_value() == key {
            "returned"
        } else {
            ""
        };
        let on_press = Callback::new(move |()| {
            self.leave_by(&key);
            open.run(key.clone());
        });
        controls::row(format!("history-row {class} {returned}"), on_press, content)
    }

    /// The button under a list of `total` rows, while some are not shown.
    pub fn more(self, total: usize) -> Option<AnyView> {
        when(total > self.rows(), || {
            let label = t!(history_more, count = total - self.rows());
            view! { <Button label on_press=move || *self.rows.write() += PAGE /> }
        })
    }
}

/// `chosen` are indices into the contents' games.
pub fn list(library: Library, place: Place, contents: &Contents, chosen: Vec<usize>) -> AnyView {
    let open = Callback::new(move |key| library.show(key));
    let (mut rows, mut last_day) = (Vec::new(), String::new());
    for game in chosen
        .iter()
        .take(place.rows())
        .map(|&index| &contents.games[index])
    {
        let day = day(game);
        if day != last_day {
            rows.push(view! { <h2>{day.clone()}</h2> }.into_any());
            last_day = day;
        }
        let side = side_id(game.winner);
        let name = if game.is_camelot() {
            "camelot"
        } else {
            "avalon"
        };
        let result = t!(history_result, game = name, side = side);
        let ending = t!(history_ending, ending = &game.ending);
        let names = roundtable_text::list(&contents.names(game));
        let text = view! {
            <span class="titled">
                <strong>{result}</strong>" "
                <span>{ending}</span>" "
                <small>{names}</small>
            </span>
        };
        let content = vec![
            view! { <Icon name /> }.into_any(),
            text.into_any(),
            view! { <Icon name=side /> }.into_any(),
        ];
        rows.push(place.row(side, game.key.clone(), open, content));
    }
    let more = place.more(chosen.len());
    view! { <Group class="history-list">{rows}{more}</Group> }.into_any()
}

pub fn day(game: &Summary) -> String {
    match game.time {
        0 => t!(history_undated),
        time => calendar::day(time),
    }
}
