//! Playing quest cards, and what follows a quest.

use super::{
    Avalon, Card, Ending, Entry, Phase, PlayedCard, QuestReport, Refusal, board::QUESTS_TO_WIN,
};
use crate::{Seat, Seats, Side};

/// A quest in progress.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mission {
    pub team: Seats,
    cards: Vec<(Seat, Card)>,
}

impl Mission {
    pub fn waiting(&self) -> Seats {
        self.team
            .except(self.cards.iter().map(|&(seat, _)| seat).collect())
    }
}

impl Avalon {
    pub(super) fn send_team(&mut self, team: Seats) {
        let cards = Vec::new();
        self.phase = Phase::Questing(Mission { team, cards });
    }

    pub(super) fn legal_cards(&self, seat: Seat) -> Vec<Card> {
        match self.roles.get(seat.index()).map(|role| role.side()) {
            Some(Side::Good) => vec![Card::Success],
            Some(Side::Evil) => vec![Card::Success, Card::Fail],
            None => Vec::new(),
        }
    }

    pub(super) fn play(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        let is_legal = self.legal_cards(seat).contains(&card);
        let Phase::Questing(mission) = &mut self.phase else {
            return Err(self.out_of_phase());
        };
        if !mission.team.contains(seat) {
            return Err(Refusal::NotOnTeam(seat));
        }
        if !mission.waiting().contains(seat) {
            return Err(Refusal::AlreadyPlayed(seat));
        }
        if !is_legal {
            return Err(Refusal::CardDenied { seat, card });
        }
        mission.cards.push((seat, card));
        if mission.waiting().is_empty() {
            let mission = mission.clone();
            self.reveal_cards(&mission);
        }
        Ok(())
    }

    fn reveal_cards(&mut self, mission: &Mission) {
        let quest = self.quest;
        let cards = mission.cards.iter().copied();
        let fails = cards
            .clone()
            .filter(|&(_, card)| card == Card::Fail)
            .count();
        let result = if fails >= self.quests[quest].fails_needed {
            Card::Fail
        } else {
            Card::Success
        };
        self.played
            .extend(cards.map(|(seat, card)| PlayedCard { quest, seat, card }));
        self.log.push(Entry::Quest(QuestReport {
            quest,
            team: mission.team,
            fails,
            result,
        }));
        self.finish_quest(result);
    }

    /// Whether one more quest with this result would be the third.
    pub(super) fn is_match_point(&self, result: Card) -> bool {
        let alike = self
            .quests
            .iter()
            .filter(|quest| quest.result == Some(result));
        alike.count() + 1 == QUESTS_TO_WIN
    }

    pub(super) fn finish_quest(&mut self, result: Card) {
        let decides = self.is_match_point(result);
        self.quests[self.quest].result = Some(result);
        self.rejections = 0;
        match (decides, result) {
            (true, Card::Success) => self.begin_assassination(),
            (true, Card::Fail) => self.end(Ending::ThreeFails),
            // Four quests without a winner stand two to two, so the fifth always decides.
            (false, _) => {
                self.quest += 1;
                self.pass_leadership();
            }
        }
    }
}
