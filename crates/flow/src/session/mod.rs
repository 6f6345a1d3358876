//! The game in progress. Every change is made on a copy, saved, and only then shown.

mod computers;
mod covers;
mod seating;

use rand::{Rng, rngs::ChaCha8Rng};
use roundtable_rules::{Play, RecordError, Seats};

pub use self::covers::OpenCover;
use crate::{
    GameFlow, Input, Interlude, Moment, Refused, Snapshot, roster::Sitter, save::Save,
    storage::SaveSlot,
};

/// Gives a generator for one change. The app seeds each afresh, so no draw tells of the next.
pub type Entropy = Box<dyn FnMut() -> ChaCha8Rng + Send + Sync>;

/// Stored text that this version cannot open. It stays in storage until the user discards it.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub cause: String,
    /// Whether a newer version wrote it.
    pub newer: bool,
}

/// The only holder of a game's secrets. It gives the table a [`Snapshot`], and a seat its view
/// through an [`OpenCover`].
pub struct Session<G: GameFlow> {
    slot: SaveSlot,
    entropy: Entropy,
    save: Option<Save<G>>,
    unreadable: Vec<Unreadable>,
    // None of the rest is saved, so a reload lands behind a cover.
    moment: Moment,
    deal: usize,
    open: Option<OpenCover>,
    openings: u32,
    moved_elsewhere: bool,
}

impl<G: GameFlow> Session<G> {
    /// Opens the game that `slot` holds, if it holds one.
    pub fn new(slot: SaveSlot, entropy: Entropy) -> Self {
        let mut session = Self {
            slot,
            entropy,
            save: None,
            unreadable: Vec::new(),
            moment: Moment::default(),
            deal: 0,
            open: None,
            openings: 0,
            moved_elsewhere: false,
        };
        session.load();
        session
    }

    /// Says whether storage held a game. If it did not, the one in memory plays on.
    fn load(&mut self) -> bool {
        let (mut found, mut unreadable) = (None, Vec::new());
        self.slot
            .scan(&mut |key, text| match Save::<G>::from_json(text) {
                Ok(save) => {
                    found = Some(save);
                    true
                }
                Err(error) => {
                    unreadable.push(Unreadable {
                        key: key.into(),
                        cause: error.to_string(),
                        newer: matches!(error, RecordError::Newer(_)),
                    });
                    false
                }
            });
        self.unreadable = unreadable;
        let Some(mut save) = found else {
            return false;
        };
        // A plain record may stop where chance is due. A game accepts its own draws.
        _ = save.play.settle_chance(&mut (self.entropy)());
        self.save = Some(save);
        self.next_moment();
        true
    }

    /// Takes up another tab's changes, and says whether there were any.
    pub fn catch_up(&mut self) -> bool {
        let moved = self.slot.is_stale() && self.load();
        self.moved_elsewhere |= moved;
        moved
    }

    fn next_moment(&mut self) {
        self.moment.0 += 1;
        self.open = None;
    }

    /// Saves and then holds `save`, unless it was built on a game that another tab has changed.
    fn commit(&mut self, save: Save<G>) -> Result<(), Refused<G>> {
        if self.catch_up() {
            return Err(Refused::Late);
        }
        // Play goes on in memory. The storage itself tells the table that it is failing.
        _ = self.slot.write(save.to_json());
        self.save = Some(save);
        Ok(())
    }

    /// Saves that this version cannot open.
    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    /// Stops listing a save that the caller has removed from storage.
    pub fn forget(&mut self, discarded: &Unreadable) {
        self.unreadable.retain(|kept| kept != discarded);
    }

    /// The table's view alone, which is cheaper than a snapshot.
    pub fn table(&self) -> Option<G::TableView> {
        self.save.as_ref().map(G::shown)
    }

    /// The save of a game whose end the table has been shown. No other is given out.
    pub fn finished_record(&self) -> Option<String> {
        let save = self.save.as_ref()?;
        G::is_over(&G::shown(save)).then(|| save.to_json())
    }

    /// Lets go of a game that has ended, and gives the key that the caller must remove from storage.
    pub fn clear_finished(&mut self) -> Option<String> {
        self.catch_up();
        self.finished_record()?;
        self.save = None;
        self.next_moment();
        self.slot.vacate()
    }

    /// What the screen shows now. `None` if there is no game.
    pub fn snapshot(&self) -> Option<Snapshot<G>> {
        let mut now = Snapshot::of(self.save.as_ref()?);
        (now.moment, now.deal) = (self.moment, self.deal);
        now.open = self.open.map(OpenCover::seat);
        if self.moved_elsewhere {
            now.interlude = Some(Interlude::Elsewhere);
        }
        Some(now)
    }

    /// The present screen and a copy of the save to change, if it is still `moment`.
    fn at(&self, moment: Moment) -> Result<(Snapshot<G>, Save<G>), Refused<G>> {
        let both = self.snapshot().zip(self.save.clone());
        both.filter(|_| moment == self.moment).ok_or(Refused::Late)
    }

    /// Deals a new game in place of the present one.
    ///
    /// # Errors
    /// If the setup cannot be played by these players.
    pub fn begin(
        &mut self,
        sitters: &[Sitter],
        setup: G::Setup,
        progress: G::Progress,
    ) -> Result<(), G::SetupError> {
        let names = sitters.iter().map(|sitter| sitter.name.clone());
        let play = Play::start(names.collect(), setup)?;
        let seats = Seats::all(sitters.len()).iter();
        let computers = seats.filter(|seat| sitters[seat.index()].is_computer);
        let mut save = Save::new(play, progress, computers.collect(), 0);
        save.player_ids = sitters.iter().map(|sitter| sitter.id.clone()).collect();
        // If another tab has just moved, its game is shown instead.
        _ = self.deal(save);
        Ok(())
    }

    fn deal(&mut self, mut save: Save<G>) -> Result<(), Refused<G>> {
        let mut rng = (self.entropy)();
        save.play.settle_chance(&mut rng).map_err(Refused::Rules)?;
        save.seed = rng.next_u32();
        save.cast();
        self.commit(save)?;
        self.deal += 1;
        self.moved_elsewhere = false;
        self.next_moment();
        Ok(())
    }

    /// Takes an input that was made in the open, on the screen of `moment`.
    ///
    /// # Errors
    /// If that screen has gone or does not offer it, or the rules refuse the move.
    pub fn send(&mut self, moment: Moment, input: Input<G>) -> Result<(), Refused<G>> {
        let (now, mut save) = self.at(moment)?;
        if !now.offers(&input) {
            return Err(Refused::NotOffered);
        }
        let is_edit = matches!(&input, Input::Game(input) if G::is_edit(input));
        match input {
            Input::Game(input) => {
                let mut unchanged = save.clone();
                if let Err(refusal) = G::take(&mut save, &now, input) {
                    G::refused(&mut unchanged.progress);
                    self.commit(unchanged)?;
                    return Err(Refused::Rules(refusal));
                }
            }
            Input::Undo => G::undo(&mut save),
            Input::Look(seat) => {
                (save.people.looking, save.people.has_looked) = (Some(seat), false)
            }
            Input::EndLook => (save.people.looking, save.people.has_looked) = (None, false),
            Input::Leave(seat) => self.reseat(&mut save, &now, seat, true),
            Input::Return(seat) => self.reseat(&mut save, &now, seat, false),
            Input::StayAway => save.people.unasked = save.people.unasked.iter().skip(1).collect(),
            Input::Redeal => return self.redeal(&save),
            Input::ContinueHere => {
                self.moved_elsewhere = false;
                self.next_moment();
                return Ok(());
            }
        }
        self.finish(save, &now, is_edit)
    }

    /// Draws the chance that a change calls for, saves it, and moves on to the next moment.
    fn finish(
        &mut self,
        mut save: Save<G>,
        before: &Snapshot<G>,
        is_edit: bool,
    ) -> Result<(), Refused<G>> {
        let mut rng = (self.entropy)();
        save.play.settle_chance(&mut rng).map_err(Refused::Rules)?;
        G::settle(&mut save, before, &mut rng);
        let events = |save: &Save<G>| {
            let all = save.play.record().events.iter();
            all.filter(|event| !G::is_talk(event)).count()
        };
        let is_same_step = is_edit && self.save.as_ref().map(events) == Some(events(&save));
        self.commit(save)?;
        if !is_same_step {
            let open = self.open;
            self.next_moment();
            self.open =
                open.filter(|cover| !cover.is_glance && self.stays_open(before, cover.seat()));
        }
        Ok(())
    }
}
