//! A segment's rows by point, for discarding many games at a time.

use wide::u8x16;

use super::block::{BLOCK, Block};
use super::corner::{EARLY, corners, has_early};
use super::segment::SEGMENT_ROWS;
use crate::go::{Color, Size};

/// Vectors in a [`Bitmap`].
pub const VECTORS: usize = SEGMENT_ROWS / 128;

/// A bit for each row. Both kinds of column have a full segment's length, so that indexing needs no
/// bounds checks. In a smaller segment they run on into the next column, which the row mask hides.
pub type Bitmap = [u8x16; VECTORS];

/// A byte for each row: the move number, up to 254, of the only stone ever put on a point, or 255
/// if there was none or one was ever removed.
pub type Times = [u8x16; SEGMENT_ROWS / 16];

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

pub struct Columns {
    size: Size,
    pub capacity: usize,
    places: Vec<Place>,
    /// For each point, the rows that ever had a black stone there, and then a white one. Those for early stones follow.
    bitmaps: Vec<u8x16>,
    times: Vec<u8x16>,
    bitmap_stride: usize,
    times_stride: usize,
}

impl Columns {
    /// `capacity` is a multiple of 128.
    pub fn new(size: Size, capacity: usize) -> Columns {
        // Strides of a power of two would put one row of every column in the same cache set.
        let (bitmap_stride, times_stride) = (capacity / 128 + capacity / 4096, capacity / 16 + capacity / 1024);
        let (mut places, mut bitmaps) = (vec![Place { corner: 4, early: 0 }; size.area()], size.area() * 2);
        for (corner, rect) in (0..).zip(corners(size)) {
            for point in rect.points() {
                let early = if has_early(size, point) { bitmaps as u16 } else { 0 };
                places[size.offset(point)] = Place { corner, early };
                bitmaps += if early > 0 { EARLY.len() } else { 0 };
            }
        }
        Columns {
            size,
            capacity,
            places,
            bitmaps: vec![u8x16::splat(0); bitmaps * bitmap_stride + VECTORS],
            times: vec![u8x16::splat(255); size.area() * times_stride + SEGMENT_ROWS / 16],
            bitmap_stride,
            times_stride,
        }
    }

    /// Fills in a row. A tree has no one order of moves, so it is not `timed`.
    pub fn add<'a>(&mut self, row: usize, blocks: impl Iterator<Item = &'a Block>, timed: bool) {
        let bitmaps: &mut [u8] = bytemuck::cast_slice_mut(&mut self.bitmaps);
        let mut set = |bitmap: usize, bit: bool| {
            bitmaps[bitmap * self.bitmap_stride * 16 + row / 8] |= u8::from(bit) << (row % 8)
        };
        let times: &mut [u8] = bytemuck::cast_slice_mut(&mut self.times);
        let (mut moves, mut was_cleared, mut lasting) = (0usize, [!timed; 32 * 32], [0; 8]);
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

    /// `point` is an offset in the board's size.
    #[inline(always)]
    pub fn bitmap(&self, point: usize, fact: Fact, swapped: bool) -> &Bitmap {
        let bitmap = match fact {
            Fact::Ever(color) => point * 2 + color.swapped_if(swapped) as usize,
            Fact::Early(entry) => usize::from(self.places[point].early + u16::from(entry)),
        };
        self.bitmaps[bitmap * self.bitmap_stride..].first_chunk().expect("columns end in padding")
    }

    #[inline(always)]
    pub fn times(&self, point: usize) -> &Times {
        self.times[point * self.times_stride..].first_chunk().expect("columns end in padding")
    }

    pub fn bytes(&self) -> usize {
        (self.bitmaps.capacity() + self.times.capacity()) * 16 + size_of_val(&self.places[..])
    }
}
