//! The players' names, in turn order. A tap on one tells of that player, and a hold shows their cards.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    camelot::{Board, Player, Relic, Status},
};
use roundtable_table::widgets::fitted_name;
use roundtable_table::{
    computers, handover,
    reactive::memo,
    widgets::{each, fresh, live},
};
use roundtable_text::t;

use super::{
    Detail, Scene, Shared,
    parts::{classes, part, tally, words},
};
use crate::{art, glossary::Topic};

pub fn plates(shared: Shared) -> AnyView {
    let seating = memo(move |_| {
        let now = shared.now.get();
        (
            now.table.board.order.clone(),
            now.names.clone(),
            now.computers,
        )
    });
    fresh(move || {
        let (order, ..) = seating.get();
        let class = format!("plates of-{}", order.len());
        part(&class, each(order, |seat| plate(shared, seat)))
    })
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

/// All that a plate shows.
#[derive(Clone, PartialEq)]
struct Key {
    player: Player,
    relics: Vec<Topic>,
    is_turn: bool,
    is_changed: bool,
    has_new_life: bool,
    was_glanced: bool,
    is_open: bool,
}

impl Key {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let (board, news) = (scene.board(), scene.news());
        Some(Self {
            player: *board.player(seat)?,
            relics: relics(board, seat),
            is_turn: board.turn.seat == seat && board.turn.number > 0,
            is_changed: news.befell(seat),
            has_new_life: news.changed_life(seat),
            was_glanced: scene.now.progress.glanced.contains(seat),
            is_open: scene.now.open == Some(seat),
        })
    }

    fn class(&self) -> String {
        let marks = [
            ("to-play", self.is_turn),
            ("changed", self.is_changed),
            ("looking", self.is_open),
        ];
        classes(&["plate is-", self.player.status.id()].concat(), &marks)
    }

    fn label(&self, scene: &Scene, seat: Seat) -> String {
        let knight = Topic::Knight(self.player.knight).name();
        let mut label = vec![scene.now.names.of(seat), knight, state(scene, seat)];
        label.extend(
            scene
                .now
                .computers
                .contains(seat)
                .then(|| t!(computer_mark)),
        );
        label.extend(self.relics.iter().map(|relic| relic.name()));
        label.extend(self.is_turn.then(|| t!(board_map_their_turn)));
        label.join("\n")
    }

    fn face(&self, scene: &Scene, seat: Seat) -> Vec<AnyView> {
        let player = &self.player;
        let mut numbers = Vec::new();
        if player.status == Status::Active {
            let life = [("low", player.life <= 1), ("new", self.has_new_life)];
            let (class, icon) = if self.was_glanced {
                ("glanced", "eye")
            } else {
                ("hand-count", "cards")
            };
            numbers.push(tally(
                &classes("life-count", &life),
                art::icon("life"),
                player.life,
            ));
            numbers.push(tally(class, art::icon(icon), player.cards));
        }
        let mut marks = each(&self.relics, |&relic| art::emblem(relic));
        marks.push(computers::mark(scene.now.character(seat)).into_any());
        let mut face = vec![
            art::badge(&scene.now, seat),
            roundtable_table::arms::at_seat(&scene.now.names, seat).into_any(),
            part("plate-name", vec![fitted_name(&scene.now.names, seat)]),
            words("plate-knight", Topic::Knight(player.knight).name()),
            part("plate-numbers", numbers),
            part("plate-marks", marks),
        ];
        face.extend(standing(player).map(|standing| {
            let class = classes("standing", &[("threat", standing != "loyal")]);
            words(&class, t!(board_map_standing, standing = standing))
        }));
        face
    }
}

/// The button stays while its face changes, so that a hold on it lasts.
fn plate(shared: Shared, seat: Seat) -> AnyView {
    let key = memo(move |_| {
        let now = shared.now.get();
        Key::of(&Scene { now, shared }, seat)
    });
    let text = move |words: fn(&Key, &Scene, Seat) -> String| {
        Signal::derive(move || {
            let words = key.get().map(|key| words(&key, &shared.scene(), seat));
            words.unwrap_or_default()
        })
    };
    let (class, label) = (text(|key, _, _| key.class()), text(Key::label));
    let face = live(move || key.get().map(|key| key.face(&shared.scene(), seat)));
    let on_tap = Callback::new(move |()| shared.sheet.set(Some(Detail::Player(seat))));
    let is_person = !shared.now.read_untracked().computers.contains(seat);
    match shared.in_play.filter(|_| is_person) {
        Some(play) => handover::held_name(seat, (class, label), on_tap, play.on_glance, face),
        None => view! {
            <button type="button" class=move || class.get() aria-label=move || label.get() on:click=move |_| on_tap.run(())>
                {face}
            </button>
        }
        .into_any(),
    }
}

/// A player's place, life, hand and standing. One paragraph to a line.
pub fn state(scene: &Scene, seat: Seat) -> String {
    let player = &scene.board()[seat];
    let mut lines = Vec::new();
    if player.status == Status::Active {
        lines.push(t!(
            board_map_player_state,
            place = player.place.id(),
            life = player.life,
            cards = player.cards,
        ));
        lines.extend(player.has_accused.then(|| t!(board_map_has_accused)));
        let was_glanced = scene.now.progress.glanced.contains(seat);
        lines.extend(was_glanced.then(|| t!(board_map_glanced)));
    }
    lines
        .extend(standing(player).map(|standing| t!(board_map_standing_means, standing = standing)));
    lines.join("\n")
}
