//! A quest's tile, and its state and stakes in words.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    camelot::{Black, Board, ENGINE_LIMIT, Place, Relic, Variant, White},
};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    Detail, Scene,
    drawing::{Drawing, black_total, sword_steps},
    parts::{blade, classes, part, party, region, words},
};
use crate::{art, glossary::Topic};

pub fn tile(scene: &Scene, place: Place) -> AnyView {
    let (board, news, topic) = (scene.board(), scene.news(), Topic::Place(place));
    let is_open = board.is_in_play(place);
    let mut head = vec![words("site-name", topic.name())];
    head.extend(each(effects_on(board, place), effect));
    let mut children = vec![art::emblem(topic), part("site-head", head)];
    if is_open {
        let drawing = Drawing {
            scene,
            place,
            in_sheet: false,
        };
        let stakes = each([Side::Good, Side::Evil], |side| stakes(board, place, side));
        let foot = vec![party(scene, board.present(place)), part("stakes", stakes)];
        children.extend([drawing.view(), part("site-foot", foot)]);
    } else {
        children.push(words("wide-only closed-note", t!(board_map_aftermath)));
    }
    // A quest that starts again keeps its seal for as long as that is news.
    children.extend(board.site(place).winner.or(news.winner(place)).map(seal));
    let marks = [
        ("closed", !is_open),
        ("danger", is_open && board.blows_left(place) <= 1),
        ("changed", news.touched(place)),
    ];
    let class = classes(&format!("site quest-tile at-{place}"), &marks);
    let label = summary(scene, place);
    region(scene, Detail::Place(place), class, label, children)
}

fn seal(winner: Side) -> AnyView {
    let won = winner == Side::Good;
    let word = words("", t!(board_map_result, won = won));
    part(
        &classes("verdict", &[("threat", !won)]),
        vec![blade(winner), word],
    )
}

/// A lasting effect, as a token and a name.
pub fn effect(topic: Topic) -> AnyView {
    let class = classes("effect", &[("threat", matches!(topic, Topic::Black(..)))]);
    part(&class, vec![art::emblem(topic), words("", topic.name())])
}

pub fn effects_on(board: &Board, place: Place) -> Vec<Topic> {
    let forest = place == Place::Grail && board.is_cursed(Black::DarkForest);
    let effects = [
        (Topic::White(White::Heroism), board.heroism == Some(place)),
        (
            Topic::Black(Black::Mordred, None),
            board.mordred == Some(place),
        ),
        (Topic::Black(Black::DarkForest, None), forest),
    ];
    let held = effects.into_iter().filter(|&(_, holds)| holds);
    held.map(|(topic, _)| topic).collect()
}

/// What the quest would give now, in pictures.
fn stakes(board: &Board, place: Place, winner: Side) -> AnyView {
    let (stakes, won) = (place.stakes(), winner == Side::Good);
    let change = |picture, gained: bool, count: usize| {
        let count = t!(board_map_change, gained = gained, count = count);
        part("", vec![picture, count.into_any()])
    };
    let mut more = vec![change(art::icon("life"), won, stakes.life)];
    if won {
        more.push(change(art::icon("cards"), true, stakes.cards));
        more.extend(stakes.relic.map(|relic| art::emblem(Topic::Relic(relic))));
    } else if stakes.engines > 0 {
        more.push(change(art::icon("engine"), true, stakes.engines));
    }
    let row = vec![
        words("wide-only stake-name", t!(board_map_stake, won = won)),
        change(blade(winner), true, board.swords_at_stake(place, winner)),
        part("wide-only", more),
    ];
    part(&classes("stake", &[("threat", !won)]), row)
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

/// All that a place's tile shows, for screen readers.
pub fn summary(scene: &Scene, place: Place) -> String {
    let (board, here) = (scene.board(), scene.board().present(place));
    let mut lines = vec![Topic::Place(place).name(), state(board, place)];
    if !here.is_empty() {
        lines.push(t!(board_map_present, names = &scene.now.names.list(here)));
    }
    lines.extend(effects_on(board, place).into_iter().map(Topic::name));
    lines.join("\n")
}
