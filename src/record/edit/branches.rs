//! Changes to the shape of the tree.

use foldhash::HashMap;

use super::{Editor, Operation};
use crate::go::Board;
use crate::record::{Game, Node, NodeId};

/// Copies a node and all that follow it into `to`, where `root` is an empty node to hold the first.
fn copy(from: Node, to: &mut Game, root: NodeId) {
    let mut copies = HashMap::default();
    for node in from.descendants() {
        let parent = node.parent().and_then(|parent| copies.get(&parent.id()).copied());
        let id = parent.map_or(root, |parent| to.push_child(parent, 0));
        to.links[id.0 as usize].entries = to.store(&node.owned_entries());
        copies.insert(node.id(), id);
    }
}

/// Whether no move of a tree falls on a stone, if it starts from that position.
fn plays_on_free_points(branch: &Game, mut board: Board) -> bool {
    let mut changes = Vec::new();
    // Each node with the number of changes before it.
    let mut pending = vec![(branch.root(), 0)];
    while let Some((node, before)) = pending.pop() {
        board.undo(&changes[before..]);
        changes.truncate(before);
        node.set_up(&mut board, &mut changes);
        if let Some((point, color)) = node.played().and_then(|played| Some((played.point?, played.color))) {
            if board.get(point).is_some() {
                return false;
            }
            board.play(point, color, &mut changes);
        }
        pending.extend(node.children().map(|child| (child, changes.len())));
    }
    true
}

impl Editor {
    /// Deletes the current node and all that follows it. Says whether it could: the root stays.
    pub fn delete_node(&mut self) -> bool {
        self.delete(Some(self.cursor.node()))
    }

    /// Deletes the side line that the current node is in. Says whether it could: the main line stays.
    pub fn delete_variation(&mut self) -> bool {
        let start = self.node().backward().find(|node| node.previous_sibling().is_some()).map(Node::id);
        self.delete(start)
    }

    fn delete(&mut self, node: Option<NodeId>) -> bool {
        let Some(node) = node else { return false };
        let Some(parent) = self.game.node(node).parent() else { return false };
        self.commit(vec![Operation::Detach(node)], parent.id());
        true
    }

    /// Makes the line through the current node the main line.
    pub fn promote(&mut self) {
        let to_front = |node: Node| {
            let parent = node.previous_sibling().and(node.parent())?;
            Some([
                Operation::Detach(node.id()),
                Operation::Attach { child: node.id(), parent: parent.id(), before: parent.first_child().map(Node::id) },
            ])
        };
        self.commit(self.node().backward().filter_map(to_front).flatten().collect(), self.cursor.node());
    }

    /// The current node and all that follows it, as a tree of its own. The root cannot be copied.
    pub fn copy_branch(&self) -> Option<Game> {
        self.node().parent()?;
        let mut branch = Game::blank(0);
        branch.size = self.game.size;
        copy(self.node(), &mut branch, NodeId::ROOT);
        Some(branch)
    }

    /// Adds a copied branch after the current node. Says whether it could: the boards must be of one size, and none
    /// of its moves may fall on a stone.
    pub fn paste_branch(&mut self, branch: &Game) -> bool {
        let fits = branch.size == self.game.size && plays_on_free_points(branch, self.cursor.board().clone());
        if fits {
            let child = self.game.create(0);
            copy(branch.root(), &mut self.game, child);
            self.commit(vec![Operation::Attach { child, parent: self.cursor.node(), before: None }], child);
        }
        fits
    }
}
