//! The rows in which a corner or the whole board had a position of few stones, by that position's key.

use super::block::{BLOCK, Block};
use super::columns::SHARD_ROWS;
use super::corner::corners;
use crate::go::{Color, Point, Rect, Size};

/// A position is listed while a corner has at most so many stones, or the whole board has.
const CORNER_STONES: usize = 12;
const BOARD_STONES: usize = 8;

/// With fewer rows, a shard's bitmaps are as quick to read.
const LEAST_ROWS: usize = 64;

/// An entry is the two halves of a key, and then a row.
const HALF_BITS: u32 = 10;
const ROW_BITS: u32 = SHARD_ROWS.ilog2();
const BUCKETS: usize = 1 << HALF_BITS;

/// The parts of a board whose positions are listed, each with its most stones. The whole board is the last.
pub fn areas(size: Size) -> impl Iterator<Item = (Rect, usize)> {
    corners(size).map(|corner| (corner, CORNER_STONES)).chain([(size.rect(), BOARD_STONES)])
}

/// A sum over the stones of a position. Different positions may share it.
///
/// Its upper half is the same in every orientation and with either colours, so that all the placements of a pattern
/// read one bucket, and so the same few cache lines.
#[derive(Clone, Copy)]
pub struct Key(u32);

impl Key {
    pub fn empty(area: Rect, size: Size) -> Key {
        Key(if area == size.rect() { 0x5bd1_e995 } else { 0 })
    }

    fn of_stone(size: Size, point: Point, color: Color) -> u32 {
        let mixed = |value: u32| {
            let value = (value + 1).wrapping_mul(0x9e37_79b1);
            (value ^ value >> 15).wrapping_mul(0x85eb_ca6b) >> (u32::BITS - HALF_BITS)
        };
        let (across, down) = size.lines(point);
        let lines = u32::from(across.min(down)) << 8 | u32::from(across.max(down));
        // The bits between the halves take the carries.
        mixed(lines) << (u32::BITS - HALF_BITS) | mixed(size.offset(point) as u32 * 2 + color as u32)
    }

    pub fn with(self, size: Size, point: Point, color: Color) -> Key {
        Key(self.0.wrapping_add(Key::of_stone(size, point, color)))
    }

    fn entry(self, row: usize) -> u32 {
        let (bucket, rest) = (self.0 >> (u32::BITS - HALF_BITS), self.0 % BUCKETS as u32);
        (bucket << HALF_BITS | rest) << ROW_BITS | row as u32
    }
}

/// One area of a row, while its changes are followed.
#[derive(Clone, Copy)]
struct Watch {
    key: u32,
    stones: usize,
    /// Those that are never removed.
    lasting: usize,
    most: usize,
}

fn entries<'a>(size: Size, rows: impl Iterator<Item = impl Iterator<Item = &'a Block>>) -> Vec<u32> {
    let start = |(area, most)| Watch { key: Key::empty(area, size).0, stones: 0, lasting: 0, most };
    let starts: Vec<_> = areas(size).map(start).collect();
    let whole = starts.len() - 1;
    let describe = |point| {
        let corner = corners(size).position(|corner| corner.contains(point));
        (corner, Color::BOTH.map(|color| Key::of_stone(size, point, color)))
    };
    let points: Vec<_> = size.rect().points().map(describe).collect();
    let mut entries = Vec::new();
    let mut watches = Vec::new();
    for (row, blocks) in rows.enumerate() {
        watches.clone_from(&starts);
        for block in blocks {
            for change in (0..BLOCK as u32).map(|at| block.get(at)).filter(|change| change.change().is_some()) {
                let (corner, keys) = points[size.offset(change.point())];
                let mut follow = |watch: &mut Watch| {
                    let key = keys[change.color() as usize];
                    watch.key = watch.key.wrapping_add(if change.is_added() { key } else { key.wrapping_neg() });
                    watch.stones = if change.is_added() { watch.stones + 1 } else { watch.stones - 1 };
                    watch.lasting += usize::from(change.stays());
                    if (1..=watch.most).contains(&watch.stones) {
                        entries.push(Key(watch.key).entry(row));
                    }
                };
                follow(&mut watches[whole]);
                if let Some(corner) = corner {
                    follow(&mut watches[corner]);
                }
            }
            if watches.iter().all(|watch| watch.lasting > watch.most) {
                break;
            }
        }
    }
    entries
}

/// A counting sort by the half of a key above `shift`, which keeps the order of equals. Gives where each bucket ends.
fn sort_by_half(from: &[u32], to: &mut [u32], shift: u32) -> [u32; BUCKETS] {
    let bucket = |entry: u32| (entry >> shift) as usize % BUCKETS;
    let mut places = [0; BUCKETS];
    for &entry in from {
        places[bucket(entry)] += 1;
    }
    let mut start = 0;
    for place in &mut places {
        start += std::mem::replace(place, start);
    }
    for &entry in from {
        to[places[bucket(entry)] as usize] = entry;
        places[bucket(entry)] += 1;
    }
    places
}

/// Where each bucket ends, and then the entries in order. It is empty for few rows.
pub fn list<'a>(size: Size, rows: impl ExactSizeIterator<Item = impl Iterator<Item = &'a Block>>) -> Vec<Block> {
    if rows.len() < LEAST_ROWS {
        return Vec::new();
    }
    let entries = entries(size, rows);
    let mut half_sorted = vec![0; entries.len()];
    sort_by_half(&entries, &mut half_sorted, ROW_BITS);
    let blocks = ((BUCKETS + entries.len()) * size_of::<u32>()).div_ceil(size_of::<Block>());
    let mut blocks = bytemuck::zeroed_vec::<Block>(blocks);
    let (ends, sorted) = bytemuck::cast_slice_mut::<_, u32>(&mut blocks).split_at_mut(BUCKETS);
    ends.copy_from_slice(&sort_by_half(&half_sorted, sorted, ROW_BITS + HALF_BITS));
    blocks
}

/// What [`list`] gave.
#[derive(Clone, Copy)]
pub struct Positions<'a> {
    ends: &'a [u32; BUCKETS],
    entries: &'a [u32],
}

impl<'a> Positions<'a> {
    pub fn new(blocks: &'a [Block]) -> Option<Positions<'a>> {
        let (ends, entries) = bytemuck::cast_slice(blocks).split_first_chunk()?;
        Some(Positions { ends, entries })
    }

    /// Every row that had a position, in order. A few that had another may be among them, and a row may recur.
    #[inline]
    pub fn rows(self, key: Key) -> impl ExactSizeIterator<Item = usize> + use<'a> {
        let first = key.entry(0);
        let bucket = (first >> (ROW_BITS + HALF_BITS)) as usize;
        let start = bucket.checked_sub(1).map_or(0, |before| self.ends[before]);
        let entries = &self.entries[start as usize..self.ends[bucket] as usize];
        let entries = &entries[entries.partition_point(|&entry| entry < first)..];
        let entries = &entries[..entries.partition_point(|&entry| entry <= key.entry(SHARD_ROWS - 1))];
        entries.iter().map(|&entry| entry as usize % SHARD_ROWS)
    }
}
