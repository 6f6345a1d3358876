//! The sounds that mark public events. The table makes them: this only names them.

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A card is drawn, turned or laid.
    Card,
    Shuffle,
    Hooves,
    Dice,
    Blade,
    Drum,
    /// A heavy thing lands.
    Thud,
    /// Something is gained.
    Chime,
    /// Something is lost.
    Groan,
    Magic,
    Fanfare,
    Bell,
    /// One beat of a count, or one of a timer's last seconds.
    Tick,
    /// The count ends.
    Clap,
    /// The timer ends.
    Gong,
    /// A drum roll, before a card that decides.
    Roll,
}

impl Sound {
    pub const ALL: [Self; 16] = [
        Self::Card,
        Self::Shuffle,
        Self::Hooves,
        Self::Dice,
        Self::Blade,
        Self::Drum,
        Self::Thud,
        Self::Chime,
        Self::Groan,
        Self::Magic,
        Self::Fanfare,
        Self::Bell,
        Self::Tick,
        Self::Clap,
        Self::Gong,
        Self::Roll,
    ];

    /// How long a phone vibrates with it, in milliseconds.
    pub fn vibration(self) -> Option<u32> {
        match self {
            Self::Tick => Some(30),
            Self::Clap | Self::Groan => Some(180),
            Self::Gong | Self::Fanfare | Self::Bell => Some(450),
            _ => None,
        }
    }
}
