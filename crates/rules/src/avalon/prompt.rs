//! The questions that modules and further roles put to the table, and the answers they take.

use std::mem::discriminant;

use serde::Serialize;

use super::{Avalon, Claim, Event, Held, Phase, Plot, Refusal, Source};
use crate::{Awaiting, Seat, Seats};

/// All of a prompt is public. `seat` answers it, by picking one of `among` where there is that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    /// Chance: [`Event::Allegiance`].
    DrawAllegiance,
    /// Chance: [`Event::Plots`].
    DrawPlots,
    /// [`Event::Give`], with any one of `cards`.
    Give {
        seat: Seat,
        cards: Vec<Plot>,
        among: Seats,
    },
    /// [`Event::Take`].
    Take { seat: Seat, from: Vec<Held> },
    /// [`Event::Use`] by one of the claimants, or one [`Event::Pass`] for them all. Of rival
    /// claims, the first listed has the right.
    Offer { card: Plot, claims: Vec<Claim> },
    /// [`Event::ChooseQuest`], with one of these indices into the quest track.
    ChooseQuest { seat: Seat, open: Vec<usize> },
    /// [`Event::Arm`].
    Arm { seat: Seat, among: Seats },
    /// [`Event::Excalibur`].
    Excalibur { seat: Seat, among: Seats },
    /// [`Event::Watch`].
    Watch { seat: Seat, among: Seats },
    /// [`Event::Trap`].
    Trap { seat: Seat, among: Seats },
    /// [`Event::Check`].
    Check {
        source: Source,
        seat: Seat,
        among: Seats,
    },
    /// [`Event::Show`], in private. The Cleric is a `viewer` whom the table cannot name.
    Show {
        source: Source,
        seat: Seat,
        viewer: Option<Seat>,
    },
    /// [`Event::Recruit`]. Whose guess it is stays secret.
    Recruit { unmasked: Seats },
}

impl From<Prompt> for Phase {
    fn from(prompt: Prompt) -> Self {
        Self::Prompt(prompt)
    }
}

impl Prompt {
    pub(super) fn refusal(&self) -> Refusal {
        Refusal::Awaiting(match self {
            Self::DrawAllegiance => "an allegiance card",
            Self::DrawPlots => "the draw of plot cards",
            Self::Give { .. } => "the leader to give a plot card",
            Self::Take { .. } => "a plot card to be taken",
            Self::Offer { .. } => "a held plot card, or a pass",
            Self::ChooseQuest { .. } => "the leader to choose a quest",
            Self::Arm { .. } => "the leader to give Excalibur",
            Self::Excalibur { .. } => "the holder of Excalibur",
            Self::Watch { .. } => "the leader to give the Watch",
            Self::Trap { .. } => "the leader to discard a card",
            Self::Check { .. } => "a player to be chosen for a loyalty check",
            Self::Show { .. } => "a side to be shown",
            Self::Recruit { .. } => "the guess at the untrustworthy servant",
        })
    }
}

impl Prompt {
    /// Those whom the table knows to be asked. A recruiter is secret, and chance is no seat.
    pub fn named_seats(&self) -> Seats {
        match self {
            Self::DrawAllegiance | Self::DrawPlots | Self::Recruit { .. } => Seats::NONE,
            Self::Offer { claims, .. } => claims.iter().map(|claim| claim.seat).collect(),
            Self::Give { seat, .. }
            | Self::Take { seat, .. }
            | Self::ChooseQuest { seat, .. }
            | Self::Arm { seat, .. }
            | Self::Excalibur { seat, .. }
            | Self::Watch { seat, .. }
            | Self::Trap { seat, .. }
            | Self::Check { seat, .. }
            | Self::Show { seat, .. } => (*seat).into(),
        }
    }
}

impl Avalon {
    pub(super) fn awaited_by(&self, prompt: &Prompt) -> Awaiting {
        Awaiting::Seats(match prompt {
            Prompt::DrawAllegiance | Prompt::DrawPlots => return Awaiting::Chance,
            Prompt::Recruit { .. } => self.dagger_holder(),
            _ => prompt.named_seats(),
        })
    }

    /// Every answer of a seat that the prompt awaits.
    pub(super) fn answers(&self, prompt: &Prompt, seat: Seat) -> Vec<Event> {
        let each = |among: Seats, event: &dyn Fn(Seat) -> Event| -> Vec<Event> {
            among.iter().map(event).collect()
        };
        match *prompt {
            Prompt::DrawAllegiance | Prompt::DrawPlots => Vec::new(),
            Prompt::Give {
                ref cards, among, ..
            } => {
                let kinds = Plot::ALL.into_iter().filter(|card| cards.contains(card));
                kinds
                    .flat_map(|card| each(among, &|target| Event::Give { seat, card, target }))
                    .collect()
            }
            Prompt::Take { ref from, .. } => {
                let take = |held: &Held| Event::Take {
                    seat,
                    card: held.card,
                    target: held.seat,
                };
                from.iter().map(take).collect()
            }
            Prompt::Offer { card, ref claims } => {
                let own = claims.iter().filter(|claim| claim.seat == seat);
                let uses =
                    own.flat_map(Claim::targets)
                        .map(|target| Event::Use { seat, card, target });
                uses.chain([Event::Pass { seat }]).collect()
            }
            Prompt::ChooseQuest { ref open, .. } => open
                .iter()
                .map(|&quest| Event::ChooseQuest { seat, quest })
                .collect(),
            Prompt::Arm { among, .. } => each(among, &|target| Event::Arm { seat, target }),
            Prompt::Excalibur { among, .. } => {
                let targets = among.iter().map(Some).chain([None]);
                targets
                    .map(|target| Event::Excalibur { seat, target })
                    .collect()
            }
            Prompt::Watch { among, .. } => each(among, &|target| Event::Watch { seat, target }),
            Prompt::Trap { among, .. } => each(among, &|target| Event::Trap { seat, target }),
            Prompt::Check { among, .. } => each(among, &|target| Event::Check { seat, target }),
            Prompt::Show { .. } => {
                let sides = self.legal_sides(seat).into_iter();
                sides.map(|side| Event::Show { seat, side }).collect()
            }
            Prompt::Recruit { .. } => each(self.seats().without(seat), &|target| Event::Recruit {
                seat,
                target,
            }),
        }
    }

    /// Takes a player's answer to the prompt in hand. The modules then need check nothing.
    pub(super) fn answer(&mut self, event: &Event) -> Result<(), Refusal> {
        let Phase::Prompt(prompt) = self.phase.clone() else {
            return Err(self.out_of_phase());
        };
        self.check_answer(&prompt, event)?;
        match (prompt, event.clone()) {
            (_, Event::Give { card, target, .. }) => self.give_plot(card, target),
            (_, Event::Take { seat, card, target }) => self.take_plot(seat, card, target),
            (_, Event::Use { seat, card, target }) => self.use_plot(seat, card, target),
            (Prompt::Offer { card, .. }, _) => self.pass_on(card),
            (_, Event::ChooseQuest { quest, .. }) => self.choose_quest(quest),
            (_, Event::Arm { target, .. }) => self.arm(target),
            (_, Event::Excalibur { seat, target }) => self.wield_excalibur(seat, target),
            (_, Event::Watch { seat, target }) => self.give_watch(seat, target),
            (_, Event::Trap { target, .. }) => self.trap(target),
            (Prompt::Check { source, .. }, Event::Check { seat, target }) => {
                self.check(source, seat, target)
            }
            (Prompt::Show { source, viewer, .. }, Event::Show { seat, side }) => {
                self.show(source, viewer, seat, side)
            }
            (_, Event::Recruit { seat, target }) => self.recruit(seat, target),
            (prompt, _) => return Err(prompt.refusal()),
        }
        Ok(())
    }

    fn check_answer(&self, prompt: &Prompt, event: &Event) -> Result<(), Refusal> {
        let (Awaiting::Seats(awaited), Some(seat)) = (self.awaited_by(prompt), event.seat()) else {
            return Err(prompt.refusal());
        };
        let answers = self.answers(prompt, awaited.clockwise_from(seat).next().unwrap_or(seat));
        if !answers
            .iter()
            .any(|answer| discriminant(answer) == discriminant(event))
        {
            return Err(prompt.refusal());
        }
        self.check_seat(seat)?;
        if !awaited.contains(seat) {
            return Err(Refusal::NotAsked(seat));
        }
        if answers.contains(event) {
            return Ok(());
        }
        let is_at_hand = |card| answers.iter().any(|answer| answer.plot() == Some(card));
        Err(match (event, event.plot(), event.target()) {
            (&Event::Show { side, .. }, ..) => Refusal::SideDenied { seat, side },
            (&Event::ChooseQuest { quest, .. }, ..) => Refusal::QuestClosed(quest),
            (_, Some(card), _) if !is_at_hand(card) => Refusal::PlotNotAtHand(card),
            (.., Some(target)) => Refusal::BadTarget(target),
            (.., None) => Refusal::NoTarget,
        })
    }
}
