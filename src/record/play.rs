//! What a node does to the board.

use super::property::code;
use super::{Game, Node, NodeId};
use crate::go::{Board, Change, Color, Move, Point, Rect, Size};

/// Whether a node plays a move or sets stones up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// A stone or a pass, with no setup.
    Move(Move),
    /// See [`Node::setup`].
    Setup,
    /// FF\[4\] forbids this, but editors write it. The setup comes first.
    SetupAndMove(Move),
    /// Only game info, comments or markup.
    Plain,
}

const B: u16 = code("B");
const W: u16 = code("W");
const AB: u16 = code("AB");
const AW: u16 = code("AW");
const AE: u16 = code("AE");

/// The points on the board that a value such as `dd` or `dd:fg` stands for.
pub(super) fn points(value: &str, size: Size) -> impl Iterator<Item = Point> + use<> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corner = |letters| Point::from_sgf(letters).filter(|&point| size.contains(point));
    corner(from).zip(corner(to)).into_iter().flat_map(|(from, to)| Rect::spanning(from, to).points())
}

impl Node<'_> {
    /// What it does to the board.
    pub fn kind(self) -> NodeKind {
        match (self.has_setup(), self.played()) {
            (false, Some(played)) => NodeKind::Move(played),
            (true, Some(played)) => NodeKind::SetupAndMove(played),
            (true, None) => NodeKind::Setup,
            (false, None) => NodeKind::Plain,
        }
    }

    /// Its move. One that names no point of the board is a pass.
    #[inline]
    pub fn played(self) -> Option<Move> {
        let entry = self.stored().iter().find(|entry| matches!(entry.code, B | W))?;
        let point = Point::from_sgf(self.game.value(entry)).filter(|&point| self.game.size.contains(point));
        Some(Move { color: if entry.code == B { Color::Black } else { Color::White }, point })
    }

    /// The stones that are played after it, by first children. Passes are left out.
    pub fn coming_stones(self) -> impl Iterator<Item = (Point, Color)> {
        self.onward().skip(1).filter_map(Node::played).filter_map(|played| Some((played.point?, played.color)))
    }

    /// Whether it has `AB`, `AW` or `AE`, even with no point of the board.
    #[inline]
    pub fn has_setup(self) -> bool {
        self.stored().iter().any(|entry| matches!(entry.code, AB | AW | AE))
    }

    /// The points that it empties, and then those that it puts stones on.
    pub fn setup(self) -> impl Iterator<Item = (Point, Option<Color>)> {
        [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))]
            .into_iter()
            .flat_map(move |(name, stone)| self.points(name).map(move |point| (point, stone)))
    }

    /// The points of a property such as `"AB"` or `"TR"`, with compressed lists unfolded.
    pub fn points(self, name: &str) -> impl Iterator<Item = Point> {
        self.values(name).flat_map(move |value| points(value, self.game.size))
    }

    /// Whose turn the node says that it is.
    pub fn to_play(self) -> Option<Color> {
        match self.get("PL")?.trim() {
            "B" | "b" | "1" => Some(Color::Black),
            "W" | "w" | "2" => Some(Color::White),
            _ => None,
        }
    }

    /// Carries out its setup.
    pub fn set_up(self, board: &mut Board, changes: &mut Vec<Change>) {
        for (point, stone) in self.setup() {
            board.set(point, stone, changes);
        }
    }

    /// Carries out its setup and its move.
    pub fn apply(self, board: &mut Board, changes: &mut Vec<Change>) {
        if self.has_setup() {
            self.set_up(board, changes);
        }
        if let Some(Move { color, point: Some(point) }) = self.played() {
            board.play(point, color, changes);
        }
    }

    /// The position after this node, replayed from the root.
    pub fn board(self) -> Board {
        let mut board = Board::new(self.game.size);
        let mut changes = Vec::new();
        for node in self.path() {
            changes.clear();
            node.apply(&mut board, &mut changes);
        }
        board
    }
}

impl Game {
    /// The moves and passes of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.main_line().filter_map(Node::played)
    }

    /// Gives the newest node the stones of a position, and the part of the board to show.
    pub(crate) fn push_position(&mut self, board: &Board, view: Option<Rect>) {
        for (name, wanted) in [("AB", Color::Black), ("AW", Color::White)] {
            for (point, _) in board.stones().filter(|&(_, color)| color == wanted) {
                self.push_value(name, &point.to_string());
            }
        }
        if let Some(Rect { min, max }) = view.filter(|&rect| rect != board.size().rect() && rect.area() > 1) {
            self.push_value("VW", &format!("{min}:{max}"));
        }
    }

    /// Adds a move as the last child of `parent`.
    pub(crate) fn push_move(&mut self, parent: NodeId, played: Move) -> NodeId {
        let child = self.push_child(parent, 0);
        let (name, value) = move_entry(played);
        self.push_value(&name, &value);
        child
    }
}

/// The property and value that SGF has for a move.
pub(super) fn move_entry(played: Move) -> (String, String) {
    (played.color.letter().into(), played.point.map(|point| point.to_string()).unwrap_or_default())
}
