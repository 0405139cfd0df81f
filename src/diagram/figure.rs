//! Diagrams of a game's moves.

use super::Diagram;
use crate::go::{Board, Move};
use crate::record::{Game, Node};

/// What the first numbered move of a diagram is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// 1, wherever the diagram starts.
    FromOne,
    /// By the moves' numbers in the game.
    FromGame,
}

impl Diagram {
    /// The position at a node with its marks, and up to `count` moves that follow. Later setup ends them.
    pub fn of_moves(node: Node, count: usize, numbering: Numbering) -> Diagram {
        let mut diagram = Diagram::of_board(&node.board());
        diagram.mark(node.marks());
        let before =
            if numbering == Numbering::FromOne { 0 } else { node.backward().filter_map(Node::played).count() as u32 };
        let moves = node.onward().skip(1).take_while(|node| !node.has_setup()).filter_map(Node::played).take(count);
        for (number, played) in (before + 1..).zip(moves) {
            diagram.add_move(number, played.color, played.point);
        }
        diagram
    }

    /// The main line as figures of that many moves each. Setup in mid-game starts a new figure.
    pub fn figures(game: &Game, moves_each: usize) -> Vec<Diagram> {
        let mut board = Board::new(game.size());
        let mut changes = Vec::new();
        let mut figures = Vec::<Diagram>::new();
        let mut number = 0;
        let mut was_set_up = false;
        for node in game.main_line() {
            node.set_up(&mut board, &mut changes);
            was_set_up |= node.has_setup();
            let Some(Move { color, point }) = node.played() else { continue };
            if std::mem::take(&mut was_set_up) || figures.last().is_none_or(|figure| figure.moves.len() >= moves_each) {
                figures.push(Diagram::of_board(&board));
            }
            number += 1;
            if let Some(figure) = figures.last_mut() {
                figure.add_move(number, color, point);
            }
            if let Some(point) = point {
                board.play(point, color, &mut changes);
            }
        }
        if figures.is_empty() {
            figures.push(Diagram::of_board(&board));
        }
        for (place, figure) in (1..).zip(&mut figures) {
            let range = figure
                .moves
                .first()
                .zip(figure.moves.last())
                .map(|(first, last)| format!(" ({}–{})", first.number, last.number));
            figure.title = format!("Figure {place}{}", range.unwrap_or_default());
        }
        figures
    }
}
