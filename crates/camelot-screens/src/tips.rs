//! What the board teaches in a first game, from public facts alone: a lesson for each step of the
//! first round, and later a hint when something first comes to matter.

use roundtable_flow::{
    camelot::{Asked, Stage},
    rules::{
        Side,
        camelot::{
            ACCUSATION_THRESHOLD, BLACK_SWORD_LIMIT, ENGINE_LIMIT, Entry, Place, Prompt,
            SWORD_LIMIT, TableView, WARRIOR_LIMIT,
        },
    },
};
use roundtable_text::t;

use crate::Now;

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub text: String,
    /// A class that lights the part of the board that it is about. Empty for none.
    pub about: &'static str,
}

pub fn tip(now: &Now) -> Option<Tip> {
    let is_turn = matches!(now.stage, Stage::Board(Asked::Turn { .. }));
    if !now.progress.tips || !is_turn || now.progress.draft.destination.is_some() {
        return None;
    }
    let hint = || hint(&now.table).filter(|_| now.table.prompt == Prompt::Evil);
    lesson(now).or_else(|| hint().map(|text| Tip { text, about: "" }))
}

/// Computers' turns are not counted, since nobody is reading during them.
fn lesson(now: &Now) -> Option<Tip> {
    let (board, log) = (&now.table.board, now.table.log.iter());
    let is_persons =
        |entry: &&Entry| matches!(entry, Entry::Turn { seat } if now.people().contains(*seat));
    let step = match now.table.prompt {
        Prompt::Evil => 0,
        _ => 1 + board.turn.actions.min(1),
    };
    let (lesson, about) = match (log.filter(is_persons).count(), step) {
        (1, 0) => ("goal", "about-swords"),
        (1, 1) => ("heroic", "about-quests"),
        (1, 2) => ("hand", "about-names"),
        (2, 0) => ("defeat", "about-gauges"),
        (2, 1) => ("quests", "about-quests"),
        (2, 2) => ("second", ""),
        (3, 0) if board.may_hide_traitor() => ("traitor", ""),
        (3, 1) => ("talk", ""),
        (3, 2) => ("counsel", ""),
        _ => return None,
    };
    let text = t!(guide_lesson, lesson = lesson);
    Some(Tip { text, about })
}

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

/// A hint about something that first happened in the last turn.
fn hint(table: &TableView) -> Option<String> {
    let turn = table.board.turn.number;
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
    hints.next()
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
