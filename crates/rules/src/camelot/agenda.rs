//! What remains to be done, and the loop that does it.

use super::{Action, Camelot, Place, Prompt};
use crate::{Seat, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Ask(Prompt),
    Chance(Chance),
    Do(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chance {
    Deal,
    ShuffleWhite,
    ShuffleBlack,
    ShufflePool { among: Seats },
    Roll { total: usize },
    Steal { victim: Seat },
    Arms { seat: Seat },
    Allegiance,
}

/// Work that needs no answer. Each step looks at the board when it runs, not when it is planned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    BeginTurn {
        seat: Seat,
    },
    NextTurn,
    /// Into a hand, or with no seat into the pool. `taken` have been drawn so far.
    DrawWhite {
        seat: Option<Seat>,
        count: usize,
        taken: usize,
    },
    DrawBlack {
        cancellable: bool,
    },
    OpenWindow,
    ResolveBlack,
    DiscardDrawn,
    DiscardHeld,
    Discard {
        seat: Seat,
        count: usize,
    },
    Share {
        among: Seats,
    },
    DiscardPool,
    CheckCombat {
        place: Place,
    },
    Reward {
        place: Place,
    },
    ClearQuest {
        place: Place,
        winner: Side,
    },
    OfferGrail,
    Bury,
    CheckEnd,
}

impl From<Prompt> for Task {
    fn from(prompt: Prompt) -> Self {
        Self::Ask(prompt)
    }
}

impl From<Chance> for Task {
    fn from(chance: Chance) -> Self {
        Self::Chance(chance)
    }
}

impl From<Step> for Task {
    fn from(step: Step) -> Self {
        Self::Do(step)
    }
}

impl Step {
    pub fn draw(seat: Seat, count: usize) -> Self {
        Self::DrawWhite {
            seat: Some(seat),
            count,
            taken: 0,
        }
    }
}

impl Camelot {
    /// Puts `tasks`, in this order, ahead of everything planned before.
    pub(super) fn next(&mut self, tasks: &[Task]) {
        self.agenda.extend(tasks.iter().rev());
    }

    /// A task for each of `seats`, clockwise from the active player.
    pub(super) fn next_for_each(&mut self, seats: Seats, step: &dyn Fn(Seat) -> Step) {
        for seat in self.board.clockwise(seats).into_iter().rev() {
            self.agenda.push(step(seat).into());
        }
    }

    pub(super) fn prompt(&self) -> Prompt {
        match self.agenda.last() {
            _ if self.ending.is_some() => Prompt::Over,
            Some(&Task::Ask(prompt)) => prompt,
            _ => Prompt::Chance,
        }
    }

    pub(super) fn awaited_chance(&self) -> Option<Chance> {
        match self.agenda.last() {
            Some(&Task::Chance(chance)) if self.ending.is_none() => Some(chance),
            _ => None,
        }
    }

    /// Runs steps until an answer is needed or the game ends.
    pub(super) fn run(&mut self) {
        while let (None, Some(&Task::Do(step))) = (self.ending, self.agenda.last()) {
            self.agenda.pop();
            match step {
                Step::BeginTurn { seat } => self.begin_turn(seat),
                Step::NextTurn => self.next_turn(),
                Step::DrawWhite { seat, count, taken } => self.draw_white(seat, count, taken),
                Step::DrawBlack { cancellable } => self.draw_black(cancellable),
                Step::OpenWindow => self.open_window(),
                Step::ResolveBlack => self.resolve_black(),
                Step::DiscardDrawn => self.black.discards.extend(self.drawn.pop()),
                Step::DiscardHeld => self.white.discards.extend(self.held.take()),
                Step::Discard { seat, count } => self.demand_discard(seat, count),
                Step::Share { among } => self.begin_sharing(among),
                Step::DiscardPool => self.discard_pool(),
                Step::CheckCombat { place } => self.check_combat(place),
                Step::Reward { place } => self.reward(place),
                Step::ClearQuest { place, winner } => self.clear_quest(place, winner),
                Step::OfferGrail => self.offer_grail(),
                Step::Bury => self.bury(),
                Step::CheckEnd => self.check_end(),
            }
        }
    }

    /// Carries out a legal answer to the current prompt. A handler that leaves the question open
    /// asks it again.
    pub(super) fn answer(&mut self, seat: Seat, action: &Action) {
        let prompt = self.prompt();
        if let &Action::Choose(saved) = action
            && prompt.allows_unasked(&self.board, seat, action)
        {
            return self.rescue(saved);
        }
        self.agenda.pop();
        match (prompt, action) {
            (Prompt::Evil, _) => self.progress_evil(action),
            (Prompt::Heroic, _) => self.act_heroically(action),
            (Prompt::Window { .. }, _) => self.answer_window(prompt, seat, action),
            (Prompt::Volunteer { card, .. }, _) => self.answer_morgan(card, seat, action),
            (Prompt::Convocation, _) => self.answer_convocation(seat, action),
            (Prompt::Share { among }, _) => self.share(among, action),
            (
                Prompt::Kay {
                    place,
                    white,
                    black,
                    ..
                },
                _,
            ) => self.answer_kay(seat, action, place, white, black),
            (Prompt::Place { place }, _) => {
                self.lay_combat_card(place, *action == Action::FaceDown)
            }
            (Prompt::Lay { .. }, Action::Cards(cards)) => self.lay_opening_card(seat, cards),
            (Prompt::Discard { .. }, Action::Cards(cards)) => self.pay_cards(seat, cards),
            (Prompt::TradeBack { .. }, Action::Cards(cards)) => self.finish_trade(seat, cards),
            (Prompt::Rescue { .. }, &Action::Choose(saved)) => self.rescue(saved),
            (Prompt::Knighting { .. }, &Action::Choose(seat)) => {
                self.next(&[Chance::Arms { seat }.into()])
            }
            (_, &Action::Keep(card)) => self.keep_black(card),
            (_, Action::Spend(owners)) => self.spend_merlins(owners),
            (_, &Action::War(place)) => self.send_to_war(place),
            (_, &Action::Taunt(victim)) => self.next(&[Chance::Steal { victim }.into()]),
            (_, Action::Order(cards)) => self.order_black(cards),
            // The Grail is withheld.
            _ => {}
        }
    }
}
