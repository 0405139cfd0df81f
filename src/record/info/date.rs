use std::fmt;

use serde::{Deserialize, Serialize};

use super::number;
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

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// Japanese eras, each with the year before its first.
const ERAS: [(&str, u32); 5] = [("明治", 1867), ("大正", 1911), ("昭和", 1925), ("平成", 1988), ("令和", 2018)];

/// A number in a date's text.
#[derive(Clone, Copy)]
struct Part<'a> {
    value: u32,
    digits: usize,
    /// The text up to the next number.
    then: &'a str,
}

impl Part<'_> {
    /// Whether the next number is of the same date, and not a time or a second date.
    fn joins(&self) -> bool {
        matches!(self.then.trim(), "" | "-" | "/" | "." | "_" | "－" | "／" | "年" | "月" | "년" | "월")
    }
}

impl Date {
    /// A month or a day that does not exist is taken as unknown.
    fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let month = if month <= 12 { month } else { 0 };
        let days = [0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize];
        (1..3000).contains(&year).then_some(Date {
            year: year as u16,
            month: month as u8,
            day: if day <= days { day as u8 } else { 0 },
        })
    }

    /// Reads a date in any usual spelling. Of one that could be day or month first, only the year is kept.
    pub fn read(text: &str) -> Option<Date> {
        Date::read_with_doubt(text).map(|(date, _)| date)
    }

    pub(super) fn read_with_doubt(text: &str) -> Option<(Date, bool)> {
        let mut parts = parts(text);
        if let Some((_, before)) = ERAS.iter().find(|(era, _)| text.starts_with(era)) {
            if text.contains("元年") {
                parts.insert(0, Part { value: 1, digits: 1, then: "年" });
            }
            let year = parts.first_mut()?;
            year.value = year.value.saturating_add(*before);
            year.digits = 4;
        }
        let year = parts.iter().position(|part| matches!(part.digits, 3 | 4 | 8 | 12 | 14));
        if let Some(month) = month_named(text) {
            let year = year.map(|at| parts[at].value).or_else(|| short_year(parts.last()?.value))?;
            let is_time = |at: usize| parts[at.saturating_sub(1)..=at].iter().any(|part| part.then.starts_with(':'));
            let day = (0..parts.len())
                .filter(|&at| !is_time(at))
                .map(|at| parts[at])
                .find(|part| part.digits <= 2 && part.value <= 31);
            return Some((Date::new(year, month, day.map_or(0, |day| day.value))?, false));
        }
        let date = match (year, &parts[..]) {
            (Some(0), [all, ..]) if all.digits >= 8 => {
                Date::new(all.value / 10000, all.value / 100 % 100, all.value % 100)
            }
            (Some(2) | None, [first, second, year, ..]) if first.joins() && second.joins() && first.value <= 31 => {
                let year = if year.digits > 2 { year.value } else { short_year(year.value)? };
                // Dots always put the day first.
                let day_first = first.value > 12 || first.value == second.value || first.then.starts_with('.');
                match (day_first, second.value > 12) {
                    (true, _) => Date::new(year, second.value, first.value),
                    (_, true) => Date::new(year, first.value, second.value),
                    _ => return Some((Date::new(year, 0, 0)?, true)),
                }
            }
            (None, [year, month, day, ..]) if year.joins() && month.joins() => {
                Date::new(short_year(year.value)?, month.value, day.value)
            }
            (Some(1), [month, year]) if matches!(month.then, "/" | "." | "-") => Date::new(year.value, month.value, 0),
            _ => {
                let run = &parts[year?..];
                let next =
                    |at: usize| run.get(at).filter(|_| run[..at].iter().all(Part::joins)).map_or(0, |part| part.value);
                Date::new(next(0), next(1), next(2))
            }
        };
        Some((date?, false))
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

/// A year of two digits, where it cannot be a day.
fn short_year(year: u32) -> Option<u32> {
    (32..100).contains(&year).then(|| 1900 + year)
}

fn parts(mut text: &str) -> Vec<Part<'_>> {
    let is_digit = |letter| number::digit(letter).is_some();
    let mut parts = Vec::new();
    while let Some(start) = text.find(is_digit).filter(|_| parts.len() < 8) {
        let (_, rest) = number::integer(&text[start..]);
        let numerals = &text[start..text.len() - rest.len()];
        // A time of day may run on from a date of eight digits.
        let first_eight = numerals.char_indices().nth(8).map_or(numerals, |(end, _)| &numerals[..end]);
        let value = number::integer(first_eight).0.unwrap_or(0.0) as u32;
        let digits = if numerals.contains('十') { 2 } else { numerals.chars().count() };
        parts.push(Part { value, digits, then: &rest[..rest.find(is_digit).unwrap_or(rest.len())] });
        text = rest;
    }
    parts
}

fn month_named(text: &str) -> Option<u32> {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() >= 3);
    let is_short_for =
        |word: &str, month: &str| month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    // A month named in a remark after a full date is not the date's.
    let has_full_date = matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, b'-', b'0'..=b'9', ..]);
    words
        .find_map(|word| (1..).zip(MONTHS).find(|(_, month)| is_short_for(word, month)))
        .map(|(number, _)| number)
        .filter(|_| !has_full_date)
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
        let plain = Date::read_with_doubt(text).filter(|(_, ambiguous)| !ambiguous);
        plain.map(|(date, _)| date).ok_or_else(|| format!("{text:?} is not a date such as 2016, 2016-03 or 2016-03-09"))
    }
}

serde_as_text!(Date);

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn dates_in_many_spellings() {
        #[rustfmt::skip]
        let cases = [
            ("1846-09-11,14,15", "1846-09-11"), ("2019- 4- 6-20-15-03", "2019-04-06"), ("20170316 [09:37]", "2017-03-16"),
            ("20160309143000", "2016-03-09"), ("1941-00-00", "1941"), ("1938-1939", "1938"), ("ca. 1700", "1700"),
            ("1957-12,1958-01", "1957-12"), ("196 AD", "0196"), ("August 5, 2003", "2003-08-05"), ("March 2016", "2016-03"),
            ("March 2004 12:05", "2004-03"),
            ("Sun Mar 14 12:05:11 GMT+01:00 2004", "2004-03-14"), ("12th and 13th march 94", "1994-03-12"),
            ("13/5/95", "1995-05-13"), ("5/13/1995", "1995-05-13"), ("09.03.2016", "2016-03-09"), ("95-05-13", "1995-05-13"),
            ("2016년 3월 9일", "2016-03-09"), ("２０１６年３月９日", "2016-03-09"), ("昭和四十八年十二月三日", "1973-12-03"),
            ("1933年(时事新报10月16日至25日连载)", "1933"), ("2016-03-09 (published in May)", "2016-03-09"),
        ];
        for (text, date) in cases {
            assert_eq!(Date::read(text).map(|date| date.to_string()).as_deref(), Some(date), "{text}");
        }
        assert_eq!(Date::read("a sunny afternoon last summer"), None);
    }

    #[test]
    fn day_or_month_first_is_not_guessed() {
        assert_eq!(Date::read_with_doubt("01/02/2024"), Some((Date::new(2024, 0, 0).unwrap(), true)));
    }
}
