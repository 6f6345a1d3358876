//! How near each way of losing is.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{BLACK_SWORD_LIMIT, Board, ENGINE_LIMIT, Status};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    Shared,
    parts::{classes, part, words},
};

/// Within this many steps of defeat, a gauge is drawn in peril.
const NEAR_LIMIT: usize = 2;

/// Each way's name, count and limit.
fn readings(board: &Board) -> [(&'static str, usize, usize); 3] {
    let having = |status| {
        board
            .players
            .iter()
            .filter(|one| one.status == status)
            .count()
    };
    let dead = having(Status::Dead);
    [
        ("engines", board.engines, ENGINE_LIMIT),
        ("swords", board.black_swords, BLACK_SWORD_LIMIT),
        ("dead", dead, dead + having(Status::Active)),
    ]
}

pub fn view(shared: Shared) -> AnyView {
    shared.part(
        |scene| readings(scene.board()),
        |scene| {
            let gauges = each(readings(scene.board()), |(way, count, limit)| {
                let class = classes(
                    "gauge",
                    &[("danger", count > 0 && count + NEAR_LIMIT >= limit)],
                );
                let figures = t!(board_map_fraction, count = count, limit = limit);
                let style = format!("--count:{};--limit:{limit}", count.min(limit));
                view! {
                    <span class=class style=style>
                        {words("gauge-name", t!(board_map_gauge, way = way))}
                        {words("gauge-count", figures)}
                    </span>
                }
            });
            part("gauges", gauges)
        },
    )
}
