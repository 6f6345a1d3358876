//! What a game hands the narrator.

/// The gap between two lines.
pub(super) const BREATH_MS: u32 = 250;

/// One `say-` message, and so one clip. Made by [`spoken!`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The message's name, as `t!` takes it.
    pub name: &'static str,
    pub text: String,
    pub then: Wait,
}

/// What follows a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Breath,
    /// Time to move a hand or close the eyes.
    Move,
    /// Time to look round the table: the pause that the players set.
    Look,
}

/// The line for a `say-` message.
#[macro_export]
macro_rules! spoken {
    ($message:ident) => {
        $crate::narrator::Line {
            name: stringify!($message),
            text: roundtable_text::t!($message),
            then: $crate::narrator::Wait::Breath,
        }
    };
}

impl Line {
    pub fn then(self, then: Wait) -> Self {
        Self { then, ..self }
    }

    /// The name of the message and of its clip.
    pub fn id(&self) -> String {
        self.name.replace('_', "-")
    }

    pub(super) fn url(&self, language: &str) -> String {
        ["audio/", language, "/", &self.id(), ".mp3"].concat()
    }
}

/// Lines that start with all eyes closed and all thumbs down, and so can be started again.
pub type Step = Vec<Line>;

/// The first step must make the table safe from any state, since a restart or a reload can come
/// while thumbs are up.
pub type Script = Vec<Step>;

pub(super) fn sound_check() -> Line {
    spoken!(say_sound_check)
}

/// Said on stopping, so that whoever looks at the phone sees no thumbs.
pub(super) fn hold() -> Line {
    spoken!(say_hold)
}

/// Said before a step starts again.
pub(super) fn resume() -> Line {
    spoken!(say_resume).then(Wait::Move)
}
