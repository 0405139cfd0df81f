use std::collections::BTreeMap;

use super::{Around, Cell, Query, Step};
use crate::go::{Board, Color, Point, Rect, Size};

/// A pattern as someone draws it on a whole board, with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Only games on this board are searched.
    pub size: Size,
    /// Every point that is not empty, before the sequence.
    pub cells: BTreeMap<Point, Cell>,
    /// `None` is the whole board.
    pub rect: Option<Rect>,
    /// Without a rectangle, only these surroundings count, and `to_play` must play next there.
    pub around: Option<Around>,
    /// Whose stone is drawn next. It is no condition of the search: that is `next`.
    pub to_play: Color,
    /// While this is there, moves are added to it, and their order counts.
    pub sequence: Option<Vec<Step>>,
    /// `None` fixes colours for the whole board only.
    pub fixed_color: Option<bool>,
    /// See [`Query::fixed_anchor`].
    pub fixed_anchor: bool,
    /// See [`Query::next`].
    pub next: Option<Color>,
    /// See [`Query::move_limit`].
    pub move_limit: Option<u32>,
    /// See [`Query::variations`].
    pub variations: bool,
    /// See [`Query::differences`]. The query has no more than its pattern allows.
    pub differences: u8,
}

impl Default for Sketch {
    fn default() -> Sketch {
        Sketch::new(Size::STANDARD)
    }
}

impl From<&Query> for Sketch {
    /// A query that is not valid gives an empty board.
    fn from(query: &Query) -> Sketch {
        let Ok((rect, cells)) = query.cells() else { return Sketch::new(query.size) };
        let cells: BTreeMap<_, _> = rect.points().zip(cells).filter(|&(_, cell)| cell != Cell::Empty).collect();
        let count = |kind| cells.values().filter(|&&cell| cell == kind).count();
        let by_count = Color::Black.swapped_if(count(Cell::Black) > count(Cell::White));
        let is_whole = rect == query.size.rect();
        Sketch {
            size: query.size,
            rect: (!is_whole).then_some(rect),
            to_play: query.next.or(query.sequence.last().map(|step| !step.color)).unwrap_or(by_count),
            sequence: Some(query.sequence.clone()).filter(|steps| !steps.is_empty()),
            fixed_color: Some(query.fixed_color).filter(|&fixed| fixed != is_whole),
            fixed_anchor: query.fixed_anchor,
            next: query.next,
            move_limit: query.move_limit,
            variations: query.variations,
            differences: query.differences,
            around: None,
            cells,
        }
    }
}

impl Sketch {
    /// An empty board with Black to play, and default options.
    pub fn new(size: Size) -> Sketch {
        Sketch {
            size,
            cells: BTreeMap::new(),
            rect: None,
            to_play: Color::Black,
            sequence: None,
            fixed_color: None,
            fixed_anchor: false,
            next: None,
            move_limit: None,
            variations: false,
            differences: 0,
            around: None,
        }
    }

    /// The same options on another position.
    pub fn with_board(&self, board: &Board, to_play: Color) -> Sketch {
        let size = board.size();
        let cells = board.stones().map(|(point, color)| (point, Some(color).into())).collect();
        Sketch {
            size,
            cells,
            rect: self.rect.filter(|rect| size.contains(rect.max)),
            around: self.around.filter(|around| size.contains(around.centre)),
            to_play,
            sequence: None,
            ..self.clone()
        }
    }

    /// The points that are searched.
    pub fn area(&self) -> Rect {
        self.rect.or(self.around.map(|around| around.rect(self.size))).unwrap_or(self.size.rect())
    }

    /// The surroundings that are searched, unless a rectangle overrules them.
    pub fn surroundings(&self) -> Option<Around> {
        self.around.filter(|_| self.rect.is_none())
    }

    /// Whether the pattern is not also looked for with colours swapped, by choice or by default.
    pub fn is_color_fixed(&self) -> bool {
        let is_whole =
            self.surroundings().map_or(self.area() == self.size.rect(), |around| around.reach >= Around::WHOLE);
        self.fixed_color.unwrap_or(is_whole)
    }

    /// What is drawn on a point, before the sequence.
    pub fn cell(&self, point: Point) -> Cell {
        self.cells.get(&point).copied().unwrap_or_default()
    }

    /// Its stones after the sequence.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size);
        let mut changes = Vec::new();
        for (&point, cell) in &self.cells {
            board.set(point, cell.stone(), &mut changes);
        }
        for step in self.sequence.iter().flatten() {
            board.play(step.point, step.color, &mut changes);
        }
        board
    }

    /// What it asks for. Cells and moves outside its [area](Sketch::area) are left out.
    pub fn query(&self) -> Query {
        let area = self.area();
        let cell = |point| self.cell(point);
        let pattern = match self.surroundings() {
            Some(around) if self.sequence.iter().all(Vec::is_empty) => {
                Query { next: Some(self.to_play), ..around.query(self.size, cell) }
            }
            Some(around) => around.query(self.size, cell),
            None => Query::from_cells(self.size, area, cell),
        };
        let query = Query {
            fixed_color: self.is_color_fixed(),
            fixed_anchor: self.fixed_anchor,
            next: self.next.or(pattern.next),
            move_limit: self.move_limit,
            variations: self.variations,
            sequence: self.sequence.iter().flatten().filter(|step| area.contains(step.point)).copied().collect(),
            ..pattern
        };
        Query { differences: self.differences.min(query.allowed_differences()), ..query }
    }

    /// Plays a stone with its captures. Says whether it could: the point must be free, and the stone must stay.
    pub fn play(&mut self, point: Point, color: Color) -> bool {
        let mut board = self.board();
        let mut changes = Vec::new();
        if !self.size.contains(point) || board.get(point).is_some() {
            return false;
        }
        // A wildcard may be a liberty, so it stays empty on the board that decides captures.
        board.play(point, color, &mut changes);
        if board.get(point).is_none() {
            return false;
        }
        match &mut self.sequence {
            Some(steps) => steps.push(Step { color, point }),
            None => {
                for change in changes {
                    self.put(change.point, change.added.then_some(change.color).into());
                }
            }
        }
        self.to_play = !color;
        true
    }

    /// Plays a move that games played. Stones outside the rectangle, or the lack of them, cannot prevent it.
    pub fn follow(&mut self, point: Point, color: Color) {
        if !self.play(point, color) {
            self.set(point, Some(color).into());
        }
        self.to_play = !color;
        self.next = self.next.map(|_| !color);
    }

    /// Plays for whoever's turn it is, if the move is possible.
    pub fn play_in_turn(&mut self, point: Point) {
        if self.play(point, self.to_play) {
            self.next = self.next.map(|_| self.to_play);
        }
    }

    /// Whether it asks for nothing.
    pub fn is_blank(&self) -> bool {
        self.cells.is_empty()
            && self.rect.is_none()
            && self.around.is_none()
            && self.sequence.iter().all(Vec::is_empty)
            && self.next.is_none()
    }

    /// Sets one cell, with no captures. A sequence so far becomes part of the position.
    pub fn set(&mut self, point: Point, cell: Cell) {
        if self.sequence.is_some() {
            self.end_sequence();
            self.sequence = Some(Vec::new());
        }
        self.put(point, cell);
    }

    /// Makes the sequence's stones part of the position, so that their order no longer counts.
    pub fn end_sequence(&mut self) {
        let board = self.board();
        for point in self.size.points() {
            if board.get(point).is_some() || !self.cell(point).is_wildcard() {
                self.put(point, board.get(point).into());
            }
        }
        self.sequence = None;
    }

    fn put(&mut self, point: Point, cell: Cell) {
        if cell == Cell::Empty {
            self.cells.remove(&point);
        } else {
            self.cells.insert(point, cell);
        }
    }
}
