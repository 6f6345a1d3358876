//! Everything that is shown once the game is over.

use serde::Serialize;

use super::{
    Avalon, Ending, Fact, Finding, Guess, PlayedCard, Recruitment, Role, Source,
    assassination::Shot,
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
    /// Who was named as Merlin, or as Guinevere.
    pub target: Option<Seat>,
    /// Who were named as Tristan and Isolde.
    pub named_lovers: Seats,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub named_messengers: Option<Seats>,
    pub recruitment: Option<Recruitment>,
    /// Every card as it was played, before Excalibur or the Trapper touched it.
    pub played: Vec<PlayedCard>,
    pub findings: Vec<Finding>,
}

impl Finale {
    pub(super) fn of(game: &Avalon, ending: Ending, shot: Option<Shot>) -> Self {
        let targets = shot.map_or(Seats::NONE, |shot| shot.targets);
        let named_as = |guess| (ending.shot() == Some(guess)).then_some(targets);
        Self {
            ending,
            roles: game.roles.clone(),
            sides: game
                .seats()
                .iter()
                .filter_map(|seat| game.side_of(seat))
                .collect(),
            assassin: shot.map(|shot| shot.seat),
            target: targets.iter().next().filter(|_| targets.len() == 1),
            named_lovers: named_as(Guess::Lovers).unwrap_or_default(),
            named_messengers: named_as(Guess::Messengers),
            recruitment: game.recruitment,
            played: game.played.clone(),
            findings: game.findings.clone(),
        }
    }

    /// Whom the shot named, whatever it sought.
    pub fn named(&self) -> Seats {
        let pair = self.named_messengers.unwrap_or(self.named_lovers);
        self.target.map_or(pair, Seats::from)
    }

    /// The Rogue who won alone, if one did.
    pub fn lone_winner(&self) -> Option<Seat> {
        let rogue = self.ending.lone_winner()?;
        Seats::all(self.roles.len())
            .iter()
            .find(|seat| self.roles[seat.index()] == rogue)
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        let is_on_side = self.sides[seat.index()] == self.ending.winner();
        self.lone_winner().map_or(is_on_side, |rogue| rogue == seat)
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
