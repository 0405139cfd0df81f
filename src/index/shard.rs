//! Rows of one board size, laid out as a search reads them.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::block::{BLOCK, Block, Packed, Window, bits};
use super::columns::{Columns, Layout, SHARD_ROWS};
use super::positions::{self, Positions};
use super::row::Branch;
use crate::go::{Rect, Size};
use crate::record::{Date, Winner};

/// A game's number in its library, from 0 in the order added.
pub type GameId = u32;

/// A shard with more blocks than this takes no more rows, so that a search can soon yield.
const SHARD_BLOCKS: usize = 1 << 16;

/// What a search needs to know about a row's game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RowGame {
    /// Counted from the first game of the segment.
    pub id: GameId,
    pub winner: Option<Winner>,
    pub date: Option<Date>,
    /// Whether the game also has a row for its whole tree.
    pub has_tree: bool,
}

/// The bulk of a shard. Each is stored by itself, and read when a search first needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The first block of every row. Most openings and joseki end there.
    Heads,
    Bitmaps,
    /// The other blocks.
    Tails,
    /// A search is right without these, and faster with them.
    Times,
    /// The same holds for these.
    Positions,
}

impl Part {
    pub const ALL: [Part; 5] = [Part::Heads, Part::Bitmaps, Part::Tails, Part::Times, Part::Positions];
}

/// Main lines only, or trees only. It never changes, and serialises without its parts.
#[derive(Serialize, Deserialize)]
pub struct Shard {
    pub size: Size,
    pub holds_trees: bool,
    /// By row, in rising order of id.
    pub games: Vec<RowGame>,
    /// Where each row's tail starts, and where the last one ends.
    tail_starts: Vec<u32>,
    branches: Vec<Box<[Branch]>>,
    position_blocks: usize,
    #[serde(skip)]
    layout: OnceLock<Layout>,
    /// Columns too are kept as blocks, which aligns them to cache lines.
    #[serde(skip)]
    parts: [OnceLock<Vec<Block>>; Part::ALL.len()],
}

impl Shard {
    fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::new(self.size, self.games.len()))
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts[part as usize].get().is_some()
    }

    pub fn is_loaded(&self) -> bool {
        Part::ALL.iter().all(|&part| self.has(part))
    }

    fn blocks(&self, part: Part) -> &[Block] {
        self.parts[part as usize].get().map_or(&[], Vec::as_slice)
    }

    /// Empty unless it is loaded.
    pub fn bytes(&self, part: Part) -> &[u8] {
        bytemuck::cast_slice(self.blocks(part))
    }

    /// Takes what [`Shard::bytes`] gave. Says whether it has the right length.
    pub fn load(&self, part: Part, bytes: &[u8]) -> bool {
        let blocks = match part {
            Part::Heads => self.games.len(),
            Part::Bitmaps => self.layout().bitmap_blocks(),
            Part::Tails => self.tail_starts[self.games.len()] as usize,
            Part::Times => self.layout().time_blocks(),
            Part::Positions => self.position_blocks,
        };
        let fits = bytes.len() == blocks * size_of::<Block>();
        if fits {
            self.parts[part as usize].get_or_init(|| blocks_of(bytes).collect());
        }
        fits
    }

    /// The parts that are loaded now.
    #[inline]
    pub(crate) fn view(&self) -> ShardView<'_> {
        ShardView {
            holds_trees: self.holds_trees,
            games: &self.games,
            columns: Columns::new(self.layout(), self.blocks(Part::Bitmaps), self.blocks(Part::Times)),
            positions: Positions::new(self.blocks(Part::Positions)),
            heads: self.blocks(Part::Heads),
            tails: self.blocks(Part::Tails),
            tail_starts: &self.tail_starts,
            branches: &self.branches,
        }
    }

    /// The bytes of memory that it takes.
    pub fn memory(&self) -> usize {
        let parts: usize = Part::ALL.iter().map(|&part| self.bytes(part).len()).sum();
        let branches: usize = self.branches.iter().map(|branches| size_of_val(&**branches)).sum();
        parts + branches + size_of_val(&self.games[..]) + size_of_val(&self.tail_starts[..])
    }
}

fn blocks_of(bytes: &[u8]) -> impl Iterator<Item = Block> {
    bytes.as_chunks::<{ size_of::<Block>() }>().0.iter().map(|block| bytemuck::pod_read_unaligned(block))
}

/// A shard while it is searched.
pub(crate) struct ShardView<'a> {
    pub holds_trees: bool,
    pub games: &'a [RowGame],
    pub columns: Columns<'a>,
    pub positions: Option<Positions<'a>>,
    heads: &'a [Block],
    tails: &'a [Block],
    tail_starts: &'a [u32],
    branches: &'a [Box<[Branch]>],
}

impl<'a> ShardView<'a> {
    /// Only its head, while the tails are not loaded.
    #[inline(always)]
    pub fn row(&self, row: usize) -> RowView<'a> {
        let tail = self.tail_starts[row] as usize..self.tail_starts[row + 1] as usize;
        RowView { head: &self.heads[row], tail: self.tails.get(tail).unwrap_or_default() }
    }

    pub fn has_tail(&self, row: usize) -> bool {
        self.tail_starts[row] < self.tail_starts[row + 1]
    }

    /// Brings the head and the game of each row, and that many further blocks, into the cache. WebAssembly has no
    /// prefetch, but loads that nothing waits for overlap just as well, while those of a replay do not.
    #[inline]
    pub fn warm(&self, rows: impl Iterator<Item = usize>, depth: usize) {
        let mut sum = 0u8;
        for row in rows {
            sum ^= self.heads[row].get(0).effect() ^ u8::from(self.games[row].has_tree);
            let onward = self.tails.get(self.tail_starts[row] as usize..).unwrap_or_default();
            sum = onward.iter().take(depth).fold(sum, |sum, block| sum ^ block.get(0).effect());
        }
        std::hint::black_box(sum);
    }

    /// The branches of a row in a shard that holds trees.
    pub fn branches(&self, row: usize) -> &'a [Branch] {
        &self.branches[row]
    }
}

/// The blocks of one row.
#[derive(Clone, Copy)]
pub(crate) struct RowView<'a> {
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
        self.changes_from(0)
    }

    /// The latest first.
    pub fn changes_before(self, end: u32) -> impl Iterator<Item = Packed> {
        (0..end).rev().map(move |at| self.block(at / BLOCK as u32).get(at))
    }

    /// Those before `end` that lie in a rectangle.
    pub fn changes_inside(self, rect: Rect, end: u32) -> impl Iterator<Item = Packed> {
        let window = Window::new(rect);
        (0..end).step_by(BLOCK).zip(self.blocks()).flat_map(move |(start, block)| {
            let before = u32::MAX >> (start + BLOCK as u32).saturating_sub(end);
            bits(block.inside(&window) & before).map(|lane| block.get(lane))
        })
    }

    pub fn changes_from(self, start: u32) -> impl Iterator<Item = Packed> {
        (start..((self.tail.len() + 1) * BLOCK) as u32).map(move |at| self.block(at / BLOCK as u32).get(at))
    }
}

/// Gathers rows for a [`Shard`].
pub(crate) struct ShardBuilder {
    shard: Shard,
    heads: Vec<Block>,
    tails: Vec<Block>,
}

impl ShardBuilder {
    pub fn new(size: Size, holds_trees: bool) -> ShardBuilder {
        let shard = Shard {
            size,
            holds_trees,
            games: Vec::new(),
            tail_starts: vec![0],
            branches: Vec::new(),
            position_blocks: 0,
            layout: OnceLock::new(),
            parts: Default::default(),
        };
        ShardBuilder { shard, heads: Vec::new(), tails: Vec::new() }
    }

    pub fn is_for(&self, size: Size, holds_trees: bool) -> bool {
        self.shard.size == size && self.shard.holds_trees == holds_trees
    }

    pub fn is_full(&self) -> bool {
        self.heads.len() == SHARD_ROWS || self.tails.len() >= SHARD_BLOCKS
    }

    /// `blocks` holds at least one [`Block`].
    pub fn push(&mut self, blocks: &[u8], branches: &[Branch], game: RowGame) {
        let mut blocks = blocks_of(blocks);
        self.heads.push(blocks.next().unwrap_or_else(|| Block::new(&[])));
        self.tails.extend(blocks);
        self.shard.tail_starts.push(self.tails.len() as u32);
        self.shard.games.push(game);
        if self.shard.holds_trees {
            self.shard.branches.push(branches.into());
        }
    }

    pub fn finish(self) -> Shard {
        let ShardBuilder { mut shard, mut heads, mut tails } = self;
        heads.shrink_to_fit();
        tails.shrink_to_fit();
        shard.parts[Part::Heads as usize].get_or_init(|| heads);
        shard.parts[Part::Tails as usize].get_or_init(|| tails);
        let view = shard.view();
        let rows = (0..shard.games.len()).map(|row| view.row(row).blocks());
        let (bitmaps, times) = shard.layout().fill(rows.clone(), !shard.holds_trees);
        // A tree's row does not say where a line is taken back.
        let positions = if shard.holds_trees { Vec::new() } else { positions::list(shard.size, rows) };
        shard.position_blocks = positions.len();
        shard.parts[Part::Positions as usize].get_or_init(|| positions);
        shard.parts[Part::Bitmaps as usize].get_or_init(|| bitmaps);
        shard.parts[Part::Times as usize].get_or_init(|| times);
        shard
    }
}
