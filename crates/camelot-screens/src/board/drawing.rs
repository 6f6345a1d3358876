//! A quest as it lies on the table: its spots, cards and figures.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    camelot::{Black, Board, Face, Place, SWORD_STEPS, WARRIOR_LIMIT, White},
};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    Scene,
    parts::{blade, button, classes, part, words},
};
use crate::{art, glossary::Topic};

pub struct Drawing<'a> {
    pub scene: &'a Scene,
    pub place: Place,
    /// In a sheet the cards are large enough to be buttons.
    pub in_sheet: bool,
}

impl Drawing<'_> {
    pub fn view(&self) -> AnyView {
        let (kind, rows) = match self.place {
            Place::Excalibur => ("site-art", self.river()),
            Place::Grail => ("site-art", self.grail_track()),
            place if place.is_war() => ("site-art war", self.war()),
            _ => ("site-art combat", self.combat()),
        };
        part(kind, rows)
    }

    fn board(&self) -> &Board {
        self.scene.board()
    }

    fn is_reinforced(&self, side: Side) -> bool {
        self.scene.news().reinforced(self.place, side)
    }

    fn filled(&self, topic: Topic, card: AnyView, is_new: bool) -> AnyView {
        let class = classes("card-slot", &[("new", is_new)]);
        if !self.in_sheet {
            return part(&class, vec![card]);
        }
        let open = self.scene.topic;
        let explain = Box::new(move || open.set(Some(topic)));
        button(class, topic.name(), explain, vec![card])
    }

    fn white(&self, card: White, is_last: bool) -> AnyView {
        let is_new = is_last && self.is_reinforced(Side::Good);
        self.filled(Topic::White(card), art::white_card(card), is_new)
    }

    /// The Black cards, oldest first.
    fn blacks(&self) -> Vec<AnyView> {
        let (place, laid) = (self.place, &self.board().site(self.place).black);
        each(laid.iter().enumerate(), |(index, &card)| {
            let is_new = index + 1 == laid.len() && self.is_reinforced(Side::Evil);
            let draw = |card: Black| art::black_card(card, Some(place));
            match card {
                Some(card) => self.filled(Topic::Black(card, Some(place)), draw(card), is_new),
                None => self.filled(
                    Topic::Place(place),
                    art::black_face(Face::Combat(place)),
                    is_new,
                ),
            }
        })
    }

    fn combat(&self) -> Vec<AnyView> {
        let (board, place) = (self.board(), self.place);
        let mut black = self.blacks();
        black.resize_with(place.black_spots(), || {
            vacant("card-slot empty-slot for-evil", None)
        });
        let (shown, hidden) = black_total(board, place);
        let total = t!(board_map_black_total, shown = shown, hidden = hidden);
        black.push(words("total threat", total));

        let newest = board.site(place).white.last().copied();
        let mut white = each(sets(board, place), |set| {
            let spots = each(0..set.spots, |index| match set.card {
                Some(card) if index < set.laid => {
                    self.white(card, set.card == newest && index + 1 == set.laid)
                }
                // Either of Lancelot's two sets may become the triple.
                _ if place == Place::Lancelot && index == 2 => vacant("card-slot empty-slot", None),
                wanted => vacant("card-slot empty-slot", wanted),
            });
            part("set", spots)
        });
        white.push(words("total", board.white_total(place).to_string()));
        vec![part("rank", black), part("rank", white)]
    }

    fn war(&self) -> Vec<AnyView> {
        let (place, site) = (self.place, self.board().site(self.place));
        let warriors = each(1..=WARRIOR_LIMIT, |number| {
            let is_new = number == site.warriors && self.is_reinforced(Side::Evil);
            let marks = [("taken", number <= site.warriors), ("new", is_new)];
            let figure = art::emblem(Topic::Place(place));
            part(&classes("warrior", &marks), vec![figure])
        });
        let run = each(0..self.board().white_spots(place), |index| {
            let class = classes(
                "card-slot empty-slot",
                &[("due", index == site.white.len())],
            );
            match site.white.get(index) {
                Some(&card) => self.white(card, index + 1 == site.white.len()),
                None => vacant(&class, Some(Board::war_card(index))),
            }
        });
        vec![part("rank", warriors), part("rank", run)]
    }

    fn grail_track(&self) -> Vec<AnyView> {
        let (site, spots) = (self.board().site(self.place), self.place.black_spots());
        let mut track = each(site.white.iter().enumerate(), |(index, &card)| {
            self.white(card, index + 1 == site.white.len())
        });
        track.resize_with(spots - site.black.len(), || {
            vacant("card-slot empty-slot", None)
        });
        track.extend(self.blacks().into_iter().rev());
        let (white, black) = (site.white.len(), site.black.len());
        let ends = ends(
            t!(board_map_fraction, count = white, limit = spots),
            t!(board_map_fraction, count = black, limit = spots),
        );
        vec![part("rank grail-track", track), ends]
    }

    fn river(&self) -> Vec<AnyView> {
        let sword = self.board().sword;
        let stones = each((-SWORD_STEPS..=SWORD_STEPS).rev(), |step| {
            let relic = (step == sword).then(|| art::emblem(Topic::Place(self.place)));
            let class = classes("stone", &[("taken", step == sword)]);
            part(&class, relic.into_iter().collect())
        });
        let (win, lose) = sword_steps(self.board());
        let ends = ends(
            t!(board_map_steps, count = win),
            t!(board_map_steps, count = lose),
        );
        vec![part("river", stones), ends]
    }
}

/// An empty spot, with the value that it waits for.
fn vacant(class: &str, wanted: Option<White>) -> AnyView {
    let value = wanted.and_then(White::strength);
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    view! { <span class=class.to_owned() aria-hidden="true">{value}</span> }.into_any()
}

/// The captions under a track that the knights and Evil pull at from opposite ends.
fn ends(knights: String, evil: String) -> AnyView {
    let end = |class, side, name, text| {
        let caption = vec![blade(side), words("wide-only", name), words("", text)];
        part(class, caption)
    };
    let captions = vec![
        end("", Side::Good, t!(board_map_knights), knights),
        end("threat", Side::Evil, t!(board_map_evil), evil),
    ];
    part("ends", captions)
}

/// How far Excalibur is from the knights' bank, and from Evil's.
pub fn sword_steps(board: &Board) -> (usize, usize) {
    let to_win = SWORD_STEPS.abs_diff(board.sword);
    (to_win, board.blows_left(Place::Excalibur))
}

/// The sum of a combat's face-up Black cards, and how many lie face down.
pub fn black_total(board: &Board, place: Place) -> (usize, usize) {
    let laid = &board.site(place).black;
    let shown = laid.iter().flatten().map(|card| card.strength(place));
    let hidden = laid.iter().filter(|card| card.is_none());
    (shown.sum(), hidden.count())
}

/// The spots of a combat that take cards of one value.
struct CardSet {
    card: Option<White>,
    laid: usize,
    spots: usize,
}

/// A combat's Fight cards in the order that their sets were begun.
fn sets(board: &Board, place: Place) -> Vec<CardSet> {
    let (count, spots) = place.pattern().unwrap_or_default();
    let mut sets: Vec<CardSet> = (0..count)
        .map(|_| CardSet {
            card: None,
            laid: 0,
            spots,
        })
        .collect();
    for &card in &board.site(place).white {
        let own = |set: &&mut CardSet| set.card.is_none_or(|begun| begun == card);
        if let Some(set) = sets.iter_mut().find(own) {
            (set.card, set.laid) = (Some(card), set.laid + 1);
        }
    }
    // Lancelot has a spot too few for two triples.
    let shortfall = count * spots - board.white_spots(place);
    if let Some(smallest) = sets.iter_mut().rev().min_by_key(|set| set.laid) {
        smallest.spots -= shortfall;
    }
    sets
}
