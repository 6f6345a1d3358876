//! The Resistance: Avalon, for five to ten players.
//!
//! A round runs through [`round`] (proposal and vote) and [`quest`] (cards and result); the third
//! success leads to [`assassination`].

mod assassination;
mod board;
mod deal;
mod event;
mod log;
mod night;
mod preset;
mod quest;
mod refusal;
mod role;
mod round;
mod setup;
mod view;

use rand::Rng;
use serde::Serialize;

pub use self::{
    board::{PLAYERS, Quest, REJECTION_LIMIT, seats_for},
    event::{Card, Event},
    log::{Entry, Proposal, QuestReport, Verdict},
    night::{NightStep, Sighting, Waking, night_among},
    preset::Preset,
    refusal::Refusal,
    role::Role,
    setup::{Hint, Lineup, Rule, Setup, SetupError},
    view::{Finale, PhaseView, PlayedCard, SeatView, TableView},
};
use crate::{Awaiting, Game, Outcome, Seat, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Three successes, with no Merlin to name.
    ThreeQuests,
    MerlinSurvived,
    MerlinAssassinated,
    ThreeFails,
    FiveRejections,
}

impl Ending {
    pub fn winner(self) -> Side {
        match self {
            Self::ThreeQuests | Self::MerlinSurvived => Side::Good,
            Self::MerlinAssassinated | Self::ThreeFails | Self::FiveRejections => Side::Evil,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Dealing,
    Proposing,
    Voting(round::Ballot),
    Questing(quest::Mission),
    Assassination,
    Over {
        ending: Ending,
        shot: Option<assassination::Shot>,
    },
}

/// A game of Avalon, secrets included.
#[derive(Clone, Debug, PartialEq)]
pub struct Avalon {
    lineup: Lineup,
    /// By seat; empty until the deal.
    roles: Vec<Role>,
    /// Whoever is proposing, or proposed the team now at stake.
    leader: Seat,
    quests: [Quest; 5],
    /// The index of the quest at stake.
    quest: usize,
    rejections: usize,
    phase: Phase,
    log: Vec<Entry>,
    played: Vec<PlayedCard>,
}

impl Avalon {
    fn seats(&self) -> Seats {
        Seats::all(self.lineup.players())
    }

    fn seats_where(&self, wanted: impl Fn(Role) -> bool) -> Seats {
        let seated = self.seats().iter().zip(&self.roles);
        seated
            .filter(|&(_, &role)| wanted(role))
            .map(|(seat, _)| seat)
            .collect()
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if self.seats().contains(seat) {
            Ok(())
        } else {
            Err(Refusal::NoSuchSeat(seat))
        }
    }

    fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over { ending, shot: None };
    }

    /// The refusal of an event that belongs to another phase.
    fn out_of_phase(&self) -> Refusal {
        match self.phase {
            Phase::Dealing => Refusal::AwaitingDeal,
            Phase::Proposing => Refusal::AwaitingProposal,
            Phase::Voting(_) => Refusal::AwaitingVotes,
            Phase::Questing(_) => Refusal::AwaitingCards,
            Phase::Assassination => Refusal::AwaitingAssassination,
            Phase::Over { .. } => Refusal::GameOver,
        }
    }
}

impl Game for Avalon {
    const NAME: &'static str = "avalon";

    type Setup = Setup;
    type Event = Event;
    type SetupError = SetupError;
    type Refusal = Refusal;
    type Ending = Ending;
    type TableView = TableView;
    type SeatView = SeatView;

    fn start(players: usize, setup: &Setup) -> Result<Self, SetupError> {
        let lineup = setup.check(players)?;
        Ok(Self {
            quests: board::quests(players).ok_or(SetupError::PlayerCount(players))?,
            lineup,
            roles: Vec::new(),
            leader: Seat(0),
            quest: 0,
            rejections: 0,
            phase: Phase::Dealing,
            log: Vec::new(),
            played: Vec::new(),
        })
    }

    fn awaiting(&self) -> Awaiting {
        match &self.phase {
            Phase::Dealing => Awaiting::Chance,
            Phase::Proposing => Awaiting::Seats(self.leader.into()),
            Phase::Voting(ballot) => Awaiting::Seats(ballot.waiting),
            Phase::Questing(mission) => Awaiting::Seats(mission.waiting()),
            Phase::Assassination => Awaiting::Seats(self.dagger_holder()),
            Phase::Over { .. } => Awaiting::Nothing,
        }
    }

    fn legal_events(&self, seat: Seat) -> Vec<Event> {
        if !matches!(self.awaiting(), Awaiting::Seats(seats) if seats.contains(seat)) {
            return Vec::new();
        }
        match self.phase {
            Phase::Proposing => self.legal_proposals(),
            Phase::Voting(_) => [true, false]
                .map(|approve| Event::Vote { seat, approve })
                .into(),
            Phase::Questing(_) => {
                let cards = self.legal_cards(seat).into_iter();
                cards.map(|card| Event::Play { seat, card }).collect()
            }
            Phase::Assassination => {
                let targets = self.seats().without(seat).iter();
                targets
                    .map(|target| Event::Assassinate { seat, target })
                    .collect()
            }
            Phase::Dealing | Phase::Over { .. } => Vec::new(),
        }
    }

    fn draw(&self, rng: &mut dyn Rng) -> Option<Event> {
        matches!(self.phase, Phase::Dealing).then(|| self.random_deal(rng))
    }

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Deal { ref roles, leader } => self.deal(roles, leader),
            Event::Propose { seat, ref team } => self.propose(seat, team),
            Event::Vote { seat, approve } => self.vote(seat, approve),
            Event::Play { seat, card } => self.play(seat, card),
            Event::Assassinate { seat, target } => self.assassinate(seat, target),
            Event::Look { seat } => self.look(seat),
        }
    }

    fn undoable(&self, events: &[Event]) -> usize {
        match (&self.phase, events.last()) {
            // These phases may have shown roles.
            (Phase::Assassination | Phase::Over { .. }, _) => 0,
            (_, Some(Event::Propose { .. })) => 1,
            (_, Some(Event::Vote { .. })) => {
                let is_vote = |event: &&Event| matches!(event, Event::Vote { .. });
                events.iter().rev().take_while(is_vote).count()
            }
            _ => 0,
        }
    }

    fn outcome(&self) -> Option<Outcome<Ending>> {
        let Phase::Over { ending, .. } = self.phase else {
            return None;
        };
        let winner = ending.winner();
        Some(Outcome { winner, ending })
    }

    fn table_view(&self) -> TableView {
        TableView::of(self)
    }

    fn seat_view(&self, seat: Seat) -> Option<SeatView> {
        self.seats()
            .contains(seat)
            .then(|| SeatView::of(self, seat))
    }
}
