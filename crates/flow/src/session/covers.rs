//! The one way to a seat's secrets: its cover, opened while it is on the screen.

use roundtable_rules::Seat;

use super::Session;
use crate::{GameFlow, Moment, Refused, Snapshot, save::Save};

/// Proof that a cover was opened. Only a [`Session`] makes one, and it lapses when that cover closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCover {
    seat: Seat,
    number: u32,
    pub(super) is_glance: bool,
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
            save.people.has_looked = now.needs_covers();
        } else {
            if now.needs_covers() {
                save.people.opened = save.people.opened.with(seat);
            }
            G::opened(&mut save, &now, seat).map_err(Refused::Rules)?;
        }
        self.uncover(save, seat, false)
    }

    /// Opens a person's cards for a glance, beside the step in progress. It closes any other
    /// cover, allows no choice, and is saved first as a mark on the table.
    ///
    /// # Errors
    /// If the screen of `moment` has gone, or allows this seat no glance.
    pub fn glance(&mut self, moment: Moment, seat: Seat) -> Result<OpenCover, Refused<G>> {
        let (now, mut save) = self.at(moment)?;
        let is_free = now.interlude.is_none() && now.people().contains(seat);
        if !(is_free && G::glanced(&mut save.progress, &now, seat)) {
            return Err(Refused::NotOffered);
        }
        self.uncover(save, seat, true)
    }

    fn uncover(
        &mut self,
        save: Save<G>,
        seat: Seat,
        is_glance: bool,
    ) -> Result<OpenCover, Refused<G>> {
        self.commit(save)?;
        self.openings += 1;
        let cover = OpenCover {
            seat,
            number: self.openings,
            is_glance,
        };
        self.open = Some(cover);
        Ok(cover)
    }

    /// What the seat behind `cover` knows, for as long as it is open.
    pub fn secret(&self, cover: OpenCover) -> Option<G::SeatView> {
        let save = self.save.as_ref().filter(|_| self.open == Some(cover))?;
        let mut own = G::shown_to(save, cover.seat)?;
        if cover.is_glance {
            G::limit_glance(&mut own);
        }
        Some(own)
    }

    /// Whether `cover` is still open.
    pub fn is_open(&self, cover: OpenCover) -> bool {
        self.open == Some(cover)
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
        if now.interlude.is_some() || cover.is_glance {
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
