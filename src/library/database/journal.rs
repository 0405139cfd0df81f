//! Tells a tab that is a few commits behind which entries to read again.

use std::collections::BTreeSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::library::host::Host;
use crate::library::message::{Error, Result};
use crate::library::store::{Entry, Guard, Table, Write};

/// The version of everything that cannot be rebuilt. Every release looks for it under this key.
pub const FORMAT: u32 = 2;
pub const MANIFEST: &str = "manifest";

const KEY: &str = "journal";
/// A tab that has missed more keys than this reads all entries.
const MAX_KEYS: usize = 200;

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
}

/// The format that a stored manifest names, unless that is a later one.
pub fn format_of(manifest: &[u8]) -> Result<u32> {
    match serde_json::from_slice(manifest) {
        Ok(Manifest { format }) if format > FORMAT => Err(Error::NewerLibrary),
        Ok(Manifest { format }) => Ok(format),
        Err(error) => Err(Error::DamagedManifest(error.to_string())),
    }
}

pub fn manifest_write() -> Write {
    let json = serde_json::to_vec(&Manifest { format: FORMAT }).expect("it is plain data");
    Write::Put(Table::Meta, MANIFEST.into(), json)
}

#[derive(Clone, Serialize, Deserialize)]
struct Commit {
    id: u64,
    keys: Vec<String>,
}

/// The last commits. Without one, nothing is known about them, which is how a commit that may only delete says so.
#[derive(Clone, Default)]
pub struct Journal {
    commits: Vec<Commit>,
    stored: Option<Vec<u8>>,
    /// While there are no commits, a hash of all entries stands in for them.
    entries: Option<u64>,
}

impl Journal {
    pub async fn read(host: &dyn Host) -> Result<Journal> {
        let stored = host.store().get(Table::Meta, KEY).await?;
        let commits = stored.as_deref().and_then(|json| serde_json::from_slice(json).ok()).unwrap_or_default();
        Ok(Journal { commits, stored, entries: None })
    }

    pub fn is_empty(&self) -> bool {
        self.commits.is_empty()
    }

    /// Says whether the entries are those that were there with `old`.
    pub fn note_entries(&mut self, entries: &[Entry], old: &Journal) -> bool {
        let mut hasher = Xxh3::new();
        entries.hash(&mut hasher);
        self.entries = Some(hasher.digest());
        self.entries == old.entries
    }

    /// The keys that were written since `old` was the journal, if it knows.
    pub fn keys_since(&self, old: &Journal) -> Option<BTreeSet<&str>> {
        let last = old.commits.last()?.id;
        let later = &self.commits[self.commits.iter().position(|commit| commit.id == last)? + 1..];
        Some(later.iter().flat_map(|commit| &commit.keys).map(String::as_str).collect())
    }

    /// The journal after one more commit.
    pub fn with(&self, id: u64, keys: Vec<String>) -> Journal {
        let mut commits = self.commits.clone();
        commits.push(Commit { id, keys });
        let mut size = 0;
        let too_old = commits.iter().rposition(|commit| {
            size += commit.keys.len() + 1;
            size > MAX_KEYS
        });
        // The keys of the first commit are never asked for.
        commits.drain(..too_old.unwrap_or(0));
        commits[0].keys.clear();
        let stored = serde_json::to_vec(&commits).ok();
        Journal { commits, stored, entries: None }
    }

    pub fn write(&self) -> Write {
        match &self.stored {
            Some(json) => Write::Put(Table::Meta, KEY.into(), json.clone()),
            None => Write::Delete(Table::Meta, KEY.into()),
        }
    }

    /// Holds while nobody else has committed. Locks see to that, but not every page has locks.
    pub fn guard(&self) -> Guard {
        Guard { key: KEY, value: self.stored.clone() }
    }
}
