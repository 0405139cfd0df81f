//! The sieve for patterns in which some cells may be wrong. Where `sieve` intersects, this counts misses.

use wide::u8x16;

use super::Query;
use super::pattern::Pattern;
use super::placement::Placement;

use crate::index::{Bitmap, Fact, Mask, ShardView, Times, bits};

/// One more than the most cells that may be wrong.
const PLANES: usize = Query::MAX_DIFFERENCES as usize + 1;

/// The rarest so many stones leave little but hits.
const STONES: usize = 24;
const PROBES: usize = 24;

const ALL: u8x16 = u8x16::from_array([u8::MAX; 16]);

/// The columns of one of the pattern's stones.
struct Stone<'a> {
    ever: &'a Bitmap,
    /// The same again where nothing is known of its order in a corner.
    early: &'a Bitmap,
    point: usize,
}

impl Stone<'_> {
    #[inline(always)]
    fn rows(&self, vector: usize) -> u8x16 {
        self.ever[vector] & self.early[vector]
    }
}

/// A lane of ones for each bit that is set.
#[inline(always)]
fn spread(lanes: u16) -> u8x16 {
    const BITS: u8x16 = u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);
    let bytes: u8x16 = bytemuck::cast(lanes.to_le_bytes().map(|byte| [byte; 8]));
    (bytes & BITS).simd_eq(BITS)
}

#[inline(always)]
fn groups(rows: u8x16) -> [u16; 8] {
    bytemuck::cast(rows)
}

/// The rows that lack no more than `allowed` stones.
#[inline(always)]
fn with_enough(stones: &[Stone], vector: usize, rows: u8x16, allowed: usize) -> u8x16 {
    // For each number, the rows that have lacked no more so far.
    let mut within = [rows; PLANES];
    for stone in stones {
        let has = stone.rows(vector);
        for plane in (1..PLANES).rev() {
            within[plane] = within[plane] & has | within[plane - 1];
        }
        within[0] &= has;
    }
    within[allowed % PLANES]
}

/// The rows of a group in which, at some time, few enough stones are yet to come and empty points filled for good.
#[inline(always)]
fn in_time(shard: &ShardView, stones: &[Stone], empty: &[&Times], group: usize, allowed: usize) -> u16 {
    let one = u8x16::splat(1);
    let mut latest = [u8x16::ZERO; PLANES];
    for stone in stones {
        // An unknown time becomes 0, and that of a stone that never came 255.
        let known = (shard.columns.times(stone.point)[group] + one).saturating_sub(one);
        let mut time = known | (spread(groups(stone.rows(group / 8))[group % 8]) ^ ALL);
        for later in &mut latest {
            (*later, time) = (later.max(time), later.min(time));
        }
    }
    let mut filled = [u8x16::splat(254); PLANES];
    for times in empty {
        let mut time = times[group];
        for earlier in &mut filled {
            (*earlier, time) = (earlier.min(time), earlier.max(time));
        }
    }
    let fits = |missing: usize| latest[missing].min(filled[allowed - missing]).simd_eq(latest[missing]);
    (0..=allowed).fold(0, |lanes, missing| lanes | fits(missing).to_bitmask() as u16)
}

/// Lists the rows to replay.
pub(super) fn near_survivors(
    pattern: &Pattern,
    placement: &Placement,
    shard: &ShardView,
    mask: &Mask,
    rows: &mut Vec<u16>,
) {
    let to_board = placement.to_board(pattern);
    let allowed = usize::from(pattern.differences);
    let bitmap =
        |&(point, fact): &(_, Fact)| shard.columns.bitmap(to_board.at(point), fact, placement.orientation.swapped);
    let stone = |facts: &[_]| Stone {
        ever: bitmap(&facts[0]),
        early: bitmap(&facts[facts.len() - 1]),
        point: to_board.at(facts[0].0),
    };
    let stones: Vec<_> = pattern.facts.chunk_by(|a, b| a.0 == b.0).take(STONES).map(stone).collect();
    let is_timed = shard.columns.has_times();
    let probes = pattern.probes().iter().take(if is_timed { PROBES } else { 0 });
    let empty: Vec<_> = probes.map(|&point| shard.columns.times(to_board.at(point))).collect();

    rows.clear();
    for vector in bits(mask.live).map(|bit| bit as usize) {
        let left = with_enough(&stones, vector, mask.rows[vector], allowed);
        for (group, mut lanes) in (vector * 8..).zip(groups(left)) {
            if lanes != 0 && is_timed {
                lanes &= in_time(shard, &stones, &empty, group, allowed);
            }
            rows.extend(bits(lanes.into()).map(|lane| group as u16 * 16 + lane as u16));
        }
    }
}
