//! The points near a move as bits, so that two positions are compared in a few instructions.

use std::ops::BitOr;

use crate::go::{Point, Rect, Size, Symmetry};

/// Lines on each side of the centre.
const RADIUS: i32 = 5;
const SIDE: i32 = RADIUS * 2 + 1;

/// A set of points of the window, row by row.
pub type Points = u128;

/// A point of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u8);

const ALL: Points = (1 << (SIDE * SIDE)) - 1;
const FIRST_COLUMN: Points = ALL / ((1 << SIDE) - 1);

/// The points beside any of some points.
pub fn beside(points: Points) -> Points {
    let across = (points & !FIRST_COLUMN) >> 1 | (points << 1) & !FIRST_COLUMN;
    (across | points >> SIDE | points << SIDE) & ALL
}

impl Spot {
    pub const COUNT: usize = (SIDE * SIDE) as usize;
    pub const CENTRE: Spot = Spot(Spot::COUNT as u8 / 2);

    fn new(across: i32, down: i32) -> Option<Spot> {
        (across.abs() <= RADIUS && down.abs() <= RADIUS).then(|| Spot(((down + RADIUS) * SIDE + across + RADIUS) as u8))
    }

    pub fn all() -> impl Iterator<Item = Spot> {
        (0..Spot::COUNT as u8).map(Spot)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn bit(self) -> Points {
        1 << self.0
    }

    /// The square of the distance.
    pub fn distance(self, other: Spot) -> u16 {
        let side = SIDE as u8;
        let [across, down] =
            [(self.0 % side).abs_diff(other.0 % side), (self.0 / side).abs_diff(other.0 / side)].map(u16::from);
        across * across + down * down
    }

    /// The points whose distance has a square of at most `reach`.
    pub fn disc(self, reach: u16) -> Points {
        Spot::all().filter(|&spot| self.distance(spot) <= reach).map(Spot::bit).fold(0, Points::bitor)
    }
}

/// Where the window lies on a board, and how it is turned.
#[derive(Clone, Copy)]
pub struct Frame {
    pub centre: Point,
    /// From the window to the board.
    pub symmetry: Symmetry,
}

impl Frame {
    fn offset(self, across: i32, down: i32) -> (i32, i32) {
        let (across, down) = if self.symmetry.swaps_axes() { (down, across) } else { (across, down) };
        (if self.symmetry.flips_x() { -across } else { across }, if self.symmetry.flips_y() { -down } else { down })
    }

    #[inline]
    pub fn spot(self, point: Point) -> Option<Spot> {
        let (across, down) =
            self.offset(i32::from(point.x) - i32::from(self.centre.x), i32::from(point.y) - i32::from(self.centre.y));
        Spot::new(across, down)
    }

    /// The part of the board that the window covers.
    pub fn rect(self, size: Size) -> Rect {
        let Point { x, y } = self.centre;
        let radius = RADIUS as u8;
        let far = Point::new((x + radius).min(size.width() - 1), (y + radius).min(size.height() - 1));
        Rect::spanning(Point::new(x.saturating_sub(radius), y.saturating_sub(radius)), far)
    }

    /// The points of the window that lie on the board.
    pub fn on_board(self, size: Size) -> Points {
        let (x, y) = (i32::from(self.centre.x), i32::from(self.centre.y));
        let near = self.offset(-x, -y);
        let far = self.offset(i32::from(size.width()) - 1 - x, i32::from(size.height()) - 1 - y);
        let span = |a: i32, b: i32| (a.min(b).max(-RADIUS) + RADIUS, a.max(b).min(RADIUS) + RADIUS + 1);
        let ((left, right), (top, bottom)) = (span(near.0, far.0), span(near.1, far.1));
        let between = |from: i32, to: i32| -> Points { (1 << to) - (1 << from) };
        (FIRST_COLUMN * between(left, right)) & between(top * SIDE, bottom * SIDE)
    }
}

/// A position as the player whose turn it is sees it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Window {
    pub own: Points,
    pub other: Points,
    pub on_board: Points,
}

impl Window {
    pub fn empty(&self) -> Points {
        self.on_board & !(self.own | self.other)
    }

    /// The stones of the chains that have any of some stones, as far as the window shows them.
    fn chain(&self, mut stones: Points) -> Points {
        let side = if stones & self.own != 0 { self.own } else { self.other };
        loop {
            let grown = stones | beside(stones) & side;
            if grown == stones {
                return stones;
            }
            stones = grown;
        }
    }

    /// The fewest liberties of a chain that has any of some stones. Beyond `most`, and with no stone, it is `most`.
    pub fn fewest_liberties(&self, mut stones: Points, most: u32) -> u32 {
        let mut fewest = most;
        while stones != 0 {
            let chain = self.chain(1 << stones.trailing_zeros());
            fewest = fewest.min((beside(chain) & self.empty()).count_ones());
            stones &= !chain;
        }
        fewest
    }
}
