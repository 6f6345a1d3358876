//! A public choice at the round table: pick a way if there are several, tap seats, and confirm.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, Event, Guess, PhaseView, Plot, Prompt, TableView},
};

use super::Draft;

/// A choice as far as it has been entered.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// Never empty.
    pub ways: Vec<Way>,
    pub way: Way,
    /// The seats that can be tapped.
    pub among: Seats,
    /// How many must be.
    pub size: usize,
    pub tapped: Seats,
    /// Whether no is an answer.
    pub can_decline: bool,
}

/// One of the things to choose from before tapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// There is nothing to choose but seats.
    Only,
    /// The Plot card to give or take.
    Card(Plot),
    /// Who plays the Plot card on offer.
    Claimant(Seat),
    /// Whom evil tries to name.
    Sought(Guess),
}

/// The player whom evil has recruited, which the table saw.
pub fn recruit(table: &TableView) -> Option<Seat> {
    table.log.iter().find_map(|entry| match *entry {
        Entry::Recruitment { target, recruited } => recruited.then_some(target),
        _ => None,
    })
}

/// Each way to answer, with the seats that it can be aimed at and how many it takes.
fn ways(table: &TableView, computers: Seats) -> Vec<(Way, Seats, usize)> {
    // A shorter list than all but known evil would expose someone.
    let guesses = |guesses: &[Guess], unmasked: Seats| {
        let among = table
            .seats()
            .except(unmasked)
            .except(recruit(table).into_iter().collect());
        let way = |&guess: &Guess| (Way::Sought(guess), among, guess.roles().len());
        guesses.iter().map(way).collect()
    };
    let prompt = match &table.phase {
        PhaseView::Proposing => {
            return vec![(Way::Only, table.seats(), table.current_quest().team_size)];
        }
        &PhaseView::Assassination { unmasked } => {
            return guesses(&table.lineup.shots(), unmasked);
        }
        PhaseView::Prompt(prompt) => prompt,
        _ => return Vec::new(),
    };
    match *prompt {
        Prompt::Give {
            ref cards, among, ..
        } => {
            let mut ways: Vec<_> = Vec::new();
            for way in cards.iter().map(|&card| (Way::Card(card), among, 1)) {
                ways.extend((!ways.contains(&way)).then_some(way));
            }
            ways
        }
        Prompt::Take { ref from, .. } => {
            let way = |card| {
                let held = from.iter().filter(|held| held.card == card);
                let holders: Seats = held.map(|held| held.seat).collect();
                (!holders.is_empty()).then_some((Way::Card(card), holders, 1))
            };
            Plot::ALL.into_iter().filter_map(way).collect()
        }
        Prompt::Offer { ref claims, .. } => {
            let claims = claims
                .iter()
                .filter(|claim| !computers.contains(claim.seat));
            claims
                .map(|claim| {
                    (
                        Way::Claimant(claim.seat),
                        claim.among,
                        claim.among.len().min(1),
                    )
                })
                .collect()
        }
        Prompt::Arm { among, .. }
        | Prompt::Excalibur { among, .. }
        | Prompt::Watch { among, .. }
        | Prompt::Trap { among, .. }
        | Prompt::Check { among, .. } => vec![(Way::Only, among, 1)],
        Prompt::Recruit { unmasked } => guesses(&[Guess::Servant], unmasked),
        Prompt::DrawAllegiance
        | Prompt::DrawPlots
        | Prompt::ChooseQuest { .. }
        | Prompt::Show { .. } => Vec::new(),
    }
}

impl Pick {
    pub(super) fn of(table: &TableView, computers: Seats, draft: &Draft) -> Option<Self> {
        let ways = ways(table, computers);
        let &(way, among, size) = ways.get(draft.way).or(ways.first())?;
        let taps = draft
            .tapped
            .iter()
            .rev()
            .copied()
            .filter(|&seat| among.contains(seat));
        // A team that is too large says so. Elsewhere a new tap takes the place of the oldest.
        let kept = if table.phase == PhaseView::Proposing {
            usize::MAX
        } else {
            size
        };
        Some(Self {
            ways: ways.iter().map(|&(way, ..)| way).collect(),
            way,
            among,
            size,
            tapped: taps.take(kept).collect(),
            can_decline: matches!(
                table.phase,
                PhaseView::Prompt(Prompt::Offer { .. } | Prompt::Excalibur { .. })
            ),
        })
    }

    /// Whether it can be confirmed.
    pub fn is_complete(&self) -> bool {
        self.tapped.len() == self.size
    }

    /// The move that it makes for the awaited `seat`, if it is complete.
    pub(super) fn event(&self, phase: &PhaseView, seat: Seat) -> Option<Event> {
        let tapped: Vec<Seat> = self.tapped.iter().collect();
        let prompt = match phase {
            PhaseView::Prompt(prompt) => Some(prompt),
            _ => None,
        };
        Some(match (prompt, self.way, tapped.as_slice()) {
            (None, Way::Only, _) => Event::Propose { seat, team: tapped },
            (_, Way::Sought(guess), named) => guess.event(seat, named)?,
            (Some(Prompt::Give { .. }), Way::Card(card), &[target]) => {
                Event::Give { seat, card, target }
            }
            (Some(Prompt::Take { .. }), Way::Card(card), &[target]) => {
                Event::Take { seat, card, target }
            }
            (Some(&Prompt::Offer { card, .. }), Way::Claimant(seat), target) => Event::Use {
                seat,
                card,
                target: target.first().copied(),
            },
            (Some(Prompt::Arm { .. }), _, &[target]) => Event::Arm { seat, target },
            (Some(Prompt::Excalibur { .. }), _, &[target]) => Event::Excalibur {
                seat,
                target: Some(target),
            },
            (Some(Prompt::Trap { .. }), _, &[target]) => Event::Trap { seat, target },
            (Some(Prompt::Check { .. }), _, &[target]) => Event::Check { seat, target },
            (Some(Prompt::Watch { .. }), _, &[target]) => Event::Watch { seat, target },
            _ => return None,
        })
    }
}
