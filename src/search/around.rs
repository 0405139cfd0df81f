//! The surroundings of a point as a pattern, for searches that need no rectangle.

use serde::{Deserialize, Serialize};

use super::{Cell, Query};
use crate::go::{Point, Rect, Size};

/// The points near a centre. The rest of its rectangle may hold anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Around {
    /// Mostly the last move.
    pub centre: Point,
    /// The square of the greatest distance from the centre: 2 takes its eight neighbours in.
    pub reach: u16,
}

/// A centre on this line or nearer keeps its distance from the edge.
const PINNED: u8 = 5;

/// The rectangle reaches at least so far, since most answers to a move lie there.
const ANSWERS: u8 = 2;

impl Around {
    /// The reach that takes any board in.
    pub const WHOLE: u16 = 9999;

    /// Marks surroundings whose reach is still to be found. Until then they are the whole board.
    pub const UNFITTED: u16 = u16::MAX;

    /// The reaches that are tried, the narrowest first.
    pub const REACHES: [u16; 13] = [2, 4, 5, 8, 10, 13, 18, 25, 36, 50, 72, 100, Around::WHOLE];

    /// Those whose reach is still to be found.
    pub fn unfitted(centre: Point) -> Around {
        Around { centre, reach: Around::UNFITTED }
    }

    /// Whether a point is near enough to count.
    pub fn contains(self, point: Point) -> bool {
        let [across, down] = [point.x.abs_diff(self.centre.x), point.y.abs_diff(self.centre.y)].map(u32::from);
        across * across + down * down <= self.reach.into()
    }

    /// The points in which continuations are counted.
    pub fn rect(self, size: Size) -> Rect {
        let radius = (self.reach.isqrt().min(99) as u8).max(ANSWERS);
        let span = |at: u8, lines: u8| {
            let first = if at < PINNED { 0 } else { at.saturating_sub(radius) };
            let last = if at + PINNED >= lines { lines - 1 } else { at.saturating_add(radius).min(lines - 1) };
            (first, last)
        };
        let (left, right) = span(self.centre.x, size.width());
        let (top, bottom) = span(self.centre.y, size.height());
        Rect::spanning(Point::new(left, top), Point::new(right, bottom))
    }

    /// The next of [`Around::REACHES`] in that direction, if there is one.
    pub fn resized(self, is_wider: bool) -> Option<Around> {
        let mut reaches = Around::REACHES.into_iter();
        let reach = if is_wider {
            reaches.find(|&reach| reach > self.reach)
        } else {
            reaches.rfind(|&reach| reach < self.reach)
        };
        Some(Around { reach: reach?, ..self })
    }

    /// These points of a position. Colours are fixed only at the reach of [`Around::WHOLE`].
    pub fn query(self, size: Size, cell: impl Fn(Point) -> Cell) -> Query {
        let near = |point| if self.contains(point) { cell(point) } else { Cell::Anything };
        Query { fixed_color: self.reach >= Around::WHOLE, ..Query::from_cells(size, self.rect(size), near) }
    }
}
