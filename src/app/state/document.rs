//! A file that is open in the editor.

use std::collections::BTreeMap;

use super::games::{Games, Revision, Slot};
use super::view::{Orientation, View};
use crate::app::words::t;
use crate::go::{Move, Point, Rect};
use crate::record::{Editor, Format, Illegal, NodeId, split_ending};
use crate::worker::protocol::types::{Opened, Origin, RecordId};

/// Tells one game in the editor from any other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shown {
    pub document: u64,
    pub layout: u32,
    pub place: usize,
    pub orientation: Orientation,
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
    /// The match to outline, on the record's board.
    pub hit_area: Option<Rect>,
    /// The node of a near match, and the points of the record's board at which it differs.
    pub differing: Option<(NodeId, Vec<Point>)>,
    /// How to show the game so that the match looks like its pattern.
    pub like_pattern: Orientation,
    /// A click on the board tries a move, and does not add it to the record.
    pub is_reading: bool,
    /// Only while reading.
    pub(super) view: Option<View>,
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
        let games: Games = games.into();
        let root = games.editor().game().root();
        Document {
            id: new_id(),
            name: name.into(),
            is_reading: root.first_child().is_some() || root.has_setup(),
            games,
            origin: None,
            added: BTreeMap::new(),
            hit_area: None,
            differing: None,
            like_pattern: Orientation::default(),
            view: None,
            saved: None,
            is_downloaded: false,
            is_passing: false,
        }
    }

    /// The game as it is shown.
    pub fn editor(&self) -> &Editor {
        self.view.as_ref().map_or(self.games.editor(), |view| &view.editor)
    }

    pub fn orientation(&self) -> Orientation {
        self.view.as_ref().map(|view| view.orientation).unwrap_or_default()
    }

    /// The match, on the board that is shown.
    pub fn outline(&self) -> Option<Rect> {
        self.hit_area.map(|area| self.orientation().turn.apply_to_rect(area, self.games.editor().game().size()))
    }

    /// Where a near match differs on the board that is shown, while its node is.
    pub fn differing_points(&self) -> Vec<Point> {
        let size = self.games.editor().game().size();
        let here =
            self.differing.iter().filter(|(node, _)| self.hit_area.is_some() && *node == self.editor().cursor().node());
        here.flat_map(|(_, points)| points).map(|&point| self.orientation().turn.apply(point, size)).collect()
    }

    /// How many moves the reader is trying.
    pub fn tried(&self) -> usize {
        self.view.as_ref().map_or(0, |view| view.tried().len())
    }

    pub fn orient(&mut self, orientation: Orientation) {
        self.view = (orientation != Orientation::default()).then(|| View::new(self.games.editor(), orientation));
    }

    /// Moves about in the game as it is shown, or edits it if that is the record.
    pub(super) fn with_editor<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let Some(view) = &mut self.view else { return change(self.games.editor_mut()) };
        let result = view.go(change);
        self.games.editor_mut().go(view.fork());
        if self.tried() == 0 && self.orientation() == Orientation::default() {
            self.view = None;
        }
        result
    }

    pub fn try_move(&mut self, played: Move) -> Result<(), Illegal> {
        let result =
            self.view.get_or_insert_with(|| View::new(self.games.editor(), Orientation::default())).play(played);
        self.with_editor(|_| result)
    }

    pub fn leave_trial(&mut self) {
        let fork = self.games.editor().cursor().node();
        self.with_editor(|editor| editor.go(fork));
    }

    /// The moves that were being tried become a variation.
    pub(super) fn begin_editing(&mut self) {
        self.is_reading = false;
        for played in self.view.take().iter().flat_map(View::tried) {
            _ = self.games.editor_mut().play_move(played);
        }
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
        self.view = None;
        let replaced = self.games.replace(&game.sgf);
        self.origin = game.origin;
        self.mark_saved();
        replaced
    }

    /// Makes it an unsaved file, so that another document can be its game of the library.
    pub(super) fn set_aside(&mut self) {
        self.name = t!("my-version-sgf", stem = self.stem());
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
