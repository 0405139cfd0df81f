//! All that cannot be derived from the files: the catalogue of collections and segments, and the user's notes.
//!
//! Each entry is stored by itself as JSON, which every later release must go on reading. A change works on
//! a cheap copy, and its commit writes the entries that differ.

mod catalog;
mod entries;
mod notes;

pub use catalog::{Catalog, Collection, Removal, RemovalCause, Run, SegmentEntry, Source, SourceState};
pub use entries::Entries;
use entries::Stored;
pub use notes::{Edit, Notes, OldNote, Pair};

use super::store::Write;

/// How the key of every entry starts.
pub const PREFIX: &str = "entry/";

#[derive(Clone, Default)]
pub struct Records {
    pub catalog: Catalog,
    pub notes: Notes,
}

impl Records {
    /// Each kind of entry, with the name that its keys have.
    fn kinds(&mut self) -> [(&'static str, &mut dyn Stored); 10] {
        let Catalog { collections, segments } = &mut self.catalog;
        let Notes { tags, edits, successors, verdicts, aliases, references, hidden_sources, unplaced } =
            &mut self.notes;
        [
            ("collection", collections),
            ("segment", segments),
            ("tag", tags),
            ("edit", edits),
            ("successor", successors),
            ("verdict", verdicts),
            ("alias", aliases),
            ("reference", references),
            ("hidden", hidden_sources),
            ("unplaced", unplaced),
        ]
    }

    /// Takes in a stored entry, or with `None` its absence. Says whether it could be read.
    pub fn apply(&mut self, key: &str, value: Option<&[u8]>) -> bool {
        let Some((name, key)) = key.strip_prefix(PREFIX).and_then(|rest| rest.split_once('/')) else { return false };
        self.kinds().into_iter().find(|kind| kind.0 == name).is_some_and(|(_, entries)| entries.apply(key, value))
    }

    /// What makes a store that holds `old` hold these.
    pub fn writes_since(&self, old: &Records) -> Vec<Write> {
        let mut writes = Vec::new();
        for ((name, new), (_, old)) in self.clone().kinds().into_iter().zip(old.clone().kinds()) {
            new.writes_since(old, &format!("{PREFIX}{name}/"), &mut writes);
        }
        writes
    }
}
