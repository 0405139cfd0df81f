use serde::{Deserialize, Serialize};

use super::Cell;
use crate::go::{Board, Color, Point, Rect, Size};
use crate::index::MAX_SEARCHED_LINES;

/// A rectangle of cells on a board, with options.
///
/// ```
/// use katachi::search::Query;
///
/// let ko = Query { move_limit: Some(100), ..Query::new([7, 7], ["*XO*", "XO.O", "*XO*"]) };
/// assert_eq!(ko.rect().unwrap().area(), 12);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(
    rename_all = "camelCase",
    deny_unknown_fields,
    expecting = "a query such as { topLeft: [7, 7], rows: [\"XO\", \"OX\"] }"
)]
pub struct Query {
    /// Top row first: `X` black, `O` white, `.` empty, `x` black or empty, `o` white or empty, `*` anything.
    pub rows: Vec<String>,
    /// `[x, y]` of the first cell, from 0 at the upper left.
    pub top_left: [u8; 2],
    /// Only games on this board are searched.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub size: Size,
    /// Do not also look for the pattern with colours swapped.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub fixed_color: bool,
    /// Do not slide the pattern.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub fixed_anchor: bool,
    /// Keep only hits that this colour continues.
    pub next: Option<Color>,
    /// Keep only hits at this move number or earlier.
    pub move_limit: Option<u32>,
    /// Search side lines too.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub variations: bool,
    /// Moves that must follow inside the rectangle, in this order.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub sequence: Vec<Step>,
    /// How many cells may be wrong, up to [`Query::MAX_DIFFERENCES`].
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub differences: u8,
}

/// A stone played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Who played it.
    pub color: Color,
    /// On the board, not counted from the pattern's corner.
    pub point: Point,
}

/// Why a [`Query`] cannot be searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum QueryError {
    /// It has no cell.
    #[error("rows is empty; a pattern needs at least one cell")]
    Empty,
    /// The rows differ in length.
    #[error("the rows differ in length: row {row} has {len} cells and the first has {width}")]
    Ragged {
        /// The first that differs, from 1.
        row: usize,
        /// Its cells.
        len: usize,
        /// The cells of the first row.
        width: usize,
    },
    /// A character that is no [`Cell::letter`].
    #[error("rows holds {0:?}; a cell is one of X O . x o *")]
    UnknownCell(char),
    /// The rectangle reaches past the right or the lower edge.
    #[error("{width}×{height} cells at topLeft {top_left:?} do not fit on a {size} board")]
    OffBoard {
        /// The cells in a row.
        width: usize,
        /// The number of rows.
        height: usize,
        /// As in the query.
        top_left: [u8; 2],
        /// The query's board.
        size: Size,
    },
    /// Games on such a board are kept, but not indexed.
    #[error("size is {0}, but boards with more than {MAX_SEARCHED_LINES} lines are not searched")]
    BoardTooLarge(Size),
    /// A move of the sequence lies outside the rectangle.
    #[error("the sequence plays on {0}, outside the pattern's rectangle")]
    SequenceOutside(Point),
    /// See [`Query::MAX_SEQUENCE`].
    #[error("the sequence is past the limit of {} moves", Query::MAX_SEQUENCE)]
    SequenceTooLong,
    /// See [`Query::MAX_DIFFERENCES`].
    #[error("differences is past the limit of {}", Query::MAX_DIFFERENCES)]
    TooManyDifferences,
    /// Near matches are found on main lines, and for a position only.
    #[error("differences cannot be combined with variations or a sequence")]
    DifferencesWithLines,
    /// With so few stones, nearly anything would match.
    #[error("differences is {0}, which needs a pattern of more than {stones} stones", stones = .0 * 2)]
    TooFewStones(u8),
}

impl Query {
    /// The most moves in a sequence.
    pub const MAX_SEQUENCE: usize = 1000;

    /// The most cells that may be wrong.
    pub const MAX_DIFFERENCES: u8 = 3;

    /// A pattern on the 19×19 board, with default options.
    pub fn new(top_left: [u8; 2], rows: impl IntoIterator<Item = impl Into<String>>) -> Query {
        Query { top_left, rows: rows.into_iter().map(Into::into).collect(), ..Query::default() }
    }

    /// The cells of a rectangle, with default options.
    pub fn from_cells(size: Size, rect: Rect, cell: impl Fn(Point) -> Cell) -> Query {
        let row = |y| (rect.min.x..=rect.max.x).map(|x| cell(Point::new(x, y)).letter()).collect::<String>();
        Query { size, ..Query::new([rect.min.x, rect.min.y], (rect.min.y..=rect.max.y).map(row)) }
    }

    /// A part of a position. Colours are fixed if it is the whole board.
    pub fn from_board(board: &Board, rect: Rect) -> Query {
        let fixed_color = rect == board.size().rect();
        Query { fixed_color, ..Query::from_cells(board.size(), rect, |point| board.get(point).into()) }
    }

    /// The points that the pattern covers.
    pub fn rect(&self) -> Result<Rect, QueryError> {
        if let Some(letter) =
            self.rows.iter().find(|row| !row.is_ascii()).and_then(|row| row.chars().find(|c| !c.is_ascii()))
        {
            return Err(QueryError::UnknownCell(letter));
        }
        let width = self.rows.first().map_or(0, String::len);
        let height = self.rows.len();
        if let Some(row) = self.rows.iter().position(|row| row.len() != width) {
            return Err(QueryError::Ragged { row: row + 1, len: self.rows[row].len(), width });
        }
        let [x, y] = self.top_left;
        if width == 0 {
            return Err(QueryError::Empty);
        }
        if usize::from(x) + width > self.size.width().into() || usize::from(y) + height > self.size.height().into() {
            return Err(QueryError::OffBoard { width, height, top_left: self.top_left, size: self.size });
        }
        Ok(Rect::spanning(Point::new(x, y), Point::new(x + width as u8 - 1, y + height as u8 - 1)))
    }

    /// The rectangle and its cells, row by row.
    pub fn cells(&self) -> Result<(Rect, Vec<Cell>), QueryError> {
        let rect = self.rect()?;
        let mut cells = Vec::with_capacity(rect.area());
        for letter in self.rows.iter().flat_map(|row| row.bytes()).map(char::from) {
            cells.push(Cell::from_letter(letter).ok_or(QueryError::UnknownCell(letter))?);
        }
        Ok((rect, cells))
    }

    /// The most [differences](Query::differences) that it can have: fewer than half its stones.
    pub fn allowed_differences(&self) -> u8 {
        let stones = self.rows.iter().flat_map(|row| row.matches(['X', 'O'])).count();
        if self.variations || !self.sequence.is_empty() {
            return 0;
        }
        (stones.saturating_sub(1) / 2).min(Query::MAX_DIFFERENCES.into()) as u8
    }

    pub(super) fn check_differences(&self) -> Result<(), QueryError> {
        match self.differences {
            0 => Ok(()),
            wanted if wanted > Query::MAX_DIFFERENCES => Err(QueryError::TooManyDifferences),
            _ if self.variations || !self.sequence.is_empty() => Err(QueryError::DifferencesWithLines),
            wanted if wanted > self.allowed_differences() => Err(QueryError::TooFewStones(wanted)),
            _ => Ok(()),
        }
    }

    /// The pattern's stones after its sequence, on an otherwise empty board.
    pub fn board(&self) -> Result<Board, QueryError> {
        let (rect, cells) = self.cells()?;
        let mut board = Board::new(self.size);
        let mut changes = Vec::new();
        for (point, cell) in rect.points().zip(cells) {
            board.set(point, cell.stone(), &mut changes);
        }
        for step in &self.sequence {
            if !rect.contains(step.point) {
                return Err(QueryError::SequenceOutside(step.point));
            }
            board.play(step.point, step.color, &mut changes);
        }
        Ok(board)
    }
}
