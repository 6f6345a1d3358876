//! One finished game: its story, or its screens.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_device::focus;
use roundtable_flow::{
    history::{Finished, Summary},
    replay::Replay,
};
use roundtable_table::story::controls;
use roundtable_table::{
    dialog::Asker,
    frame::Screen,
    router::Router,
    story::{ReplayPosition, StoryScreens},
    widgets::{Button, Choice, Group, Icon, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use super::{
    evening, games,
    library::{Library, Opened},
    parts::{self, Bar},
    place::Place,
    seats,
};

#[derive(Clone)]
struct Showing {
    screens: Arc<dyn StoryScreens>,
    viewer: ReplayPosition,
    is_replaying: RwSignal<bool>,
}

pub fn screen(library: Library, place: Place, opened: Arc<Opened>) -> AnyView {
    let Some(game) = &opened.game else {
        return unreadable(library, opened);
    };
    let names = opened.names.clone();
    let screens: Arc<dyn StoryScreens> = match Finished::open(&game.record) {
        Ok(Finished::Avalon(play)) => Arc::new(roundtable_avalon_screens::story::StoryPages(
            Arc::new(Replay::new(*play, names)),
        )),
        Ok(Finished::Camelot(play)) => Arc::new(roundtable_camelot_screens::story::StoryPages(
            Arc::new(Replay::new(*play, names)),
        )),
        // It was read once to be opened.
        Err(_) => return ().into_any(),
    };
    let Place {
        viewer,
        is_replaying,
        ..
    } = place;
    // A remembered step may be from another version, which cut the game differently.
    viewer
        .step
        .set(viewer.step.get_untracked().min(screens.steps().len() - 1));
    let showing = Showing {
        screens,
        viewer,
        is_replaying,
    };
    // The story stays behind the screens, so that it is worked out once and keeps the reader's place.
    let story = story(library, &opened, &game.summary, showing.clone());
    let replay = fresh(move || {
        when(showing.is_replaying.get(), || {
            untrack(|| replay(showing.clone()))
        })
    });
    view! { {replay}<Group class="story-page">{story}</Group> }.into_any()
}

fn story(library: Library, opened: &Arc<Opened>, game: &Summary, showing: Showing) -> AnyView {
    let Showing {
        screens,
        viewer,
        is_replaying,
    } = showing;
    let asker = Asker::new();
    let ends: Vec<usize> = screens.steps().iter().map(|step| step.log.end).collect();
    let review = screens.review(Callback::new(move |entry| {
        let step = ends.iter().position(|&end| entry < end);
        viewer.step.set(step.unwrap_or(ends.len() - 1));
        viewer.is_revealed.set(true);
        is_replaying.set(true);
    }));
    let (on_back, day) = (way_back(library, opened), games::day(game));
    let links = links(library, asker, opened.clone());
    let company = library.contents.get_untracked().and_then(|contents| {
        let index = contents.find(&game.key)?;
        let seats = seats::section(library, contents.clone(), index);
        Some(view! { <Group class="columns">{seats}{evening::panel(contents, index)}</Group> })
    });
    let replay = move || {
        viewer.step.set(0);
        is_replaying.set(true);
    };
    view! {
        <Bar on_back><Text class="top-title" text=t!(history_story) /></Bar>
        <Screen class="scrolling history review">
            <Group class="scroll">
                {review}
                {company}
                <Text class="note review-day" text=day />
                {links}
            </Group>
            {parts::status(library)}
            <Group class="actions">
                <Button look=Look::Primary icon="play" label=t!(replay_open) on_press=replay />
            </Group>
            {asker.view()}
        </Screen>
    }
    .into_any()
}

/// A game that this version cannot open can still be exported, or deleted.
fn unreadable(library: Library, opened: Arc<Opened>) -> AnyView {
    let (asker, on_back) = (Asker::new(), way_back(library, &opened));
    let text = match opened.text {
        Some(_) => t!(history_unreadable),
        None => t!(history_gone),
    };
    let links = links(library, asker, opened);
    view! {
        <Bar on_back><Text class="top-title" text=t!(history) /></Bar>
        <Screen class="scrolling history">
            <Group class="scroll">
                <Group class="history-empty">
                    <Icon name="warning" />
                    <h1>{t!(history_unreadable_title)}</h1>
                    <Text class="note" text />
                </Group>
                {links}
            </Group>
            {parts::status(library)}
            {asker.view()}
        </Screen>
    }
    .into_any()
}

fn way_back(library: Library, opened: &Opened) -> Callback<()> {
    let router = Router::current();
    let from = opened.request.as_ref().map(|request| request.from);
    Callback::new(move |()| {
        library.hush();
        match from {
            Some(ending) => router.go(ending),
            None => library.opened.set(None),
        }
    })
}

fn links(library: Library, asker: Asker, opened: Arc<Opened>) -> AnyView {
    let key = opened.key.clone();
    let delete = move || {
        let (key, count) = (key.clone(), 1);
        let (title, text) = (
            t!(history_delete_title, count = count),
            t!(history_delete_text, count = count),
        );
        asker.ask(title, text, t!(history_delete), move || {
            library.delete(vec![key.clone()])
        });
    };
    let export = when(opened.text.is_some(), || {
        let on_press = move || library.export(&opened);
        view! { <Button look=Look::Quiet icon="download" label=t!(export_game) on_press /> }
    });
    view! {
        <Group class="links">
            {export}
            <Button look=Look::Quiet icon="close" label=t!(history_delete_one) on_press=delete />
        </Group>
    }
    .into_any()
}

fn replay(
    Showing {
        screens,
        viewer,
        is_replaying,
    }: Showing,
) -> AnyView {
    let count = screens.steps().len();
    let (stage, words) = screens.replay(viewer);
    let modes = live(move || {
        let options = vec![t!(replay_as_seen), t!(replay_revealed)];
        let chosen = usize::from(viewer.is_revealed.get());
        view! { <Choice label=t!(history_show) options chosen on_choose=move |index: usize| viewer.is_revealed.set(index == 1) /> }
    });
    let position = move |step: usize| t!(replay_position, number = step + 1, count = count);
    let slider = controls::slider(
        t!(replay_slider),
        viewer.step,
        count - 1,
        Box::new(position),
    );
    let counter = live(move || view! { <Text class="note" text=position(viewer.step.get()) /> });
    let on_back = move || {
        is_replaying.set(false);
        focus::again(".review > .actions > .button");
    };
    let middle = view! { <Group class="replay-slider">{slider}{counter}</Group> }.into_any();
    view! {
        <Bar on_back><Group class="replay-modes">{modes}</Group></Bar>
        <Screen class="replay">
            <h1 class="unseen">{t!(replay_open)}</h1>
            {stage}
            <div class="replay-words" aria-live="polite" tabindex="0">{words}</div>
            {controls::stepper(viewer.step, count - 1, middle)}
        </Screen>
    }
    .into_any()
}
