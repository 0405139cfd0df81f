//! The list of what a backup holds. Every later release must go on reading both of its formats.

use serde::{Deserialize, Serialize};

use crate::library::database::format1::OldNotes;
use crate::library::ids::CollectionId;
use crate::library::message::{Error, Result};
use crate::library::options::DuplicatePolicy;
use crate::record::Charset;

pub const FORMAT: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    pub format: u32,
    pub collections: Vec<Collection>,
    /// Each stored note and each of the page's entries is a member by itself.
    pub notes: Vec<Entry>,
    pub page: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    pub member: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Collection {
    /// Format 1 has none that would be the same in another library.
    pub id: Option<CollectionId>,
    pub name: String,
    pub former_names: Vec<String>,
    pub enabled: bool,
    pub duplicates: DuplicatePolicy,
    pub sources: Vec<Source>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub name: Option<String>,
    pub encoding: Option<Charset>,
    pub read_at: u64,
    pub files: Vec<File>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    /// Its name in the zip, and its path as it was imported.
    pub member: String,
    pub path: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<Charset>,
    /// The charset that it was read in, if it names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<Charset>,
    /// The numbers of those of its games that the source does not have.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<u32>,
}

/// What format 1 has inside its list.
#[derive(Default, Deserialize)]
pub struct OldWork {
    pub notes: OldNotes,
    pub papers: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct OldContents {
    collections: Vec<OldCollection>,
    notes: OldNotes,
    papers: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct OldCollection {
    name: String,
    enabled: bool,
    duplicates: DuplicatePolicy,
    groups: Vec<OldGroup>,
}

#[derive(Deserialize)]
struct OldGroup {
    /// Its number and its name.
    source: (u32, Option<String>),
    encoding: Option<Charset>,
    /// Each file's member and path.
    files: Vec<(String, String)>,
}

impl From<OldCollection> for Collection {
    fn from(old: OldCollection) -> Collection {
        let mut sources = indexmap::IndexMap::<u32, Source>::new();
        for OldGroup { source: (number, name), encoding, files } in old.groups {
            let source = sources.entry(number).or_insert(Source { name, encoding, read_at: 0, files: Vec::new() });
            source.files.extend(files.into_iter().map(|(member, path)| File {
                member,
                path,
                encoding,
                guess: None,
                left_out: Vec::new(),
            }));
        }
        let OldCollection { name, enabled, duplicates, .. } = old;
        Collection {
            id: None,
            name,
            former_names: Vec::new(),
            enabled,
            duplicates,
            sources: sources.into_values().collect(),
        }
    }
}

impl Contents {
    pub fn read(json: &[u8]) -> Result<(Contents, OldWork)> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let damaged = |error: serde_json::Error| Error::DamagedBackup(error.to_string());
        match serde_json::from_slice::<Versioned>(json).map_err(damaged)?.format {
            1 => {
                let OldContents { collections, notes, papers } = serde_json::from_slice(json).map_err(damaged)?;
                let collections = collections.into_iter().map(Collection::from).collect();
                Ok((Contents { collections, ..Contents::default() }, OldWork { notes, papers }))
            }
            FORMAT => Ok((serde_json::from_slice(json).map_err(damaged)?, OldWork::default())),
            _ => Err(Error::NewerBackup),
        }
    }
}
