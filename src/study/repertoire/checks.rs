//! A repertoire against games: the answers that it lacks, and where a game left it.

use serde::{Deserialize, Serialize};

use super::{Entry, Repertoire, Seat, Situation, Start};
use crate::go::{Board, Color, Rect};
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::{Selection, is_searched};
use crate::record::Game;
use crate::search::{Query, Step};
use crate::study::{Position, Region};

/// An answer is common with this share of the opponent's moves in a position, and so many hits.
const COMMON: f64 = 0.1;
const LEAST_HITS: u64 = 3;

/// The moves of a game that are held against a repertoire.
const LAST_MOVE: usize = 120;

impl Seat {
    /// Finds a position. A corner is searched without the middle lines while it has no stone there, as games mostly have.
    pub fn query(self, board: &Board) -> Query {
        let area = self.area(board.size());
        let stones = || board.stones().filter(|&(point, _)| area.contains(point));
        let fits = |rect: &Rect| {
            area.contains(rect.min) && area.contains(rect.max) && stones().all(|(point, _)| rect.contains(point))
        };
        let mut inner = Region::ALL[1..].iter().map(|corner| corner.rect(board.size()));
        let rect = self.corner.and_then(|_| inner.find(fits)).unwrap_or(area);
        Query { fixed_color: self.corner.is_none(), ..Query::from_board(board, rect) }
    }
}

/// A common answer that a repertoire does not cover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    /// Finds the position before it.
    pub query: Query,
    pub answer: Step,
    /// The games that have it, and their share of those in which the opponent played on there.
    pub games: u32,
    pub share: f64,
}

/// The commonest first.
pub async fn gaps(
    snapshot: &Snapshot,
    host: &dyn Host,
    repertoire: &Repertoire,
    selection: &Selection,
) -> Result<Vec<Gap>> {
    let mut situations = std::collections::BTreeMap::new();
    for (situation, moves) in &repertoire.moves {
        let me = situation.seat().me;
        for &(step, color) in moves {
            situations.insert(if step.color == me { situation.after(step) } else { situation.clone() }, color);
        }
    }
    let mut gaps = Vec::new();
    for (done, (situation, &color)) in situations.iter().enumerate() {
        host.stage(done, situations.len());
        let Start { seat, board } = situation.start(color);
        if !is_searched(board.size()) {
            continue;
        }
        let query = Query { next: Some(!seat.me), ..seat.query(&board) };
        let result = snapshot.search(host, &query, selection, true).await?;
        let covered: Vec<_> =
            repertoire.moves(seat, &board).into_iter().map(|step| Entry::new(seat, &board, step)).collect();
        for (next, history) in
            result.continuations.iter().zip(result.history.iter().flat_map(|history| &history.continuations))
        {
            let answer = Step { color: !seat.me, point: next.point };
            let share = f64::from(history.games) / f64::from(result.games);
            // A move that mostly comes much later is no answer.
            let tally = next.by(answer.color);
            let is_common = share >= COMMON
                && tally.count >= LEAST_HITS
                && (tally.tenuki * 2 <= tally.count || !covered.is_empty());
            if is_common && !covered.contains(&Entry::new(seat, &board, answer)) {
                gaps.push(Gap { query: query.clone(), answer, games: history.games, share });
            }
        }
    }
    gaps.sort_by_cached_key(|gap| std::cmp::Reverse(gap.games));
    Ok(gaps)
}

/// A move of a game in a position for which a repertoire has others by that side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deviation {
    pub seat: Seat,
    pub position: Position,
    pub played: Step,
    pub expected: Vec<Step>,
}

impl Deviation {
    /// The same for the same move in any game.
    pub fn entry(&self) -> Entry {
        Entry::new(self.seat, &self.position.board, self.played)
    }
}

/// Where a game left a repertoire for good, on the whole board and in each corner.
pub fn deviations(repertoire: &Repertoire, game: &Game, me: Color) -> Vec<Deviation> {
    let size = game.size();
    let seats = [None].into_iter().chain(Seat::corners(size).map(Some)).map(|corner| Seat { me, corner });
    let mut found: Vec<(Seat, Option<Deviation>)> = seats.map(|seat| (seat, None)).collect();
    for (position, played) in Position::before_each_move(game).take(LAST_MOVE) {
        let Some(point) = played.point else { continue };
        let played = Step { color: played.color, point };
        for (seat, last) in found.iter_mut().filter(|(seat, _)| seat.area(size).contains(point)) {
            let board = &position.board;
            let mut expected = repertoire.moves(*seat, board);
            if expected.is_empty() {
                continue;
            }
            expected.retain(|step| step.color == played.color);
            let entry = Entry::new(*seat, board, played);
            let is_covered = expected.iter().any(|&step| Entry::new(*seat, board, step) == entry);
            // A first stone in a corner is not a choice of joseki, and neither is one far along a side.
            let (across, down) = size.lines(point);
            let is_far = across.max(down) * 2 + 1 >= size.width().min(size.height());
            let is_local =
                seat.corner.is_none() || !is_far && entry.situation != Situation::of(*seat, &Board::new(size));
            let has_left = !is_covered && !expected.is_empty() && is_local;
            *last = has_left.then(|| Deviation { seat: *seat, position: position.clone(), played, expected });
        }
    }
    let mut deviations: Vec<_> = found.into_iter().filter_map(|(_, last)| last).collect();
    deviations.sort_by_cached_key(|deviation| deviation.position.move_number);
    deviations
}
