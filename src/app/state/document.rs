//! A file that is open in the editor.

use std::collections::BTreeMap;

use super::games::{Games, Revision, Slot};
use crate::go::Rect;
use crate::record::{Editor, Format, split_ending};
use crate::worker::protocol::types::{Opened, Origin, RecordId};

/// Tells one game in the editor from any other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shown {
    pub document: u64,
    pub layout: u32,
    pub place: usize,
}

#[derive(Clone)]
pub struct Document {
    pub id: u64,
    pub name: String,
    pub games: Games,
    /// The game of the library that saving updates.
    pub origin: Option<Origin>,
    /// Those of its games that are in the library, though saving does not update them.
    pub(super) added: BTreeMap<Slot, Origin>,
    /// The match to outline.
    pub outline: Option<Rect>,
    /// Its games when it was last saved, or `None` if it never was.
    pub(super) saved: Option<Revision>,
    /// It was saved by a download, which may have been cancelled. So its draft stays until it is closed.
    pub is_downloaded: bool,
    /// A game from a list, which the next one replaces unless it has been edited.
    pub(super) is_passing: bool,
}

pub(super) fn new_id() -> u64 {
    js_sys::Date::now() as u64 * 1000 + (js_sys::Math::random() * 1000.0) as u64
}

impl Document {
    pub fn new(name: impl Into<String>, games: impl Into<Games>) -> Document {
        let mut document = Document::unsaved(name, games);
        document.mark_saved();
        document
    }

    /// One that exists nowhere else.
    pub fn unsaved(name: impl Into<String>, games: impl Into<Games>) -> Document {
        Document {
            id: new_id(),
            name: name.into(),
            games: games.into(),
            origin: None,
            added: BTreeMap::new(),
            outline: None,
            saved: None,
            is_downloaded: false,
            is_passing: false,
        }
    }

    pub fn editor(&self) -> &Editor {
        self.games.editor()
    }

    /// Its name without the ending. A dot may also be part of the name, as in "Ann vs. Bob".
    pub fn stem(&self) -> &str {
        let (stem, ending) = split_ending(&self.name);
        if Format::of_name(&self.name).is_some() || ending.eq_ignore_ascii_case("txt") { stem } else { &self.name }
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.games.revision())
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved = Some(self.games.revision());
    }

    pub(super) fn record(&self) -> Option<RecordId> {
        self.origin.map(|origin| origin.record)
    }

    /// Takes the library's version of its game, and gives back its own.
    pub(super) fn reload(&mut self, game: &Opened) -> Option<Editor> {
        let replaced = self.games.replace(&game.sgf);
        self.origin = game.origin;
        self.mark_saved();
        replaced
    }

    /// Makes it an unsaved file, so that another document can be its game of the library.
    pub(super) fn set_aside(&mut self) {
        self.name = format!("{} (my version).sgf", self.stem());
        self.origin = None;
        self.saved = None;
    }

    /// Whether it may be the only copy of some work.
    pub(super) fn needs_draft(&self) -> bool {
        self.is_downloaded || self.is_unsaved()
    }

    pub fn sgf(&self) -> String {
        self.games.sgfs().collect()
    }
}
