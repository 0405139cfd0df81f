//! Lines that a teacher has chosen, as a record in which each is a variation.

use serde::{Deserialize, Serialize};

use crate::go::Move;
use crate::phrase::Phrase;
use crate::record::{Game, NodeId};
use crate::search::{Query, Step};

/// It is stored as JSON, which every later release must read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandoutLine {
    /// The position before it, and the part of the board to show.
    pub pattern: Query,
    /// From there.
    pub moves: Vec<Step>,
    /// Its figures, in words.
    pub facts: String,
    /// The teacher's.
    pub note: String,
    /// Lines are in the order of these.
    pub place: f64,
}

/// A sheet for students.
pub struct Handout {
    /// Its heading.
    pub title: String,
    /// What stands above the diagrams.
    pub notes: String,
    /// In order.
    pub lines: Vec<HandoutLine>,
}

impl Handout {
    /// One record, and another wherever the size of the board changes.
    pub fn to_games(&self) -> Vec<Game> {
        let mut games = Vec::<Game>::new();
        for (number, line) in (1..).zip(&self.lines) {
            let Ok(board) = line.pattern.board() else { continue };
            if games.last().is_none_or(|game| game.size() != board.size()) {
                let mut game = Game::new(board.size());
                push_text(&mut game, "GN", &self.title);
                push_text(&mut game, "C", if games.is_empty() { &self.notes } else { "" });
                games.push(game);
            }
            let Some(game) = games.last_mut() else { continue };
            let mut node = game.push_child(NodeId::ROOT, 0);
            game.push_value("N", &Phrase::Diagram.with(&[("number", &number)]));
            game.push_position(&board, line.pattern.rect().ok());
            for &Step { color, point } in &line.moves {
                node = game.push_move(node, Move { color, point: Some(point) });
            }
            push_text(game, "C", &format!("{}\n{}", line.note, line.facts));
        }
        games
    }
}

fn push_text(game: &mut Game, name: &str, text: &str) {
    if !text.trim().is_empty() {
        game.push_value(name, text.trim());
    }
}
