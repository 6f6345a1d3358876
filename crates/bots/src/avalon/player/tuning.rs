//! The knight's character. These were set by hand, against the strength benchmark.

/// The power to which a belief's chances are raised. Below 1, since no table plays quite as the
/// model expects. What is impossible stays so.
pub const CREDULITY: f32 = 0.9;
/// What is left of a world that a look speaks against: some roles and modules mislead.
pub const MISTAKEN: f32 = 0.01;
/// The most by which chance may raise one choice's score over another's.
pub const WHIM: f32 = 0.1;

// Votes. A team is judged by its safety, as a share of the safest team's.
/// What a team from another good leader is worth.
pub const GOOD_LEADERS_TEAM: f32 = 0.8;
/// The chance that a proposal before the last one passes.
pub const PASSES: f32 = 0.3;
/// What is asked of a team now, against what waiting would bring.
pub const PATIENCE: f32 = 1.2;
/// The same before any quest, when there is little to argue about.
pub const FIRST_PATIENCE: f32 = 0.5;
/// A team this close to the safest is never refused.
pub const MOST_ASKED: f32 = 0.9;

// How often a player acts on secret knowledge, and not as a Servant would, until it must.
pub const MERLIN_PROPOSES: f32 = 0.5;
pub const MERLIN_VOTES: f32 = 0.1;
pub const EVIL_DARES: f32 = 0.5;
/// Added to evil's daring for each player beyond five, since large tables are hard enough on good.
pub const CROWD_COVER: f32 = 0.05;

/// How often evil lets a first team of two succeed, since a Fail would all but name it.
pub const FIRST_BLUFF: f32 = 0.6;
/// A team with more evil players than Fails needed, to an evil leader.
pub const CROWDED: f32 = 0.3;
/// What secret knowledge counts for against appearances, in choosing whom to trust with a power.
pub const FAVOUR: f32 = 0.4;
/// How often the Trapper saves a quest from the one Fail too many.
pub const TRAPPED: f32 = 0.3;
/// A team that is less safe than this is taken to fail.
pub const DOOMED: f32 = 0.35;
/// A chance of being a foe, or an unseen ally, that is worth acting on.
pub const SUSPECT: f32 = 0.35;
/// Excalibur must raise the chance of success by this much.
pub const WORTH_A_FLIP: f32 = 0.1;
