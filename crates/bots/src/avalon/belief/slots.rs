//! Sets of role cards, and the ways to deal them.

use roundtable_rules::avalon::{Lineup, Role};

/// Some of a line-up's role cards: one bit for each place in [`Lineup::roles`], good before evil.
pub type Slots = u16;

pub const MOST_SEATS: usize = 10;
const MOST_ON_A_SIDE: usize = 6;

pub fn slots_where(lineup: &Lineup, fits: impl Fn(Role) -> bool) -> Slots {
    let roles = lineup.roles().iter().rev();
    roles.fold(0, |slots, &role| slots << 1 | Slots::from(fits(role)))
}

/// In how many ways each of one side's seats can get a different card from among its own.
/// The side's cards must be the lowest bits.
pub fn ways_to_deal(seats: impl Iterator<Item = Slots>) -> u32 {
    let mut choices = [0; MOST_ON_A_SIDE];
    let mut all = 0;
    for (choice, slots) in choices.iter_mut().zip(seats) {
        *choice = usize::from(slots);
        all = all << 1 | 1;
    }
    let mut ways = [0; 1 << MOST_ON_A_SIDE];
    ways[0] = 1;
    for dealt in 0..all {
        if ways[dealt] == 0 {
            continue;
        }
        let mut free = choices[dealt.count_ones() as usize] & all & !dealt;
        while free != 0 {
            ways[dealt | 1 << free.trailing_zeros()] += ways[dealt];
            free &= free - 1;
        }
    }
    ways[all]
}
