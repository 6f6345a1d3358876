//! Plot cards: the deck, the leader's gifts, and the cards that act at once.
//! Those that are kept for later are played in [`super::held`].

use rand::{Rng, seq::SliceRandom};

use super::{Avalon, Entry, Event, Held, Phase, Prompt, Refusal, Rule, Source, Step};
use crate::{Seat, Seats, named::named};

named! {
    Plot {
        LeadToVictory = "lead-to-victory",
        Ambush = "ambush",
        KingReturns = "king-returns",
        RestoreYourHonor = "restore-your-honor",
        Charge = "charge",
        AreYouTheOne = "are-you-the-one",
        ShowYourTrueNature = "show-your-true-nature",
        ShowYourStrength = "show-your-strength",
        WeFoundYou = "we-found-you",
    }
}

impl Plot {
    /// How many of this card are in the deck at a table of `players`.
    pub fn copies(self, players: usize) -> usize {
        let (small, large) = match self {
            Self::LeadToVictory | Self::Ambush => (2, 2),
            Self::KingReturns => (1, 3),
            Self::RestoreYourHonor => (1, 1),
            Self::Charge => (1, 2),
            Self::AreYouTheOne => (0, 2),
            Self::ShowYourTrueNature | Self::ShowYourStrength | Self::WeFoundYou => (0, 1),
        };
        if players < 7 { small } else { large }
    }

    /// How many cards the leader draws for each quest.
    pub fn drawn_for(players: usize) -> usize {
        match players {
            ..=6 => 1,
            7..=8 => 2,
            _ => 3,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Plots {
    drawn: Vec<Plot>,
    to_give: Vec<Plot>,
    pub held: Vec<Held>,
}

pub(super) fn remove_one<T: PartialEq>(items: &mut Vec<T>, item: &T) -> Option<T> {
    let at = items.iter().position(|other| other == item)?;
    Some(items.remove(at))
}

impl Avalon {
    pub(super) fn call_for_plots(&self) -> Option<Phase> {
        let is_due = self.lineup.plays(Rule::Plot) && self.rejections == 0;
        is_due.then(|| Prompt::DrawPlots.into())
    }

    fn plot_deck(&self) -> Vec<Plot> {
        let left = |card: Plot| {
            let drawn = self.plots.drawn.iter().filter(|&&other| other == card);
            std::iter::repeat_n(card, card.copies(self.lineup.players()) - drawn.count())
        };
        Plot::ALL.into_iter().flat_map(left).collect()
    }

    pub(super) fn random_plots(&self, rng: &mut dyn Rng) -> Event {
        let mut cards = self.plot_deck();
        cards.shuffle(rng);
        cards.truncate(Plot::drawn_for(self.lineup.players()));
        Event::Plots { cards }
    }

    pub(super) fn draw_plots(&mut self, cards: &[Plot]) -> Result<(), Refusal> {
        if self.phase != Prompt::DrawPlots.into() {
            return Err(self.out_of_phase());
        }
        let (needed, found) = (Plot::drawn_for(self.lineup.players()), cards.len());
        if found != needed {
            return Err(Refusal::PlotCount { needed, found });
        }
        let mut deck = self.plot_deck();
        for card in cards {
            remove_one(&mut deck, card).ok_or(Refusal::NotInDeck(card.id()))?;
        }
        self.plots.drawn.extend(cards);
        self.plots.to_give = cards.to_vec();
        self.go_past(Step::PlotDraw);
        Ok(())
    }

    pub(super) fn ask_to_give_plots(&self) -> Option<Phase> {
        let (seat, cards) = (self.leader, self.plots.to_give.clone());
        let among = self.seats().without(seat);
        (!cards.is_empty()).then(|| Prompt::Give { seat, cards, among }.into())
    }

    pub(super) fn give_plot(&mut self, card: Plot, target: Seat) {
        remove_one(&mut self.plots.to_give, &card);
        let seat = self.leader;
        self.log.push(Entry::PlotGiven { seat, card, target });
        let others = self.seats().without(target);
        match card {
            Plot::RestoreYourHonor => self.ask_to_take(target),
            Plot::AreYouTheOne => {
                let around = || others.clockwise_from(target);
                let neighbours = around().take(1).chain(around().last()).collect();
                self.ask_to_check(Source::AreYouTheOne, target, neighbours);
            }
            Plot::ShowYourTrueNature => {
                self.ask_to_check(Source::ShowYourTrueNature, target, others)
            }
            Plot::ShowYourStrength => self.check(Source::ShowYourStrength, seat, target),
            Plot::LeadToVictory
            | Plot::Ambush
            | Plot::KingReturns
            | Plot::Charge
            | Plot::WeFoundYou => {
                self.keep_plot(target, card);
            }
        }
    }

    fn ask_to_check(&mut self, source: Source, seat: Seat, among: Seats) {
        self.phase = Prompt::Check {
            source,
            seat,
            among,
        }
        .into();
    }

    fn ask_to_take(&mut self, seat: Seat) {
        let mut from = Vec::new();
        for &held in &self.plots.held {
            if held.seat != seat && !from.contains(&held) {
                from.push(held);
            }
        }
        if from.is_empty() {
            self.go_to(Step::PlotGiving);
        } else {
            self.phase = Prompt::Take { seat, from }.into();
        }
    }

    pub(super) fn take_plot(&mut self, seat: Seat, card: Plot, target: Seat) {
        remove_one(&mut self.plots.held, &Held { seat: target, card });
        self.log.push(Entry::PlotTaken { seat, card, target });
        self.keep_plot(seat, card);
    }

    fn keep_plot(&mut self, seat: Seat, card: Plot) {
        self.plots.held.push(Held { seat, card });
        self.go_to(Step::PlotGiving);
    }
}
