use std::fmt;

use serde::{Deserialize, Serialize};

use super::number;
use crate::record::serde_as_text::serde_as_text;

/// A player's rank. Stronger is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(remote = "Self")]
pub enum Rank {
    /// A student's rank. 1 is the strongest.
    Kyu(u8),
    /// An amateur dan, above every kyu.
    Dan(u8),
    /// A professional dan, above every amateur. It is 0, and shows as `pro`, where a title says only that much.
    Pro(u8),
}

/// Titles that stand in place of the rank because they are above the ninth dan.
#[rustfmt::skip]
const GREAT_TITLES: [&str; 27] = [
    "kisei", "meijin", "honinbo", "judan", "tengen", "oza", "gosei", "kiseong", "guksu", "myeongin", "mingren", "tianyuan",
    "qisheng", "棋聖", "棋圣", "名人", "本因坊", "十段", "天元", "王座", "碁聖", "国手", "國手", "기성", "명인", "국수", "천원",
];
/// Words in the other titles of professionals.
#[rustfmt::skip]
const TITLES: [&str; 22] = [
    "pro", "professional", "cup", "crown", "saikyo", "kakusei", "ryusei", "okan", "shinjin", "shinei", "senshuken", "legend",
    "1st", "world", "职业", "職業", "プロ", "프로", "杯", "竜星", "新人王", "冠",
];
const WOMENS: [&str; 7] = ["women", "woman", "female", "ladies", "女流", "女子", "여류"];
#[rustfmt::skip]
const AMATEUR: [&str; 12] =
    ["ama", "amateur", "student", "school", "insei", "shogi", "アマ", "学生", "业余", "業餘", "아마", "院生"];

/// A Latin word matches whole. `text` is in lower case.
fn has_any(text: &str, words: &[&str]) -> bool {
    let has_latin = |word: &str| {
        let mut parts = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        parts.any(|part| part == word || part.trim_start_matches(|letter: char| letter.is_ascii_digit()) == word)
    };
    words.iter().any(|word| if word.is_ascii() { has_latin(word) } else { text.contains(word) })
}

impl Rank {
    /// Reads `3k`, `5 dan`, `9p, Meijin`, `9DP`, `P9段`, `九段`, `3급`, `6단P`, `Kisei` and the like.
    pub fn read(text: &str) -> Option<Rank> {
        Rank::of_level(text).filter(|_| !text.contains("十段")).or_else(|| Rank::of_title(text))
    }

    pub(super) fn is_great_title(word: &str) -> bool {
        GREAT_TITLES.contains(&word)
    }

    pub(super) fn of_title(text: &str) -> Option<Rank> {
        let text = text.to_lowercase();
        let is_great = has_any(&text, &GREAT_TITLES);
        let is_title = (is_great || has_any(&text, &TITLES)) && !has_any(&text, &AMATEUR);
        is_title.then(|| Rank::Pro(if is_great && !has_any(&text, &WOMENS) { 9 } else { 0 }))
    }

    fn of_level(text: &str) -> Option<Rank> {
        let start = text.find(|letter| number::digit(letter).is_some())?;
        let (level, rest) = number::integer(&text[start..]);
        let level = Some(level? as u8).filter(|level| (1..=50).contains(level))?;
        let rest = rest.trim_start_matches(|letter: char| matches!(letter, ' ' | '-' | '.' | '0'..='9')).to_lowercase();
        let pro = text[..start].ends_with(['P', 'p'])
            || ["dp", "段p", "단p"].iter().any(|marked| rest.starts_with(marked))
            || has_any(&text.to_lowercase(), &["pro", "professional", "职业", "職業", "プロ", "프로"]);
        match rest.chars().next()? {
            'k' | '级' | '級' | '급' => Some(Rank::Kyu(level)),
            'd' | '段' | '단' if !pro => Some(Rank::Dan(level)),
            'p' | 'd' | '段' | '단' => Some(Rank::Pro(level)),
            _ => None,
        }
    }

    /// Whether it surely lies in a range.
    pub(crate) fn is_within(self, least: Option<Rank>, most: Option<Rank>) -> bool {
        let span = |rank| if rank == Rank::Pro(0) { (Rank::Pro(1), Rank::Pro(9)) } else { (rank, rank) };
        let (lowest, highest) = span(self);
        least.is_none_or(|least| span(least).0 <= lowest) && most.is_none_or(|most| highest <= span(most).1)
    }

    fn strength(self) -> i16 {
        match self {
            Rank::Kyu(level) => -i16::from(level),
            Rank::Dan(level) => level.into(),
            Rank::Pro(level) => 256 + i16::from(level),
        }
    }
}

impl Ord for Rank {
    fn cmp(&self, other: &Rank) -> std::cmp::Ordering {
        self.strength().cmp(&other.strength())
    }
}

impl PartialOrd for Rank {
    fn partial_cmp(&self, other: &Rank) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Rank::Kyu(level) => write!(out, "{level}k"),
            Rank::Dan(level) => write!(out, "{level}d"),
            Rank::Pro(0) => out.write_str("pro"),
            Rank::Pro(level) => write!(out, "{level}p"),
        }
    }
}

impl std::str::FromStr for Rank {
    type Err = String;

    fn from_str(text: &str) -> Result<Rank, String> {
        Rank::read(text).ok_or_else(|| format!("{text:?} is not a rank such as 3k, 5d or 9p"))
    }
}

serde_as_text!(Rank);

#[cfg(test)]
mod tests {
    use super::Rank::{self, *};

    #[test]
    fn ranks_in_many_spellings() {
        #[rustfmt::skip]
        let cases = [
            ("12k*", Kyu(12)), ("5 Dan", Dan(5)), ("9p, Meijin", Pro(9)), ("9DP", Pro(9)), ("P2段", Pro(2)),
            ("初段", Dan(1)), ("3급", Kyu(3)), ("2.4k", Kyu(2)), ("6단P", Pro(6)), ("职业五段", Pro(5)), ("provisional 3d", Dan(3)),
            ("Kisei", Pro(9)), ("25th Honinbo", Pro(9)), ("十段", Pro(9)), ("Women's Meijin", Pro(0)), ("NHK Cup", Pro(0)),
            ("6crown", Pro(0)), ("pro", Pro(0)),
        ];
        for (text, rank) in cases {
            assert_eq!(Rank::read(text), Some(rank), "{text}");
        }
        assert!(
            ["Student Oza", "amaHoninbo", "Amateur Honinbo", "insei", "2088"]
                .iter()
                .all(|text| Rank::read(text).is_none())
        );
        assert!(Pro(0).is_within(Some(Pro(1)), Some(Pro(9))) && !Pro(0).is_within(Some(Pro(2)), None));
        assert!(!Pro(0).is_within(None, Some(Pro(8))) && Pro(3).is_within(Some(Pro(0)), Some(Pro(0))));
        assert!(Kyu(5) < Kyu(1) && Kyu(1) < Dan(1) && Dan(9) < Pro(1));
    }
}
