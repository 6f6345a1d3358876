//! The players in turn order, and beside them the effects that bind them all.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    camelot::{Black, Board, Knight, Player, Relic, Status, White},
};
use roundtable_table::{computers, widgets::each};
use roundtable_text::t;

use super::{
    Detail, Scene,
    parts::{classes, part, region, tally, words},
    quests,
};
use crate::{art, glossary::Topic};

pub fn players(scene: &Scene) -> AnyView {
    let mut plates = each(&scene.board().order, |&seat| plate(scene, seat));
    plates.push(effects_plate(scene));
    part("plates", plates)
}

/// What the table knows of a player beyond their numbers, as the messages select it.
fn standing(player: &Player) -> Option<&'static str> {
    match player.status {
        Status::Active if player.is_dying() => Some("dying"),
        Status::Active => player.shown_loyal.then_some("loyal"),
        gone => Some(gone.id()),
    }
}

pub fn relics(board: &Board, seat: Seat) -> Vec<Topic> {
    let owned = |&relic: &Relic| board.owner(relic) == Some(seat);
    let relics = Relic::ALL.into_iter().filter(owned);
    relics.map(Topic::Relic).collect()
}

fn plate(scene: &Scene, seat: Seat) -> AnyView {
    let (board, news, name) = (scene.board(), scene.news(), scene.now.names.of(seat));
    let (player, relics) = (&board[seat], relics(board, seat));
    let is_active = player.status == Status::Active;
    let is_turn = board.turn.seat == seat && board.turn.number > 0;

    let knight = Topic::Knight(player.knight).name();
    let mut label = vec![name.clone(), knight.clone(), state(board, seat)];
    let is_computer = scene.now.computers.contains(seat);
    label.extend(is_computer.then(|| t!(computer_mark)));
    label.extend(relics.iter().map(|relic| relic.name()));
    label.extend(is_turn.then(|| t!(board_map_their_turn)));

    let (mut power, mut numbers) = (vec![words("wide-only", knight)], Vec::new());
    if is_active {
        let id = player.knight.map_or("squire", Knight::id);
        power.push(words("", t!(board_map_power, knight = id)));
        let life = [("low", player.life <= 1), ("new", news.changed_life(seat))];
        numbers = vec![
            tally(
                &classes("life-count", &life),
                art::icon("life"),
                player.life,
            ),
            tally("", art::icon("cards"), player.cards),
            art::emblem(Topic::Place(player.place)),
        ];
    }
    let mut children = vec![
        art::badge(&scene.now, seat),
        words("plate-name", name),
        computers::mark(is_computer).into_any(),
        part("plate-power", power),
        part("plate-numbers", numbers),
        part("plate-relics", each(relics, art::emblem)),
    ];
    children.extend(standing(player).map(|standing| {
        let class = classes("standing", &[("threat", standing != "loyal")]);
        words(&class, t!(board_map_standing, standing = standing))
    }));
    let marks = [("to-play", is_turn), ("changed", news.befell(seat))];
    let class = classes(&format!("plate is-{}", player.status), &marks);
    let label = label.join("\n");
    region(scene, Detail::Player(seat), class, label, children)
}

/// A player's place, life, hand and standing. One paragraph to a line.
pub fn state(board: &Board, seat: Seat) -> String {
    let player = &board[seat];
    let mut lines = Vec::new();
    if player.status == Status::Active {
        lines.push(t!(
            board_map_player_state,
            place = player.place.id(),
            life = player.life,
            cards = player.cards,
        ));
        lines.extend(player.has_accused.then(|| t!(board_map_has_accused)));
    }
    lines
        .extend(standing(player).map(|standing| t!(board_map_standing_means, standing = standing)));
    lines.join("\n")
}

/// Every lasting effect in force.
pub fn effects(board: &Board) -> Vec<Topic> {
    let mordred = board.mordred.map(|_| Black::Mordred);
    let black = board.curses.iter().copied().chain(mordred);
    let heroism = board.heroism.map(|_| Topic::White(White::Heroism));
    let black = black.map(|card| Topic::Black(card, None));
    black.chain(heroism).collect()
}

pub fn piles_state(scene: &Scene) -> String {
    let table = &scene.now.table;
    t!(
        board_map_piles,
        white = table.white_pile,
        black = table.black_pile
    )
}

fn effects_plate(scene: &Scene) -> AnyView {
    let (board, table) = (scene.board(), &scene.now.table);
    let effects = effects(board);
    let mut label = vec![t!(board_map_effects)];
    label.extend(effects.iter().map(|effect| effect.name()));
    label.push(piles_state(scene));

    let marks = [("changed", scene.news().changed_effects(&board.curses))];
    let in_force = if effects.is_empty() {
        vec![words("", t!(board_map_no_effects))]
    } else {
        each(effects, quests::effect)
    };
    let piles = vec![
        tally("", art::icon("cards"), table.white_pile),
        tally("threat", art::icon("black-deck"), table.black_pile),
    ];
    let children = vec![part("in-force", in_force), part("piles", piles)];
    let class = classes("effects", &marks);
    region(scene, Detail::Effects, class, label.join("\n"), children)
}
