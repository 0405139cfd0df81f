//! Adds hits up, in memory that does not grow with their number.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::history::Chronicle;
use super::scan::Counted;
use super::{Continuation, Plan, SearchResult, Site, Tally};
use crate::go::{ByColor, Color, Point, Rect};
use crate::index::{GameId, GameSet, Mask, RowGame, ShardView};
use crate::record::Winner;

/// The hits that one colour continued on one point, or those that nobody continued.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Counts {
    /// Won by Black, by White, and by neither.
    by_winner: [u32; 3],
    tenuki: u32,
}

impl Counts {
    #[inline(always)]
    fn add(&mut self, winner: Option<Winner>, swapped: bool, tenuki: bool) {
        // Without a branch: who won cannot be predicted.
        let place = winner.map_or(2, |winner| winner as usize) ^ usize::from(swapped);
        self.by_winner[place.min(2)] += 1;
        self.tenuki += u32::from(tenuki);
    }

    fn tally(self) -> Tally {
        let [black, white, neither] = self.by_winner.map(u64::from);
        Tally { count: black + white + neither, tenuki: self.tenuki.into(), wins: ByColor { black, white } }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        for (ours, theirs) in self.by_winner.iter_mut().zip(other.by_winner) {
            *ours += theirs;
        }
        self.tenuki += other.tenuki;
    }
}

/// The sums over some shards.
#[derive(Serialize, Deserialize)]
pub struct Totals {
    rect: Rect,
    matches: GameSet,
    /// Hits with no continuation, then the others by cell and colour.
    counts: Vec<Counts>,
    swapped: u64,
    elsewhere: u64,
    move_number_sum: u64,
    /// For each number of wrong cells below the most that are allowed, its hits and their games.
    nearer: Vec<(u64, GameSet)>,
    chronicle: Option<Chronicle>,
}

impl Totals {
    /// For a library of that many games.
    pub(crate) fn new(plan: &Plan, games: usize, with_history: bool) -> Totals {
        let rect = plan.pattern.rect;
        Totals {
            rect,
            matches: GameSet::with_capacity(games),
            counts: vec![Counts::default(); 1 + rect.area() * 2],
            swapped: 0,
            elsewhere: 0,
            move_number_sum: 0,
            nearer: vec![(0, GameSet::with_capacity(games)); plan.pattern.differences.into()],
            chronicle: with_history.then(|| Chronicle::new(rect.area())),
        }
    }

    /// `first` is the id of the first game in the shard's segment.
    // Inlined into its callers, the replay loop is a quarter slower in WebAssembly.
    #[inline(never)]
    pub(crate) fn add_shard(&mut self, plan: &mut Plan, shard: &ShardView, first: GameId, mask: &Mask) {
        plan.scan(shard, mask, |hit| self.add(&hit, &shard.games[hit.row], first));
        self.end_shard();
    }

    /// The same for a pattern that can occur only at these sites of its `centre`.
    pub(crate) fn add_sites(
        &mut self,
        plan: &Plan,
        shard: &ShardView,
        first: GameId,
        mask: &Mask,
        centre: Point,
        sites: &[Site],
    ) {
        for &site in sites.iter().filter(|&&site| plan.looks_at(site)) {
            if let Some(hit) = plan.hit_at(shard, mask, centre, site) {
                self.add(&hit, &shard.games[hit.row], first);
            }
        }
        self.end_shard();
    }

    #[inline(always)]
    fn add(&mut self, hit: &Counted, game: &RowGame, first: GameId) {
        let id = first + game.id;
        let slot = hit.next.map_or(0, |(cell, color)| 1 + cell * 2 + color as usize);
        self.counts[slot].add(game.winner, hit.swapped, hit.tenuki);
        self.swapped += u64::from(hit.swapped);
        self.elsewhere += u64::from(hit.elsewhere);
        self.move_number_sum += u64::from(hit.move_number);
        if let Some((hits, games)) = self.nearer.get_mut(usize::from(hit.differences)) {
            *hits += 1;
            games.insert(id as usize);
        }
        let seen = self.matches.put(id as usize);
        if let Some(chronicle) = &mut self.chronicle {
            chronicle.add(hit, &RowGame { id, ..*game }, !seen);
        }
    }

    fn end_shard(&mut self) {
        if let Some(chronicle) = &mut self.chronicle {
            chronicle.end_shard();
        }
    }

    /// Adds the totals of other shards.
    pub(crate) fn merge(&mut self, other: Totals) {
        self.matches.union_with(&other.matches);
        for (ours, theirs) in self.counts.iter_mut().zip(other.counts) {
            *ours += theirs;
        }
        for (ours, (hits, games)) in self.nearer.iter_mut().zip(other.nearer) {
            ours.0 += hits;
            ours.1.union_with(&games);
        }
        self.swapped += other.swapped;
        self.elsewhere += other.elsewhere;
        self.move_number_sum += other.move_number_sum;
        if let (Some(ours), Some(theirs)) = (&mut self.chronicle, other.chronicle) {
            ours.merge(theirs);
        }
    }

    pub(crate) fn finish(self) -> SearchResult {
        let mut continuations = Vec::new();
        let mut continued = Counts::default();
        let (by_cell, _) = self.counts[1..].as_chunks::<2>();
        for (cell, &[black, white]) in by_cell.iter().enumerate() {
            if black != Counts::default() || white != Counts::default() {
                let point = self.rect.point_at(cell);
                continuations.push(Continuation { point, black: black.tally(), white: white.tally() });
                continued += black;
                continued += white;
            }
        }
        continuations.sort_unstable_by_key(|next| (std::cmp::Reverse(next.count()), next.point));
        let continued = continued.tally();
        let uncontinued = self.counts[0].tally();
        let hits = continued.count + uncontinued.count;
        let (mut by_differences, nearer): (Vec<_>, _) = self.nearer.into_iter().unzip();
        by_differences.push(hits - by_differences.iter().sum::<u64>());
        SearchResult {
            by_differences,
            nearer,
            games: self.matches.count_ones(..) as u32,
            hits,
            swapped: self.swapped,
            wins: ByColor::from_fn(|color: Color| continued.wins[color] + uncontinued.wins[color]),
            continued: continued.count,
            tenuki: continued.tenuki,
            elsewhere: self.elsewhere,
            move_number_sum: self.move_number_sum,
            history: self.chronicle.map(|chronicle| chronicle.finish(self.rect, &continuations)),
            matches: self.matches,
            continuations,
        }
    }
}
