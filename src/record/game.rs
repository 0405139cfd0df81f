use std::ops::Range;

use super::node::Node;
use super::property::{code, size_value};
use crate::go::Size;

/// A node's place in its [`Game`]. It stays valid through edits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The first node of any game. It cannot be deleted.
    pub const ROOT: NodeId = NodeId(0);
}

/// Stands for no node in [`Links`].
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Links {
    pub parent: u32,
    pub first_child: u32,
    pub last_child: u32,
    pub previous: u32,
    pub next: u32,
    pub entries: Range<u32>,
    /// The line of the file, from 1, or 0 for a node that was not read from SGF.
    pub line: u32,
}

/// One value of one property. Its name and then its value lie together in the game's text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub code: u16,
    name_len: u16,
    start: u32,
    value_len: u32,
}

/// A game tree with every property of its record, unescaped and in order.
///
/// The tree is flat, so nothing recurses however deep it is. Edits only append to its tables, so
/// taking one back is a matter of restoring links.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) links: Vec<Links>,
    pub(super) entries: Vec<Entry>,
    text: String,
    pub(super) size: Size,
    /// The root's black stones were not in the record.
    pub(super) is_supplied: bool,
}

impl Game {
    /// An empty record for a board of that size.
    pub fn new(size: Size) -> Game {
        let mut game = Game::blank(0);
        game.size = size;
        for (name, value) in [("FF", "4"), ("CA", "UTF-8"), ("GM", "1"), ("SZ", &size_value(size))] {
            game.push_value(name, value);
        }
        game
    }

    /// A root without properties, with room for about that many nodes.
    pub(super) fn blank(nodes: usize) -> Game {
        let mut game = Game {
            links: Vec::with_capacity(nodes),
            entries: Vec::with_capacity(nodes),
            text: String::with_capacity(nodes * 4),
            size: Size::STANDARD,
            is_supplied: false,
        };
        game.create(0);
        game
    }

    /// The board that `SZ` states, or 19×19.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The first node, which usually holds the game info.
    pub fn root(&self) -> Node<'_> {
        self.node(NodeId::ROOT)
    }

    /// The node of an id that came from this game.
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { game: self, id }
    }

    /// The root and its first child, and so on to the end.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().onward()
    }

    /// Every node, each before its children and those from first to last.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// Whether any node has, or once had, a property of one or two letters.
    pub(crate) fn has_any(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.code == code(name))
    }

    /// Adds a node that has no parent yet. [`Game::push_value`] fills it.
    #[inline]
    pub(super) fn create(&mut self, line: u32) -> NodeId {
        let end = self.entries.len() as u32;
        self.links.push(Links {
            parent: NONE,
            first_child: NONE,
            last_child: NONE,
            previous: NONE,
            next: NONE,
            entries: end..end,
            line,
        });
        NodeId(self.links.len() as u32 - 1)
    }

    /// Adds a last child to `parent`. [`Game::push_value`] fills it.
    #[inline]
    pub(crate) fn push_child(&mut self, parent: NodeId, line: u32) -> NodeId {
        let child = self.create(line);
        self.attach(child, parent, None);
        child
    }

    /// Gives a value to the newest node.
    #[inline]
    pub(crate) fn push_value(&mut self, name: &str, value: &str) {
        self.push_entry(name, value);
        if let Some(newest) = self.links.last_mut() {
            newest.entries.end = self.entries.len() as u32;
        }
    }

    #[inline]
    fn push_entry(&mut self, name: &str, value: &str) {
        let start = self.text.len() as u32;
        let name_len = name.len() as u16;
        let value_len = value.len() as u32;
        self.entries.push(Entry { code: code(name), name_len, start, value_len });
        self.text.push_str(name);
        self.text.push_str(value);
    }

    /// Stores properties and returns their place, for [`Links::entries`].
    pub(super) fn store(&mut self, values: &[(String, String)]) -> Range<u32> {
        let start = self.entries.len() as u32;
        for (name, value) in values {
            self.push_entry(name, value);
        }
        start..self.entries.len() as u32
    }

    /// Replaces the properties that were stored last, which are this node's.
    pub(super) fn store_again(&mut self, id: NodeId, values: &[(String, String)]) {
        let start = self.links[id.0 as usize].entries.start as usize;
        self.text.truncate(self.entries.get(start).map_or(self.text.len(), |first| first.start as usize));
        self.entries.truncate(start);
        self.links[id.0 as usize].entries = self.store(values);
    }

    /// Replaces the values of one property of a node, where it stands.
    pub(crate) fn set(&mut self, id: NodeId, name: &str, values: &[&str]) {
        let properties = self.node(id).with(name, values);
        self.links[id.0 as usize].entries = self.store(&properties);
    }

    #[inline]
    pub(super) fn name(&self, entry: &Entry) -> &str {
        &self.text[entry.start as usize..][..entry.name_len.into()]
    }

    #[inline]
    pub(super) fn value(&self, entry: &Entry) -> &str {
        let start = entry.start as usize + usize::from(entry.name_len);
        &self.text[start..start + entry.value_len as usize]
    }

    /// Makes a node without a parent a child of `parent`, before `sibling` or else last.
    #[inline]
    pub(super) fn attach(&mut self, child: NodeId, parent: NodeId, sibling: Option<NodeId>) {
        let next = sibling.map_or(NONE, |sibling| sibling.0);
        let previous = std::mem::replace(self.link_back(parent.0, next), child.0);
        *self.link_on(parent.0, previous) = child.0;
        let links = &mut self.links[child.0 as usize];
        links.parent = parent.0;
        links.previous = previous;
        links.next = next;
    }

    /// Takes a node other than the root out of the tree, with all that follows it.
    pub(super) fn detach(&mut self, child: NodeId) {
        let links = &mut self.links[child.0 as usize];
        let parent = std::mem::replace(&mut links.parent, NONE);
        let previous = std::mem::replace(&mut links.previous, NONE);
        let next = std::mem::replace(&mut links.next, NONE);
        *self.link_on(parent, previous) = next;
        *self.link_back(parent, next) = previous;
    }

    /// The link to the child after `sibling`, or to the first.
    #[inline]
    fn link_on(&mut self, parent: u32, sibling: u32) -> &mut u32 {
        if sibling == NONE {
            &mut self.links[parent as usize].first_child
        } else {
            &mut self.links[sibling as usize].next
        }
    }

    /// The link to the child before `sibling`, or to the last.
    #[inline]
    fn link_back(&mut self, parent: u32, sibling: u32) -> &mut u32 {
        if sibling == NONE {
            &mut self.links[parent as usize].last_child
        } else {
            &mut self.links[sibling as usize].previous
        }
    }
}

/// Games are equal when they have the same tree with the same properties in the same order.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        // The number of children of each node, in this order, fixes the shape and so the length.
        (self.nodes().zip(other.nodes()))
            .all(|(a, b)| a.children().count() == b.children().count() && a.entries().eq(b.entries()))
    }
}
