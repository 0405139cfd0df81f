//! Diagrams of a game's moves.

use super::Diagram;
use crate::go::{Board, Move, Point, Rect};
use crate::phrase::Phrase;
use crate::record::{Game, Node};

/// What the first numbered move of a diagram is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// 1, wherever the diagram starts.
    FromOne,
    /// By the moves' numbers in the game, as far as the record does not set others with `MN`.
    FromGame,
}

/// What a record asks of its diagrams, as far as a line has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Printing {
    /// The number of the last move, and the one that `MN` has set for the next.
    number: u32,
    next: Option<u32>,
    /// The part of the board that `VW` shows.
    view: Option<Rect>,
}

impl Printing {
    pub fn follow(&mut self, node: Node) {
        let stated = node.get("MN").and_then(|number| number.trim().parse::<u16>().ok());
        self.next = stated.map(u32::from).or(self.next);
        if node.played().is_some() {
            self.number = self.next.take().unwrap_or(self.number + 1);
        }
        if node.get("VW").is_some() {
            let widen = |rect: Option<Rect>, point: Point| {
                let Rect { min, max } = rect.unwrap_or(Rect::spanning(point, point));
                let min = Point::new(min.x.min(point.x), min.y.min(point.y));
                Some(Rect::spanning(min, Point::new(max.x.max(point.x), max.y.max(point.y))))
            };
            self.view = node.points("VW").fold(None, widen);
        }
    }

    pub fn diagram(self, board: &Board) -> Diagram {
        Diagram { rect: self.view.unwrap_or(board.size().rect()), ..Diagram::of_board(board) }
    }
}

impl Diagram {
    /// The position at a node with its marks, and up to `count` moves that follow. Later setup ends them.
    pub fn of_moves(node: Node, count: usize, numbering: Numbering) -> Diagram {
        let mut printing = Printing::default();
        for earlier in node.path() {
            printing.follow(earlier);
        }
        let mut diagram = printing.diagram(&node.board());
        diagram.mark(node.marks());
        for later in node.onward().skip(1).take_while(|node| !node.has_setup()) {
            if diagram.moves.len() == count {
                break;
            }
            printing.follow(later);
            if let Some(Move { color, point }) = later.played() {
                let from_one = diagram.moves.len() as u32 + 1;
                diagram.add_move(
                    if numbering == Numbering::FromOne { from_one } else { printing.number },
                    color,
                    point,
                );
            }
        }
        diagram
    }

    /// The main line as figures of that many moves each. Setup, `FG`, another view and a jump in the numbers start a new one.
    pub fn figures(game: &Game, moves_each: usize) -> Vec<Diagram> {
        let mut board = Board::new(game.size());
        let mut changes = Vec::new();
        let mut figures = Vec::<Diagram>::new();
        let mut printing = Printing::default();
        let mut comments = Vec::new();
        let mut is_broken = false;
        for node in game.main_line() {
            let before = printing;
            printing.follow(node);
            node.set_up(&mut board, &mut changes);
            is_broken |= node.has_setup() || node.get("FG").is_some() || printing.view != before.view;
            let comment = node.has_comment().then(|| (printing.number, node.comment()));
            let Some(Move { color, point }) = node.played() else {
                comments.extend(comment);
                continue;
            };
            is_broken |= printing.number != before.number + 1;
            if std::mem::take(&mut is_broken) || figures.last().is_none_or(|figure| figure.moves.len() >= moves_each) {
                figures.push(printing.diagram(&board));
            }
            if let Some(figure) = figures.last_mut() {
                figure.add_move(printing.number, color, point);
                figure.comments.extend(comments.drain(..).chain(comment));
            }
            if let Some(point) = point {
                board.play(point, color, &mut changes);
            }
        }
        if figures.is_empty() {
            figures.push(printing.diagram(&board));
        }
        if let Some(last) = figures.last_mut() {
            last.comments.extend(comments);
        }
        for (place, figure) in (1..).zip(&mut figures) {
            let ends = figure.moves.first().zip(figure.moves.last());
            let range = ends.map(|(first, last)| format!(" ({}–{})", first.number, last.number));
            figure.title = Phrase::Figure.with(&[("number", &place)]) + &range.unwrap_or_default();
            // Notes and comments cite them.
            figure.coordinates = true;
        }
        figures
    }
}
