//! A quest as it lies on the table: its spots, cards and figures.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    camelot::{Board, Face, Place, SWORD_STEPS, WARRIOR_LIMIT, White},
};
use roundtable_table::widgets::each;
use roundtable_text::t;

use super::{
    news::News,
    parts::{button, classes, part, words},
};
use crate::{art, glossary::Topic};

pub struct Drawing<'a> {
    pub board: &'a Board,
    pub news: News<'a>,
    pub place: Place,
    /// Where a tap on a card puts its topic. Without this, cards are small and are not buttons.
    pub on_card: Option<RwSignal<Option<Topic>>>,
}

/// A quest's cards and figures, apart from the map.
pub fn pieces(board: &Board, place: Place) -> AnyView {
    let drawing = Drawing {
        board,
        news: News(&[]),
        place,
        on_card: None,
    };
    view! { <div class=["pieces at-", place.id()].concat() aria-hidden="true">{drawing.view()}</div> }.into_any()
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

    fn is_reinforced(&self, side: Side) -> bool {
        self.news.reinforced(self.place, side)
    }

    /// A face-down card has its quest for a topic.
    fn filled(&self, topic: Topic, is_new: bool) -> AnyView {
        let Some(open) = self.on_card else {
            let (class, sign) = match topic {
                Topic::White(card) => ("chit white", card.strength()),
                Topic::Black(card, _) => ("chit black", Some(card.strength(self.place))),
                _ => {
                    return words(
                        &classes("chit black face-down", &[("new", is_new)]),
                        "?".into(),
                    );
                }
            };
            let sign = match sign {
                Some(value @ 1..) => value.to_string().into_any(),
                _ => art::emblem(topic),
            };
            return part(&classes(class, &[("new", is_new)]), vec![sign]);
        };
        let card = match topic {
            Topic::White(card) => art::white_card(card),
            Topic::Black(card, place) => art::black_card(card, place),
            _ => art::black_face(Face::Combat(self.place)),
        };
        let explain = Box::new(move || open.set(Some(topic)));
        button("card-slot".into(), topic.name(), explain, vec![card])
    }

    fn white(&self, card: White, is_last: bool) -> AnyView {
        let is_new = is_last && self.is_reinforced(Side::Good);
        self.filled(Topic::White(card), is_new)
    }

    /// The Black cards, oldest first.
    fn blacks(&self) -> Vec<AnyView> {
        let (place, laid) = (self.place, &self.board.site(self.place).black);
        each(laid.iter().enumerate(), |(index, &card)| {
            let is_new = index + 1 == laid.len() && self.is_reinforced(Side::Evil);
            let topic = card.map_or(Topic::Place(place), |card| Topic::Black(card, Some(place)));
            self.filled(topic, is_new)
        })
    }

    fn combat(&self) -> Vec<AnyView> {
        let (board, place) = (self.board, self.place);
        let mut black = self.blacks();
        black.resize_with(place.black_spots(), || {
            vacant("chit empty-slot for-evil", None)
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
                _ if place == Place::Lancelot && index == 2 => vacant("chit empty-slot", None),
                wanted => vacant("chit empty-slot", wanted),
            });
            part("set", spots)
        });
        white.push(words("total", board.white_total(place).to_string()));
        vec![part("rank", black), part("rank", white)]
    }

    fn war(&self) -> Vec<AnyView> {
        let (place, site) = (self.place, self.board.site(self.place));
        let warriors = each(1..=WARRIOR_LIMIT, |number| {
            let is_new = number == site.warriors && self.is_reinforced(Side::Evil);
            let marks = [("taken", number <= site.warriors), ("new", is_new)];
            let figure = (number <= site.warriors).then(|| art::emblem(Topic::Place(place)));
            part(&classes("warrior", &marks), figure.into_iter().collect())
        });
        let run = each(0..self.board.white_spots(place), |index| {
            let class = classes("chit empty-slot", &[("due", index == site.white.len())]);
            match site.white.get(index) {
                Some(&card) => self.white(card, index + 1 == site.white.len()),
                None => vacant(&class, Some(Board::war_card(index))),
            }
        });
        vec![part("rank", warriors), part("rank", run)]
    }

    fn grail_track(&self) -> Vec<AnyView> {
        let (site, spots) = (self.board.site(self.place), self.place.black_spots());
        let mut track = each(site.white.iter().enumerate(), |(index, &card)| {
            self.white(card, index + 1 == site.white.len())
        });
        track.resize_with(spots - site.black.len(), || vacant("chit empty-slot", None));
        track.extend(self.blacks().into_iter().rev());
        vec![part("rank grail-track", track)]
    }

    fn river(&self) -> Vec<AnyView> {
        let mut stones = each(-SWORD_STEPS..=SWORD_STEPS, |_| part("stone", Vec::new()));
        let style = format!("--step:{}", -self.board.sword);
        let relic = art::emblem(Topic::Place(self.place));
        stones.push(view! { <span class="relic" style=style>{relic}</span> }.into_any());
        let (win, lose) = sword_steps(self.board);
        let ends = vec![
            words("", t!(board_map_to_go, count = win, won = true)),
            words("threat", t!(board_map_to_go, count = lose, won = false)),
        ];
        vec![part("river", stones), part("ends", ends)]
    }
}

/// An empty spot, with the value that it waits for.
fn vacant(class: &str, wanted: Option<White>) -> AnyView {
    let value = wanted.and_then(White::strength);
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    view! { <span class=class.to_owned() aria-hidden="true">{value}</span> }.into_any()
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
