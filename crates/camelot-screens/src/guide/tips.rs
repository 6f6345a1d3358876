//! One-line hints, drawn from public facts alone.

use roundtable_flow::rules::{
    Side,
    camelot::{
        ACCUSATION_THRESHOLD, BLACK_SWORD_LIMIT, ENGINE_LIMIT, Entry, Place, SWORD_LIMIT,
        TableView, WARRIOR_LIMIT,
    },
};
use roundtable_text::t;

/// The turns that each have a hint of their own.
const EARLY_TURNS: usize = 8;

/// What the table has been through, as far as hints care.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Milestone {
    ManyEngines,
    ManyBlackSwords,
    Accusations,
    NearTheEnd,
    WarNearlyLost(Place),
    LastLife,
}

/// A hint for this turn: about something that first happened in the last, or else a basic.
pub fn tip(table: &TableView) -> Option<String> {
    let turn = table.board.turn.number;
    if table.finale.is_some() {
        return None;
    }
    let news = milestones(&table.log)
        .into_iter()
        .filter(|&(_, reached)| reached + 1 == turn);
    let board = &table.board;
    let mut hints = news.filter_map(|(milestone, _)| match milestone {
        Milestone::ManyEngines => Some(t!(guide_tip_engines)),
        Milestone::ManyBlackSwords => Some(t!(guide_tip_black_swords)),
        Milestone::Accusations => (board.may_hide_traitor()
            && board.engines.max(board.swords()) >= ACCUSATION_THRESHOLD)
            .then(|| t!(guide_tip_accuse)),
        Milestone::NearTheEnd => board.may_hide_traitor().then(|| t!(guide_tip_hidden)),
        Milestone::WarNearlyLost(place) => {
            (board.blows_left(place) == 1).then(|| t!(guide_tip_war, place = place.id()))
        }
        Milestone::LastLife => Some(t!(guide_tip_life)),
    });
    let basic = || {
        (1..=EARLY_TURNS)
            .contains(&turn)
            .then(|| t!(guide_tip_early, turn = turn))
    };
    hints.next().or_else(basic)
}

/// Each with the turn in which it was first reached.
fn milestones(log: &[Entry]) -> Vec<(Milestone, usize)> {
    let mut reached: Vec<(Milestone, usize)> = Vec::new();
    let (mut turn, mut engines, mut swords, mut black) = (0, 0, 0, 0);
    for &entry in log {
        let mut sudden = None;
        match entry {
            Entry::Turn { .. } => turn += 1,
            Entry::Engines { total, .. } => engines = total,
            Entry::QuestEnded {
                winner,
                swords: laid,
                ..
            } => {
                swords += laid;
                black += if winner == Side::Evil { laid } else { 0 };
            }
            Entry::Turned { count } => black += count,
            Entry::Warrior { place, count } if count + 1 == WARRIOR_LIMIT => {
                sudden = Some(Milestone::WarNearlyLost(place));
            }
            Entry::Life { life: 1, .. } => sudden = Some(Milestone::LastLife),
            _ => {}
        }
        let standing = [
            (engines + 3 >= ENGINE_LIMIT).then_some(Milestone::ManyEngines),
            (black + 2 >= BLACK_SWORD_LIMIT).then_some(Milestone::ManyBlackSwords),
            (engines.max(swords) >= ACCUSATION_THRESHOLD).then_some(Milestone::Accusations),
            (swords + 3 >= SWORD_LIMIT).then_some(Milestone::NearTheEnd),
            sudden,
        ];
        for milestone in standing.into_iter().flatten() {
            if reached.iter().all(|&(earlier, _)| earlier != milestone) {
                reached.push((milestone, turn));
            }
        }
    }
    reached
}

#[cfg(test)]
mod tests {
    use roundtable_rules::Seat;

    use super::*;

    #[test]
    fn a_milestone_counts_only_the_first_time() {
        let totals = [5, 6, 5, 6, 9];
        let turns = totals.map(|total| {
            [
                Entry::Turn { seat: Seat(0) },
                Entry::Engines { added: 1, total },
            ]
        });
        assert_eq!(
            milestones(turns.as_flattened()),
            [(Milestone::Accusations, 2), (Milestone::ManyEngines, 5)]
        );
    }
}
