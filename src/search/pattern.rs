//! A checked query, and which of its points are best to test first.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::{Query, QueryError};
use crate::go::{Color, Point, Rect, Size};
use crate::index::{EARLY, Fact, corners, has_early, is_searched};

/// What a point of a pattern may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    /// A black stone: `X`.
    Black,
    /// A white stone: `O`.
    White,
    /// No white stone: `x`.
    BlackOrEmpty,
    /// No black stone: `o`.
    WhiteOrEmpty,
    /// No stone: `.`.
    #[default]
    Empty,
    /// Either stone or none: `*`.
    Anything,
}

impl Cell {
    pub(super) const ALL: [Cell; 6] =
        [Cell::Black, Cell::White, Cell::BlackOrEmpty, Cell::WhiteOrEmpty, Cell::Empty, Cell::Anything];

    /// Its letter in [`Query::rows`].
    pub fn letter(self) -> char {
        ['X', 'O', 'x', 'o', '.', '*'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Cell> {
        Some(match letter {
            '.' => Cell::Empty,
            'X' => Cell::Black,
            'O' => Cell::White,
            'x' => Cell::BlackOrEmpty,
            'o' => Cell::WhiteOrEmpty,
            '*' => Cell::Anything,
            _ => return None,
        })
    }

    /// The stone that it demands.
    pub fn stone(self) -> Option<Color> {
        Color::BOTH.get(self as usize).copied()
    }

    /// Whether it allows more than one thing.
    pub fn is_wildcard(self) -> bool {
        matches!(self, Cell::BlackOrEmpty | Cell::WhiteOrEmpty | Cell::Anything)
    }

    pub(crate) const fn allows(self, stone: Option<Color>) -> bool {
        matches!(
            (self, stone),
            (Cell::Anything, _)
                | (Cell::Black | Cell::BlackOrEmpty, Some(Color::Black))
                | (Cell::White | Cell::WhiteOrEmpty, Some(Color::White))
                | (Cell::Empty | Cell::BlackOrEmpty | Cell::WhiteOrEmpty, None)
        )
    }

    /// With Black and White exchanged if `swap`, in wildcards too.
    pub fn swapped_if(self, swap: bool) -> Cell {
        if swap && (self as usize) < 4 { Cell::ALL[self as usize ^ 1] } else { self }
    }
}

impl From<Option<Color>> for Cell {
    fn from(stone: Option<Color>) -> Cell {
        stone.map_or(Cell::Empty, |color| Cell::ALL[color as usize])
    }
}

/// The sieve tests at most this many empty points.
pub(super) const MAX_PROBES: usize = 64;

/// Points are relative to the rectangle's upper left corner.
pub(super) struct Pattern {
    pub size: Size,
    pub rect: Rect,
    pub cells: Vec<Cell>,
    /// Whether it slides across, and down.
    pub slides: [bool; 2],
    /// The stones of the cells and of the sequence, the rarest first.
    pub stones: Vec<(Point, Color)>,
    /// What holds of every row in which those stones occur, the most telling first. A stone's facts stand together.
    pub facts: Vec<(Point, Fact)>,

    /// How many cells an empty board gets wrong.
    pub wrong_at_first: i32,
    /// How many may be wrong in a hit.
    pub differences: u8,
    /// Each move's cell and colour.
    pub sequence: Vec<(usize, Color)>,
    probes: OnceCell<Vec<Point>>,
}

impl Pattern {
    pub fn new(query: &Query) -> Result<Pattern, QueryError> {
        let size = query.size;
        let (rect, cells) = query.cells()?;
        if !is_searched(size) {
            return Err(QueryError::BoardTooLarge(size));
        }
        if query.sequence.len() > Query::MAX_SEQUENCE {
            return Err(QueryError::SequenceTooLong);
        }
        if let Some(step) = query.sequence.iter().find(|step| !rect.contains(step.point)) {
            return Err(QueryError::SequenceOutside(step.point));
        }
        query.check_differences()?;
        let slides = |min: u8, max: u8, lines: u8| !query.fixed_anchor && min > 0 && max + 1 < lines;
        let mut pattern = Pattern {
            size,
            rect,
            slides: [slides(rect.min.x, rect.max.x, size.width()), slides(rect.min.y, rect.max.y, size.height())],
            stones: Vec::new(),
            facts: Vec::new(),

            wrong_at_first: 0,
            differences: query.differences,
            sequence: query.sequence.iter().map(|step| (rect.offset(step.point), step.color)).collect(),
            probes: OnceCell::new(),
            cells,
        };
        let mut stones: Vec<_> = pattern.points().filter_map(|(point, cell)| Some((point, cell.stone()?))).collect();
        pattern.wrong_at_first = stones.len() as i32;
        let relative = |point: Point| Point::new(point.x - rect.min.x, point.y - rect.min.y);
        stones.extend(query.sequence.iter().map(|step| (relative(step.point), step.color)));
        stones.sort_by_cached_key(|&(point, _)| u32::from(pattern.popularity(point)));
        pattern.stones = stones;
        pattern.facts = pattern.list_facts();

        Ok(pattern)
    }

    fn list_facts(&self) -> Vec<(Point, Fact)> {
        let room = |corner: Rect| {
            let cells = corner.points().filter(|&point| self.cells[self.rect.offset(point)] != Cell::Empty);
            let played = self.sequence.iter().filter(|&&(cell, _)| corner.contains(self.rect.point_at(cell)));
            cells.count() + played.count() + usize::from(self.differences)
        };
        // A pattern that covers a corner cannot slide, and every symmetry takes corners to corners.
        let covered =
            corners(self.size).filter(|corner| self.rect.contains(corner.min) && self.rect.contains(corner.max));
        let entries: Vec<_> = covered
            .filter(|_| self.stones.len() <= 4 * EARLY[EARLY.len() - 1])
            .map(|corner| (corner, room(corner)))
            .filter_map(|(corner, room)| Some((corner, EARLY.iter().position(|&most| room <= most)? as u8)))
            .collect();
        let mut facts = Vec::with_capacity(self.stones.len() * 2);
        for &(point, color) in &self.stones {
            let on_board = Point::new(self.rect.min.x + point.x, self.rect.min.y + point.y);
            let entry = entries.iter().find(|(corner, _)| corner.contains(on_board) && has_early(self.size, on_board));
            facts.push((point, Fact::Ever(color)));
            facts.extend(entry.map(|&(_, entry)| (point, Fact::Early(entry))));
        }
        facts
    }

    fn points(&self) -> impl Iterator<Item = (Point, Cell)> {
        let rows = (0..).zip(self.cells.chunks(self.rect.width().into()));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &cell)| (Point::new(x, y), cell)))
    }

    /// Roughly how often and how early a point is played, from 0 to 10.
    fn popularity(&self, point: Point) -> u8 {
        let (across, down) = self.size.lines(Point::new(self.rect.min.x + point.x, self.rect.min.y + point.y));
        let across = if self.slides[0] { 9 } else { across };
        let down = if self.slides[1] { 9 } else { down };
        match (across.min(down), across.max(down)) {
            (1, _) => 0,
            (2, 2) => 1,
            (2, 3..=6) | (5, 5..=6) => 3,
            (3 | 4, 4) => 10,
            (3, 3 | 5 | 6) => 8,
            (4, 5 | 6) => 6,
            (3 | 4, _) => 5,
            _ => 2,
        }
    }

    /// Empty points, those first that games are likeliest to fill before the pattern's stones are there.
    pub fn probes(&self) -> &[Point] {
        self.probes.get_or_init(|| {
            let nearness = |point: Point| {
                let near = |&(stone, _): &(Point, Color)| match stone.x.abs_diff(point.x) + stone.y.abs_diff(point.y) {
                    1 => 4,
                    2 => 3,
                    3 => 1,
                    _ => 0,
                };
                self.stones.iter().take(24).map(near).sum::<u8>().min(8)
            };
            let is_played = |at: usize| self.sequence.iter().any(|&(cell, _)| cell == at);
            let empty = self
                .points()
                .enumerate()
                .filter(|&(at, (_, cell))| cell == Cell::Empty && !is_played(at))
                .map(|(_, cell)| cell);
            let mut scored: Vec<_> = empty
                .map(|(point, _)| {
                    u32::from_be_bytes([0, !(self.popularity(point) + nearness(point)), point.x, point.y])
                })
                .collect();
            if scored.len() > MAX_PROBES {
                scored.select_nth_unstable(MAX_PROBES);
                scored.truncate(MAX_PROBES);
            }
            scored.sort_unstable();
            scored.into_iter().map(|packed| Point::new((packed >> 8) as u8, packed as u8)).collect()
        })
    }
}
