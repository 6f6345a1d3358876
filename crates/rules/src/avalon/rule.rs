//! What a setup's `with` can hold: house rules, modules, and the options of some roles.

use super::Role;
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
        /// The Senior Messenger sees the Junior at night.
        SeniorSeesJunior = "senior-sees-junior",
        /// Until the end, views give only the numbers for and against.
        AnonymousVotes = "anonymous-votes",
        /// Until the end, the screens list nothing of earlier rounds. Views are unchanged.
        HiddenHistory = "hidden-history",
    }
}

impl Rule {
    pub const HOUSE: [Self; 4] = [
        Self::FifthTeamGoes,
        Self::FiveRejectionsFailQuest,
        Self::NoRejectionLimit,
        Self::UnmaskEvil,
    ];

    /// These change what the table is shown, and not what it may do.
    pub const SETTINGS: [Self; 2] = [Self::AnonymousVotes, Self::HiddenHistory];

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

    pub fn options_of(role: Role) -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|rule| rule.option_of() == Some(role))
            .collect()
    }

    /// The role that this is an option of.
    pub fn option_of(self) -> Option<Role> {
        match self {
            Self::HiddenSorcerer => Some(Role::EvilSorcerer),
            Self::SeniorSeesJunior => Some(Role::SeniorMessenger),
            _ => Self::LANCELOT_MODES
                .contains(&self)
                .then_some(Role::GoodLancelot),
        }
    }
}
