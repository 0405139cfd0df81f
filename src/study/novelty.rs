//! Where a game leaves known play.

use serde::{Deserialize, Serialize};

use crate::go::{Color, Point, Rect, Size};
use crate::index::{Encoder, Line, Turn, is_searched};
use crate::library::{GameId, Identity, Library, Selection};
use crate::record::Game;
use crate::search::{Cell, Query, QueryError, SearchResult, Sketch};

/// A part of the board in which novelties are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Region {
    WholeBoard,
    UpperLeft,
    UpperRight,
    LowerLeft,
    LowerRight,
}

impl Region {
    pub const ALL: [Region; 5] =
        [Region::WholeBoard, Region::UpperLeft, Region::UpperRight, Region::LowerLeft, Region::LowerRight];

    pub fn name(self) -> &'static str {
        ["Whole board", "Upper left", "Upper right", "Lower left", "Lower right"][self as usize]
    }

    /// The corner that holds every stone of a whole-board pattern.
    pub(crate) fn corner_of(sketch: &Sketch) -> Option<Rect> {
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
pub struct NumberedStep {
    pub move_number: u32,
    pub color: Color,
    pub point: Point,
}

/// The last position of a region that other games reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Novelty {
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

impl Library {
    /// A novelty for each region in which the game has any known position. The game itself does not count.
    pub fn novelties(&self, game: &Game, reference: &Selection) -> Result<Vec<Novelty>, QueryError> {
        let mut encoder = Encoder::new(usize::MAX);
        if !is_searched(game.size()) || encoder.encode(game).is_err() {
            return Err(QueryError::BoardTooLarge(game.size()));
        }
        let line = Line::new(game.size(), encoder.changes());
        let others = self.without_copies_of(&[Identity::new(&encoder.moves, &encoder.board)], reference);
        let reference = others.as_ref().unwrap_or(reference);
        let mut novelties = Vec::new();
        for region in Region::ALL {
            if let Some(novelty) = self.last_known(&line, region, reference)? {
                novelties.push(Novelty { known: self.search_in(&novelty.query, reference)?, ..novelty });
            }
        }
        Ok(novelties)
    }

    /// The selection less any record of those games, or `None` if it holds none.
    pub(crate) fn without_copies_of(&self, games: &[Identity], selection: &Selection) -> Option<Selection> {
        let is_copy = |other: &Identity| {
            let by_signature = |game: &Identity| other.signature == game.signature && game.signature.known_moves() >= 4;
            games.iter().any(|game| other.fingerprint == game.fingerprint || by_signature(game))
        };
        let all = self.table.games.iter().enumerate();
        let copies: Vec<_> = all
            .filter(|(id, other)| is_copy(&other.summary.identity) && selection.games().contains(*id))
            .map(|(id, _)| id as GameId)
            .collect();
        (!copies.is_empty()).then(|| selection.without(self, &copies))
    }

    /// The novelty of one region, with `known` left empty.
    pub(super) fn last_known(
        &self,
        line: &Line,
        region: Region,
        reference: &Selection,
    ) -> Result<Option<Novelty>, QueryError> {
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
        while unknown < turns.len() && self.occurs(&query(unknown, true), reference)? {
            unknown += unknown / 5;
        }
        for turn in (0..unknown.min(turns.len())).rev() {
            let query = query(turn, false);
            if self.occurs(&query, reference)? {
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
}
