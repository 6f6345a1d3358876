//! Evil's last chance, after the third success: to name Merlin, or both Tristan and Isolde.

use super::{Avalon, Card, Ending, Event, Phase, Refusal, Role, Rule};
use crate::{Seat, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shot {
    pub seat: Seat,
    pub targets: Seats,
}

impl Avalon {
    pub(super) fn begin_assassination(&self) -> Option<Phase> {
        self.has_won(Card::Success)
            .then(|| match self.lineup.dagger() {
                Some(_) => Phase::Assassination,
                None => Ending::ThreeQuests.into(),
            })
    }

    pub(super) fn dagger_holder(&self) -> Seats {
        let dealt = || self.seat_of(self.lineup.dagger()?);
        self.recruited().or_else(dealt).into_iter().collect()
    }

    /// The seats that the table is shown to be evil before the shot.
    pub(super) fn unmasked(&self) -> Seats {
        let unmasks = self.lineup.plays(Rule::UnmaskEvil);
        let is_shown = |&seat: &Seat| unmasks && self.side_of(seat) == Some(Side::Evil);
        self.seats().iter().filter(is_shown).collect()
    }

    pub(super) fn legal_shots(&self, seat: Seat) -> Vec<Event> {
        let others = self.seats().without(seat);
        let mut shots = Vec::new();
        if self.lineup.has(Role::Merlin) {
            shots.extend(
                others
                    .iter()
                    .map(|target| Event::Assassinate { seat, target }),
            );
        }
        if self.lineup.has(Role::Tristan) {
            for first in others.iter() {
                let pairs = others
                    .iter()
                    .filter(|&second| second > first)
                    .map(|second| [first, second]);
                shots.extend(pairs.map(|targets| Event::NameLovers { seat, targets }));
            }
        }
        shots
    }

    pub(super) fn assassinate(&mut self, seat: Seat, target: Seat) -> Result<(), Refusal> {
        let endings = [Ending::MerlinAssassinated, Ending::MerlinSurvived];
        self.shoot(seat, &[target], &[Role::Merlin], endings)
    }

    pub(super) fn name_lovers(&mut self, seat: Seat, targets: [Seat; 2]) -> Result<(), Refusal> {
        let endings = [Ending::LoversAssassinated, Ending::LoversSurvived];
        self.shoot(seat, &targets, &[Role::Tristan, Role::Isolde], endings)
    }

    fn shoot(
        &mut self,
        seat: Seat,
        named: &[Seat],
        sought: &[Role],
        [hit, miss]: [Ending; 2],
    ) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Assassination) {
            return Err(self.out_of_phase());
        }
        self.check_seat(seat)?;
        named
            .iter()
            .try_for_each(|&target| self.check_seat(target))?;
        if let Some(&role) = sought.iter().find(|&&role| !self.lineup.has(role)) {
            return Err(Refusal::NotInPlay(role));
        }
        if !self.dagger_holder().contains(seat) {
            return Err(Refusal::NoDagger(seat));
        }
        let targets: Seats = named.iter().copied().collect();
        if targets.contains(seat) {
            return Err(Refusal::OwnTarget);
        }
        if targets.len() < named.len() {
            return Err(Refusal::SameLover);
        }
        let is_hit = targets == self.seats_where(|role| sought.contains(&role));
        let ending = if is_hit { hit } else { miss };
        let shot = Some(Shot { seat, targets });
        self.phase = Phase::Over { ending, shot };
        Ok(())
    }
}
