//! What the table and each seat may know. A fact is secret until it is copied into a view here.

use serde::Serialize;

use super::{
    Allegiances, Avalon, Card, Entry, Finale, Finding, Held, Lady, Lineup, Phase, Plot, Prompt,
    Quest, Role, Rule, Sighting, Talk,
};
use crate::{Seat, Seats, Side};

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
    pub phase: PhaseView,
    pub tokens: Tokens,
    pub log: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub talk: Vec<Talk>,
}

/// What lies openly on the table, besides the quest track.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tokens {
    /// The team at stake, from its proposal until it is rejected or its cards are shown.
    pub team: Seats,
    pub lady: Option<Lady>,
    pub excalibur: Option<Seat>,
    /// The member who cannot play a Rogue's card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watch: Option<Seat>,
    /// The member who plays face up.
    pub face_up: Option<Seat>,
    pub plots: Vec<Held>,
    /// Those who hold Charge!, and so vote first.
    pub open_voters: Seats,
    /// Which of them approve, once they have all voted and while the others still do.
    pub open_approvals: Option<Seats>,
    pub allegiances: Allegiances,
    /// The Revealer, once unmasked.
    pub revealer: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PhaseView {
    Dealing,
    Proposing,
    /// `waiting` holds only the open voters, until they have all voted.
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
    /// A question from a module or a further role.
    Prompt(Prompt),
    Over(Finale),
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
    /// The side that this seat now plays for, which may no longer be its role's.
    pub side: Option<Side>,
    pub holds_dagger: bool,
    pub sightings: Vec<Sighting>,
    /// The quest cards that this seat may play, Success first.
    pub legal_cards: Vec<Card>,
    /// The Good Messages that this seat has yet to send, if its role has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub messages_left: Option<usize>,
    /// The sides that this seat may show in a loyalty check.
    pub legal_sides: Vec<Side>,
    /// All that this seat has learned in private, oldest first.
    pub findings: Vec<Finding>,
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
            phase: PhaseView::of(game),
            tokens: Tokens::of(game),
            log: game.log_for_view(),
            talk: game.talk.clone(),
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.lineup.players())
    }

    /// Whether earlier rounds must not be listed.
    pub fn hides_history(&self) -> bool {
        self.lineup.plays(Rule::HiddenHistory) && !matches!(self.phase, PhaseView::Over(_))
    }

    /// The quest at stake.
    pub fn current_quest(&self) -> Quest {
        self.quests[self.quest]
    }

    /// The quest cards that everyone is offered, whatever their role allows.
    pub fn offered_cards(&self) -> Vec<Card> {
        self.lineup.offered_cards()
    }
}

impl Tokens {
    fn of(game: &Avalon) -> Self {
        Self {
            team: game.mission.team,
            lady: game.lady,
            excalibur: game.mission.excalibur,
            watch: game.mission.watch,
            face_up: game.mission.face_up,
            plots: game.plots.held.clone(),
            open_voters: game.holders(Plot::Charge),
            open_approvals: match game.phase {
                Phase::Voting(ballot) => ballot.open_approvals(),
                _ => None,
            },
            allegiances: game.allegiances.clone(),
            revealer: game.revealer,
        }
    }
}

impl PhaseView {
    fn of(game: &Avalon) -> Self {
        match &game.phase {
            Phase::Dealing => Self::Dealing,
            Phase::Proposing => Self::Proposing,
            Phase::Voting(ballot) => Self::Voting {
                team: game.mission.team,
                waiting: ballot.due(),
            },
            Phase::Questing => Self::Questing {
                team: game.mission.team,
                waiting: game.mission.waiting(),
            },
            Phase::Assassination => Self::Assassination {
                unmasked: game.unmasked(),
            },
            Phase::Prompt(prompt) => Self::Prompt(prompt.clone()),
            &Phase::Over { ending, shot } => Self::Over(Finale::of(game, ending, shot)),
        }
    }
}

impl SeatView {
    pub(super) fn of(game: &Avalon, seat: Seat) -> Self {
        let role = game.role_of(seat);
        let own = |played: &PlayedCard| played.seat == seat;
        Self {
            seat,
            role,
            side: game.side_of(seat),
            holds_dagger: game.dagger_holder().contains(seat),
            sightings: role.map_or_else(Vec::new, |role| game.sightings(seat, role)),
            legal_cards: game.legal_cards(seat),
            messages_left: game.messages_left(seat),
            legal_sides: game.legal_sides(seat),
            findings: game
                .findings
                .iter()
                .copied()
                .filter(|found| found.viewer == seat)
                .collect(),
            played: game.played.iter().copied().filter(own).collect(),
            table: TableView::of(game),
        }
    }

    /// The card that is played when this seat picks `picked`: that one if the rules allow it, and
    /// otherwise the one that they demand.
    pub fn card_for(&self, picked: Card) -> Card {
        let is_watched = self.table.tokens.watch == Some(self.seat);
        match (self.role, picked) {
            (Some(Role::EvilRogue), Card::RogueFail) if is_watched => Card::Fail,
            _ => allowed(&self.legal_cards, picked),
        }
    }

    /// The side that is shown when this seat picks `picked`, in the same way. Everyone is offered both.
    pub fn side_for(&self, picked: Side) -> Side {
        allowed(&self.legal_sides, picked)
    }
}

fn allowed<T: Copy + PartialEq>(legal: &[T], picked: T) -> T {
    match legal.first() {
        Some(&demanded) if !legal.contains(&picked) => demanded,
        _ => picked,
    }
}
