//! The search index: each game as a row of changes, and segments that hold rows both by game and by point.

mod block;
mod columns;
mod corner;
mod line;
mod row;
mod scope;
mod segment;

pub(crate) use block::{BLOCK, Packed, Window};
pub(crate) use columns::{Bitmap, Fact, Times, VECTORS};
pub(crate) use corner::{EARLY, corners, has_early};
pub(crate) use line::{Line, Turn};
pub(crate) use row::{Branch, Encoder, Rows, node_before};
pub(crate) use scope::{Mask, Scope};
pub(crate) use segment::{Outline, RowView, SEGMENT_ROWS, Segment, Tag};

use crate::go::Size;

/// The longest side of a board that is searched. A coordinate has five bits, and one value means no point.
pub const MAX_SEARCHED_LINES: u8 = 31;

/// A game's number in its library, from 0 in the order added.
pub type GameId = u32;

/// Games by their [`GameId`].
pub type GameSet = fixedbitset::FixedBitSet;

pub fn is_searched(size: Size) -> bool {
    size.width().max(size.height()) <= MAX_SEARCHED_LINES
}

/// Where a row lies: its segment and its place there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowId {
    pub segment: u32,
    pub row: u16,
}

#[derive(Default)]
pub(crate) struct Index {
    pub segments: Vec<Segment>,
}

impl Index {
    /// Adds a game's main line, or with `branches` its whole tree.
    pub fn push(&mut self, size: Size, blocks: &[u8], branches: &[Branch], tag: Tag) -> RowId {
        let is_tree = !branches.is_empty();
        let last = self.segments.iter().rposition(|segment| segment.size == size && segment.holds_trees == is_tree);
        let segment = last.filter(|&last| !self.segments[last].is_full()).unwrap_or_else(|| {
            self.segments.push(Segment::new(size, is_tree, last.is_some() && !is_tree));
            self.segments.len() - 1
        });
        RowId { segment: segment as u32, row: self.segments[segment].push(blocks, branches, tag) }
    }

    /// Takes a row out of every later search.
    pub fn retire(&mut self, id: RowId) {
        self.segments[id.segment as usize].tags[usize::from(id.row)].game = GameId::MAX;
    }

    /// Bytes of memory.
    pub fn bytes(&self) -> usize {
        self.segments.iter().map(Segment::bytes).sum()
    }
}
