//! Makes a double tap do one thing, on every control of the page. `flow::double_tap` has the rule.

use std::cell::Cell;

use roundtable_device::input::{self, Pointer};
use roundtable_flow::double_tap::{LastTap, Tap};

const CONTROL: &str = "button, summary, a, label";

/// What is meant to be tapped again and again. A double tap in a field selects a word.
const REPEATING: &str = "[data-repeats], input, textarea";

thread_local! {
    static LAST: Cell<Option<LastTap>> = const { Cell::new(None) };
}

/// Call once, at the root.
pub fn start() {
    input::filter_taps(
        |touch| {
            LAST.get()
                .is_some_and(|last| last.is_doubled_by(tap(touch)))
        },
        |click| LAST.set(Some(LastTap::new(tap(click), click.edges_of(CONTROL)))),
    );
}

/// Says that the screen has changed, so that a second tap is also ignored a little way off the
/// control that the first one pressed.
pub fn arm() {
    LAST.set(LAST.get().map(LastTap::on_new_screen));
}

/// Says that the turn has passed, so that even a slow second tap does not play for the next player.
pub fn arm_for_new_turn() {
    LAST.set(LAST.get().map(LastTap::on_new_turn));
}

fn tap(pointer: &Pointer) -> Tap {
    let (x, y) = pointer.position();
    Tap {
        time: pointer.time(),
        x,
        y,
        repeats: pointer.is_on(REPEATING),
    }
}
