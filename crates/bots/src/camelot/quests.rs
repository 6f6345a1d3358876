//! What a hand could do on each quest.

use roundtable_rules::{
    Side,
    camelot::{Black, Board, Knight, Place, Relic, SWORD_STEPS, White},
};

use super::{
    mind::{FIGHTS, Mind, Tally},
    weights as w,
};

/// A run of cards that this seat could play on one quest.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub first: Option<White>,
    pub plays: usize,
    /// How many cards the quest still needs, from anyone.
    pub needed: usize,
    /// The gain of each play, less the card.
    pub gain: f32,
}

impl Prospect {
    /// The gain for each action, counting the ride there.
    pub fn promise(&self) -> f32 {
        self.rate(self.plays as f32)
    }

    fn rate(&self, plays: f32) -> f32 {
        self.gain * plays / (plays + w::RIDE)
    }
}

impl Mind<'_> {
    pub fn prospect(&self, place: Place) -> Prospect {
        if !self.board.is_in_play(place) {
            return Prospect::default();
        }
        let mut prospect = match place {
            Place::Grail => self.grail(),
            Place::Excalibur => self.excalibur(),
            Place::Saxons | Place::Picts => self.war(place),
            _ => self.combat(place),
        };
        if self.board.heroism == Some(place) {
            prospect.gain += w::URGENCY;
        }
        prospect.plays = prospect.plays.min(prospect.needed);
        prospect.first = prospect.first.filter(|_| prospect.plays > 0);
        prospect
    }

    /// The gain for each action of riding to `place`, where others may be at work already.
    pub fn appeal(&self, place: Place) -> f32 {
        let prospect = self.prospect(place);
        let others = self.board.present(place).without(self.seat).len() as f32;
        let left = (prospect.needed as f32 - others * w::CROWDING) / (1.0 + others * w::CROWDING);
        prospect.rate(left.max(0.0).min(prospect.plays as f32))
    }

    fn urgency(&self, place: Place) -> f32 {
        w::URGENCY / self.board.blows_left(place).max(1) as f32
    }

    fn grail(&self) -> Prospect {
        let site = self.board.site(Place::Grail);
        let is_barred = self.board.is_cursed(Black::DarkForest);
        let lead = site.white.len() as f32 - site.black.len() as f32;
        Prospect {
            first: Some(White::Grail),
            plays: if is_barred {
                0
            } else {
                self.hand.count(White::Grail)
            },
            needed: cards_needed(self.board, Place::Grail),
            gain: w::GRAIL + w::GRAIL_PROGRESS * lead + self.urgency(Place::Grail) - w::GRAIL_CARD,
        }
    }

    fn excalibur(&self) -> Prospect {
        let is_cheap = |card: &White| self.worth(*card) < w::GRAIL_CARD.min(w::MERLIN_CARD);
        let cheap: usize = self
            .hand
            .kinds()
            .filter(is_cheap)
            .map(|card| self.hand.count(card))
            .sum();
        let is_here = self.me.place == Place::Excalibur;
        let first = if is_here {
            self.spare_cards(1).pop()
        } else {
            None
        };
        let progress = w::EXCALIBUR_PROGRESS * self.board.sword as f32;
        Prospect {
            first,
            plays: cheap.max(first.is_some().into()),
            needed: cards_needed(self.board, Place::Excalibur),
            gain: w::EXCALIBUR + progress + self.urgency(Place::Excalibur)
                - self.worth(first.unwrap_or(White::Fight2)),
        }
    }

    fn war(&self, place: Place) -> Prospect {
        let (laid, spots) = (
            self.board.site(place).white.len(),
            self.board.white_spots(place),
        );
        let mut hand = self.hand;
        let run = (laid..spots).map(Board::war_card).take_while(|&card| {
            let is_held = hand.count(card) > 0;
            hand = hand.without(card);
            is_held
        });
        let (plays, needed) = (run.count(), cards_needed(self.board, place));
        let whole = if plays == needed {
            w::WHOLE_WAR + self.urgency(place)
        } else {
            0.0
        };
        Prospect {
            first: Some(Board::war_card(laid)),
            plays,
            needed,
            gain: w::WAR + w::WAR_PROGRESS * laid as f32 + whole - self.worth(White::Fight3),
        }
    }

    /// Tries each choice of values for the sets.
    fn combat(&self, place: Place) -> Prospect {
        let Some((values, set_size)) = place.pattern() else {
            return Prospect::default();
        };
        let site = self.board.site(place);
        let laid = Tally::of(&site.white);
        let fixed = laid.kinds().fold(0, |set, card| set | 1 << card as u32);
        let needed = cards_needed(self.board, place);
        let black = self.black_total(place, needed);
        let full_gain = w::COMBAT_PROGRESS * site.white.len() as f32
            + match place {
                Place::BlackKnight => w::BLACK_KNIGHT,
                Place::Lancelot => w::LANCELOT,
                _ => w::DRAGON,
            };
        let mut best = Prospect::default();
        for set in
            (0..32_u32).filter(|set| set.count_ones() as usize == values && set & fixed == fixed)
        {
            let mut plan = Prospect {
                needed,
                ..Prospect::default()
            };
            let (mut total, mut awaited, mut cost, mut most) =
                (White::total(&site.white), 0, 0.0, 0);
            for card in FIGHTS
                .into_iter()
                .rev()
                .filter(|&card| set >> card as u32 & 1 == 1)
            {
                let room = set_size.saturating_sub(laid.count(card));
                let plays = self.hand.count(card).min(room).min(needed - plan.plays);
                plan.plays += plays;
                total += plays * White::total(&[card]);
                awaited += (room - plays) * White::total(&[card]);
                cost += plays as f32 * self.worth(card);
                if plays > most {
                    (most, plan.first) = (plays, Some(card));
                }
            }
            let missing = (needed - plan.plays) as f32;
            let (total, finish) = if place.is_solo() {
                (total, (1.0 - w::MISSING_CARD * missing).max(0.0))
            } else {
                (total + awaited, 1.0)
            };
            let odds = odds_of_lead(total as f32 + self.edge() - black);
            plan.gain = full_gain * odds * finish - cost / plan.plays.max(1) as f32;
            if plan.plays > 0 && (best.plays == 0 || plan.promise() > best.promise()) {
                best = plan;
            }
        }
        best
    }

    /// What Excalibur and Kay's extra card add to a total of this knight's.
    pub fn edge(&self) -> f32 {
        let wields = self.board.owner(Relic::Excalibur) == Some(self.seat);
        f32::from(u8::from(wields) + 2 * u8::from(self.is(Knight::Kay)))
    }

    /// The Black total to expect once `plays` more White cards are down.
    fn black_total(&self, place: Place, plays: usize) -> f32 {
        let row = &self.board.site(place).black;
        let mine = self
            .view
            .hidden
            .iter()
            .filter(|hidden| hidden.place == place);
        let known = row
            .iter()
            .flatten()
            .copied()
            .chain(mine.map(|hidden| hidden.card));
        let (count, total) = known.fold((0, 0), |(count, total), card| {
            (count + 1, total + card.strength(place))
        });
        let expected =
            (row.len() as f32 + w::BLACK_PACE * plays as f32).min(place.black_spots() as f32);
        total as f32 + (expected - count as f32) * Black::Lancelot3.strength(place) as f32
    }

    /// The chance that the knights would win this combat if one more Black card ended it.
    pub fn odds_if_overrun(&self, place: Place, card: Black) -> f32 {
        let black = self.black_total(place, 0) + card.strength(place) as f32;
        odds_of_lead(self.board.white_total(place) as f32 - black)
    }

    /// The harm of losing the quest now.
    pub fn defeat_cost(&self, place: Place) -> f32 {
        let wounds = self
            .board
            .present(place)
            .iter()
            .map(|seat| self.life_cost(self.board[seat].life));
        self.black_swords_cost(self.board.swords_at_stake(place, Side::Evil))
            + self.engines_cost(place.stakes().engines)
            + wounds.sum::<f32>()
            + self.board.site(place).white.len() as f32
    }
}

/// How many cards a quest still needs, from anyone.
pub(super) fn cards_needed(board: &Board, place: Place) -> usize {
    let site = board.site(place);
    match place {
        Place::Excalibur => (SWORD_STEPS - board.sword).unsigned_abs(),
        Place::Grail => board.white_spots(place) + site.black.len() - site.white.len(),
        _ => board.white_spots(place).saturating_sub(site.white.len()),
    }
}

/// The chance of winning a combat that White is expected to lead by this much.
fn odds_of_lead(lead: f32) -> f32 {
    (0.45 + lead / 8.0).clamp(0.0, 1.0)
}
