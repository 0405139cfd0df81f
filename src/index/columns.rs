//! A shard's rows by point, for discarding many games at a time.

use wide::u8x16;

use super::block::{BLOCK, Block};
use super::corner::{EARLY, corners, has_early};
use crate::go::{Color, Size};

/// The most rows in a shard.
pub const SHARD_ROWS: usize = 4096;
/// Vectors in a [`Bitmap`].
pub const VECTORS: usize = SHARD_ROWS / 128;

/// A bit for each row. Both kinds of column have a full shard's length, so that indexing needs no
/// bounds checks. In a smaller shard they run on into the next column, which the row mask hides.
pub type Bitmap = [u8x16; VECTORS];

/// A byte for each row: the move number, up to 254, of the only stone ever put on a point, or 255
/// if there was none or one was ever removed.
pub type Times = [u8x16; SHARD_ROWS / 16];

/// A fact about a point that has a [`Bitmap`].
#[derive(Clone, Copy)]
pub enum Fact {
    /// It had a stone of that colour at some time.
    Ever(Color),
    /// It had a stone early in its corner, by that entry of [`EARLY`].
    Early(u8),
}

/// A point's corner, or 4 for none, and the first of its bitmaps for early stones, or 0 if it has none.
#[derive(Clone, Copy)]
struct Place {
    corner: u8,
    early: u16,
}

/// Where each column of a shard lies.
pub struct Layout {
    size: Size,
    places: Vec<Place>,
    /// Each point has a bitmap for black stones and one for white. Those for early stones follow.
    bitmaps: usize,
    /// In vectors.
    bitmap_stride: usize,
    times_stride: usize,
}

const VECTORS_IN_BLOCK: usize = size_of::<Block>() / size_of::<u8x16>();

impl Layout {
    pub fn new(size: Size, rows: usize) -> Layout {
        let capacity = rows.max(1).next_multiple_of(128);
        let mut places = vec![Place { corner: 4, early: 0 }; size.area()];
        let mut bitmaps = size.area() * 2;
        for (corner, rect) in (0..).zip(corners(size)) {
            for point in rect.points() {
                let early = if has_early(size, point) { bitmaps as u16 } else { 0 };
                places[size.offset(point)] = Place { corner, early };
                bitmaps += if early > 0 { EARLY.len() } else { 0 };
            }
        }
        // Strides of a power of two would put one row of every column in the same cache set.
        let bitmap_stride = capacity / 128 + capacity / 4096;
        let times_stride = capacity / 16 + capacity / 1024;
        Layout { size, places, bitmaps, bitmap_stride, times_stride }
    }

    pub fn bitmap_blocks(&self) -> usize {
        (self.bitmaps * self.bitmap_stride + VECTORS).div_ceil(VECTORS_IN_BLOCK)
    }

    pub fn time_blocks(&self) -> usize {
        (self.size.area() * self.times_stride + SHARD_ROWS / 16).div_ceil(VECTORS_IN_BLOCK)
    }

    /// The bitmaps and the times of some rows. A tree has no one order of moves, so it is not `timed`.
    pub fn fill<'a>(
        &self,
        rows: impl Iterator<Item = impl Iterator<Item = &'a Block>>,
        timed: bool,
    ) -> (Vec<Block>, Vec<Block>) {
        let filled = |byte: u8, len| vec![bytemuck::cast::<_, Block>([byte; size_of::<Block>()]); len];
        let mut bitmaps = filled(0, self.bitmap_blocks());
        let mut times = filled(255, self.time_blocks());
        for (row, blocks) in rows.enumerate() {
            self.fill_row(
                row,
                blocks,
                timed,
                bytemuck::cast_slice_mut(&mut bitmaps),
                bytemuck::cast_slice_mut(&mut times),
            );
        }
        (bitmaps, times)
    }

    fn fill_row<'a>(
        &self,
        row: usize,
        blocks: impl Iterator<Item = &'a Block>,
        timed: bool,
        bitmaps: &mut [u8],
        times: &mut [u8],
    ) {
        let mut set = |bitmap: usize, bit: bool| {
            bitmaps[bitmap * self.bitmap_stride * 16 + row / 8] |= u8::from(bit) << (row % 8)
        };
        let mut moves = 0usize;
        let mut was_cleared = [!timed; 32 * 32];
        let mut lasting = [0; 8];
        for block in blocks {
            for change in (0..BLOCK as u32).map(|at| block.get(at)) {
                moves += usize::from(change.is_move());
                if change.is_added() {
                    let point = self.size.offset(change.point());
                    set(point * 2 + change.color() as usize, true);
                    let Place { corner, early } = self.places[point];
                    let lasting = &mut lasting[usize::from(corner % 8)];
                    // One branch, not two: neither can be predicted.
                    if (early > 0) & (*lasting < EARLY[EARLY.len() - 1]) {
                        (early.into()..).zip(EARLY).for_each(|(bitmap, most)| set(bitmap, *lasting < most));
                    }
                    *lasting += usize::from(timed & change.stays());
                    was_cleared[point % 1024] |= !change.stays();
                    let time = if was_cleared[point % 1024] { 255 } else { moves.min(254) as u8 };
                    times[point * self.times_stride * 16 + row] = time;
                }
            }
        }
    }
}

/// The columns that are loaded.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    layout: &'a Layout,
    bitmaps: &'a [u8x16],
    times: &'a [u8x16],
}

impl<'a> Columns<'a> {
    pub fn new(layout: &'a Layout, bitmaps: &'a [Block], times: &'a [Block]) -> Columns<'a> {
        Columns { layout, bitmaps: bytemuck::cast_slice(bitmaps), times: bytemuck::cast_slice(times) }
    }

    /// `point` is an offset in the board's size.
    #[inline(always)]
    pub fn bitmap(&self, point: usize, fact: Fact, swapped: bool) -> &'a Bitmap {
        let bitmap = match fact {
            Fact::Ever(color) => point * 2 + color.swapped_if(swapped) as usize,
            Fact::Early(entry) => usize::from(self.layout.places[point].early + u16::from(entry)),
        };
        self.bitmaps[bitmap * self.layout.bitmap_stride..].first_chunk().expect("columns end in padding")
    }

    pub fn has_times(&self) -> bool {
        !self.times.is_empty()
    }

    #[inline(always)]
    pub fn times(&self, point: usize) -> &'a Times {
        self.times[point * self.layout.times_stride..].first_chunk().expect("columns end in padding")
    }
}
