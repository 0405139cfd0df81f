//! Positions as text and pictures, and the layout of a game tree.

mod figure;
mod graph;
mod handout;
mod paste;
mod report;
mod svg;
mod text;
mod variations;

use std::collections::BTreeMap;

pub use figure::Numbering;
// The page's, but for tests and benchmarks.
#[doc(hidden)]
pub use graph::{Graph, GraphNode};
#[doc(hidden)]
pub use handout::{Handout, HandoutLine};
pub use paste::{PasteError, read_senseis};
pub use report::{Report, letter_continuations};
pub use text::TextStyle;

use crate::go::{Board, Color, Point, Rect, Size};
use crate::phrase::Phrase;
use crate::record::Mark;
use crate::search::{Cell, Sketch};

/// What a diagram shows on one point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// The stone or wildcard.
    pub cell: Cell,
    /// The first numbered move that was played there.
    pub number: Option<u32>,
    /// Shown only where there is no number.
    pub mark: Option<Mark>,
}

/// A position, or a rectangle of it, with numbered moves and marks.
///
/// ```
/// use katachi::diagram::{Diagram, Numbering, TextStyle};
/// use katachi::go::{Point, Rect};
///
/// let game = katachi::record::read("", b"(;;B[ca];W[bb])", &Default::default())?.games.remove(0);
/// let mut diagram = Diagram::of_moves(game.root(), 2, Numbering::FromOne);
/// diagram.rect = Rect::spanning(Point::new(0, 0), Point::new(2, 1));
/// assert_eq!(diagram.text(TextStyle::Senseis), "$$B\n$$ +------\n$$ | . . 1\n$$ | . 2 .\n");
/// # Ok::<(), katachi::record::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// Of the whole board, which decides the edges and the star points.
    pub size: Size,
    /// The part that is shown.
    pub rect: Rect,
    /// A point that is missing is empty.
    pub spots: BTreeMap<Point, Spot>,
    /// The caption, or empty for none.
    pub title: String,
    /// Whether lines are labelled, as in `Q16`.
    pub coordinates: bool,
    /// What the record says of its moves, each with the move's number, or 0 before the first. Only figures have any.
    pub comments: Vec<(u32, String)>,
    /// In the order of play.
    moves: Vec<NumberedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NumberedMove {
    number: u32,
    color: Color,
    /// `None` is a pass, or a move that the record leaves out.
    point: Option<Point>,
    is_left_out: bool,
}

impl Diagram {
    /// The whole board, with no numbers or marks.
    pub fn of_board(board: &Board) -> Diagram {
        let spots = board
            .stones()
            .map(|(point, color)| (point, Spot { cell: Some(color).into(), ..Spot::default() }))
            .collect();
        Diagram {
            size: board.size(),
            rect: board.size().rect(),
            spots,
            title: String::new(),
            coordinates: false,
            comments: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// A pattern with its wildcards, and its sequence numbered.
    pub(crate) fn of_sketch(sketch: &Sketch) -> Diagram {
        let mut diagram = Diagram { rect: sketch.area(), ..Diagram::of_board(&Board::new(sketch.size)) };
        diagram.spots.extend(sketch.cells.iter().map(|(&point, &cell)| (point, Spot { cell, ..Spot::default() })));
        for (number, step) in (1..).zip(sketch.sequence.iter().flatten()) {
            diagram.add_move(number, step.color, Some(step.point));
        }
        diagram
    }

    /// Adds marks, which give way to numbers.
    pub fn mark(&mut self, marks: impl IntoIterator<Item = (Point, Mark)>) {
        for (point, mark) in marks {
            self.spots.entry(point).or_default().mark = Some(mark);
        }
    }

    fn add_move(&mut self, number: u32, color: Color, point: Option<Point>) {
        self.add(NumberedMove { number, color, point, is_left_out: false });
    }

    fn add(&mut self, played: NumberedMove) {
        let NumberedMove { number, color, point, .. } = played;
        self.moves.push(played);
        if let Some(spot) =
            point.map(|point| self.spots.entry(point).or_default()).filter(|spot| spot.cell.stone().is_none())
        {
            spot.cell = Some(color).into();
            spot.number = Some(number);
        }
    }

    /// Adds a move with the next number, and gives that. If its colour has just played, the other side played elsewhere between.
    pub fn play_next(&mut self, color: Color, point: Option<Point>) -> u32 {
        let last = self.moves.last().copied();
        let mut number = last.map_or(1, |last| last.number + 1);
        if last.is_some_and(|last| last.color == color) {
            self.moves.push(NumberedMove { number, color: !color, point: None, is_left_out: true });
            number += 1;
        }
        self.add_move(number, color, point);
        number
    }

    /// The moves that no stone shows, such as `7 at 3`.
    pub fn notes(&self) -> Vec<String> {
        let note = |&NumberedMove { number, point, is_left_out, .. }: &NumberedMove| {
            let Some(point) = point else {
                let phrase = if is_left_out { Phrase::Elsewhere } else { Phrase::Pass };
                return Some(phrase.with(&[("number", &number)]));
            };
            match self.spots.get(&point).and_then(|spot| spot.number) {
                _ if !self.rect.contains(point) => Some(Phrase::Elsewhere.with(&[("number", &number)])),
                Some(shown) if shown == number => None,
                Some(shown) => Some(Phrase::At.with(&[("number", &number), ("place", &shown)])),
                None => Some(Phrase::At.with(&[("number", &number), ("place", &point.name(self.size))])),
            }
        };
        self.moves.iter().filter_map(note).collect()
    }
}
