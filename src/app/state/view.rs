//! A game as a reader sees it: perhaps turned like a pattern, and with moves being tried. Its file stays as it is.

use crate::go::{Move, Symmetry};
use crate::record::{Editor, Illegal, NodeId};

/// How a game is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Orientation {
    pub turn: Symmetry,
    pub is_swapped: bool,
}

/// A copy of the game, whose nodes have the ids of the record's.
#[derive(Clone)]
pub struct View {
    pub editor: Editor,
    pub orientation: Orientation,

    /// The last node of the record on the way to the current one, and the moves that were tried from there.
    fork: NodeId,
    tried: Vec<(NodeId, Move)>,
}

impl View {
    pub fn new(record: &Editor, orientation: Orientation) -> View {
        let mut editor = Editor::new(record.game().clone());
        if orientation.turn != Symmetry::IDENTITY {
            editor.transform(orientation.turn);
        }
        if orientation.is_swapped {
            editor.swap_colors();
        }
        let fork = record.cursor().node();
        editor.go(fork);
        View { editor, orientation, fork, tried: Vec::new() }
    }

    pub fn fork(&self) -> NodeId {
        self.fork
    }

    /// As the record would have them.
    pub fn tried(&self) -> impl ExactSizeIterator<Item = Move> {
        let Orientation { turn, is_swapped } = self.orientation;
        self.tried.iter().map(move |(_, played)| Move {
            color: played.color.swapped_if(is_swapped),
            point: played.point.map(|point| turn.inverse().apply(point, self.editor.game().size())),
        })
    }

    /// Moves about. Tried moves that are left behind are forgotten.
    pub fn go<T>(&mut self, go: impl FnOnce(&mut Editor) -> T) -> T {
        let result = go(&mut self.editor);
        let node = self.editor.cursor().node();
        let kept = self.tried.iter().position(|&(tried, _)| tried == node).map_or(0, |last| last + 1);
        for _ in self.tried.drain(kept..) {
            self.editor.undo();
        }
        self.editor.go(node);
        if kept == 0 {
            self.fork = node;
        }
        result
    }

    pub fn play(&mut self, played: Move) -> Result<(), Illegal> {
        let version = self.editor.version();
        self.editor.play_move(played)?;
        if self.editor.version() != version {
            self.tried.push((self.editor.cursor().node(), played));
        }
        self.go(|_| Ok(()))
    }
}
