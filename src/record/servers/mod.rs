//! The formats of Tygem, WBaduk and PandaNet. Each holds one game, which is read into SGF's properties.

pub mod gib;
pub mod ngf;
pub mod ugf;
mod ugi_review;

use super::handicap::fixed_points;
use super::problem::{Fault, Repairs, excerpt};
use super::{Cause, Date, Game, NodeId, Repair, limits};
use crate::go::{Color, Move, Point, Size};

/// A record without variations, before it becomes a tree.
#[derive(Default)]
struct Draft {
    size: Size,
    info: Vec<(&'static str, String)>,
    setup: Vec<(Color, Point)>,
    moves: Vec<Move>,
}

impl Draft {
    fn set(&mut self, name: &'static str, value: impl ToString) {
        let value = value.to_string();
        if !value.trim().is_empty() {
            self.info.push((name, value.trim().replace('\r', " ")));
        }
    }

    fn set_player(&mut self, color: Color, name: &str, rank: &str) {
        self.set(["PB", "PW"][color as usize], name);
        self.set(["BR", "WR"][color as usize], rank);
    }

    fn set_date(&mut self, text: &str) {
        if let Some(date) = Date::read(text) {
            self.set("DT", date);
        }
    }

    fn set_size(&mut self, line: u32, text: &str) -> Result<(), Fault> {
        let bad_size = || (line, Cause::OnlySkipped(Repair::BadSize(excerpt(text))));
        self.size = super::sgf::size_of(Some(text)).ok_or_else(bad_size)?;
        Ok(())
    }

    fn imply_handicap(&mut self, stones: usize) {
        let points = fixed_points(self.size, stones);
        if !points.is_empty() {
            self.setup.extend(points.into_iter().map(|point| (Color::Black, point)));
            self.set("HA", stones);
        }
    }

    /// Adds the move of a line, or notes that the line could not be read.
    fn play(&mut self, played: Option<Move>, (line, text): (u32, &str), repairs: &mut Repairs) -> Result<(), Fault> {
        match played {
            _ if self.moves.len() + 1 >= limits::NODES => return Err((line, Cause::TooManyNodes)),
            Some(played) => self.moves.push(played),
            None => repairs.note(line, Repair::UnreadableMove(excerpt(text))),
        }
        Ok(())
    }

    fn finish(mut self) -> Game {
        let mut game = Game::new(self.size);
        self.info.sort_by_cached_key(|&(name, _)| name);
        self.info.dedup_by_key(|(name, _)| *name);
        for (name, value) in &self.info {
            game.push_value(name, value);
        }
        self.setup.sort_by_cached_key(|&(color, _)| color);
        for (color, point) in self.setup {
            game.push_value(["AB", "AW"][color as usize], &point.to_string());
        }
        self.moves.into_iter().fold(NodeId::ROOT, |last, played| game.push_move(last, played));
        game
    }
}

/// Trimmed lines with their numbers.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end).map(str::trim))
}
