//! What can be played, but a table may not have meant.

use super::{Lineup, Role, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    NoMerlin,
    MorganaWithoutPercival,
    PercivalWithoutMerlin,
    MordredWithoutMerlin,
    PercivalWithoutMorgana,
    TricksterWithoutCheck,
    TroublemakerWithoutCheck,
    ModeWithoutLancelots,
    HiddenWithoutSorcerer,
    /// She then adds only a target for the shot.
    GuinevereWithoutSwitch,
    /// Every Magic card then tells the table which side played it.
    LoneSorcerer,
    /// The Lady is suggested from seven players.
    LadyAtSmallTable,
    /// The Trapper is suggested from eight players.
    TrapperAtSmallTable,
    /// The Lancelots, the Lunatic, the Brute, the Revealer and the Cleric are suggested from seven.
    RolesAtSmallTable,
}

const FOR_LARGE_TABLES: [Role; 5] = [
    Role::GoodLancelot,
    Role::Lunatic,
    Role::Brute,
    Role::Revealer,
    Role::Cleric,
];

impl Lineup {
    pub fn hints(&self) -> Vec<Hint> {
        let (has, plays) = (|role| self.has(role), |rule| self.plays(rule));
        let [percival, morgana, mordred] = [Role::Percival, Role::Morgana, Role::Mordred].map(has);
        let merlin = self.merlin().is_some();
        let (unchecked, players) = (!self.has_loyalty_check(), self.players());
        let has_mode = Rule::LANCELOT_MODES.into_iter().any(plays);
        [
            (Hint::NoMerlin, !merlin),
            (Hint::MorganaWithoutPercival, morgana && !percival),
            (Hint::PercivalWithoutMerlin, percival && !merlin),
            (Hint::MordredWithoutMerlin, mordred && !merlin),
            (Hint::PercivalWithoutMorgana, percival && merlin && !morgana),
            (
                Hint::TricksterWithoutCheck,
                has(Role::Trickster) && unchecked,
            ),
            (
                Hint::TroublemakerWithoutCheck,
                has(Role::Troublemaker) && unchecked,
            ),
            (
                Hint::ModeWithoutLancelots,
                has_mode && !has(Role::GoodLancelot),
            ),
            (
                Hint::HiddenWithoutSorcerer,
                plays(Rule::HiddenSorcerer) && !has(Role::EvilSorcerer),
            ),
            (
                Hint::GuinevereWithoutSwitch,
                has(Role::Guinevere) && plays(Rule::LancelotNoSwitch),
            ),
            (
                Hint::LoneSorcerer,
                has(Role::GoodSorcerer) != has(Role::EvilSorcerer),
            ),
            (Hint::LadyAtSmallTable, plays(Rule::Lady) && players < 7),
            (
                Hint::TrapperAtSmallTable,
                plays(Rule::Trapper) && players < 8,
            ),
            (
                Hint::RolesAtSmallTable,
                FOR_LARGE_TABLES.into_iter().any(has) && players < 7,
            ),
        ]
        .into_iter()
        .filter_map(|(hint, applies)| applies.then_some(hint))
        .collect()
    }
}
