//! Dealing the roles, and looking at one's own again.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{Avalon, Entry, Event, Phase, Refusal, Role, Step, setup::in_order};
use crate::Seat;

impl Avalon {
    pub(super) fn random_deal(&self, rng: &mut dyn Rng) -> Event {
        let mut roles = self.lineup.roles().to_vec();
        roles.shuffle(rng);
        let leader = Seat(rng.random_range(0..roles.len() as u8));
        Event::Deal { roles, leader }
    }

    pub(super) fn deal(&mut self, roles: &[Role], leader: Seat) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Dealing) {
            return Err(self.out_of_phase());
        }
        if in_order(roles) != self.lineup.roles() {
            return Err(Refusal::WrongRoles);
        }
        self.check_seat(leader)?;
        self.roles = roles.to_vec();
        self.leader = leader;
        self.seat_lady();
        self.go_to(Step::AFTER_DEAL);
        Ok(())
    }

    pub(super) fn log_look(&mut self, seat: Seat) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Dealing | Phase::Over { .. }) {
            return Err(self.out_of_phase());
        }
        self.check_seat(seat)?;
        self.log.push(Entry::Look { seat });
        Ok(())
    }
}
