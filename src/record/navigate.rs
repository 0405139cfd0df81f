//! Moving about a tree. The variation commands are PilotGOne's.

use super::Node;

/// A way to move about in a game tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    /// That many nodes back, or as many as there are.
    Back(u32),
    /// That many nodes on by first children, or as many as there are.
    Forward(u32),
    /// The root.
    Start,
    /// The end of the main line.
    End,
    /// Another child of the same parent.
    PreviousSibling,
    /// The child of the same parent that comes after this one.
    NextSibling,
    /// The beginning of the nearest variation that comes before this one, whatever its parent.
    PreviousVariation,
    /// The first node after the last fork, or the root.
    ThisVariation,
    /// The beginning of the nearest variation that comes after this one, whatever its parent.
    NextVariation,
    /// The last node of the line that [`Jump::PreviousVariation`] leads to.
    EndOfPreviousVariation,
    /// The last node of this line, by first children.
    EndOfThisVariation,
    /// The last node of the line that [`Jump::NextVariation`] leads to.
    EndOfNextVariation,
    /// The last beginning of a variation before this node, or the root.
    SkipBack,
    /// The first beginning of a variation after this node, or the end of its line.
    SkipForward,
    /// The node of that move on the line through this one, or the last before it.
    MoveNumber(u32),
    /// The node that played on a point of the line through this one: the last so far, or else the next.
    PlayedAt(crate::go::Point),
}

impl<'a> Node<'a> {
    /// Where a jump leads. Where there is no such place, it stays.
    pub fn jump(self, jump: Jump) -> Node<'a> {
        let end = |node: Node<'a>| node.onward().last();
        let starts_variation = |node: &Node| node.parent().is_none_or(Node::forks);
        let target = match jump {
            Jump::Back(nodes) => self.backward().take(nodes as usize + 1).last(),
            Jump::Forward(nodes) => self.onward().take(nodes as usize + 1).last(),
            Jump::Start => Some(self.game.root()),
            Jump::End => end(self.game.root()),
            Jump::PreviousSibling => self.previous_sibling(),
            Jump::NextSibling => self.next_sibling(),
            Jump::PreviousVariation => self.backward().find_map(Node::previous_sibling),
            Jump::ThisVariation => self.backward().find(starts_variation),
            Jump::NextVariation => self.backward().find_map(Node::next_sibling),
            Jump::EndOfPreviousVariation => self.backward().find_map(Node::previous_sibling).and_then(end),
            Jump::EndOfThisVariation => end(self),
            Jump::EndOfNextVariation => self.backward().find_map(Node::next_sibling).and_then(end),
            Jump::SkipBack => self.backward().skip(1).find(starts_variation),
            Jump::SkipForward => self.onward().skip(1).find(starts_variation).or_else(|| end(self)),
            Jump::MoveNumber(number) => {
                let line = self.path().into_iter().chain(self.onward().skip(1));
                line.filter(|node| node.played().is_some()).take(number as usize).last().or(Some(self.game.root()))
            }
            Jump::PlayedAt(point) => self
                .backward()
                .chain(self.onward())
                .find(|node| node.played().is_some_and(|played| played.point == Some(point))),
        };
        target.unwrap_or(self)
    }
}
