use std::fmt;

use serde::{Deserialize, Serialize};

use super::date_text;
use crate::record::serde_as_text::serde_as_text;

/// The first day of a game, as far as it is known. It displays as `1846`, `1846-09` or `1846-09-11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Day", type = "string"))]
#[serde(remote = "Self")]
pub struct Date {
    year: u16,
    /// 0 where unknown, as is the day.
    month: u8,
    day: u8,
}

impl Date {
    /// A month or a day that does not exist is taken as unknown.
    pub(super) fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let month = if month <= 12 { month } else { 0 };
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = [0, 31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize];
        (1..3000).contains(&year).then_some(Date {
            year: year as u16,
            month: month as u8,
            day: if day <= days { day as u8 } else { 0 },
        })
    }

    /// Reads a date in any usual spelling. Of one that could be day or month first, only the year is kept.
    pub fn read(text: &str) -> Option<Date> {
        date_text::read(text).map(|found| found.date)
    }

    /// From 1 to 2999 of the common era, also where the record counts by Japanese eras.
    pub fn year(self) -> u16 {
        self.year
    }

    /// From 1, if it is known.
    pub fn month(self) -> Option<u8> {
        Some(self.month).filter(|&month| month > 0)
    }

    /// The day of the month from 1, if it is known.
    pub fn day(self) -> Option<u8> {
        Some(self.day).filter(|&day| day > 0)
    }

    /// The first day that it may stand for, as `yyyymmdd`.
    pub(crate) fn first_day(self) -> u32 {
        u32::from(self.year) * 10000 + u32::from(self.month.max(1)) * 100 + u32::from(self.day.max(1))
    }

    /// No day that it may stand for is later than this.
    pub(crate) fn last_day(self) -> u32 {
        Date { year: self.year, month: self.month().unwrap_or(12), day: self.day().unwrap_or(31) }.first_day()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}", self.year)?;
        self.month().into_iter().chain(self.day()).try_for_each(|part| write!(out, "-{part:02}"))
    }
}

impl std::str::FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Date, String> {
        let plain = date_text::read(text).filter(|found| !found.is_ambiguous && found.is_all);
        plain
            .map(|found| found.date)
            .ok_or_else(|| format!("{text:?} is not a date such as 2016, 2016-03 or 2016-03-09"))
    }
}

serde_as_text!(Date);
