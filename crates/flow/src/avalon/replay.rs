//! How a finished game of Avalon is cut into steps.

use roundtable_rules::avalon::{Avalon, Event};

use crate::replay::Replayable;

impl Replayable for Avalon {
    fn told(&self) -> usize {
        self.log().len()
    }

    fn ends_step(event: &Event) -> Option<bool> {
        match event {
            Event::Propose { .. } => Some(true),
            Event::Look { .. } | Event::Claim { .. } | Event::Say { .. } => Some(false),
            _ => None,
        }
    }
}
