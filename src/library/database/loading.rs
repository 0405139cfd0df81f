//! From what a store holds to a snapshot.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use futures::{StreamExt, TryStreamExt};

use super::journal::{Journal, MANIFEST, format_of};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, SegmentId, SourceId};
use crate::library::message::{Error, Notice, Result};
use crate::library::records::{Catalog, Collection, PREFIX, Records, Run, SegmentEntry, Source};
use crate::library::segment::{Segment, load_segment};
use crate::library::snapshot::{Games, Snapshot};
use crate::library::store::Table;
use crate::phrase::Phrase;

/// Segments that are being read from the store at once.
const READ_AHEAD: usize = 8;

/// The segments that are in memory, and with `None` those that cannot be read.
pub type Loaded = HashMap<SegmentId, Option<Arc<Segment>>>;
pub type Collections = Vec<(CollectionId, Arc<Collection>)>;

/// Brings records up from one journal to another. `None` if nothing has changed.
pub async fn read_records(host: &dyn Host, old: &Records, from: &Journal, to: &mut Journal) -> Result<Option<Records>> {
    let store = host.store();
    let mut damaged = Vec::new();
    let mut records = old.clone();
    if let Some(keys) = to.keys_since(from) {
        if keys.is_empty() {
            return Ok(None);
        }
        for key in keys {
            if !records.apply(key, store.get(Table::Meta, key).await?.as_deref()) {
                damaged.push(key.to_owned());
            }
        }
    } else {
        let (manifest, entries) =
            futures::try_join!(store.get(Table::Meta, MANIFEST), store.scan(Table::Meta, PREFIX))?;
        if to.is_empty() && to.note_entries(&entries, from) {
            return Ok(None);
        }
        match manifest {
            Some(manifest) => _ = format_of(&manifest)?,
            None if !records.catalog.collections.is_empty() => host.notify(Notice::StorageCleared),
            None => {}
        }
        records = Records::default();
        for (key, value) in entries {
            if !records.apply(&key, Some(&value)) {
                damaged.push(key);
            }
        }
    }
    if !damaged.is_empty() {
        host.notify(Notice::NotesDamaged);
        recover(host, &mut records.catalog, &damaged);
    }
    Ok(Some(records))
}

/// Gives the games that damaged entries leave without an owner a collection, so that they are not taken for removed.
fn recover(host: &dyn Host, catalog: &mut Catalog, damaged: &[String]) {
    let ids = |kind: &'static str| {
        damaged.iter().filter_map(move |key| key.strip_prefix(PREFIX)?.strip_prefix(kind)?.parse::<u64>().ok())
    };
    let mut recovered: Vec<_> = ids("collection/").map(CollectionId).collect();
    for id in ids("segment/") {
        let owner = SourceId(id);
        let runs = vec![Run { owner: Some(owner), ..Run::default() }];
        catalog.segments.insert(SegmentId(id), SegmentEntry { runs, ..SegmentEntry::default() });
        recovered.push(CollectionId(id));
    }
    let homes = catalog.homes();
    let owners = catalog.segments.values().flat_map(|entry| &entry.runs).filter_map(|run| run.owner);
    let homeless: HashSet<_> = owners.filter(|owner| !homes.contains_key(owner)).collect();
    if let Some(&id) = recovered.first().filter(|_| !homeless.is_empty()) {
        let sources = homeless.into_iter().map(|id| Source { id, read_at: host.now(), ..Source::default() });
        catalog.add_collection(id, Phrase::RecoveredGames.text(), Default::default()).sources = sources.collect();
    }
}

/// Loads those that are not loaded.
pub async fn load_segments(
    host: &dyn Host,
    segments: &[(SegmentId, &SegmentEntry)],
    loaded: &mut Loaded,
) -> Result<()> {
    let missing: Vec<_> = segments.iter().filter(|(id, _)| !loaded.contains_key(id)).collect();
    let load = async |&&(id, entry): &&(SegmentId, &SegmentEntry)| match load_segment(host, id, &entry.encodings).await
    {
        Ok(segment) => Ok((id, entry.games(), Some(segment))),
        Err(Error::DamagedFiles(_)) => Ok((id, entry.games(), None)),
        Err(error) => Err(error),
    };
    let mut loads = futures::stream::iter(&missing).map(load).buffer_unordered(READ_AHEAD);
    let mut rebuilt = 0;
    let mut lost = 0;
    while let Some((id, games, segment)) = loads.try_next().await? {
        match &segment {
            Some((segment, true)) => rebuilt += segment.games.len(),
            Some((_, false)) => {}
            None => lost += games,
        }
        loaded.insert(id, segment.map(|(segment, _)| Arc::new(segment)));
        // What has been committed must be loaded, so this cannot be stopped.
        _ = host.step(loaded.len(), segments.len()).await;
    }
    if rebuilt > 0 && host.store().is_durable() {
        host.notify(Notice::IndexRebuilt(rebuilt));
    }
    if lost > 0 {
        host.notify(Notice::GamesLost(lost));
    }
    Ok(())
}

/// The games of some collections as their files have them. Segments are loaded as need be.
pub async fn gather(
    host: &dyn Host,
    catalog: &Catalog,
    collections: Collections,
    loaded: &mut Loaded,
) -> Result<Games> {
    let sources: HashSet<_> =
        collections.iter().flat_map(|(_, collection)| &collection.sources).map(|source| source.id).collect();
    let mut segments = catalog.ordered_segments();
    segments.retain(|(_, entry)| entry.runs.iter().any(|run| run.owner.is_some_and(|owner| sources.contains(&owner))));
    load_segments(host, &segments, loaded).await?;
    Ok(Games::new(collections, segments.into_iter().filter_map(|(id, entry)| Some((loaded.get(&id)?.clone()?, entry)))))
}

/// The collections that are switched on and fit in memory. Those that `old` has keep their room.
fn searched(host: &dyn Host, old: &Snapshot, catalog: &Catalog) -> Collections {
    let counts = catalog.game_counts();
    let mut enabled = catalog.listed();
    enabled.retain(|(_, collection)| collection.enabled);
    enabled.sort_by_cached_key(|(id, _)| old.games().collections.iter().all(|(loaded, _)| loaded != id));
    let mut room = host.room();
    let mut searched = Vec::new();
    for (id, collection) in enabled {
        if let Some(left) = room.checked_sub(counts[&id]) {
            room = left;
            searched.push((id, collection.clone()));
            continue;
        }
        let was_on = old.catalog().collections.get(&id).is_some_and(|before| before.enabled);
        if !was_on || old.games().collections.iter().any(|(loaded, _)| *loaded == id) {
            host.notify(Notice::TooLarge(collection.name.clone()));
        }
    }
    searched
}

/// The snapshot of some records, which shares all that it can with `old`. Only its segments stay in `loaded`.
pub async fn next_snapshot(host: &dyn Host, old: &Snapshot, records: Records, loaded: &mut Loaded) -> Result<Snapshot> {
    let games = gather(host, &records.catalog, searched(host, old, &records.catalog), loaded).await?;
    let placed: HashSet<_> = games.segments().map(|segment| segment.id).collect();
    loaded.retain(|id, segment| placed.contains(id) || segment.is_none() && records.catalog.segments.contains_key(id));
    let games = games.with_edits(&records.notes.edits);
    Ok(old.next(records, Some(games)))
}
