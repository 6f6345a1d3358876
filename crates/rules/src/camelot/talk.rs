//! Table talk. It is public, may be false, and changes nothing in the rules. It names no card,
//! since knights may not tell one another what they hold.

use serde::{Deserialize, Serialize};

use super::{Camelot, Place, Prompt, Refusal};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Remark {
    Come(Place),
    CanFinish(Place),
    LeaveIt(Place),
    Suspect(Seat),
    NotMe,
    /// Asks a player whom they suspect.
    Whom(Seat),
    NoSuspect,
    /// Answers to a call to come.
    Coming(Place),
    Cannot(Place),
    /// Whether the speaker believes what was just said.
    Agreed,
    Doubted,
}

/// One thing that was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Talk {
    /// How many entries the log then had.
    pub after: usize,
    /// The number of the turn.
    pub turn: usize,
    pub seat: Seat,
    pub says: Remark,
}

impl Camelot {
    pub(super) fn hear(&mut self, seat: Seat, says: Remark) -> Result<(), Refusal> {
        let named = match says {
            Remark::Suspect(named) | Remark::Whom(named) => named,
            _ => seat,
        };
        for seat in [seat, named] {
            self.board.player(seat).ok_or(Refusal::NoSuchSeat(seat))?;
        }
        if self.prompt() == Prompt::Chance {
            return Err(Refusal::AwaitingChance);
        }
        let (after, turn) = (self.log.len(), self.board.turn.number);
        self.talk.push(Talk {
            after,
            turn,
            seat,
            says,
        });
        Ok(())
    }
}
