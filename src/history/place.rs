//! Where the reader is on the History page. The tab remembers it, so that a reload or a change of
//! language gives the same screen.

use leptos::prelude::*;
use roundtable_device::{focus, tab_storage};
use roundtable_rules::{Game, avalon::Avalon, camelot::Camelot};
use roundtable_table::{
    reactive::side_effect,
    router::Route,
    story::{ReplayPosition, StoryRequest, chart::Cursor, controls},
    widgets::{Button, when},
};
use roundtable_text::t;

use super::library::{Library, Wanted};

const REMEMBERED: &str = "history-place";
/// How many more rows each press shows.
const PAGE: usize = 40;

/// Has the History page open at its lists next time.
pub fn forget_place() {
    tab_storage::write(REMEMBERED, "");
}

#[derive(Clone, Copy)]
pub struct Place {
    /// 0 for the games, and 1 for the players.
    pub tab: RwSignal<usize>,
    /// An id of the player whose record is open.
    pub person: RwSignal<Option<String>>,
    /// Which way the players are sorted.
    pub order: RwSignal<usize>,
    rows: RwSignal<usize>,
    /// The key or id of the row that was last opened.
    last: StoredValue<String>,
    pub cursor: Cursor,
    pub is_replaying: RwSignal<bool>,
    pub viewer: ReplayPosition,
}

impl Place {
    /// The place that was remembered, and the game that was open there or has been asked for.
    pub fn recall() -> (Self, Option<Wanted>) {
        let remembered = serde_json::from_str(&tab_storage::read(REMEMBERED));
        let mut fields = Vec::<String>::into_iter(remembered.unwrap_or_default());
        let mut text = || fields.next().filter(|text| !text.is_empty());
        let (person, key, save, from) = (text(), text(), text(), text());
        let mut number = || text().and_then(|text| text.parse::<usize>().ok());
        let place = Self {
            person: RwSignal::new(person),
            last: StoredValue::new(String::new()),
            tab: RwSignal::new(number().unwrap_or(0).min(1)),
            rows: RwSignal::new(number().unwrap_or(PAGE)),
            cursor: Cursor(RwSignal::new(number().unwrap_or(usize::MAX))),
            is_replaying: RwSignal::new(number() == Some(1)),
            viewer: ReplayPosition {
                step: RwSignal::new(number().unwrap_or(0)),
                is_revealed: RwSignal::new(number() == Some(1)),
            },
            order: RwSignal::new(number().unwrap_or(0)),
        };
        let from = Route::Game(match from.as_deref() {
            Some(Camelot::NAME) => Camelot::NAME,
            _ => Avalon::NAME,
        });
        let request = StoryRequest::take().or(save.map(|save| StoryRequest { save, from }));
        let wanted = request.map(Wanted::Ending).or(key.map(Wanted::Stored));
        (place, wanted)
    }

    /// Keeps what [`Self::recall`] reads up to date.
    pub fn remember(self, library: Library) {
        side_effect(move |_| {
            if library.contents.read().is_none() {
                return;
            }
            let mut fields = vec![String::new(); 4];
            fields[0] = self.person.get().unwrap_or_default();
            if let Some(opened) = library.opened.get() {
                fields[1].clone_from(&opened.key);
                if let Some(StoryRequest {
                    save,
                    from: Route::Game(game),
                }) = &opened.request
                {
                    (fields[2], fields[3]) = (save.clone(), (*game).into());
                }
            }
            let numbers = [
                self.tab.get(),
                self.rows.get(),
                self.cursor.0.get(),
                self.is_replaying.get().into(),
                self.viewer.step.get(),
                self.viewer.is_revealed.get().into(),
                self.order.get(),
            ];
            fields.extend(numbers.iter().map(usize::to_string));
            tab_storage::write(
                REMEMBERED,
                &serde_json::to_string(&fields).unwrap_or_default(),
            );
        });
    }

    /// Has the next story open as a new one.
    pub fn start_story(self) {
        self.cursor.0.set(usize::MAX);
        self.is_replaying.set(false);
        self.viewer.is_revealed.set(false);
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
