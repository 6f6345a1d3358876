//! A list of games, by day.

use leptos::prelude::*;
use roundtable_avalon_screens::words::side_id;
use roundtable_device::calendar;
use roundtable_flow::history::{Contents, Summary};
use roundtable_table::{
    story::controls,
    widgets::{Group, Icon, each, when},
};
use roundtable_text::t;

use super::{library::Library, place::Place};

fn opener(library: Library, place: Place) -> Callback<String> {
    Callback::new(move |key| {
        place.start_story();
        library.show(key);
    })
}

/// What is stored but cannot be listed as a game, if there is any.
pub fn unreadable(library: Library, place: Place, contents: &Contents) -> Option<AnyView> {
    let open = opener(library, place);
    let rows = each(contents.unreadable.iter().take(place.rows()), |one| {
        let text = controls::titled(t!(history_unreadable_title), t!(history_unreadable_note));
        let content = vec![view! { <Icon name="warning" /> }.into_any(), text];
        place.row("", one.key.clone(), open, content)
    });
    when(
        !rows.is_empty(),
        || view! { <Group class="history-list">{rows}</Group> },
    )
}

/// Who won.
pub fn result(game: &Summary) -> String {
    match game.lone_winner() {
        Some(role) => t!(rogue_wins, role = role),
        None => t!(
            history_result,
            game = &game.game,
            side = side_id(game.winner)
        ),
    }
}

/// `chosen` are indices into the contents' games.
pub fn list(library: Library, place: Place, contents: &Contents, chosen: Vec<usize>) -> AnyView {
    let open = opener(library, place);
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
        let result = result(game);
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
