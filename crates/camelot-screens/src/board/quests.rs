//! A place on the map, and its state and stakes in words.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::{Asked, Stage},
    names::Names,
    rules::{
        Seats, Side,
        camelot::{Black, Board, ENGINE_LIMIT, Place, Prompt, Relic, Site, Variant, White},
    },
};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    Area, Detail, Scene, Shared,
    drawing::{Drawing, black_total, sword_steps},
    parts::{blade, classes, part, region, words},
};
use crate::{Now, art, glossary::Topic};

/// All that a place shows, on the map and to a screen reader.
#[derive(Clone, PartialEq)]
pub struct Key {
    class: String,
    site: Site,
    /// Camelot's engines, Excalibur's steps, or the knights' total.
    count: usize,
    company: (Seats, Names),
    effects: Vec<Topic>,
    is_reinforced: [bool; 2],
}

impl Key {
    pub fn of(scene: &Scene, place: Place) -> Self {
        let (board, news) = (scene.board(), scene.news());
        Self {
            class: class(scene, place),
            site: board.site(place).clone(),
            count: match place {
                Place::Camelot => board.engines,
                Place::Excalibur => board.blows_left(place),
                _ => board.white_total(place),
            },
            company: (board.present(place), scene.now.names.clone()),
            effects: effects_on(board, place),
            is_reinforced: [Side::Good, Side::Evil].map(|side| news.reinforced(place, side)),
        }
    }
}

/// The place that the turn is about: where its knight thinks of riding, or else stands.
pub fn place_in_focus(now: &Now) -> Option<Place> {
    let (Stage::Board(Asked::Turn { seat, .. }), Prompt::Heroic) = (now.stage, now.table.prompt)
    else {
        return None;
    };
    let standing = Some(now.table.board[seat].place).filter(|&place| place != Place::Camelot);
    now.progress.draft.destination.or(standing)
}

fn class(scene: &Scene, place: Place) -> String {
    let board = scene.board();
    let marks = [
        ("closed", board.site(place).winner.is_some()),
        (
            "danger",
            board.is_in_play(place) && board.blows_left(place) <= 1,
        ),
        ("changed", scene.news().touched(place)),
        ("chosen", place_in_focus(&scene.now) == Some(place)),
    ];
    classes(&["site at-", place.id()].concat(), &marks)
}

pub fn frame(scene: &Scene, place: Place, children: Vec<AnyView>) -> AnyView {
    let words = (class(scene, place), summary(scene, place));
    region(
        scene,
        Detail::Place(place),
        Area::of(place),
        words,
        children,
    )
}

/// The place's name, and the lasting effects on it.
pub fn head(board: &Board, place: Place) -> AnyView {
    let mut head = vec![words("site-name", Topic::Place(place).name())];
    head.extend(each(effects_on(board, place), |topic| {
        let class = classes("effect", &[("threat", matches!(topic, Topic::Black(..)))]);
        part(&class, vec![art::emblem(topic)])
    }));
    part("site-head", head)
}

pub fn site(shared: Shared, first: Place) -> AnyView {
    let place = move |scene: &Scene| match first {
        Place::Lancelot => scene.board().lancelot_or_dragon(),
        _ => first,
    };
    let key = move |scene: &Scene| Key::of(scene, place(scene));
    shared.part(key, move |scene| {
        let (board, news, place) = (scene.board(), scene.news(), place(scene));
        let is_open = board.is_in_play(place);
        let foe = (is_open && place.is_combat()).then(|| art::emblem(Topic::Place(place)));
        let drawing = Drawing {
            board,
            news,
            place,
            on_card: None,
        };
        let children = vec![
            part("foe", foe.into_iter().collect()),
            head(board, place),
            match board.site(place).winner {
                Some(winner) => seal(winner),
                None => drawing.view(),
            },
        ];
        frame(scene, place, children)
    })
}

fn seal(winner: Side) -> AnyView {
    let won = winner == Side::Good;
    let word = words("", t!(board_map_result, won = won));
    part(
        &classes("verdict", &[("threat", !won)]),
        vec![blade(winner), word],
    )
}

/// Those that bind every knight lie on Camelot.
pub fn effects_on(board: &Board, place: Place) -> Vec<Topic> {
    let lies_on = |curse| match curse {
        Black::DarkForest => Place::Grail,
        _ => Place::Camelot,
    };
    let curses = board.curses.iter().copied();
    let mordred = (board.mordred == Some(place)).then_some(Black::Mordred);
    let black = curses
        .filter(|&curse| lies_on(curse) == place)
        .chain(mordred);
    let heroism = (board.heroism == Some(place)).then_some(Topic::White(White::Heroism));
    black
        .map(|card| Topic::Black(card, None))
        .chain(heroism)
        .collect()
}

/// What the quest would give now, in words.
pub fn outcome(board: &Board, place: Place, winner: Side) -> String {
    let (stakes, swords) = (place.stakes(), board.swords_at_stake(place, winner));
    let (life, relic) = (stakes.life, stakes.relic.map_or("none", Relic::id));
    match winner {
        Side::Good => t!(
            board_map_if_won,
            swords = swords,
            life = life,
            cards = stakes.cards,
            relic = relic
        ),
        Side::Evil => t!(
            board_map_if_lost,
            swords = swords,
            life = life,
            engines = stakes.engines,
            relic = relic
        ),
    }
}

/// How things stand there, and what each side needs next. One paragraph to a line.
pub fn state(board: &Board, place: Place) -> String {
    let site = board.site(place);
    if let Some(winner) = site.winner {
        return t!(
            board_map_over,
            won = winner == Side::Good,
            place = place.id()
        );
    }
    let needed = board.white_spots(place).saturating_sub(site.white.len());
    match place {
        Place::Camelot => t!(
            board_map_siege_state,
            engines = board.engines,
            left = ENGINE_LIMIT.saturating_sub(board.engines),
        ),
        Place::Excalibur => {
            let (win, lose) = sword_steps(board);
            t!(board_map_river_state, win = win, lose = lose)
        }
        Place::Grail => t!(
            board_map_grail_state,
            white = site.white.len(),
            black = site.black.len(),
            // Each Black card in the way takes a Grail card to clear.
            needed = needed + site.black.len(),
            blows = board.blows_left(place),
            forest = board.is_cursed(Black::DarkForest),
        ),
        _ if place.is_war() => t!(
            board_map_war_state,
            next = &Topic::White(Board::war_card(site.white.len())).name(),
            needed = needed,
            blows = board.blows_left(place),
        ),
        _ => {
            let (shown, hidden) = black_total(board, place);
            t!(
                board_map_combat_state,
                white = board.white_total(place),
                shown = shown,
                hidden = hidden,
                needed = needed,
                blows = board.blows_left(place),
                short = board.plays(Variant::ShortRules),
            )
        }
    }
}

/// All that a place shows, for screen readers.
fn summary(scene: &Scene, place: Place) -> String {
    let (board, here) = (scene.board(), scene.board().present(place));
    let mut lines = vec![Topic::Place(place).name(), state(board, place)];
    if !here.is_empty() {
        lines.push(t!(board_map_present, names = &scene.now.names.list(here)));
    }
    lines.extend(effects_on(board, place).into_iter().map(Topic::name));
    lines.join("\n")
}
