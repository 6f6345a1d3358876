//! What every game uses: the running game and its save, hand-overs, dialogs and controls.

pub mod clock;
pub mod computers;
pub mod counsel;
pub mod dialog;
pub mod elsewhere;
pub mod frame;
pub mod handover;
mod hold;
pub mod menu;
pub mod names;
pub mod pick;
pub mod reactive;
pub mod save;
pub mod session;
pub mod shelf;
pub mod sprites;
pub mod unheld;
pub mod widgets;
