//! The table of professionals' names, in each script and romanisation.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::text::fold;

/// The table's first columns. A last one lists further spellings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Japanese,
    Korean,
    Simplified,
    Traditional,
}

const COLUMNS: usize = 6;

/// A player's place in the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row(usize);

#[derive(Default)]
pub struct Spellings {
    lines: Vec<&'static str>,
    /// A spelling that two players share has no row.
    by_key: HashMap<String, Option<Row>>,
}

/// What the ways of writing one spelling share: `Lee Se-dol`, `LEE Sedol` and `Lee, Sedol`.
pub fn key(name: &str) -> String {
    let mut key = fold(name);
    key.retain(|letter| letter.is_alphanumeric());
    key
}

fn spellings_in(line: &'static str) -> impl Iterator<Item = &'static str> {
    line.split(['\t', ';']).filter(|spelling| !spelling.is_empty())
}

impl Spellings {
    fn new(text: &'static str) -> Spellings {
        let is_row = |line: &&str| !line.starts_with('#') && line.split('\t').count() == COLUMNS;
        let lines: Vec<_> = text.lines().filter(is_row).collect();
        let (mut by_key, mut turned) = (HashMap::default(), HashMap::default());
        for (row, line) in (0..).map(Row).zip(&lines) {
            let claim = |claims: &mut HashMap<_, Option<Row>>, key| {
                claims.entry(key).or_insert(Some(row)).take_if(|known| *known != row);
            };
            for spelling in spellings_in(line) {
                claim(&mut by_key, key(spelling));
                // In Chinese, Li Wei and Wei Li are two people.
                let halves = spelling.split_once(' ').filter(|(_, given)| spelling.is_ascii() && given.len() > 3);
                if let Some((family, given)) = halves {
                    claim(&mut turned, key(given) + &key(family));
                }
            }
        }
        for (key, row) in turned {
            by_key.entry(key).or_insert(row);
        }
        Spellings { lines, by_key }
    }

    pub fn find(&self, name: &str) -> Option<Row> {
        *self.by_key.get(&key(name))?
    }

    pub fn in_script(&self, row: Row, script: Script) -> Option<&'static str> {
        self.lines[row.0].split('\t').nth(script as usize).filter(|name| !name.is_empty())
    }

    pub fn of(&self, row: Row) -> impl Iterator<Item = &'static str> + use<> {
        spellings_in(self.lines[row.0])
    }

    /// The players who have a spelling that holds a text.
    pub fn holding(&self, text: &str) -> impl Iterator<Item = Row> {
        let part = key(text);
        self.by_key.iter().filter(move |(key, _)| !part.is_empty() && key.contains(&part)).filter_map(|(_, row)| *row)
    }
}

/// The page and its engine fetch the table, and put it here.
#[cfg(feature = "browser")]
pub static TEXT: OnceLock<String> = OnceLock::new();

#[cfg(feature = "browser")]
fn text() -> Option<&'static str> {
    TEXT.get().map(String::as_str)
}

#[cfg(not(feature = "browser"))]
fn text() -> Option<&'static str> {
    Some(include_str!("../../assets/players.tsv"))
}

/// It is empty while it has not been fetched.
pub fn table() -> &'static Spellings {
    static TABLE: OnceLock<Spellings> = OnceLock::new();
    static EMPTY: OnceLock<Spellings> = OnceLock::new();
    match text() {
        Some(text) => TABLE.get_or_init(|| Spellings::new(text)),
        None => EMPTY.get_or_init(Spellings::default),
    }
}
