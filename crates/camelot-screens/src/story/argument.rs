//! What to argue about: the turn that decided most, and what the Traitor did.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    camelot::{Entry, Finale},
};
use roundtable_table::{
    story::{
        chart::Moment,
        controls::{card, evidence},
    },
    widgets::{Icon, Section},
};
use roundtable_text::{prose, t};

use crate::{Now, art, ending::deeds, log_view};

/// A sword is taken to be worth this many siege engines.
const ENGINES_TO_A_SWORD: isize = 3;
const DEEDS_SHOWN: usize = 3;

/// The turn that moved the swords and engines furthest the winner's way. The last turn is left
/// out, since it only ends the game. `lanes` are white swords, black swords and engines by turn.
pub fn turning_point(lanes: &[Vec<usize>; 3], winner: Side) -> Option<usize> {
    let gain = |turn: usize| {
        let [white, black, engines] = lanes
            .each_ref()
            .map(|lane| lane[turn] as isize - lane[turn - 1] as isize);
        let for_good = ENGINES_TO_A_SWORD * (white - black) - engines;
        if winner == Side::Good {
            for_good
        } else {
            -for_good
        }
    };
    let turns = 1..lanes[0].len() - 1;
    turns
        .max_by_key(|&turn| gain(turn))
        .filter(|&turn| gain(turn) > 0)
}

pub fn view(
    now: &Now,
    finale: &Finale,
    lanes: &[Vec<usize>; 3],
    moments: &[Moment],
    unmasked: Option<usize>,
    watch: Callback<usize>,
) -> AnyView {
    let at = |turn: usize, text: String| {
        let Moment { title, entry, .. } = moments.get(turn)?;
        Some(evidence(title.clone(), text, entry.unwrap_or(0), watch))
    };
    let turning = turning_point(lanes, finale.ending.winner()).map(|turn| {
        let [white, black, engines] = lanes.each_ref().map(|lane| lane[turn]);
        let standing = t!(
            argument_standing,
            white = white,
            black = black,
            engines = engines
        );
        let log = &now.table.log;
        let start = moments[turn].entry.unwrap_or(0) + 1;
        let length = log[start..]
            .iter()
            .position(|entry| matches!(entry, Entry::Turn { .. }));
        let told = log_view::report(
            now,
            start..length.map_or(log.len(), |length| start + length),
        );
        let emblem = view! { <Icon name="hourglass" /> }.into_any();
        let text = t!(argument_turning, won = finale.ending.winner() == Side::Good);
        card(
            emblem,
            t!(review_turning),
            text,
            [told.into_any()]
                .into_iter()
                .chain(at(turn, standing))
                .collect(),
        )
    });
    let (text, shown) = match finale.traitor {
        None => (t!(argument_no_traitor), Vec::new()),
        Some(seat) => {
            let mut telling = finale.deeds.clone();
            telling.retain(|&(_, deed)| deeds::is_telling(deed));
            let name = &now.names.of(seat);
            let text = prose([
                t!(argument_traitor, name = name, turn = unmasked.unwrap_or(0)),
                t!(argument_deeds, count = telling.len()),
            ]);
            telling.dedup();
            let deed = |&(turn, deed): &_| at(turn, deeds::describe(&now.names, deed).1);
            (
                text,
                telling.iter().take(DEEDS_SHOWN).filter_map(deed).collect(),
            )
        }
    };
    let traitor = card(
        art::icon("traitor"),
        t!(argument_traitor_title),
        text,
        shown,
    );
    view! { <Section title=t!(review_findings)>{turning}{traitor}</Section> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turning_point_is_the_winners_best_turn_before_the_last() {
        let lanes = [
            vec![0, 1, 1, 3, 3, 7],
            vec![0, 0, 1, 1, 1, 1],
            vec![0, 0, 2, 2, 6, 6],
        ];
        assert_eq!(turning_point(&lanes, Side::Good), Some(3));
        assert_eq!(turning_point(&lanes, Side::Evil), Some(2));
        assert_eq!(
            turning_point(&[vec![0; 3], vec![0; 3], vec![0, 1, 2]], Side::Good),
            None
        );
    }
}
