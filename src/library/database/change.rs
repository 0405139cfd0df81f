use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::journal::{Journal, manifest_write};
use super::loading::{Loaded, gather, load_segments, next_snapshot, read_records};
use crate::index::{GameId, Part};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, SegmentId, SourceId};
use crate::library::message::{Error, FileMessage, Result};
use crate::library::records::{Collection, Records, SegmentEntry};
use crate::library::segment::{NewSegment, Segment, deletions, index_writes, load_parts, read_originals, table_key};
use crate::library::snapshot::{Games, Snapshot};
use crate::library::store::{Table, Write, lock};

#[derive(Clone, Default)]
struct State {
    journal: Journal,
    snapshot: Snapshot,
    loaded: Arc<Loaded>,
    /// Grows with each new snapshot.
    version: u64,
}

/// The latest snapshot of a store.
#[derive(Default)]
pub struct Database(Mutex<State>);

/// The right to change a store, and the change so far. Dropping it changes nothing.
pub struct Change<'a> {
    database: &'a Database,
    pub host: &'a dyn Host,
    before: State,
    pub records: Records,
    /// What is written besides the records and their segments.
    pub writes: Vec<Write>,
    _lock: Box<dyn Any>,
}

/// Where the refusals of a source's last import are kept.
pub fn refusals_key(source: SourceId) -> String {
    format!("refusals/{source}")
}

pub fn refusals_write(source: SourceId, refusals: &[FileMessage]) -> Write {
    Write::Put(Table::Meta, refusals_key(source), serde_json::to_vec(refusals).expect("they are plain data"))
}

impl Database {
    pub fn snapshot(&self) -> Snapshot {
        lock(&self.0).snapshot.clone()
    }

    pub fn version(&self) -> u64 {
        lock(&self.0).version
    }

    /// Takes in what others have committed.
    pub async fn catch_up(&self, host: &dyn Host) -> Result<()> {
        self.change(host).await.map(drop)
    }

    /// Waits for its turn, and catches up.
    pub async fn change<'a>(&'a self, host: &'a dyn Host) -> Result<Change<'a>> {
        let _lock = host.lock().await;
        let mut state = lock(&self.0).clone();
        if host.store().is_durable() {
            let mut journal = Journal::read(host).await?;
            let records = read_records(host, state.snapshot.records(), &state.journal, &mut journal).await?;
            state.journal = journal;
            match records {
                Some(records) => state = self.advance(host, state, records).await?,
                None => lock(&self.0).journal = state.journal.clone(),
            }
        }
        let records = state.snapshot.records().clone();
        Ok(Change { database: self, host, before: state, records, writes: Vec::new(), _lock })
    }

    async fn advance(&self, host: &dyn Host, mut state: State, records: Records) -> Result<State> {
        state.version += 1;
        state.snapshot = if state.snapshot.has_games_of(&records) {
            state.snapshot.next(records, None)
        } else {
            next_snapshot(host, &state.snapshot, records, Arc::make_mut(&mut state.loaded)).await?
        };
        *lock(&self.0) = state.clone();
        Ok(state)
    }

    /// Runs a job on the latest snapshot, and again if a segment that it needed has been replaced or lost meanwhile.
    pub async fn read<T>(&self, host: &dyn Host, mut job: impl AsyncFnMut(Snapshot) -> Result<T>) -> Result<T> {
        loop {
            match job(self.snapshot()).await {
                Err(Error::DamagedFiles(id)) if self.note_damage(host, id).await? => {}
                result => return result,
            }
        }
    }

    /// Marks a segment whose files could not be read, so that dropping them again replaces it.
    /// Says whether the library is now without it.
    async fn note_damage(&self, host: &dyn Host, id: SegmentId) -> Result<bool> {
        let mut change = self.change(host).await?;
        let Some(segment) = change.before.loaded.get(&id).cloned().flatten() else { return Ok(true) };
        if read_originals(host, id).await.is_ok() {
            return Ok(false);
        }
        change.records.catalog.segments.get_or_default(id).damaged = true;
        let mut is_searchable = true;
        for number in 0..segment.shards.len() {
            let loading = load_parts(host, &segment, number, &Part::ALL);
            is_searchable = is_searchable && loading.await.is_ok();
        }
        if !is_searchable {
            change.writes.push(Write::Delete(Table::Index, table_key(id)));
            Arc::make_mut(&mut change.before.loaded).remove(&id);
        }
        change.commit().await?;
        Ok(!is_searchable)
    }
}

impl Change<'_> {
    /// The library before this change.
    pub fn snapshot(&self) -> &Snapshot {
        &self.before.snapshot
    }

    /// The games of the collections for which `is_wanted` holds, as their files have them, switched on or not.
    pub async fn stored_games(&mut self, is_wanted: impl Fn(CollectionId, &Collection) -> bool) -> Result<Games> {
        let catalog = &self.records.catalog;
        let wanted = catalog.collections.iter().filter(|(id, collection)| is_wanted(**id, collection));
        let collections = wanted.map(|(&id, collection)| (id, collection.clone())).collect();
        gather(self.host, catalog, collections, Arc::make_mut(&mut self.before.loaded)).await
    }

    /// Keeps why the files that a source's last import refused were refused.
    pub fn set_refusals(&mut self, source: SourceId, refusals: &[FileMessage]) -> Result<()> {
        self.records.catalog.source_mut(source)?.refusals = refusals.len() as u32;
        self.writes.push(refusals_write(source, refusals));
        Ok(())
    }

    /// `None` if there is no such segment, or it cannot be read.
    pub async fn segment(&mut self, id: SegmentId) -> Result<Option<Arc<Segment>>> {
        let Some(entry) = self.records.catalog.segments.get(&id) else { return Ok(None) };
        load_segments(self.host, &[(id, entry)], Arc::make_mut(&mut self.before.loaded)).await?;
        Ok(self.before.loaded[&id].clone())
    }

    /// Whether a segment that has been asked for could not be read at all.
    pub fn is_lost(&self, id: SegmentId) -> bool {
        self.before.loaded.get(&id).is_some_and(Option::is_none)
    }

    /// Adds a segment with the owner of each of its games, at a place among the segments or else last.
    pub fn add_segment(&mut self, new: NewSegment, owners: &[Option<SourceId>], place: Option<u32>) {
        let NewSegment { segment, originals, file_bytes } = new;
        let first_write = self.writes.len();
        self.writes.push(Write::Put(Table::Originals, segment.id.to_string(), originals));
        if self.host.store().is_durable() {
            self.writes.extend(index_writes(&segment));
        }
        let size = |write: &Write| if let Write::Put(.., value) = write { value.len() as u64 } else { 0 };
        let mut entry = SegmentEntry {
            place: place.unwrap_or_else(|| self.records.catalog.next_segment_place()),
            encodings: segment.encodings.clone(),
            file_bytes: file_bytes as u64,
            stored_bytes: self.writes[first_write..].iter().map(size).sum(),
            ..SegmentEntry::default()
        };
        entry.set_owners(&segment, owners);
        self.records.catalog.segments.insert(segment.id, entry);
        Arc::make_mut(&mut self.before.loaded).insert(segment.id, Some(segment));
    }

    /// Gives some of [`Change::stored_games`] to a source, or to none.
    pub fn assign(&mut self, games: &Games, ids: impl IntoIterator<Item = GameId>, owner: Option<SourceId>) {
        let mut by_segment = BTreeMap::<_, Vec<_>>::new();
        for game in ids.into_iter().filter_map(|id| games.get(id)) {
            by_segment.entry(game.segment().id).or_default().push(game);
        }
        for (id, moved) in by_segment {
            let Some(entry) = self.records.catalog.segments.get_mut(&id) else { continue };
            let segment = moved[0].segment();
            let mut owners = entry.owners(segment);
            for game in moved {
                owners[game.local() as usize] = owner;
            }
            entry.set_owners(segment, &owners);
        }
    }

    /// Deletes the segments that nobody owns any more, and what is kept for sources that are gone.
    fn delete_leftovers(&mut self) {
        let catalog = &mut self.records.catalog;
        let homes = catalog.homes();
        let is_owned = |entry: &SegmentEntry| {
            entry.runs.iter().any(|run| run.owner.is_some_and(|owner| homes.contains_key(&owner)))
        };
        let unowned: Vec<_> =
            catalog.segments.iter().filter(|(_, entry)| !is_owned(entry)).map(|(&id, _)| id).collect();
        for id in unowned {
            catalog.segments.remove(&id);
            self.writes.extend(deletions(id));
        }
        for source in self.before.snapshot.catalog().homes().into_keys().filter(|source| !homes.contains_key(source)) {
            self.writes.push(Write::Delete(Table::Meta, refusals_key(source)));
            self.writes.push(Write::Delete(Table::Handles, source.to_string()));
        }
    }

    /// Stores the change, all of it or none, and makes its snapshot the latest.
    pub async fn commit(mut self) -> Result<()> {
        if !self.records.catalog.is_same(self.before.snapshot.catalog()) {
            self.delete_leftovers();
        }
        let Change { database, host, before: mut state, records, mut writes, _lock } = self;
        if host.store().is_durable() {
            let entries = records.writes_since(state.snapshot.records());
            let keys = entries.iter().map(|write| write.key().to_owned()).collect();
            writes.extend(entries);
            if !writes.is_empty() {
                state.journal = write_with_journal(host, &state.journal, writes, keys).await?;
            }
        } else {
            host.store().commit(writes, None).await?;
        }
        database.advance(host, state, records).await.map(drop)
    }
}

async fn write_with_journal(
    host: &dyn Host,
    old: &Journal,
    mut writes: Vec<Write>,
    keys: Vec<String>,
) -> Result<Journal> {
    let store = host.store();
    let deletions = writes.iter().all(Write::is_deletion).then(|| writes.clone());
    let journal = old.with(host.new_id(), keys);
    writes.push(journal.write());
    writes.extend(old.is_empty().then(manifest_write));
    match (store.commit(writes, Some(old.guard())).await, deletions) {
        // Making room must not need room, and even the journal does.
        (Err(Error::DiskFull), Some(mut deletions)) => {
            deletions.push(Journal::default().write());
            store.commit(deletions, Some(old.guard())).await.map(|()| Journal::default())
        }
        (result, _) => result.map(|()| journal),
    }
}
