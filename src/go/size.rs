use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Point, Rect};

/// The width and height of a board. It serialises as `[width, height]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number]"))]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// 19×19, which SGF assumes where a record states no size.
    pub const STANDARD: Size = Size { width: 19, height: 19 };
    /// SGF has letters for this many lines.
    pub const MAX_LINES: u8 = 52;

    /// `None` unless both sides have 1 to 52 lines.
    pub fn new(width: u8, height: u8) -> Option<Size> {
        let lines = 1..=Size::MAX_LINES;
        (lines.contains(&width) && lines.contains(&height)).then_some(Size { width, height })
    }

    /// Reads `19`, `9x13` or `9:13`.
    pub fn read(text: &str) -> Option<Size> {
        let (width, height) = text.split_once([':', 'x', 'X', '×']).unwrap_or((text, text));
        Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether a point lies on the board.
    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The place of a point in a list of all points, row by row.
    pub fn offset(self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// The whole board.
    pub fn rect(self) -> Rect {
        Rect::spanning(Point::new(0, 0), Point::new(self.width - 1, self.height - 1))
    }

    /// All points, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rect().points()
    }

    /// On which line a point lies from the nearer side and from the nearer end: `(4, 4)` for a corner star point.
    pub fn lines(self, point: Point) -> (u8, u8) {
        ((point.x + 1).min(self.width - point.x), (point.y + 1).min(self.height - point.y))
    }

    /// The points that carry a dot.
    pub fn star_points(self) -> Vec<Point> {
        let shorter = self.width.min(self.height);
        let inset = if shorter >= 13 { 4 } else { 3 };
        let is_star = |&point: &Point| {
            let (across, down) = self.lines(point);
            let mid_x = point.x * 2 + 1 == self.width;
            let mid_y = point.y * 2 + 1 == self.height;
            let on_side = mid_x && down == inset || mid_y && across == inset;
            (across, down) == (inset, inset) || mid_x && mid_y || on_side && shorter >= 15
        };
        self.points().filter(|_| shorter >= 7).filter(is_star).collect()
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}×{}", self.width, self.height)
    }
}

impl TryFrom<[u8; 2]> for Size {
    type Error = &'static str;

    fn try_from([width, height]: [u8; 2]) -> Result<Size, Self::Error> {
        Size::new(width, height).ok_or("a board size is 1 to 52 lines each way")
    }
}

impl From<Size> for [u8; 2] {
    fn from(size: Size) -> [u8; 2] {
        [size.width, size.height]
    }
}
