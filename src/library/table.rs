//! The files and games of a library, with their texts stored once each.

use std::ops::Range;

use super::batch::{FileFacts, Summary};
use super::text::{Needle, fold};
use super::{ChunkId, GameId, GameSet};
use crate::go::ByColor;
use crate::index::RowId;

pub type FileId = u32;

/// A text's number in its [`Texts`]. 0 is none.
pub type TextId = u32;

#[derive(Default)]
pub struct Texts {
    /// Each text, and its folded form.
    texts: indexmap::IndexMap<Box<str>, Box<str>, foldhash::fast::RandomState>,
}

impl Texts {
    pub fn intern(&mut self, text: Option<&str>) -> TextId {
        let Some(text) = text else { return 0 };
        let known = self.texts.get_index_of(text);
        known.unwrap_or_else(|| self.texts.insert_full(text.into(), fold(text).into()).0) as TextId + 1
    }

    pub fn find(&self, text: &str) -> Option<TextId> {
        self.texts.get_index_of(text).map(|at| at as TextId + 1)
    }

    pub fn get(&self, id: TextId) -> Option<&str> {
        Some(self.texts.get_index((id as usize).checked_sub(1)?)?.0)
    }

    pub fn folded(&self, id: TextId) -> &str {
        (id as usize).checked_sub(1).map_or("", |at| &self.texts[at])
    }

    /// One more than the greatest id.
    pub fn ids(&self) -> usize {
        self.texts.len() + 1
    }

    /// For each id, whether its text holds the needle.
    pub fn matching(&self, needle: &Needle) -> Vec<bool> {
        let found =
            self.texts.iter().map(|(text, folded)| needle.is_in_prepared(if needle.exact { text } else { folded }));
        std::iter::once(false).chain(found).collect()
    }

    /// For each id, its place in alphabetical order. None has place 0.
    pub fn places(&self) -> Vec<u32> {
        let mut ids: Vec<TextId> = (1..self.ids() as TextId).collect();
        ids.sort_by_key(|&id| self.folded(id));
        let mut places = vec![0; self.ids()];
        (1..).zip(ids).for_each(|(place, id)| places[id as usize] = place);
        places
    }
}

pub struct FileEntry {
    pub facts: FileFacts,
    /// Its collection, among the library's shelves.
    pub shelf: u32,
    pub chunk: ChunkId,
    /// Its place in the chunk.
    pub slot: u32,
    pub games: Range<GameId>,
    pub removed: bool,
}

pub struct GameEntry {
    pub file: FileId,
    pub summary: Summary,
    /// The fingerprint that it has in its file, which an edit leaves alone.
    pub origin: u64,
    pub result: TextId,
    /// Its main line and its tree in the index.
    pub rows: [Option<RowId>; 2],
}

/// The part of a game that the commonest filters read, kept apart so that they read little memory.
#[derive(Clone, Copy, Default)]
pub struct Heading {
    pub players: ByColor<TextId>,
    pub event: TextId,
    pub date: Option<crate::record::Date>,
}

#[derive(Default)]
pub struct Table {
    pub files: Vec<FileEntry>,
    pub games: Vec<GameEntry>,
    pub headings: Vec<Heading>,
    /// Games whose file has not been removed.
    pub present: GameSet,
    pub names: Texts,
    pub events: Texts,
    pub results: Texts,
}

impl Table {
    pub fn file_of(&self, game: GameId) -> &FileEntry {
        &self.files[self.games[game as usize].file as usize]
    }
}
