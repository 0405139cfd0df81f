//! The distinct ways of laying a pattern on the board.

use std::cell::OnceCell;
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
    pub symmetry: Symmetry,
    pub swapped: bool,
    rect: Rect,
    /// The upper left corners that it slides over.
    corners: Rect,
    /// Another orientation that has the colours swapped and yet the same cells.
    pub twin: Option<Symmetry>,
    /// The place in [`Placements::orientations`] of the first that has the same cells on the same points.
    pub first_alike: u8,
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
            first_alike: 0,
        }
    }

    /// From the upper left corner of its rectangle to a point of the pattern.
    fn offset_of(&self, pattern: &Pattern, point: Point) -> (u8, u8) {
        let turned = self.symmetry.apply(point, pattern.size);
        (turned.x - self.rect.min.x, turned.y - self.rect.min.y)
    }

    /// Where a point of the pattern lies when this is laid on `rect`.
    pub fn place_of(&self, pattern: &Pattern, point: Point, rect: Rect) -> Point {
        let (x, y) = self.offset_of(pattern, point);
        Point::new(rect.min.x + x, rect.min.y + y)
    }

    /// The placement that puts a point of the pattern on `at`, if it slides so far.
    pub fn putting(self, pattern: &Pattern, point: Point, at: Point) -> Option<Placement> {
        let (x, y) = self.offset_of(pattern, point);
        let min = Point::new(at.x.checked_sub(x)?, at.y.checked_sub(y)?);
        self.corners.contains(min).then(|| self.at(min))
    }

    fn at(self, min: Point) -> Placement {
        let max = Point::new(min.x + self.rect.width() - 1, min.y + self.rect.height() - 1);
        Placement { orientation: self, rect: Rect { min, max } }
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
    /// Every symmetry, and then each again with the colours swapped unless they are fixed.
    pub orientations: Vec<Orientation>,
    all: OnceCell<Vec<Placement>>,
    /// The symmetries other than the identity that map the pattern onto itself.
    own_symmetries: Vec<Symmetry>,
}

impl Placements {
    pub fn new(pattern: &Pattern, fixed_color: bool) -> Placements {
        let mut orientations = Vec::<Orientation>::with_capacity(16);
        let mut own_symmetries = Vec::new();
        for swapped in [false, true].into_iter().take(if fixed_color { 1 } else { 2 }) {
            for symmetry in Symmetry::all(pattern.size) {
                let orientation = Orientation::new(pattern, symmetry, swapped);
                let is_alike = |(place, earlier): (u8, &Orientation)| {
                    earlier.first_alike == place && earlier.coincides(&orientation, pattern)
                };
                let alike = (0..).zip(&orientations).position(is_alike);
                match alike {
                    Some(same) if orientations[same].swapped != swapped => orientations[same].twin = Some(symmetry),
                    Some(0) => own_symmetries.push(symmetry),
                    _ => {}
                }
                orientations
                    .push(Orientation { first_alike: alike.unwrap_or(orientations.len()) as u8, ..orientation });
            }
        }
        Placements { orientations, all: OnceCell::new(), own_symmetries }
    }

    /// Ordered by their corners, so that neighbours share what is in the cache.
    pub fn all(&self) -> &[Placement] {
        self.all.get_or_init(|| {
            let mut all = Vec::new();
            for (_, orientation) in (0..).zip(&self.orientations).filter(|(place, one)| one.first_alike == *place) {
                all.extend(orientation.corners.points().map(|min| orientation.at(min)));
            }
            all.sort_by_key(|placement| (placement.rect.min.y, placement.rect.min.x));
            all
        })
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
