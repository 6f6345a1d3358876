//! Line-ups that tables often play, and how those games went.

use super::{Lineup, PLAYERS, Role, Rule, Setup, seats_for};
use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    FirstGame,
    Classic,
    WithMordred,
    WithOberon,
    WithBoth,
    /// The classic roles and the Lady of the Lake.
    Lake,
    /// The classic roles, Excalibur and Targeting.
    Sword,
    /// The classic roles and the plot cards.
    Intrigue,
    /// Merlin, with Tristan and Isolde.
    Lovers,
    /// Merlin and both Sorcerers.
    Sorcery,
    /// The classic roles and both Lancelots.
    Lancelots,
    /// The Cleric and the Lady, against the Troublemaker and the Trickster.
    Deceit,
    /// The Untrustworthy Servant, the Lunatic, the Brute and the Trapper.
    Ruffians,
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
    /// Those of the base game.
    pub const ALL: [Self; 5] = [
        Self::FirstGame,
        Self::Classic,
        Self::WithMordred,
        Self::WithOberon,
        Self::WithBoth,
    ];

    /// Those with modules or further roles.
    pub const ADVANCED: [Self; 8] = [
        Self::Lake,
        Self::Sword,
        Self::Intrigue,
        Self::Lovers,
        Self::Sorcery,
        Self::Lancelots,
        Self::Deceit,
        Self::Ruffians,
    ];

    fn modules(self) -> &'static [Rule] {
        match self {
            Self::Lake | Self::Deceit => &[Rule::Lady],
            Self::Sword => &[Rule::Excalibur, Rule::Targeting],
            Self::Intrigue => &[Rule::Plot],
            Self::Ruffians => &[Rule::Trapper],
            _ => &[],
        }
    }

    fn fewest_players(self) -> usize {
        match self {
            Self::Ruffians => 8,
            Self::Lake | Self::Lancelots | Self::Deceit => 7,
            _ => *PLAYERS.start(),
        }
    }

    /// The roles that make this preset what it is. The Assassin joins when a seat is left.
    fn characters(self) -> &'static [Role] {
        use Role::{Merlin, Mordred, Morgana, Oberon, Percival};
        match self {
            Self::FirstGame => &[Merlin],
            Self::Classic | Self::Lake | Self::Sword | Self::Intrigue => {
                &[Merlin, Percival, Morgana]
            }
            Self::WithMordred => &[Merlin, Percival, Morgana, Mordred],
            Self::WithOberon => &[Merlin, Percival, Morgana, Oberon],
            Self::WithBoth => &[Merlin, Percival, Morgana, Mordred, Oberon],
            Self::Lovers => &[Merlin, Role::Tristan, Role::Isolde],
            Self::Sorcery => &[Merlin, Role::GoodSorcerer, Role::EvilSorcerer],
            Self::Lancelots => &[
                Merlin,
                Percival,
                Role::GoodLancelot,
                Morgana,
                Role::EvilLancelot,
            ],
            Self::Deceit => &[Merlin, Role::Cleric, Role::Troublemaker, Role::Trickster],
            Self::Ruffians => &[
                Merlin,
                Role::UntrustworthyServant,
                Role::Lunatic,
                Role::Brute,
            ],
        }
    }

    /// `None` if the table is too small for it, or cannot play at all.
    pub fn setup(self, players: usize) -> Option<Setup> {
        let mut roles = self.characters().to_vec();
        let evil = roles.iter().filter(|role| role.side() == Side::Evil);
        if evil.count() < seats_for(Side::Evil, players)? {
            roles.push(Role::Assassin);
        }
        let mut setup = Setup::filled(&roles, players);
        setup.with = self.modules().to_vec();
        (players >= self.fewest_players() && setup.check(players).is_ok()).then_some(setup)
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
        if Rule::MODULES
            .iter()
            .chain(&Rule::SETTINGS)
            .any(|&rule| self.plays(rule))
        {
            return None;
        }
        let is_character = |role: &&Role| !role.is_plain() && **role != Role::Assassin;
        let characters = self.roles().iter().filter(is_character);
        let column = Preset::ALL
            .iter()
            .position(|preset| characters.clone().eq(preset.characters()))?;
        let rate = GOOD_WINS.get(self.players() - PLAYERS.start())?[column];
        (rate > 0).then_some(rate)
    }
}
