//! Whether a line is rising, or has gone out of use.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::search::{Interval, Record, YearCount};

/// A pattern's years are cut into so many periods, of about as many games each.
const PERIODS: u32 = 4;

/// How a line's share of its pattern's games has changed. Each is judged by the ends of 95% intervals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Trend {
    /// In the latest period it is more than twice what it was before, and higher than in any other.
    Rising,
    /// In the latest period it is less than a fifth of what it was in some other.
    OutOfUse,
}

/// Each with the pattern's games in it, the latest first.
pub struct Periods(Vec<(RangeInclusive<u16>, u32)>);

fn interval(games: u32, of: u32) -> Option<Interval> {
    Record { won: games.min(of), lost: of.saturating_sub(games) }.interval()
}

impl Periods {
    pub fn new(years: &[YearCount]) -> Periods {
        let each = years.iter().map(|count| count.games).sum::<u32>() / PERIODS;
        let mut periods = Vec::<(RangeInclusive<u16>, u32)>::new();
        for &YearCount { year, games } in years.iter().rev() {
            match periods.last_mut().filter(|(_, held)| *held < each) {
                Some((span, held)) => (*span, *held) = (year..=*span.end(), *held + games),
                None => periods.push((year..=year, games)),
            }
        }
        Periods(periods)
    }

    /// For each period, a line's games and the pattern's.
    fn counts(&self, years: &[YearCount]) -> Vec<(u32, u32)> {
        let games = |span: &RangeInclusive<u16>| {
            years.iter().filter(|count| span.contains(&count.year)).map(|count| count.games).sum()
        };
        self.0.iter().map(|(span, of)| (games(span), *of)).collect()
    }

    /// The greatest share that a line surely had in any period.
    pub fn peak(&self, years: &[YearCount]) -> f64 {
        self.counts(years)
            .into_iter()
            .filter_map(|(games, of)| interval(games, of))
            .map(|share| share.low)
            .fold(0.0, f64::max)
    }

    pub fn trend(&self, years: &[YearCount]) -> Option<Trend> {
        let counts = self.counts(years);
        let (&(games, of), earlier) = counts.split_first()?;
        let latest = interval(games, of)?;
        let before = interval(earlier.iter().map(|count| count.0).sum(), earlier.iter().map(|count| count.1).sum())?;
        let mut each = earlier.iter().filter_map(|&(games, of)| interval(games, of));
        if latest.low > 2.0 * before.high && each.clone().all(|share| share.rate < latest.rate) {
            return Some(Trend::Rising);
        }
        each.any(|share| 5.0 * latest.high < share.low).then_some(Trend::OutOfUse)
    }
}
