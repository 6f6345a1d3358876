//! What a setup's `with` can hold: house rules, modules, and the options of some roles.

use crate::named::named;

named! {
    Rule {
        /// The fifth team of a quest goes without a vote.
        FifthTeamGoes = "fifth-team-goes",
        /// The fifth rejection fails the quest, and the game goes on.
        FiveRejectionsFailQuest = "five-rejections-fail-quest",
        NoRejectionLimit = "no-rejection-limit",
        /// All evil is shown before the shot at Merlin.
        UnmaskEvil = "unmask-evil",
        Lady = "lady",
        Excalibur = "excalibur",
        Targeting = "targeting",
        Plot = "plot",
        Trapper = "trapper",
        /// An allegiance card is drawn for each quest from the third.
        LancelotLateSwitch = "lancelot-late-switch",
        /// An allegiance card is drawn for every quest.
        LancelotEarlySwitch = "lancelot-early-switch",
        /// Five allegiance cards lie face up from the start, and the evil Lancelot must Fail.
        LancelotForetold = "lancelot-foretold",
        /// The Lancelots keep their sides, and know each other.
        LancelotNoSwitch = "lancelot-no-switch",
        /// Neither evil nor Merlin sees the Evil Sorcerer, who sees nobody.
        HiddenSorcerer = "hidden-sorcerer",
    }
}

impl Rule {
    pub const HOUSE: [Self; 4] = [
        Self::FifthTeamGoes,
        Self::FiveRejectionsFailQuest,
        Self::NoRejectionLimit,
        Self::UnmaskEvil,
    ];

    /// The rules that replace the usual fifth rejection. A game takes one at most.
    pub const ON_REJECTIONS: [Self; 3] = [
        Self::FifthTeamGoes,
        Self::FiveRejectionsFailQuest,
        Self::NoRejectionLimit,
    ];

    pub const MODULES: [Self; 5] = [
        Self::Lady,
        Self::Excalibur,
        Self::Targeting,
        Self::Plot,
        Self::Trapper,
    ];

    /// A game takes one at most. The first is the default.
    pub const LANCELOT_MODES: [Self; 4] = [
        Self::LancelotLateSwitch,
        Self::LancelotEarlySwitch,
        Self::LancelotForetold,
        Self::LancelotNoSwitch,
    ];
}
