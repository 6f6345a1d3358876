//! The score of a game that is played with the box. It knows no roles, teams or votes.

use roundtable_rules::{
    Side,
    avalon::{Card, Lineup, QUESTS_TO_WIN, Quest, REJECTION_LIMIT, Role},
};
use serde::{Deserialize, Serialize};

use super::Cue;

/// What the table enters. A game is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Vote { approved: bool },
    Quest(Card),
    Guess { is_right: bool },
}

/// What the table is to enter next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Vote,
    Quest,
    Guess,
    /// This side has won.
    Nothing(Side),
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
                self.due = match result {
                    _ if alike.count() < QUESTS_TO_WIN => Due::Vote,
                    Card::Fail => Due::Nothing(Side::Evil),
                    _ if lineup.dagger().is_some() => Due::Guess,
                    _ => Due::Nothing(Side::Good),
                };
                self.quest += usize::from(self.due == Due::Vote);
                Some(Cue::QuestResult(result))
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
            (Due::Quest, _) => Vec::new(),
            (Due::Guess, _) => {
                let sought = [Role::UntrustworthyServant, Role::Merlin, Role::Tristan];
                let guesses = sought
                    .into_iter()
                    .filter(|&role| lineup.has(role))
                    .map(Cue::Guess);
                [Cue::LastChance].into_iter().chain(guesses).collect()
            }
            (Due::Nothing(winner), _) => vec![Cue::Victory(winner)],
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
    fn marks_that_are_not_due_change_nothing() {
        let odd = [Mark::Quest(Card::Fail), Mark::Guess { is_right: true }];
        assert_eq!(score(&[], &[&odd]), score(&[], &[]));
        assert_eq!(score(&[], &[&LOST.repeat(9)]).quest, 2);
    }
}
