use std::fmt;

use serde::{Deserialize, Serialize};

use super::{number, result_words};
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

impl Outcome {
    /// Reads a result in SGF's form, or in words of several languages. `None` unless it is sure who won.
    pub fn read(text: &str) -> Option<Outcome> {
        let text = text.trim().to_lowercase();
        let text = result_words::without_label(&text);
        if let Some(color) = text.strip_prefix(['b', 'w']).and(text.chars().next()) {
            let rest = text[1..].trim_start();
            let margin = rest
                .strip_prefix(['+', '＋'])
                .or(Some(rest).filter(|rest| rest.starts_with(char::is_numeric) || rest.is_empty()));
            if let Some(margin) = margin {
                return Some(Outcome::Win(Color::Black.swapped_if(color == 'w'), Margin::read(margin.trim())));
            }
        }
        result_words::read(text)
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
        let points = || number::points(text).map_or(Margin::Unknown, Margin::Points);
        match text {
            "r" | "res" => Margin::Resignation,
            "t" => Margin::Time,
            "f" => Margin::Forfeit,
            _ if text.starts_with(char::is_numeric) => points(),
            _ => result_words::ending(text).unwrap_or_else(points),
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
    }

    #[test]
    fn the_colour_that_is_named_may_have_won_or_lost() {
        #[rustfmt::skip]
        let cases = [
            ("White by resignation", "W+R"), ("W by time", "W+T"), ("Black on time", "B+T"), ("White by 3.5", "W+3.5"),
            ("Black timed out", "W+T"), ("Black ran out of time", "W+T"), ("Resignation by White", "B+R"),
            ("White beats Black", "W+"), ("Black was beaten by White", "W+"), ("Won by White", "W+"), ("Winner: Black", "B+"),
            ("Black resigns, White wins", "W+R"), ("Black loses to White by 2", "W+2"), ("White", "W+"),
            ("黑超时", "W+T"), ("黑棋超时胜!", "B+T"), ("黑超时 白胜", "W+T"), ("白犯规", "B+F"), ("黑认输", "W+R"), ("白中盘", "W+R"),
            ("白時間切れ", "B+T"), ("白時間切れ勝ち", "W+T"), ("黒反則負け", "W+F"), ("白半目", "W+0.5"), ("先番5目勝", "B+5"),
            ("흑 기권", "W+F"), ("흑 기권승", "B+F"), ("백 시간패", "B+T"), ("6수 백불계승", "W+R"),
            ("Zwart wint na opgave", "B+R"), ("Wit wint met 5 punten", "W+5"), ("Wit geeft op", "B+R"),
            ("Weiß gewinnt durch Aufgabe", "W+R"), ("Noir abandonne", "W+R"), ("Blanc par abandon", "W+R"),
            ("Result: B+Resign", "B+R"), ("结果：W+2.5", "W+2.5"),
        ];
        for (text, meaning) in cases {
            assert_eq!(Outcome::read(text).map(|outcome| outcome.to_string()).as_deref(), Some(meaning), "{text}");
        }
    }

    #[test]
    fn no_winner_is_invented() {
        #[rustfmt::skip]
        let texts = [
            "john wins", "黑先白死", "白先黑死", "黑先胜", "黒先活き", "흑선백사", "Black to play and win", "White dies",
            "Black to live in 3 moves", "Black time", "White (resignation)", "with a ko", "Black 3 dan",
        ];
        for text in texts {
            assert_eq!(Outcome::read(text), None, "{text}");
        }
    }
}
