//! Avalon: who is likely to be what, from a view alone. See `docs/deduction.md`.

mod belief;
mod certain;
pub mod model;
mod player;
mod story;

pub use self::{
    belief::{Belief, evil_roles, merlin_chances},
    certain::{Certainty, certainties},
    player::{
        Decision, Players, Report, conversation, habits, is_time_to_talk, knight, knight_as, logic,
        next_event, reason, report, this_round,
    },
    story::{MerlinTrail, Point, Standing, Step, Story, Tell, TurningPoint, story},
};
