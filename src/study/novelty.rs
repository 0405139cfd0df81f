//! Where a game leaves known play.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::go::{Color, Point, Rect, Size};
use crate::index::{Encoder, MainLine, Turn, is_searched};
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::{GameId, Identity, Selection};
use crate::record::Game;
use crate::search::{Cell, Query, QueryError, SearchResult, Sketch};

/// A part of the board in which novelties are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Region {
    /// All of it, with the colours fixed.
    WholeBoard,
    /// The corner of A19.
    UpperLeft,
    /// The corner of T19.
    UpperRight,
    /// The corner of A1.
    LowerLeft,
    /// The corner of T1.
    LowerRight,
}

impl Region {
    /// The whole board, then the corners.
    pub const ALL: [Region; 5] =
        [Region::WholeBoard, Region::UpperLeft, Region::UpperRight, Region::LowerLeft, Region::LowerRight];

    /// In English, with a capital.
    pub fn name(self) -> &'static str {
        ["Whole board", "Upper left", "Upper right", "Lower left", "Lower right"][self as usize]
    }

    /// The corner that holds every stone of a whole-board pattern.
    pub fn corner_of(sketch: &Sketch) -> Option<Rect> {
        let played = sketch.sequence.iter().flatten().map(|step| step.point);
        let points: Vec<_> = sketch.cells.keys().copied().chain(played).collect();
        let mut corners = Region::ALL[1..].iter().map(|corner| corner.rect(sketch.size));
        corners
            .find(|rect| points.iter().all(|&point| rect.contains(point)))
            .filter(|_| sketch.rect.is_none() && !points.is_empty())
    }

    /// A corner reaches up to the middle lines: 9×9 points on the usual board.
    pub fn rect(self, size: Size) -> Rect {
        let half = |lines: u8, far: bool| {
            if far { (lines - (lines / 2).max(1), lines - 1) } else { (0, (lines / 2).max(1) - 1) }
        };
        let (left, right) = half(size.width(), matches!(self, Region::UpperRight | Region::LowerRight));
        let (top, bottom) = half(size.height(), matches!(self, Region::LowerLeft | Region::LowerRight));
        if self == Region::WholeBoard {
            size.rect()
        } else {
            Rect::spanning(Point::new(left, top), Point::new(right, bottom))
        }
    }
}

/// A move with its number in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NumberedStep {
    /// From 1, passes included.
    pub move_number: u32,
    /// Who played it.
    pub color: Color,
    /// Where.
    pub point: Point,
}

/// The last position of a region that other games reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Novelty {
    /// Where on the board it is.
    pub region: Region,
    /// The move after which the game had that position.
    pub move_number: u32,
    /// Finds the position.
    pub query: Query,
    /// The move that left it. `None` if the game never did.
    pub played: Option<NumberedStep>,
    /// What the other games did there.
    pub known: SearchResult,
}

/// A novelty for each region in which the game has any known position. The game itself does not count.
pub async fn novelties(
    snapshot: &Snapshot,
    host: &dyn Host,
    game: &Game,
    reference: &Selection,
) -> Result<Vec<Novelty>> {
    let (_, identity) = main_line(game)?;
    known_until(snapshot, host, game, &without_copies_of(snapshot, &[identity], reference), 1).await
}

fn main_line(game: &Game) -> Result<(MainLine, Identity)> {
    let mut encoder = Encoder::new(usize::MAX);
    if !is_searched(game.size()) || encoder.encode(game).is_err() {
        return Err(QueryError::BoardTooLarge(game.size()).into());
    }
    Ok((MainLine::new(game.size(), encoder.changes()), Identity::of_game(&encoder.moves, &encoder.board)))
}

/// For each region, the last position that at least `least` games have.
pub async fn known_until(
    snapshot: &Snapshot,
    host: &dyn Host,
    game: &Game,
    reference: &Selection,
    least: usize,
) -> Result<Vec<Novelty>> {
    let (line, _) = main_line(game)?;
    let mut novelties = Vec::new();
    for region in Region::ALL {
        if let Some(novelty) = last_known(snapshot, host, &line, region, reference, least).await? {
            novelties
                .push(Novelty { known: snapshot.search(host, &novelty.query, reference, false).await?, ..novelty });
        }
    }
    Ok(novelties)
}

/// A selection less any record of some games, and less any copy that would stand in for those.
pub fn without_copies_of<'a>(snapshot: &Snapshot, games: &[Identity], selection: &'a Selection) -> Cow<'a, Selection> {
    let copies = copies_of(snapshot, games, selection);
    if copies.is_empty() { Cow::Borrowed(selection) } else { Cow::Owned(snapshot.without(selection, &copies)) }
}

/// The records of some games in a selection.
pub fn copies_of(snapshot: &Snapshot, games: &[Identity], selection: &Selection) -> Vec<GameId> {
    let is_copy = |other: &Identity| {
        let by_signature = |game: &Identity| other.signature == game.signature && game.signature.known_moves() >= 4;
        games.iter().any(|game| other.fingerprint == game.fingerprint || by_signature(game))
    };
    let copies = snapshot.games().each(selection.games()).filter(|game| is_copy(&game.summary().identity));
    copies.map(|game| game.id).collect()
}

/// The last position of a region that at least `least` games have, with `known` left empty.
pub(super) async fn last_known(
    snapshot: &Snapshot,
    host: &dyn Host,
    line: &MainLine,
    region: Region,
    reference: &Selection,
    least: usize,
) -> Result<Option<Novelty>> {
    let rect = region.rect(line.size);
    let touching =
        line.turns[1..].iter().filter(|turn| turn.changes.iter().any(|(change, _)| rect.contains(change.point)));
    let turns: Vec<_> = line.turns[..1].iter().chain(touching).collect();
    // The position after a turn. `loosely`, only its stones that stay to the end, and anything elsewhere.
    let query = |turn: usize, loosely: bool| {
        let mut cells = vec![if loosely { Cell::Anything } else { Cell::Empty }; rect.area()];
        for &(change, stays) in turns[..=turn].iter().flat_map(|turn| &turn.changes) {
            if rect.contains(change.point) && (stays || !loosely) {
                cells[rect.offset(change.point)] = change.added.then_some(change.color).into();
            }
        }
        Query {
            fixed_color: region == Region::WholeBoard,
            ..Query::from_cells(line.size, rect, |point| cells[rect.offset(point)])
        }
    };
    // A game may leave known play and come back to it. But once no game has the stones that stay,
    // no later position can be known.
    let mut unknown = 11;
    while unknown < turns.len() && snapshot.occurs(host, &query(unknown, true), reference, least).await? {
        unknown += unknown / 5;
    }
    for turn in (0..unknown.min(turns.len())).rev() {
        let query = query(turn, false);
        if snapshot.occurs(host, &query, reference, least).await? {
            let step = |next: &&Turn| {
                next.played.map(|stone| NumberedStep {
                    move_number: next.move_number,
                    color: stone.color,
                    point: stone.point,
                })
            };
            let played = turns.get(turn + 1).and_then(step);
            return Ok(Some(Novelty {
                region,
                move_number: turns[turn].move_number,
                query,
                played,
                known: SearchResult::default(),
            }));
        }
    }
    Ok(None)
}
