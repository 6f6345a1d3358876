//! Plot cards: giving them, taking one, and the chance to play one that is held.

use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats,
        avalon::{Claim, Event, Held, Plot},
    },
};
use roundtable_text::t;

use super::question::{Answer, Question, Way};
use crate::Now;

fn card_way(card: Plot, among: Seats, answer: &dyn Fn(Seat) -> (String, Event)) -> Way {
    Way {
        chip: t!(plot_name, card = card.id()),
        ..Way::at_seats(card.id(), t!(plot_gist, card = card.id()), among, answer)
    }
}

pub fn give(names: &Names, seat: Seat, cards: &[Plot], among: Seats) -> Question {
    let ways = cards.iter().map(|&card| {
        card_way(card, among, &|target| {
            (
                t!(give_do, name = &names.of(target)),
                Event::Give { seat, card, target },
            )
        })
    });
    let text = t!(give_prompt, name = &names.of(seat), count = cards.len());
    Question::new(text, ways.collect())
}

pub fn take(names: &Names, seat: Seat, from: &[Held]) -> Question {
    let ways = Plot::ALL.into_iter().filter_map(|card| {
        let holders = from.iter().filter(|held| held.card == card);
        let holders: Seats = holders.map(|held| held.seat).collect();
        let take = |target| {
            (
                t!(take_do, name = &names.of(target)),
                Event::Take { seat, card, target },
            )
        };
        (!holders.is_empty()).then(|| card_way(card, holders, &take))
    });
    Question::new(t!(take_prompt, name = &names.of(seat)), ways.collect())
}

/// One screen for all who hold the card, so that letting it pass is one tap.
pub fn offer(now: &Now, card: Plot, claims: &[Claim]) -> Question {
    let (computers, claims): (Vec<Claim>, Vec<Claim>) = claims
        .iter()
        .partition(|claim| now.computers.contains(claim.seat));
    let (id, rivals) = (card.id(), claims.len() > 1);
    let ways = claims.iter().map(|&Claim { seat, among }| {
        let play = |target| (t!(offer_do), Event::Use { seat, card, target });
        let note = t!(offer_note, card = id, rivals = rivals);
        let mut way = Way::at_seats(id, note, among, &|target| play(Some(target)));
        if among.is_empty() {
            let (label, event) = play(None);
            way.answers.push(Answer {
                target: None,
                label,
                event,
            });
        }
        if rivals {
            way.chip = now.names.of(seat);
        }
        way
    });
    let seat = claims.first().map_or(Seat(0), |claim| claim.seat);
    let text = t!(
        offer_prompt,
        card = id,
        rivals = rivals,
        name = &now.names.of(seat)
    );
    Question {
        decline: Some((
            t!(offer_decline, rivals = rivals),
            computers.is_empty().then_some(Event::Pass { seat }),
        )),
        is_fatal: now.table.rejection_ends_game,
        ..Question::new(text, ways.collect())
    }
}
