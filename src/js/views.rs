//! The results that JavaScript gets in another shape than Rust does. All others cross as they are.

use serde::Serialize;

use crate::go::{ByColor, Point, Rect};
use crate::search::{Interval, Played, Record, Sighting};
use crate::study::{Share, TreeNode};

/// One place in one game where the pattern occurs.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// How many cells were wrong.
    pub differences: usize,
    /// Those cells, on the game's board.
    pub differing: Vec<Point>,
}

/// The games of a pattern, or of one of its continuations.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MoveHistory {
    /// `None` for the pattern itself.
    pub point: Option<Point>,
    /// A game with several hits counts once.
    pub games: u32,
    /// For a continuation, how each colour fared when it played there. For the pattern, how each colour fared.
    pub records: ByColor<Record>,
    /// `None` for a colour with no decided game.
    pub win_rates: ByColor<Option<Interval>>,
    /// For the pattern, out of all games of that year. For a continuation, out of those with the pattern.
    pub years: Vec<Share>,
    /// The earliest dated game.
    pub first: Option<Sighting>,
    /// The latest dated game.
    pub last: Option<Sighting>,
}

/// When a pattern and each of its continuations were played, and how they fared.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct History {
    pub pattern: MoveHistory,
    /// The most frequent first.
    pub continuations: Vec<MoveHistory>,
}

/// The usual continuations of a pattern, and theirs in turn.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tree {
    /// The tree as a game with variations.
    pub sgf: String,
    /// Level by level, the more frequent of two siblings first.
    pub nodes: Vec<TreeNode>,
    /// Whether growth stopped at the limit on nodes.
    pub truncated: bool,
}

/// A record's comment on a position.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Commentary {
    /// The id of the record.
    pub game: u32,
    /// The moves and passes before the position there.
    pub move_number: u32,
    /// The text calls Black what the query has as White.
    pub swapped: bool,
    pub text: String,
    /// Turned onto the query's board.
    pub labels: Vec<Label>,
}

/// A letter or a word on a point.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Label {
    pub point: Point,
    pub text: String,
}
