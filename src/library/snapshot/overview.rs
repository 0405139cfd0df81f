//! What a library holds, in brief. Making it does not go through the games.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::state::Snapshot;
use crate::go::Size;
use crate::library::filter::Filter;
use crate::library::ids::{CollectionId, SourceId};
use crate::library::options::DuplicatePolicy;
use crate::library::records::{Source, SourceState};
use crate::record::Charset;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// The games that are searchable.
    pub games: usize,
    /// In the user's order.
    pub collections: Vec<CollectionSummary>,
    /// The boards that its games have, the commonest first.
    pub sizes: Vec<Size>,
    pub tags: Vec<String>,
    /// The spellings that the user has parted from the table's player.
    pub apart: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CollectionSummary {
    pub id: CollectionId,
    pub name: String,
    pub former_names: Vec<String>,
    pub enabled: bool,
    /// It is switched on, but there was no memory for it.
    pub too_large: bool,
    pub damaged: bool,
    pub games: usize,
    /// As stored.
    pub bytes: u64,
    pub messages: usize,
    pub duplicates: DuplicatePolicy,
    pub sources: Vec<SourceSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceSummary {
    pub id: SourceId,
    /// `None` for loose files.
    pub name: Option<String>,
    /// It is being read, or its import was cut short.
    pub is_partial: bool,
    pub encoding: Option<Charset>,
    /// Its folder can be read again.
    pub has_handle: bool,
    /// How many games wait for an answer: gone from it, or changed under an edit.
    pub gone: usize,
    pub contested: usize,
}

impl SourceSummary {
    fn new(source: &Source) -> SourceSummary {
        SourceSummary {
            id: source.id,
            name: source.name.clone(),
            is_partial: source.state != SourceState::Whole,
            encoding: source.encoding,
            has_handle: source.has_handle,
            gone: source.gone.len(),
            contested: source.contested.len(),
        }
    }
}

impl Overview {
    /// The collections that a filter names: by id, or else by their name, or else by a name that they once had.
    pub fn named_by(&self, filter: &Filter) -> Vec<&CollectionSummary> {
        let name = filter.collection.as_ref();
        let rank = |collection: &CollectionSummary| match () {
            () if filter.collection_id == Some(collection.id) => Some(0),
            () if name == Some(&collection.name) => Some(1),
            () => name.is_some_and(|name| collection.former_names.contains(name)).then_some(2),
        };
        let best = self.collections.iter().filter_map(rank).min();
        self.collections.iter().filter(|collection| best.is_some() && rank(collection) == best).collect()
    }
}

impl Snapshot {
    pub fn overview(&self) -> Overview {
        let mut rows = HashMap::<Size, usize>::default();
        for placed in &self.games().placed {
            for &size in &placed.segment.sizes {
                let shards = placed.segment.shards.iter().filter(|shard| shard.size == size);
                *rows.entry(size).or_default() += shards.map(|shard| shard.games.len()).sum::<usize>();
            }
        }
        let mut sizes: Vec<_> = rows.keys().copied().collect();
        sizes.sort_by_cached_key(|size| (std::cmp::Reverse(rows[size]), *size));
        Overview {
            games: self.listed().count_ones(..),
            collections: self.collections(),
            sizes,
            apart: self.notes().aliases.keys().filter(|name| self.notes().stands_apart(name)).cloned().collect(),
            tags: self.notes().tag_names().into_iter().collect(),
        }
    }

    pub fn collections(&self) -> Vec<CollectionSummary> {
        let mut summaries = Vec::new();
        let mut places = HashMap::default();
        for (id, collection) in self.catalog().listed() {
            places.extend(collection.sources.iter().map(|source| (source.id, summaries.len())));
            summaries.push(CollectionSummary {
                id,
                name: collection.name.clone(),
                former_names: collection.former_names.clone(),
                enabled: collection.enabled,
                too_large: collection.enabled && self.games().collections.iter().all(|(loaded, _)| *loaded != id),
                damaged: false,
                games: 0,
                bytes: 0,
                messages: collection.sources.iter().map(|source| source.refusals as usize).sum(),
                duplicates: collection.duplicates,
                sources: collection.sources.iter().map(SourceSummary::new).collect(),
            });
        }
        for entry in self.catalog().segments.values() {
            let bytes_per_game = entry.stored_bytes / entry.games().max(1) as u64;
            for run in &entry.runs {
                let Some(&place) = run.owner.and_then(|owner| places.get(&owner)) else { continue };
                let summary = &mut summaries[place];
                summary.games += run.games as usize;
                summary.messages += run.messages as usize;
                summary.bytes += bytes_per_game * u64::from(run.games);
                summary.damaged |= entry.damaged;
            }
        }
        summaries
    }
}
