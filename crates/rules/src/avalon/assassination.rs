//! Evil's last chance, after the third success.

use super::{Avalon, Ending, Phase, Refusal, Role, Rule};
use crate::{Seat, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shot {
    pub seat: Seat,
    pub target: Seat,
}

impl Avalon {
    pub(super) fn begin_assassination(&mut self) {
        match self.lineup.dagger() {
            Some(_) => self.phase = Phase::Assassination,
            None => self.end(Ending::ThreeQuests),
        }
    }

    pub(super) fn dagger_holder(&self) -> Seats {
        self.seats_where(|role| Some(role) == self.lineup.dagger())
    }

    /// The seats that the table is shown to be evil before the shot.
    pub(super) fn unmasked(&self) -> Seats {
        let unmasks = self.lineup.plays(Rule::UnmaskEvil);
        self.seats_where(|role| unmasks && role.side() == Side::Evil)
    }

    pub(super) fn assassinate(&mut self, seat: Seat, target: Seat) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Assassination) {
            return Err(self.out_of_phase());
        }
        self.check_seat(seat)?;
        self.check_seat(target)?;
        if !self.dagger_holder().contains(seat) {
            return Err(Refusal::NoDagger(seat));
        }
        if target == seat {
            return Err(Refusal::OwnTarget);
        }
        let ending = if self.roles[target.index()] == Role::Merlin {
            Ending::MerlinAssassinated
        } else {
            Ending::MerlinSurvived
        };
        let shot = Some(Shot { seat, target });
        self.phase = Phase::Over { ending, shot };
        Ok(())
    }
}
