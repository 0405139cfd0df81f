//! What the library's games say of each move of a game. `docs/review.md` has the method.

mod evidence;
mod habits;
mod judge;
mod position;
mod resemblance;
mod window;

pub use evidence::widest_around;
use evidence::{Question, Source};
use futures::stream::FuturesOrdered;
use futures::{TryFutureExt, TryStreamExt};
pub use habits::{Habit, habits};
use judge::review_move;
pub use judge::{Choice, ReviewedMove};
pub use position::Position;
use serde::{Deserialize, Serialize};

use super::novelty::{Novelty, known_until};
use crate::go::{Color, Point};
use crate::library::Selection;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::record::Game;
use crate::search::Around;

/// The games that are enough to judge a move by, unless the options say otherwise.
pub const MIN_GAMES: u32 = 20;

/// Unusual moves that a review puts first.
const LESSONS: usize = 5;

/// Positions that go through the games side by side.
const TOGETHER: usize = 128;

/// What a review is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewOptions {
    /// The games that are enough to judge a move by.
    pub min_games: u32,
    /// Only this side's moves get evidence.
    pub color: Option<Color>,
}

impl Default for ReviewOptions {
    fn default() -> ReviewOptions {
        ReviewOptions { min_games: MIN_GAMES, color: None }
    }
}

/// A game against the play of others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    /// One for each move or pass of the main line, in order.
    pub moves: Vec<ReviewedMove>,
    /// The numbers of the five unusual moves that have the most to teach, the most first.
    pub lessons: Vec<u32>,
    /// The last position that enough games share, on the whole board and in each corner.
    pub known_until: Vec<Novelty>,
}

/// Those of some moves that have the most to teach, the most first.
pub fn lessons<'a>(moves: impl IntoIterator<Item = &'a ReviewedMove>) -> Vec<&'a ReviewedMove> {
    let mut unusual: Vec<_> = moves.into_iter().filter(|reviewed| reviewed.unusual).collect();
    unusual.sort_by_cached_key(|reviewed| std::cmp::Reverse(reviewed.weight));
    unusual.truncate(LESSONS);
    unusual
}

/// Reviews moves side by side. They take turns at each shard, which then stays in the processor's cache.
pub async fn review_moves(
    snapshot: &Snapshot,
    host: &dyn Host,
    moves: &[(Position, Option<Point>)],
    reference: &Selection,
    min_games: u32,
) -> Result<Vec<ReviewedMove>> {
    let source = Source { snapshot, host, selection: reference, scope: &snapshot.scope(reference, false) };
    let jobs = moves.iter().map(|(position, played)| {
        let question = Question { position, centre: position.last[0], min_games, narrowest: Around::REACHES[0] };
        review_move(source, question, *played).map_ok(|(reviewed, _)| reviewed)
    });
    jobs.collect::<FuturesOrdered<_>>().try_collect().await
}

/// Reviews the main line of a game.
pub async fn review(
    snapshot: &Snapshot,
    host: &dyn Host,
    game: &Game,
    options: ReviewOptions,
    reference: &Selection,
) -> Result<Review> {
    let known_until = known_until(snapshot, host, game, reference, options.min_games.max(1) as usize).await?;
    let is_wanted = |color| options.color.is_none_or(|wanted| wanted == color);
    let mut line = Position::before_each_move(game).map(|(position, played)| (position, played.point)).peekable();
    let mut moves = Vec::new();
    while line.peek().is_some() {
        let (wanted, others): (Vec<_>, Vec<_>) =
            line.by_ref().take(TOGETHER).partition(|(position, _)| is_wanted(position.to_play));
        moves.extend(review_moves(snapshot, host, &wanted, reference, options.min_games).await?);
        moves.extend(others.iter().map(|(position, played)| ReviewedMove::without_evidence(position, *played)));
    }
    moves.sort_by_cached_key(|reviewed| reviewed.move_number);
    let lessons = lessons(&moves).iter().map(|reviewed| reviewed.move_number).collect();
    Ok(Review { moves, lessons, known_until })
}
