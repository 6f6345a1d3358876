//! The order and pace in which the roles are shown at the end. It is not saved, because the history
//! knows a finished game by the text of its save.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Finale, Guess},
};

use super::Cue;

const SUSPENSE_MILLIS: u32 = 2600;
const SLOW_MILLIS: u32 = 2800;
const QUICK_MILLIS: u32 = 1000;

/// One picture of the unmasking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// Whose card lies in the middle. It is face up if they are among `shown`.
    pub seat: Seat,
    pub shown: Seats,
    /// Whether evil named this player, or should have.
    pub is_slow: bool,
    pub cue: Cue,
    pub millis: u32,
}

/// Those whom evil named, then those whom it sought, and then the others round the table.
pub fn unmasking(finale: &Finale) -> Vec<Beat> {
    let all = Seats::all(finale.roles.len());
    let role = |seat: Seat| finale.roles[seat.index()];
    let (named, shot) = (finale.named(), finale.ending.shot());
    let is_sought = |seat: &Seat| shot.is_some_and(|shot| shot.seeks(role(*seat)));
    let missed: Seats = all.except(named).iter().filter(is_sought).collect();
    let first = named.iter().next().unwrap_or(Seat(0));
    let others = all.except(named).except(missed).clockwise_from(first);

    let mut beats = vec![Beat {
        seat: first,
        shown: Seats::NONE,
        is_slow: !named.is_empty(),
        cue: if named.is_empty() {
            Cue::MasksOff
        } else {
            Cue::Strike
        },
        millis: SUSPENSE_MILLIS,
    }];
    let mut shown = Seats::NONE;
    for seat in named.iter().chain(missed.iter()).chain(others) {
        shown = shown.with(seat);
        let is_slow = named.contains(seat) || missed.contains(seat);
        let is_merlin = role(seat).is_merlin();
        let follows_slow = beats.last().is_some_and(|beat| beat.is_slow);
        beats.push(Beat {
            seat,
            shown,
            is_slow,
            cue: match () {
                () if named.contains(seat) && shot == Some(Guess::Merlin) => {
                    Cue::Target { is_merlin }
                }
                () if missed.contains(seat) && is_merlin => Cue::RealMerlin,
                () if follows_slow && !is_slow => Cue::MasksOff,
                () => Cue::CardTurned,
            },
            millis: if is_slow || shown == all {
                SLOW_MILLIS
            } else {
                QUICK_MILLIS
            },
        });
    }
    beats
}
