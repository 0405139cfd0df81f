//! Finds a date among the numbers and words of a text.

use super::{Date, number};

/// In English, Dutch, German, French, Spanish and Italian. Three letters or more of a name stand for it.
#[rustfmt::skip]
const MONTHS: [&[&str]; 12] = [
    &["january", "januari", "jänner", "janvier", "enero", "gennaio"],
    &["february", "februari", "février", "fevrier", "febrero", "febbraio"],
    &["march", "maart", "mrt", "märz", "maerz", "mrz", "mars", "marzo"],
    &["aprile", "avril", "abril"],
    &["mayo", "mei", "mai", "maggio"],
    &["june", "junio", "juin", "giugno"],
    &["july", "julio", "juillet", "luglio"],
    &["augustus", "août", "aout", "agosto"],
    &["september", "septembre", "septiembre", "settembre"],
    &["october", "oktober", "octobre", "octubre", "ottobre"],
    &["november", "novembre", "noviembre"],
    &["december", "dezember", "décembre", "decembre", "diciembre", "dicembre"],
];
/// Those of Japan and of the Republic of China, each with the year before its first.
const ERAS: [(&str, u32); 7] =
    [("明治", 1867), ("大正", 1911), ("昭和", 1925), ("平成", 1988), ("令和", 2018), ("民國", 1911), ("民国", 1911)];
/// Words whose number is no day and no year.
const COUNTED: [&str; 10] = ["game", "round", "no", "nr", "#", "figure", "fig", "move", "page", "issue"];
/// Numbers that are looked at.
const MAX_NUMBERS: usize = 12;

pub struct Found {
    pub date: Date,
    /// Its day or its month could come first, so only the year is kept.
    pub is_ambiguous: bool,
    /// The text has no other number, but for a time of day.
    pub is_all: bool,
}

#[derive(Clone, Copy)]
struct Number<'a> {
    value: u32,
    digits: usize,
    /// Where it starts and ends, and the text up to the next number.
    at: usize,
    end: usize,
    after: &'a str,
}

impl Number<'_> {
    /// What joins it to the next number of the same date.
    fn joint(&self) -> Option<&str> {
        let joint = self.after.trim();
        matches!(joint, "" | "-" | "/" | "." | "_" | "－" | "／" | "年" | "月" | "년" | "월").then_some(joint)
    }

    fn is_day(&self) -> bool {
        self.digits <= 2 && (1..=31).contains(&self.value)
    }

    /// Of two digits, only where it cannot be a day.
    fn year(&self) -> Option<u32> {
        match self.digits {
            3 | 4 => Some(self.value),
            _ => (32..100).contains(&self.value).then(|| 1900 + self.value),
        }
    }

    /// Whether it is a year even with no month beside it.
    fn is_lone_year(&self) -> bool {
        let is_said_to_be = ["年", "년", "AD", "CE"].iter().any(|word| self.after.trim_start().starts_with(word));
        matches!(self.digits, 3 | 4) && (is_said_to_be || (1500..2100).contains(&self.value))
            || self.digits == 4 && self.at <= "circa ".len()
    }
}

/// The numbers that could be part of a date.
fn numbers(text: &str) -> Vec<Number<'_>> {
    let is_digit = |letter| number::digit(letter).is_some();
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(is_digit).filter(|_| numbers.len() < MAX_NUMBERS) {
        let (before, onward) = rest.split_at(start);
        rest = number::integer(onward).1;
        let numerals = &onward[..onward.len() - rest.len()];
        // A time of day may run on from a date of eight digits.
        let first_eight = numerals.char_indices().nth(8).map_or(numerals, |(end, _)| &numerals[..end]);
        let value = number::integer(first_eight).0.unwrap_or(0.0) as u32;
        let digits = if numerals.contains('十') { 2 } else { numerals.chars().count() };
        let after = &rest[..rest.find(is_digit).unwrap_or(rest.len())];
        let word = before.trim_end_matches([' ', '.']).rsplit([' ', ',', '(']).next().unwrap_or_default();
        let is_time = digits <= 2 && (before == ":" || after == ":");
        if !is_time && !COUNTED.iter().any(|counted| counted.eq_ignore_ascii_case(word)) {
            numbers.push(Number { value, digits, at: text.len() - onward.len(), end: text.len() - rest.len(), after });
        }
    }
    numbers
}

/// The date that starts with the first of these numbers, and how many it takes. With three, it may be ambiguous.
fn in_numbers(numbers: &[Number]) -> Option<(Date, usize, bool)> {
    let first = numbers[0];
    if matches!(first.digits, 8 | 12 | 14) {
        return Some((Date::new(first.value / 10000, first.value / 100 % 100, first.value % 100)?, 1, false));
    }
    if let [_, second, third, ..] = *numbers
        && second.digits <= 2
        && let (Some(joint), Some(next_joint)) = (first.joint(), second.joint())
    {
        let is_long_year = matches!(first.digits, 3 | 4);
        if let Some(year) = first.year().filter(|_| third.digits <= 2 && (is_long_year || joint == next_joint)) {
            return Some((Date::new(year, second.value, third.value)?, 3, false));
        }
        if let Some(year) = third.year().filter(|_| first.is_day() && joint == next_joint) {
            // Dots always put the day first.
            let is_day_first = first.value > 12 || first.value == second.value || joint == ".";
            return match (is_day_first, second.value > 12) {
                (true, _) => Some((Date::new(year, second.value, first.value)?, 3, false)),
                (_, true) => Some((Date::new(year, first.value, second.value)?, 3, false)),
                _ => Some((Date::new(year, 0, 0)?, 3, true)),
            };
        }
    }
    if let [_, second, ..] = *numbers {
        let is_month = |number: Number| number.digits <= 2 && (1..=12).contains(&number.value);
        let are_joined = match first.joint() {
            Some("年" | "년") => second.after.trim_start().starts_with(['月', '월']),
            Some("") | None => false,
            Some(_) => !second.after.starts_with(char::is_alphabetic),
        };
        if are_joined && matches!(first.digits, 3 | 4) && is_month(second) {
            return Some((Date::new(first.value, second.value, 0)?, 2, false));
        }
        if are_joined && is_month(first) && second.digits == 4 && numbers.get(2).and(second.joint()).is_none() {
            return Some((Date::new(second.value, first.value, 0)?, 2, false));
        }
    }
    Some((Date::new(first.value, 0, 0).filter(|_| first.is_lone_year())?, 1, false))
}

/// The first word that names one month: its place, and that month.
fn month_named(text: &str) -> Option<(usize, u32)> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.chars().count() >= 3).find_map(|word| {
        let start = word.to_lowercase();
        let mut months = (1..).zip(MONTHS).filter(|(_, names)| names.iter().any(|name| name.starts_with(&start)));
        let (month, _) = months.next().filter(|_| months.next().is_none())?;
        Some((word.as_ptr() as usize - text.as_ptr() as usize, month))
    })
}

/// Whether a text has at most `others` words, apart from small ones. A comma counts as a word.
fn is_gap(text: &str, others: usize) -> bool {
    let small = ["", "st", "nd", "rd", "th", "er", "e", "ste", "de", "of", "the", "and", "en", "und", "et", "to"];
    let words = text.split([' ', '.', '-', '–', '/', '&', '\'', '’']);
    words.filter(|word| !small.contains(word)).count() <= others
}

/// The date around the name of a month, and how many numbers it takes. Only a number beside the name is its day.
fn around_month(text: &str, numbers: &[Number], place: usize, month: u32) -> Option<(Date, usize)> {
    let (earlier, later) = numbers.split_at(numbers.partition_point(|number| number.at < place));
    // Each of these two gaps runs from a number to the start of the name, or from there to a number.
    let day_after = later.first().filter(|next| next.is_day() && is_gap(&text[place..next.at], 1));
    let last = earlier.last().filter(|last| last.is_day() && is_gap(&text[last.end..place], 0));
    // Of several days, as in "3-4 October" and "3, 4 October", the first.
    let days_before =
        earlier.iter().rev().skip(1).take_while(|day| day.is_day() && is_gap(&day.after.replace(',', ""), 0));
    let day_before = last.map(|last| days_before.last().unwrap_or(last));
    let short_year = later.iter().take_while(|number| number.digits <= 2).find_map(Number::year);
    let long_year = |number: &&Number| number.digits == 4 || number.is_lone_year();
    let year =
        later.iter().find(long_year).or(earlier.iter().rfind(long_year)).map(|year| year.value).or(short_year)?;
    let day = day_before.or(day_after);
    Some((Date::new(year, month, day.map_or(0, |day| day.value))?, 1 + usize::from(day.is_some())))
}

pub fn read(text: &str) -> Option<Found> {
    let text = text.trim();
    let mut numbers = numbers(text);
    if let Some((place, before)) = ERAS.iter().find_map(|&(era, before)| Some((text.find(era)? + era.len(), before))) {
        let first = numbers.partition_point(|number| number.at < place);
        if text[place..].starts_with("元年") {
            numbers.insert(first, Number { value: 1, digits: 1, at: place, end: place + "元".len(), after: "年" });
        }
        if let Some(year) = numbers.get_mut(first).filter(|year| year.digits < 4) {
            year.value += before;
            year.digits = 4;
        }
    }
    let numeric = (0..numbers.len()).find_map(|first| in_numbers(&numbers[first..]));
    // A month named in a remark after a full date is not the date's.
    let named = month_named(text).filter(|_| numeric.is_none_or(|(date, _, doubt)| date.month().is_none() && !doubt));
    let worded = named.and_then(|(place, month)| around_month(text, &numbers, place, month));
    let (date, used, is_ambiguous) = worded.map(|(date, used)| (date, used, false)).or(numeric)?;
    Some(Found { date, is_ambiguous, is_all: used == numbers.len() || used == 3 && text.contains(':') })
}

#[cfg(test)]
mod tests {
    use super::Date;

    fn check(cases: &[(&str, &str)]) {
        for (text, date) in cases {
            assert_eq!(Date::read(text).map(|date| date.to_string()).unwrap_or_default(), *date, "{text}");
        }
    }

    #[test]
    #[rustfmt::skip]
    fn dates_in_many_spellings() {
        check(&[
            ("1846-09-11,14,15", "1846-09-11"), ("2019- 4- 6-20-15-03", "2019-04-06"), ("20170316 [09:37]", "2017-03-16"),
            ("20160309143000", "2016-03-09"), ("1941-00-00", "1941"), ("1938-1939", "1938"), ("ca. 1700", "1700"),
            ("1957-12,1958-01", "1957-12"), ("196 AD", "0196"), ("August 5, 2003", "2003-08-05"), ("March 2016", "2016-03"),
            ("March 2004 12:05", "2004-03"), ("3/2016", "2016-03"), ("2015-02-29", "2015-02"),
            ("Sun Mar 14 12:05:11 GMT+01:00 2004", "2004-03-14"), ("12th and 13th march 94", "1994-03-12"),
            ("13/5/95", "1995-05-13"), ("5/13/1995", "1995-05-13"), ("09.03.2016", "2016-03-09"), ("95-05-13", "1995-05-13"),
            ("2016년 3월 9일", "2016-03-09"), ("２０１６年３月９日", "2016-03-09"), ("昭和四十八年十二月三日", "1973-12-03"),
            ("令和元年5月2日", "2019-05-02"), ("民國70年3月3日", "1981-03-03"),
            ("1933年(时事新报10月16日至25日连载)", "1933"), ("2016-03-09 (published in May)", "2016-03-09"),
            ("3-4 Oktober 1955", "1955-10-03"), ("9 mei 1987", "1987-05-09"), ("1. März 1990", "1990-03-01"),
            ("1er août 2001", "2001-08-01"), ("14 juillet 1989", "1989-07-14"), ("2 de mayo de 2008", "2008-05-02"),
            ("12-Mar-1994", "1994-03-12"), ("1994 March 12", "1994-03-12"),
        ]);
    }

    #[test]
    #[rustfmt::skip]
    fn other_numbers_are_no_part_of_a_date() {
        check(&[
            ("12th Spring Cup, March 3, '81", "1981-03-03"), ("12th Spring Cup, March 1981", "1981-03"),
            ("Game 3 March 1981", "1981-03"), ("No. 1834, 1981-03-03", "1981-03-03"), ("Round 2 13/5/95", "1995-05-13"),
            ("1981 3rd game", "1981"), ("第3期 昭和48年", "1973"), ("1981年3期", "1981"), ("March 1981, 250 moves", "1981-03"),
            ("Figure 2 (187)", ""), ("187 moves", ""), ("48年3月3日", ""), ("a sunny afternoon last summer", ""),
        ]);
    }

    #[test]
    fn day_or_month_first_is_not_guessed() {
        let found = super::read("01/02/2024").unwrap();
        assert_eq!((found.date.to_string().as_str(), found.is_ambiguous), ("2024", true));
    }

    #[test]
    fn a_condition_is_one_date() {
        assert!(
            ["2018-2020", "2018-13", "2018 to 2020", "01/02/2024"].iter().all(|text| text.parse::<Date>().is_err())
        );
        assert_eq!("2016-03-09T10:00:00.000Z".parse(), "9 March 2016".parse::<Date>());
    }
}
