//! The History page: the lists of games and players, or one of either.

use leptos::prelude::*;
use roundtable_device::files::File;
use roundtable_flow::history::Contents;
use roundtable_table::{
    dialog::Asker,
    frame::{Screen, TopBar},
    reactive::memo,
    widgets::{Button, Choice, Group, Icon, Look, Problem, Text, fresh, live, when},
};
use roundtable_text::t;

use super::{game, games, library::Library, parts, place::Place, players, proposals};

#[component]
pub fn HistoryPage() -> AnyView {
    let (place, wanted) = Place::recall();
    let library = Library::open(wanted);
    place.remember(library);
    provide_context(place.cursor);
    let is_read = memo(move |_| library.contents.read().is_some());
    fresh(move || {
        if !is_read.get() {
            return view! { <TopBar title=t!(history) /> }.into_any();
        }
        match (library.opened.get(), place.person.get()) {
            (Some(opened), _) => untrack(|| game::screen(library, place, opened)),
            (None, Some(id)) => untrack(|| players::screen(library, place, id)),
            (None, None) => untrack(|| lists(library, place)),
        }
    })
}

fn lists(library: Library, place: Place) -> AnyView {
    let (asker, tab) = (Asker::new(), place.tab);
    let body = live(move || {
        let contents = library.contents.get()?;
        let listed = contents.people.iter().filter(|one| one.is_listed()).count();
        let list = match tab.get() {
            _ if contents.games.is_empty() && listed == 0 => {
                let unreadable = games::unreadable(library, place, &contents);
                // Nobody knows what a database that does not answer holds.
                let list = unreadable.or_else(|| contents.is_whole.then(empty));
                return Some((warning(&contents), list).into_any());
            }
            0 if contents.games.is_empty() => {
                games::unreadable(library, place, &contents).unwrap_or_else(empty)
            }
            0 => (
                games::list(
                    library,
                    place,
                    &contents,
                    (0..contents.games.len()).collect(),
                ),
                games::unreadable(library, place, &contents),
                delete_all(library, asker, &contents),
            )
                .into_any(),
            _ => players::list(place, &contents),
        };
        let options = vec![
            t!(history_games, count = contents.games.len()),
            t!(history_players, count = listed),
        ];
        let on_choose = move |index: usize| {
            library.hush();
            place.start_over();
            tab.set(index);
        };
        let tabs = view! { <Choice label=t!(history_show) options chosen=tab.get() on_choose /> };
        Some((warning(&contents), tabs.into_any(), list).into_any())
    });
    let screen = view! {
        <Screen class="scrolling history">
            <h1 class="unseen">{t!(history)}</h1>
            <Group class="scroll">{body}</Group>
            {parts::status(library)}
            <Group class="actions">{live(move || file_buttons(library))}</Group>
            {asker.view()}
            {proposals::view(library)}
        </Screen>
    };
    place.restore_focus();
    view! { <TopBar title=t!(history) />{screen} }.into_any()
}

fn warning(contents: &Contents) -> Option<AnyView> {
    let count = contents.unfiled.iter().flat_map(|one| &one.record).count();
    when(count > 0 || !contents.is_whole, || {
        let text = match count {
            0 => t!(history_lost),
            _ => t!(history_waiting, count = count),
        };
        view! { <Group class="history-warning"><Problem text />{parts::reload_button()}</Group> }
    })
}

fn empty() -> AnyView {
    view! {
        <Group class="history-empty">
            <Icon name="scroll" />
            <h2>{t!(history_empty_title)}</h2>
            <Text class="note" text=t!(history_empty) />
        </Group>
    }
    .into_any()
}

fn delete_all(library: Library, asker: Asker, contents: &Contents) -> AnyView {
    let count = contents.games.len();
    let keys: Vec<String> = contents.games.iter().map(|game| game.key.clone()).collect();
    let on_press = move || {
        let keys = keys.clone();
        let (title, text) = (
            t!(history_delete_title, count = count),
            t!(history_delete_text, count = count),
        );
        asker.ask(title, text, t!(history_delete), move || {
            library.delete(keys.clone())
        });
    };
    view! { <Button look=Look::Quiet label=t!(history_delete_all) on_press /> }.into_any()
}

fn file_buttons(library: Library) -> AnyView {
    let contents = library.contents.read();
    let disabled = contents
        .as_ref()
        .is_none_or(|contents| contents.games.is_empty() && contents.unreadable.is_empty());
    let import = move |event| {
        if let Some(file) = File::picked(&event) {
            library.import(file);
        }
    };
    let export = move || {
        if !library.is_busy() {
            library.export_all();
        }
    };
    // No `accept`: phones grey out the files whose type they do not know, such as .jsonl.
    view! {
        <label class="button">
            <Icon name="plus" />
            {t!(history_import)}
            <input type="file" class="unseen" on:change=import />
        </label>
        <Button icon="download" label=t!(history_export_all) disabled on_press=export />
    }
    .into_any()
}
