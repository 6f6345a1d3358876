//! Why an event is refused. A reason tells the acting seat nothing that it did not know.

use super::{Card, Guess, Plot, Role};
use crate::{Seat, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the roles have not been dealt")]
    AwaitingDeal,
    #[error("the game is waiting for the leader's proposal")]
    AwaitingProposal,
    #[error("the game is waiting for votes")]
    AwaitingVotes,
    #[error("the game is waiting for quest cards")]
    AwaitingCards,
    #[error("the game is waiting for the assassination")]
    AwaitingAssassination,
    #[error("the game is over")]
    GameOver,
    #[error("this table has no {0}")]
    NoSuchSeat(Seat),
    #[error("the dealt roles are not the setup's roles")]
    WrongRoles,
    #[error("{seat} is not the leader; {leader} is")]
    NotLeader { seat: Seat, leader: Seat },
    #[error("this quest takes a team of {needed}, not {found}")]
    TeamSize { needed: usize, found: usize },
    #[error("{0} is on the team twice")]
    RepeatedMember(Seat),
    #[error("{0} has already voted")]
    AlreadyVoted(Seat),
    #[error("{0} is not on the team")]
    NotOnTeam(Seat),
    #[error("{0} has already played a card")]
    AlreadyPlayed(Seat),
    #[error("the role of {seat} may not play {}", .card.id())]
    CardDenied { seat: Seat, card: Card },
    #[error("{0} does not hold the dagger")]
    NoDagger(Seat),
    #[error("the dagger's holder must name another player")]
    OwnTarget,
    #[error("the game is waiting for {0}")]
    Awaiting(&'static str),
    #[error("this choice does not belong to {0}")]
    NotAsked(Seat),
    #[error("{0} cannot be chosen for this")]
    BadTarget(Seat),
    #[error("this plot card needs a target")]
    NoTarget,
    #[error("the quest with index {0} is not open")]
    QuestClosed(usize),
    #[error("the role of {seat} may not show that side")]
    SideDenied { seat: Seat, side: Side },
    #[error("the deck has no {0} card left")]
    NotInDeck(&'static str),
    #[error("the number of plot cards drawn at this table is {needed}, not {found}")]
    PlotCount { needed: usize, found: usize },
    #[error("{0} is not among the plot cards to choose from")]
    PlotNotAtHand(Plot),
    #[error("the holders of charge vote before {0}")]
    OpenVotesFirst(Seat),
    #[error("{0} is not in the line-up")]
    NotInPlay(Role),
    #[error("the {0} are two different players")]
    NamedTwice(Guess),
}
