//! Discards rows that cannot hold a hit. Whatever it lets through, `replay` decides.

use wide::{u8x16, u16x8};

use super::pattern::Pattern;
use super::placement::{Placement, Strides};
use crate::index::{Bitmap, Mask, SEGMENT_ROWS, Segment, Times, VECTORS};

const GROUPS: usize = SEGMENT_ROWS / 16;

/// Working memory. Rows go in groups of 16, the lanes of one vector.
pub(super) struct Sieve {
    rows: Bitmap,
    len: usize,
    /// The groups that still have a row, and for each its rows and the earliest move at which each can match.
    groups: [u8; GROUPS],
    lanes: [u16; GROUPS],
    earliest: [u8x16; GROUPS],
    survivors: [u16; SEGMENT_ROWS],
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

impl Sieve {
    pub fn new() -> Box<Sieve> {
        let zero = u8x16::splat(0);
        let (groups, lanes, survivors) = ([0; GROUPS], [0; GROUPS], [0; SEGMENT_ROWS]);
        Box::new(Sieve { rows: [zero; VECTORS], len: 0, groups, lanes, earliest: [zero; GROUPS], survivors })
    }

    #[inline]
    pub fn survivors(
        &mut self,
        pattern: &Pattern,
        placement: &Placement,
        segment: &Segment,
        mask: &Mask,
        limit: u32,
    ) -> &[u16] {
        let to_board = placement.to_board(pattern);
        let live = self.keep_where_stones_were(pattern, placement, to_board, segment, mask);
        if live == 0 {
            return &[];
        }
        self.gather(live);
        if !segment.holds_trees && !pattern.stones.is_empty() {
            self.keep_where_order_fits(pattern, to_board, segment, limit.min(255) as u8);
        }
        let mut count = 0;
        for (&group, &lanes) in self.groups.iter().zip(&self.lanes).take(self.len) {
            for lane in bits(lanes.into()) {
                self.survivors[count % SEGMENT_ROWS] = u16::from(group) * 16 + lane as u16;
                count += 1;
            }
        }
        &self.survivors[..count]
    }

    /// Keeps rows that ever had each of the pattern's stones. Returns a bit for each vector that has any.
    #[inline]
    fn keep_where_stones_were(
        &mut self,
        pattern: &Pattern,
        placement: &Placement,
        to_board: Strides,
        segment: &Segment,
        mask: &Mask,
    ) -> u32 {
        let column = |number: usize| {
            let (point, color) = pattern.stones[number.min(pattern.stones.len() - 1)];
            segment.columns.ever(to_board.at(point), color.swapped_if(placement.orientation.swapped))
        };
        let (mut live, mut done) = (mask.live, 0);
        match pattern.stones.len() {
            0 => self.rows = mask.rows,
            1..=3 => (live, done) = (self.intersect::<3>(Some(&mask.rows), std::array::from_fn(column), live), 3),
            _ => (live, done) = (self.intersect::<6>(Some(&mask.rows), std::array::from_fn(column), live), 6),
        }
        while live != 0 && done < pattern.stones.len() {
            live = self.intersect::<4>(None, std::array::from_fn(|number| column(done + number)), live);
            done += 4;
        }
        live
    }

    #[inline(always)]
    fn intersect<const N: usize>(&mut self, start: Option<&Bitmap>, columns: [&Bitmap; N], live: u32) -> u32 {
        let mut left = 0;
        for at in bits(live) {
            let vector = at as usize % VECTORS;
            let rows = columns.iter().fold(start.unwrap_or(&self.rows)[vector], |rows, column| rows & column[vector]);
            self.rows[vector] = rows;
            left |= u32::from(!rows.simd_eq(u8x16::splat(0)).all()) << at;
        }
        left
    }

    /// Lists the groups that have a row.
    #[inline]
    fn gather(&mut self, live: u32) {
        let lanes: &[u16; GROUPS] = bytemuck::cast_ref(&self.rows);
        self.len = 0;
        // Four vectors at a time, since a loop for each would mostly be a mispredicted branch.
        for first in (0..VECTORS).step_by(4).filter(|first| live >> first & 15 != 0) {
            let occupied = (0..4).fold(0, |occupied, at| {
                let groups =
                    bytemuck::cast::<_, u16x8>(self.rows[first + at]).simd_eq(u16x8::splat(0)).to_bitmask() ^ 255;
                occupied | (groups * (live >> (first + at) & 1)) << (at * 8)
            });
            for group in bits(occupied).map(|bit| first * 8 + bit as usize) {
                (self.groups[self.len % GROUPS], self.lanes[self.len % GROUPS]) = (group as u8, lanes[group % GROUPS]);
                self.len += 1;
            }
        }
    }

    /// The last of the pattern's stones bounds the hit's move number from below. Drops rows where
    /// that is past the limit, or where one of the empty points had been filled for good before.
    #[inline]
    fn keep_where_order_fits(&mut self, pattern: &Pattern, to_board: Strides, segment: &Segment, limit: u8) {
        // Many stones leave only true hits, and then choosing the probes would cost more than it saves.
        if pattern.stones.len() > 24 {
            return;
        }
        let (stones, probes) = (&pattern.stones, pattern.probes());
        let stone = |number: usize| segment.columns.times(to_board.at(stones[number.min(stones.len() - 1)].0));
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
            let probe = |number: usize| segment.columns.times(to_board.at(probes[number.min(probes.len() - 1)]));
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
