//! Quest cards, and Excalibur's flip.

use rand::{Rng, RngExt};
use roundtable_rules::{
    Seat, Seats,
    avalon::{Card, Entry, Role, Rule, Waking},
};

use super::{
    mind::{Mind, pick},
    outlook::common,
    tuning as t,
};
use crate::avalon::belief::MOST_SEATS;

impl Mind<'_> {
    pub fn pick_card(&self, team: Seats, rng: &mut dyn Rng) -> Card {
        let opening_bluffs = match (self.count(Card::Success), team.len()) {
            (0, 2) => t::BLUFFS_IN_A_PAIR,
            (0, _) => t::BLUFFS,
            _ => 0.0,
        };
        let is_bluff = rng.random::<f32>()
            < opening_bluffs + t::BLUFFS_BY_TABLE[self.crowd() as usize]
            && !self.is_decisive();
        let others = team.without(self.seat);
        let card = match self.role {
            // Evil does not always play the Fail that it could, so it takes more than even odds.
            Role::GoodSorcerer if self.truth.safety(team, self.quest) < t::DOOMED => Card::Magic,
            _ if !self.is_evil || is_bluff => Card::Success,
            // Magic would undo his allies' Fails.
            Role::EvilSorcerer if self.truth.safety(others, self.quest) > 0.5 => Card::Magic,
            Role::EvilSorcerer if self.all_fail(team) || !self.is_saboteur(team) => Card::Success,
            Role::EvilSorcerer => Card::Magic,
            _ if self.is_saboteur(team) => Card::Fail,
            _ => Card::Success,
        };
        self.view.card_for(self.own_kind(card, rng))
    }

    /// The Rogue's or Messenger's card that counts as `card`, if it is worth what it gives away.
    fn own_kind(&self, card: Card, rng: &mut dyn Rng) -> Card {
        let mut legal = self.view.legal_cards.iter().copied();
        let Some(own) = legal.find(|&own| own != card && own.counts_as() == card) else {
            return card;
        };
        // Each Good Message narrows evil's search, and helps only if the fifth quest is played.
        let may_matter =
            self.table.lineup.has_backup(self.table.quest) || self.count(Card::Fail) > 0;
        match own != Card::GoodMessage || may_matter || rng.random::<f32>() < t::EARLY_MESSAGES {
            true => own,
            false => card,
        }
    }

    /// Whom to give the Watch: the member who was most often free to play the Rogue cards that were shown.
    pub fn pick_watch(&self, among: Seats, rng: &mut dyn Rng) -> Option<Seat> {
        let (mut signs, mut watched) = ([0.0; MOST_SEATS], Seats::NONE);
        for entry in &self.table.log {
            match *entry {
                Entry::Watched { target, .. } => watched = target.into(),
                Entry::Quest(report) => {
                    let free = report.counted().except(std::mem::take(&mut watched));
                    let cards = f32::from(report.marked.rogue_success + report.marked.rogue_fail);
                    free.iter()
                        .for_each(|seat| signs[seat.index()] += cards / free.len() as f32);
                }
                _ => {}
            }
        }
        pick(among.without(self.seat).iter(), rng, |seat| {
            signs[seat.index()]
        })
    }

    /// Leaves out this seat if it is a Brute whose time is up.
    pub fn able_to_fail(&self, evil: Seats) -> Seats {
        if self.view.legal_cards == [Card::Success] {
            evil.without(self.seat)
        } else {
            evil
        }
    }

    /// Whether a spare Fail costs less than a missing one could.
    fn all_fail(&self, team: Seats) -> bool {
        let may_lose_a_fail = self.table.lineup.plays(Rule::Trapper)
            || self
                .table
                .tokens
                .excalibur
                .is_some_and(|holder| team.contains(holder) && self.foe(holder) > 0.5);
        self.is_decisive() || self.quest.fails_needed > 1 || may_lose_a_fail
    }

    /// Evil players who know each other need no talk: the Fail falls to the first of them from the
    /// leader on.
    fn is_saboteur(&self, team: Seats) -> bool {
        let tokens = &self.table.tokens;
        if tokens.face_up == Some(self.seat) && !self.is_decisive() {
            return false;
        }
        if self.quest.fails_needed > 1 {
            let flips = usize::from(tokens.excalibur == Some(self.seat));
            let is_enough = |evil| common(team, evil).len() + flips >= self.quest.fails_needed;
            return self.truth.chance(is_enough) > t::SUSPECT;
        }
        let unseen = common(team, self.circle()).except(tokens.face_up.into_iter().collect());
        let first = unseen
            .clockwise_from(self.table.leader.unwrap_or(self.seat))
            .next();
        self.all_fail(team) || first == Some(self.seat)
    }

    /// This seat, and the evil players who saw it at night as it saw them.
    fn circle(&self) -> Seats {
        let met = self
            .view
            .sightings
            .iter()
            .find(|seen| seen.waking == Waking::Evil);
        let met = met.map_or(Seats::NONE, |seen| {
            seen.seats
                .except(seen.identified().map(|(seat, _)| seat).collect())
        });
        met.with(self.seat)
    }

    /// Whose card to flip, if doing so is likely to turn the quest this side's way.
    pub fn pick_flip(&self, among: Seats, rng: &mut dyn Rng) -> Option<Seat> {
        let (team, needed) = (self.table.tokens.team, self.quest.fails_needed);
        let wins = |flipped: Seats| {
            self.truth.chance(|evil| {
                let fails = self.able_to_fail(common(team, evil));
                let fails = flipped.iter().fold(fails, Seats::toggled);
                (fails.len() >= needed) == self.is_evil
            })
        };
        let target = pick(among.iter(), rng, |seat| wins(seat.into()))?;
        (wins(target.into()) > wins(Seats::NONE) + t::WORTH_A_FLIP).then_some(target)
    }
}
