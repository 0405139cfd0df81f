//! Tells a corrected or continued record of a game from another game.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::go::{Color, Move};
use crate::record::{Game, GameInfo, Node};

/// The moves that are compared.
const SAMPLED: [usize; 12] = [1, 2, 3, 5, 8, 12, 17, 23, 30, 45, 70, 110];
/// Two games seldom agree in so many samples, which reach past the longest usual joseki.
const CONVINCING: usize = 10;
/// So many samples are the opening.
const OPENING: usize = 6;

/// A little of a game, most of which outlives a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    /// A hash of the board's size and the stones that were set up.
    start: u16,
    /// A hash of the players and the date, or 0 unless it has both.
    pub heading: u32,
    /// A hash of each sampled move, or 0 where the game has ended.
    samples: [u8; SAMPLED.len()],
}

impl Likeness {
    pub fn new(game: &Game, info: &GameInfo, moves: &[Move]) -> Likeness {
        let setup = game.main_line().take_while(|node| node.played().is_none()).flat_map(Node::setup);
        let stones = setup.map(|(point, stone)| xxh3_64(&[point.x, point.y, stone.map_or(2, |color| color as u8)]));
        let start = stones.fold(game.size().area() as u64, u64::wrapping_add);
        let heading = match (info.date, &info.players.black, &info.players.white) {
            (Some(date), Some(black), Some(white)) => {
                let names = xxh3_64(black.as_bytes()).wrapping_mul(3).wrapping_add(xxh3_64(white.as_bytes()));
                (names as u32).wrapping_add(date.first_day()).max(1)
            }
            _ => 0,
        };
        let sample = |played: &Move| {
            let point = played.point.map_or(0, |point| game.size().offset(point) + 1);
            ((point * 2 + usize::from(played.color == Color::White)) % 251 + 1) as u8
        };
        let samples = SAMPLED.map(|number| moves.get(number - 1).map_or(0, sample));
        Likeness { start: start as u16, heading, samples }
    }

    /// Two halves of the first samples. One corrected move leaves one of them as it was.
    pub fn halves(&self) -> [u64; 2] {
        let (early, late) = self.samples[..CONVINCING].split_at(CONVINCING / 2);
        [xxh3_64(early), xxh3_64(late)]
    }

    pub fn is_version_of(&self, other: &Likeness) -> bool {
        let both = self.samples.iter().zip(&other.samples).take_while(|(ours, theirs)| **ours != 0 && **theirs != 0);
        let common = both.clone().count();
        let differing = both.filter(|(ours, theirs)| ours != theirs).count();
        // Two games that part for good differ in the last sample, and so may two that people played on one day.
        let ends_alike = common > 0 && self.samples[common - 1] == other.samples[common - 1];
        let has_same_heading = self.heading != 0 && self.heading == other.heading;
        let is_likely = match (has_same_heading, ends_alike) {
            (true, true) => common >= OPENING || common >= 3 && differing == 0,
            (true, false) | (false, true) => common >= CONVINCING,
            (false, false) => false,
        };
        self.start == other.start && differing <= 1 && is_likely
    }
}
