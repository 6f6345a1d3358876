//! Turns log entries into sentences, and joins each consequence to its cause.

use std::ops::Range;

use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats, Side,
        camelot::{Black, Entry, Face, Place, SWORD_STEPS, White},
    },
};
use roundtable_text::{list, prose, t};

use super::{
    is_turn,
    shape::{are_alike, class, is_consequence, subject},
};
use crate::glossary::Topic;

pub struct Line {
    pub text: String,
    /// Marks an outcome, with the side that it favours.
    pub class: &'static str,
}

pub struct Teller<'a> {
    pub log: &'a [Entry],
    pub names: &'a Names,
    pub short_rules: bool,
}

impl Teller<'_> {
    pub fn lines(&self, range: Range<usize>) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        let (mut index, mut is_open) = (range.start, false);
        for run in self.log.get(range).unwrap_or(&[]).chunk_by(are_alike) {
            let (entry, chooser) = (run[0], self.chooser_of_evil(index));
            index += run.len();
            let Some(text) = self.sentence(run, chooser, index) else {
                is_open = false;
                continue;
            };
            let follows = is_open
                && chooser.is_none()
                && is_consequence(self.log[index - run.len() - 1], entry);
            match lines.last_mut().filter(|_| follows) {
                Some(line) => line.text = prose([std::mem::take(&mut line.text), text]),
                None => lines.push(Line {
                    text,
                    class: class(entry),
                }),
            }
            is_open = true;
        }
        lines
    }

    /// Whose turn it is, if they had yet to choose their evil when this entry was made.
    fn chooser_of_evil(&self, index: usize) -> Option<Seat> {
        let mut earlier = self.log[..index].iter().rev();
        match earlier.find(|entry| {
            is_turn(entry)
                || matches!(
                    entry,
                    Entry::DrewBlack { .. } | Entry::Engines { .. } | Entry::Life { .. }
                )
        }) {
            Some(&Entry::Turn { seat }) => Some(seat),
            _ => None,
        }
    }

    /// For a run of like entries, which ends before index `end`.
    fn sentence(&self, run: &[Entry], chooser: Option<Seat>, end: usize) -> Option<String> {
        let entry = run[0];
        let names = &self.names.list(run.iter().filter_map(subject).collect());
        let name = &subject(&entry)
            .or(chooser)
            .map(|seat| self.names.of(seat))
            .unwrap_or_default();
        Some(match entry {
            Entry::Turn { .. } => return None,
            Entry::Look { .. } => {
                let lookers: Seats = run.iter().filter_map(subject).collect();
                prose(
                    lookers
                        .iter()
                        .map(|seat| t!(log_look, name = &self.names.of(seat))),
                )
            }
            Entry::Joined { .. } => t!(log_joined, name = name),
            Entry::Knighted { knight, .. } => t!(log_knighted, name = name, knight = knight.id()),
            Entry::LoyaltiesKnown => t!(log_loyalties_known),
            Entry::Reshuffled { white, black } => t!(log_reshuffled, white = white, black = black),

            Entry::Laid { card, .. } => t!(log_laid, name = name, card = card.id()),
            Entry::Given { .. } => self.shares(run),
            Entry::Scattered { among } => t!(log_scattered, names = &self.names.list(among)),
            Entry::Unclaimed { count } => t!(log_unclaimed, count = count),
            Entry::Drew { count, .. } => {
                t!(log_drew, names = names, people = run.len(), count = count)
            }
            Entry::Discarded { count, .. } => t!(
                log_discarded,
                names = names,
                people = run.len(),
                count = count
            ),

            Entry::Peeked { .. } => t!(log_peeked, name = name),
            Entry::UsedArmor { .. } => t!(log_armor, name = name),
            // One sentence tells of a cancelled card, so that its threat is never read as a fact.
            Entry::DrewBlack { .. } | Entry::Pledged { .. }
                if matches!(self.sequel(end), Some(Entry::Cancelled { .. })) =>
            {
                return None;
            }
            Entry::DrewBlack { face, .. } => self.draw(name, face, end),
            Entry::Pledged { seat, count } => self.pledge(seat, count, end),
            Entry::Cancelled { by, excalibur } => t!(
                log_cancelled,
                card = &self.last_drawn(end).unwrap_or_default(),
                names = &self.names.list(by),
                excalibur = excalibur
            ),
            Entry::Placed { place, card } => match card {
                Some(card) => t!(log_placed, value = card.strength(place)),
                None => t!(log_placed_hidden),
            },
            Entry::Warrior { place, count } => t!(log_warrior, place = place.id(), count = count),
            Entry::Mordred { place } => t!(log_mordred, place = place.id()),
            Entry::Sword { position, .. } => sword(position),
            Entry::GrailTrack { white, black } => t!(log_grail, white = white, black = black),
            Entry::Engines { total, .. } if chooser.is_some() => {
                t!(log_engine_chosen, name = name, total = total)
            }
            Entry::Engines { added: 1, total } => t!(log_engine_late, total = total),
            Entry::Engines { total, .. } => t!(log_engines, total = total),
            Entry::Volunteered { .. } => t!(log_volunteered, name = name),
            Entry::Taunted { .. } => t!(log_taunted, name = name),

            Entry::Paid { .. } => match run {
                &[_, Entry::Life { life, .. }] => t!(log_paid_life, name = name, life = life),
                _ => t!(log_paid, name = name),
            },
            Entry::Moved { place, .. } => t!(log_moved, names = names, place = place.id()),
            Entry::Abandoned { place, count } => {
                t!(log_abandoned, count = count, place = place.id())
            }
            Entry::Played { place, card, .. } => match card {
                Some(card) => t!(
                    log_played,
                    name = name,
                    card = card.id(),
                    place = place.id()
                ),
                None => t!(log_pulled, name = name),
            },
            Entry::Special { card, place, .. } => match (card, place.map(Place::id)) {
                (White::Merlin, Some(place)) => t!(log_merlin, name = name, place = place),
                (_, Some(place)) => t!(log_heroism, name = name, place = place),
                (_, None) => t!(log_special, name = name, card = card.id()),
            },
            Entry::Sent { to, count, .. } => t!(
                log_sent,
                name = name,
                count = count,
                other = &self.names.of(to)
            ),
            Entry::Traded { with, .. } => t!(log_traded, name = name, other = &self.names.of(with)),
            Entry::Healed { .. } => t!(log_healed, name = name),
            Entry::Attacked { count, total, .. } => {
                t!(log_attacked, name = name, count = count, total = total)
            }
            Entry::Rolled { roll } => t!(log_rolled, roll = roll),
            Entry::KayAdded { card, .. } => t!(log_kay, name = name, card = card.id()),
            Entry::Siege { won, engines } => t!(log_siege, won = won, engines = engines),

            Entry::Revealed {
                place,
                white,
                black,
            } => combat(place, white, &black),
            Entry::QuestEnded {
                place,
                winner,
                swords,
            } => {
                let winner = if winner == Side::Good { "good" } else { "evil" };
                t!(
                    log_quest,
                    winner = winner,
                    place = place.id(),
                    swords = swords
                )
            }
            Entry::RelicWon { relic, .. } => t!(log_relic_won, name = name, relic = relic.id()),
            Entry::RelicLost { relic } => t!(log_relic_lost, relic = relic.id()),
            Entry::Lifted { card } => t!(log_lifted, card = card.id()),

            Entry::Life { gained, .. } if run.len() > 1 => self.lives(run, gained),
            Entry::Life { life, .. } if chooser.is_some() => {
                t!(log_life_chosen, name = name, life = life)
            }
            Entry::Life { gained, life, .. } => {
                t!(log_life, name = name, gained = gained, life = life)
            }
            Entry::Rescued { .. } => t!(log_rescued, name = name),
            Entry::Died { .. } => t!(log_died, name = name),
            Entry::Accused {
                target, loyalty, ..
            } => t!(
                log_accused,
                name = name,
                other = &self.names.of(target),
                loyalty = loyalty.id()
            ),
            Entry::Unmasked { .. } => t!(log_unmasked, name = name),
            Entry::Turned { count } => t!(log_turned, count = count),
        })
    }

    /// Who took which of the shared cards, with a sentence for each player.
    fn shares(&self, run: &[Entry]) -> String {
        let takers: Seats = run.iter().filter_map(subject).collect();
        let sentences = takers.iter().map(|seat| {
            let cards = White::ALL.iter().filter_map(|&card| {
                let count = run
                    .iter()
                    .filter(|&&entry| entry == Entry::Given { seat, card })
                    .count();
                (count > 0).then(|| t!(log_copies, card = card.id(), count = count))
            });
            let cards = list(&cards.collect::<Vec<_>>());
            t!(log_given, name = &self.names.of(seat), cards = &cards)
        });
        prose(sentences)
    }

    fn lives(&self, run: &[Entry], gained: bool) -> String {
        let changes = run.iter().filter_map(|entry| match *entry {
            Entry::Life { seat, life, .. } => Some(t!(
                log_life_change,
                name = &self.names.of(seat),
                life = life
            )),
            _ => None,
        });
        t!(
            log_lives,
            gained = gained,
            changes = &list(&changes.collect::<Vec<_>>())
        )
    }

    /// What came of the Black card that was in play before index `end`.
    fn sequel(&self, end: usize) -> Option<&Entry> {
        let is_aside = |entry: &&Entry| {
            matches!(
                entry,
                Entry::Pledged { .. } | Entry::Look { .. } | Entry::Reshuffled { .. }
            )
        };
        self.log[end..].iter().find(|entry| !is_aside(entry))
    }

    fn last_drawn(&self, end: usize) -> Option<String> {
        self.log[..end].iter().rev().find_map(|entry| match *entry {
            Entry::DrewBlack {
                face: Face::Open(card),
                ..
            } => Some(Topic::Black(card, None).name()),
            Entry::DrewBlack {
                face: Face::Combat(place),
                ..
            } => Some(Topic::Place(place).name()),
            _ => None,
        })
    }

    fn pledge(&self, seat: Seat, count: usize, end: usize) -> String {
        let earlier = self.log[..end - 1].iter().rev();
        let before = earlier
            .take_while(|entry| !matches!(entry, Entry::DrewBlack { .. }))
            .find_map(|entry| match *entry {
                Entry::Pledged { seat: other, count } if other == seat => Some(count),
                _ => None,
            });
        let (name, before) = (&self.names.of(seat), before.unwrap_or(0));
        let offer = match count.checked_sub(before) {
            Some(0) => t!(log_no_merlin, name = name, more = before > 0),
            Some(added) => t!(log_pledged, name = name, count = added),
            None => t!(log_withdrew, name = name, count = before - count),
        };
        let mut later = self.log[end..].iter();
        let next = later.find(|entry| !matches!(entry, Entry::Look { .. }));
        let fell_short = !matches!(next, None | Some(Entry::Pledged { .. }));
        prose(
            [offer]
                .into_iter()
                .chain(fell_short.then(|| t!(log_pledges_short))),
        )
    }

    fn draw(&self, name: &str, face: Face, end: usize) -> String {
        let card = match face {
            Face::Combat(place) => return t!(log_drew_combat, name = name, place = place.id()),
            Face::Open(Black::Excalibur) => return t!(log_drew_excalibur, name = name),
            Face::Open(card) => card,
        };
        let topic = Topic::Black(card, None);
        let is_late = matches!(self.sequel(end), Some(Entry::Engines { added: 1, .. }));
        if card.is_special() && !is_late {
            let gist = topic.gist(self.short_rules);
            t!(
                log_drew_special,
                name = name,
                card = &topic.name(),
                gist = &gist
            )
        } else {
            t!(log_drew_black, name = name, card = &topic.name())
        }
    }
}

fn sword(position: isize) -> String {
    let bank = match position {
        0 => "midstream",
        1.. => "good",
        _ => "evil",
    };
    t!(
        log_sword,
        bank = bank,
        steps = SWORD_STEPS.abs_diff(position.abs())
    )
}

fn combat(place: Place, white: usize, black: &[u8]) -> String {
    let laid = black
        .iter()
        .copied()
        .filter(|&value| value > 0)
        .map(usize::from);
    let values: Vec<String> = laid.clone().map(|value| value.to_string()).collect();
    t!(
        log_revealed,
        place = place.id(),
        white = white,
        black = laid.sum::<usize>(),
        count = values.len(),
        values = &values.join(" + "),
    )
}
