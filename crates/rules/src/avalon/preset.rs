//! Line-ups that tables often play, and how those games went.

use super::{Lineup, PLAYERS, Role, Setup, seats_for};
use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    FirstGame,
    Classic,
    WithMordred,
    WithOberon,
    WithBoth,
}

/// The percentage of 12,882 human games that good won (`WhoaWhoa/avalonlogs`), by table size and
/// in the order of [`Preset::ALL`]. Zero stands for fewer than 90 games.
const GOOD_WINS: [[u8; 5]; 6] = [
    [43, 45, 39, 0, 0],
    [45, 49, 44, 0, 0],
    [0, 44, 42, 49, 47],
    [30, 40, 39, 0, 47],
    [0, 53, 41, 0, 49],
    [0, 0, 33, 39, 34],
];

impl Preset {
    pub const ALL: [Self; 5] = [
        Self::FirstGame,
        Self::Classic,
        Self::WithMordred,
        Self::WithOberon,
        Self::WithBoth,
    ];

    /// The roles that make this preset what it is. The Assassin joins when a seat is left.
    fn characters(self) -> &'static [Role] {
        use Role::{Merlin, Mordred, Morgana, Oberon, Percival};
        match self {
            Self::FirstGame => &[Merlin],
            Self::Classic => &[Merlin, Percival, Morgana],
            Self::WithMordred => &[Merlin, Percival, Morgana, Mordred],
            Self::WithOberon => &[Merlin, Percival, Morgana, Oberon],
            Self::WithBoth => &[Merlin, Percival, Morgana, Mordred, Oberon],
        }
    }

    /// `None` if the table is too small for it, or cannot play at all.
    pub fn setup(self, players: usize) -> Option<Setup> {
        let mut roles = self.characters().to_vec();
        let evil = roles.iter().filter(|role| role.side() == Side::Evil);
        if evil.count() < seats_for(Side::Evil, players)? {
            roles.push(Role::Assassin);
        }
        let setup = Setup::filled(&roles, players);
        setup.check(players).is_ok().then_some(setup)
    }
}

impl Setup {
    /// These characters, with Servants and Minions in whatever seats each side has left.
    pub fn filled(characters: &[Role], players: usize) -> Self {
        let mut roles = characters.to_vec();
        for side in [Side::Good, Side::Evil] {
            let taken = characters.iter().filter(|role| role.side() == side).count();
            let left = seats_for(side, players).unwrap_or(0).saturating_sub(taken);
            roles.extend(std::iter::repeat_n(Role::plain(side), left));
        }
        Self::new(super::setup::in_order(&roles))
    }
}

impl Lineup {
    /// How often good won human games with these characters, in percent, where that is known.
    pub fn good_win_rate(&self) -> Option<u8> {
        let is_character = |role: &&Role| !role.is_plain() && **role != Role::Assassin;
        let characters = self.roles().iter().filter(is_character);
        let column = Preset::ALL
            .iter()
            .position(|preset| characters.clone().eq(preset.characters()))?;
        let rate = GOOD_WINS.get(self.players() - PLAYERS.start())?[column];
        (rate > 0).then_some(rate)
    }
}
