use std::iter::successors;

use super::game::{Entry, Links, NONE};
use super::property::code;
use super::{Game, NodeId};

/// A node of a [`Game`]: its place in the tree and its raw properties.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) game: &'a Game,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    /// Names it without borrowing the game.
    pub fn id(self) -> NodeId {
        self.id
    }

    #[inline]
    fn links(self) -> &'a Links {
        &self.game.links[self.id.0 as usize]
    }

    #[inline]
    fn follow(self, link: u32) -> Option<Node<'a>> {
        (link != NONE).then_some(Node { game: self.game, id: NodeId(link) })
    }

    /// `None` for the root.
    pub fn parent(self) -> Option<Node<'a>> {
        self.follow(self.links().parent)
    }

    /// The node that carries its line on.
    pub fn first_child(self) -> Option<Node<'a>> {
        self.follow(self.links().first_child)
    }

    /// The next variation from the same parent.
    pub fn next_sibling(self) -> Option<Node<'a>> {
        self.follow(self.links().next)
    }

    /// `None` for a first child, which carries its parent's line on.
    pub fn previous_sibling(self) -> Option<Node<'a>> {
        self.follow(self.links().previous)
    }

    /// The node that carries its line on, then the start of each variation.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        successors(self.first_child(), |child| child.next_sibling())
    }

    /// Whether it has more than one child.
    pub fn forks(self) -> bool {
        self.links().first_child != self.links().last_child
    }

    /// This node and its first child, and so on to the end of the line.
    pub fn onward(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |node| node.first_child())
    }

    /// This node and its parent, and so on to the root.
    pub fn backward(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |node| node.parent())
    }

    /// The nodes from the root to this one.
    pub fn path(self) -> Vec<Node<'a>> {
        let mut path: Vec<_> = self.backward().collect();
        path.reverse();
        path
    }

    /// This node and all that follow it, each before its children.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), move |node| {
            node.first_child()
                .or_else(|| node.backward().take_while(|up| up.id != self.id).find_map(Node::next_sibling))
        })
    }

    /// The line of the SGF file on which it starts.
    pub fn line(self) -> Option<u32> {
        Some(self.links().line).filter(|&line| line > 0)
    }

    #[inline]
    pub(super) fn stored(self) -> &'a [Entry] {
        let range = &self.links().entries;
        &self.game.entries[range.start as usize..range.end as usize]
    }

    /// Every value with its property's name, in order.
    pub fn entries(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.stored().iter().map(move |entry| (self.game.name(entry), self.game.value(entry)))
    }

    /// Every property with its values, in order.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, impl ExactSizeIterator<Item = &'a str>)> {
        let game = self.game;
        (self.stored().chunk_by(move |a, b| a.code == b.code && game.name(a) == game.name(b)))
            .map(move |group| (game.name(&group[0]), group.iter().map(move |entry| game.value(entry))))
    }

    /// The values of a property, such as `"AB"`.
    #[inline]
    pub fn values(self, name: &str) -> impl Iterator<Item = &'a str> {
        let wanted = code(name);
        (self.stored().iter())
            .filter(move |entry| entry.code == wanted && (name.len() <= 2 || self.game.name(entry) == name))
            .map(move |entry| self.game.value(entry))
    }

    /// The first value of a property, such as `"PB"`.
    #[inline]
    pub fn get(self, name: &str) -> Option<&'a str> {
        self.values(name).next()
    }

    pub(super) fn owned_entries(self) -> Vec<(String, String)> {
        self.entries().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// Its entries, with other values for one property.
    pub(super) fn with(self, name: &str, values: &[&str]) -> Vec<(String, String)> {
        let mut entries = self.owned_entries();
        let place = entries.iter().position(|entry| entry.0 == name).unwrap_or(entries.len());
        entries.retain(|entry| entry.0 != name);
        entries.splice(place..place, values.iter().map(|&value| (name.to_owned(), value.to_owned())));
        entries
    }
}
