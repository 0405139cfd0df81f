use serde::{Deserialize, Serialize};

use crate::go::{Board, Color, Move, Point, Size};
use crate::record::{Game, Node};
use crate::search::{Around, Query};

/// A position, with as much of its past as the next move depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The stones.
    #[serde(with = "stones")]
    pub board: Board,
    /// Whose turn it is.
    pub to_play: Color,
    /// The moves and passes so far.
    pub move_number: u32,
    /// The last stone that was played, and the one before.
    pub last: [Option<Point>; 2],
    /// Where the last move took a single stone.
    lone_capture: Option<Point>,
}

mod stones {
    use super::{Board, Color, Deserialize, Point, Serialize, Size};

    pub fn serialize<S: serde::Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
        (board.size(), board.stones().collect::<Vec<_>>()).serialize(out)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Board, D::Error> {
        let (size, stones) = <(Size, Vec<(Point, Color)>)>::deserialize(input)?;
        let mut board = Board::new(size);
        for (point, color) in stones.into_iter().filter(|&(point, _)| size.contains(point)) {
            board.set(point, Some(color), &mut Vec::new());
        }
        Ok(board)
    }
}

impl Position {
    /// One with no past.
    pub fn new(board: Board, to_play: Color) -> Position {
        Position { board, to_play, move_number: 0, last: [None; 2], lone_capture: None }
    }

    /// Each move of the main line, with the position before it.
    pub fn before_each_move(game: &Game) -> impl Iterator<Item = (Position, Move)> {
        let mut now = Position::new(Board::new(game.size()), Color::Black);
        game.main_line().filter_map(move |node: Node| {
            node.set_up(&mut now.board, &mut Vec::new());
            let played = node.played()?;
            now.to_play = played.color;
            let before = now.clone();
            now.play(played.point);
            Some((before, played))
        })
    }

    /// Plays or passes for the side whose turn it is.
    pub(super) fn play(&mut self, point: Option<Point>) {
        let mut changes = Vec::new();
        if let Some(point) = point {
            self.board.play(point, self.to_play, &mut changes);
            self.last = [Some(point), self.last[0]];
        }
        self.lone_capture = changes.get(1).filter(|_| changes.len() == 2).map(|taken| taken.point);
        self.move_number += 1;
        self.to_play = !self.to_play;
    }

    /// Finds those surroundings, where the same side was the next to play.
    pub fn query(&self, around: Around) -> Query {
        Query { next: Some(self.to_play), ..around.query(self.board.size(), |point| self.board.get(point).into()) }
    }

    /// Whether a stone of the side to play would stay there. Taking a ko back at once does not count.
    pub(super) fn allows(&self, point: Point) -> bool {
        let mut board = self.board.clone();
        let mut changes = Vec::new();
        board.play(point, self.to_play, &mut changes);
        let retakes_ko =
            Some(point) == self.lone_capture && matches!(changes[..], [_, taken] if Some(taken.point) == self.last[0]);
        self.board.get(point).is_none() && board.get(point).is_some() && !retakes_ko
    }
}
