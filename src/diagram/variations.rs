//! Diagrams of a record's variations.

use super::Diagram;
use super::figure::Printing;
use crate::go::Move;
use crate::phrase::Phrase;
use crate::record::{Game, Node};

impl Diagram {
    /// A line from its first node on, with its moves numbered from 1. Later setup starts another diagram.
    fn of_line(first: Node, moves_each: usize, title: &str) -> Vec<Diagram> {
        let mut printing = Printing::default();
        for earlier in first.path() {
            printing.follow(earlier);
        }
        let mut board = first.parent().map_or_else(|| first.board(), Node::board);
        let mut diagrams = Vec::<Diagram>::new();
        for node in first.onward() {
            printing.follow(node);
            node.set_up(&mut board, &mut Vec::new());
            let is_full = |diagram: &Diagram| node.played().is_some() && diagram.moves.len() >= moves_each;
            if node.has_setup() || diagrams.last().is_none_or(is_full) {
                let title =
                    if diagrams.is_empty() { title.to_owned() } else { Phrase::Continued.with(&[("title", &title)]) };
                diagrams.push(Diagram { title, coordinates: true, ..printing.diagram(&board) });
            }
            let Some(diagram) = diagrams.last_mut() else { continue };
            let mut number = 0;
            if let Some(Move { color, point }) = node.played() {
                number = diagram.play_next(color, point);
                node.apply(&mut board, &mut Vec::new());
            }
            // A comment at the end of a line is about all of it.
            let is_last = node.first_child().is_none();
            diagram.comments.extend(node.has_comment().then(|| (if is_last { 0 } else { number }, node.comment())));
            if is_last {
                diagram.mark(node.marks());
            }
        }
        diagrams
    }

    /// Each variation as a diagram with its comments, in the order of the record. One of more than `moves_each` moves
    /// takes several. A variation's first node may name it.
    pub fn variations(game: &Game, moves_each: usize) -> impl Iterator<Item = Diagram> {
        let firsts = game
            .main_line()
            .flat_map(|node| node.children().skip(1))
            .flat_map(|side| side.descendants().filter(|node| node.previous_sibling().is_some()));
        (1..).zip(firsts).flat_map(move |(place, first)| {
            let instead_of = first.backward().skip(1).filter(|node| node.played().is_some()).count() + 1;
            let title = first
                .name()
                .map_or_else(|| Phrase::Variation.with(&[("number", &place), ("move", &instead_of)]), String::from);
            Diagram::of_line(first, moves_each, &title)
        })
    }

    /// The figures of the main line, and then the variations. A main line that is named before its first move, as in a
    /// handout, is shown like a variation.
    pub fn of_record(game: &Game, moves_each: usize) -> impl Iterator<Item = Diagram> {
        let named = game.root().first_child().filter(|first| first.name().is_some() && first.played().is_none());
        let main = match named {
            Some(first) => Diagram::of_line(first, moves_each, first.name().unwrap_or_default()),
            None => Diagram::figures(game, moves_each),
        };
        main.into_iter().chain(Diagram::variations(game, moves_each))
    }
}
