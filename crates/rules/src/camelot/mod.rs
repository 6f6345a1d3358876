//! Shadows over Camelot, for three to seven players.
//!
//! Cards interrupt one another, so what remains to be done is an explicit agenda of [`Task`]s. An
//! event answers the task on top; steps that need no answer then run until the next that does.
//! Every public fact is on the [`Board`], and moves are judged from it and the mover's own secrets
//! alone, so neither a refusal nor a warning can give anything away.

mod agenda;
mod board;
mod cards;
mod chance;
mod danger;
mod ending;
mod event;
mod evil;
mod heroic;
mod legal;
mod life;
mod listing;
mod log;
mod piles;
mod place;
mod prompt;
mod quest;
mod refusal;
mod setup;
mod sharing;
mod special;
mod talk;
#[cfg(test)]
mod tests;
mod turn;
mod view;

use rand::Rng;

use self::{
    agenda::{Chance, Task},
    legal::Position,
    piles::Deck,
};
pub use self::{
    board::{Board, Knight, Player, Relic, RelicState, Site, Status, Turn},
    cards::{Black, Face, Loyalty, White},
    danger::Danger,
    ending::{BLACK_SWORD_LIMIT, ENGINE_LIMIT, Ending, SWORD_LIMIT},
    event::{Action, Boon, Event, Special},
    evil::MERLINS_TO_CANCEL,
    legal::ACCUSATION_THRESHOLD,
    life::MAX_LIFE,
    log::{Deed, Entry},
    place::{Place, SWORD_STEPS, Stakes, WARRIOR_LIMIT},
    prompt::Prompt,
    refusal::Refusal,
    setup::{PLAYERS, Setup, SetupError, Variant},
    special::{LADY_LIFE, PIETY_LIFE},
    talk::{Remark, Talk},
    view::{Finale, SeatView, TableView},
};
use crate::{Awaiting, Game, Outcome, Seat};

/// A black combat card that lies face down, with who put it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct FaceDown {
    pub place: Place,
    pub seat: Seat,
    pub card: Black,
}

/// A game of Shadows over Camelot, secrets included.
#[derive(Clone, Debug, PartialEq)]
pub struct Camelot {
    setup: Setup,
    board: Board,
    log: Vec<Entry>,
    talk: Vec<Talk>,
    /// The next task is last.
    agenda: Vec<Task>,
    ending: Option<Ending>,
    /// Whether the last event but a look showed nothing that was hidden.
    can_undo: bool,

    /// By seat, each in the order of [`White::ALL`].
    hands: Vec<Vec<White>>,
    /// By seat; empty until the deal.
    loyalties: Vec<Loyalty>,
    white: Deck<White>,
    black: Deck<Black>,
    /// In the order of the gaps in each site's row of Black cards.
    face_down: Vec<FaceDown>,
    /// Black cards that are drawn and not yet resolved. The current one is last.
    drawn: Vec<Black>,
    /// A special card that is taking effect, or the card that Arthur has offered.
    held: Option<White>,
    /// The cards that have lately come into each hand, with the turn's number.
    gains: Vec<(Seat, usize, White)>,
    /// What each seat did unseen, with the turn's number, for the ending.
    deeds: Vec<(Seat, usize, Deed)>,
}

impl Camelot {
    /// The table's log, without the copy that a view makes.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    fn position(&self, seat: Seat) -> Option<Position<'_>> {
        Some(Position {
            board: &self.board,
            prompt: self.prompt(),
            seat,
            hand: self.hands.get(seat.index())?,
            loyalty: self.known_loyalty(seat),
            seen: self.seen_by(seat),
        })
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let position = self.position(seat).ok_or(Refusal::NoSuchSeat(seat))?;
        position.check(action)?;
        self.answer(seat, action);
        Ok(())
    }

    fn log_look(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.board.player(seat).ok_or(Refusal::NoSuchSeat(seat))?;
        if self.prompt() == Prompt::Chance {
            return Err(Refusal::AwaitingChance);
        }
        self.log.push(Entry::Look { seat });
        Ok(())
    }

    fn note(&mut self, seat: Seat, deed: Deed) {
        self.deeds.push((seat, self.board.turn.number, deed));
    }
}

impl Game for Camelot {
    const NAME: &'static str = "camelot";

    type Setup = Setup;
    type Event = Event;
    type SetupError = SetupError;
    type Refusal = Refusal;
    type Ending = Ending;
    type TableView = TableView;
    type SeatView = SeatView;

    fn start(players: usize, setup: &Setup) -> Result<Self, SetupError> {
        setup.check(players)?;
        let mut game = Self {
            setup: setup.clone(),
            board: Board::new(players, setup),
            log: Vec::new(),
            talk: Vec::new(),
            agenda: vec![Task::Chance(Chance::Deal)],
            ending: None,
            can_undo: false,
            hands: vec![Vec::new(); players],
            loyalties: Vec::new(),
            white: Deck::new(White::deck()),
            black: Deck::new(Black::deck()),
            face_down: Vec::new(),
            drawn: Vec::new(),
            held: None,
            gains: Vec::new(),
            deeds: Vec::new(),
        };
        game.hand_out_merlins();
        Ok(game)
    }

    fn awaiting(&self) -> Awaiting {
        match self.prompt() {
            Prompt::Over => Awaiting::Nothing,
            Prompt::Chance => Awaiting::Chance,
            prompt => Awaiting::Seats(prompt.seats(&self.board)),
        }
    }

    fn legal_events(&self, seat: Seat) -> Vec<Event> {
        let actions = self.position(seat).map(|position| position.legal_actions());
        let event = |does| Event::Act { seat, does };
        actions.into_iter().flatten().map(event).collect()
    }

    fn draw(&self, rng: &mut dyn Rng) -> Option<Event> {
        self.awaited_chance()
            .and_then(|chance| self.random_outcome(chance, rng))
    }

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let (logged, undrawn) = (self.log.len(), self.white.pile.len());
        match event {
            Event::Act { seat, does } => self.act(*seat, does)?,
            Event::Look { seat } => return self.log_look(*seat),
            Event::Say { seat, says } => return self.hear(*seat, *says),
            Event::Join { .. } => self.join()?,
            outcome => self.accept_chance(outcome)?,
        }
        self.run();
        self.can_undo = matches!(event, Event::Act { does, .. } if does.shows_nothing())
            && self.white.pile.len() == undrawn
            && self.log[logged..].iter().all(Entry::is_reversible)
            && !matches!(self.prompt(), Prompt::Chance | Prompt::Over);
        Ok(())
    }

    fn undoable(&self, _: &[Event]) -> usize {
        self.can_undo.into()
    }

    fn newcomer(event: &Event) -> Option<&str> {
        match event {
            Event::Join { name } => Some(name),
            _ => None,
        }
    }

    fn look(seat: Seat) -> Event {
        Event::Look { seat }
    }

    fn is_look(event: &Event) -> bool {
        matches!(event, Event::Look { .. })
    }

    fn is_talk(event: &Event) -> bool {
        matches!(event, Event::Say { .. })
    }

    fn outcome(&self) -> Option<Outcome<Ending>> {
        self.ending.map(|ending| Outcome {
            winner: ending.winner(),
            ending,
        })
    }

    fn table_view(&self) -> TableView {
        TableView::of(self)
    }

    fn seat_view(&self, seat: Seat) -> Option<SeatView> {
        SeatView::of(self, seat)
    }
}
