use serde::{Deserialize, Serialize};

use super::{Board, Point, Rect, Size};

/// One of the eight ways to turn or mirror a board: the flips, then a swap of the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves every point where it is.
    pub const IDENTITY: Symmetry = Symmetry(0);
    /// Exchanges left and right.
    pub const MIRROR: Symmetry = Symmetry(1);
    /// Exchanges top and bottom.
    pub const FLIP: Symmetry = Symmetry(2);
    /// A quarter turn to the right.
    pub const CLOCKWISE: Symmetry = Symmetry(6);

    /// Those that map a board onto itself: eight for a square, four otherwise. The identity comes first.
    pub fn all(size: Size) -> impl Iterator<Item = Symmetry> + Clone {
        (0..if size.width() == size.height() { 8 } else { 4 }).map(Symmetry)
    }

    pub(crate) fn flips_x(self) -> bool {
        self.0 & 1 != 0
    }

    pub(crate) fn flips_y(self) -> bool {
        self.0 & 2 != 0
    }

    pub(crate) fn swaps_axes(self) -> bool {
        self.0 & 4 != 0
    }

    /// Where a point of a board of `size` goes.
    #[inline]
    pub fn apply(self, point: Point, size: Size) -> Point {
        let x = if self.flips_x() { size.width() - 1 - point.x } else { point.x };
        let y = if self.flips_y() { size.height() - 1 - point.y } else { point.y };
        if self.swaps_axes() { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// The one that takes every point back.
    pub fn inverse(self) -> Symmetry {
        let is_quarter_turn = self.swaps_axes() && self.flips_x() != self.flips_y();
        Symmetry(if is_quarter_turn { self.0 ^ 3 } else { self.0 })
    }

    /// Where a rectangle on a board of `size` goes.
    pub fn apply_to_rect(self, rect: Rect, size: Size) -> Rect {
        Rect::spanning(self.apply(rect.min, size), self.apply(rect.max, size))
    }

    /// The board afterwards. Only one that is not square can change.
    pub fn apply_to_size(self, size: Size) -> Size {
        if self.swaps_axes() { Size::new(size.height(), size.width()).unwrap_or(size) } else { size }
    }
}

impl Board {
    /// A point, and then those that a symmetry of this position takes it to.
    pub fn equivalents(&self, point: Point) -> Vec<Point> {
        let size = self.size();
        let keeps =
            |symmetry: &Symmetry| self.stones().all(|(at, color)| self.get(symmetry.apply(at, size)) == Some(color));
        Symmetry::all(size).filter(keeps).map(|symmetry| symmetry.apply(point, size)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inverse_takes_a_point_back() {
        let (size, point) = (Size::new(9, 13).unwrap(), Point::new(1, 4));
        for turn in Symmetry::all(Size::STANDARD) {
            assert_eq!(turn.inverse().apply(turn.apply(point, size), turn.apply_to_size(size)), point);
        }
    }

    #[test]
    fn clockwise_takes_the_upper_left_to_the_upper_right() {
        assert_eq!(Symmetry::CLOCKWISE.apply(Point::new(0, 0), Size::new(9, 13).unwrap()), Point::new(12, 0));
    }
}
