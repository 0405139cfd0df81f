//! Changes to a board, packed so that 16 of them are tested at a time.

use bytemuck::{Pod, Zeroable};
use wide::{u8x16, u16x8};

use crate::go::{Change, Color, Point, Rect};

/// Changes in a [`Block`].
pub const BLOCK: usize = 32;

/// One change. Each byte has a coordinate in its upper five bits, so a range test need not mask the flags away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    x: u8,
    y: u8,
}

// The flags in `x` say what the change does.
const WHITE: u8 = 1;
const ADDED: u8 = 2;
/// The stone is never removed, on any line that follows.
const STAYS: u8 = 4;
// The flags in `y` say where it came from.
const SETUP: u8 = 1;
/// The stone of a move, or a pass.
const MOVE: u8 = 2;
/// The position before this change is one that can match.
const STARTS_NODE: u8 = 4;

impl Packed {
    /// No change, on no point. It pads blocks, and carries the flags of a pass.
    pub const NOWHERE: Packed = Packed { x: 31 << 3, y: 31 << 3 };

    pub fn new(change: Change) -> Packed {
        let flags = change.color as u8 | if change.added { ADDED | STAYS } else { 0 };
        Packed { x: change.point.x << 3 | flags, y: change.point.y << 3 }
    }

    pub fn point(self) -> Point {
        Point::new(self.x >> 3, self.y >> 3)
    }

    pub fn color(self) -> Color {
        Color::Black.swapped_if(self.x & WHITE != 0)
    }

    /// White in bit 0, added in bit 1 and "stays" in bit 2.
    pub fn effect(self) -> u8 {
        self.x & 7
    }

    pub fn is_added(self) -> bool {
        self.x & ADDED != 0
    }

    pub fn stays(self) -> bool {
        self.x & STAYS != 0
    }

    pub fn is_move(self) -> bool {
        self.y & MOVE != 0
    }

    pub fn starts_node(self) -> bool {
        self.y & STARTS_NODE != 0
    }

    /// `None` for a pass or padding.
    pub fn change(self) -> Option<Change> {
        (self.point() != Packed::NOWHERE.point()).then(|| Change {
            point: self.point(),
            color: self.color(),
            added: self.is_added(),
        })
    }

    pub fn is_setup(self) -> bool {
        self.y & SETUP != 0
    }

    pub fn mark_removed(&mut self) {
        self.x &= !STAYS;
    }

    pub fn mark_move(&mut self) {
        self.y |= MOVE;
    }

    pub fn mark_setup(&mut self) {
        self.y |= SETUP;
    }

    pub fn mark_node_start(&mut self) {
        self.y |= STARTS_NODE;
    }
}

/// One cache line of changes: their x bytes, then their y bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block {
    xs: [u8; BLOCK],
    ys: [u8; BLOCK],
}

/// A rectangle, ready to test blocks against.
#[derive(Clone, Copy)]
pub struct Window {
    left: u8x16,
    top: u8x16,
    width: u8x16,
    height: u8x16,
}

impl Window {
    #[inline]
    pub fn new(rect: Rect) -> Window {
        let [left, top, width, height] =
            [rect.min.x << 3, rect.min.y << 3, (rect.width() << 3) - 1, (rect.height() << 3) - 1].map(u8x16::splat);
        Window { left, top, width, height }
    }
}

#[inline(always)]
fn halves(bytes: &[u8; BLOCK]) -> [u8x16; 2] {
    bytemuck::cast(*bytes)
}

impl Block {
    /// Up to [`BLOCK`] changes.
    pub fn new(changes: &[Packed]) -> Block {
        let mut block = Block { xs: [Packed::NOWHERE.x; BLOCK], ys: [Packed::NOWHERE.y; BLOCK] };
        for ((x, y), change) in block.xs.iter_mut().zip(&mut block.ys).zip(changes) {
            (*x, *y) = (change.x, change.y);
        }
        block
    }

    #[inline(always)]
    pub fn get(&self, at: u32) -> Packed {
        Packed { x: self.xs[at as usize % BLOCK], y: self.ys[at as usize % BLOCK] }
    }

    /// A bit for each change inside the window.
    #[inline(always)]
    pub fn inside(&self, window: &Window) -> u32 {
        let test = |xs: u8x16, ys: u8x16| {
            // Subtraction wraps, so what lies before the window ends up beyond it.
            let beyond =
                (xs - window.left).saturating_sub(window.width) | (ys - window.top).saturating_sub(window.height);
            beyond.simd_eq(u8x16::splat(0)).to_bitmask()
        };
        let (xs, ys) = (halves(&self.xs), halves(&self.ys));
        test(xs[0], ys[0]) | test(xs[1], ys[1]) << 16
    }

    /// A bit for each change that is a move or a pass.
    #[inline(always)]
    pub fn moves(&self) -> u32 {
        self.flagged(MOVE)
    }

    /// A bit for each change that starts a node.
    #[inline(always)]
    pub fn node_starts(&self) -> u32 {
        self.flagged(STARTS_NODE)
    }

    #[inline(always)]
    fn flagged(&self, flag: u8) -> u32 {
        let top_bits =
            |ys: u8x16| bytemuck::cast::<_, u8x16>(bytemuck::cast::<_, u16x8>(ys) << flag.leading_zeros()).to_bitmask();
        let ys = halves(&self.ys);
        top_bits(ys[0]) | top_bits(ys[1]) << 16
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}
