//! Brings the library in memory up to a manifest.

use std::rc::Rc;

use foldhash::HashMap;
use futures::StreamExt;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::blob::{buffer, bytes};
use super::engine::{Engine, State};
use super::protocol::Event;
use super::serve::{announce, scope};
use super::store::manifest::{Chunk, Collection, Manifest};
use super::store::{NOTES, Table};
use super::{Outcome, navigator};
use crate::index::Encoder;
use crate::library::{Batch, ChunkId, Damaged, FileId, ImportOptions, Library, Notes, Originals, Shelf};
use crate::record::{Charset, ReadOptions};

/// Chunks that are asked for while another is being attached.
const READ_AHEAD: usize = 4;
/// What a game takes in memory, index and table together.
const BYTES_PER_GAME: usize = 1300;

/// The memory that the library may take: a third of the device's, and less than WebAssembly can address.
pub(super) fn memory_budget() -> usize {
    (navigator("deviceMemory").as_f64().unwrap_or(8.0) * 1e9 / 3.0).min(3e9) as usize
}

impl State {
    /// Whether that many more games fit, by the budget and by what the browser is willing to give.
    pub fn has_room_for(&self, games: usize) -> bool {
        let all = games.saturating_add(if self.is_starter { 0 } else { self.library.table.games.len() });
        // The tables double as they grow, and a batch is in memory twice while it is read.
        let spare = games.saturating_mul(BYTES_PER_GAME * 2).saturating_add(all * 64 + (4 << 20));
        all.saturating_mul(BYTES_PER_GAME) <= memory_budget()
            && std::hint::black_box(Vec::<u8>::new()).try_reserve_exact(spare).is_ok()
    }

    fn wanted<'a>(&self, manifest: &'a Manifest) -> impl Iterator<Item = (u32, &'a Collection)> {
        (0..)
            .zip(&manifest.collections)
            .filter(|(_, collection)| collection.enabled && !self.too_large.contains(&collection.id))
    }

    fn reset(&mut self, notes: Notes) {
        self.library = Library::new();
        self.library.notes = notes;
        self.loaded.clear();
        (self.is_starter, self.epoch) = (false, self.epoch + 1);
    }

    /// Takes out the files of a loaded chunk that have been removed since.
    fn remove_files(&mut self, chunk: &Chunk, files: std::ops::Range<FileId>) {
        if !chunk.removed.is_empty() {
            let removed: foldhash::HashSet<_> = chunk.removed.iter().collect();
            let gone: Vec<_> =
                files.filter(|&file| removed.contains(&self.library.table.files[file as usize].slot)).collect();
            gone.into_iter().for_each(|file| self.library.remove_file(file));
        }
    }
}

/// Reads files again, with the encoding that the user chose.
pub(super) fn derive(originals: &Originals, encoding: Option<Charset>) -> Batch {
    let (mut batch, mut encoder) = (Batch::default(), Encoder::new(0));
    originals.iter().for_each(|(path, bytes)| {
        batch.push(path, bytes, &ReadOptions { encoding, ..ReadOptions::default() }, &mut encoder)
    });
    batch
}

impl Engine {
    /// The caller holds the turn. Chunks are added to the library where that is enough, and otherwise it is built anew.
    pub async fn catch_up(self: &Rc<Self>, manifest: Manifest, mut fresh: HashMap<ChunkId, Batch>) -> Outcome<()> {
        self.state.borrow_mut().is_current = false;
        while let Some(collection) = self.load(&manifest, &mut fresh).await? {
            self.state.borrow_mut().too_large.insert(collection.id);
            let advice = "Switch another collection off to make room for it.";
            announce(Event::Notice(format!(
                "“{}” does not fit in this device’s memory and is not searched. {advice}",
                collection.name
            )));
        }
        if manifest.collections.is_empty() && !self.state.borrow().is_starter {
            self.load_starter().await;
        }
        let mut state = self.state.borrow_mut();
        state.library.changed();
        (state.manifest, state.is_current, state.version) = (manifest, true, state.version + 1);
        Ok(())
    }

    /// Stops at a collection that does not fit, and gives it.
    async fn load<'a>(
        &self,
        manifest: &'a Manifest,
        fresh: &mut HashMap<ChunkId, Batch>,
    ) -> Outcome<Option<&'a Collection>> {
        let wanted: Vec<_> = self.state.borrow().wanted(manifest).collect();
        let can_go_on = {
            let state = self.state.borrow();
            let still_wanted = wanted
                .iter()
                .flat_map(|(_, collection)| &collection.chunks)
                .filter(|chunk| state.loaded.contains_key(&chunk.id));
            let has_notes = state.epoch > 0 && state.manifest.notes_revision == manifest.notes_revision;
            has_notes
                && still_wanted.count() == state.loaded.len()
                && (!state.is_starter || manifest.collections.is_empty())
        };
        if !can_go_on {
            let notes = self.store().text(NOTES).await?.map(|json| serde_json::from_str(&json)).transpose();
            let notes = notes.map_err(|error| {
                format!("The stored tags and edits are damaged ({error}), so the library is left untouched.")
            })?;
            let mut state = self.state.borrow_mut();
            state.reset(notes.unwrap_or_default());
            state.manifest.notes_revision = manifest.notes_revision;
        }
        let mut missing = Vec::new();
        for (place, collection) in wanted {
            let mut state = self.state.borrow_mut();
            let Collection { id, duplicates, .. } = *collection;
            let shelf = state.library.shelve(Shelf { id, name: collection.name.clone(), place, duplicates });
            for chunk in &collection.chunks {
                match state.loaded.get(&chunk.id).cloned() {
                    Some(files) => state.remove_files(chunk, files),
                    None => missing.push((collection, shelf, chunk, fresh.remove(&chunk.id))),
                }
            }
        }
        let fetch = async |(collection, shelf, chunk, batch): (&'a Collection, usize, &'a Chunk, Option<Batch>)| {
            let stored =
                if batch.is_none() { self.store().get(Table::Index, chunk.id).await.ok().flatten() } else { None };
            (collection, shelf, chunk, batch, stored)
        };
        let mut chunks = futures::stream::iter(missing).map(fetch).buffered(READ_AHEAD);
        let (mut rebuilt, mut lost) = (0, 0);
        while let Some((collection, shelf, chunk, batch, stored)) = chunks.next().await {
            if !self.state.borrow().has_room_for(chunk.games as usize) {
                return Ok(Some(collection));
            }
            let batch = match batch.or_else(|| Batch::read(&bytes(stored)).ok()) {
                Some(batch) => batch,
                None => self
                    .rebuild(chunk)
                    .await
                    .inspect(|_| rebuilt += chunk.games)
                    .inspect_err(|_| lost += chunk.games)
                    .unwrap_or_default(),
            };
            let mut state = self.state.borrow_mut();
            let first = state.library.table.files.len() as FileId;
            state.library.attach(shelf, chunk.id, batch, &chunk.removed);
            let files = first..state.library.table.files.len() as FileId;
            state.loaded.insert(chunk.id, files);
        }
        if rebuilt > 0 {
            announce(Event::Notice(format!(
                "The index of {rebuilt} games was outdated or damaged, and has been rebuilt from the stored files."
            )));
        }
        if lost > 0 {
            announce(Event::Notice(format!(
                "{lost} stored games are damaged and cannot be read. Drop their folder or archive again to get them back."
            )));
        }
        Ok(None)
    }

    pub async fn originals(&self, chunk: ChunkId) -> Outcome<Result<Originals, Damaged>> {
        if let Some(stored) = self.library().originals.get(&chunk) {
            return Ok(Originals::read(stored));
        }
        Ok(Originals::read(&bytes(self.store().get(Table::Originals, chunk).await?)))
    }

    pub async fn stored_batch(&self, chunk: ChunkId) -> Outcome<Batch> {
        Ok(Batch::read(&bytes(self.store().get(Table::Index, chunk).await?)).unwrap_or_default())
    }

    async fn rebuild(&self, chunk: &Chunk) -> Result<Batch, Damaged> {
        let batch = derive(&self.originals(chunk.id).await.map_err(|_| Damaged)??, chunk.encoding);
        // If this fails, it is rebuilt again next time.
        _ = self.store().commit(vec![(Table::Index, chunk.id.to_string(), Some(buffer(&batch.write())))], None).await;
        Ok(batch)
    }

    /// Without it, as when the first visit goes offline half-way, the library is just empty.
    async fn load_starter(&self) {
        let fetched = async {
            let response: web_sys::Response = JsFuture::from(scope().fetch_with_str("starter")).await?.unchecked_into();
            JsFuture::from(response.array_buffer()?).await
        };
        let (archive, options) = (
            bytes(fetched.await.ok()),
            ImportOptions { collection: Some("Starter games".into()), ..ImportOptions::default() },
        );
        let mut state = self.state.borrow_mut();
        state.library.add_with("starter", &archive, &options);
        state.is_starter = true;
    }
}
