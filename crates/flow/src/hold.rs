//! The hold that stands between a cover and a secret.
//!
//! A secret shows only while the finger or key that began the hold is down. Fingers and keys are
//! not told apart: the lifting of any of them, anywhere, ends the hold.

/// How long a press must last. It is longer than any tap.
pub const HOLD_MILLIS: u32 = 400;

/// How far a hold has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hold {
    /// Nothing presses the pad.
    #[default]
    Free,
    /// The last press ended too soon.
    Tapped,
    /// A press has begun, and its timer runs.
    Pressing,
    /// The secret shows.
    Held,
}

/// What the pad notices.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A finger or key went down on the pad.
    Press,
    /// The timer of [`Effect::StartTimer`] ran out.
    Timer,
    /// A finger or key was lifted or cancelled anywhere, or the pad or the page lost the focus.
    Lift,
}

/// What the pad must do after an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Send [`Input::Timer`] after [`HOLD_MILLIS`], in place of any timer that still runs.
    StartTimer,
    /// Show the secret.
    Show,
    /// Hide the secret.
    Hide,
}

impl Hold {
    /// The state after `input`, and what to do about it.
    pub fn after(self, input: Input) -> (Self, Option<Effect>) {
        match (self, input) {
            (Self::Free | Self::Tapped, Input::Press) => (Self::Pressing, Some(Effect::StartTimer)),
            (Self::Pressing, Input::Timer) => (Self::Held, Some(Effect::Show)),
            (Self::Pressing, Input::Lift) => (Self::Tapped, None),
            (Self::Held, Input::Lift) => (Self::Free, Some(Effect::Hide)),
            _ => (self, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A pad under three fingers or keys.
    #[derive(Default)]
    struct Pad {
        hold: Hold,
        now: u32,
        timer: Option<u32>,
        is_showing: bool,
        showings: u32,
        /// When each went down, and whether on the pad.
        down: [Option<(u32, bool)>; 3],
    }

    impl Pad {
        fn feed(&mut self, input: Input) {
            let (hold, effect) = self.hold.after(input);
            self.hold = hold;
            match effect {
                Some(Effect::StartTimer) => self.timer = Some(self.now + HOLD_MILLIS),
                Some(shown) => {
                    assert_ne!(self.is_showing, shown == Effect::Show);
                    self.is_showing ^= true;
                    self.showings += u32::from(self.is_showing);
                }
                None => {}
            }
        }

        fn wait(&mut self, millis: u32) {
            self.now += millis;
            if self.timer.take_if(|due| *due <= self.now).is_some() {
                self.feed(Input::Timer);
            }
        }
    }

    #[test]
    fn a_secret_shows_only_under_a_finger_or_key_that_has_stayed_on_the_pad() {
        let (mut pad, mut seed) = (Pad::default(), 1_u64);
        let mut below = |limit: u64| {
            seed = seed * 48_271 % 2_147_483_647;
            (seed % limit) as u32
        };
        for _ in 0..100_000 {
            let finger = below(3) as usize;
            match (below(8), pad.down[finger]) {
                (0, _) => pad.feed(Input::Lift),
                (1..=3, _) => pad.wait(below(600)),
                (_, Some(_)) => {
                    pad.down[finger] = None;
                    pad.feed(Input::Lift);
                }
                (roll, None) => {
                    pad.down[finger] = Some((pad.now, roll > 4));
                    if roll > 4 {
                        pad.feed(Input::Press);
                    }
                }
            }
            let mut down = pad.down.iter().flatten();
            let is_held = down.any(|&(since, on_pad)| on_pad && pad.now >= since + HOLD_MILLIS);
            assert!(is_held || !pad.is_showing);
        }
        assert!(pad.showings > 1000, "{} showings", pad.showings);
    }
}
