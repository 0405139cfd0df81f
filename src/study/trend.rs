//! How a pattern and its continuations came and went.

use serde::{Deserialize, Serialize};

use crate::go::Color;
use crate::search::{SearchResult, YearCount};

/// In one year, `games` out of `of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Share {
    /// Of the common era.
    pub year: u16,
    /// The part.
    pub games: u32,
    /// The whole.
    pub of: u32,
}

/// A share for every year of `whole`: a pattern's of the library's, or a continuation's of its pattern's.
pub fn shares(part: &[YearCount], whole: &[YearCount]) -> Vec<Share> {
    let games = |year| part.binary_search_by_key(&year, |count| count.year).map_or(0, |at| part[at].games);
    whole.iter().map(|all| Share { year: all.year, games: games(all.year), of: all.games }).collect()
}

/// What continuations can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ContinuationOrder {
    /// The most played first.
    #[default]
    Frequency,
    /// By the lower end of the interval, so that a lucky few games do not lead.
    WinRate,
    /// Those that were first played longest ago.
    Earliest,
    /// Those that were last played most recently.
    Latest,
}

impl ContinuationOrder {
    /// Places in the result's continuations. All orders but the first need its history.
    pub fn places(self, result: &SearchResult) -> Vec<usize> {
        let mut places: Vec<_> = (0..result.continuations.len()).collect();
        let Some(moves) = result.history.as_ref().map(|history| &history.continuations) else { return places };
        let surely_won = |at: usize| {
            let next = &result.continuations[at];
            let color = Color::Black.swapped_if(next.white.count > next.black.count);
            moves[at].records[color].interval().map_or(0.0, |interval| interval.low)
        };
        match self {
            ContinuationOrder::Frequency => {}
            ContinuationOrder::WinRate => places.sort_by(|&a, &b| surely_won(b).total_cmp(&surely_won(a))),
            ContinuationOrder::Earliest => {
                places.sort_by_cached_key(|&at| (moves[at].first.is_none(), moves[at].first.map(|first| first.date)))
            }
            ContinuationOrder::Latest => {
                places.sort_by_cached_key(|&at| std::cmp::Reverse(moves[at].last.map(|last| last.date)))
            }
        }
        places
    }
}
