//! Playing quest cards, and what follows a quest.

use super::{
    Avalon, Card, Ending, Entry, Marked, Messages, Phase, PlayedCard, Quest, QuestReport, Refusal,
    Step, board::QUESTS_TO_WIN,
};
use crate::{Seat, Seats};

/// The team at stake, from its proposal until it is rejected or its cards are shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Mission {
    pub team: Seats,
    /// As they were played.
    cards: Vec<(Seat, Card)>,
    pub excalibur: Option<Seat>,
    pub watch: Option<Seat>,
    pub face_up: Option<Seat>,
    pub flipped: Option<Seat>,
    pub ambushed: Seats,
    pub discarded: Option<Seat>,
}

impl Mission {
    pub fn waiting(&self) -> Seats {
        self.team
            .except(self.cards.iter().map(|&(seat, _)| seat).collect())
    }

    pub fn face_down(&self) -> Seats {
        self.team.except(self.face_up.into_iter().collect())
    }

    /// A member's card as it now lies.
    pub fn card_of(&self, member: Seat) -> Option<Card> {
        let &(_, card) = self.cards.iter().find(|&&(seat, _)| seat == member)?;
        Some(if self.flipped == Some(member) {
            card.flipped()
        } else {
            card
        })
    }

    /// The cards that are turned over, each with its player.
    fn shown(&self) -> impl Iterator<Item = (Seat, Card)> {
        let counted = self.team.except(self.discarded.into_iter().collect());
        counted
            .iter()
            .filter_map(|seat| Some((seat, self.card_of(seat)?)))
    }
}

impl Quest {
    /// Each Magic card reverses the result that the Fails give.
    fn result_of(self, fails: usize, magic: usize) -> Card {
        if (fails >= self.fails_needed) == magic.is_multiple_of(2) {
            Card::Fail
        } else {
            Card::Success
        }
    }
}

impl Avalon {
    pub(super) fn play(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        if !matches!(self.phase, Phase::Questing) {
            return Err(self.out_of_phase());
        }
        if !self.mission.team.contains(seat) {
            return Err(Refusal::NotOnTeam(seat));
        }
        if !self.mission.waiting().contains(seat) {
            return Err(Refusal::AlreadyPlayed(seat));
        }
        if !self.legal_cards(seat).contains(&card) {
            return Err(Refusal::CardDenied { seat, card });
        }
        self.mission.cards.push((seat, card));
        if self.mission.waiting().is_empty() {
            self.go_past(Step::Cards);
        }
        Ok(())
    }

    pub(super) fn reveal_cards(&mut self) {
        let (quest, mission) = (self.quest, std::mem::take(&mut self.mission));
        let played = mission.cards.iter();
        self.played
            .extend(played.map(|&(seat, card)| PlayedCard { quest, seat, card }));
        let senders = mission
            .shown()
            .filter(|&(_, card)| card == Card::GoodMessage);
        self.message_senders.extend(senders.map(|(seat, _)| seat));

        let cards: Vec<Card> = mission.shown().map(|(_, card)| card).collect();
        let counting_as = |kind| cards.iter().filter(|card| card.counts_as() == kind).count();
        let copies = |kind| cards.iter().map(|&card| u8::from(card == kind)).sum();
        let mut report = QuestReport {
            quest,
            team: mission.team,
            fails: counting_as(Card::Fail),
            magic: counting_as(Card::Magic),
            marked: Marked {
                rogue_success: copies(Card::RogueSuccess),
                rogue_fail: copies(Card::RogueFail),
                good_message: copies(Card::GoodMessage),
                evil_message: copies(Card::EvilMessage),
            },
            backup: Messages::in_log(&self.log).with(&cards).backup(quest),
            flipped: mission.flipped,
            discarded: mission.discarded,
            result: Card::Success,
        };
        report.result = self.quests[quest].result_of(report.fails_after_backup(), report.magic);
        self.log.push(Entry::Quest(report));
        self.mark_quest(report.result);
    }

    pub(super) fn mark_quest(&mut self, result: Card) {
        self.quests[self.quest].result = Some(result);
        self.rejections = 0;
    }

    pub(super) fn quests_with(&self, result: Card) -> usize {
        self.quests
            .iter()
            .filter(|quest| quest.result == Some(result))
            .count()
    }

    pub(super) fn quests_played(&self) -> usize {
        self.quests_with(Card::Success) + self.quests_with(Card::Fail)
    }

    /// Whether one more quest with this result would be the third.
    pub(super) fn is_match_point(&self, result: Card) -> bool {
        self.quests_with(result) + 1 == QUESTS_TO_WIN
    }

    pub(super) fn has_won(&self, result: Card) -> bool {
        self.quests_with(result) == QUESTS_TO_WIN
    }

    pub(super) fn end_on_three_fails(&self) -> Option<Phase> {
        self.has_won(Card::Fail).then(|| Ending::ThreeFails.into())
    }

    /// Four quests without a winner stand two to two, so the fifth always decides.
    pub(super) fn begin_next_quest(&mut self) {
        self.quest = self
            .quests
            .iter()
            .take_while(|quest| quest.result.is_some())
            .count();
        self.pass_leadership();
    }
}
