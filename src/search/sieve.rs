//! Discards rows that cannot hold a hit. Whatever it lets through, `replay` decides.

use wide::{u8x16, u16x8};

use super::lookup::Lookup;
use super::pattern::Pattern;
use super::placement::{Placement, Strides};
use crate::index::{BLOCK, Bitmap, Mask, SHARD_ROWS, ShardView, Times, VECTORS, bits};

const GROUPS: usize = SHARD_ROWS / 16;
/// More stones leave only true hits, and then choosing the probes would cost more than it saves.
const MAX_ORDERED_STONES: usize = 24;

/// Among so many stones, the rarest few leave next to nothing.
const MANY_STONES: usize = 12;

/// So few rows are quicker to replay than to sieve.
const FEW_ROWS: usize = 4;

/// A position of more rows says less than the bitmaps do, unless it is the whole pattern.
const COMMON_ROWS: usize = 96;

/// Working memory. Rows go in groups of 16, the lanes of one vector.
pub(super) struct Sieve {
    rows: Bitmap,
    /// A bit for each group that has no row.
    empty_groups: [u8; VECTORS],
    len: usize,
    /// The groups that still have a row, and for each its rows and the earliest move at which each can match.
    groups: [u8; GROUPS],
    lanes: [u16; GROUPS],
    earliest: [u8x16; GROUPS],
    /// With room for one that is written and then not counted.
    survivors: [u16; SHARD_ROWS + 1],
}

/// A pattern's facts in one placement.
struct Facts<'a> {
    pattern: &'a Pattern,
    to_board: Strides,
    swapped: bool,
    shard: &'a ShardView<'a>,
}

impl Facts<'_> {
    /// Those of the facts from `first` on. The last fact fills what is left.
    #[inline(always)]
    fn bitmaps<const N: usize>(&self, first: usize) -> [&Bitmap; N] {
        let (facts, mut bitmaps) = (&self.pattern.facts, [&[u8x16::ZERO; VECTORS]; N]);
        for (number, bitmap) in (first..).zip(&mut bitmaps) {
            let (point, fact) = facts[number.min(facts.len() - 1)];
            *bitmap = self.shard.columns.bitmap(self.to_board.at(point), fact, self.swapped);
        }
        bitmaps
    }
}

impl Sieve {
    pub fn new() -> Box<Sieve> {
        let zero = u8x16::splat(0);
        let (groups, lanes, survivors) = ([0; GROUPS], [0; GROUPS], [0; SHARD_ROWS + 1]);
        Box::new(Sieve {
            rows: [zero; VECTORS],
            empty_groups: [0; VECTORS],
            len: 0,
            groups,
            lanes,
            earliest: [zero; GROUPS],
            survivors,
        })
    }

    /// The rows to replay, and about how many blocks of each that will take.
    #[inline]
    pub fn survivors(
        &mut self,
        pattern: &Pattern,
        placement: &Placement,
        lookup: Option<&Lookup>,
        shard: &ShardView,
        mask: &Mask,
        limit: u32,
    ) -> (&[u16], usize) {
        let to_board = placement.to_board(pattern);
        let facts = Facts { pattern, to_board, swapped: placement.orientation.swapped, shard };
        let listed =
            lookup.zip(shard.positions).map(|(lookup, positions)| (lookup, positions, positions.rows(lookup.keys[0])));
        let done = match listed.filter(|(lookup, _, rows)| lookup.is_complete || rows.len() <= COMMON_ROWS) {
            Some((lookup, positions, rows)) => {
                let mut count = self.keep_listed(rows, &mask.rows);
                for &key in &lookup.keys[1..] {
                    if count > FEW_ROWS {
                        self.start_from_survivors(count);
                        count = self.keep_listed(positions.rows(key), &{ self.rows });
                    }
                }
                if lookup.is_complete || count <= FEW_ROWS {
                    return (&self.survivors[..count], lookup.depth);
                }
                self.start_from_survivors(count);
                0
            }
            None => self.start_from_facts(&facts, mask),
        };
        if !self.keep_where_facts_hold(&facts, done) {
            return (&[], 0);
        }
        self.gather();
        let is_bounded =
            !shard.holds_trees && shard.columns.has_times() && (1..=MAX_ORDERED_STONES).contains(&pattern.stones.len());
        if is_bounded {
            self.keep_where_order_fits(pattern, to_board, shard, limit.min(255) as u8);
        }
        let (mut count, mut moves) = (0, 0);
        for ((&group, &lanes), earliest) in self.groups.iter().zip(&self.lanes).zip(&self.earliest).take(self.len) {
            moves += usize::from(earliest.as_array()[lanes.trailing_zeros() as usize % 16]);
            for lane in bits(lanes.into()) {
                self.survivors[count % SHARD_ROWS] = u16::from(group) * 16 + lane as u16;
                count += 1;
            }
        }
        (&self.survivors[..count], if is_bounded { (moves / self.len.max(1) * 3 / 2 + 16) / BLOCK } else { 0 })
    }

    /// Makes survivors of those rows that are allowed, each once. Gives their number.
    #[inline]
    fn keep_listed(&mut self, rows: impl Iterator<Item = usize>, allowed: &Bitmap) -> usize {
        let allowed: &[u16; GROUPS] = bytemuck::cast_ref(allowed);
        let (mut count, mut last) = (0, usize::MAX);
        for row in rows {
            self.survivors[count] = row as u16;
            count += usize::from((row != last) & (allowed[row / 16] >> (row % 16) & 1 == 1));
            last = row;
        }
        count
    }

    fn start_from_survivors(&mut self, count: usize) {
        self.rows = [u8x16::ZERO; VECTORS];
        self.empty_groups = [u8::MAX; VECTORS];
        let lanes: &mut [u16; GROUPS] = bytemuck::cast_mut(&mut self.rows);
        for row in self.survivors[..count].iter().map(|&row| usize::from(row) % SHARD_ROWS) {
            lanes[row / 16] |= 1 << (row % 16);
            self.empty_groups[row / 128] &= !(1 << (row / 16 % 8));
        }
    }

    /// One pass without branches takes as many bitmaps as it mostly needs to leave next to nothing. Gives their number.
    #[inline]
    fn start_from_facts(&mut self, facts: &Facts, mask: &Mask) -> usize {
        let pattern = facts.pattern;
        match pattern.facts.len() {
            0 => self.start::<0>(mask, []),
            1..=2 => self.start::<2>(mask, facts.bitmaps(0)),
            3..=4 => self.start::<4>(mask, facts.bitmaps(0)),
            5..=6 => self.start::<6>(mask, facts.bitmaps(0)),
            _ if pattern.stones.len() >= MANY_STONES => self.start::<6>(mask, facts.bitmaps(0)),
            7..=10 => self.start::<8>(mask, facts.bitmaps(0)),
            _ => self.start::<12>(mask, facts.bitmaps(0)),
        }
    }

    /// Keeps rows that had each of the pattern's stones, and early enough in their corner. Says whether there are any.
    #[inline]
    fn keep_where_facts_hold(&mut self, facts: &Facts, mut done: usize) -> bool {
        while self.live() != 0 && done < facts.pattern.facts.len() {
            let columns: [_; 4] = facts.bitmaps(done);
            for vector in bits(self.live()).map(|bit| bit as usize % VECTORS) {
                self.intersect(vector, self.rows[vector], columns);
            }
            done += 4;
        }
        self.live() != 0
    }

    /// Returns the number of columns.
    #[inline(always)]
    fn start<const N: usize>(&mut self, mask: &Mask, columns: [&Bitmap; N]) -> usize {
        self.empty_groups = [u8::MAX; VECTORS];
        let end = (u32::BITS - mask.live.leading_zeros()) as usize;
        for (vector, &rows) in mask.rows.iter().enumerate().take(end).skip(mask.live.trailing_zeros() as usize) {
            self.intersect(vector, rows, columns);
        }
        N
    }

    #[inline(always)]
    fn intersect<const N: usize>(&mut self, vector: usize, rows: u8x16, columns: [&Bitmap; N]) {
        let rows = columns.iter().fold(rows, |rows, column| rows & column[vector]);
        self.rows[vector] = rows;
        self.empty_groups[vector] = bytemuck::cast::<_, u16x8>(rows).simd_eq(u16x8::splat(0)).to_bitmask() as u8;
    }

    /// A bit for each vector that has a row.
    #[inline(always)]
    fn live(&self) -> u32 {
        let [low, high] = bytemuck::cast::<_, [u8x16; 2]>(self.empty_groups)
            .map(|groups| groups.simd_eq(u8x16::splat(u8::MAX)).to_bitmask());
        !(low | high << 16)
    }

    /// Lists the groups that have a row.
    #[inline]
    fn gather(&mut self) {
        let (lanes, mut len): (&[u16; GROUPS], _) = (bytemuck::cast_ref(&self.rows), 0);
        for (first, empty) in (0..).step_by(64).zip(bytemuck::cast::<_, [u64; 4]>(self.empty_groups)) {
            let mut occupied = !empty;
            while occupied != 0 {
                let group = (first + occupied.trailing_zeros()) as u8;
                (self.groups[len % GROUPS], self.lanes[len % GROUPS]) = (group, lanes[usize::from(group)]);
                (len, occupied) = (len + 1, occupied & (occupied - 1));
            }
        }
        self.len = len;
    }

    /// The last of the pattern's stones bounds the hit's move number from below. Drops rows where
    /// that is past the limit, or where one of the empty points had been filled for good before.
    #[inline]
    fn keep_where_order_fits(&mut self, pattern: &Pattern, to_board: Strides, shard: &ShardView, limit: u8) {
        let (stones, probes) = (&pattern.stones, pattern.probes());
        let stone = |number: usize| shard.columns.times(to_board.at(stones[number.min(stones.len() - 1)].0));
        match stones.len() {
            1..=2 => self.bound::<2>(std::array::from_fn(stone)),
            3..=4 => self.bound::<4>(std::array::from_fn(stone)),
            5..=8 => self.bound::<8>(std::array::from_fn(stone)),
            _ => self.bound::<16>(std::array::from_fn(stone)),
        }
        if limit < 254 {
            self.probe([], limit);
        }
        for probes in probes.chunks(8) {
            let probe = |number: usize| shard.columns.times(to_board.at(probes[number.min(probes.len() - 1)]));
            let groups = self.len;
            let dropped = match probes.len() {
                1..=2 => self.probe::<2>(std::array::from_fn(probe), 255),
                3..=4 => self.probe::<4>(std::array::from_fn(probe), 255),
                _ => self.probe::<8>(std::array::from_fn(probe), 255),
            };
            // Replaying a row costs about as much as probing eight groups.
            if self.len == 0 || dropped * 8 < groups {
                break;
            }
        }
    }

    #[inline(always)]
    fn bound<const N: usize>(&mut self, stones: [&Times; N]) {
        let one = u8x16::splat(1);
        for (&group, earliest) in self.groups.iter().zip(&mut self.earliest).take(self.len) {
            // Adding one turns "unknown" into 0, which drops out of the maximum.
            let latest =
                stones.iter().fold(u8x16::splat(0), |latest, times| latest.max(times[usize::from(group)] + one));
            *earliest = latest.saturating_sub(one);
        }
    }

    /// Returns how many rows it dropped.
    #[inline(always)]
    fn probe<const N: usize>(&mut self, empty: [&Times; N], limit: u8) -> usize {
        let (mut kept, mut dropped) = (0, 0);
        for at in 0..self.len.min(GROUPS) {
            let (group, lanes, earliest) = (self.groups[at], self.lanes[at], self.earliest[at]);
            let filled = empty.iter().fold(u8x16::splat(limit), |filled, times| filled.min(times[usize::from(group)]));
            let left = lanes & filled.min(earliest).simd_eq(earliest).to_bitmask() as u16;
            (self.groups[kept % GROUPS], self.lanes[kept % GROUPS], self.earliest[kept % GROUPS]) =
                (group, left, earliest);
            kept += usize::from(left != 0);
            dropped += (lanes ^ left).count_ones() as usize;
        }
        self.len = kept;
        dropped
    }
}
