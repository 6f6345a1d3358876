//! The control characters that give the compiled table its structure.

/// Followed by an argument's index, as one digit.
pub const ARGUMENT: char = '\u{1}';
/// Followed by an argument's index, then variants (the default last), then [`END_SELECT`].
pub const SELECT: char = '\u{2}';
/// Parts a variant's key from its text.
pub const END_KEY: char = '\u{3}';
pub const END_VARIANT: char = '\u{4}';
pub const END_SELECT: char = '\u{5}';
/// Stands between two messages.
pub const END_MESSAGE: char = '\u{6}';
