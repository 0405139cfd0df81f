//! What a search answers.

use serde::{Deserialize, Serialize};

use super::{History, Query, Step};
use crate::go::{ByColor, Color, Point, Rect, Symmetry};
use crate::index::{GameId, GameSet, NodeEnds};
use crate::record::{Game, NodeId};

/// The statistics of a search. Colours and points are in the query's own frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Statistics"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SearchResult {
    /// Games with at least one hit.
    pub games: u32,
    /// Occurrences of the pattern. One game can have several.
    pub hits: u64,
    /// Hits with the colours swapped.
    pub swapped: u64,
    /// Counted over hits.
    pub wins: ByColor<u64>,
    /// The most frequent first.
    pub continuations: Vec<Continuation>,
    /// Hits that have a continuation.
    pub continued: u64,
    /// Continuations that came more than two moves after their hit.
    pub tenuki: u64,
    /// Hits whose very next move was outside the rectangle, or a pass.
    pub elsewhere: u64,
    /// Divided by `hits`, the move at which the pattern appears on average.
    pub move_number_sum: u64,
    /// The hits in which no cell was wrong, those with one, and so on up to the query's `differences`.
    pub by_differences: Vec<u64>,
    /// Counts by game and by year, where they were asked for.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub history: Option<History>,
    /// The games that have a hit.
    #[serde(skip)]
    pub matches: GameSet,
    /// For each number of wrong cells below the query's `differences`, the games that have a hit with so many.
    #[serde(skip)]
    pub(super) nearer: Vec<GameSet>,
}

/// A point on which the next stone in the rectangle was played, and how often by each colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Continuation {
    /// Of points that the pattern's own symmetry makes alike, one stands for all.
    pub point: Point,
    /// The hits that Black continued there.
    pub black: Tally,
    /// The hits that White continued there.
    pub white: Tally,
}

/// The hits that one colour continued on one point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tally {
    /// In hits, not games.
    pub count: u64,
    /// Those continued more than two moves after the hit.
    pub tenuki: u64,
    /// Those whose game each colour won.
    pub wins: ByColor<u64>,
}

impl Continuation {
    /// The hits that either colour continued there.
    pub fn count(&self) -> u64 {
        self.black.count + self.white.count
    }

    /// The hits that one colour continued there.
    pub fn by(&self, color: Color) -> Tally {
        if color == Color::Black { self.black } else { self.white }
    }

    /// The colour that all but a fifth of the games play here, if there is one.
    pub fn usual_color(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.by(color).count * 5 >= self.count() * 4)
    }
}

impl SearchResult {
    /// Puts games that have a hit in the order of their fewest wrong cells. Equals keep their order.
    pub fn nearest_first(&self, games: &mut [GameId]) {
        if !self.nearer.is_empty() {
            games.sort_by_cached_key(|&id| self.nearer.iter().take_while(|near| !near.contains(id as usize)).count());
        }
    }

    /// Each point and colour that continues, the most frequent first.
    pub fn moves(&self) -> Vec<(Step, Tally)> {
        let both = |next: &Continuation| Color::BOTH.map(|color| (Step { color, point: next.point }, next.by(color)));
        let mut moves: Vec<_> = self.continuations.iter().flat_map(both).filter(|(_, tally)| tally.count > 0).collect();
        moves.sort_by_cached_key(|(_, tally)| std::cmp::Reverse(tally.count));
        moves
    }
}

/// One place in one game where the pattern occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hit {
    /// The moves and passes before it.
    pub move_number: u32,
    /// The game has the pattern with its colours swapped.
    pub swapped: bool,
    /// Where it lies on the game's board.
    pub rect: Rect,
    /// In the query's frame.
    pub continuation: Option<Played>,
    /// The same move as the game has it.
    pub next_in_game: Option<Step>,
    /// Turns the game so that the hit lies as the pattern does.
    pub turn: Symmetry,
    pub(super) differing: [Option<Point>; Query::MAX_DIFFERENCES as usize],
    pub(super) end: u32,
    pub(super) in_tree: bool,
}

/// The continuation of one hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Played {
    /// Where the next stone in the rectangle was played.
    pub point: Point,
    /// Who played it, in the query's colours.
    pub color: Color,
    /// It came more than two moves after the hit.
    pub tenuki: bool,
}

impl Hit {
    /// The points of the game's board at which the pattern is wrong. There are none without [`Query::differences`].
    pub fn differing(&self) -> impl Iterator<Item = Point> + use<> {
        self.differing.into_iter().flatten()
    }

    /// How many those are.
    pub fn differences(&self) -> usize {
        self.differing().count()
    }

    /// The node of its game at which it occurs.
    pub fn node(&self, game: &Game) -> NodeId {
        NodeEnds::new(game, self.in_tree).node_before(self.end)
    }

    /// The same, given the ends of the row that it was found in.
    pub(crate) fn node_among(&self, ends: &NodeEnds) -> NodeId {
        ends.node_before(self.end)
    }

    pub(crate) fn is_at_node_of(&self, other: &Hit) -> bool {
        (self.end, self.rect, self.swapped) == (other.end, other.rect, other.swapped)
    }
}
