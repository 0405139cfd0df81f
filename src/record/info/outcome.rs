use std::fmt;

use serde::{Deserialize, Serialize};

use super::number;
use crate::go::Color;

/// How a game ended. It displays as SGF writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The winner, and how.
    Win(Color, Margin),
    /// Jigo.
    Draw,
    /// No result, or play was suspended.
    Void,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    /// By counting. A margin in stones, as Chinese records give it, is doubled.
    Points(f32),
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser withdrew or broke a rule.
    Forfeit,
    /// The record names only the winner.
    Unknown,
}

/// Who won, of a game that has a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// Black won, by any margin.
    Black,
    /// White won, by any margin.
    White,
    /// Jigo. A void game has no `Winner` at all.
    Draw,
}

impl Winner {
    /// `None` for a draw.
    pub fn color(self) -> Option<Color> {
        Color::BOTH.get(self as usize).copied()
    }
}

const BLACK: &[&str] = &["black", "黑", "黒", "흑", "先番"];
const WHITE: &[&str] = &["white", "白", "백"];
const WINS: &[&str] = &["+", "win", "won", "胜", "勝", "승", "赢", "贏"];
const LOSES: &[&str] =
    &["lose", "lost", "resign", "forfeit", "withdr", "负", "負", "败", "敗", "输", "輸", "投了", "패"];
const DRAW: &[&str] = &["draw", "jigo", "和棋", "和局", "平局", "持碁", "ジゴ", "무승부", "빅"];
const VOID: &[&str] =
    &["void", "unfinished", "both", "no result", "adjourn", "打挂", "打掛", "打ち掛", "无胜负", "無勝負", "무효"];
const TIME: &[&str] = &["time", "超时", "超時", "时间", "時間", "시간"];
const FORFEIT: &[&str] = &["forfeit", "withdr", "illegal", "反則", "犯规", "不战", "不戦", "弃权", "반칙", "기권"];
const RESIGNATION: &[&str] = &["resign", "中盘", "中盤", "中押", "投了", "认输", "불계"];

fn find(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| text.find(word)).min()
}

/// Not inside another word, as in `withdrawal`.
fn has_word(text: &str, words: &[&str]) -> bool {
    let mut places = words.iter().flat_map(|word| text.match_indices(word));
    places.any(|(at, _)| !text[..at].ends_with(|letter: char| letter.is_ascii_alphabetic()))
}

impl Outcome {
    /// Reads a result in SGF's form or in English, Chinese, Japanese or Korean words.
    pub fn read(text: &str) -> Option<Outcome> {
        let text = text.trim().to_lowercase();
        if let Some(color) = text.strip_prefix(['b', 'w']).and(text.chars().next()) {
            let rest = text[1..].trim_start();
            let margin = rest
                .strip_prefix(['+', '＋'])
                .or(Some(rest).filter(|rest| rest.starts_with(char::is_numeric) || rest.is_empty()));
            if let Some(margin) = margin {
                return Some(Outcome::Win(Color::Black.swapped_if(color == 'w'), Margin::read(margin.trim())));
            }
        }
        if matches!(&*text, "0" | "d" | "tie" | "和") || has_word(&text, DRAW) {
            return Some(Outcome::Draw);
        }
        if has_word(&text, VOID) {
            return Some(Outcome::Void);
        }
        // The verb belongs to the colour named last before it. `黒中押し` has none and means a win.
        let wins = find(&text, WINS);
        let loses = find(&text, LOSES);
        let verb = wins.or(loses).unwrap_or(text.len());
        let named = |words: &[&str], letter| {
            let word = words.iter().filter_map(|word| text[..verb].rfind(word)).max();
            word.or(text.starts_with(letter).then_some(0))
        };
        let black = named(BLACK, "b ");
        let white = named(WHITE, "w ");
        let (at, color) = if black > white { (black?, Color::Black) } else { (white?, Color::White) };
        let margin = if find(&text, TIME).is_some() { Margin::Time } else { Margin::read(&text[at..]) };
        Some(Outcome::Win(color.swapped_if(wins.is_none() && loses.is_some()), margin))
    }

    /// `None` for a void game.
    pub fn winner(self) -> Option<Winner> {
        match self {
            Outcome::Win(Color::Black, _) => Some(Winner::Black),
            Outcome::Win(Color::White, _) => Some(Winner::White),
            Outcome::Draw => Some(Winner::Draw),
            Outcome::Void => None,
        }
    }
}

impl Margin {
    fn read(text: &str) -> Margin {
        match text {
            "r" | "res" => Margin::Resignation,
            "t" => Margin::Time,
            "f" => Margin::Forfeit,
            _ if text.starts_with(char::is_numeric) => number::points(text).map_or(Margin::Unknown, Margin::Points),
            _ if find(text, TIME).is_some() => Margin::Time,
            _ if find(text, FORFEIT).is_some() => Margin::Forfeit,
            _ if find(text, RESIGNATION).is_some() => Margin::Resignation,
            _ => number::points(text).map_or(Margin::Unknown, Margin::Points),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Win(color, Margin::Points(points)) => write!(out, "{}+{points}", color.letter()),
            Outcome::Win(color, Margin::Resignation) => write!(out, "{}+R", color.letter()),
            Outcome::Win(color, Margin::Time) => write!(out, "{}+T", color.letter()),
            Outcome::Win(color, Margin::Forfeit) => write!(out, "{}+F", color.letter()),
            Outcome::Win(color, Margin::Unknown) => write!(out, "{}+", color.letter()),
            Outcome::Draw => out.write_str("0"),
            Outcome::Void => out.write_str("Void"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Outcome;

    #[test]
    fn results_in_four_languages() {
        #[rustfmt::skip]
        let cases = [
            ("b+r", "B+R"), ("W+Time Over", "W+T"), ("W+.5", "W+0.5"), ("W+ (but B does not lose)", "W+"),
            ("Black wins by 0.5!", "B+0.5"), ("White wins by  resign!", "W+R"), ("White loses on time", "B+T"),
            ("Black wins by withdrawal", "B+F"), ("White withdrew", "B+F"),
            ("Black resigns", "W+R"), ("Black+Resign", "B+R"), ("Both lost", "Void"), ("Jigo", "0"),
            ("共212手 白胜3目半", "W+3.5"), ("黑胜1又3/4子", "B+3.5"), ("白超时负", "B+T"), ("共100手 和棋", "0"),
            ("257手完, 黒中押し勝ち", "B+R"), ("黒中押し", "B+R"), ("백 3집반승", "W+3.5"), ("흑 불계승", "B+R"),
        ];
        for (text, meaning) in cases {
            assert_eq!(Outcome::read(text).map(|outcome| outcome.to_string()).as_deref(), Some(meaning), "{text}");
        }
        assert_eq!(Outcome::read("john wins"), None);
    }
}
