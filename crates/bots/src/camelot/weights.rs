//! What things are worth to the Loyal knights, where an ordinary useful action is about 1.
//! Most were fitted by self-play. Those for combats are set so that the knights fight them at all.

/// More than anything else can be worth: losing the game.
pub const RUIN: f32 = 40.0;

// Life. Each lower point is dearer.
pub const LIFE: f32 = 0.69;
pub const LIFE_SCARCITY: f32 = 1.4;
pub const LAST_LIFE: f32 = 3.6;
/// Added to the life that a second action costs.
pub const HASTE: f32 = 0.5;

// Engines. Each is dearer as the room for more runs out.
pub const ENGINE: f32 = 0.68;
pub const ENGINE_SCARCITY: f32 = 8.4;
/// Removing one, against the harm of adding it.
pub const SIEGE: f32 = 0.64;

// Cards in hand.
pub const FIGHT_CARD: f32 = 0.088;
pub const FIGHT_POINT: f32 = 0.049;
/// The only card of its value, which a war may need.
pub const LONE_FIGHT: f32 = 0.13;
pub const GRAIL_CARD: f32 = 0.35;
pub const MERLIN_CARD: f32 = 0.49;
pub const SPECIAL_CARD: f32 = 0.46;
pub const DRAWN_CARD: f32 = 0.66;
/// Taken off a drawn card for each one held.
pub const GLUT: f32 = 0.0073;

// One card played on a quest, and what each card already there adds to that.
pub const GRAIL: f32 = 1.8;
pub const GRAIL_PROGRESS: f32 = 0.35;
pub const EXCALIBUR: f32 = 3.6;
pub const EXCALIBUR_PROGRESS: f32 = 0.091;
pub const WAR: f32 = 1.4;
pub const WAR_PROGRESS: f32 = 0.45;
pub const BLACK_KNIGHT: f32 = 2.3;
pub const LANCELOT: f32 = 2.4;
pub const DRAGON: f32 = 1.7;
pub const COMBAT_PROGRESS: f32 = 0.26;
/// For holding every card that a war still needs.
pub const WHOLE_WAR: f32 = 0.35;
/// For a quest that Evil is about to win.
pub const URGENCY: f32 = 0.67;
/// The share of a duel's promise that is lost with each card that the hand lacks.
pub const MISSING_CARD: f32 = 0.64;
/// How many Black cards a combat gains for each White one.
pub const BLACK_PACE: f32 = 0.27;
/// A ride, in actions.
pub const RIDE: f32 = 0.99;
/// How much of a quest's remaining work each knight already there will do.
pub const CROWDING: f32 = 0.19;
pub const RIDE_HOME: f32 = 0.59;

// Black cards.
pub const BLACK_SWORD: f32 = 1.9;
/// A black sword that only brings a sure win nearer.
pub const SPARE_SWORD: f32 = 0.74;
pub const DESPAIR: f32 = 1.6;
pub const EBB: f32 = 0.95;
pub const WARRIOR: f32 = 0.26;
pub const COMBAT_POINT: f32 = 0.089;
pub const CURSE: f32 = 2.2;
/// For each knight whom Guinevere calls home.
pub const RECALL: f32 = 0.64;
/// A draw, against the harm of its card.
pub const GAMBLE: f32 = 0.77;
pub const WORTH_MERLINS: f32 = 3.4;
/// Their price once another knight has pledged: only a slight card is then let through.
pub const JOINING_MERLINS: f32 = 0.9;
pub const WORTH_EXCALIBUR: f32 = 2.8;

// Special cards and powers.
pub const HEROISM: f32 = 6.9;
pub const CLAIRVOYANCE: f32 = 0.71;
/// What Arthur expects in return.
pub const TRADE: f32 = 0.21;
/// How readily a knight takes a shared card that suits their hand.
pub const CLAIM: f32 = 3.0;

/// By strength, weakest first: the spread of the error in judging a ride, as a share of its gain.
pub const MISJUDGEMENT: [f32; 3] = [2.0, 0.7, 0.0];

// Talk.
/// What a trusted knight's call adds to a quest's appeal, and their claim to it takes away, as shares.
pub const CALLED: f32 = 0.8;
pub const WAVED_OFF: f32 = 0.7;
/// What is left of a knight's word after a broken promise, or a suspicion that proved false.
pub const AFTER_A_FAULT: f32 = 0.3;
/// A quest is close to its end with this many cards to go.
pub const NEARLY_DONE: usize = 2;

// The Traitor.
/// For this many rounds he does all that a Loyal knight would be seen to.
pub const HONEST_ROUNDS: usize = 3;
/// By strength: the chance, after those, that he spends a turn to no purpose where there is an excuse.
pub const SLACKNESS: [f32; 3] = [0.2, 0.5, 0.7];

// Suspicion, where 1 is enough to accuse.
pub const HID_STRONG_CARD: f32 = 0.7;
pub const FALSE_ACCUSATION: f32 = 0.6;
pub const RECKLESS_ENGINE: f32 = 0.5;
pub const FEEBLE_ATTACK: f32 = 0.4;
pub const IDLE_TURN: f32 = 0.25;
pub const HEARSAY: f32 = 0.3;
/// Enough for a knight to name a suspect.
pub const WORTH_SAYING: f32 = 0.45;
/// The gain of an accusation that rests on evidence.
pub const ACCUSATION: f32 = 3.0;
