//! Counts by game rather than by hit: who won, and in which years a pattern and its continuations were played.

use serde::{Deserialize, Serialize};

use super::Continuation;
use super::scan::Counted;
use crate::go::{ByColor, Color, Point, Rect};
use crate::index::{GameId, RowGame, SHARD_ROWS};
use crate::record::{Date, Winner};

/// Games won and lost. Those with no winner are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WinLoss"))]
pub struct Record {
    /// Games won.
    pub won: u32,
    /// Games lost.
    pub lost: u32,
}

/// A win rate with its 95% interval, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Interval {
    /// The share of games that were won.
    pub rate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Record {
    /// Those that have a winner.
    pub fn games(self) -> u32 {
        self.won + self.lost
    }

    /// Wilson's score interval, which stays honest for a handful of games.
    pub fn interval(self) -> Option<Interval> {
        const Z: f64 = 1.96;
        let games = f64::from(self.games());
        let (rate, pull) = (f64::from(self.won) / games, Z * Z / games);
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let spread = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        (games > 0.0).then(|| Interval { rate, low: (centre - spread).max(0.0), high: (centre + spread).min(1.0) })
    }

    pub(crate) fn add(&mut self, won: bool) {
        self.won += u32::from(won);
        self.lost += u32::from(!won);
    }
}

/// The games of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct YearCount {
    /// Of the common era.
    pub year: u16,
    /// Each counted once.
    pub games: u32,
}

/// A dated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sighting {
    /// When it was played.
    pub date: Date,
    /// Which game it is.
    pub game: GameId,
    /// Who played the continuation, in the game's own colours.
    pub by: Option<Color>,
}

/// The games of a pattern, or of one of its continuations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveHistory {
    /// `None` for the pattern itself.
    pub point: Option<Point>,
    /// Each counted once, however many hits it has.
    pub games: u32,
    /// For a continuation, how each colour fared when it played there. For the pattern, how each colour fared.
    /// A game with several hits counts once, by one of them.
    pub records: ByColor<Record>,
    /// Only years that have a game, in order.
    pub years: Vec<YearCount>,
    /// The earliest game that has a date.
    pub first: Option<Sighting>,
    /// The latest.
    pub last: Option<Sighting>,
}

/// When a pattern and each of its continuations were played, and how they fared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// Over all games that have a hit.
    pub pattern: MoveHistory,
    /// In the order of the result's continuations.
    pub continuations: Vec<MoveHistory>,
}

impl MoveHistory {
    #[inline]
    fn add_game(&mut self, game: &RowGame, by: Option<Color>) {
        self.games += 1;
        if let Some(date) = game.date {
            self.add_year(YearCount { year: date.year(), games: 1 });
            self.add_sighting(Sighting { date, game: game.id, by });
        }
    }

    #[inline]
    fn add_year(&mut self, count: YearCount) {
        // Collections mostly run in order of date, so the year is usually the last.
        let is_last = self.years.last().is_some_and(|last| last.year == count.year);
        match if is_last {
            Ok(self.years.len() - 1)
        } else {
            self.years.binary_search_by_key(&count.year, |known| known.year)
        } {
            Ok(at) => self.years[at].games += count.games,
            Err(at) => self.years.insert(at, count),
        }
    }

    #[inline]
    fn add_sighting(&mut self, sighting: Sighting) {
        self.first = Some(self.first.map_or(sighting, |first| first.min(sighting)));
        self.last = self.last.max(Some(sighting));
    }

    fn merge(&mut self, other: MoveHistory) {
        self.games += other.games;
        for color in Color::BOTH {
            self.records[color].won += other.records[color].won;
            self.records[color].lost += other.records[color].lost;
        }
        other.years.into_iter().for_each(|count| self.add_year(count));
        other.first.into_iter().chain(other.last).for_each(|sighting| self.add_sighting(sighting));
    }
}

/// A [`History`] while it is counted.
#[derive(Serialize, Deserialize)]
pub(super) struct Chronicle {
    pattern: MoveHistory,
    cells: Vec<MoveHistory>,
    /// For each cell that the current shard has reached, two bits a row: whether each colour has continued there.
    #[serde(skip)]
    seen: Vec<Vec<u8>>,
}

impl Chronicle {
    pub fn new(cells: usize) -> Chronicle {
        Chronicle {
            pattern: MoveHistory::default(),
            cells: vec![MoveHistory::default(); cells],
            seen: vec![Vec::new(); cells],
        }
    }

    pub fn add(&mut self, hit: &Counted, game: &RowGame, is_new_game: bool) {
        let winner = game.winner.and_then(Winner::color).map(|winner| winner.swapped_if(hit.swapped));
        if is_new_game {
            self.pattern.add_game(game, None);
            if let Some(winner) = winner {
                Color::BOTH.into_iter().for_each(|color| self.pattern.records[color].add(color == winner));
            }
        }
        let Some((cell, color)) = hit.next else { return };
        self.seen[cell].resize(SHARD_ROWS / 4, 0);
        let (seen, shift) = (&mut self.seen[cell][hit.row / 4], hit.row % 4 * 2);
        if *seen >> shift & 3 == 0 {
            self.cells[cell].add_game(game, Some(color.swapped_if(hit.swapped)));
        }
        if let Some(winner) = winner.filter(|_| *seen >> shift & 1 << color as u8 == 0) {
            self.cells[cell].records[color].add(color == winner);
        }
        *seen |= 1 << (shift + color as usize);
    }

    pub fn end_shard(&mut self) {
        self.seen.iter_mut().for_each(Vec::clear);
    }

    pub fn merge(&mut self, other: Chronicle) {
        self.pattern.merge(other.pattern);
        self.cells.iter_mut().zip(other.cells).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    pub fn finish(mut self, rect: Rect, continuations: &[Continuation]) -> History {
        let of = |next: &Continuation| MoveHistory {
            point: Some(next.point),
            ..std::mem::take(&mut self.cells[rect.offset(next.point)])
        };
        History { continuations: continuations.iter().map(of).collect(), pattern: self.pattern }
    }
}

#[cfg(test)]
mod tests {
    use super::Record;

    #[test]
    fn three_of_four_is_less_certain_than_six_hundred_of_a_thousand() {
        let [few, many] = [(3, 1), (600, 400)].map(|(won, lost)| Record { won, lost }.interval().unwrap());
        assert!((few.low - 0.3006).abs() < 1e-4 && (few.high - 0.9544).abs() < 1e-4);
        assert!((many.low - 0.5693).abs() < 1e-4 && few.low < many.low);
        assert_eq!(Record::default().interval(), None);
    }
}
