//! Two groups of games on one position.

use serde::{Deserialize, Serialize};

use crate::go::{Color, Point};
use crate::library::Selection;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::search::{Query, Record, SearchResult};

/// How one group plays one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Side {
    /// The hits that it continued.
    pub count: u64,
    /// Of the group's hits that have a continuation, from 0 to 1.
    pub share: f64,
    /// How the mover fared.
    pub record: Record,
}

/// One continuation in both groups.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Difference {
    /// Where it was played.
    pub point: Point,
    /// By whom, in the colours of the query.
    pub color: Color,
    /// In the order of the groups.
    pub sides: [Side; 2],
}

/// What two groups of games played in one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Comparison {
    /// Each group's games that have the pattern.
    pub games: [u32; 2],
    /// The largest difference in share first.
    pub moves: Vec<Difference>,
}

impl Comparison {
    /// From two results with their histories.
    pub fn new(results: [SearchResult; 2]) -> Comparison {
        let mut sides = std::collections::BTreeMap::<_, [Side; 2]>::new();
        for (group, result) in results.iter().enumerate() {
            for (next, history) in
                result.continuations.iter().zip(result.history.iter().flat_map(|history| &history.continuations))
            {
                for (color, count) in
                    Color::BOTH.map(|color| (color, next.by(color).count)).into_iter().filter(|&(_, count)| count > 0)
                {
                    let side =
                        Side { count, share: count as f64 / result.continued as f64, record: history.records[color] };
                    sides.entry((next.point, color)).or_default()[group] = side;
                }
            }
        }
        let mut moves: Vec<_> =
            sides.into_iter().map(|((point, color), sides)| Difference { point, color, sides }).collect();
        let gap = |next: &Difference| (next.sides[0].share - next.sides[1].share).abs();
        moves.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
        Comparison { games: results.map(|result| result.games), moves }
    }
}

/// Searches two groups of games, and sets their continuations side by side.
pub async fn compare(
    snapshot: &Snapshot,
    host: &dyn Host,
    query: &Query,
    groups: [&Selection; 2],
) -> Result<Comparison> {
    let first = snapshot.search(host, query, groups[0], true).await?;
    let second = snapshot.search(host, query, groups[1], true).await?;
    Ok(Comparison::new([first, second]))
}
