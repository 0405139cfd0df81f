use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Color, Size};

/// An intersection, counted from 0 at the upper left.
///
/// It displays and serialises as its two SGF letters, such as `pd`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Point {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

const SGF_LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const COLUMNS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

impl Point {
    /// It need not lie on any board: see [`Size::contains`].
    pub const fn new(x: u8, y: u8) -> Point {
        Point { x, y }
    }

    /// Reads two SGF letters.
    #[inline]
    pub fn from_sgf(letters: &str) -> Option<Point> {
        let line = |letter: u8| match letter {
            b'a'..=b'z' => Some(letter - b'a'),
            b'A'..=b'Z' => Some(letter - b'A' + 26),
            _ => None,
        };
        match *letters.as_bytes() {
            [x, y] => Some(Point::new(line(x)?, line(y)?)),
            _ => None,
        }
    }

    pub(crate) fn letters(self) -> [u8; 2] {
        [self.x, self.y].map(|line| SGF_LETTERS.get(usize::from(line)).copied().unwrap_or(b'?'))
    }

    /// The name that players use, such as `Q16`: letters without I, rows from the bottom.
    pub fn name(self, size: Size) -> String {
        format!("{}{}", Point::column_name(self.x), size.height().saturating_sub(self.y))
    }

    /// The point of that [name](Point::name), in either letter case.
    pub fn from_name(name: &str, size: Size) -> Option<Point> {
        let (column, row) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let x = (0..size.width()).find(|&x| Point::column_name(x).eq_ignore_ascii_case(column))?;
        let point = Point::new(x, size.height().checked_sub(row.parse().ok()?)?);
        size.contains(point).then_some(point)
    }

    /// `A` to `Z` without I, then `AA`, `AB` and so on.
    pub(crate) fn column_name(x: u8) -> String {
        let lap = usize::from(x) / COLUMNS.len();
        let letter = usize::from(x) % COLUMNS.len();
        format!("{}{}", &COLUMNS[lap.saturating_sub(1)..lap], &COLUMNS[letter..=letter])
    }

    /// The number of king's moves between two points.
    pub(crate) fn distance(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(str::from_utf8(&self.letters()).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Point, D::Error> {
        let letters = String::deserialize(deserializer)?;
        Point::from_sgf(&letters)
            .ok_or_else(|| de::Error::custom(format!("{letters:?} is not an SGF point such as \"pd\"")))
    }
}

/// A stone played, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    /// Who played or passed.
    pub color: Color,
    /// `None` is a pass.
    pub point: Option<Point>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_skip_i_and_count_from_the_bottom() {
        assert_eq!(Point::from_sgf("pd").unwrap().name(Size::STANDARD), "Q16");
        assert_eq!(Point::new(8, 18).name(Size::STANDARD), "J1");
        assert_eq!(Point::from_name("I5", Size::STANDARD), None);
        assert_eq!(Point::from_name("A0", Size::STANDARD), None);
    }

    #[test]
    fn every_point_of_the_largest_board_reads_back() {
        let size = Size::new(52, 52).unwrap();
        for point in size.points() {
            assert_eq!(Point::from_sgf(&point.to_string()), Some(point));
            assert_eq!(Point::from_name(&point.name(size), size), Some(point));
        }
    }
}
