//! What the table and each seat may know. A fact is secret until it is copied into a view here.

use serde::Serialize;

use super::{
    Action, Black, Board, Camelot, Deed, Ending, Entry, FaceDown, Knight, Loyalty, Prompt, Refusal,
    White, evil::ARMOR_CARDS, legal::Position, special::CLAIRVOYANCE_CARDS,
};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableView {
    pub board: Board,
    pub prompt: Prompt,
    pub white_pile: usize,
    pub black_pile: usize,
    /// Whether a late joiner could sit down now.
    pub can_join: bool,
    pub log: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub talk: Vec<super::Talk>,
    pub finale: Option<Finale>,
}

/// What is shown once the game is over.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finale {
    pub ending: Ending,
    pub traitor: Option<Seat>,
    /// What the Traitor did unseen, each with its turn's number.
    pub deeds: Vec<(usize, Deed)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatView {
    pub seat: Seat,
    /// In the order of [`White::ALL`].
    pub hand: Vec<White>,
    /// The cards that came into it within the last round. Some may have left again.
    #[serde(skip)]
    pub gained: Vec<White>,
    /// `None` until the players may look, and in a game without Loyalty cards.
    pub loyalty: Option<Loyalty>,
    /// Black cards that only this seat is looking at now, top first.
    pub seen: Vec<Black>,
    /// The cards on the board that this seat laid face down.
    pub hidden: Vec<FaceDown>,
    pub table: TableView,
}

impl Camelot {
    pub(super) fn known_loyalty(&self, seat: Seat) -> Option<Loyalty> {
        self.loyalties
            .get(seat.index())
            .copied()
            .filter(|_| self.board.loyalties_known)
    }

    fn gained_by(&self, seat: Seat) -> Vec<White> {
        let (turn, round) = (self.board.turn.number, self.board.players.len());
        let gains = self.gains.iter();
        gains
            .filter(|&&(owner, when, _)| owner == seat && when + round >= turn)
            .map(|&(.., card)| card)
            .collect()
    }

    pub(super) fn seen_by(&self, seat: Seat) -> &[Black] {
        let turn = &self.board.turn;
        match self.prompt() {
            _ if seat != turn.seat => &[],
            Prompt::Evil
                if turn.power_used && self.board.bearer(Knight::Percival) == Some(seat) =>
            {
                self.black.top(1)
            }
            Prompt::Armor => self.black.top(ARMOR_CARDS),
            Prompt::Order => self.black.top(CLAIRVOYANCE_CARDS),
            Prompt::Window { .. } | Prompt::Place { .. } => {
                self.drawn.last().map_or(&[], std::slice::from_ref)
            }
            _ => &[],
        }
    }
}

impl TableView {
    pub(super) fn of(game: &Camelot) -> Self {
        Self {
            board: game.board.clone(),
            prompt: game.prompt(),
            white_pile: game.white.pile.len(),
            black_pile: game.black.pile.len(),
            can_join: game.check_join().is_ok(),
            log: game.log.clone(),
            talk: game.talk.clone(),
            finale: game.ending.map(|ending| Finale::of(game, ending)),
        }
    }

    /// What the game would say to this move, if the table alone can tell. `None` for a move that
    /// takes a hidden card to make, or to judge.
    pub fn check(&self, seat: Seat, action: &Action) -> Option<Result<(), Refusal>> {
        use Action::*;
        let player = self.board.player(seat)?;
        let is_open = match action {
            // An owed action lapses only if no card of the hand can be played.
            EndTurn => self.board.turn.actions > 0 || player.cards == 0,
            DrawBlack
            | AddEngine
            | LoseLife
            | War(_)
            | Taunt(_)
            | Go(_)
            | FreeGo(_)
            | DrawWhite
            | Accuse(_)
            | Pass
            | Spend(_)
            | Sacrifice
            | Volunteer
            | Choose(_)
            | Give { .. }
            | Scatter => true,
            Pledge(count) => *count <= self.board.pledge_of(seat),
            Peek
            | Keep(_)
            | FaceUp
            | FaceDown
            | Fight(_)
            | Play(_)
            | Special(_)
            | Heal(_)
            | FreeSpecial(_)
            | Trade { .. }
            | Cards(_)
            | Order(_) => false,
        };
        let position = Position {
            board: &self.board,
            prompt: self.prompt,
            seat,
            hand: &vec![White::Merlin; self.board.pledge_of(seat)],
            loyalty: None,
            seen: &[],
        };
        is_open.then(|| position.check(action))
    }
}

impl Finale {
    fn of(game: &Camelot, ending: Ending) -> Self {
        let mut seated = game.board.seats().iter().zip(&game.loyalties);
        let traitor = seated
            .find(|&(_, &loyalty)| loyalty == Loyalty::Traitor)
            .map(|(seat, _)| seat);
        let deeds = game
            .deeds
            .iter()
            .filter(|&&(seat, ..)| Some(seat) == traitor);
        Self {
            ending,
            traitor,
            deeds: deeds.map(|&(_, turn, deed)| (turn, deed)).collect(),
        }
    }
}

impl SeatView {
    pub(super) fn of(game: &Camelot, seat: Seat) -> Option<Self> {
        Some(Self {
            seat,
            hand: game.hands.get(seat.index())?.clone(),
            gained: game.gained_by(seat),
            loyalty: game.known_loyalty(seat),
            seen: game.seen_by(seat).to_vec(),
            hidden: game
                .face_down
                .iter()
                .copied()
                .filter(|hidden| hidden.seat == seat)
                .collect(),
            table: TableView::of(game),
        })
    }

    fn position(&self) -> Position<'_> {
        Position {
            board: &self.table.board,
            prompt: self.table.prompt,
            seat: self.seat,
            hand: &self.hand,
            loyalty: self.loyalty,
            seen: &self.seen,
        }
    }

    /// # Errors
    /// Exactly what the game would refuse this action with.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        self.position().check(action)
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        self.position().legal_actions()
    }
}
