use serde::{Deserialize, Serialize};

use super::GameId;
use super::block::{BLOCK, Block, Packed};
use super::columns::Columns;
use super::row::Branch;
use crate::go::Size;
use crate::record::{Date, Winner};

pub const SEGMENT_ROWS: usize = 4096;
/// A segment with more blocks than this takes no more rows, so that a search can soon yield.
const SEGMENT_BLOCKS: usize = 1 << 16;

/// What a search needs to know about a row's game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tag {
    pub game: GameId,
    pub winner: Option<Winner>,
    pub date: Option<Date>,
    /// Whether the game also has a row for its whole tree.
    pub has_tree: bool,
}

/// Rows of one board size: main lines only, or trees only. Rows are added and never changed.
pub struct Segment {
    pub size: Size,
    pub holds_trees: bool,
    pub tags: Vec<Tag>,
    pub columns: Columns,
    /// The first block of every row. Most openings and joseki end there, so these lie together.
    heads: Vec<Block>,
    tails: Vec<Block>,
    /// Where each row's tail starts, and where the last one ends.
    tail_starts: Vec<u32>,
    branches: Vec<Box<[Branch]>>,
}

/// The blocks of one row.
#[derive(Clone, Copy)]
pub struct RowView<'a> {
    pub head: &'a Block,
    pub tail: &'a [Block],
}

impl<'a> RowView<'a> {
    #[inline(always)]
    pub fn block(self, number: u32) -> &'a Block {
        self.tail.get((number as usize).wrapping_sub(1)).unwrap_or(self.head)
    }

    pub fn blocks(self) -> impl Iterator<Item = &'a Block> {
        std::iter::once(self.head).chain(self.tail)
    }

    pub fn changes(self) -> impl Iterator<Item = Packed> {
        self.blocks().flat_map(|block| (0..BLOCK as u32).map(|at| block.get(at)))
    }
}

impl Segment {
    /// A segment that is `likely_to_fill` takes its memory at once. Others start small and grow.
    pub fn new(size: Size, holds_trees: bool, likely_to_fill: bool) -> Segment {
        let rows = if likely_to_fill { SEGMENT_ROWS } else { 0 };
        Segment {
            size,
            holds_trees,
            tags: Vec::with_capacity(rows),
            columns: Columns::new(size, rows.max(128)),
            heads: Vec::with_capacity(rows),
            tails: Vec::with_capacity(rows * 15 / 2),
            tail_starts: vec![0],
            branches: Vec::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.tags.len() == SEGMENT_ROWS || self.tails.len() >= SEGMENT_BLOCKS
    }

    /// `blocks` holds at least one [`Block`].
    pub fn push(&mut self, blocks: &[u8], branches: &[Branch], tag: Tag) -> u16 {
        let row = self.tags.len();
        let mut blocks = blocks.chunks_exact(size_of::<Block>()).map(bytemuck::pod_read_unaligned::<Block>);
        self.heads.push(blocks.next().unwrap_or_else(|| Block::new(&[])));
        self.tails.extend(blocks);
        self.tail_starts.push(self.tails.len() as u32);
        self.tags.push(tag);
        if self.holds_trees {
            self.branches.push(branches.into());
        }
        let mut first_new = row;
        if row == self.columns.capacity {
            (self.columns, first_new) = (Columns::new(self.size, (row * 4).min(SEGMENT_ROWS)), 0);
        }
        for row in first_new..=row {
            let view = view(&self.heads, &self.tails, &self.tail_starts, row);
            self.columns.add(row, view.blocks(), !self.holds_trees);
        }
        if self.is_full() {
            self.tails.shrink_to_fit();
            self.tail_starts.shrink_to_fit();
        }
        row as u16
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> RowView<'_> {
        view(&self.heads, &self.tails, &self.tail_starts, row)
    }

    /// Brings the head of each row, and that many blocks after it, into the cache. WebAssembly has no
    /// prefetch, but loads that nothing waits for overlap just as well, while those of a replay do not.
    #[inline]
    pub fn warm(&self, rows: impl Iterator<Item = usize>, depth: usize) {
        let mut sum = 0u8;
        for row in rows {
            sum ^= self.heads[row].get(0).effect();
            let start = self.tail_starts[row] as usize;
            sum = self.tails[start..].iter().take(depth).fold(sum, |sum, block| sum ^ block.get(0).effect());
        }
        std::hint::black_box(sum);
    }

    /// The branches of a row in a segment that holds trees.
    pub fn branches(&self, row: usize) -> &[Branch] {
        &self.branches[row]
    }

    /// Its rows, from which [`Segment::from`] makes a copy.
    pub fn outline(&self) -> Outline {
        let row = |row: usize| {
            let blocks = [bytemuck::bytes_of(self.row(row).head), bytemuck::cast_slice(self.row(row).tail)].concat();
            (blocks.into(), self.branches.get(row).cloned().unwrap_or_default(), self.tags[row])
        };
        Outline { size: self.size, holds_trees: self.holds_trees, rows: (0..self.tags.len()).map(row).collect() }
    }

    pub fn bytes(&self) -> usize {
        let blocks = (self.heads.capacity() + self.tails.capacity()) * size_of::<Block>();
        let branches: usize = self.branches.iter().map(|branches| size_of_val(&**branches)).sum();
        self.columns.bytes()
            + blocks
            + branches
            + self.tags.capacity() * size_of::<Tag>()
            + self.tail_starts.capacity() * 4
    }
}

#[inline(always)]
fn view<'a>(heads: &'a [Block], tails: &'a [Block], starts: &[u32], row: usize) -> RowView<'a> {
    RowView { head: &heads[row], tail: &tails[starts[row] as usize..starts[row + 1] as usize] }
}

/// A segment on its way to another worker.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    size: Size,
    holds_trees: bool,
    rows: Vec<(serde_bytes::ByteBuf, Box<[Branch]>, Tag)>,
}

impl From<Outline> for Segment {
    fn from(outline: Outline) -> Segment {
        let mut segment = Segment::new(outline.size, outline.holds_trees, outline.rows.len() == SEGMENT_ROWS);
        outline.rows.iter().for_each(|(blocks, branches, tag)| _ = segment.push(blocks, branches, *tag));
        segment
    }
}
