//! What is shown large over the map, and for how long. `style/camelot/pictures.css` moves it.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Fact,
    rules::{
        Seat, Side,
        camelot::{Black, Entry, Face, Loyalty, Place, Prompt, Relic, TableView, Variant, White},
    },
};
use roundtable_table::widgets::{Group, Text, each};
use roundtable_text::t;

use crate::{
    Now, art,
    board::{Area, blade},
    glossary::Topic,
    log_view,
};

/// How long each of a row of cards or swords takes. The style sheet has the same figures.
const CARD_MILLIS: u32 = 600;
const SWORD_MILLIS: u32 = 150;

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// It turns over, and then flies to its place, if it has one yet.
    BlackCard {
        face: Face,
        is_late: bool,
        goes_to: Option<Place>,
    },
    WhiteCard(White, Entry),
    Die {
        roll: usize,
        against: usize,
    },
    Combat {
        place: Place,
        white: usize,
        black: Vec<u8>,
    },
    /// The swords fly to the Round Table.
    Quest {
        place: Place,
        winner: Side,
        swords: usize,
    },
    /// A loyalty turns over, by an accusation or at the end.
    Loyalty {
        seat: Seat,
        loyalty: Loyalty,
        accuser: Option<Seat>,
    },
    /// An emblem, and the entry's sentence.
    Notice(&'static str, Side, Entry),
    /// The swords are counted, and then `turned` of the white ones turn.
    Swords {
        white: usize,
        black: usize,
        turned: usize,
    },
}

impl Picture {
    /// `next` is the fact that follows it, if that is known yet.
    pub fn of(fact: Fact, next: Option<Fact>, table: &TableView) -> Option<Self> {
        let entry = match fact {
            Fact::Logged(entry) => entry,
            Fact::Swords { white, black } => {
                return Some(Self::Swords {
                    white,
                    black,
                    turned: 0,
                });
            }
            Fact::Betrayal {
                white,
                black,
                count,
            } => {
                return Some(Self::Swords {
                    white,
                    black,
                    turned: count,
                });
            }
            Fact::Loyalty { seat, loyalty } => {
                return Some(Self::Loyalty {
                    seat,
                    loyalty,
                    accuser: None,
                });
            }
            Fact::Verdict(_) => return None,
        };
        let notice = |icon, side| Self::Notice(icon, side, entry);
        Some(match entry {
            Entry::DrewBlack { face, .. } => black_card(face, next, table),
            Entry::Special { card, .. } => Self::WhiteCard(card, entry),
            Entry::Rolled { roll } => {
                let against = table.log.iter().rev().find_map(|entry| match *entry {
                    Entry::Attacked { total, .. } => Some(total),
                    _ => None,
                })?;
                Self::Die { roll, against }
            }
            Entry::Revealed {
                place,
                white,
                black,
            } => Self::Combat {
                place,
                white,
                black: black.into_iter().filter(|&value| value > 0).collect(),
            },
            Entry::QuestEnded {
                place,
                winner,
                swords,
            } => Self::Quest {
                place,
                winner,
                swords,
            },
            Entry::Accused {
                seat,
                target,
                loyalty,
            } => Self::Loyalty {
                seat: target,
                loyalty,
                accuser: Some(seat),
            },
            Entry::Siege { won, .. } => notice("engine", if won { Side::Good } else { Side::Evil }),
            Entry::Cancelled {
                excalibur: true, ..
            } => notice(Relic::Excalibur.id(), Side::Good),
            Entry::Cancelled { .. } => notice(White::Merlin.id(), Side::Good),
            Entry::RelicWon { relic, .. } => notice(relic.id(), Side::Good),
            Entry::Rescued { .. } => notice(Relic::Grail.id(), Side::Good),
            Entry::Knighted { knight, .. } => notice(knight.id(), Side::Good),
            Entry::Unmasked { .. } => notice("traitor", Side::Evil),
            Entry::Died { .. } => notice("dead", Side::Evil),
            _ => return None,
        })
    }

    pub fn millis(&self) -> u32 {
        match self {
            Self::BlackCard { .. } | Self::Quest { .. } => 2400,
            Self::WhiteCard(..) | Self::Notice(..) => 1500,
            Self::Die { .. } => 1700,
            Self::Combat { black, .. } => 1700 + CARD_MILLIS * black.len() as u32,
            Self::Loyalty {
                loyalty: Loyalty::Loyal,
                accuser: None,
                ..
            } => 1400,
            Self::Loyalty { .. } | Self::Swords { turned: 1.., .. } => 2600,
            Self::Swords { white, black, .. } => 1600 + SWORD_MILLIS * (white + black) as u32,
        }
    }

    pub fn view(&self, now: &Now) -> AnyView {
        let (mut target, mut class) = (None, "");
        let (figure, title, text) = match *self {
            Self::BlackCard {
                face,
                is_late,
                goes_to,
            } => {
                target = goes_to.map(Area::of);
                let short_rules = now.table.board.plays(Variant::ShortRules);
                let (topic, gist) = match face {
                    Face::Open(card) => (
                        Topic::Black(card, None),
                        Topic::Black(card, None).gist(short_rules),
                    ),
                    Face::Combat(place) => (Topic::Place(place), t!(picture_combat_card)),
                };
                class = "evil";
                (
                    turning(0, art::black_face(face)),
                    topic.name(),
                    if is_late { t!(effect_late) } else { gist },
                )
            }
            Self::WhiteCard(card, entry) => (
                turning(0, art::white_card(card)),
                String::new(),
                log_view::sentence(now, entry),
            ),
            Self::Die { roll, against } => {
                let die = view! { <span class="die"><b>{roll.to_string()}</b></span> };
                (
                    die.into_any(),
                    t!(picture_attack, total = against),
                    t!(picture_attack_note),
                )
            }
            Self::Combat {
                place,
                white,
                ref black,
            } => {
                let cards = each(black.iter().enumerate(), |(index, &value)| {
                    turning(
                        index,
                        view! { <span class="chit black">{value.to_string()}</span> }.into_any(),
                    )
                });
                let total: usize = black.iter().copied().map(usize::from).sum();
                let sum = t!(picture_totals, white = white, black = total);
                let figure =
                    view! { <Group class="in-a-row">{cards}</Group>{after(black.len(), sum)} };
                (
                    figure.into_any(),
                    Topic::Place(place).name(),
                    t!(picture_knights_have, total = white),
                )
            }
            Self::Quest {
                place,
                winner,
                swords,
            } => {
                (target, class) = (Some(Area::ROUND_TABLE), side_class(winner));
                let blades = each(0..swords, |_| blade(winner));
                let title = t!(picture_quest, won = winner == Side::Good);
                (
                    view! { <Group class="in-a-row blades">{blades}</Group> }.into_any(),
                    title,
                    Topic::Place(place).name(),
                )
            }
            Self::Loyalty {
                seat,
                loyalty,
                accuser,
            } => {
                let topic = Topic::Loyalty(loyalty);
                let side = if loyalty == Loyalty::Loyal {
                    "loyalty-face good"
                } else {
                    "loyalty-face evil"
                };
                let card = view! { <span class=side>{art::emblem(topic)}{topic.name()}</span> };
                let text = accuser.map(|seat| t!(picture_accused, name = &now.names.of(seat)));
                (
                    turning(usize::from(accuser.is_some()) + 1, card.into_any()),
                    now.names.of(seat),
                    text.unwrap_or_default(),
                )
            }
            Self::Notice(icon, side, entry) => {
                class = side_class(side);
                (
                    art::icon(icon),
                    String::new(),
                    log_view::sentence(now, entry),
                )
            }
            Self::Swords {
                white,
                black,
                turned,
            } => {
                let row = |side, count: usize, first: usize| {
                    let blades = each(0..count, |index| {
                        match side == Side::Good && index + turned >= count {
                        true => view! { <span class="betrayed">{blade(Side::Good)}{blade(Side::Evil)}</span> }.into_any(),
                        false => {
                            let style = format!("--order:{}", first + index);
                            view! { <span class="counted" style=style>{blade(side)}</span> }.into_any()
                        }
                    }
                    });
                    view! { <Group class="in-a-row blades">{blades}</Group> }
                };
                class = if turned > 0 { "all-counted" } else { "" };
                let figure = (row(Side::Good, white, 0), row(Side::Evil, black, white)).into_any();
                let text = t!(
                    finale_swords,
                    white = white - turned,
                    black = black + turned
                );
                (figure, t!(picture_swords, turned = turned), text)
            }
        };
        let flight = target.map_or_else(String::new, Area::target);
        let style = format!("--time:{}ms;{flight}", self.millis());
        let flying = if target.is_some() { "flying" } else { "" };
        // The news says the same to a screen reader.
        view! {
            <div class=["picture", class, flying].join(" ") style=style aria-hidden="true">
                <div class="picture-body">
                    <Group class="figure">{figure}</Group>
                    <Group class="caption"><strong>{title}</strong><Text text /></Group>
                </div>
            </div>
        }
        .into_any()
    }
}

fn black_card(face: Face, next: Option<Fact>, table: &TableView) -> Picture {
    let is_asked_about = matches!(table.prompt, Prompt::Window { .. } | Prompt::War { .. });
    let (is_late, goes_to) = match (next, face) {
        (None, _) if is_asked_about => (table.board.is_late(face), None),
        (Some(Fact::Logged(Entry::Engines { added, .. })), _) => (added == 1, Some(Place::Camelot)),
        (_, Face::Combat(place)) => (false, Some(place)),
        (_, Face::Open(Black::Excalibur)) => (false, Some(Place::Excalibur)),
        (_, Face::Open(Black::Despair | Black::Desolation | Black::DarkForest)) => {
            (false, Some(Place::Grail))
        }
        (_, Face::Open(Black::Saxons)) => (false, Some(Place::Saxons)),
        (_, Face::Open(Black::Picts)) => (false, Some(Place::Picts)),
        _ => (false, None),
    };
    Picture::BlackCard {
        face,
        is_late,
        goes_to,
    }
}

fn side_class(side: Side) -> &'static str {
    if side == Side::Good { "good" } else { "evil" }
}

/// A card that lies face down until `order` others would have turned.
fn turning(order: usize, face: AnyView) -> AnyView {
    view! { <span class="turning" style=format!("--order:{order}")>{face}</span> }.into_any()
}

/// Words that show once `order` cards have turned.
fn after(order: usize, text: String) -> AnyView {
    view! { <strong class="afterwards" style=format!("--order:{order}")>{text}</strong> }.into_any()
}
