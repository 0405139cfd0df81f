//! The list of what is stored. It is JSON, and every later release must go on reading it.

use serde::{Deserialize, Serialize};

use crate::library::{ChunkId, DuplicatePolicy, Message, Originals};
use crate::record::Charset;
use crate::worker::Outcome;

/// The version of everything that cannot be rebuilt: this, the originals, the notes and the papers.
pub const FORMAT: u32 = 1;
pub const FROM_NEWER: &str =
    "The stored library comes from a newer version of Katachi, so it is left untouched. Reload to update.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub format: u32,
    /// Grows with every commit, and `notes_revision` with those that change the notes.
    pub revision: u32,
    pub notes_revision: u32,
    /// The last number given to a collection, source or chunk. None is given twice.
    last_id: u32,
    pub collections: Vec<Collection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub id: u32,
    pub name: String,
    pub enabled: bool,
    pub duplicates: DuplicatePolicy,
    pub sources: Vec<Source>,
    pub chunks: Vec<Chunk>,
}

/// A folder or an archive that was dropped, or some loose files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub id: u32,
    /// `None` for loose files.
    pub name: Option<String>,
    /// Whether a handle to its folder is stored under its id.
    pub has_handle: bool,
    /// The first of the files that gave no game when it was last read.
    pub refused: Vec<Message>,
}

/// Files whose originals and index are stored under one id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    pub id: ChunkId,
    pub source: u32,
    /// The encoding that the user chose.
    pub encoding: Option<Charset>,
    pub files: u32,
    /// The slots of files that were replaced or removed.
    pub removed: Vec<u32>,
    /// Of the other files.
    pub games: u32,
    pub messages: u32,
    pub bytes: u32,
    /// Its originals could not be read.
    pub damaged: bool,
}

impl Chunk {
    /// The paths and contents of its files that have not been removed.
    pub fn kept<'a>(&self, originals: &'a Originals) -> impl Iterator<Item = (&'a str, &'a [u8])> {
        let removed: foldhash::HashSet<_> = self.removed.iter().collect();
        (0..).zip(originals.iter()).filter(move |(slot, _)| !removed.contains(slot)).map(|(_, file)| file)
    }
}

impl Manifest {
    pub fn read(json: Option<String>) -> Outcome<Manifest> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let Some(json) = json else { return Ok(Manifest { format: FORMAT, ..Manifest::default() }) };
        if serde_json::from_str::<Versioned>(&json).is_ok_and(|stored| stored.format > FORMAT) {
            return Err(FROM_NEWER.into());
        }
        serde_json::from_str(&json)
            .map_err(|error| format!("The list of stored games is damaged ({error}), so they are left untouched."))
    }

    pub fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub fn collection(&mut self, id: u32) -> Outcome<&mut Collection> {
        self.collections
            .iter_mut()
            .find(|collection| collection.id == id)
            .ok_or_else(|| "that collection has been removed".into())
    }

    pub fn chunks(&self) -> impl Iterator<Item = &Chunk> {
        self.collections.iter().flat_map(|collection| &collection.chunks)
    }

    pub fn chunk(&mut self, id: ChunkId) -> Option<&mut Chunk> {
        self.collections.iter_mut().flat_map(|collection| &mut collection.chunks).find(|chunk| chunk.id == id)
    }

    /// `name`, or `name (2)` and so on if another collection has it.
    pub fn free_name(&self, name: &str) -> String {
        let numbered = (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name} ({number})") });
        numbered
            .into_iter()
            .find(|name| self.collections.iter().all(|collection| collection.name != *name))
            .unwrap_or_default()
    }

    pub fn add_collection(&mut self, name: &str, duplicates: DuplicatePolicy) -> u32 {
        let (id, name) = (self.new_id(), self.free_name(name));
        self.collections.push(Collection {
            id,
            name,
            enabled: true,
            duplicates,
            sources: Vec::new(),
            chunks: Vec::new(),
        });
        id
    }

    pub fn add_source(&mut self, collection: u32, name: Option<String>) -> Outcome<u32> {
        let id = self.new_id();
        self.collection(collection)?.sources.push(Source { id, name, has_handle: false, refused: Vec::new() });
        Ok(id)
    }
}
