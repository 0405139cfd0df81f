//! The handout that the user is putting together. It is stored as it changes.

use leptos::prelude::*;

use super::engine::Engine;
use super::kept::Kept;
use crate::app::words::t;
use crate::diagram::{Handout, HandoutLine};
use crate::search::{Query, Step};

#[derive(Clone, Copy)]
pub struct MyHandout {
    engine: Engine,
    lines: Kept<HandoutLine>,
    /// Its `title` and its `notes`.
    texts: Kept<String>,
}

impl MyHandout {
    pub(super) fn start(engine: Engine) -> MyHandout {
        MyHandout { engine, lines: Kept::start(engine, "handout/line/"), texts: Kept::start(engine, "handout/text/") }
    }

    /// In order, each with its key.
    pub fn lines(self) -> Vec<(String, HandoutLine)> {
        let mut lines: Vec<_> = self.lines.items.get().into_iter().collect();
        lines.sort_by_cached_key(|(_, line)| line.place as u64);
        lines
    }

    pub fn text(self, name: &str) -> String {
        self.texts.items.read().get(name).cloned().unwrap_or_default()
    }

    pub fn set_text(self, name: &str, text: String) {
        self.texts.change(vec![(name.to_owned(), Some(text))]);
    }

    pub fn get(self) -> Handout {
        Handout {
            title: self.text("title"),
            notes: self.text("notes"),
            lines: self.lines().into_iter().map(|(_, line)| line).collect(),
        }
    }

    pub fn key_of(self, pattern: &Query, moves: &[Step]) -> Option<String> {
        let lines = self.lines.items.read();
        lines.iter().find(|(_, line)| line.pattern == *pattern && line.moves == moves).map(|(key, _)| key.clone())
    }

    pub fn add(self, pattern: Query, moves: Vec<Step>, facts: String) {
        let place = untrack(|| self.lines()).last().map_or(0.0, |(_, last)| last.place + 1.0);
        let key = format!("{}-{}", js_sys::Date::now(), js_sys::Math::random());
        self.lines.change(vec![(key, Some(HandoutLine { pattern, moves, facts, note: String::new(), place }))]);
    }

    pub fn set_note(self, key: &str, note: String) {
        let line = self.lines.items.read_untracked().get(key).cloned();
        self.lines.change(vec![(key.to_owned(), line.map(|line| HandoutLine { note, ..line }))]);
    }

    pub fn swap(self, a: usize, b: usize) {
        let mut lines = untrack(|| self.lines());
        lines.swap(a, b);
        let placed =
            (0..).zip(lines).map(|(place, (key, line))| (key, Some(HandoutLine { place: f64::from(place), ..line })));
        self.lines.change(placed.collect());
    }

    pub fn remove(self, key: String) {
        let undoing = self.lines.change(vec![(key, None)]);
        if undoing.iter().any(|(_, line)| line.as_ref().is_some_and(|line| !line.note.is_empty())) {
            self.engine.notices.offer_undo(t!("took-line-note-out"), move || drop(self.lines.change(undoing.clone())));
        }
    }

    /// Its SGF goes to the bin first.
    pub fn clear(self) {
        let sgf = untrack(|| self.get()).to_games().iter().map(|game| game.to_sgf()).collect();
        self.engine.notices.attempt(async move {
            self.engine
                .put_in_bin(crate::worker::protocol::types::BinKind::ClosedFile, t!("handout-sgf").into(), sgf)
                .await?;
            let lines =
                self.lines.change(self.lines.items.get_untracked().into_keys().map(|key| (key, None)).collect());
            let texts =
                self.texts.change(self.texts.items.get_untracked().into_keys().map(|key| (key, None)).collect());
            self.engine.notices.offer_undo(t!("the-handout-is-empty"), move || {
                self.lines.change(lines.clone());
                self.texts.change(texts.clone());
            });
            Ok(())
        });
    }
}
