//! The fields of a [`Filter`] as the page offers them. They are read and set by their names in JSON.

use serde_json::Value;

use crate::app::words::{Message, Words, t};
use crate::library::{Filter, Role};
use crate::record::Date;

#[derive(Clone, Copy)]
pub enum Entry {
    /// With its placeholder.
    Text(Option<Message>),
    /// Completed from the library's players or events.
    Name {
        events: bool,
    },
    Tags,
    /// Values, each with its text.
    Choice(&'static [(&'static str, Message)]),
    Collection,
    /// It only ever shows as a chip.
    Hidden,
}

pub struct Criterion {
    pub key: &'static str,
    pub label: Message,
    pub entry: Entry,
}

const NAME: Entry = Entry::Name { events: false };
const YES_OR_NO: Entry = Entry::Choice(&[("true", Message("yes")), ("false", Message("no"))]);
/// The fields that are not text in JSON.
const LITERAL: [&str; 8] = ["komi", "handicap", "even", "commented", "referenced", "duplicate", "exact", "size"];

#[rustfmt::skip]
pub static CRITERIA: [Criterion; 26] = {
    const fn new(key: &'static str, label: Message, entry: Entry) -> Criterion {
        Criterion { key, label, entry }
    }
    [
        new("player", Message("player"), NAME),
        new("fate", Message("players-result"), Entry::Choice(&[("won", Message("won")), ("lost", Message("lost"))])),
        new("movesOf", Message("count-the-moves-of"), Entry::Choice(&[("player", Message("only-this-player")), ("opponent", Message("only-the-opponent"))])),
        new("opponent", Message("opponent"), NAME),
        new("black", Message("black"), NAME),
        new("white", Message("white"), NAME),
        new("event", Message("event"), Entry::Name { events: true }),
        new("from", Message("from"), Entry::Text(Some(Message("like-2016-03-09-or")))),
        new("to", Message("until"), Entry::Text(None)),
        new("collection", Message("collection"), Entry::Collection),
        new("minRank", Message("both-ranks-at-least"), Entry::Text(Some(Message("like-5k-3d-or-1p")))),
        new("maxRank", Message("both-ranks-at-most"), Entry::Text(None)),
        new("tags", Message("tags"), Entry::Tags),
        new("winner", Message("winner"), Entry::Choice(&[("black", Message("black")), ("white", Message("white")), ("draw", Message("a-draw"))])),
        new("result", Message("result"), Entry::Text(Some(Message("r-w-0-5")))),
        new("even", Message("even-with-komi"), YES_OR_NO),
        new("komi", Message("komi"), Entry::Text(None)),
        new("handicap", Message("handicap"), Entry::Text(Some(Message("like-0-for-none")))),
        new("duplicate", Message("duplicate"), YES_OR_NO),
        new("referenced", Message("published-commentary"), YES_OR_NO),
        new("commented", Message("comments-in-the-file"), YES_OR_NO),
        new("kind", Message("dictionaries-and-problems"), Entry::Choice(&[("all", Message("count-too")), ("studies", Message("only-these")), ("games", Message("not-even-listed"))])),
        new("signature", Message("signature"), Entry::Text(Some(Message("e-g-efca-hd")))),
        new("text", Message("text-anywhere"), Entry::Text(Some(Message("e-g-re-w")))),
        new("exact", Message("case-and-accents"), Entry::Choice(&[("true", Message("must-match"))])),
        new("size", Message("board"), Entry::Hidden),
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
            self.label.text(),
            choices.iter().find(|(value, _)| *value == text).map_or(text.as_str(), |(_, words)| words.text())
        ))
    }

    /// The filter with this set to a text, or why it cannot be.
    pub fn with(&self, filter: &Filter, text: &str) -> Result<Filter, String> {
        if let Some((from, to)) = span(text).filter(|_| matches!(self.key, "from" | "to")) {
            return Ok(Filter { from: Some(from), to: Some(to), ..filter.clone() });
        }
        let mut json = filter.to_json();
        let invalid = t!("is-no-value-for", text = text, label = self.label.text().to_lowercase());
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
        let changed: Filter = serde_json::from_value(json).map_err(|_| match self.key {
            "from" | "to" => t!("not-date-such-as", text = text),
            "minRank" | "maxRank" => t!("not-rank-such-as", text = text),
            _ => invalid,
        })?;
        changed.check_syntax().map_err(|error| error.words())?;
        Ok(changed)
    }
}
