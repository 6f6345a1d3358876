//! Evil's last chance, after the third success: one shot, at any [`Guess`] that is in play.

use super::{Avalon, Card, Ending, Event, Guess, Phase, Refusal, Rule};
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
        let aimed = |shot: Guess| {
            let mut named: Vec<Vec<Seat>> = others
                .subsets(shot.roles().len())
                .map(|seats| seats.iter().collect())
                .collect();
            named.sort();
            named
                .into_iter()
                .filter_map(move |named| shot.event(seat, &named))
        };
        self.lineup.shots().into_iter().flat_map(aimed).collect()
    }

    pub(super) fn shoot(&mut self, seat: Seat, shot: Guess, named: &[Seat]) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Assassination) {
            return Err(self.out_of_phase());
        }
        self.check_seat(seat)?;
        named
            .iter()
            .try_for_each(|&target| self.check_seat(target))?;
        if !self.lineup.shots().contains(&shot) {
            return Err(Refusal::NotInPlay(shot.roles()[0]));
        }
        if !self.dagger_holder().contains(seat) {
            return Err(Refusal::NoDagger(seat));
        }
        let targets: Seats = named.iter().copied().collect();
        if targets.contains(seat) {
            return Err(Refusal::OwnTarget);
        }
        if targets.len() < named.len() {
            return Err(Refusal::NamedTwice(shot));
        }
        let is_hit = targets == self.seats_where(|role| shot.seeks(role));
        let ending = Ending::of_shot(shot, is_hit);
        let shot = Some(Shot { seat, targets });
        self.phase = Phase::Over { ending, shot };
        Ok(())
    }
}
