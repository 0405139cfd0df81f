use foldhash::HashMap;

use super::{Game, NodeId};
use crate::go::{Board, ByColor, Change, Color, Point};

/// A place in a game with its position. Moving costs only the nodes between the two places.
#[derive(Clone, Debug)]
pub struct Cursor {
    board: Board,
    changes: Vec<Change>,
    /// The nodes from the root to here.
    trail: Vec<Stop>,
    /// For each node of the trail, its place there.
    places: HashMap<NodeId, usize>,
}

#[derive(Clone, Copy, Debug)]
struct Stop {
    node: NodeId,
    /// Where its changes start.
    first_change: usize,
    moves: u32,
    captures: ByColor<u32>,
    to_play: Color,
}

const BEFORE_ROOT: Stop = Stop {
    node: NodeId::ROOT,
    first_change: 0,
    moves: 0,
    captures: ByColor { black: 0, white: 0 },
    to_play: Color::Black,
};

impl Cursor {
    /// At the root.
    pub fn new(game: &Game) -> Cursor {
        let mut cursor = Cursor {
            board: Board::new(game.size()),
            changes: Vec::new(),
            trail: Vec::new(),
            places: HashMap::default(),
        };
        cursor.go(game, NodeId::ROOT);
        cursor
    }

    fn stop(&self) -> Stop {
        self.trail.last().copied().unwrap_or(BEFORE_ROOT)
    }

    /// Where it stands.
    pub fn node(&self) -> NodeId {
        self.stop().node
    }

    /// The position after its node.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Moves and passes so far.
    pub fn move_number(&self) -> u32 {
        self.stop().moves
    }

    /// The stones that each player has taken.
    pub fn captures(&self) -> ByColor<u32> {
        self.stop().captures
    }

    /// Whose turn it is by the record so far.
    pub fn to_play(&self) -> Color {
        self.stop().to_play
    }

    /// What this node did to the board.
    pub(super) fn last_changes(&self) -> &[Change] {
        &self.changes[self.stop().first_change..]
    }

    /// The move number of each stone on the board that was played, of the last 999 nodes.
    pub fn numbered_stones(&self, game: &Game) -> Vec<(Point, u32)> {
        let mut numbers = HashMap::default();
        for stop in self.trail.iter().rev().take(999) {
            let point = game
                .node(stop.node)
                .played()
                .and_then(|played| played.point.filter(|&at| self.board.get(at) == Some(played.color)));
            if let Some(point) = point {
                numbers.entry(point).or_insert(stop.moves);
            }
        }
        numbers.into_iter().collect()
    }

    /// Whether an id is that of a node in the tree, and not of one that was deleted.
    pub(crate) fn reaches(&self, game: &Game, target: NodeId) -> bool {
        (target.0 as usize) < game.links.len()
            && game.node(target).backward().any(|node| self.places.contains_key(&node.id()))
    }

    /// Moves to a node of the game that it was made for.
    pub fn go(&mut self, game: &Game, target: NodeId) {
        if self.board.size() != game.size() {
            self.cut(0);
            self.board = Board::new(game.size());
        }
        let fresh: Vec<_> =
            game.node(target).backward().take_while(|node| !self.places.contains_key(&node.id())).collect();
        let shared = fresh.last().map_or(Some(target), |first| first.parent().map(|parent| parent.id()));
        self.cut(shared.map_or(0, |shared| self.places[&shared] + 1));
        for node in fresh.into_iter().rev() {
            let mut stop = Stop { node: node.id(), first_change: self.changes.len(), ..self.stop() };
            node.set_up(&mut self.board, &mut self.changes);
            let after_setup = self.changes.len();
            if let Some(played) = node.played() {
                if let Some(point) = played.point {
                    self.board.play(point, played.color, &mut self.changes);
                }
                for captured in self.changes[after_setup..].iter().filter(|change| !change.added) {
                    stop.captures[!captured.color] += 1;
                }
                stop.moves += 1;
                stop.to_play = !played.color;
            } else if stop.moves == 0 {
                let stones = self.board.count();
                stop.to_play = Color::Black.swapped_if(stones.black >= 2 && stones.white == 0);
            }
            stop.to_play = node.to_play().unwrap_or(stop.to_play);
            self.places.insert(node.id(), self.trail.len());
            self.trail.push(stop);
        }
    }

    /// Steps back to before a node that is about to change. [`Cursor::go`] must follow.
    pub(super) fn forget(&mut self, node: NodeId) {
        if let Some(&place) = self.places.get(&node) {
            self.cut(place);
        }
    }

    fn cut(&mut self, len: usize) {
        let Some(first) = self.trail.get(len).map(|stop| stop.first_change) else { return };
        self.board.undo(&self.changes[first..]);
        self.changes.truncate(first);
        for stop in self.trail.drain(len..) {
            self.places.remove(&stop.node);
        }
    }
}
