//! Changes to the stored library, one at a time among all tabs.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use futures::lock::MutexGuard;
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

use super::engine::Engine;
use super::store::manifest::{Chunk, Manifest};
use super::store::{MANIFEST, NOTES, Table, Write};
use super::{Outcome, lock};
use crate::library::{Batch, ChunkId, FileId, Library};

/// The right to change the library, and the change so far.
pub(super) struct Change<'a> {
    pub engine: &'a Rc<Engine>,
    pub manifest: Manifest,
    pub writes: Vec<Write>,
    /// Batches that need not be read back.
    pub fresh: HashMap<ChunkId, Batch>,
    /// Whether the notes in memory have been changed.
    pub notes: bool,
    _turn: MutexGuard<'a, ()>,
    _lock: Option<lock::Held>,
}

impl Engine {
    /// Waits for its turn among tabs and tasks, and catches up with the store.
    pub async fn change(self: &Rc<Self>) -> Outcome<Change<'_>> {
        self.change_with(self.turn.lock().await).await
    }

    pub async fn change_with<'a>(self: &'a Rc<Self>, turn: MutexGuard<'a, ()>) -> Outcome<Change<'a>> {
        let lock = lock::acquire("katachi-write").await;
        let manifest = Manifest::read(self.store().text(MANIFEST).await?)?;
        if !self.state.borrow().is_current || self.state.borrow().manifest.revision != manifest.revision {
            self.catch_up(manifest.clone(), HashMap::default()).await?;
        }
        Ok(Change {
            engine: self,
            manifest,
            writes: Vec::new(),
            fresh: HashMap::default(),
            notes: false,
            _turn: turn,
            _lock: lock,
        })
    }
}

impl Change<'_> {
    /// Adds a chunk at the end of a collection. `stored` are its originals and its batch, as buffers.
    pub fn add_chunk(&mut self, collection: u32, chunk: Chunk, batch: Batch, stored: [JsValue; 2]) -> Outcome<()> {
        let chunk = Chunk {
            id: self.manifest.new_id(),
            files: batch.files.len() as u32,
            games: batch.games() as u32,
            messages: batch.files.iter().map(|(file, _)| file.messages.len() as u32).sum(),
            bytes: stored.iter().map(|buffer| Uint8Array::new(buffer).length()).sum(),
            ..chunk
        };
        self.writes.extend(
            [Table::Originals, Table::Index]
                .into_iter()
                .zip(stored)
                .map(|(table, buffer)| (table, chunk.id.to_string(), Some(buffer))),
        );
        self.fresh.insert(chunk.id, batch);
        self.manifest.collection(collection)?.chunks.push(chunk);
        Ok(())
    }

    pub fn remove_file(&mut self, library: &Library, file: FileId) {
        let file = &library.table.files[file as usize];
        if let Some(chunk) = self.manifest.chunk(file.chunk) {
            chunk.removed.push(file.slot);
            chunk.games = chunk.games.saturating_sub(file.games.len() as u32);
            chunk.messages = chunk.messages.saturating_sub(file.facts.messages.len() as u32);
        }
    }

    /// Stores the change and brings the library up to it. The page hears of it at the next `publish`.
    pub async fn commit(mut self) -> Outcome<()> {
        let engine = self.engine;
        let kept: HashSet<_> = self.manifest.chunks().map(|chunk| chunk.id).collect();
        for gone in engine.state.borrow().manifest.chunks().filter(|chunk| !kept.contains(&chunk.id)) {
            self.writes.extend([Table::Originals, Table::Index].map(|table| (table, gone.id.to_string(), None)));
        }
        let json = |text: serde_json::Result<String>| text.map(JsValue::from).ok();
        if self.notes {
            self.manifest.notes_revision += 1;
            self.writes.push((Table::Meta, NOTES.into(), json(serde_json::to_string(&engine.library().notes))));
            // Until they are stored, the notes in memory are of no revision.
            engine.state.borrow_mut().manifest.notes_revision = u32::MAX;
        }
        let before = self.manifest.revision;
        self.manifest.revision += 1;
        self.writes.push((Table::Meta, MANIFEST.into(), json(serde_json::to_string(&self.manifest))));
        engine.state.borrow_mut().is_current = false;
        engine.is_untold.set(true);
        if let Err(cause) = engine.store().commit(self.writes, Some(before)).await {
            engine.catch_up(Manifest::read(engine.store().text(MANIFEST).await?)?, HashMap::default()).await?;
            return Err(cause);
        }
        engine.state.borrow_mut().manifest.notes_revision = self.manifest.notes_revision;
        engine.catch_up(self.manifest, self.fresh).await
    }

    /// Commits and publishes.
    pub async fn finish(self) -> Outcome<()> {
        let engine = self.engine;
        let committed = self.commit().await;
        engine.publish();
        committed
    }
}
