//! Whole simulated games, with the talk between their moves.

use rand::Rng;
use roundtable_rules::{Game, Play, avalon::Avalon, camelot::Camelot};

use crate::{Cast, avalon, camelot};

/// A game at which computer players talk.
pub trait Talkative: Game {
    /// What the `cast` say after a move, before the next.
    fn talk_after_move(&self, cast: &Cast, rng: &mut dyn Rng) -> Vec<Self::Event>;
}

impl Talkative for Avalon {
    fn talk_after_move(&self, cast: &Cast, rng: &mut dyn Rng) -> Vec<Self::Event> {
        match avalon::is_time_to_talk(&self.table_view()) {
            true => avalon::conversation(self, cast, rng),
            false => Vec::new(),
        }
    }
}

impl Talkative for Camelot {
    fn talk_after_move(&self, cast: &Cast, _: &mut dyn Rng) -> Vec<Self::Event> {
        camelot::conversation(self, cast)
    }
}

/// Gives the next move or chance, and `None` once the game is over.
pub type Mover<'a, G> = &'a dyn Fn(&G, &mut dyn Rng) -> Option<<G as Game>::Event>;

/// Plays on for as long as there is a move.
///
/// # Errors
/// If the rules refuse one.
pub fn play_out<G: Talkative>(
    play: &mut Play<G>,
    cast: &Cast,
    next: Mover<G>,
    rng: &mut dyn Rng,
) -> Result<(), G::Refusal> {
    while let Some(event) = next(play.state(), rng) {
        play.apply(event)?;
        if !cast.is_empty() {
            for line in play.state().talk_after_move(cast, rng) {
                play.apply(line)?;
            }
        }
    }
    Ok(())
}
