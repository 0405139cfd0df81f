//! Adds hits up, in memory that does not grow with their number.

use serde::{Deserialize, Serialize};

use super::history::Chronicle;
use super::{Continuation, Plan, SearchResult, Tally};
use crate::go::{ByColor, Color, Rect};
use crate::index::{GameSet, Mask, Segment};
use crate::record::Winner;

/// Hits by tenuki or not, and by winner: Black, White or neither.
type Counts = [[u32; 3]; 2];

/// The sums over some segments.
#[derive(Serialize, Deserialize)]
pub(crate) struct Totals {
    rect: Rect,
    matches: GameSet,
    /// Hits with no continuation, then the others by cell and colour.
    counts: Vec<Counts>,
    swapped: u64,
    elsewhere: u64,
    move_number_sum: u64,
    chronicle: Option<Chronicle>,
}

/// The place in [`Counts`] of a game's winner, seen with or without the colours swapped.
#[inline(always)]
pub(super) fn outcome(winner: Option<Winner>, swapped: bool) -> usize {
    (winner.map_or(2, |winner| winner as usize) ^ usize::from(swapped)).min(2)
}

impl Totals {
    /// For a library of that many games.
    pub fn new(plan: &Plan, games: usize, with_history: bool) -> Totals {
        let rect = plan.pattern.rect;
        Totals {
            rect,
            matches: GameSet::with_capacity(games),
            counts: vec![Counts::default(); 1 + rect.area() * 2],
            swapped: 0,
            elsewhere: 0,
            move_number_sum: 0,
            chronicle: with_history.then(|| Chronicle::new(rect.area())),
        }
    }

    // Inlined into its callers, the replay loop is a quarter slower in WebAssembly.
    #[inline(never)]
    pub fn add_segment(&mut self, plan: &mut Plan, segment: &Segment, mask: &Mask) {
        let (mut swapped, mut elsewhere, mut move_number_sum) = (0, 0, 0);
        plan.scan(segment, mask, |hit| {
            let tag = &segment.tags[hit.row];
            // The game was edited while this search was paused, and its row retired.
            if tag.game as usize >= self.matches.len() {
                return;
            }
            let slot = hit.next.map_or(0, |(cell, color)| 1 + cell * 2 + color as usize);
            self.counts[slot][usize::from(hit.tenuki)][outcome(tag.winner, hit.swapped)] += 1;
            swapped += u64::from(hit.swapped);
            elsewhere += u64::from(hit.elsewhere);
            move_number_sum += u64::from(hit.move_number);
            let seen = self.matches.put(tag.game as usize);
            if let Some(chronicle) = &mut self.chronicle {
                chronicle.add(&hit, tag, !seen);
            }
        });
        self.chronicle.iter_mut().for_each(Chronicle::end_segment);
        self.swapped += swapped;
        self.elsewhere += elsewhere;
        self.move_number_sum += move_number_sum;
    }

    /// Adds the totals of other segments.
    pub fn merge(&mut self, other: Totals) {
        self.matches.union_with(&other.matches);
        let theirs = other.counts.as_flattened().as_flattened();
        self.counts
            .as_flattened_mut()
            .as_flattened_mut()
            .iter_mut()
            .zip(theirs)
            .for_each(|(ours, theirs)| *ours += theirs);
        self.swapped += other.swapped;
        self.elsewhere += other.elsewhere;
        self.move_number_sum += other.move_number_sum;
        self.chronicle.as_mut().into_iter().zip(other.chronicle).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    pub fn finish(self) -> SearchResult {
        let tally = |counts: &Counts| {
            let sum = |counts: &[u32; 3]| counts.iter().copied().map(u64::from).sum::<u64>();
            let wins = ByColor::from_fn(|color| counts.iter().map(|counts| u64::from(counts[color as usize])).sum());
            Tally { count: counts.iter().map(sum).sum(), tenuki: sum(&counts[1]), wins }
        };
        let cells = self.counts[1..].as_chunks::<2>().0.iter().enumerate();
        let mut continuations: Vec<_> = cells
            .filter(|(_, counts)| counts.as_flattened().as_flattened().iter().fold(0, |any, count| any | count) != 0)
            .map(|(cell, [black, white])| Continuation {
                point: self.rect.point_at(cell),
                black: tally(black),
                white: tally(white),
            })
            .collect();
        continuations.sort_by_key(|next| (std::cmp::Reverse(next.count()), next.point));
        let tallies = || continuations.iter().flat_map(|next| [next.black, next.white]);
        let (continued, uncontinued) = (tallies().map(|tally| tally.count).sum(), tally(&self.counts[0]));
        SearchResult {
            games: self.matches.count_ones(..) as u32,
            hits: continued + uncontinued.count,
            swapped: self.swapped,
            wins: ByColor::from_fn(|color: Color| tallies().chain([uncontinued]).map(|tally| tally.wins[color]).sum()),
            continued,
            tenuki: tallies().map(|tally| tally.tenuki).sum(),
            elsewhere: self.elsewhere,
            move_number_sum: self.move_number_sum,
            history: self.chronicle.map(|chronicle| chronicle.finish(self.rect, &continuations)),
            matches: self.matches,
            continuations,
        }
    }
}
