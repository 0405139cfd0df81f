use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::columns::{Bitmap, VECTORS};
use super::shard::{GameId, Shard};

/// Games by their [`GameId`].
pub type GameSet = fixedbitset::FixedBitSet;

/// The rows of one shard that a search looks at.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mask {
    pub rows: Bitmap,
    /// A bit for each vector of `rows` that may have a row.
    pub live: u32,
}

impl Mask {
    /// `first` is the id of the first game in the shard's segment. With `variations`, a game's tree stands in for its main line.
    pub fn new(shard: &Shard, first: GameId, games: &GameSet, variations: bool) -> Mask {
        let mut rows = [u8x16::splat(0); VECTORS];
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut rows);
        let mut live = 0;
        for (number, (word, of_word)) in words.iter_mut().zip(shard.games.chunks(32)).enumerate() {
            for (bit, game) in of_word.iter().enumerate() {
                let stands_for_game = shard.holds_trees == (variations && game.has_tree);
                *word |= u32::from(stands_for_game & games.contains((first + game.id) as usize)) << bit;
            }
            live |= u32::from(*word != 0) << (number / 4);
        }
        Mask { rows, live }
    }

    pub fn is_empty(&self) -> bool {
        self.live == 0
    }

    pub fn contains(&self, row: usize) -> bool {
        bytemuck::cast_slice::<_, u8>(&self.rows)[row / 8] >> (row % 8) & 1 == 1
    }

    pub fn len(&self) -> u32 {
        bytemuck::cast_slice::<_, u64>(&self.rows).iter().map(|word| word.count_ones()).sum()
    }
}
