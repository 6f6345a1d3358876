//! The Resistance: Avalon, for five to ten players.
//!
//! A round runs through [`round`] (proposal and vote) and [`quest`] (cards and result); the third
//! success leads to [`assassination`]. Modules and further roles each have a file, join the game
//! at the places that [`steps`] names, and ask their questions through [`prompt`].

mod anonymous;
mod assassination;
mod board;
mod cards;
mod deal;
mod event;
mod excalibur;
mod finale;
mod finding;
mod guess;
mod held;
mod hint;
mod lady;
mod lancelot;
mod log;
mod loyalty;
mod messengers;
mod night;
mod plot;
mod preset;
mod prompt;
mod quest;
mod recruitment;
mod refusal;
mod revealer;
mod rogue;
mod role;
mod round;
mod rule;
mod setup;
mod steps;
mod talk;
mod targeting;
mod trapper;
mod view;

use rand::Rng;
use serde::Serialize;

use self::steps::Step;
pub use self::{
    board::{PLAYERS, QUESTS_TO_WIN, Quest, REJECTION_LIMIT, seats_for},
    cards::Card,
    event::Event,
    finale::Finale,
    finding::{Fact, Finding, Source},
    guess::Guess,
    held::{Claim, Held},
    hint::Hint,
    lady::Lady,
    lancelot::Allegiances,
    log::{Entry, Marked, Proposal, QuestReport, Verdict},
    messengers::Messages,
    night::{NightStep, Sighting, Waking, night_among, night_under},
    plot::Plot,
    preset::Preset,
    prompt::Prompt,
    recruitment::Recruitment,
    refusal::Refusal,
    role::{Origin, Role},
    rule::Rule,
    setup::{Lineup, Setup, SetupError},
    talk::{Reason, Remark, Talk, Words, unreported},
    view::{PhaseView, PlayedCard, SeatView, TableView, Tokens},
};
use crate::{Awaiting, Game, Outcome, Seat, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Three successes, with nobody to name.
    ThreeQuests,
    MerlinSurvived,
    MerlinAssassinated,
    ThreeFails,
    FiveRejections,
    /// Evil tried for Tristan and Isolde, and missed at least one.
    LoversSurvived,
    LoversAssassinated,
    MessengersSurvived,
    MessengersAssassinated,
    GuinevereSurvived,
    GuinevereAssassinated,
    /// That Rogue won alone.
    GoodRogue,
    EvilRogue,
}

impl Ending {
    /// Where a Rogue won alone, this is his side, and the rest of it lost.
    pub fn winner(self) -> Side {
        match self {
            Self::ThreeQuests
            | Self::MerlinSurvived
            | Self::LoversSurvived
            | Self::MessengersSurvived
            | Self::GuinevereSurvived
            | Self::GoodRogue => Side::Good,
            Self::MerlinAssassinated
            | Self::LoversAssassinated
            | Self::ThreeFails
            | Self::MessengersAssassinated
            | Self::GuinevereAssassinated
            | Self::EvilRogue
            | Self::FiveRejections => Side::Evil,
        }
    }

    pub fn lone_winner(self) -> Option<Role> {
        match self {
            Self::GoodRogue => Some(Role::GoodRogue),
            Self::EvilRogue => Some(Role::EvilRogue),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Dealing,
    Proposing,
    Voting(round::Ballot),
    Questing,
    Prompt(Prompt),
    Assassination,
    Over {
        ending: Ending,
        shot: Option<assassination::Shot>,
    },
}

impl From<Ending> for Phase {
    fn from(ending: Ending) -> Self {
        Self::Over { ending, shot: None }
    }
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
    talk: Vec<Talk>,
    played: Vec<PlayedCard>,
    mission: quest::Mission,
    /// Whether the last event but an aside told anyone a secret.
    just_revealed: bool,
    findings: Vec<Finding>,
    lady: Option<Lady>,
    allegiances: Allegiances,
    plots: plot::Plots,
    revealer: Option<Seat>,
    recruitment: Option<Recruitment>,
    /// Once for each Good Message that was shown.
    message_senders: Vec<Seat>,
    /// The votes that the log holds without names, each with its index there.
    named_votes: Vec<(usize, Proposal)>,
}

impl Avalon {
    /// The table's log, without the copy that a view makes. Anonymous votes stay so here.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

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

    fn role_of(&self, seat: Seat) -> Option<Role> {
        self.roles.get(seat.index()).copied()
    }

    fn seat_of(&self, role: Role) -> Option<Seat> {
        self.seats_where(|other| other == role).iter().next()
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if self.seats().contains(seat) {
            Ok(())
        } else {
            Err(Refusal::NoSuchSeat(seat))
        }
    }

    /// The refusal of an event that belongs to another phase.
    fn out_of_phase(&self) -> Refusal {
        match self.phase {
            Phase::Dealing => Refusal::AwaitingDeal,
            Phase::Proposing => Refusal::AwaitingProposal,
            Phase::Voting(_) => Refusal::AwaitingVotes,
            Phase::Questing => Refusal::AwaitingCards,
            Phase::Prompt(ref prompt) => prompt.refusal(),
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
            quests: lineup.quests(),
            lineup,
            roles: Vec::new(),
            leader: Seat(0),
            quest: 0,
            rejections: 0,
            phase: Phase::Dealing,
            log: Vec::new(),
            talk: Vec::new(),
            played: Vec::new(),
            mission: quest::Mission::default(),
            just_revealed: false,
            findings: Vec::new(),
            lady: None,
            allegiances: Allegiances::default(),
            plots: plot::Plots::default(),
            revealer: None,
            recruitment: None,
            message_senders: Vec::new(),
            named_votes: Vec::new(),
        })
    }

    fn awaiting(&self) -> Awaiting {
        match &self.phase {
            Phase::Dealing => Awaiting::Chance,
            Phase::Proposing => Awaiting::Seats(self.leader.into()),
            Phase::Voting(ballot) => Awaiting::Seats(ballot.due()),
            Phase::Questing => Awaiting::Seats(self.mission.waiting()),
            Phase::Prompt(prompt) => self.awaited_by(prompt),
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
            Phase::Questing => {
                let cards = self.legal_cards(seat).into_iter();
                cards.map(|card| Event::Play { seat, card }).collect()
            }
            Phase::Prompt(ref prompt) => self.answers(prompt, seat),
            Phase::Assassination => self.legal_shots(seat),
            Phase::Dealing | Phase::Over { .. } => Vec::new(),
        }
    }

    fn draw(&self, rng: &mut dyn Rng) -> Option<Event> {
        match self.phase {
            Phase::Dealing => Some(self.random_deal(rng)),
            Phase::Prompt(Prompt::DrawAllegiance) => Some(self.random_allegiance(rng)),
            Phase::Prompt(Prompt::DrawPlots) => Some(self.random_plots(rng)),
            _ => None,
        }
    }

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let logged = self.log.len();
        match *event {
            Event::Deal { ref roles, leader } => self.deal(roles, leader),
            Event::Propose { seat, ref team } => self.propose(seat, team),
            Event::Vote { seat, approve } => self.vote(seat, approve),
            Event::Play { seat, card } => self.play(seat, card),
            Event::Assassinate { seat, target } => self.shoot(seat, Guess::Merlin, &[target]),
            Event::Look { seat } => return self.log_look(seat),
            Event::Claim { .. } | Event::Say { .. } => return self.hear(event),
            Event::NameLovers { seat, targets } => self.shoot(seat, Guess::Lovers, &targets),
            Event::NameMessengers { seat, targets } => {
                self.shoot(seat, Guess::Messengers, &targets)
            }
            Event::NameGuinevere { seat, target } => self.shoot(seat, Guess::Guinevere, &[target]),
            Event::Allegiance { switch } => self.draw_allegiance(switch),
            Event::Plots { ref cards } => self.draw_plots(cards),
            _ => self.answer(event),
        }?;
        self.just_revealed = self.log[logged..].iter().any(Entry::is_reveal);
        Ok(())
    }

    fn undoable(&self, events: &[Event]) -> usize {
        match (&self.phase, events.last()) {
            // These phases may have shown roles.
            (Phase::Assassination | Phase::Over { .. }, _) => 0,
            _ if self.just_revealed => 0,
            (_, Some(Event::Vote { .. })) => {
                let is_vote = |event: &Event| matches!(event, Event::Vote { .. });
                let run = events
                    .iter()
                    .rev()
                    .take_while(|event| is_vote(event) || Self::is_aside(event));
                run.zip(1..)
                    .filter(|(event, _)| is_vote(event))
                    .last()
                    .map_or(0, |(_, count)| count)
            }
            (_, Some(Event::Play { .. }) | None) => 0,
            (_, Some(event)) => usize::from(event.seat().is_some()),
        }
    }

    fn look(seat: Seat) -> Event {
        Event::Look { seat }
    }

    fn is_look(event: &Event) -> bool {
        matches!(event, Event::Look { .. })
    }

    fn is_talk(event: &Event) -> bool {
        matches!(event, Event::Claim { .. } | Event::Say { .. })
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
