//! An evening's standings and awards, and the buttons that share a picture.

use std::{cell::RefCell, ops::Range, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{files, worker};
use roundtable_flow::{
    bots::{avalon::Story, questions::Question},
    history::{
        Contents, Finished,
        awards::{self, Feat, Kind},
    },
};
use roundtable_table::{
    arms,
    ending::FinishedGames,
    export::Exporter,
    reactive::{memo, side_effect},
    regulars::Regulars,
    widgets::{Button, Group, Icon, Text, each, fresh, live, when},
};
use roundtable_text::{list, t};

use super::{
    database,
    poster::{self, Honour, Poster},
};

/// Awards are drawn from this many of an evening's games, the latest.
const AWARD_GAMES: usize = 20;
/// More than this many with the most wins are not called leaders.
const MOST_LEADERS: usize = 3;

thread_local! {
    /// Who hid best in each game that the worker has been asked about, by the game's key.
    static HIDDEN: RefCell<Vec<(String, Feat)>> = const { RefCell::new(Vec::new()) };
}

/// For an ending: the evening of the finished game of that name.
pub fn tonight(game: &'static str) -> AnyView {
    let (finished, regulars) = (FinishedGames::current(), Regulars::current());
    let (save, found) = (memo(move |_| finished.get(game)), RwSignal::new(None));
    side_effect(move |_| {
        let Some((save, _)) = save.get() else { return };
        spawn_local(async move {
            let contents = database::read(regulars).await;
            let game = contents.read(&save).ok();
            let index = game.and_then(|game| contents.find(&game.summary.key));
            found.try_set(index.map(|index| (Arc::new(contents), index)));
        });
    });
    fresh(move || {
        found
            .get()
            .map(|(contents, index)| untrack(|| panel(contents, index)))
    })
}

/// The evening of the game at `index`.
pub fn panel(contents: Arc<Contents>, index: usize) -> AnyView {
    let games = contents.evening(index);
    let feats = RwSignal::new(Vec::new());
    spawn_local(gather_feats(contents.clone(), games.clone(), feats));
    let standings = contents.standings(games.clone());
    let player = |person: usize| &contents.people[person].player;
    let leaders = standings
        .iter()
        .filter(|one| one.place == 1 && one.score.won > 0);
    let leaders: Vec<String> = leaders.map(|one| player(one.person).name.clone()).collect();
    let has_leader = games.len() > 1 && (1..=MOST_LEADERS).contains(&leaders.len());
    let headline = match has_leader {
        true => t!(
            evening_leaders,
            count = leaders.len(),
            names = &list(&leaders)
        ),
        false => t!(evening_level, count = games.len()),
    };
    let rows = each(&standings, |standing| {
        let (player, score) = (player(standing.person), standing.score);
        let class = if has_leader && standing.place == 1 {
            "leading"
        } else {
            ""
        };
        view! {
            <li class=class>
                <b>{standing.place}</b>
                {arms::of_player(player).map(arms::shield)}
                <bdi>{player.name.clone()}</bdi>" "
                <span>{t!(history_score, won = score.won, played = score.played)}</span>
            </li>
        }
    });
    let table = when(!rows.is_empty(), || {
        view! { <Text class="evening-headline" text=headline.clone() /><ol class="standings">{rows}</ol> }
    });
    let has_guests = contents.seats(&contents.games[index]).contains(&None);
    let guests = when(
        has_guests,
        || view! { <Text class="note" text=t!(evening_guests) /> },
    );
    let (count, has_table) = (games.len(), !standings.is_empty());
    let contents = StoredValue::new(contents);
    let honours = move || honours(&contents.read_value(), &feats.read());
    let awards = live(move || {
        each(
            honours(),
            |Honour {
                 emblem,
                 title,
                 names,
                 note,
             }| {
                view! { <Group class="award"><Icon name=emblem /><p><strong>{title}</strong>" "<bdi>{names}</bdi>" "<small>{note}</small></p></Group> }
            },
        )
    });
    let exporter = Exporter::default();
    let share = move |poster: Poster| {
        spawn_local(async move {
            match poster.draw().await {
                Some(picture) => exporter.export_files(vec![picture], t!(share_done)),
                None => exporter.fail(),
            }
        });
    };
    let share_game = move || share(poster::of_game(&contents.read_value(), index));
    let share_evening = when(count > 1 && has_table, || {
        let on_press = move || {
            let contents = contents.read_value();
            share(poster::of_evening(
                &contents,
                games.clone(),
                headline.clone(),
                untrack(honours),
            ));
        };
        view! { <Button icon="share" label=t!(share_evening) on_press /> }
    });
    view! {
        <section class="evening">
            <h2>{t!(evening_title, count = count)}</h2>
            <Group class="button-row"><Button icon="share" label=t!(share_game) on_press=share_game />{share_evening}</Group>
            {exporter.view()}
            {table}
            {guests}
            {awards}
        </section>
    }
    .into_any()
}

/// Each feat goes with the index of its game.
async fn gather_feats(
    contents: Arc<Contents>,
    games: Range<usize>,
    feats: RwSignal<Vec<(usize, Feat)>>,
) {
    let games: Vec<usize> = games.take(AWARD_GAMES).collect();
    let keys: Vec<&str> = games
        .iter()
        .map(|&game| contents.games[game].key.as_str())
        .collect();
    let mut records = database::records(&keys)
        .await
        .unwrap_or_default()
        .into_iter();
    let outside = contents.outside_records();
    for (game, key) in games.into_iter().zip(keys) {
        let record = records
            .next()
            .flatten()
            .or_else(|| outside(key).map(String::from));
        let Some((Ok(finished), record)) = record.map(|text| (Finished::open(&text), text)) else {
            continue;
        };
        let add = move |found: Vec<Feat>| {
            feats.try_update(|feats| feats.extend(found.into_iter().map(|feat| (game, feat))));
        };
        add(awards::feats(&finished));
        if matches!(finished, Finished::Avalon(_)) && !feats.is_disposed() {
            ask_who_hid(key.into(), &record, move |feat| add(vec![feat]));
        }
        files::breathe().await;
    }
}

fn ask_who_hid(key: String, record: &str, on_answer: impl FnOnce(Feat) + 'static) {
    let known = HIDDEN.with_borrow(|known| known.iter().find(|one| one.0 == key).map(|one| one.1));
    if let Some(feat) = known {
        return on_answer(feat);
    }
    let listener = move |answer: Option<String>| {
        let Some(Ok(Story { hid_best, .. })) = answer.map(|text| serde_json::from_str(&text))
        else {
            return;
        };
        let feat = Feat {
            kind: Kind::Hidden,
            seat: hid_best.seat,
            count: (hid_best.suspicion * 100.0 + 0.5) as usize,
            of: 100,
        };
        HIDDEN.with_borrow_mut(|known| known.push((key, feat)));
        on_answer(feat);
    };
    let question = serde_json::to_string(&Question::Story).unwrap_or_default();
    worker::ask(&question, record, Box::new(listener));
}

#[derive(PartialEq)]
enum Winner {
    Regular(usize),
    Guest { game: usize, seat: usize },
}

fn honours(contents: &Contents, feats: &[(usize, Feat)]) -> Vec<Honour> {
    let mut winners: Vec<(Winner, String)> = Vec::new();
    let mut numbered = Vec::new();
    for of_game in feats.chunk_by(|one, other| one.0 == other.0) {
        let game = &contents.games[of_game[0].0];
        let (people, names) = (contents.seats(game), contents.names(game));
        for &(index, feat) in of_game {
            let seat = feat.seat.index();
            let who = people[seat].map_or(Winner::Guest { game: index, seat }, Winner::Regular);
            let number = winners.iter().position(|(known, _)| *known == who);
            numbered.push((number.unwrap_or(winners.len()), feat));
            winners.extend(number.is_none().then(|| (who, names[seat].clone())));
        }
    }
    let honour = |award: awards::Award| {
        let names: Vec<String> = award
            .winners
            .iter()
            .map(|&at| winners[at].1.clone())
            .collect();
        let kind = award.kind.id();
        Honour {
            emblem: match award.kind {
                Kind::Hidden => "eye-closed",
                Kind::Votes => "check",
                Kind::Assassin => "sword",
                Kind::Grail => "camelot",
            },
            title: t!(award_title, kind = kind),
            names: list(&names),
            note: t!(award_note, kind = kind, count = award.count, of = award.of),
        }
    };
    awards::awards(&numbered).into_iter().map(honour).collect()
}
