//! Where the seats stand round a table.

use std::ops::RangeInclusive;

use roundtable_flow::rules::Seat;

pub const SIZES: RangeInclusive<usize> = 3..=10;

/// Where the seats down the left side stand, in percent, for three players and up. Seat 0 is at the
/// foot of the table, and the right side mirrors the left. Rows are far enough apart that the
/// longest names never meet.
const LEFT_SIDE: [&[(u8, u8)]; 8] = [
    &[(0, 15)],
    &[(0, 50), (50, 0)],
    &[(0, 58), (14, 4)],
    &[(0, 72), (0, 28), (50, 0)],
    &[(2, 75), (0, 36), (22, 0)],
    &[(7, 77), (0, 50), (7, 23), (50, 0)],
    &[(9, 79), (0, 53), (3, 26), (24, 0)],
    &[(9, 80), (0, 60), (0, 40), (9, 20), (50, 0)],
];

pub fn position(seat: Seat, players: usize) -> (u8, u8) {
    let left = LEFT_SIDE[players - SIZES.start()];
    match seat.index() {
        0 => (50, 100),
        index if index <= left.len() => left[index - 1],
        index => {
            let (x, y) = left[players - index - 1];
            (100 - x, y)
        }
    }
}

#[cfg(test)]
mod tests {
    use roundtable_flow::rules::Seats;

    use super::*;

    #[test]
    fn seats_run_clockwise_from_the_foot() {
        for players in SIZES {
            let angle = |seat| {
                let (x, y) = position(seat, players);
                let turned = (50.0 - f64::from(x)).atan2(f64::from(y) - 50.0);
                turned.rem_euclid(std::f64::consts::TAU)
            };
            let angles: Vec<f64> = Seats::all(players).iter().map(angle).collect();
            assert!(angles.is_sorted_by(|a, b| a < b), "{players}: {angles:?}");
        }
    }
}
