//! The score of a game that is played with the box. It knows no roles, teams or votes.

use roundtable_rules::{
    Side,
    avalon::{Card, Guess, Lineup, QUESTS_TO_WIN, Quest, REJECTION_LIMIT, Role},
};
use serde::{Deserialize, Serialize};

use super::Cue;

/// What the table enters. A game is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Vote {
        approved: bool,
    },
    Quest(Card),
    /// Whether the winning side's Rogue won alone.
    Rogue {
        wins: bool,
    },
    Guess {
        is_right: bool,
    },
}

/// What the table is to enter next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Vote,
    Quest,
    /// This side has three quests, and its Rogue may have won alone.
    Rogue(Side),
    Guess,
    /// This side has won.
    Nothing(Side),
    /// This side's Rogue has.
    LoneWin(Side),
}

impl Due {
    fn after_three_quests(side: Side, lineup: &Lineup) -> Self {
        match (side, lineup.dagger()) {
            (Side::Good, Some(_)) => Self::Guess,
            _ => Self::Nothing(side),
        }
    }
}

/// Where a game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub quests: [Quest; 5],
    /// The index of the quest at stake, or of the last one played.
    pub quest: usize,
    pub rejections: usize,
    pub due: Due,
    /// What is heard as the last mark is made.
    pub cues: Vec<Cue>,
}

impl Score {
    /// A mark that was not due counts for nothing.
    pub fn of(lineup: &Lineup, marks: &[Mark]) -> Self {
        let mut score = Self {
            quests: lineup.quests(),
            quest: 0,
            rejections: 0,
            due: Due::Vote,
            cues: Vec::new(),
        };
        for &mark in marks {
            score.cues = Vec::from_iter(score.enter(mark, lineup));
        }
        let asked = score.asked(lineup);
        score.cues.extend(asked);
        score
    }

    fn enter(&mut self, mark: Mark, lineup: &Lineup) -> Option<Cue> {
        match (self.due, mark) {
            (Due::Vote, Mark::Vote { approved: true }) => {
                self.due = Due::Quest;
                Some(Cue::Approved)
            }
            (Due::Vote, Mark::Vote { approved: false }) => {
                self.rejections += 1;
                if self.rejections == REJECTION_LIMIT {
                    self.due = Due::Nothing(Side::Evil);
                }
                Some(Cue::Rejected { is_tied: false })
            }
            (Due::Quest, Mark::Quest(result @ (Card::Success | Card::Fail))) => {
                (self.quests[self.quest].result, self.rejections) = (Some(result), 0);
                let alike = self
                    .quests
                    .iter()
                    .filter(|quest| quest.result == Some(result));
                let side = match result {
                    Card::Fail => Side::Evil,
                    _ => Side::Good,
                };
                self.due = match () {
                    () if alike.count() < QUESTS_TO_WIN => Due::Vote,
                    () if lineup.has(Role::rogue(side)) => Due::Rogue(side),
                    () => Due::after_three_quests(side, lineup),
                };
                self.quest += usize::from(self.due == Due::Vote);
                Some(Cue::QuestResult(result))
            }
            (Due::Rogue(side), Mark::Rogue { wins }) => {
                self.due = if wins {
                    Due::LoneWin(side)
                } else {
                    Due::after_three_quests(side, lineup)
                };
                None
            }
            (Due::Guess, Mark::Guess { is_right }) => {
                self.due = Due::Nothing(if is_right { Side::Evil } else { Side::Good });
                None
            }
            _ => None,
        }
    }

    fn asked(&self, lineup: &Lineup) -> Vec<Cue> {
        let at_stake = self.quests[self.quest];
        match (self.due, self.rejections) {
            (Due::Vote, 0) => vec![Cue::Quest {
                quest: self.quest,
                size: at_stake.team_size,
                needs_two_fails: at_stake.fails_needed > 1,
            }],
            (Due::Vote, count) if count + 1 == REJECTION_LIMIT => vec![Cue::FifthTeam(None)],
            (Due::Vote, _) => vec![Cue::NextLeader],
            (Due::Quest, _) if lineup.has_watch(self.quest) => {
                let is_first_use = self
                    .quest
                    .checked_sub(1)
                    .is_none_or(|last| !lineup.has_watch(last));
                vec![Cue::Watch { is_first_use }]
            }
            (Due::Quest | Due::Rogue(_), _) => Vec::new(),
            (Due::Guess, _) => {
                let servant = lineup
                    .has(Role::UntrustworthyServant)
                    .then_some(Guess::Servant);
                let guesses = servant.into_iter().chain(lineup.shots()).map(Cue::Guess);
                [Cue::LastChance].into_iter().chain(guesses).collect()
            }
            (Due::Nothing(winner), _) => vec![Cue::Victory(winner)],
            (Due::LoneWin(side), _) => vec![Cue::LoneWin(side)],
        }
    }
}

#[cfg(test)]
mod tests {
    use roundtable_rules::avalon::Setup;

    use super::*;

    const YES: Mark = Mark::Vote { approved: true };
    const NO: Mark = Mark::Vote { approved: false };
    const WON: [Mark; 2] = [YES, Mark::Quest(Card::Success)];
    const LOST: [Mark; 2] = [YES, Mark::Quest(Card::Fail)];

    fn score(characters: &[Role], marks: &[&[Mark]]) -> Score {
        let lineup = Setup::filled(characters, 7).check(7).unwrap();
        Score::of(&lineup, &marks.concat())
    }

    #[test]
    fn five_rejections_lose_the_game_and_a_quest_clears_them() {
        let fifth = score(&[], &[&[NO; 4]]);
        assert_eq!(
            fifth.cues,
            [Cue::Rejected { is_tied: false }, Cue::FifthTeam(None)]
        );
        assert_eq!(score(&[], &[&[NO; 5]]).due, Due::Nothing(Side::Evil));
        let later = score(&[], &[&[NO; 4], &WON, &[NO]]);
        assert_eq!(
            (later.quest, later.rejections, later.due),
            (1, 1, Due::Vote)
        );
    }

    #[test]
    fn three_quests_decide_unless_evil_has_a_guess() {
        let (merlin, five) = (
            [Role::Merlin, Role::Assassin],
            [WON, LOST, WON, LOST, WON].concat(),
        );
        assert_eq!(score(&[], &[&five]).due, Due::Nothing(Side::Good));
        assert_eq!(score(&merlin, &[&five]).due, Due::Guess);
        for (is_right, winner) in [(true, Side::Evil), (false, Side::Good)] {
            let end = score(&merlin, &[&five, &[Mark::Guess { is_right }]]);
            assert_eq!(end.cues, [Cue::Victory(winner)]);
        }
        assert_eq!(
            score(&merlin, &[&LOST, &LOST, &LOST]).due,
            Due::Nothing(Side::Evil)
        );
    }

    #[test]
    fn the_fourth_quest_of_seven_is_called_with_its_two_fails() {
        let fourth = Cue::Quest {
            quest: 3,
            size: 4,
            needs_two_fails: true,
        };
        assert_eq!(
            score(&[], &[&WON, &WON, &LOST]).cues,
            [Cue::QuestResult(Card::Fail), fourth]
        );
    }

    #[test]
    fn a_rogue_may_win_before_the_guess_and_the_watch_is_called_for() {
        let (roles, won) = (
            [Role::Merlin, Role::GoodRogue, Role::Assassin],
            WON.repeat(3),
        );
        assert_eq!(
            score(&roles, &[&[YES]]).cues,
            [Cue::Approved, Cue::Watch { is_first_use: true }]
        );
        assert_eq!(score(&roles, &[&won]).due, Due::Rogue(Side::Good));
        for (wins, due) in [(true, Due::LoneWin(Side::Good)), (false, Due::Guess)] {
            assert_eq!(score(&roles, &[&won, &[Mark::Rogue { wins }]]).due, due);
        }
        assert_eq!(
            score(&roles, &[&LOST.repeat(3)]).due,
            Due::Nothing(Side::Evil)
        );
    }

    #[test]
    fn marks_that_are_not_due_change_nothing() {
        let odd = [Mark::Quest(Card::Fail), Mark::Guess { is_right: true }];
        assert_eq!(score(&[], &[&odd]), score(&[], &[]));
        assert_eq!(score(&[], &[&LOST.repeat(9)]).quest, 2);
    }
}
