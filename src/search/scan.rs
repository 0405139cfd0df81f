//! Runs a query over shards, and turns hits into the query's own frame.

use super::lookup::{Lookup, lookups};
use super::near_sieve::near_survivors;
use super::pattern::Pattern;
use super::placement::{Placement, Placements, Strides, to_cell};
use super::replay::{Found, LineState, Replay};
use super::sieve::Sieve;
use super::{Hit, Played, Query, QueryError, Site, Step};
use crate::go::{Color, Point, Rect, Size, Symmetry};
use crate::index::{Mask, ShardView};

/// A hit as it is counted.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    pub row: usize,
    pub move_number: u32,
    pub swapped: bool,
    /// The continuation's cell and colour.
    pub next: Option<(usize, Color)>,
    /// The same in the game's own frame.
    pub in_game: Option<(Point, Color)>,
    pub tenuki: bool,
    /// The very next move was not the continuation.
    pub elsewhere: bool,
    pub differences: u8,
    pub end: u32,
    pub rect: Rect,
    /// The place of its orientation among the plan's.
    pub orientation: u8,
    /// From points of the game to cells.
    pub cells: Strides,
}

impl Counted {
    /// The points of the game at which the pattern is wrong.
    fn differing(&self, pattern: &Pattern, shard: &ShardView) -> [Option<Point>; Query::MAX_DIFFERENCES as usize] {
        if self.differences == 0 {
            return Default::default();
        }
        let mut stones = vec![None; pattern.cells.len()];
        for change in shard.row(self.row).changes_inside(self.rect, self.end) {
            stones[self.cells.at(change.point())] = change.is_added().then(|| change.color().swapped_if(self.swapped));
        }
        let is_wrong = |cell: usize| !pattern.cells[cell].allows(stones[cell]);
        let mut points = self.rect.points().filter(|&point| is_wrong(self.cells.at(point)));
        std::array::from_fn(|_| points.next())
    }

    /// How to turn the game so that the hit lies as the pattern does in its rectangle.
    fn turn(&self, size: Size, pattern: Rect) -> Symmetry {
        let Rect { min, max } = self.rect;
        let corners = [min, max, Point::new(min.x, max.y)];
        let fitting = Symmetry::all(size).filter(|symmetry| {
            let turned = symmetry.apply_to_rect(self.rect, size);
            let is_in_place = |&corner: &Point| turned.offset(symmetry.apply(corner, size)) == self.cells.at(corner);
            turned.width() == pattern.width() && corners.iter().all(is_in_place)
        });
        fitting
            .min_by_key(|symmetry| symmetry.apply_to_rect(self.rect, size).min.distance(pattern.min))
            .unwrap_or_default()
    }
}

/// A query that is ready to run, a shard at a time.
pub(crate) struct Plan {
    pub(super) pattern: Pattern,
    pub(super) placements: Placements,
    /// For each cell, the cell that shows its continuations.
    shown: Vec<u16>,
    next: Option<Color>,
    move_limit: u32,
    /// For each placement, or empty.
    lookups: Vec<Lookup>,
    sieve: Box<Sieve>,
    lines: Vec<LineState>,
    found: Vec<Found>,
    near_rows: Vec<u16>,
}

impl Plan {
    pub fn new(query: &Query) -> Result<Plan, QueryError> {
        let pattern = Pattern::new(query)?;
        let placements = Placements::new(&pattern, query.fixed_color);
        let mut shown: Vec<u16> = (0..pattern.cells.len() as u16).collect();
        if placements.is_symmetric() {
            shown.iter_mut().for_each(|cell| *cell = placements.shown_cell(&pattern, usize::from(*cell)) as u16);
        }
        let (next, move_limit) = (query.next, query.move_limit.unwrap_or(u32::MAX));
        Ok(Plan {
            lookups: lookups(&pattern, || placements.all()),
            pattern,
            placements,
            shown,
            next,
            move_limit,
            sieve: Sieve::new(),
            lines: Vec::new(),
            found: Vec::new(),
            near_rows: Vec::new(),
        })
    }

    /// Whether it has stones to sieve by.
    pub fn reads_bitmaps(&self) -> bool {
        !self.pattern.facts.is_empty()
    }

    /// Whether it has so many placements that reading the times costs less than doing without.
    pub fn needs_times(&self) -> bool {
        self.reads_bitmaps() && (self.placements.all().len() > 16 || self.pattern.differences > 0)
    }

    /// Whether it is likely to take longer than waking other threads does.
    #[cfg(feature = "parallel")]
    pub fn is_heavy(&self) -> bool {
        self.lookups.is_empty() || self.pattern.stones.len() <= 3
    }

    /// Whether any replay goes past the first block of its row.
    pub fn reads_tails(&mut self, shard: &ShardView, mask: &Mask) -> bool {
        shard.holds_trees
            || self.placements.all().iter().enumerate().any(|(place, placement)| {
                let lookup = self.lookups.get(place);
                let (rows, _) = self.sieve.survivors(&self.pattern, placement, lookup, shard, mask, self.move_limit);
                let replay = Replay::new(&self.pattern, placement);
                let mut rows = rows.iter().map(|&row| usize::from(row));
                rows.any(|row| shard.has_tail(row) && !replay.ends_in_head(shard.row(row)))
            })
    }

    /// The shard is of the pattern's board size.
    #[inline]
    pub(super) fn scan(&mut self, shard: &ShardView, mask: &Mask, mut take: impl FnMut(Counted)) {
        let Plan { pattern, placements, shown, lookups, sieve, lines, found, near_rows, .. } = self;
        let frame = Frame { pattern, shown, mask, next: self.next, move_limit: self.move_limit };
        for (place, placement) in placements.all().iter().enumerate() {
            if pattern.differences > 0 {
                near_survivors(pattern, placement, shard, mask, near_rows);
                let replay = Replay::new(pattern, placement);
                for row in near_rows.iter().map(|&row| usize::from(row)) {
                    if let Some(hit) = replay.nearest(shard.row(row)).and_then(|hit| frame.count(placement, row, hit)) {
                        take(hit);
                    }
                }
                continue;
            }
            let (rows, depth) = sieve.survivors(pattern, placement, lookups.get(place), shard, mask, self.move_limit);
            if rows.is_empty() {
                continue;
            }
            let (replay, rows) = (Replay::new(pattern, placement), rows.iter().map(|&row| usize::from(row)));
            if shard.holds_trees {
                for row in rows {
                    replay.tree(shard.row(row), shard.branches(row), lines, found);
                    found.iter().filter_map(|&hit| frame.count(placement, row, hit)).for_each(&mut take);
                }
            } else {
                shard.warm(rows.clone(), depth);
                for row in rows {
                    if let Some(hit) = replay.main_line(shard.row(row)).and_then(|hit| frame.count(placement, row, hit))
                    {
                        take(hit);
                    }
                }
            }
        }
    }

    /// The hit that the pattern has at a site, where `centre` is the point of the pattern that lies there.
    pub(super) fn hit_at(&self, shard: &ShardView, mask: &Mask, centre: Point, site: Site) -> Option<Counted> {
        let orientation = self.placements.orientations.get(usize::from(site.orientation))?;
        let placement = orientation.putting(&self.pattern, centre, site.at)?;
        let hit = Replay::new(&self.pattern, &placement).main_line(shard.row(site.row.into()))?;
        let frame =
            Frame { pattern: &self.pattern, shown: &self.shown, mask, next: self.next, move_limit: self.move_limit };
        frame.count(&placement, site.row.into(), hit)
    }

    /// Every hit, through one copy of the search's code. Only totals need a copy of their own.
    pub(super) fn all_hits(&mut self, shard: &ShardView, mask: &Mask, take: &mut dyn FnMut(Counted)) {
        self.scan(shard, mask, take);
    }

    /// The point on which a search shows the continuations at a point of its rectangle.
    pub fn shown_point(&self, point: Point) -> Point {
        self.pattern.rect.point_at(self.shown[self.pattern.rect.offset(point)].into())
    }

    /// How many rows have a hit.
    pub fn count_rows(&mut self, shard: &ShardView, mask: &Mask) -> usize {
        let mut rows = crate::index::GameSet::with_capacity(shard.games.len());
        self.all_hits(shard, mask, &mut |hit| rows.insert(hit.row));
        rows.count_ones(..)
    }

    /// Gives each hit with its row.
    pub fn hits(&mut self, shard: &ShardView, mask: &Mask, mut take: impl FnMut(usize, Hit)) {
        let (size, rect) = (self.pattern.size, self.pattern.rect);
        let mut hits = Vec::new();
        self.all_hits(shard, mask, &mut |hit| hits.push(hit));
        for hit in hits {
            let differing = hit.differing(&self.pattern, shard);
            let turn = hit.turn(size, rect);
            let continuation =
                hit.next.map(|(cell, color)| Played { point: rect.point_at(cell), color, tenuki: hit.tenuki });
            let Counted { move_number, swapped, rect, end, .. } = hit;
            let next_in_game = hit.in_game.map(|(point, color)| Step { color, point });
            take(
                hit.row,
                Hit {
                    move_number,
                    swapped,
                    rect,
                    continuation,
                    next_in_game,
                    turn,
                    differing,
                    end,
                    in_tree: shard.holds_trees,
                },
            );
        }
    }
}

struct Frame<'a> {
    pattern: &'a Pattern,
    shown: &'a [u16],
    mask: &'a Mask,
    next: Option<Color>,
    move_limit: u32,
}

impl Frame<'_> {
    /// The hit turned back and with its colours swapped back, unless the options reject it.
    #[inline(always)]
    fn count(&self, placement: &Placement, row: usize, hit: Found) -> Option<Counted> {
        if hit.move_number > self.move_limit || !self.mask.counts(row, hit.next.map(|(_, color)| color)) {
            return None;
        }
        let (mut swapped, mut cells) = (placement.orientation.swapped, placement.to_cell(self.pattern));
        if let Some(wanted) = self.next
            && hit.next?.1.swapped_if(swapped) != wanted
        {
            (swapped, cells) = (!swapped, to_cell(self.pattern, placement.orientation.twin?, placement.rect));
        }
        let next = hit.next.map(|(point, color)| (self.shown[cells.at(point)].into(), color.swapped_if(swapped)));
        let (tenuki, elsewhere) = (next.is_some() & (hit.delay > 2), hit.delay > u32::from(next.is_some()));
        Some(Counted {
            row,
            move_number: hit.move_number,
            swapped,
            next,
            in_game: hit.next,
            tenuki,
            elsewhere,
            differences: hit.differences,
            end: hit.end,
            orientation: placement.orientation.first_alike,
            rect: placement.rect,
            cells,
        })
    }
}
