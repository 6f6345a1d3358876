//! Everything that is shown once the game is over.

use serde::Serialize;

use super::{
    Avalon, Ending, Fact, Finding, PlayedCard, Recruitment, Role, Source, assassination::Shot,
};
use crate::{Seat, Seats, Side};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finale {
    pub ending: Ending,
    /// By seat.
    pub roles: Vec<Role>,
    /// By seat: the side that each player wins or loses with.
    pub sides: Vec<Side>,
    /// Who made the shot.
    pub assassin: Option<Seat>,
    /// Who was named as Merlin.
    pub target: Option<Seat>,
    /// Who were named as Tristan and Isolde.
    pub named_lovers: Seats,
    pub recruitment: Option<Recruitment>,
    /// Every card as it was played, before Excalibur or the Trapper touched it.
    pub played: Vec<PlayedCard>,
    pub findings: Vec<Finding>,
}

impl Finale {
    pub(super) fn of(game: &Avalon, ending: Ending, shot: Option<Shot>) -> Self {
        let targets = shot.map_or(Seats::NONE, |shot| shot.targets);
        let is_pair = targets.len() == 2;
        Self {
            ending,
            roles: game.roles.clone(),
            sides: game
                .seats()
                .iter()
                .filter_map(|seat| game.side_of(seat))
                .collect(),
            assassin: shot.map(|shot| shot.seat),
            target: targets.iter().next().filter(|_| !is_pair),
            named_lovers: if is_pair { targets } else { Seats::NONE },
            recruitment: game.recruitment,
            played: game.played.clone(),
            findings: game.findings.clone(),
        }
    }

    /// The cards that Excalibur flipped, as they were before.
    pub fn flipped(&self) -> Vec<PlayedCard> {
        self.cards_seen_by(Source::Excalibur)
    }

    /// The cards that the Trapper discarded, as they then lay.
    pub fn discarded(&self) -> Vec<PlayedCard> {
        self.cards_seen_by(Source::Trapper)
    }

    fn cards_seen_by(&self, source: Source) -> Vec<PlayedCard> {
        let card = |found: &Finding| match found.fact {
            Fact::Card(card) if found.source == source => Some(PlayedCard {
                quest: found.quest,
                seat: found.subject,
                card,
            }),
            _ => None,
        };
        self.findings.iter().filter_map(card).collect()
    }
}
