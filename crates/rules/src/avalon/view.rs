//! What the table and each seat may know. A fact is secret until it is copied into a view here.

use serde::Serialize;

use super::{Avalon, Card, Ending, Entry, Lineup, Phase, Quest, Role, Sighting};
use crate::{Seat, Seats};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableView {
    pub lineup: Lineup,
    pub quests: [Quest; 5],
    /// The index of the quest at stake, or of the last one played.
    pub quest: usize,
    /// Whoever is proposing, or proposed the team at stake. `None` before the deal.
    pub leader: Option<Seat>,
    /// Teams rejected for this quest.
    pub rejections: usize,
    /// Whether this quest can have no further proposal.
    pub last_proposal: bool,
    pub rejection_ends_game: bool,
    /// Whether players may look at their roles again now.
    pub allows_looks: bool,
    pub phase: PhaseView,
    pub log: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PhaseView {
    Dealing,
    Proposing,
    Voting {
        team: Seats,
        waiting: Seats,
    },
    Questing {
        team: Seats,
        waiting: Seats,
    },
    /// Whose shot it is stays secret. `unmasked` is empty without that house rule.
    Assassination {
        unmasked: Seats,
    },
    Over(Finale),
}

/// Everything that is shown once the game is over.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finale {
    pub ending: Ending,
    /// By seat.
    pub roles: Vec<Role>,
    pub assassin: Option<Seat>,
    pub target: Option<Seat>,
    pub played: Vec<PlayedCard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PlayedCard {
    /// An index into the quest track.
    pub quest: usize,
    pub seat: Seat,
    pub card: Card,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatView {
    pub seat: Seat,
    /// `None` before the deal.
    pub role: Option<Role>,
    pub holds_dagger: bool,
    pub sightings: Vec<Sighting>,
    /// The quest cards that this seat may play, Success first.
    pub legal_cards: Vec<Card>,
    /// The cards that this seat played on finished quests.
    pub played: Vec<PlayedCard>,
    pub table: TableView,
}

impl TableView {
    pub(super) fn of(game: &Avalon) -> Self {
        Self {
            lineup: game.lineup.clone(),
            quests: game.quests,
            quest: game.quest,
            leader: (!game.roles.is_empty()).then_some(game.leader),
            rejections: game.rejections,
            last_proposal: game.is_last_proposal(),
            rejection_ends_game: game.rejection_ends_game(),
            allows_looks: game.allows_looks(),
            phase: PhaseView::of(game),
            log: game.log.clone(),
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.lineup.players())
    }

    /// The quest at stake.
    pub fn current_quest(&self) -> Quest {
        self.quests[self.quest]
    }

    /// The quest cards that everyone is offered, whatever their role allows.
    pub fn offered_cards(&self) -> Vec<Card> {
        vec![Card::Success, Card::Fail]
    }
}

impl PhaseView {
    fn of(game: &Avalon) -> Self {
        match &game.phase {
            Phase::Dealing => Self::Dealing,
            Phase::Proposing => Self::Proposing,
            Phase::Voting(ballot) => Self::Voting {
                team: ballot.team,
                waiting: ballot.waiting,
            },
            Phase::Questing(mission) => Self::Questing {
                team: mission.team,
                waiting: mission.waiting(),
            },
            Phase::Assassination => Self::Assassination {
                unmasked: game.unmasked(),
            },
            &Phase::Over { ending, shot } => Self::Over(Finale {
                ending,
                roles: game.roles.clone(),
                assassin: shot.map(|shot| shot.seat),
                target: shot.map(|shot| shot.target),
                played: game.played.clone(),
            }),
        }
    }
}

impl SeatView {
    pub(super) fn of(game: &Avalon, seat: Seat) -> Self {
        let role = game.roles.get(seat.index()).copied();
        let own = |played: &PlayedCard| played.seat == seat;
        Self {
            seat,
            role,
            holds_dagger: game.dagger_holder().contains(seat),
            sightings: role.map_or_else(Vec::new, |role| game.sightings(seat, role)),
            legal_cards: game.legal_cards(seat),
            played: game.played.iter().copied().filter(own).collect(),
            table: TableView::of(game),
        }
    }

    /// The card that is played when this seat picks `picked`: that one if the rules allow it, and
    /// otherwise the one that they demand.
    pub fn card_for(&self, picked: Card) -> Card {
        match self.legal_cards.first() {
            Some(&demanded) if !self.legal_cards.contains(&picked) => demanded,
            _ => picked,
        }
    }
}
