//! A repertoire as SGF: a tree for each start.

use std::collections::BTreeSet;

use super::{Entry, Repertoire, Seat, Situation, Start};
use crate::go::{Color, Move};
use crate::phrase::Phrase;
use crate::record::{Cursor, Game, NodeId};
use crate::search::Step;

/// The private property of a root that says whose tree it is: `B` or `W`, and then ` corner` if it is one.
const SEAT: &str = "KSEAT";

impl Repertoire {
    /// Where a line transposes into one that the tree has already, it ends.
    pub fn to_game(&self, start: &Start) -> Game {
        let Start { seat, board } = start;
        let mut game = Game::new(board.size());
        game.push_value("GN", &Phrase::Repertoire.with(&[("color", &Phrase::of_color(seat.me))]));
        game.push_value(SEAT, &format!("{}{}", seat.me.letter(), if seat.corner.is_some() { " corner" } else { "" }));
        game.push_position(board, seat.corner);
        let mut seen = BTreeSet::new();
        let mut pending = vec![(NodeId::ROOT, board.clone())];
        while let Some((node, board)) = pending.pop() {
            if !seen.insert(Situation::of(*seat, &board)) {
                continue;
            }
            for Step { color, point } in self.moves(*seat, &board) {
                let mut next = board.clone();
                next.play(point, color, &mut Vec::new());
                pending.push((game.push_move(node, Move { color, point: Some(point) }), next));
            }
        }
        game
    }
}

impl Seat {
    /// The most nodes of one record that are read into a repertoire.
    pub const MAX_NODES: usize = 20_000;

    /// The colour that an exported record is for, and whether it is of a corner.
    pub fn stated_in(game: &Game) -> Option<(Color, bool)> {
        let stated = game.root().get(SEAT)?;
        Some((Color::Black.swapped_if(stated.starts_with('W')), stated.ends_with("corner")))
    }

    /// The entries for all moves of a record. With `in_corner`, those of each line that keep to a corner with all its stones.
    pub fn entries_in(game: &Game, me: Color, in_corner: bool) -> Vec<Entry> {
        let mut cursor = Cursor::new(game);
        let mut entries = Vec::new();
        for node in game.nodes().filter(|node| !node.has_setup()) {
            let (Some(parent), Some(Move { color, point: Some(point) })) = (node.parent(), node.played()) else {
                continue;
            };
            cursor.go(game, parent.id());
            let board = cursor.board();
            let mut corners = Seat::corners(game.size()).into_iter();
            let corner = corners.find(|rect| rect.contains(point) && board.stones().all(|(at, _)| rect.contains(at)));
            if !in_corner || corner.is_some() {
                entries
                    .extend(Seat { me, corner: corner.filter(|_| in_corner) }.entries(board, &[Step { color, point }]));
            }
        }
        entries
    }
}
