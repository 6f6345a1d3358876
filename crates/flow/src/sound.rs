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
}

impl Sound {
    pub const ALL: [Self; 12] = [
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
    ];
}
