//! The castle among its engines, and the Round Table with its swords.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    camelot::{BLACK_SWORD_LIMIT, Board, ENGINE_LIMIT, Place, SWORD_LIMIT},
};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    Detail, Scene,
    parts::{blade, classes, part, party, region, words},
    quests,
};
use crate::{art, glossary::Topic};

/// Within this many engines or black swords of defeat, a region is drawn in peril.
const NEAR_LIMIT: usize = 2;

/// Place `index` of `count`, clockwise from the top of a circle.
fn spoke(class: String, index: usize, count: usize, piece: AnyView) -> AnyView {
    let angle = format!("--angle:{}deg", (360 * index + 180) / count);
    view! { <span class=class style=angle>{piece}</span> }.into_any()
}

fn score(class: &str, picture: AnyView, count: usize, caption: String) -> AnyView {
    let count = words("score-count", count.to_string());
    part(class, vec![picture, count, words("score-caption", caption)])
}

pub fn siege(scene: &Scene) -> AnyView {
    let engines = scene.board().engines;
    let old = engines.saturating_sub(scene.news().engines_added());
    let mut pieces = each(0..ENGINE_LIMIT, |index| {
        let is_new = (old..engines).contains(&index);
        let class = classes("engine", &[("taken", index < engines), ("new", is_new)]);
        spoke(class, index, ENGINE_LIMIT, art::icon("engine"))
    });
    pieces.push(art::emblem(Topic::Place(Place::Camelot)));
    part("wheel siege", pieces)
}

pub fn castle(scene: &Scene) -> AnyView {
    let (board, place) = (scene.board(), Place::Camelot);
    let marks = [
        ("danger", board.engines + NEAR_LIMIT >= ENGINE_LIMIT),
        ("changed", scene.news().touched(place)),
    ];
    let caption = t!(board_map_engines_of, limit = ENGINE_LIMIT);
    let children = vec![
        words("site-name", Topic::Place(place).name()),
        siege(scene),
        score("score threat", art::icon("engine"), board.engines, caption),
        party(scene, board.present(place)),
    ];
    let class = classes("site wheel-tile at-camelot", &marks);
    let label = quests::summary(scene, place);
    region(scene, Detail::Place(place), class, label, children)
}

/// White swords are laid clockwise and black ones the other way, so each side's share is plain.
pub fn swords(board: &Board) -> AnyView {
    let count = SWORD_LIMIT.max(board.swords());
    let mut pieces = each(0..count, |index| {
        let sword = if index < board.white_swords {
            blade(Side::Good)
        } else if index >= count - board.black_swords {
            blade(Side::Evil)
        } else {
            part("sword-mark", Vec::new())
        };
        spoke("laid".into(), index, count, sword)
    });
    let laid = t!(
        board_map_fraction,
        count = board.swords(),
        limit = SWORD_LIMIT
    );
    pieces.push(words("hub", laid));
    part("wheel table-top", pieces)
}

pub fn swords_state(board: &Board) -> String {
    t!(
        board_map_swords_state,
        white = board.white_swords,
        black = board.black_swords,
        limit = SWORD_LIMIT,
    )
}

pub fn round_table(scene: &Scene) -> AnyView {
    let board = scene.board();
    let marks = [
        (
            "danger",
            board.black_swords + NEAR_LIMIT >= BLACK_SWORD_LIMIT,
        ),
        ("changed", scene.news().changed_swords()),
    ];
    let black = t!(board_map_black_of, limit = BLACK_SWORD_LIMIT);
    let children = vec![
        words("site-name", t!(board_map_round_table)),
        swords(board),
        score("score threat", blade(Side::Evil), board.black_swords, black),
        score(
            "score",
            blade(Side::Good),
            board.white_swords,
            t!(board_map_white),
        ),
    ];
    let label = [t!(board_map_round_table), swords_state(board)].join("\n");
    let class = classes("site wheel-tile at-table", &marks);
    region(scene, Detail::Swords, class, label, children)
}
