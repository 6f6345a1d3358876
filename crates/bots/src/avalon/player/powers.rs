//! An answer for each question of a module or a further role.

use rand::Rng;
use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{Card, Event, Held, Plot, Prompt, REJECTION_LIMIT, Source},
};

use super::{
    mind::{Mind, pick},
    tuning as t,
};

impl Mind<'_> {
    pub fn answer(&self, prompt: &Prompt, rng: &mut dyn Rng) -> Option<Event> {
        let seat = self.seat;
        Some(match *prompt {
            Prompt::DrawAllegiance | Prompt::DrawPlots => return None,
            Prompt::Give {
                ref cards, among, ..
            } => {
                let card = *cards.first()?;
                let target = match card {
                    Plot::Charge | Plot::ShowYourTrueNature => self.suspect(among, rng),
                    _ => self.friend(among, rng),
                }?;
                Event::Give { seat, card, target }
            }
            Prompt::Take { ref from, .. } => {
                let gain = |held: Held| worth(held.card) * (1.0 + self.distrust(held.seat));
                let Held { seat: target, card } = pick(from.iter().copied(), rng, gain)?;
                Event::Take { seat, card, target }
            }
            Prompt::Offer { card, ref claims } => {
                let among = claims.iter().find(|claim| claim.seat == seat)?.among;
                let target = self.suspect(among.without(seat), rng);
                if self.plays(card, target) {
                    Event::Use { seat, card, target }
                } else {
                    Event::Pass { seat }
                }
            }
            Prompt::ChooseQuest { ref open, .. } => {
                let safety = |quest: usize| {
                    self.open()
                        .best_safety(self.table, seat, self.table.quests[quest])
                };
                Event::ChooseQuest {
                    seat,
                    quest: pick(open.iter().copied(), rng, safety)?,
                }
            }
            Prompt::Arm { among, .. } => Event::Arm {
                seat,
                target: self.friend(among, rng)?,
            },
            Prompt::Excalibur { among, .. } => Event::Excalibur {
                seat,
                target: self.pick_flip(among, rng),
            },
            Prompt::Watch { among, .. } => Event::Watch {
                seat,
                target: self.pick_watch(among, rng)?,
            },
            // Here the card matters more than appearances.
            Prompt::Trap { among, .. } => {
                let harm = |member| self.foe(member) + t::FAVOUR * self.open().evil(member);
                Event::Trap {
                    seat,
                    target: pick(among.without(seat).iter(), rng, harm)?,
                }
            }
            Prompt::Check {
                source: Source::ShowYourTrueNature,
                among,
                ..
            } => Event::Check {
                seat,
                target: self.friend(among, rng)?,
            },
            Prompt::Check { among, .. } => {
                let doubt = |other| 0.5 - (self.open().evil(other) - 0.5).abs();
                Event::Check {
                    seat,
                    target: pick(among.iter(), rng, doubt)?,
                }
            }
            Prompt::Show { .. } => Event::Show {
                seat,
                side: self.view.side_for(Side::Good),
            },
            Prompt::Recruit { .. } => Event::Recruit {
                seat,
                target: self.pick_recruit(rng)?,
            },
        })
    }

    fn friend(&self, among: Seats, rng: &mut dyn Rng) -> Option<Seat> {
        pick(among.iter(), rng, |seat| 1.0 - self.distrust(seat))
    }

    fn suspect(&self, among: Seats, rng: &mut dyn Rng) -> Option<Seat> {
        pick(among.iter(), rng, |seat| self.distrust(seat))
    }

    /// Whether now is the time for a held card.
    fn plays(&self, card: Plot, target: Option<Seat>) -> bool {
        let table = self.table;
        let safety = self.truth.safety(table.tokens.team, self.quest);
        match card {
            Plot::LeadToVictory => {
                let is_late = self.is_decisive() || table.rejections + 2 >= REJECTION_LIMIT;
                is_late
                    && table
                        .leader
                        .is_some_and(|leader| self.foe(leader) > t::SUSPECT)
            }
            Plot::KingReturns if self.is_evil => {
                table.last_proposal || (self.is_match_point(Card::Success) && safety > 0.5)
            }
            Plot::KingReturns => {
                let is_grave = self.is_match_point(Card::Fail)
                    || self.open().safety(table.tokens.team, self.quest) < t::DOOMED;
                !table.last_proposal
                    && is_grave
                    && safety < 0.5
                    && self.liking(table.tokens.team) < 0.0
            }
            _ => target.is_some_and(|target| {
                self.foe(target) > t::SUSPECT && self.distrust(target) > t::SUSPECT
            }),
        }
    }
}

/// Of a card that is held. Charge! is a burden.
fn worth(card: Plot) -> f32 {
    match card {
        Plot::KingReturns => 3.0,
        Plot::Charge => 0.0,
        _ => 2.0,
    }
}
