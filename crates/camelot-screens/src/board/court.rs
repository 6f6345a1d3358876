//! The castle among its engines, and the Round Table with its swords.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    camelot::{Board, ENGINE_LIMIT, Place, SWORD_LIMIT},
};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    Area, Detail, Scene, Shared,
    parts::{blade, classes, part, region, words},
    quests,
};
use crate::art;

/// The engines come up on either side in turn, each pair nearer to the walls than the last.
pub fn siege(scene: &Scene) -> AnyView {
    let engines = scene.board().engines;
    let old = engines.saturating_sub(scene.news().engines_added());
    let pieces = each(0..ENGINE_LIMIT, |index| {
        let marks = [
            ("taken", index < engines),
            ("new", (old..engines).contains(&index)),
        ];
        let (side, pair) = (if index % 2 == 0 { "-1" } else { "1" }, index / 2);
        let style = format!("--flank:{side};--near:{};--row:{}", pair / 3, pair % 3);
        let figure = (index < engines).then(|| art::icon("engine"));
        view! { <span class=classes("engine", &marks) style=style>{figure}</span> }
    });
    part("siege", pieces)
}

pub fn castle(shared: Shared) -> AnyView {
    let place = Place::Camelot;
    shared.part(
        move |scene| quests::Key::of(scene, place),
        move |scene| {
            let children = vec![siege(scene), quests::head(scene.board(), place)];
            quests::frame(scene, place, children)
        },
    )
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
        let angle = format!("--angle:{}deg", (360 * index + 180) / count);
        view! { <span class="laid" style=angle>{sword}</span> }
    });
    pieces.push(part("hub", Vec::new()));
    part("table-top", pieces)
}

pub fn swords_state(board: &Board) -> String {
    t!(
        board_map_swords_state,
        white = board.white_swords,
        black = board.black_swords,
        limit = SWORD_LIMIT,
    )
}

pub fn round_table(shared: Shared) -> AnyView {
    let key = |scene: &Scene| {
        let board = scene.board();
        (
            board.white_swords,
            board.black_swords,
            scene.news().changed_swords(),
        )
    };
    shared.part(key, move |scene| {
        let (board, (white, black, is_changed)) = (scene.board(), key(scene));
        let score = |class, side, count: usize| {
            part(class, vec![blade(side), words("", count.to_string())])
        };
        let scores = vec![
            score("score", Side::Good, white),
            score("score threat", Side::Evil, black),
        ];
        let children = vec![swords(board), part("scores", scores)];
        let label = [t!(board_map_round_table), swords_state(board)].join("\n");
        let class = classes("site at-table", &[("changed", is_changed)]);
        region(
            scene,
            Detail::Swords,
            Area::ROUND_TABLE,
            (class, label),
            children,
        )
    })
}
