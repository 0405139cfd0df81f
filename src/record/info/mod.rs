//! Game info that means the same whoever wrote it. The raw text stays in the tree.

mod date;
mod date_text;
mod name;
mod number;
mod outcome;
mod rank;
mod result_words;

pub use date::Date;
pub(crate) use name::split as split_name;
pub(crate) use name::team_members;
pub use outcome::{Margin, Outcome, Winner};
pub use rank::Rank;

use super::property::code;
use super::{Game, Node};
use crate::go::ByColor;

/// Who played, when, on what terms and with what result.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GameInfo {
    /// Their names on one line, without a rank or a rating that follows them.
    pub players: ByColor<Option<String>>,
    /// `None` where a rank is missing or not understood.
    pub ranks: ByColor<Option<Rank>>,
    /// The tournament or occasion, on one line.
    pub event: Option<String>,
    /// Its round or game, on one line.
    pub round: Option<String>,
    /// The first day of play.
    pub date: Option<Date>,
    /// The text of a date that could be day or month first. `date` then holds only its year.
    pub ambiguous_date: Option<String>,
    /// What `result` means, if it is understood.
    pub outcome: Option<Outcome>,
    /// The result as it was written.
    pub result: Option<String>,
    /// In points.
    pub komi: Option<f32>,
    /// 0 for an even game.
    pub handicap: u8,
}

const FIELDS: [u16; 11] = {
    [
        code("PB"),
        code("PW"),
        code("BR"),
        code("WR"),
        code("EV"),
        code("DT"),
        code("RE"),
        code("KM"),
        code("HA"),
        code("RU"),
        code("RO"),
    ]
};

impl Game {
    /// The game info of the main line.
    pub fn info(&self) -> GameInfo {
        GameInfo::gather(self, self.main_line())
    }
}

impl Node<'_> {
    /// The game info of the line through this node, for trees whose branches carry their own.
    pub fn info(self) -> GameInfo {
        GameInfo::gather(self.game, self.path().into_iter().chain(self.onward().skip(1)))
    }
}

impl GameInfo {
    /// Takes each field from the first node of `line` that has it.
    fn gather<'a>(game: &'a Game, line: impl Iterator<Item = Node<'a>>) -> GameInfo {
        let mut raw = [None; FIELDS.len()];
        for entry in line.flat_map(Node::stored).filter(|entry| entry.code > 0xff) {
            if let Some(field) = FIELDS.iter().position(|&code| code == entry.code) {
                raw[field] = raw[field].or(Some(game.value(entry).trim()).filter(|value| !value.is_empty()));
            }
        }
        let [black, white, black_rank, white_rank, event, date, result, komi, handicap, rules, round] = raw;
        let root = game.root();
        // The Nihon Ki-in and Cyberoro write event, date and komi as TE, RD and KO.
        let theirs = |name| root.get("RD").and(root.get(name)).map(str::trim).filter(|value| !value.is_empty());
        let date = date.or_else(|| theirs("RD"));
        let day = date.and_then(date_text::read);
        let named = ByColor { black: black.map(name::split), white: white.map(name::split) };
        let ranks = ByColor { black: black_rank, white: white_rank };
        let from_fox =
            root.values("AP").any(|program| program.contains("fox")) || root.get("TC").and(root.get("TT")).is_some();
        GameInfo {
            players: ByColor::from_fn(|color| named[color].map(|(name, _)| one_line(name))),
            ranks: ByColor::from_fn(|color| {
                ranks[color].and_then(Rank::read).or(named[color].and_then(|(_, rank)| rank))
            }),
            event: event.or_else(|| theirs("TE")).map(one_line),
            round: round.map(one_line),
            date: day.as_ref().map(|found| found.date),
            ambiguous_date: date.filter(|_| day.is_some_and(|found| found.is_ambiguous)).map(one_line),
            outcome: result.and_then(Outcome::read),
            result: result.map(one_line),
            komi: komi.or_else(|| theirs("KO")).and_then(|komi| read_komi(komi, rules, from_fox)),
            handicap: handicap
                .and_then(read_handicap)
                .filter(|&stones| stones > 0)
                .unwrap_or_else(|| game.handicap_on_board()),
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\n', '\t'], " ")
}

fn read_komi(text: &str, rules: Option<&str>, from_fox: bool) -> Option<f32> {
    let komi = number::points(text)?;
    let whole = text.parse::<i32>().is_ok_and(|komi| komi % 25 == 0);
    // Fox writes hundredths: of a stone under Chinese rules, and otherwise of a point.
    if whole && (from_fox || (275.0..=850.0).contains(&komi)) {
        let in_stones = rules.is_some_and(|rules| rules.eq_ignore_ascii_case("chinese")) && komi.abs() < 500.0;
        return Some(if in_stones { komi / 50.0 } else { number::from_quarters(komi / 100.0) });
    }
    Some(komi)
}

/// `HA[1]` only means that there is no komi. Chinese records write the stones last, as in `让二子`.
pub(super) fn read_handicap(text: &str) -> Option<u8> {
    let stones = text.parse().ok().or_else(|| number::digit(text.strip_suffix('子')?.chars().next_back()?))?;
    Some(if stones < 2 { 0 } else { stones })
}
