//! A segment's rows by point, for discarding many games at a time.

use wide::u8x16;

use super::block::{BLOCK, Block};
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

pub struct Columns {
    size: Size,
    pub capacity: usize,
    /// For each point, the rows that ever had a black stone there, and then a white one.
    ever: Vec<u8x16>,
    times: Vec<u8x16>,
    ever_stride: usize,
    times_stride: usize,
}

impl Columns {
    /// `capacity` is a multiple of 128.
    pub fn new(size: Size, capacity: usize) -> Columns {
        // Strides of a power of two would put one row of every column in the same cache set.
        let (ever_stride, times_stride) = (capacity / 128 + capacity / 4096, capacity / 16 + capacity / 1024);
        Columns {
            size,
            capacity,
            ever: vec![u8x16::splat(0); size.area() * 2 * ever_stride + VECTORS],
            times: vec![u8x16::splat(255); size.area() * times_stride + SEGMENT_ROWS / 16],
            ever_stride,
            times_stride,
        }
    }

    /// Fills in a row. A tree has no one order of moves, so it is not `timed`.
    pub fn add<'a>(&mut self, row: usize, blocks: impl Iterator<Item = &'a Block>, timed: bool) {
        let ever: &mut [u8] = bytemuck::cast_slice_mut(&mut self.ever);
        let times: &mut [u8] = bytemuck::cast_slice_mut(&mut self.times);
        let (mut moves, mut was_cleared) = (0usize, [!timed; 32 * 32]);
        for block in blocks {
            for change in (0..BLOCK as u32).map(|at| block.get(at)) {
                moves += usize::from(change.is_move());
                if change.is_added() {
                    let point = self.size.offset(change.point());
                    ever[(point * 2 + change.color() as usize) * self.ever_stride * 16 + row / 8] |= 1 << (row % 8);
                    was_cleared[point % 1024] |= !change.stays();
                    let time = if was_cleared[point % 1024] { 255 } else { moves.min(254) as u8 };
                    times[point * self.times_stride * 16 + row] = time;
                }
            }
        }
    }

    /// `point` is an offset in the board's size.
    #[inline(always)]
    pub fn ever(&self, point: usize, color: Color) -> &Bitmap {
        self.ever[(point * 2 + color as usize) * self.ever_stride..].first_chunk().expect("columns end in padding")
    }

    #[inline(always)]
    pub fn times(&self, point: usize) -> &Times {
        self.times[point * self.times_stride..].first_chunk().expect("columns end in padding")
    }

    pub fn bytes(&self) -> usize {
        (self.ever.capacity() + self.times.capacity()) * 16
    }
}
