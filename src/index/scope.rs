use wide::u8x16;

use super::columns::{Bitmap, VECTORS};
use super::{GameSet, Index, Segment};

/// The rows of one segment that a search looks at.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Mask {
    pub rows: Bitmap,
    /// A bit for each vector of `rows` that may have a row.
    pub live: u32,
}

impl Mask {
    /// With `variations`, a game's tree stands in for its main line.
    pub fn new(segment: &Segment, games: &GameSet, variations: bool) -> Mask {
        let mut rows = [u8x16::splat(0); VECTORS];
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut rows);
        let mut live = 0;
        for (number, (word, tags)) in words.iter_mut().zip(segment.tags.chunks(32)).enumerate() {
            for (bit, tag) in tags.iter().enumerate() {
                let stands_for_game = segment.holds_trees == (variations && tag.has_tree);
                *word |= u32::from(stands_for_game & games.contains(tag.game as usize)) << bit;
            }
            live |= u32::from(*word != 0) << (number / 4);
        }
        Mask { rows, live }
    }

    pub fn remove(&mut self, row: usize) {
        bytemuck::cast_slice_mut::<_, u8>(&mut self.rows)[row / 8] &= !(1 << (row % 8));
    }

    pub fn len(&self) -> u32 {
        bytemuck::cast_slice::<_, u64>(&self.rows).iter().map(|word| word.count_ones()).sum()
    }
}

/// A set of games as a mask for each segment.
#[derive(Clone)]
pub struct Scope {
    pub games: GameSet,
    pub masks: Vec<Mask>,
}

impl Scope {
    pub fn new(index: &Index, games: GameSet, variations: bool) -> Scope {
        Scope { masks: index.segments.iter().map(|segment| Mask::new(segment, &games, variations)).collect(), games }
    }
}
