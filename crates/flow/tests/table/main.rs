//! Both games as a table plays them: scenes for known faults, and seeded random play.

mod avalon_day;
mod avalon_scenes;
mod camelot_inputs;
mod camelot_scenes;
mod camelot_swaps;
mod device;
mod old_saves;
mod random;
mod whole_games;
