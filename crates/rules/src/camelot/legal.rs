//! Whether a move is legal. It is judged from what its maker knows, and nothing else.

use super::{
    Action, Black, Board, Knight, Loyalty, MAX_LIFE, Place, Prompt, Refusal, Special, Status,
    White,
    board::ActionType,
    cards::{are_among, count, is_permutation},
    evil::MERLINS_TO_CANCEL,
};
use crate::{Seat, Seats};

/// A knight with this many cards may not draw in Camelot.
const FULL_HAND: usize = 12;

/// This many engines, or this many swords, allow accusations.
pub const ACCUSATION_THRESHOLD: usize = 6;

pub(super) const CARDS_TO_HEAL: usize = 3;
pub(super) const MOST_SENT: usize = 3;

/// What one seat knows.
pub(super) struct Position<'a> {
    pub board: &'a Board,
    pub prompt: Prompt,
    pub seat: Seat,
    pub hand: &'a [White],
    pub loyalty: Option<Loyalty>,
    /// Black cards that only this seat is looking at.
    pub seen: &'a [Black],
}

type Verdict = Result<(), Refusal>;

fn require(condition: bool, otherwise: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Position<'_> {
    pub fn check(&self, action: &Action) -> Verdict {
        let (board, prompt, seat) = (self.board, self.prompt, self.seat);
        match prompt {
            Prompt::Over => return Err(Refusal::GameOver),
            Prompt::Chance => return Err(Refusal::AwaitingChance),
            _ if prompt.allows_unasked(board, seat, action) => {}
            _ => require(prompt.seats(board).contains(seat), Refusal::NotAsked(seat))?,
        }
        let may_step_forward = prompt.bystanders(board).contains(seat);
        match (prompt, action) {
            (Prompt::Evil, Action::DrawBlack | Action::AddEngine)
            | (Prompt::Place { .. }, Action::FaceUp | Action::FaceDown)
            | (Prompt::Share { .. }, Action::Scatter)
            | (Prompt::Kay { .. } | Prompt::Rescue { .. }, Action::Pass) => Ok(()),
            (_, Action::Choose(_)) if prompt.allows_unasked(board, seat, action) => Ok(()),
            (Prompt::Evil, Action::LoseLife) => {
                require(board[seat].status == Status::Active, Refusal::NoLife)
            }
            (Prompt::Evil, Action::Peek) => self.has_power(Knight::Percival),
            (Prompt::Armor, Action::Keep(card)) => {
                require(self.seen.contains(card), Refusal::NotOnOffer)
            }
            (Prompt::Order, Action::Order(cards)) => {
                require(is_permutation(cards, self.seen), Refusal::NotAPermutation)
            }
            (Prompt::War { .. }, &Action::War(place)) => {
                require(place.is_war(), Refusal::NotAWar(place))
            }
            (Prompt::Taunt, &Action::Taunt(victim)) => self.other_knight_with_cards(victim),
            (Prompt::Heroic, _) => self.check_heroic(action),

            (
                Prompt::Window { .. } | Prompt::Volunteer { .. } | Prompt::Convocation,
                Action::Pass,
            ) => require(seat == prompt.speaker(board), Refusal::NotAsked(seat)),
            (Prompt::Volunteer { .. } | Prompt::Convocation, Action::Volunteer) => {
                require(may_step_forward, Refusal::NotAsked(seat))
            }
            (Prompt::Window { .. }, Action::Sacrifice) => require(
                prompt.sword_bearer(board) == Some(seat),
                Refusal::NoSacrifice,
            ),
            (Prompt::Window { .. }, &Action::Pledge(merlins)) => {
                require(prompt.pledgers(board).contains(seat), Refusal::NoPledge)?;
                require(
                    merlins <= MERLINS_TO_CANCEL,
                    Refusal::CardCount {
                        fewest: 0,
                        most: MERLINS_TO_CANCEL,
                    },
                )?;
                require(
                    merlins <= count(self.hand, &White::Merlin),
                    Refusal::NotInHand,
                )
            }
            (Prompt::Spend, Action::Spend(owners)) => {
                let is_offered =
                    owners.len() == MERLINS_TO_CANCEL && are_among(owners, &board.pledged());
                require(is_offered, Refusal::BadSpend)
            }

            (Prompt::Lay { .. } | Prompt::TradeBack { .. }, Action::Cards(cards)) => {
                self.holds(cards, 1, 1)
            }
            (Prompt::Discard { count, .. }, Action::Cards(cards)) => {
                self.holds(cards, count, count)
            }
            (Prompt::Kay { .. }, Action::Cards(cards)) => self.holds_fights(cards, 1),
            (Prompt::Rescue { .. }, &Action::Choose(saved)) => is_among(saved, board.dying()),
            (Prompt::Knighting { squires }, &Action::Choose(squire)) => is_among(squire, squires),
            (Prompt::Share { among }, Action::Give { card, to }) => {
                require(board.pool.contains(card), Refusal::NotOnOffer)?;
                is_among(*to, among)
            }
            _ => Err(Refusal::Awaiting(prompt.describe())),
        }
    }

    fn check_heroic(&self, action: &Action) -> Verdict {
        let (board, turn) = (self.board, &self.board.turn);
        match action {
            Action::EndTurn => require(turn.actions > 0 || !self.can_act(), Refusal::ActionOwed),
            Action::Trade { to, card } => {
                self.has_power(Knight::Arthur)?;
                self.other_knight_with_cards(*to)?;
                self.holds(&[*card], 1, 1)
            }
            Action::FreeSpecial(special) => {
                self.has_power(Knight::Galahad)?;
                let played_one = turn.types.contains(&ActionType::Special)
                    || turn.types.contains(&ActionType::Merlin);
                require(!played_one, Refusal::SameType)?;
                self.check_special(special)
            }
            &Action::FreeGo(place) => {
                self.has_power(Knight::Tristan)?;
                self.is_in_camelot()?;
                require(!turn.types.contains(&ActionType::Move), Refusal::SameType)?;
                self.check_move(place)
            }
            _ => {
                let kind = board
                    .type_of(action)
                    .ok_or(Refusal::Awaiting(self.prompt.describe()))?;
                let can_pay = turn.actions == 1 && board[self.seat].life > 0;
                require(turn.actions == 0 || can_pay, Refusal::NoMoreActions)?;
                require(!turn.types.contains(&kind), Refusal::SameType)?;
                self.check_deed(action)
            }
        }
    }

    /// A heroic action on its own merits, whatever else the turn has held.
    fn check_deed(&self, action: &Action) -> Verdict {
        let board = self.board;
        match action {
            &Action::Go(place) => self.check_move(place),
            Action::DrawWhite => {
                self.is_in_camelot()?;
                require(
                    board[self.seat].cards < FULL_HAND || board.is_short(),
                    Refusal::HandFull,
                )
            }
            Action::Fight(cards) => {
                self.is_in_camelot()?;
                require(board.engines > 0, Refusal::NoEngine)?;
                self.holds_fights(cards, self.hand.len().max(1))
            }
            &Action::Play(card) => self.check_play(card),
            Action::Special(special) => self.check_special(special),
            &Action::Heal(card) => match board.life_after_paying() {
                0 => Err(Refusal::Dying),
                MAX_LIFE => Err(Refusal::FullLife),
                _ => self.holds(&[card; CARDS_TO_HEAL], CARDS_TO_HEAL, CARDS_TO_HEAL),
            },
            &Action::Accuse(target) => {
                require(board.may_hide_traitor(), Refusal::NoTraitorToFind)?;
                require(!board[self.seat].has_accused, Refusal::AlreadyAccused)?;
                require(
                    board.engines.max(board.swords()) >= ACCUSATION_THRESHOLD,
                    Refusal::TooEarlyToAccuse,
                )?;
                self.other_knight(target)
            }
            _ => Err(Refusal::Awaiting(self.prompt.describe())),
        }
    }

    fn check_move(&self, place: Place) -> Verdict {
        let board = self.board;
        require(board[self.seat].place != place, Refusal::AlreadyThere)?;
        require(
            place == Place::Camelot || board.is_in_play(place),
            Refusal::NotInPlay(place),
        )?;
        match board.present(place).iter().next() {
            Some(rival) if place.is_solo() => Err(Refusal::Occupied(rival)),
            _ => Ok(()),
        }
    }

    fn check_play(&self, card: White) -> Verdict {
        let (board, place) = (self.board, self.board[self.seat].place);
        self.holds(&[card], 1, 1)?;
        match place {
            Place::Camelot => Err(Refusal::NotOnQuest),
            Place::Excalibur => Ok(()),
            Place::Grail => {
                require(card == White::Grail, Refusal::NeedsGrail)?;
                require(!board.is_cursed(Black::DarkForest), Refusal::DarkForest)
            }
            Place::Saxons | Place::Picts => {
                let next = Board::war_card(board.site(place).white.len());
                require(card == next, Refusal::NeedsNext(next))
            }
            Place::BlackKnight | Place::Lancelot | Place::Dragon => {
                require(card.strength().is_some(), Refusal::NeedsFight)?;
                require(board.fits_pattern(place, card), Refusal::BreaksPattern)
            }
        }
    }

    fn check_special(&self, special: &Special) -> Verdict {
        let board = self.board;
        self.holds(&[special.card()], 1, 1)?;
        match special {
            &Special::Merlin(place) => {
                require(!board.is_cursed(Black::Vivien), Refusal::Vivien)?;
                require(board.merlin_can_work(place), Refusal::NothingToRemove)
            }
            &Special::Heroism(place) => require(board.is_in_play(place), Refusal::NotInPlay(place)),
            Special::Unmask => require(
                self.loyalty == Some(Loyalty::Traitor),
                Refusal::NotTheTraitor,
            ),
            Special::Messenger { to, cards } => {
                self.other_knight(*to)?;
                self.holds(cards, 1, MOST_SENT)?;
                require(!cards.contains(&White::Messenger), Refusal::NotInHand)
            }
            _ => Ok(()),
        }
    }

    fn has_power(&self, knight: Knight) -> Verdict {
        let is_ready = self.board.bearer(knight) == Some(self.seat) && !self.board.turn.power_used;
        require(is_ready, Refusal::NoPower)
    }

    fn is_in_camelot(&self) -> Verdict {
        require(
            self.board[self.seat].place == Place::Camelot,
            Refusal::NotInCamelot,
        )
    }

    fn holds(&self, cards: &[White], fewest: usize, most: usize) -> Verdict {
        require(
            (fewest..=most).contains(&cards.len()),
            Refusal::CardCount { fewest, most },
        )?;
        require(are_among(cards, self.hand), Refusal::NotInHand)
    }

    fn holds_fights(&self, cards: &[White], most: usize) -> Verdict {
        require(
            !cards.is_empty() && cards.iter().all(|card| card.strength().is_some()),
            Refusal::NeedsFight,
        )?;
        self.holds(cards, 1, most)
    }

    fn other_knight(&self, seat: Seat) -> Verdict {
        is_among(seat, self.board.knights().without(self.seat))
    }

    fn other_knight_with_cards(&self, seat: Seat) -> Verdict {
        self.other_knight(seat)?;
        require(self.board[seat].cards > 0, Refusal::EmptyHand(seat))
    }
}

fn is_among(seat: Seat, seats: Seats) -> Verdict {
    require(seats.contains(seat), Refusal::BadTarget(seat))
}

impl Board {
    /// `None` unless this is a heroic action that is owed or paid for.
    pub(super) fn type_of(&self, action: &Action) -> Option<ActionType> {
        let short = self.is_short();
        Some(match action {
            Action::Go(_) => ActionType::Move,
            Action::DrawWhite if short => ActionType::Draw,
            Action::Fight(_) if short => ActionType::Siege,
            Action::Special(Special::Merlin(_)) if short => ActionType::Merlin,
            Action::DrawWhite | Action::Fight(_) | Action::Play(_) => ActionType::Quest,
            Action::Special(_) => ActionType::Special,
            Action::Heal(_) => ActionType::Heal,
            Action::Accuse(_) => ActionType::Accuse,
            _ => return None,
        })
    }

    /// Whether the active player would pay a life for this action.
    pub fn costs_life(&self, action: &Action) -> bool {
        self.turn.actions > 0 && self.type_of(action).is_some()
    }

    /// The active player's life once their next heroic action is paid for.
    pub fn life_after_paying(&self) -> usize {
        self[self.turn.seat].life.saturating_sub(self.turn.actions)
    }

    fn merlin_can_work(&self, place: Place) -> bool {
        match place {
            _ if self.is_short() => self.last_blow == Some(place),
            Place::Camelot => self.engines > 0,
            Place::Saxons | Place::Picts => self.site(place).warriors > 0,
            _ => self.newest_standard(place).is_some(),
        }
    }

    /// How many Merlins `seat` has on offer.
    pub fn pledge_of(&self, seat: Seat) -> usize {
        count(&self.pledged(), &seat)
    }

    /// The owner of each Merlin on offer.
    pub fn pledged(&self) -> Vec<Seat> {
        let each = |&(seat, merlins): &(Seat, usize)| std::iter::repeat_n(seat, merlins);
        self.pledges.iter().flat_map(each).collect()
    }
}
