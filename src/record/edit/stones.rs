//! Moves and setup stones.

use super::Editor;
use crate::go::{Color, Move, Point};
use crate::record::handicap::fixed_points;
use crate::record::play::move_entry;
use crate::record::{Node, NodeId};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The point lies outside the board.
    #[error("that point is not on the board")]
    OffBoard,
    /// The point has a stone.
    #[error("there is a stone there already")]
    Occupied,
    /// The stone would capture nothing, and its chain would have no liberty.
    #[error("that would be suicide")]
    Suicide,
    /// It would take back the single stone that has just taken one. Longer cycles are allowed.
    #[error("the ko cannot be retaken at once")]
    Ko,
}

impl Editor {
    /// Whose turn it is. Where the record does not say, the next move tells.
    pub fn to_play(&self) -> Color {
        let node = self.node();
        let next = node
            .first_child()
            .and_then(|child| child.played())
            .filter(|_| node.played().is_none() && node.to_play().is_none());
        next.map_or(self.cursor.to_play(), |next| next.color)
    }

    /// Plays or passes for the player whose turn it is.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), Illegal> {
        self.play_move(Move { color: self.to_play(), point })
    }

    /// Goes to the child that has this move, or adds one.
    pub fn play_move(&mut self, played: Move) -> Result<(), Illegal> {
        let existing = self.node().children().find(|child| child.played() == Some(played)).map(|child| child.id());
        match existing {
            Some(child) => self.go(child),
            None => {
                played.point.map_or(Ok(()), |point| self.check(point, played.color))?;
                self.add_child(&[move_entry(played)]);
            }
        }
        Ok(())
    }

    fn check(&self, point: Point, color: Color) -> Result<(), Illegal> {
        let mut board = self.cursor.board().clone();
        let mut changes = Vec::new();
        if !board.size().contains(point) {
            return Err(Illegal::OffBoard);
        }
        if board.get(point).is_some() {
            return Err(Illegal::Occupied);
        }
        board.play(point, color, &mut changes);
        match (self.cursor.last_changes(), &changes[..]) {
            _ if board.get(point).is_none() => Err(Illegal::Suicide),
            ([played, taken], [_, retaken])
                if self.node().played().is_some() && (taken.point, retaken.point) == (point, played.point) =>
            {
                Err(Illegal::Ko)
            }
            _ => Ok(()),
        }
    }

    /// Says whose turn it is. After a move, that takes a new node.
    pub fn set_to_play(&mut self, color: Color) {
        let letter = color.letter().to_string();
        match self.node().played() {
            Some(_) => self.add_child(&[("PL".to_owned(), letter)]),
            None => self.set_entries(self.cursor.node(), &self.node().with("PL", &[&letter])),
        }
    }

    /// Sets up the handicap that the game info states, in place of any other. Says whether the record has it then:
    /// other setup stones stay as they are, and so does a game whose moves do not fit.
    pub fn place_handicap(&mut self) -> bool {
        let root = self.game.root();
        let stated = self.info("HA").and_then(|stones| stones.trim().parse().ok()).unwrap_or(0);
        let points = fixed_points(self.game.size(), stated);
        let present: Vec<_> =
            self.game.main_line().take_while(|node| node.played().is_none()).flat_map(Node::setup).collect();
        let usual = fixed_points(self.game.size(), present.len());
        let is_usual = present.iter().all(|&(point, stone)| stone == Some(Color::Black) && usual.contains(&point));
        let first = self.game.moves().next();
        let fits = first
            .is_none_or(|first| first.color == Color::White && !points.is_empty() && self.game.can_follow(&points));
        if !is_usual || !fits || root.setup().count() != present.len() {
            return stated < 2 || present.len() == stated;
        }
        let values: Vec<_> = points.iter().map(Point::to_string).collect();
        let mut entries = root.with("AB", &values.iter().map(String::as_str).collect::<Vec<_>>());
        entries.retain(|(name, _)| name != "PL");
        entries.extend((!points.is_empty()).then(|| ("PL".to_owned(), "W".to_owned())));
        if !points.is_empty() || !present.is_empty() {
            self.set_entries(NodeId::ROOT, &entries);
        }
        stated < 2 || points.len() == stated
    }

    /// Sets up a stone, or empties a point. After a move, that takes a new node.
    pub fn set_stone(&mut self, point: Point, stone: Option<Color>) {
        if !self.game.size().contains(point) || self.cursor.board().get(point) == stone {
            return;
        }
        let name = stone.map_or("AE", |color| ["AB", "AW"][color as usize]);
        let node = self.node();
        if node.played().is_some() {
            return self.add_child(&[(name.to_owned(), point.to_string())]);
        }
        let mut before = self.cursor.board().clone();
        before.undo(self.cursor.last_changes());
        let mut entries = self.entries_without(point, &["AB", "AW", "AE"]);
        if before.get(point) != stone {
            super::marks::insert(&mut entries, name, point.to_string());
        }
        self.set_entries(node.id(), &entries);
    }
}
