//! The positions that a pattern demands in the areas for which shards list them.

use super::pattern::{Cell, Pattern};
use super::placement::Placement;
use crate::go::{Point, Rect};
use crate::index::{Key, areas};

/// What one placement looks up.
pub(super) struct Lookup {
    /// The likeliest to be rare first.
    pub keys: Vec<Key>,
    /// The first holds all of the pattern's stones.
    pub is_complete: bool,
    /// About how many blocks past its head a replay reads.
    pub depth: usize,
}

/// The areas that a pattern settles, each with its stones. Those with the most come first.
fn settled_areas(pattern: &Pattern) -> Vec<(Rect, Vec<(Point, Cell)>)> {
    let Pattern { size, rect, .. } = *pattern;
    let mut settled = Vec::new();
    for (area, most) in areas(size).filter(|(area, _)| rect.contains(area.min) && rect.contains(area.max)) {
        let cells = area.points().map(|point| (point, pattern.cells[rect.offset(point)]));
        let filled: Vec<_> = cells.filter(|&(_, cell)| cell != Cell::Empty).take(most + 1).collect();
        if (1..=most).contains(&filled.len()) && filled.iter().all(|(_, cell)| !cell.is_wildcard()) {
            // The whole board says all that its corners do.
            settled.retain(|_| area != size.rect());
            settled.push((area, filled));
        }
    }
    settled.sort_by_cached_key(|(_, stones)| std::cmp::Reverse(stones.len()));
    settled
}

/// One for each placement, or none if the pattern settles no area.
pub(super) fn lookups<'a>(pattern: &Pattern, placements: impl FnOnce() -> &'a [Placement]) -> Vec<Lookup> {
    let settled = settled_areas(pattern);
    if settled.is_empty() || pattern.differences > 0 {
        return Vec::new();
    }
    let size = pattern.size;
    let is_complete = settled[0].1.len() == pattern.stones.len();
    // What is played next in a corner may come much later.
    let depth = usize::from(pattern.rect != size.rect());
    // A pattern that covers a corner cannot slide, and every symmetry takes areas to areas.
    let lookup = |Placement { orientation, .. }: &Placement| {
        let key = |(area, stones): &(Rect, Vec<(Point, Cell)>)| {
            let stones = stones.iter().filter_map(|&(point, cell)| Some((point, cell.stone()?)));
            stones.fold(Key::empty(*area, size), |key, (point, color)| {
                key.with(size, orientation.symmetry.apply(point, size), color.swapped_if(orientation.swapped))
            })
        };
        Lookup { keys: settled.iter().map(key).collect(), is_complete, depth }
    };
    placements().iter().map(lookup).collect()
}
