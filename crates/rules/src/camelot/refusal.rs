//! Why an event is refused.

use super::{Place, White};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the game is waiting for a deal, a shuffle or a roll")]
    AwaitingChance,
    #[error("the game is waiting for {0}")]
    Awaiting(&'static str),
    #[error("this table has no {0}")]
    NoSuchSeat(Seat),
    #[error("{0} has no move now")]
    NotAsked(Seat),

    #[error("the deal needs a different knight for each seat, and none for a squire")]
    BadKnights,
    #[error("those Loyalty cards are not in the deck")]
    BadLoyalties,
    #[error("Arthur starts, and without him the youngest")]
    BadFirstPlayer,
    #[error("that is not the same cards in another order")]
    NotAPermutation,
    #[error("the die shows 1 to 8, not {0}")]
    BadRoll(usize),
    #[error("a player can join only between turns")]
    NotBetweenTurns,
    #[error("the table is full")]
    TableFull,

    #[error("the hand does not hold those cards")]
    NotInHand,
    #[error("that card is not among those on offer")]
    NotOnOffer,
    #[error("this takes {fewest} to {most} cards")]
    CardCount { fewest: usize, most: usize },
    #[error("this takes Fight cards")]
    NeedsFight,
    #[error("this takes a Grail card")]
    NeedsGrail,
    #[error("this war needs {0} next")]
    NeedsNext(White),
    #[error("that card does not fit the sets on this quest")]
    BreaksPattern,
    #[error("{0} cannot be chosen")]
    BadTarget(Seat),
    #[error("{0} has no cards")]
    EmptyHand(Seat),

    #[error("this player does not have that power, or has used it")]
    NoPower,
    #[error("an action of this type was already taken this turn")]
    SameType,
    #[error("no further action can be taken this turn")]
    NoMoreActions,
    #[error("a heroic action is still owed")]
    ActionOwed,
    #[error("{0} is not a quest in play")]
    NotInPlay(Place),
    #[error("{0} is not a war")]
    NotAWar(Place),
    #[error("the knight is there already")]
    AlreadyThere,
    #[error("{0} is already on that solo quest")]
    Occupied(Seat),
    #[error("this can be done only in Camelot")]
    NotInCamelot,
    #[error("the knight is not on a quest")]
    NotOnQuest,
    #[error("a knight with 12 or more cards cannot draw")]
    HandFull,
    #[error("there is no engine")]
    NoEngine,
    #[error("Merlin has nothing to remove there")]
    NothingToRemove,
    #[error("Vivien forbids Merlin")]
    Vivien,
    #[error("the Dark Forest forbids Grail cards")]
    DarkForest,
    #[error("the knight is at full life")]
    FullLife,
    #[error("a dying knight cannot heal")]
    Dying,
    #[error("the unmasked Traitor has no life to lose")]
    NoLife,
    #[error("only a player who knows that they are the Traitor can unmask")]
    NotTheTraitor,
    #[error("there is no hidden Traitor to accuse")]
    NoTraitorToFind,
    #[error("an accusation needs 6 engines or 6 swords")]
    TooEarlyToAccuse,
    #[error("each knight may accuse once")]
    AlreadyAccused,
    #[error("Merlins cannot be offered now")]
    NoPledge,
    #[error("three of the offered Merlins must be named")]
    BadSpend,
    #[error("only Excalibur's owner can give it up")]
    NoSacrifice,
}
