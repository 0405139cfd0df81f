//! The user's own work on a library: tags, edits, and decisions about games and names.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{FileId, GameId, Library};

/// Names a game in a way that outlives the index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey {
    pub collection: u32,
    pub path: String,
    /// Its place in its file, from 0.
    pub number: u32,
    /// In hexadecimal, since JSON readers round large numbers.
    pub fingerprint: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameNote {
    number: u32,
    pub(super) fingerprint: String,
    pub tags: BTreeSet<String>,
    /// SGF that stands in for the game. The original stays in its file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit: Option<String>,
}

/// Stored as JSON. Every later release must go on reading it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Notes {
    /// By collection and path.
    pub games: BTreeMap<u32, BTreeMap<String, Vec<GameNote>>>,
    /// Pairs of fingerprints that share a signature, and whether they are one game.
    pub verdicts: Vec<(String, String, bool)>,
    /// From a spelling of a name to the one that it is merged into.
    pub aliases: BTreeMap<String, String>,
    /// The user's own references: a signature and a source.
    pub references: BTreeSet<(String, String)>,
    /// Books and journals whose references are not shown.
    pub hidden_sources: BTreeSet<String>,
    /// For each game that has a note, the note's place among those of its path.
    #[serde(skip)]
    pub(super) by_game: HashMap<GameId, usize>,
}

pub(super) fn hex(fingerprint: u64) -> String {
    format!("{fingerprint:016x}")
}

impl Library {
    pub(super) fn origin(&self, id: GameId) -> u64 {
        self.table.games[id as usize].origin
    }

    /// Finds a file's game by its fingerprint, preferably at the place given.
    fn finder(&self, file: FileId) -> impl Fn(u32, &str) -> Option<GameId> {
        let (games, moved) = (self.table.files[file as usize].games.clone(), OnceCell::<HashMap<_, _>>::new());
        move |number, fingerprint| {
            let fingerprint = u64::from_str_radix(fingerprint, 16).ok()?;
            games.clone().nth(number as usize).filter(|&id| self.origin(id) == fingerprint).or_else(|| {
                moved
                    .get_or_init(|| games.clone().rev().map(|id| (self.origin(id), id)).collect())
                    .get(&fingerprint)
                    .copied()
            })
        }
    }

    pub(crate) fn key(&self, id: GameId) -> GameKey {
        let (file, fingerprint) = (self.table.file_of(id), hex(self.origin(id)));
        GameKey {
            collection: self.shelves[file.shelf as usize].id,
            path: file.facts.path.clone(),
            number: id - file.games.start,
            fingerprint,
        }
    }

    pub(crate) fn find(&self, key: &GameKey) -> Option<GameId> {
        self.files_at(key.collection, &key.path)
            .into_iter()
            .find_map(|file| self.finder(file)(key.number, &key.fingerprint))
    }

    fn files_at(&self, collection: u32, path: &str) -> Vec<FileId> {
        let files = (0..).zip(&self.table.files).filter(|(_, file)| !file.removed && file.facts.path == path);
        files.filter(|(_, file)| self.shelves[file.shelf as usize].id == collection).map(|(id, _)| id).collect()
    }

    /// Connects a new file's games with their notes, and applies their edits.
    pub(super) fn adopt_notes(&mut self, file: FileId) {
        let entry = &self.table.files[file as usize];
        let of_path =
            self.notes.games.get(&self.shelves[entry.shelf as usize].id).and_then(|paths| paths.get(&entry.facts.path));
        let (notes, find) = (of_path.into_iter().flatten().enumerate(), self.finder(file));
        let found = notes
            .filter_map(move |(place, note)| Some((find(note.number, &note.fingerprint)?, place, note.edit.clone())));
        for (id, place, edit) in found.collect::<Vec<_>>() {
            self.notes.by_game.insert(id, place);
            edit.into_iter().for_each(|sgf| _ = self.reinstall(id, &sgf));
        }
    }

    /// Adds notes from elsewhere. Where both have an edit of a game, the one here stays.
    /// `renumbered` gives the id here of each of their collections.
    pub(crate) fn adopt(&mut self, other: Notes, renumbered: impl Fn(u32) -> Option<u32>) {
        let notes = &mut self.notes;
        for (collection, paths) in other.games.into_iter().filter_map(|(id, paths)| Some((renumbered(id)?, paths))) {
            for (path, theirs) in paths {
                let ours = notes.games.entry(collection).or_default().entry(path).or_default();
                let places: HashMap<_, _> =
                    ours.iter().enumerate().map(|(at, note)| ((note.number, note.fingerprint.clone()), at)).collect();
                for note in theirs {
                    match places.get(&(note.number, note.fingerprint.clone())) {
                        Some(&at) => {
                            ours[at].edit = ours[at].edit.take().or(note.edit);
                            ours[at].tags.extend(note.tags);
                        }
                        None => ours.push(note),
                    }
                }
            }
        }
        let decided: BTreeSet<_> = notes.verdicts.iter().map(|(a, b, _)| (a.clone(), b.clone())).collect();
        notes
            .verdicts
            .extend(other.verdicts.into_iter().filter(|(a, b, _)| !decided.contains(&(a.clone(), b.clone()))));
        notes.references.extend(other.references);
        notes.hidden_sources.extend(other.hidden_sources);
        other.aliases.iter().for_each(|(spelling, name)| self.merge_players(spelling, name));
        (0..self.table.files.len() as FileId).for_each(|file| self.adopt_notes(file));
    }

    pub(crate) fn note(&self, id: GameId) -> Option<&GameNote> {
        let (&place, file) = (self.notes.by_game.get(&id)?, self.table.file_of(id));
        self.notes.games.get(&self.shelves[file.shelf as usize].id)?.get(&file.facts.path)?.get(place)
    }

    pub(super) fn note_mut(&mut self, id: GameId) -> &mut GameNote {
        let GameKey { collection, path, number, fingerprint } = self.key(id);
        let notes = self.notes.games.entry(collection).or_default().entry(path).or_default();
        let place = *self.notes.by_game.entry(id).or_insert_with(|| {
            notes.push(GameNote { number, fingerprint, ..GameNote::default() });
            notes.len() - 1
        });
        &mut notes[place]
    }

    /// Before a collection is removed. Says whether it had notes.
    pub(crate) fn drop_notes_of(&mut self, collection: u32) -> bool {
        self.notes.games.remove(&collection).is_some()
    }

    /// Gives a game a tag, or takes it away.
    pub fn set_tag(&mut self, id: GameId, tag: &str, on: bool) {
        let tag = tag.replace('"', "'").split_whitespace().collect::<Vec<_>>().join(" ");
        if (id as usize) < self.table.games.len() && !tag.is_empty() && (on || self.note(id).is_some()) {
            let tags = &mut self.note_mut(id).tags;
            _ = if on { tags.insert(tag) } else { tags.remove(&tag) };
        }
    }

    /// Every tag in use, in order.
    pub fn tags(&self) -> BTreeSet<String> {
        let noted = self.notes.by_game.keys().filter(|&&id| self.table.present.contains(id as usize));
        noted
            .filter_map(|&id| self.note(id))
            .flat_map(|note| &note.tags)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .cloned()
            .collect()
    }

    /// Lists and searches `sgf` in a game's place. If it `is_original`, the game has no edit any more.
    pub(crate) fn edit(&mut self, id: GameId, sgf: String, is_original: bool) -> bool {
        let is_readable = self.reinstall(id, &sgf);
        if is_readable {
            self.note_mut(id).edit = Some(sgf).filter(|_| !is_original);
        }
        is_readable
    }
}
