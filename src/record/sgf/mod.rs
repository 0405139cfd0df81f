//! SGF. `grammar` knows nothing of Go; `check` then looks at a tree as a Go game.

mod charset;
mod check;
mod cursor;
mod grammar;
mod write;

pub(super) use charset::{games, is_from_fox, stated_charset, without_escaped_trail_bytes};
pub(super) use check::{check, size_of};
pub(super) use grammar::{Take, parse, parse_at};
pub(super) use write::{Step, steps, write};

use super::Game;

impl Game {
    /// The Go games of SGF that is text already, repaired in silence. For files, use [`read`](crate::record::read).
    pub fn from_sgf(text: &str) -> Vec<Game> {
        let mut games = Vec::new();
        let read = parse(text, &mut Default::default(), &mut |mut game, _, repairs| {
            games.extend(check(&mut game, repairs).then_some(game))
        });
        read.map_or_else(|_| Vec::new(), |()| games)
    }

    /// The game as FF\[4\] in UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut text = String::new();
        write(&mut text, self);
        text
    }
}
