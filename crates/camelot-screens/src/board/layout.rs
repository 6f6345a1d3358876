//! Where things lie on `assets/art/landscape.svg`, in percent of its width and height.

use roundtable_flow::rules::camelot::Place;

/// A rectangle of the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Area {
    pub const ROUND_TABLE: Self = Self::new(39, 75, 24, 25);

    const fn new(left: usize, top: usize, width: usize, height: usize) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    pub fn of(place: Place) -> Self {
        match place {
            Place::Picts => Self::new(0, 10, 30, 28),
            Place::Grail => Self::new(36, 10, 64, 22),
            Place::BlackKnight => Self::new(0, 39, 28, 32),
            Place::Camelot => Self::new(30, 33, 40, 41),
            Place::Lancelot | Place::Dragon => Self::new(70, 34, 30, 35),
            Place::Excalibur => Self::new(0, 74, 38, 26),
            Place::Saxons => Self::new(64, 74, 36, 26),
        }
    }

    pub(super) fn style(self) -> String {
        let Self {
            left,
            top,
            width,
            height,
        } = self;
        format!("--left:{left};--top:{top};--width:{width};--height:{height}")
    }

    /// Its middle, as the variables that a flying card aims at.
    pub fn target(self) -> String {
        let (x, y) = (self.left + self.width / 2, self.top + self.height / 2);
        format!("--x:{x};--y:{y}")
    }

    /// Where pawn `index` of `count` stands, and how wide it may be. They fill rows upwards.
    pub(super) fn stand(self, index: usize, count: usize) -> String {
        const WIDEST: usize = 24;
        const NARROWEST: usize = 13;
        let across = self.width / NARROWEST;
        let (row, column) = (index / across, index % across);
        let in_row = across.min(count - row * across);
        let room = WIDEST.min(self.width / in_row);
        // In halves of a percent.
        let x = 2 * self.left + self.width + room * (2 * column + 1) - room * in_row;
        let y = self.top + self.height;
        format!("--half-x:{x};--y:{y};--row:{row};--room:{room}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_areas_overlap() {
        let places = Place::ALL.into_iter().filter(|&one| one != Place::Dragon);
        let areas: Vec<Area> = places.map(Area::of).chain([Area::ROUND_TABLE]).collect();
        for (index, one) in areas.iter().enumerate() {
            assert!(one.left + one.width <= 100 && one.top + one.height <= 100);
            for other in &areas[..index] {
                let is_before =
                    |a: &Area, b: &Area| a.left + a.width <= b.left || a.top + a.height <= b.top;
                assert!(
                    is_before(one, other) || is_before(other, one),
                    "{one:?} {other:?}"
                );
            }
        }
    }
}
