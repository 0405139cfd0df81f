use serde::{Deserialize, Serialize};

use super::Point;

/// A rectangle of points, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rect {
    /// The upper left corner.
    pub min: Point,
    /// The lower right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle with these opposite corners.
    pub fn spanning(a: Point, b: Point) -> Rect {
        Rect { min: Point::new(a.x.min(b.x), a.y.min(b.y)), max: Point::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// In points, so at least 1.
    pub fn width(self) -> u8 {
        self.max.x - self.min.x + 1
    }

    /// In points, so at least 1.
    pub fn height(self) -> u8 {
        self.max.y - self.min.y + 1
    }

    /// The number of its points.
    pub fn area(self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    /// Points on its border are inside.
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// The place of a point in [`Rect::points`].
    pub fn offset(self, point: Point) -> usize {
        usize::from(point.y - self.min.y) * usize::from(self.width()) + usize::from(point.x - self.min.x)
    }

    /// The point at that place in [`Rect::points`].
    pub(crate) fn point_at(self, offset: usize) -> Point {
        let width = usize::from(self.width());
        Point::new(self.min.x + (offset % width) as u8, self.min.y + (offset / width) as u8)
    }

    /// All points, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.min.y..self.max.y + 1).flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Point::new(x, y)))
    }
}
