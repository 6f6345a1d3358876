//! The one way to a seat's secrets: its cover, opened while it is on the screen.

use roundtable_rules::Seat;

use super::Session;
use crate::{GameFlow, Moment, Refused, Snapshot};

/// Proof that a cover was opened. Only [`Session::open`] makes one, and it lapses when that cover closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCover {
    seat: Seat,
    number: u32,
}

impl OpenCover {
    /// Whose cover it is.
    pub fn seat(self) -> Seat {
        self.seat
    }
}

impl<G: GameFlow> Session<G> {
    /// Opens the cover that the screen of `moment` shows. The opening is saved first: a second
    /// look goes into the log, and any other marks the seat until its player has acted.
    ///
    /// # Errors
    /// If that screen has gone, or shows no cover.
    pub fn open(&mut self, moment: Moment) -> Result<OpenCover, Refused<G>> {
        let (now, mut save) = self.at(moment)?;
        let seat = now.cover().ok_or(Refused::NotOffered)?;
        if now.interlude.is_some() {
            save.play.apply(G::look(seat)).map_err(Refused::Rules)?;
        } else {
            if now.needs_covers() {
                save.people.opened = save.people.opened.with(seat);
            }
            G::opened(&mut save, &now, seat).map_err(Refused::Rules)?;
        }
        self.commit(save)?;
        self.openings += 1;
        let cover = OpenCover {
            seat,
            number: self.openings,
        };
        self.open = Some(cover);
        Ok(cover)
    }

    /// What the seat behind `cover` knows, for as long as it is open.
    pub fn secret(&self, cover: OpenCover) -> Option<G::SeatView> {
        let save = self.save.as_ref().filter(|_| self.open == Some(cover))?;
        G::shown_to(save, cover.seat)
    }

    /// Closes `cover`, if it is still open.
    pub fn close(&mut self, cover: OpenCover) {
        self.open.take_if(|open| *open == cover);
    }

    /// Takes a choice that was made behind `cover`, on the screen of `moment`.
    ///
    /// # Errors
    /// If the cover has closed, or the choice cannot be made. The reason may be a secret.
    pub fn choose(
        &mut self,
        moment: Moment,
        cover: OpenCover,
        choice: G::Choice,
    ) -> Result<(), Refused<G>> {
        let (now, mut save) = self.at(moment)?;
        if self.open != Some(cover) {
            return Err(Refused::Late);
        }
        if now.interlude.is_some() {
            return Err(Refused::NotOffered);
        }
        save.clear_notices();
        save.people.opened = save.people.opened.without(cover.seat);
        G::choose(&mut save, &now, cover.seat, choice)?;
        self.finish(save, &now, false)
    }

    pub(super) fn stays_open(&self, before: &Snapshot<G>, seat: Seat) -> bool {
        self.snapshot().is_some_and(|after| {
            before.interlude.or(after.interlude).is_none()
                && after.people().contains(seat)
                && G::stays_open(before, &after, seat)
        })
    }
}
