//! From a record to rows of changes.

use serde::{Deserialize, Serialize};

use super::block::{BLOCK, Block, Packed};
use crate::go::{Board, Change, Move, Size};
use crate::record::{Game, Node, NodeId};

/// The longest side of a board that is searched. A coordinate has five bits, and one value means no point.
pub const MAX_SEARCHED_LINES: u8 = 31;

/// Whether games on that board have rows.
pub fn is_searched(size: Size) -> bool {
    size.width().max(size.height()) <= MAX_SEARCHED_LINES
}

/// A run of nodes between two forks of a tree. A tree's branches are listed each before those that leave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// Its changes in the row.
    pub start: u32,
    pub end: u32,
    /// Forks between it and the root.
    pub depth: u32,
    /// The next branch that does not come from this one.
    pub skip: u32,
}

/// A game's rows. Both are empty for a board that is not searched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    /// The [`Block`]s of the main line.
    pub main: Vec<u8>,
    /// The blocks of the whole tree, if it has variations.
    pub tree: Vec<u8>,
    pub branches: Vec<Branch>,
}

/// Replays games into [`Rows`].
pub struct Encoder {
    /// After [`Encoder::encode`], the position at the end of the main line.
    pub board: Board,
    /// After [`Encoder::encode`], the moves of the main line.
    pub moves: Vec<Move>,
    /// After [`Encoder::encode`], the first node that plays on a stone, and its move number.
    pub illegal: Option<(NodeId, u32)>,
    /// Changes that may still be written. A few bytes of SGF can fill and clear a whole board.
    budget: usize,
    packed: Vec<Packed>,
    changes: Vec<Change>,
    /// For each point, the change that put its present stone there.
    placed_by: Vec<u32>,
    /// For each removal on the current line, the change that had placed that stone.
    removed: Vec<u32>,
}

/// More setup than [`Encoder::new`] allowed.
pub struct OverBudget;

/// How far each record of the current line had come at a fork.
#[derive(Clone, Copy)]
struct Fork {
    branch: usize,
    changes: usize,
    moves: usize,
}

impl Encoder {
    pub fn new(budget: usize) -> Encoder {
        let (moves, packed, changes, placed_by, removed) = Default::default();
        Encoder { board: Board::new(Size::STANDARD), moves, illegal: None, budget, packed, changes, placed_by, removed }
    }

    pub fn allow(&mut self, budget: usize) {
        self.budget = budget;
    }

    pub fn encode(&mut self, game: &Game) -> Result<Rows, OverBudget> {
        let mut rows = Rows::default();
        self.illegal = None;
        if game.main_line().any(Node::forks) && is_searched(game.size()) {
            rows.branches = self.tree(game, |_, _| {})?;
            rows.tree = self.blocks();
        }
        self.line(game, |_, _| {})?;
        if is_searched(game.size()) {
            rows.main = self.blocks();
        }
        Ok(rows)
    }

    /// The changes of the main line that was encoded last.
    pub fn changes(&self) -> impl Iterator<Item = Packed> {
        self.packed.iter().copied()
    }

    fn start(&mut self, size: Size) {
        self.board = Board::new(size);
        self.placed_by.resize(size.area(), 0);
        self.moves.clear();
        self.packed.clear();
        self.changes.clear();
        self.removed.clear();
    }

    fn blocks(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity((self.packed.len() / BLOCK + 1) * size_of::<Block>());
        // Even an empty game has a block.
        for changes in self.packed.chunks(BLOCK).chain(self.packed.is_empty().then_some(&[][..])) {
            bytes.extend_from_slice(bytemuck::bytes_of(&Block::new(changes)));
        }
        bytes
    }

    /// `seen` gets each node and the length of the row after it.
    fn line(&mut self, game: &Game, mut seen: impl FnMut(Node, usize)) -> Result<(), OverBudget> {
        self.start(game.size());
        for node in game.main_line() {
            self.node(node)?;
            seen(node, self.packed.len());
        }
        Ok(())
    }

    fn tree(&mut self, game: &Game, mut seen: impl FnMut(Node, usize)) -> Result<Vec<Branch>, OverBudget> {
        self.start(game.size());
        let (mut branches, mut forks) = (Vec::<Branch>::new(), Vec::<Fork>::new());
        let mut pending = vec![(game.root(), 0)];
        while let Some((first, depth)) = pending.pop() {
            pending.extend(first.next_sibling().map(|sibling| (sibling, depth)));
            for left in forks.drain(depth..) {
                branches[left.branch].skip = branches.len() as u32;
            }
            if let Some(&fork) = forks.last() {
                self.rewind(fork);
            }
            let start = self.packed.len() as u32;
            for node in first.onward() {
                self.node(node)?;
                seen(node, self.packed.len());
                if node.forks() {
                    pending.extend(node.first_child().map(|child| (child, depth + 1)));
                    break;
                }
            }
            forks.push(Fork { branch: branches.len(), changes: self.changes.len(), moves: self.moves.len() });
            branches.push(Branch { start, end: self.packed.len() as u32, depth: depth as u32, skip: 0 });
        }
        for left in forks {
            branches[left.branch].skip = branches.len() as u32;
        }
        Ok(branches)
    }

    fn rewind(&mut self, fork: Fork) {
        self.board.undo(&self.changes[fork.changes..]);
        for change in self.changes.drain(fork.changes..).rev().filter(|change| !change.added) {
            self.placed_by[self.board.size().offset(change.point)] = self.removed.pop().unwrap_or(0);
        }
        self.moves.truncate(fork.moves);
    }

    #[inline]
    fn node(&mut self, node: Node) -> Result<(), OverBudget> {
        let first = self.packed.len();
        if node.has_setup() {
            self.set_up(node)?;
        }
        // All setup before the first move is one position, so it starts no node.
        let start = if self.moves.is_empty() { self.packed.len() } else { first };
        if let Some(played) = node.played() {
            self.play(node, played);
        }
        if let Some(change) = self.packed.get_mut(start) {
            change.mark_node_start();
        }
        Ok(())
    }

    fn set_up(&mut self, node: Node) -> Result<(), OverBudget> {
        let (first, from) = (self.packed.len(), self.changes.len());
        for (point, stone) in node.setup() {
            self.budget = self.budget.checked_sub(1).ok_or(OverBudget)?;
            self.board.set(point, stone, &mut self.changes);
        }
        self.pack(from);
        self.packed[first..].iter_mut().for_each(Packed::mark_setup);
        Ok(())
    }

    #[inline]
    fn play(&mut self, node: Node, played: Move) {
        self.moves.push(played);
        let (mut stone, from) = (self.packed.len(), self.changes.len());
        let taken = played.point.and_then(|point| self.board.get(point));
        if taken.is_some() {
            self.illegal.get_or_insert((node.id(), self.moves.len() as u32));
        }
        // A pass, or a move on the player's own stone, puts nothing on the board.
        if played.point.is_none() || taken == Some(played.color) {
            self.packed.push(Packed::NOWHERE);
        } else if taken.is_some() {
            stone += 1;
        }
        if let Some(point) = played.point {
            self.board.play(point, played.color, &mut self.changes);
        }
        self.pack(from);
        self.packed[stone].mark_move();
    }

    #[inline]
    fn pack(&mut self, from: usize) {
        for &change in &self.changes[from..] {
            let placed_by = &mut self.placed_by[self.board.size().offset(change.point)];
            if change.added {
                *placed_by = self.packed.len() as u32;
            } else {
                self.packed[*placed_by as usize].mark_removed();
                self.removed.push(*placed_by);
            }
            self.packed.push(Packed::new(change));
        }
    }
}

/// For each node that changes the board or passes, where its changes end in one of a game's rows.
pub struct NodeEnds(Vec<(u32, NodeId)>);

impl NodeEnds {
    /// The row is the tree's if `in_tree`.
    pub fn new(game: &Game, in_tree: bool) -> NodeEnds {
        let mut encoder = Encoder::new(usize::MAX);
        let mut ends = vec![(0, NodeId::ROOT)];
        let seen = |node: Node, len: usize| {
            if ends.last().is_some_and(|&(end, _)| len as u32 > end) {
                ends.push((len as u32, node.id()));
            }
        };
        _ = if in_tree { encoder.tree(game, seen).map(drop) } else { encoder.line(game, seen) };
        NodeEnds(ends)
    }

    /// The node whose changes end at a place of the row.
    pub fn node_before(&self, end: u32) -> NodeId {
        self.0[self.0.partition_point(|&(earlier, _)| earlier < end).min(self.0.len() - 1)].1
    }
}
