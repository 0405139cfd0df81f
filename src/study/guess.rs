//! Guessing the next move of a game, and drilling a tree.

use std::collections::BTreeSet;

use super::tree::COUNT;
use crate::go::{Board, ByColor, Color, Point, Rect};
use crate::record::{Editor, Jump, Node, NodeId};
use crate::search::{Query, Step};

/// How far around a guess the library is asked, once no other game has the whole position.
const NEARBY: u8 = 3;

/// A move that was not found at the first try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The position before it.
    pub node: NodeId,
    /// The number of the move that was sought.
    pub move_number: u32,
    /// Where it was played.
    pub played: Point,
    /// The wrong guesses, in order. There are none if it was revealed at once.
    pub guesses: Vec<Point>,
}

/// The verdict on a guessed move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// It has been played.
    Right,
    /// The position stays, with a hint.
    Wrong,
    /// The line has no more moves to guess.
    Over,
}

/// The score and hints of someone who guesses moves. It moves an editor's cursor and edits nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// Whose moves are guessed.
    pub sides: ByColor<bool>,
    /// Any variation is right, as in a tree of joseki, and not only the move that was played.
    pub any_variation: bool,
    /// Moves that were found.
    pub right: u32,
    /// Right and wrong guesses together.
    pub guesses: u32,
    /// In the order in which they were met.
    pub misses: Vec<Miss>,
    /// After a wrong guess, the position and a region that holds its move.
    hint: Option<(NodeId, Rect)>,
    /// The positions whose move has been found or revealed. Going back to one scores nothing.
    settled: BTreeSet<NodeId>,
}

/// The child that the other side of a drill plays, drawn by frequency. `chance` is from 0 up to 1.
pub fn drill_reply<'a>(children: &[Node<'a>], chance: f64) -> Option<Node<'a>> {
    let weight = |node: &Node| node.get(COUNT).and_then(|count| count.parse::<u32>().ok()).map_or(1.0, f64::from);
    let mut left = children.iter().map(weight).sum::<f64>() * chance;
    children.iter().copied().find(|child| {
        left -= weight(child);
        left < 0.0
    })
}

impl Quiz {
    /// Where to look a guess up, in turn: the whole position, and the stones near it if there are any.
    pub fn shapes_around(board: &Board, guess: Step) -> Vec<Query> {
        let (size, Point { x, y }) = (board.size(), guess.point);
        let far = Point::new((x + NEARBY).min(size.width() - 1), (y + NEARBY).min(size.height() - 1));
        let near = Rect::spanning(Point::new(x.saturating_sub(NEARBY), y.saturating_sub(NEARBY)), far);
        let has_stones = near.points().any(|point| board.get(point).is_some());
        let query = |rect| Query { next: Some(guess.color), fixed_anchor: true, ..Query::from_board(board, rect) };
        std::iter::once(size.rect()).chain(has_stones.then_some(near)).map(query).collect()
    }

    /// With no score yet.
    pub fn new(sides: ByColor<bool>, any_variation: bool) -> Quiz {
        Quiz { sides, any_variation, right: 0, guesses: 0, misses: Vec::new(), hint: None, settled: BTreeSet::new() }
    }

    /// The moves that have been found or revealed.
    pub fn asked(&self) -> usize {
        self.settled.len()
    }

    /// Those of them that were found at the first try.
    pub fn found_at_once(&self) -> usize {
        self.asked() - self.misses.iter().filter(|miss| self.settled.contains(&miss.node)).count()
    }

    /// The children that are a right guess, each with its move.
    fn answers<'a>(&self, node: Node<'a>) -> impl Iterator<Item = (Node<'a>, Color, Point)> {
        let candidates = node.children().take(if self.any_variation { usize::MAX } else { 1 });
        candidates.filter_map(|child| {
            child
                .played()
                .filter(|played| self.sides[played.color])
                .and_then(|played| Some((child, played.color, played.point?)))
        })
    }

    /// Whose move is to be guessed, if there is one.
    pub fn asks(&self, editor: &Editor) -> Option<Color> {
        self.answers(editor.node()).next().map(|(_, color, _)| color)
    }

    /// The region that holds the move, after a wrong guess in this position.
    pub fn hint(&self, editor: &Editor) -> Option<Rect> {
        self.hint.filter(|&(node, _)| node == editor.cursor().node()).map(|(_, rect)| rect)
    }

    /// Plays on until there is a move to guess. `chance` gives numbers from 0 up to 1.
    pub fn advance(&self, editor: &mut Editor, mut chance: impl FnMut() -> f64) {
        while editor.node().first_child().is_some() {
            let node = editor.node();
            // In a drill the other side replies whenever it is its turn and it has a reply.
            let is_theirs = |child: &Node| child.played().is_some_and(|played| !self.sides[played.color]);
            let moved_last = node.played().is_some_and(|played| !self.sides[played.color]);
            let replies: Vec<_> = node.children().filter(|child| self.any_variation && is_theirs(child)).collect();
            let their_turn =
                !moved_last && (node.played().is_some() || node.first_child().as_ref().is_some_and(is_theirs));
            if self.asks(editor).is_some() && (replies.is_empty() || !their_turn) {
                return;
            }
            match drill_reply(&replies, chance()).map(Node::id) {
                Some(reply) => editor.go(reply),
                None => editor.jump(Jump::Forward(1)),
            }
        }
    }

    /// A right guess is played, as the record has it if the position is symmetric. [`Quiz::advance`] should follow.
    pub fn guess(&mut self, editor: &mut Editor, point: Point) -> Guess {
        let Some((_, _, played)) = self.answers(editor.node()).next() else { return Guess::Over };
        let node = editor.cursor().node();
        let counts = !self.settled.contains(&node);
        self.guesses += u32::from(counts);
        let answer_at =
            |point| self.answers(editor.node()).find(|answer| answer.2 == point).map(|answer| answer.0.id());
        if let Some(child) = editor.cursor().board().equivalents(point).into_iter().find_map(answer_at) {
            self.right += u32::from(self.settled.insert(node));
            editor.go(child);
            return Guess::Right;
        }
        if counts {
            self.miss(editor, played).guesses.push(point);
        }
        // The region lies off centre, by an amount that the move number fixes, so that its middle gives nothing away.
        let (size, side, turn) = (editor.game().size(), point.distance(played) + 1, editor.cursor().move_number());
        let span = |at: u8, lines: u8, shift: u32| {
            let side = side.min(lines);
            let start = at.saturating_sub((shift * u32::from(side) / 7) as u8).min(lines - side);
            (start, start + side - 1)
        };
        let ((left, right), (top, bottom)) =
            (span(played.x, size.width(), turn * 3 % 7), span(played.y, size.height(), (turn * 5 + 2) % 7));
        let region = Rect::spanning(Point::new(left, top), Point::new(right, bottom));
        self.hint = Some((
            editor.cursor().node(),
            self.hint(editor).filter(|earlier| earlier.area() < region.area()).unwrap_or(region),
        ));
        Guess::Wrong
    }

    /// Gives up on this move and plays it.
    pub fn reveal(&mut self, editor: &mut Editor) {
        let answer = self.answers(editor.node()).next().map(|(child, _, played)| (child.id(), played));
        if let Some((child, played)) = answer {
            if self.settled.insert(editor.cursor().node()) {
                self.miss(editor, played);
            }
            editor.go(child);
        }
    }

    fn miss(&mut self, editor: &Editor, played: Point) -> &mut Miss {
        let node = editor.cursor().node();
        let place = self.misses.iter().position(|miss| miss.node == node).unwrap_or_else(|| {
            self.misses.push(Miss {
                node,
                move_number: editor.cursor().move_number() + 1,
                played,
                guesses: Vec::new(),
            });
            self.misses.len() - 1
        });
        &mut self.misses[place]
    }
}
