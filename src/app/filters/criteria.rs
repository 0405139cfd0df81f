//! The fields of a [`Filter`] as the page offers them. They are read and set by their names in JSON.

use serde_json::Value;

use crate::library::{Filter, Role};
use crate::record::Date;

#[derive(Clone, Copy)]
pub enum Entry {
    /// With its placeholder.
    Text(&'static str),
    /// Completed from the library's players or events.
    Name {
        events: bool,
    },
    Tags,
    /// Values, each with its text.
    Choice(&'static [(&'static str, &'static str)]),
    Collection,
    /// It only ever shows as a chip.
    Hidden,
}

pub struct Criterion {
    pub key: &'static str,
    pub label: &'static str,
    pub entry: Entry,
}

const NAME: Entry = Entry::Name { events: false };
const YES_OR_NO: Entry = Entry::Choice(&[("true", "yes"), ("false", "no")]);
/// The fields that are not text in JSON.
const LITERAL: [&str; 8] = ["komi", "handicap", "even", "commented", "referenced", "duplicate", "exact", "size"];

#[rustfmt::skip]
pub static CRITERIA: [Criterion; 26] = {
    const fn new(key: &'static str, label: &'static str, entry: Entry) -> Criterion {
        Criterion { key, label, entry }
    }
    [
        new("player", "Player", NAME),
        new("fate", "Player’s result", Entry::Choice(&[("won", "won"), ("lost", "lost")])),
        new("movesOf", "Count the moves of", Entry::Choice(&[("player", "only this player"), ("opponent", "only the opponent")])),
        new("opponent", "Opponent", NAME),
        new("black", "Black", NAME),
        new("white", "White", NAME),
        new("event", "Event", Entry::Name { events: true }),
        new("from", "From", Entry::Text("2016-03-09 or 2016-2020")),
        new("to", "Until", Entry::Text("")),
        new("collection", "Collection", Entry::Collection),
        new("minRank", "Both ranks at least", Entry::Text("5k, 3d or 1p")),
        new("maxRank", "Both ranks at most", Entry::Text("")),
        new("tags", "Tags", Entry::Tags),
        new("winner", "Winner", Entry::Choice(&[("black", "Black"), ("white", "White"), ("draw", "a draw")])),
        new("result", "Result", Entry::Text("+R, W+0.5 or Draw")),
        new("even", "Even with komi", YES_OR_NO),
        new("komi", "Komi", Entry::Text("")),
        new("handicap", "Handicap", Entry::Text("0 for none")),
        new("duplicate", "Duplicate", YES_OR_NO),
        new("referenced", "Published commentary", YES_OR_NO),
        new("commented", "Comments in the file", YES_OR_NO),
        new("kind", "Dictionaries and problems", Entry::Choice(&[("all", "count too"), ("studies", "only these"), ("games", "not even listed")])),
        new("signature", "Signature", Entry::Text("e.g. efca??hd")),
        new("text", "Text anywhere", Entry::Text("e.g. RE[W")),
        new("exact", "Case and accents", Entry::Choice(&[("true", "must match")])),
        new("size", "Board", Entry::Hidden),
    ]
};

/// The ends of a span such as `2018-2020`.
fn span(text: &str) -> Option<(Date, Date)> {
    let text = text.replace(" to ", "-").replace("..", "-");
    let mut cuts = text.match_indices(['-', '–', '—', '~', '〜', '～', '/']);
    cuts.find_map(|(at, dash)| Some((text[..at].parse().ok()?, text[at + dash.len()..].parse().ok()?)))
}

impl Criterion {
    pub fn is_about_names(&self) -> bool {
        self.role().is_some() || matches!(self.key, "fate" | "movesOf" | "signature")
    }

    /// Which of the players' names it is, if any.
    pub fn role(&self) -> Option<Role> {
        serde_json::from_value(self.key.into()).ok()
    }

    /// Empty if it is not set.
    pub fn text(&self, filter: &Filter) -> String {
        match &filter.to_json()[self.key] {
            Value::Null => String::new(),
            Value::Bool(false) if self.key == "exact" => String::new(),
            Value::String(text) => text.clone(),
            value => value.to_string().trim_end_matches(".0").to_owned(),
        }
    }

    pub fn describe(&self, filter: &Filter) -> Option<String> {
        let text = Some(self.text(filter)).filter(|text| !text.is_empty())?;
        let choices = if let Entry::Choice(choices) = self.entry { choices } else { &[] };
        Some(format!(
            "{}: {}",
            self.label,
            choices.iter().find(|(value, _)| *value == text).map_or(text.as_str(), |(_, words)| words)
        ))
    }

    /// The filter with this set to a text, or why it cannot be.
    pub fn with(&self, filter: &Filter, text: &str) -> Result<Filter, String> {
        if let Some((from, to)) = span(text).filter(|_| matches!(self.key, "from" | "to")) {
            return Ok(Filter { from: Some(from), to: Some(to), ..filter.clone() });
        }
        let mut json = filter.to_json();
        let invalid = format!("“{text}” is no value for {}", self.label.to_lowercase());
        match text.trim() {
            "" => _ = json.as_object_mut().map(|fields| fields.remove(self.key)),
            text if self.key == "komi" => {
                json[self.key] =
                    text.replace(',', ".").parse::<f64>().ok().filter(|komi| komi.abs() < 1e4).ok_or(&invalid)?.into()
            }
            text if LITERAL.contains(&self.key) => json[self.key] = text.parse().map_err(|_| &invalid)?,
            // Spaces may matter in the source.
            trimmed => json[self.key] = if self.key == "text" { text } else { trimmed }.into(),
        }
        let changed: Filter = serde_json::from_value(json)
            .map_err(|error| if LITERAL.contains(&self.key) { invalid } else { error.to_string() })?;

        changed.check_syntax().map_err(|error| error.to_string())?;
        Ok(changed)
    }
}
