//! Why an event is refused. A reason tells the acting seat nothing that it did not know.

use super::Card;
use crate::Seat;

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
}
