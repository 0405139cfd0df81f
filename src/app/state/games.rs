//! The games of an open file. They stay text until they are shown, since a parsed game is many times larger.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::go::Size;
use crate::record::{Editor, Game};

/// Names a game while others come and go. Those that were read are named by their place among the texts.
pub(super) type Slot = usize;

/// A stretch of a file, told against the texts that it was opened with.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Run {
    Kept { from: usize, len: usize },
    Changed(String),
}

/// Equal whenever undo or redo return to the same games.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Revision {
    layout: u32,
    versions: BTreeMap<Slot, u64>,
}

/// Never empty. The current game always has an editor.
#[derive(Clone)]
pub struct Games {
    /// The SGF of each game as it was opened.
    texts: Arc<[String]>,
    order: Vec<Slot>,
    editors: BTreeMap<Slot, Editor>,
    next_slot: Slot,
    current: usize,
    /// Grows whenever games are added, removed or moved.
    layout: u32,
}

fn parse(sgf: &str) -> Game {
    Game::from_sgf(sgf).pop().unwrap_or_else(|| Game::new(Size::STANDARD))
}

impl From<Vec<Game>> for Games {
    fn from(games: Vec<Game>) -> Games {
        if games.len() > 1 {
            return Games::from_texts(games.iter().map(Game::to_sgf).collect());
        }
        let mut all = Games::unarranged(Vec::new());
        for game in games {
            all.insert(0, Editor::new(game));
        }
        all.begin()
    }
}

impl Games {
    fn unarranged(texts: Vec<String>) -> Games {
        let next_slot = texts.len();
        Games { texts: texts.into(), order: Vec::new(), editors: BTreeMap::new(), next_slot, current: 0, layout: 0 }
    }

    fn begin(mut self) -> Games {
        if self.order.is_empty() {
            self.insert(0, Editor::new(Game::new(Size::STANDARD)));
        }
        self.select(0);
        self
    }

    pub(super) fn from_texts(texts: Vec<String>) -> Games {
        let whole = Run::Kept { from: 0, len: texts.len() };
        Games::from_runs(texts, vec![whole])
    }

    pub(super) fn from_runs(texts: Vec<String>, runs: Vec<Run>) -> Games {
        let mut games = Games::unarranged(texts);
        for run in runs {
            match run {
                Run::Kept { from, len } => games.order.extend((from..games.texts.len()).take(len)),
                Run::Changed(sgf) => games.insert(usize::MAX, Editor::new(parse(&sgf))),
            }
        }
        games.begin()
    }

    pub(super) fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for &slot in &self.order {
            match (self.changed(slot), runs.last_mut()) {
                (Some(game), _) => runs.push(Run::Changed(game.to_sgf())),
                (None, Some(Run::Kept { from, len })) if *from + *len == slot => *len += 1,
                (None, _) => runs.push(Run::Kept { from: slot, len: 1 }),
            }
        }
        runs
    }

    pub(super) fn texts(&self) -> &Arc<[String]> {
        &self.texts
    }

    /// The game, unless its text still stands for it.
    fn changed(&self, slot: Slot) -> Option<&Game> {
        self.editors.get(&slot).filter(|editor| editor.version() != 0 || slot >= self.texts.len()).map(Editor::game)
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub(super) fn current_slot(&self) -> Slot {
        self.order[self.current]
    }

    pub fn layout(&self) -> u32 {
        self.layout
    }

    pub(super) fn revision(&self) -> Revision {
        let versions = self.editors.iter().map(|(&slot, editor)| (slot, editor.version()));
        Revision { layout: self.layout, versions: versions.filter(|&(_, version)| version != 0).collect() }
    }

    pub fn editor(&self) -> &Editor {
        &self.editors[&self.order[self.current]]
    }

    pub(super) fn editor_mut(&mut self) -> &mut Editor {
        let slot = self.order[self.current];
        self.editors.entry(slot).or_insert_with(|| Editor::new(parse(&self.texts[slot])))
    }

    pub(super) fn editors(&self) -> impl Iterator<Item = &Editor> {
        self.editors.values()
    }

    /// Borrowed if it has an editor, and otherwise parsed for the occasion.
    pub fn game(&self, place: usize) -> Cow<'_, Game> {
        let slot = self.order[place];
        self.editors
            .get(&slot)
            .map_or_else(|| Cow::Owned(parse(&self.texts[slot])), |editor| Cow::Borrowed(editor.game()))
    }

    pub fn is_parsed(&self, place: usize) -> bool {
        self.editors.contains_key(&self.order[place])
    }

    /// The SGF of each game.
    pub fn sgfs(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.order.iter().map(|&slot| {
            self.changed(slot).map_or_else(|| self.texts[slot].as_str().into(), |game| game.to_sgf().into())
        })
    }

    pub fn select(&mut self, place: usize) {
        self.current = place.min(self.len() - 1);
        self.editor_mut();
    }

    pub fn insert(&mut self, place: usize, editor: Editor) {
        self.current = place.min(self.len());
        self.order.insert(self.current, self.next_slot);
        self.editors.insert(self.next_slot, editor);
        self.next_slot += 1;
        self.layout += 1;
    }

    /// The only game is never removed.
    pub(super) fn remove(&mut self, place: usize) -> Option<Editor> {
        if self.len() == 1 || place >= self.len() {
            return None;
        }
        let slot = self.order.remove(place);
        self.layout += 1;
        self.select(self.current);
        Some(self.editors.remove(&slot).unwrap_or_else(|| Editor::new(parse(&self.texts[slot]))))
    }

    pub fn swap(&mut self, place: usize, to: usize) {
        self.order.swap(place, to);
        self.layout += 1;
        self.select(to);
    }

    /// Puts another game in the place of the current one, which it gives back.
    pub fn replace(&mut self, sgf: &str) -> Option<Editor> {
        let place = self.current;
        self.insert(place + 1, Editor::new(parse(sgf)));
        self.select(place);
        self.remove(place)
    }
}
