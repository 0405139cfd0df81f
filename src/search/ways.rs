//! The orders of moves by which a pattern was reached.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::placement::expectedness;
use super::{Cell, Plan, Query, QueryError, Sketch, Step};
use crate::go::Color;
use crate::index::{Mask, ShardView};

/// Ways that are first met after this many others are not counted.
const MAX_WAYS: usize = 100_000;

/// An order of moves by which games reached a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Way {
    /// The hits that came about this way.
    pub hits: u64,
    /// Finds those hits, if it [leads to](Way::leads_to) the pattern: what stood in the rectangle before the first move, and every move there since.
    pub query: Query,
}

impl Way {
    /// Whether its moves alone make the pattern. If that took stones outside the rectangle, its query finds other hits too.
    pub fn leads_to(&self, pattern: &Query) -> bool {
        let end = Sketch::from(&self.query).board();
        let wanted = Sketch::from(pattern);
        let stones = wanted.board();
        wanted.area().points().all(|point| {
            let cell = wanted.cell(point);
            stones.get(point) == end.get(point) || cell.is_wildcard() && cell.allows(end.get(point))
        })
    }
}

/// A stone's cell and colour, and whether it was played rather than set up.
type Stone = (u16, Color, bool);

/// Counts ways on main lines, a shard at a time.
pub(crate) struct Ways {
    query: Query,
    plan: Plan,
    counts: HashMap<Vec<Stone>, u64>,
}

impl Ways {
    pub fn new(query: &Query) -> Result<Ways, QueryError> {
        let query = Query { variations: false, ..query.clone() };
        Ok(Ways { plan: Plan::new(&query)?, query, counts: HashMap::default() })
    }

    pub fn add_shard(&mut self, shard: &ShardView, mask: &Mask) {
        let mut stones = Vec::new();
        self.plan.all_hits(shard, mask, &mut |hit| {
            let added = shard.row(hit.row).changes_inside(hit.rect, hit.end).filter(|change| change.is_added());
            stones.clear();
            stones.extend(added.map(|stone| {
                (hit.cells.at(stone.point()) as u16, stone.color().swapped_if(hit.swapped), stone.is_move())
            }));
            match self.counts.get_mut(&stones) {
                Some(count) => *count += 1,
                None => self.counts.extend((self.counts.len() < MAX_WAYS).then(|| (stones.clone(), 1))),
            }
        });
    }

    /// The commonest first.
    pub fn finish(self, most: usize) -> Vec<Way> {
        let (pattern, mut merged) = (&self.plan.pattern, HashMap::<Vec<Stone>, u64>::default());
        let point = |cell: u16| pattern.rect.point_at(cell.into());
        for (stones, count) in self.counts {
            let equivalents = self.plan.placements.equivalents(pattern).map(|cells| {
                let mut turned: Vec<Stone> =
                    stones.iter().map(|&(cell, color, played)| (cells.at(point(cell)) as u16, color, played)).collect();
                turned.sort_by_key(|&(cell, _, played)| if played { u16::MAX } else { cell });
                turned
            });
            let order = |stones: &Vec<Stone>| {
                stones.iter().map(|&(cell, color, _)| (expectedness(pattern, cell.into()), color)).collect::<Vec<_>>()
            };
            *merged.entry(equivalents.min_by_key(order).unwrap_or_default()).or_default() += count;
        }
        let mut ways: Vec<_> = merged.into_iter().collect();
        ways.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        let way = |(stones, hits): (Vec<Stone>, u64)| {
            let set_up = |at| stones.iter().find(|stone| !stone.2 && point(stone.0) == at).map(|stone| stone.1);
            let rows = Query::from_cells(pattern.size, pattern.rect, |at| Cell::from(set_up(at))).rows;
            let sequence = stones
                .iter()
                .filter(|stone| stone.2)
                .map(|&(cell, color, _)| Step { color, point: point(cell) })
                .collect();
            Way { hits, query: Query { rows, sequence, differences: 0, ..self.query.clone() } }
        };
        ways.into_iter().take(most).map(way).collect()
    }
}
