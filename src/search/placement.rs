//! The distinct ways of laying a pattern on the board.

use std::cmp::Reverse;

use super::pattern::Pattern;
use crate::go::{Point, Rect, Symmetry};

/// Turns a point into an index: `base + x * across + y * down`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strides {
    base: i32,
    across: i32,
    down: i32,
}

impl Strides {
    #[inline(always)]
    pub fn at(self, point: Point) -> usize {
        (self.base + i32::from(point.x) * self.across + i32::from(point.y) * self.down) as usize
    }
}

/// A symmetry, with or without a colour swap, and where it takes the pattern's rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orientation {
    symmetry: Symmetry,
    pub swapped: bool,
    rect: Rect,
    /// The upper left corners that it slides over.
    corners: Rect,
    /// Another orientation that has the colours swapped and yet the same cells.
    pub twin: Option<Symmetry>,
}

/// An orientation at one offset.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub orientation: Orientation,
    pub rect: Rect,
}

impl Orientation {
    fn new(pattern: &Pattern, symmetry: Symmetry, swapped: bool) -> Orientation {
        let rect = symmetry.apply_to_rect(pattern.rect, pattern.size);
        let slides = |axis: usize| pattern.slides[axis ^ usize::from(symmetry.swaps_axes())];
        let range = |axis, at, len, lines: u8| if slides(axis) { (1, lines - 1 - len) } else { (at, at) };
        let (left, right) = range(0, rect.min.x, rect.width(), pattern.size.width());
        let (top, bottom) = range(1, rect.min.y, rect.height(), pattern.size.height());
        Orientation {
            symmetry,
            swapped,
            rect,
            corners: Rect::spanning(Point::new(left, top), Point::new(right, bottom)),
            twin: None,
        }
    }

    /// Whether both have the same cells and sequence on the same points.
    fn coincides(&self, other: &Orientation, pattern: &Pattern) -> bool {
        if (self.corners, self.rect.width()) != (other.corners, other.rect.width()) {
            return false;
        }
        let ours = to_cell(pattern, self.symmetry, self.rect);
        let theirs = to_cell(pattern, other.symmetry, self.rect);
        let swap = self.swapped != other.swapped;
        let agrees = |point| {
            let ours = ours.at(point);
            let theirs = theirs.at(point);
            pattern.cells[ours] == pattern.cells[theirs].swapped_if(swap)
                && pattern.sequence.iter().all(|&(cell, _)| !swap && (cell == ours) == (cell == theirs))
        };
        // Empty points mostly agree, so the stones are the quickest to show a difference.
        let on_board = |stone: Point| Point::new(pattern.rect.min.x + stone.x, pattern.rect.min.y + stone.y);
        let mut stones = pattern.stones.iter().map(|&(stone, _)| self.symmetry.apply(on_board(stone), pattern.size));
        stones.all(agrees) && self.rect.points().all(agrees)
    }
}

/// From a point of the board to its cell, for a pattern that is turned by `symmetry` and lies on `rect`.
#[inline]
pub(super) fn to_cell(pattern: &Pattern, symmetry: Symmetry, rect: Rect) -> Strides {
    let width = i32::from(pattern.rect.width());
    let height = i32::from(pattern.rect.height());
    let (first_x, x) = if symmetry.flips_x() { (width - 1, -1) } else { (0, 1) };
    let (first_y, y) = if symmetry.flips_y() { ((height - 1) * width, -width) } else { (0, width) };
    let (across, down) = if symmetry.swaps_axes() { (y, x) } else { (x, y) };
    Strides { base: first_x + first_y - i32::from(rect.min.x) * across - i32::from(rect.min.y) * down, across, down }
}

impl Placement {
    #[inline]
    pub fn to_cell(self, pattern: &Pattern) -> Strides {
        to_cell(pattern, self.orientation.symmetry, self.rect)
    }

    /// From a point of the pattern to its offset on the board.
    #[inline]
    pub fn to_board(self, pattern: &Pattern) -> Strides {
        let symmetry = self.orientation.symmetry;
        let line = i32::from(pattern.size.width());
        let (x, y) = if symmetry.swaps_axes() { (line, 1) } else { (1, line) };
        let flip = |flips, len: u8, step: i32| if flips { ((i32::from(len) - 1) * step, -step) } else { (0, step) };
        let (first_x, across) = flip(symmetry.flips_x(), pattern.rect.width(), x);
        let (first_y, down) = flip(symmetry.flips_y(), pattern.rect.height(), y);
        Strides { base: pattern.size.offset(self.rect.min) as i32 + first_x + first_y, across, down }
    }
}

/// Smaller for the cell that a player expects to see: furthest right, then furthest up.
pub(super) fn expectedness(pattern: &Pattern, cell: usize) -> impl Ord + use<> {
    (Reverse(cell % usize::from(pattern.rect.width())), cell)
}

pub(super) struct Placements {
    /// Ordered by their corners, so that neighbours share what is in the cache.
    pub all: Vec<Placement>,
    /// The symmetries other than the identity that map the pattern onto itself.
    own_symmetries: Vec<Symmetry>,
}

impl Placements {
    pub fn new(pattern: &Pattern, fixed_color: bool) -> Placements {
        let mut kept = Vec::<Orientation>::with_capacity(16);
        let mut own_symmetries = Vec::new();
        for swapped in [false, true].into_iter().take(if fixed_color { 1 } else { 2 }) {
            for symmetry in Symmetry::all(pattern.size) {
                let orientation = Orientation::new(pattern, symmetry, swapped);
                match kept.iter().position(|earlier| earlier.coincides(&orientation, pattern)) {
                    None => kept.push(orientation),
                    Some(same) if kept[same].swapped != swapped => kept[same].twin = Some(symmetry),
                    Some(0) => own_symmetries.push(symmetry),
                    Some(_) => {}
                }
            }
        }
        let mut all = Vec::with_capacity(kept.iter().map(|orientation| orientation.corners.area()).sum());
        for orientation in kept {
            let right = orientation.rect.width() - 1;
            let down = orientation.rect.height() - 1;
            let at = |min: Point| Placement {
                orientation,
                rect: Rect { min, max: Point::new(min.x + right, min.y + down) },
            };
            all.extend(orientation.corners.points().map(at));
        }
        all.sort_by_key(|placement| (placement.rect.min.y, placement.rect.min.x));
        Placements { all, own_symmetries }
    }

    /// Of a cell and its equivalents, the one that a player expects.
    pub fn shown_cell(&self, pattern: &Pattern, cell: usize) -> usize {
        let point = pattern.rect.point_at(cell);
        self.equivalents(pattern)
            .map(|cells| cells.at(point))
            .min_by_key(|&cell| expectedness(pattern, cell))
            .unwrap_or(cell)
    }

    /// For each symmetry of the pattern's own, the map from its points to the cells that they become.
    pub fn equivalents(&self, pattern: &Pattern) -> impl Iterator<Item = Strides> {
        let all = self.own_symmetries.iter().chain([&Symmetry::IDENTITY]);
        all.map(|&symmetry| to_cell(pattern, symmetry, pattern.rect))
    }

    pub fn is_symmetric(&self) -> bool {
        !self.own_symmetries.is_empty()
    }
}
