//! Which games there are. A collection has sources, and a source owns runs of games in segments.
//!
//! Removing, replacing and moving games only changes who owns them. A segment is deleted once nobody does.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::entries::Entries;
use crate::library::ids::{CollectionId, RecordId, SegmentId, SourceId};
use crate::library::message::{Error, Result};
use crate::library::options::DuplicatePolicy;
use crate::library::segment::{Encodings, Place, Segment};
use crate::record::Charset;

#[derive(Clone, Default)]
pub struct Catalog {
    pub collections: Entries<CollectionId, Collection>,
    pub segments: Entries<SegmentId, SegmentEntry>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Collection {
    pub name: String,
    /// Filters that hold only a name still find it by these.
    pub former_names: Vec<String>,
    /// Where the user has put it among the collections, and where it came in the order of their making.
    pub place: u32,
    pub birth: u32,
    pub enabled: bool,
    pub duplicates: DuplicatePolicy,
    /// Set while it lies in the bin.
    pub removal: Option<Removal>,
    pub sources: Vec<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// Milliseconds since 1970.
    pub at: u64,
    pub cause: RemovalCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemovalCause {
    /// The user removed the collection.
    Removed,
    /// The user removed these games of it, which were no longer in its folder.
    Gone,
    /// Other versions of these games of it took their place.
    Replaced,
}

/// A folder or an archive that was dropped, or some loose files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub id: SourceId,
    /// `None` for loose files.
    pub name: Option<String>,
    pub state: SourceState,
    /// The one that the user chose.
    pub encoding: Option<Charset>,
    /// When it was last read, in milliseconds since 1970.
    pub read_at: u64,
    /// Whether a handle to its folder is stored under its id.
    pub has_handle: bool,
    /// How many refusals are stored for it.
    pub refusals: u32,
    /// Games that were not there when it was last read: those that the user has yet to decide on, and those to keep.
    pub gone: Vec<RecordId>,
    pub kept: Vec<RecordId>,
    /// Games whose files changed under the user's edits, until the user has chosen between the two.
    pub contested: Vec<RecordId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SourceState {
    /// It is being read, or was when the page died. It has not been compared with the other sources.
    Staged,
    /// It was not read to its end.
    Partial,
    #[default]
    Whole,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SegmentEntry {
    /// Games are numbered in the order of this.
    pub place: u32,
    pub runs: Vec<Run>,
    pub encodings: Encodings,
    /// The size of its files, and of all that is stored for it.
    pub file_bytes: u64,
    pub stored_bytes: u64,
    /// Its files could not be read.
    pub damaged: bool,
}

/// The games from a place up to the next run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub from: Place,
    /// A source that no collection has owns nothing either.
    pub owner: Option<SourceId>,
    /// These are known without loading the segment.
    pub games: u32,
    pub messages: u32,
}

impl SegmentEntry {
    pub fn games(&self) -> usize {
        self.runs.iter().map(|run| run.games as usize).sum()
    }

    /// The games of each run, with their owner.
    pub fn ranges(&self, segment: &Segment) -> impl Iterator<Item = (Range<u32>, Option<SourceId>)> {
        let ends = self.runs.iter().skip(1).map(|next| segment.game_from(next.from));
        let ends = ends.chain([segment.games.len() as u32]);
        self.runs.iter().zip(ends).map(|(run, end)| (segment.game_from(run.from)..end, run.owner))
    }

    /// The owner of each game.
    pub fn owners(&self, segment: &Segment) -> Vec<Option<SourceId>> {
        self.ranges(segment).flat_map(|(games, owner)| games.map(move |_| owner)).collect()
    }

    pub fn set_owners(&mut self, segment: &Segment, owners: &[Option<SourceId>]) {
        self.runs.clear();
        let mut first = 0;
        for run in owners.chunk_by(|a, b| a == b) {
            let games = first..first + run.len() as u32;
            let is_ours = |(file, _): &&(u32, _)| games.contains(&segment.games_of(*file).start);
            let from = if first == 0 { Place::default() } else { segment.place(first) };
            let onward = &segment.troubles[segment.troubles.partition_point(|(file, _)| *file < from.file)..];
            let last_file = segment.place(games.end - 1).file;
            let messages = onward.iter().take_while(|(file, _)| *file <= last_file).filter(is_ours).count() as u32;
            self.runs.push(Run { from, owner: run[0], games: run.len() as u32, messages });
            first = games.end;
        }
    }
}

impl Catalog {
    pub fn is_same(&self, other: &Catalog) -> bool {
        self.collections.is_same(&other.collections) && self.segments.is_same(&other.segments)
    }

    /// The collections that are not in the bin, in the user's order.
    pub fn listed(&self) -> Vec<(CollectionId, &Arc<Collection>)> {
        let all = self.collections.iter().map(|(&id, collection)| (id, collection));
        let mut listed: Vec<_> = all.filter(|(_, collection)| collection.removal.is_none()).collect();
        listed.sort_by_cached_key(|(_, collection)| collection.place);
        listed
    }

    /// The segments in the order of their games.
    pub fn ordered_segments(&self) -> Vec<(SegmentId, &SegmentEntry)> {
        let mut segments: Vec<_> = self.segments.iter().map(|(&id, entry)| (id, &**entry)).collect();
        segments.sort_by_cached_key(|(_, entry)| entry.place);
        segments
    }

    pub fn next_segment_place(&self) -> u32 {
        self.segments.values().map(|entry| entry.place + 1).max().unwrap_or(0)
    }

    /// The collection of each source.
    pub fn homes(&self) -> HashMap<SourceId, CollectionId> {
        let all = self.collections.iter();
        all.flat_map(|(&id, collection)| collection.sources.iter().map(move |source| (source.id, id))).collect()
    }

    /// How many games each collection has.
    pub fn game_counts(&self) -> HashMap<CollectionId, usize> {
        let homes = self.homes();
        let mut counts: HashMap<_, _> = self.collections.keys().map(|&id| (id, 0)).collect();
        for run in self.segments.values().flat_map(|entry| &entry.runs) {
            if let Some(&home) = run.owner.and_then(|owner| homes.get(&owner)) {
                *counts.entry(home).or_default() += run.games as usize;
            }
        }
        counts
    }

    /// One that is not in the bin.
    pub fn collection_mut(&mut self, id: CollectionId) -> Result<&mut Collection> {
        self.collections.get_mut(&id).filter(|collection| collection.removal.is_none()).ok_or(Error::NoSuchCollection)
    }

    pub fn source(&self, id: SourceId) -> Option<(CollectionId, &Source)> {
        self.collections.iter().find_map(|(&home, collection)| {
            collection.sources.iter().find(|source| source.id == id).map(|source| (home, source))
        })
    }

    /// One that is not in the bin.
    pub fn source_mut(&mut self, id: SourceId) -> Result<&mut Source> {
        let (home, _) = self.source(id).ok_or(Error::NoSuchCollection)?;
        self.collection_mut(home)?.sources.iter_mut().find(|source| source.id == id).ok_or(Error::NoSuchCollection)
    }

    /// `name`, or `name (2)` and so on if a collection other than `id` has it.
    pub fn free_name(&self, id: CollectionId, name: &str) -> String {
        let listed = self.listed();
        let is_free = |name: &String| listed.iter().all(|(other, collection)| *other == id || collection.name != *name);
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Adds an empty collection at the end.
    pub fn add_collection(&mut self, id: CollectionId, name: String, duplicates: DuplicatePolicy) -> &mut Collection {
        let last = self.collections.values().map(|other| other.place.max(other.birth) + 1).max().unwrap_or(0);
        let collection = self.collections.get_or_default(id);
        *collection = Collection { name, place: last, birth: last, enabled: true, duplicates, ..Collection::default() };
        collection
    }

    /// Gives all games of one source to another, or to none, and drops it, with its collection if that has no other.
    pub fn dissolve(&mut self, source: SourceId, into: Option<SourceId>) {
        let owning = self.segments.iter().filter(|(_, entry)| entry.runs.iter().any(|run| run.owner == Some(source)));
        for id in owning.map(|(&id, _)| id).collect::<Vec<_>>() {
            let runs = &mut self.segments.get_or_default(id).runs;
            for run in runs.iter_mut().filter(|run| run.owner == Some(source)) {
                run.owner = into;
            }
        }
        let Some((home, _)) = self.source(source) else { return };
        let sources = &mut self.collections.get_or_default(home).sources;
        sources.retain(|other| other.id != source);
        if sources.is_empty() {
            self.collections.remove(&home);
        }
    }
}
