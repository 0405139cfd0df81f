//! Editing a record, with unlimited undo. Every edit is a list of three small operations, each of which gives its own inverse.

mod branches;
mod marks;
mod stones;
mod transform;

use std::ops::Range;

pub use stones::Illegal;

use super::{Cursor, Game, Jump, Node, NodeId, sgf};

/// Nodes, either way from the current one.
const INFO_REACH: usize = 500;

#[derive(Clone, Debug)]
enum Operation {
    /// Gives a node other properties, which are stored already.
    Set(NodeId, Range<u32>),
    Attach {
        child: NodeId,
        parent: NodeId,
        before: Option<NodeId>,
    },
    Detach(NodeId),
}

#[derive(Clone, Debug)]
struct Edit {
    operations: Vec<Operation>,
    /// Where the cursor goes once this is done.
    after: NodeId,
    /// Where it goes once this is taken back.
    before: NodeId,
    /// The version that the record has once this is done.
    version: u64,
}

/// A game, a place in it, and the history of its edits.
///
/// ```
/// use katachi::go::{Point, Size};
/// use katachi::record::{Editor, Game};
///
/// let mut editor = Editor::new(Game::new(Size::STANDARD));
/// editor.play(Some(Point::new(15, 3)))?;
/// editor.set_text("C", "A star point");
/// assert!(editor.game().to_sgf().ends_with(";B[pd]C[A star point])\n"));
/// assert!(editor.undo() && editor.undo() && !editor.undo());
/// # Ok::<(), katachi::record::Illegal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    game: Game,
    cursor: Cursor,
    /// The edits that undo, and those that redo, the next one last.
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    version: u64,
    versions: u64,
    /// The node and property that the last edit typed into. More typing there joins that edit.
    typing: Option<(NodeId, String)>,
}

impl Editor {
    /// At the root, with nothing to undo.
    pub fn new(game: Game) -> Editor {
        Editor {
            cursor: Cursor::new(&game),
            game,
            undo: Vec::new(),
            redo: Vec::new(),
            version: 0,
            versions: 0,
            typing: None,
        }
    }

    /// The record with every edit so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The current node's position, move number and captures.
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The current node.
    pub fn node(&self) -> Node<'_> {
        self.game.node(self.cursor.node())
    }

    /// A number that is the same whenever undo or redo return to the same record. It starts at 0.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Goes to a node, if it is in the tree.
    pub fn go(&mut self, node: NodeId) {
        if self.cursor.reaches(&self.game, node) {
            self.typing = None;
            self.cursor.go(&self.game, node);
        }
    }

    /// Moving about is no edit, and cannot be undone.
    pub fn jump(&mut self, jump: Jump) {
        self.go(self.node().jump(jump).id());
    }

    /// Whether an edit is left to take back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether an edit was taken back, and none has been made since.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(edit) = self.undo.pop() else { return false };
        let inverse = self.perform(edit);
        self.redo.push(inverse);
        true
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(edit) = self.redo.pop() else { return false };
        let inverse = self.perform(edit);
        self.undo.push(inverse);
        true
    }

    /// Makes some edits that are undone together, and comes back to the current node.
    pub fn in_one_step(&mut self, edits: impl FnOnce(&mut Editor)) {
        let (here, before) = (self.cursor.node(), self.undo.len());
        self.typing = None;
        edits(self);
        let inverses = self.undo.split_off(before.min(self.undo.len()));
        if let Some(version) = inverses.first().map(|first| first.version) {
            let operations = inverses.into_iter().rev().flat_map(|edit| edit.operations).collect();
            self.undo.push(Edit { operations, after: here, before: here, version });
        }
        self.go(here);
    }

    /// Makes an edit, and goes to `then`.
    fn commit(&mut self, operations: Vec<Operation>, then: NodeId) {
        if !operations.is_empty() {
            self.versions += 1;
            let inverse =
                self.perform(Edit { operations, after: then, before: self.cursor.node(), version: self.versions });
            self.undo.push(inverse);
            self.redo.clear();
        }
    }

    /// Returns the inverse.
    fn perform(&mut self, edit: Edit) -> Edit {
        let mut operations: Vec<_> = edit.operations.into_iter().map(|operation| self.operate(operation)).collect();
        operations.reverse();
        let stated = self.game.main_line().take(2).find_map(|node| node.get("SZ"));
        self.game.size = stated.and_then(|value| sgf::size_of(Some(value))).unwrap_or(self.game.size);
        self.cursor.go(&self.game, edit.after);
        self.typing = None;
        Edit {
            operations,
            after: edit.before,
            before: edit.after,
            version: std::mem::replace(&mut self.version, edit.version),
        }
    }

    fn operate(&mut self, operation: Operation) -> Operation {
        match operation {
            Operation::Set(node, entries) => {
                self.cursor.forget(node);
                Operation::Set(node, std::mem::replace(&mut self.game.links[node.0 as usize].entries, entries))
            }
            Operation::Attach { child, parent, before } => {
                self.game.attach(child, parent, before);
                Operation::Detach(child)
            }
            Operation::Detach(child) => {
                self.cursor.forget(child);
                let node = self.game.node(child);
                let parent = node.parent().map_or(NodeId::ROOT, Node::id);
                let before = node.next_sibling().map(Node::id);
                self.game.detach(child);
                Operation::Attach { child, parent, before }
            }
        }
    }

    /// The operation that gives a node these properties, unless it has them.
    fn setting(&mut self, node: NodeId, entries: &[(String, String)]) -> Option<Operation> {
        let is_same =
            self.game.node(node).entries().eq(entries.iter().map(|(name, value)| (name.as_str(), value.as_str())));
        (!is_same).then(|| Operation::Set(node, self.game.store(entries)))
    }

    fn set_entries(&mut self, node: NodeId, entries: &[(String, String)]) {
        let operation = self.setting(node, entries);
        self.commit(operation.into_iter().collect(), self.cursor.node());
    }

    /// Adds a last child to the current node, and goes there.
    fn add_child(&mut self, entries: &[(String, String)]) {
        let child = self.game.create(0);
        self.game.links[child.0 as usize].entries = self.game.store(entries);
        self.commit(vec![Operation::Attach { child, parent: self.cursor.node(), before: None }], child);
    }

    /// Sets a text property of the current node, such as `"C"`. Empty text removes it.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.type_into(self.cursor.node(), name, text);
    }

    /// Sets game info, such as `"PB"`, where the current line has it, or else beside the players' names.
    pub fn set_info(&mut self, name: &str, text: &str) {
        let holder = [name, "PB", "PW"].into_iter().find_map(|name| self.info_holder(name));
        self.type_into(holder.map_or(NodeId::ROOT, Node::id), name, text);
    }

    /// A piece of game info, such as `"PB"`, for the current line. Branches may be games of their own.
    pub fn info(&self, name: &str) -> Option<&str> {
        self.info_holder(name)?.get(name)
    }

    /// Game info lies near the start of a game, so a long line is not read to its ends.
    fn info_holder(&self, name: &str) -> Option<Node<'_>> {
        let root = self.game.root();
        let shared = std::iter::once(root).chain(root.first_child().filter(|child| child.next_sibling().is_none()));
        let line = self.node().backward().take(INFO_REACH).chain(self.node().onward().take(INFO_REACH));
        shared.chain(line).find(|node| node.get(name).is_some())
    }

    fn type_into(&mut self, node: NodeId, name: &str, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let place = Some((node, name.to_owned()));
        let entries = self.game.node(node).with(name, &[text.as_str()][..usize::from(!text.is_empty())]);
        let edits = self.undo.len();
        if self.typing == place && self.game.node(node).get(name).unwrap_or_default() != text {
            // Nothing else refers to what the last key stored, and undo goes back to before it.
            let here = self.cursor.node();
            self.game.store_again(node, &entries);
            self.cursor.forget(node);
            self.versions += 1;
            self.perform(Edit { operations: Vec::new(), after: here, before: here, version: self.versions });
            self.typing = place;
        } else {
            self.set_entries(node, &entries);
            if self.undo.len() > edits {
                self.typing = place;
            }
        }
    }
}
