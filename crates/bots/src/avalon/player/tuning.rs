//! The numbers behind a knight's play. They were set by hand, against the strength benchmark's `--tuning` run.

/// The power to which a belief's chances are raised. What is impossible stays so.
pub const CREDULITY: f32 = 1.5;
/// What is left of a world that a look speaks against: some roles and modules mislead.
pub const MISTAKEN: f32 = 0.01;
/// The most by which chance may raise one choice's score over another's.
pub const WHIM: f32 = 0.1;

// Teams and votes. Scores are logs of odds. A list of three is by strength, weakest first.
/// What people's habits are multiplied by. The higher, the less a knight strays from its judgement.
pub const VOTE_SHARPNESS: [f32; 3] = [1.2, 3.8, 5.0];
pub const TEAM_SHARPNESS: [f32; 3] = [1.2, 4.0, 6.0];
/// Taken off the habit of approving. People approve most teams, and a sharpened habit nearly all.
pub const CHOOSINESS: f32 = 0.44;
/// What a secret adds to a team that suits it, and takes from one that does not: at a table of
/// five, once a quest could decide the game, and more for a crowd, where good needs the clues.
pub const EVIL_LEANS: f32 = 0.2;
pub const EVIL_LEANS_AT_LAST: f32 = 0.6;
pub const EVIL_LEANS_IN_A_CROWD: f32 = 2.0;
pub const MERLIN_LEANS: f32 = 0.2;
pub const MERLIN_LEANS_AT_LAST: f32 = 2.5;
pub const MERLIN_LEANS_IN_A_CROWD: f32 = 0.4;
/// How much more Merlin's lean counts in proposing, and how fast evil's then fades in a crowd.
pub const MERLIN_PROPOSES: f32 = 1.5;
pub const EVIL_PROPOSES_FAIRLY: f32 = 1.5;
/// For a player who is surely good, and has asked to go.
pub const ASKED: f32 = 3.0;
/// Talk must move a score this far to change a stance.
pub const CHANGE_OF_MIND: f32 = 0.4;

// Talk.
/// How far a player's chance of being evil must have moved for a knight to name them.
pub const WORTH_NAMING: f32 = 0.08;
pub const VOUCHES: f32 = 0.6;
pub const OFFERS: f32 = 0.4;
/// The chance of claiming to be Percival, unprompted and against a rival: for him, Morgana and other evil.
pub const CLAIMS_PERCIVAL: [f32; 3] = [0.7, 0.5, 0.1];
pub const CONTESTS_PERCIVAL: [f32; 3] = [0.8, 0.4, 0.05];

/// How often evil plays Success while good has won nothing: on a team of two, where a Fail would
/// all but name it, and on a larger one.
pub const BLUFFS_IN_A_PAIR: f32 = 0.6;
pub const BLUFFS: f32 = 0.3;
/// Added to that on any quest that cannot decide the game, from five players to ten. It is low at
/// six and nine, where evil is most outnumbered.
pub const BLUFFS_BY_TABLE: [f32; 6] = [0.32, 0.2, 0.42, 0.42, 0.26, 0.65];
/// By strength: how sure the deduction must be of Merlin for the Assassin to see it, and not guess.
pub const PLAIN_MERLIN: [f32; 3] = [1.0, 0.6, 0.0];
/// A team with more evil players than Fails needed, to an evil leader.
pub const CROWDED: f32 = 0.7;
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

/// How often a good Messenger sends a message while no quest has failed.
pub const EARLY_MESSAGES: f32 = 0.4;
