//! Players, ranks and results, as the reader's country writes them.

use std::cell::RefCell;

use super::catalogue::language;
use super::{Words, say, t};
use crate::go::Color;
use crate::library::GameRow;
use crate::library::spellings::{Script, table};
use crate::phrase::Phrase;
use crate::record::{Margin, Mark, Outcome, Rank};
use crate::study::{Region, SavedSearch};

thread_local! {
    static APART: RefCell<Vec<String>> = RefCell::default();
}

/// The spellings that the user has parted from the table's player.
pub fn set_apart(spellings: Vec<String>) {
    APART.set(spellings);
}

/// In the reader's script, where the table has it.
pub fn player(name: &str) -> String {
    let script = match language().as_str() {
        "ja" => Script::Japanese,
        "ko" => Script::Korean,
        "zh-Hans" => Script::Simplified,
        "zh-Hant" => Script::Traditional,
        // A name that one can read stays as the record has it.
        _ if name.is_ascii() => return name.to_owned(),
        _ => Script::Latin,
    };
    let row = table().find(name).filter(|_| APART.with_borrow(|apart| apart.iter().all(|other| other != name)));
    row.and_then(|row| table().in_script(row, script)).unwrap_or(name).to_owned()
}

/// A result that cannot be read stays as it is.
pub fn result(written: &str) -> String {
    let (color, margin) = match Outcome::read(written) {
        Some(Outcome::Win(color, margin)) => (color, margin),
        Some(Outcome::Draw) => return t!("result-draw").into(),
        Some(Outcome::Void) => return t!("result-void").into(),
        None => return written.to_owned(),
    };
    let winner = ["black", "white"][color as usize];
    match margin {
        Margin::Points(points) if points.fract() == 0.5 => t!("result-half", winner = winner, whole = points.trunc()),
        // Quarters are stones, by Chinese counting.
        Margin::Points(points) if points.fract() != 0.0 => written.to_owned(),
        Margin::Points(points) => t!("result-points", winner = winner, points = points),
        Margin::Resignation => t!("result-resignation", winner = winner),
        Margin::Time => t!("result-time", winner = winner),
        Margin::Forfeit => t!("result-forfeit", winner = winner),
        Margin::Unknown => t!("result-unknown", winner = winner),
    }
}

/// Only a plain rank is reworded, so that a title stays.
pub fn written_rank(written: &str) -> String {
    Rank::read(written)
        .filter(|rank| rank.to_string() == written)
        .map_or_else(|| written.to_owned(), |rank| rank.words())
}

/// A bundled search, whose messages are named after its English.
pub fn bundled(search: &SavedSearch) -> SavedSearch {
    let text = |english: &str, part: &str| {
        let slug = english.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        say(&format!("bundled-{slug}{part}"), &[])
    };
    let SavedSearch { name, folder, .. } = search;
    SavedSearch { name: text(name, ""), note: text(name, "-note"), folder: text(folder, ""), ..search.clone() }
}

impl Words for Rank {
    fn words(&self) -> String {
        match self {
            Rank::Kyu(level) => t!("rank-kyu", level = level),
            Rank::Dan(level) => t!("rank-dan", level = level),
            Rank::Pro(level) => t!("rank-pro", level = level),
        }
    }
}

/// Its title.
impl Words for GameRow {
    fn words(&self) -> String {
        let players = || [&self.black, &self.white].map(|name| player(name.as_deref().unwrap_or("?"))).join(" – ");
        let players = self.stand_in().map_or_else(players, String::from);
        let parts = [Some(players), self.date.map(|date| date.words()), self.result.as_deref().map(result)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Words for Color {
    fn words(&self) -> String {
        Phrase::of_color(*self)
    }
}

impl Words for Region {
    fn words(&self) -> String {
        let phrase = match self {
            Region::WholeBoard => Phrase::WholeBoard,
            Region::UpperLeft => Phrase::UpperLeft,
            Region::UpperRight => Phrase::UpperRight,
            Region::LowerLeft => Phrase::LowerLeft,
            Region::LowerRight => Phrase::LowerRight,
        };
        phrase.text()
    }
}

impl Words for Mark {
    fn words(&self) -> String {
        match self {
            Mark::Circle => t!("circle"),
            Mark::Square => t!("square"),
            Mark::Triangle => t!("triangle"),
            Mark::Cross => t!("cross"),
            Mark::Selected => t!("mark-selected"),
            Mark::Territory(_) => t!("mark-territory"),
            Mark::Label(label) => label,
        }
        .to_owned()
    }
}
