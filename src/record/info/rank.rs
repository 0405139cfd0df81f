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
    /// A professional dan, above every amateur.
    Pro(u8),
}

impl Rank {
    /// Reads `3k`, `5 dan`, `9p, Meijin`, `9DP`, `P9段`, `九段`, `3급` and the like.
    pub fn read(text: &str) -> Option<Rank> {
        let start = text.find(|letter| number::digit(letter).is_some())?;
        let (level, rest) = number::integer(&text[start..]);
        let level = Some(level? as u8).filter(|level| (1..=50).contains(level))?;
        let rest = rest.trim_start_matches(|letter: char| matches!(letter, ' ' | '-' | '.' | '0'..='9')).to_lowercase();
        let pro = text[..start].ends_with(['P', 'p']) || rest.starts_with("dp") || rest.contains("pro");
        match rest.chars().next()? {
            'k' | '级' | '級' | '급' => Some(Rank::Kyu(level)),
            'd' | '段' | '단' if !pro => Some(Rank::Dan(level)),
            'p' | 'd' | '段' | '단' => Some(Rank::Pro(level)),
            _ => None,
        }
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
            ("初段", Dan(1)), ("3급", Kyu(3)), ("2.4k", Kyu(2)),
        ];
        for (text, rank) in cases {
            assert_eq!(Rank::read(text), Some(rank), "{text}");
        }
        assert_eq!(Rank::read("21st Honinbo"), None);
        assert!(Kyu(5) < Kyu(1) && Kyu(1) < Dan(1) && Dan(9) < Pro(1));
    }
}
