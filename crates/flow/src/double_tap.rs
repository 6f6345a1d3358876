//! Tells the second half of a double tap from a tap of its own, by time and place.

/// How long after a finger lifts the next touch can still be part of the same double tap.
const MILLIS: f64 = 350.0;

/// The same once the turn has passed to another player, whose own first tap never comes so soon.
const MILLIS_ON_NEW_TURN: f64 = 700.0;

/// How far, in CSS pixels, a second touch may stray off the control that the first one pressed.
const SLIP: f64 = 16.0;

/// The same once the screen has changed. It is less than the size of any control.
const SLIP_ON_NEW_SCREEN: f64 = 40.0;

/// A touch or a click.
#[derive(Clone, Copy)]
pub struct Tap {
    /// Milliseconds, on any one clock.
    pub time: f64,
    /// Pixels from the left of the window.
    pub x: f64,
    /// Pixels from the top of the window.
    pub y: f64,
    /// Whether its control is meant to be pressed again and again.
    pub repeats: bool,
}

/// The last tap that counted.
#[derive(Clone, Copy)]
pub struct LastTap {
    tap: Tap,
    control: Option<[f64; 4]>,
    slip: f64,
    millis: f64,
}

impl LastTap {
    /// `control` holds the left, top, right and bottom edges of what `tap` pressed.
    pub fn new(tap: Tap, control: Option<[f64; 4]>) -> Self {
        let (slip, millis) = (SLIP, MILLIS);
        Self {
            tap,
            control,
            slip,
            millis,
        }
    }

    /// The same tap, once the screen has changed under it.
    #[must_use]
    pub fn on_new_screen(self) -> Self {
        let slip = SLIP_ON_NEW_SCREEN;
        Self { slip, ..self }
    }

    /// The same tap, once it has ended a turn.
    #[must_use]
    pub fn on_new_turn(self) -> Self {
        let millis = MILLIS_ON_NEW_TURN;
        Self { millis, ..self }
    }

    /// Whether `next` only doubles this tap, and so must do nothing.
    pub fn is_doubled_by(self, next: Tap) -> bool {
        let is_soon = (0.0..self.millis).contains(&(next.time - self.tap.time));
        let (across, down) = (next.x - self.tap.x, next.y - self.tap.y);
        let is_near = across * across + down * down <= self.slip * self.slip;
        let is_on_control = self.control.is_some_and(|[left, top, right, bottom]| {
            (left..right).contains(&next.x) && (top..bottom).contains(&next.y)
        });
        is_soon && (is_near || is_on_control) && !(self.tap.repeats && next.repeats)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(time: f64, x: f64, y: f64) -> Tap {
        let repeats = false;
        Tap {
            time,
            x,
            y,
            repeats,
        }
    }

    /// The middle of a button 200 wide and 44 high.
    fn first(repeats: bool) -> LastTap {
        let mut middle = tap(1000.0, 100.0, 22.0);
        middle.repeats = repeats;
        LastTap::new(middle, Some([0.0, 0.0, 200.0, 44.0]))
    }

    #[test]
    fn a_second_tap_on_the_same_control_counts_only_after_a_pause() {
        assert!(first(false).is_doubled_by(tap(1130.0, 190.0, 5.0)));
        assert!(!first(false).is_doubled_by(tap(1350.0, 100.0, 22.0)));
    }

    #[test]
    fn a_slow_double_tap_does_not_play_for_the_next_player() {
        let ended = first(false).on_new_turn();
        assert!(ended.is_doubled_by(tap(1500.0, 100.0, 22.0)));
        assert!(!ended.is_doubled_by(tap(1700.0, 100.0, 22.0)));
    }

    #[test]
    fn a_quick_tap_on_a_neighbour_counts_unless_it_strays_onto_a_new_screen() {
        let (edge, middle) = (tap(1130.0, 100.0, 50.0), tap(1130.0, 100.0, 66.0));
        assert!(!first(false).is_doubled_by(edge));
        assert!(first(false).on_new_screen().is_doubled_by(edge));
        assert!(!first(false).on_new_screen().is_doubled_by(middle));
    }

    #[test]
    fn a_control_repeats_only_while_it_stays_under_the_finger() {
        let mut again = tap(1130.0, 100.0, 22.0);
        assert!(first(true).is_doubled_by(again));
        again.repeats = true;
        assert!(!first(true).is_doubled_by(again));
        assert!(first(false).is_doubled_by(again));
    }
}
