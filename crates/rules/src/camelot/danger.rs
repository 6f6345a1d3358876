//! Which moves deserve a second thought, judged from the board alone.

use super::{
    Action, BLACK_SWORD_LIMIT, Black, Board, ENGINE_LIMIT, Face, Place, Prompt, SWORD_LIMIT,
    SWORD_STEPS, Special, WARRIOR_LIMIT, White,
    chance::DIE_FACES,
    evil::{MERLINS_TO_CANCEL, MORGAN_DRAWS, MORGAN_LIVES},
};
use crate::{Seat, Seats, Side};

/// No face-down card is worth more than this one, on any quest.
const STRONGEST: Black = Black::Lancelot7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Danger {
    /// The mover will reach 0 life.
    pub kills: bool,
    /// The mover will reach 0 life if the die or the hidden cards go against them.
    pub may_kill: bool,
    pub may_end_game: bool,
    /// The quest that this move may win while the mover is at 0 life, and so can take no reward.
    pub forfeits: Option<Place>,
}

impl Board {
    /// What `seat` risks by this legal answer to `prompt`.
    pub fn danger(&self, prompt: Prompt, seat: Seat, action: &Action) -> Danger {
        let Some(player) = self.player(seat) else {
            return Danger::default();
        };
        let cost = match (prompt, action) {
            (
                Prompt::Volunteer {
                    card: Black::Morgan5,
                    ..
                },
                Action::Volunteer,
            ) => MORGAN_LIVES,
            _ => usize::from(*action == Action::LoseLife || self.costs_life(action)),
        };
        let certain = self.certain_defeat(prompt, action);
        let defeat = certain.or_else(|| self.possible_defeat(seat, action));
        let wound_if = |defeat: Option<Place>| match defeat.filter(|&place| place == player.place) {
            Some(Place::Camelot) => 1,
            Some(place) => place.stakes().life,
            None => 0,
        };
        let withholds_grail = matches!((prompt, action), (Prompt::Rescue { .. }, Action::Pass));
        let kills = (1..=cost + wound_if(certain)).contains(&player.life)
            || (withholds_grail && player.is_dying());
        let may_kill = !kills && (1..=cost + wound_if(defeat)).contains(&player.life);

        let lost = defeat.filter(|&place| place != Place::Camelot);
        let mut fallen = self.knights_where(&|knight| {
            Some(knight.place) == lost && knight.life <= knight.place.stakes().life
        });
        if kills || may_kill {
            fallen = fallen.with(seat);
        }
        // Under the short rules a hidden Traitor may be all that keeps the game going.
        let survivors = self.knights().except(fallen).except(self.dying());
        let may_unmask_last = self.is_short()
            && matches!(*action, Action::Accuse(target) if survivors == Seats::from(target));
        let may_end_game = self.may_end_by(seat, action)
            || self.may_end_by_answer(prompt, action)
            || may_unmask_last
            || lost.is_some_and(|place| {
                let swords = self.swords_at_stake(place, Side::Evil);
                self.ends_with(place.stakes().engines, 0, swords)
            })
            || ((withholds_grail || !fallen.is_empty()) && self.may_end_without(fallen));
        Danger {
            kills,
            may_kill,
            may_end_game,
            forfeits: self
                .quest_finished_by(seat, action)
                .filter(|_| player.life <= cost),
        }
    }

    /// The quest, or in Camelot the engine fight, that this answer loses outright.
    fn certain_defeat(&self, prompt: Prompt, action: &Action) -> Option<Place> {
        match (prompt, action) {
            (Prompt::War { card }, &Action::War(place)) => {
                (card == Black::Mercenaries && self.blows_left(place) == 1).then_some(place)
            }
            (
                Prompt::Kay {
                    place,
                    white,
                    black,
                    ..
                },
                Action::Pass,
            ) => (white <= black).then_some(place),
            (
                Prompt::Kay {
                    place,
                    white,
                    black,
                    ..
                },
                Action::Cards(cards),
            ) => (white + White::total(cards) <= black).then_some(place),
            _ => None,
        }
    }

    /// The same, for an action that leaves it to the die or to the Black cards.
    fn possible_defeat(&self, seat: Seat, action: &Action) -> Option<Place> {
        match action {
            Action::Fight(cards) => {
                (self.siege_odds(seat, cards) < DIE_FACES).then_some(Place::Camelot)
            }
            &Action::Play(card) => self.quest_finished_by(seat, action).filter(|&place| {
                let at_worst = |laid: &Option<Black>| laid.unwrap_or(STRONGEST).strength(place);
                let black: usize = self.site(place).black.iter().map(at_worst).sum();
                place.is_combat() && self.white_total(place) + White::total(&[card]) <= black
            }),
            _ => None,
        }
    }

    /// Whether the action could end the game in some other way than by a defeat or a death.
    fn may_end_by(&self, seat: Seat, action: &Action) -> bool {
        match action {
            Action::AddEngine => self.ends_with(1, 0, 0),
            Action::DrawBlack => self.draw_may_end_game(),
            Action::Accuse(target) => {
                let may_be_traitor = self
                    .player(*target)
                    .is_some_and(|target| !target.shown_loyal);
                (may_be_traitor && self.ends_with(0, 1, 0))
                    || (self.white_swords > 0 && self.black_swords + 1 >= BLACK_SWORD_LIMIT)
            }
            Action::Special(Special::Unmask) | Action::FreeSpecial(Special::Unmask) => {
                self.knights().except(self.dying()).without(seat).is_empty()
            }
            _ => self
                .quest_finished_by(seat, action)
                .is_some_and(|place| self.ends_with(0, self.swords_at_stake(place, Side::Good), 0)),
        }
    }

    /// Whether letting a Black card through, or winning with Kay's card, could end the game.
    fn may_end_by_answer(&self, prompt: Prompt, action: &Action) -> bool {
        match (prompt, action) {
            (Prompt::Window { face, .. }, Action::Pass) => {
                self.pledged().len() < MERLINS_TO_CANCEL && self.card_may_end_game(face)
            }
            (
                Prompt::Kay {
                    place,
                    white,
                    black,
                    ..
                },
                Action::Cards(cards),
            ) => {
                place != Place::Camelot
                    && white + White::total(cards) > black
                    && self.ends_with(0, self.swords_at_stake(place, Side::Good), 0)
            }
            _ => false,
        }
    }

    fn card_may_end_game(&self, face: Face) -> bool {
        let fells = |fallen: Seats| !fallen.is_empty() && self.may_end_without(fallen);
        let strikes = |place: Place| {
            let (swords, stakes) = (self.swords_at_stake(place, Side::Evil), place.stakes());
            let fallen =
                self.knights_where(&|knight| knight.place == place && knight.life <= stakes.life);
            self.blows_left(place) == 1
                && (self.ends_with(stakes.engines, 0, swords) || fells(fallen))
        };
        match face {
            _ if self.is_late(face) => self.ends_with(1, 0, 0),
            Face::Open(Black::Morgan2) => self.draw_may_end_game(),
            Face::Open(Black::Morgan3) => self.ends_with(2, 0, 0),
            Face::Open(Black::Morgan4) => fells(self.knights_where(&|knight| knight.life == 1)),
            Face::Open(Black::Saxons) => strikes(Place::Saxons),
            Face::Open(Black::Picts) => strikes(Place::Picts),
            Face::Open(Black::Mercenaries) => Place::WARS.into_iter().all(strikes),
            Face::Open(Black::DarkForest) => false,
            _ => self.target_of(face).is_some_and(strikes),
        }
    }

    /// The quest that this action would bring to its end.
    pub fn quest_finished_by(&self, seat: Seat, action: &Action) -> Option<Place> {
        let place = match action {
            Action::Play(_) => self.player(seat)?.place,
            Action::Special(special) | Action::FreeSpecial(special) => match special {
                Special::LadyOfTheLake | Special::Merlin(Place::Excalibur) => Place::Excalibur,
                _ => return None,
            },
            _ => return None,
        };
        let site = self.site(place);
        let is_last = match place {
            Place::Excalibur => self.sword + 1 == SWORD_STEPS,
            Place::Grail if !site.black.is_empty() => false,
            _ => site.white.len() + 1 == self.white_spots(place),
        };
        (is_last && self.is_in_play(place)).then_some(place)
    }

    /// How many more Black cards could end this quest, at the fewest.
    pub fn blows_left(&self, place: Place) -> usize {
        let site = self.site(place);
        match place {
            Place::Excalibur => (self.sword + SWORD_STEPS).unsigned_abs(),
            Place::Saxons | Place::Picts => WARRIOR_LIMIT - site.warriors,
            // Each Grail card takes a Despair to remove, but the two Desolations do both jobs.
            Place::Grail if !self.is_short() => {
                place.black_spots() - site.black.len() + site.white.len().saturating_sub(2)
            }
            Place::Grail => place.black_spots() - site.black.len() + site.white.len(),
            _ => place.black_spots() - site.black.len(),
        }
    }

    fn ends_with(&self, engines: usize, white: usize, black: usize) -> bool {
        self.engines + engines >= ENGINE_LIMIT
            || self.black_swords + black >= BLACK_SWORD_LIMIT
            || self.swords() + white + black >= SWORD_LIMIT
    }

    /// Whether the knights who outlive `fallen` might include nobody who keeps the game going.
    fn may_end_without(&self, fallen: Seats) -> bool {
        let survivors = self.knights().except(fallen).except(self.dying());
        let suspects = self.knights_where(&|knight| !knight.shown_loyal);
        let is_lone_suspect = survivors.len() == 1 && survivors.except(suspects).is_empty();
        survivors.is_empty() || (is_lone_suspect && self.may_hide_traitor() && !self.is_short())
    }

    /// Tries every set of quests that Morgan's three cards could lose. Spare cards bring engines,
    /// the Mists, or a life from everyone. It takes no account of which cards are left.
    fn draw_may_end_game(&self) -> bool {
        let quests: Vec<Place> = Place::ALL
            .into_iter()
            .filter(|&place| self.is_in_play(place))
            .collect();
        let has_closed_quest = [Place::Excalibur, Place::Grail, Place::Dragon]
            .iter()
            .any(|&place| self.site(place).winner.is_some());
        (0..1_usize << quests.len()).any(|set| {
            let lost: Vec<Place> = (0..quests.len())
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| quests[bit])
                .collect();
            let sum = |each: &dyn Fn(Place) -> usize| {
                lost.iter().map(|&place| each(place)).sum::<usize>()
            };
            let Some(spare) = MORGAN_DRAWS.checked_sub(sum(&|place| self.blows_left(place))) else {
                return false;
            };
            let closes = has_closed_quest || lost.iter().any(|place| !place.restarts());
            let spare_engines = if spare == 0 {
                0
            } else {
                2 + if closes { spare - 1 } else { 0 }
            };
            let mists = if spare > 0 && !self.is_cursed(Black::MistsOfAvalon) {
                lost.len()
            } else {
                0
            };
            let black = sum(&|place| self.swords_at_stake(place, Side::Evil)) + mists;
            let fallen = self.knights_where(&|knight| {
                let wound = if lost.contains(&knight.place) {
                    knight.place.stakes().life
                } else {
                    0
                };
                knight.life <= wound + usize::from(spare > 0)
            });
            self.ends_with(
                sum(&|place| place.stakes().engines) + spare_engines,
                0,
                black,
            ) || (!fallen.is_empty() && self.may_end_without(fallen))
        })
    }
}
