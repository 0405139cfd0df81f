//! Results in words: English, Chinese, Japanese, Korean, Dutch, German and French.

use super::{Margin, Outcome, number};
use crate::go::Color;

/// A Latin word matches whole, or with a `*` at its end by its start.
type Words = &'static [&'static str];

#[rustfmt::skip]
mod words {
    use super::Words;

    pub const LABELS: Words = &["result", "résultat", "resultaat", "uitslag", "ergebnis", "结果", "結果", "결과"];
    pub const BLACK: Words = &["black", "b", "zwart", "schwarz", "noir", "黑", "黒", "흑", "先番"];
    pub const WHITE: Words = &["white", "w", "wit", "weiß", "weiss", "blanc", "白", "백"];
    pub const WINS: Words = &[
        "+", "win", "wins", "winner", "won", "victory", "beat", "beats", "defeats", "wint", "gewonnen", "gewinnt", "sieg*",
        "gagne*", "胜", "勝", "승", "赢", "贏", "击败", "打败",
    ];
    /// Said of the loser, unless someone is said to win.
    pub const LOSES: Words = &[
        "lose", "loses", "lost", "beaten", "resign", "resigns", "resigned", "forfeits", "forfeited", "withdraws", "withdrew",
        "timed out", "times out", "out of time", "verliest", "geeft op", "verliert", "gibt auf", "perd", "abandonne",
        "负", "負", "败", "敗", "输", "輸", "投了", "超时", "超時", "時間切れ", "犯规", "犯規", "反則", "弃权", "棄權", "棄権",
        "패", "기권", "반칙", "시간초과",
    ];
    /// Between the winner and how they won, where there is no verb.
    pub const BY: Words = &["by", "on", "met", "door", "mit", "durch", "par"];
    /// Ways of winning that need no verb.
    pub const WON_EARLY: Words = &["中盘", "中盤", "中押", "불계"];
    pub const UNITS: Words = &["point*", "pts", "moku", "punt*", "punkt*", "目", "子", "집"];
    /// Problems state their goal as the result.
    pub const GOALS: Words = &["to play", "to move", "to live", "to kill", "to win", "黑先", "黒先", "白先", "흑선", "백선"];
    pub const DRAW: Words = &[
        "draw", "drawn", "jigo", "remise", "gelijk*", "unentschieden", "和棋", "和局", "平局", "持碁", "ジゴ", "무승부", "빅",
    ];
    pub const VOID: Words = &[
        "void", "unfinished", "both", "no result", "adjourn*", "打挂", "打掛", "打ち掛", "无胜负", "無勝負", "무효",
    ];
    pub const TIME: Words = &["time*", "tijd*", "zeit*", "temps", "超时", "超時", "时间", "時間", "시간"];
    pub const FORFEIT: Words = &[
        "forf*", "withdr*", "illegal", "反則", "犯规", "犯規", "不战", "不戦", "弃权", "棄權", "棄権", "반칙", "기권",
    ];
    pub const RESIGNATION: Words = &[
        "resign*", "opgave", "geeft op", "aufgabe", "gibt auf", "abandon*", "中盘", "中盤", "中押", "投了", "认输", "認輸", "불계",
    ];
}

/// Where each of the words starts.
fn places(text: &str, words: Words) -> impl Iterator<Item = usize> {
    let is_latin = |letter: char| letter.is_ascii_alphabetic();
    words.iter().flat_map(move |word| {
        let stem = word.trim_end_matches('*');
        let stands_alone = move |&at: &usize| {
            !text[..at].ends_with(is_latin) && (word.ends_with('*') || !text[at + stem.len()..].starts_with(is_latin))
        };
        text.match_indices(stem).map(|(at, _)| at).filter(move |at| !stem.starts_with(is_latin) || stands_alone(at))
    })
}

fn find(text: &str, words: Words) -> Option<usize> {
    places(text, words).min()
}

/// Each colour that is named, with its place.
fn colors(text: &str) -> impl Iterator<Item = (usize, Color)> {
    let black = places(text, words::BLACK).map(|at| (at, Color::Black));
    black.chain(places(text, words::WHITE).map(|at| (at, Color::White)))
}

/// What follows a label such as `result:`.
pub fn without_label(text: &str) -> &str {
    match text.split_once([':', '：']) {
        Some((label, rest)) if words::LABELS.contains(&label.trim()) => rest.trim(),
        _ => text,
    }
}

/// How a game ended, unless that was by counting.
pub fn ending(text: &str) -> Option<Margin> {
    let endings =
        [(words::TIME, Margin::Time), (words::FORFEIT, Margin::Forfeit), (words::RESIGNATION, Margin::Resignation)];
    endings.into_iter().find(|&(words, _)| find(text, words).is_some()).map(|(_, margin)| margin)
}

/// The winner, and the place of the colour that tells.
fn winner(text: &str) -> Option<(usize, Color)> {
    // A verb is about the colour named last before it, or as in "won by White", the first after it.
    let subject = |verb: usize| colors(&text[..verb]).max().or(colors(text).min());
    if let Some(verb) = find(text, words::WINS) {
        return subject(verb);
    }
    if let Some(verb) = find(text, words::LOSES) {
        return subject(verb).map(|(at, loser)| (at, !loser));
    }
    let (at, color) = colors(text).min().filter(|&(_, first)| colors(text).all(|(_, other)| other == first))?;
    let (before, after) = text.split_at(at);
    if ending(before).is_some() && find(before, words::BY).is_some() {
        return Some((at, !color));
    }
    let rest =
        after.trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || "ß黑黒흑白백棋 ".contains(letter));
    let is_bare = before.is_empty() && !after.contains(' ') && rest.is_empty();
    let has_points = number::points(after).is_some()
        && (find(after, words::UNITS).is_some() || rest.parse::<f32>().is_ok() && after.split(' ').count() <= 3);
    let says_how = find(after, words::BY).is_some() && ending(after).is_some();
    (is_bare || has_points || says_how || find(after, words::WON_EARLY).is_some()).then_some((at, color))
}

/// `text` is in lower case.
pub fn read(text: &str) -> Option<Outcome> {
    if matches!(text, "0" | "d" | "tie" | "和") || find(text, words::DRAW).is_some() {
        return Some(Outcome::Draw);
    }
    if find(text, words::VOID).is_some() {
        return Some(Outcome::Void);
    }
    let (at, color) = winner(text)?;
    if find(text, words::GOALS).is_some() && ending(text).is_none() && find(text, words::UNITS).is_none() {
        return None;
    }
    let margin = ending(text).or_else(|| number::points(&text[at..]).map(Margin::Points));
    Some(Outcome::Win(color, margin.unwrap_or(Margin::Unknown)))
}
