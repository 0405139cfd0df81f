//! Which stones came early in their corner.
//!
//! A stone that is never removed is part of every later position. So where a pattern leaves room
//! for only `n` stones in a corner, each of its own came before `n` lasting ones lay there.

use crate::go::{Point, Rect, Size};

/// A point has a bitmap for each: the rows that had a stone there before its corner held so many lasting stones.
pub const EARLY: [usize; 3] = [2, 5, 10];

/// The four corners, which do not overlap. Most joseki patterns cover seven lines.
pub fn corners(size: Size) -> impl Iterator<Item = Rect> {
    let (lines, last) = ((size.width().min(size.height()) / 2).min(7), size.rect().max);
    let corner = move |(x, y)| Rect::spanning(Point::new(x, y), Point::new(x + lines - 1, y + lines - 1));
    let (right, bottom) = (last.x + 1 - lines, last.y + 1 - lines);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].into_iter().take(if lines > 0 { 4 } else { 0 }).map(corner)
}

/// Whether a point of a corner has such bitmaps. The others are seldom part of a joseki.
pub fn has_early(size: Size, point: Point) -> bool {
    let (across, down) = size.lines(point);
    (2..=6).contains(&across) && (2..=6).contains(&down)
}
