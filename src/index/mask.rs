use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::columns::{Bitmap, VECTORS};
use super::shard::{GameId, Shard};
use crate::go::{ByColor, Color};

/// Games by their [`GameId`].
pub type GameSet = fixedbitset::FixedBitSet;

/// The rows of one shard that a search looks at.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mask {
    pub rows: Bitmap,
    /// A bit for each vector of `rows` that may have a row.
    pub live: u32,
    /// For each colour, the rows in which its continuations count. Without this, all hits do.
    movers: Option<Box<ByColor<Bitmap>>>,
}

fn has(rows: &Bitmap, row: usize) -> bool {
    bytemuck::cast_slice::<_, u8>(rows)[row / 8] >> (row % 8) & 1 == 1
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
        Mask { rows, live, movers: None }
    }

    /// Keeps only the hits that a colour continued in one of its games.
    pub fn with_movers(self, shard: &Shard, first: GameId, games: &ByColor<GameSet>, variations: bool) -> Mask {
        let movers = ByColor::from_fn(|color| Mask::new(shard, first, &games[color], variations).rows);
        Mask { movers: Some(movers.into()), ..self }
    }

    /// Whether a hit counts that was continued by that colour of the game, or by nobody.
    #[inline(always)]
    pub fn counts(&self, row: usize, mover: Option<Color>) -> bool {
        self.movers.as_ref().is_none_or(|movers| mover.is_some_and(|color| has(&movers[color], row)))
    }

    /// Only some of its rows, counted from its first.
    pub fn part(&self, places: std::ops::Range<u32>) -> Mask {
        let mut part = Mask { live: 0, ..self.clone() };
        let mut place = 0;
        for (number, word) in bytemuck::cast_slice_mut::<_, u32>(&mut part.rows).iter_mut().enumerate() {
            let mut left = std::mem::take(word);
            while left != 0 {
                *word |= if places.contains(&place) { left.isolate_lowest_one() } else { 0 };
                left &= left - 1;
                place += 1;
            }
            part.live |= u32::from(*word != 0) << (number / 4);
        }
        part
    }

    pub fn is_empty(&self) -> bool {
        self.live == 0
    }

    pub fn contains(&self, row: usize) -> bool {
        has(&self.rows, row)
    }

    pub fn len(&self) -> u32 {
        bytemuck::cast_slice::<_, u64>(&self.rows).iter().map(|word| word.count_ones()).sum()
    }
}
