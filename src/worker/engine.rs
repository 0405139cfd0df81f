//! The state of the page's worker, and how a change to it is committed.
//!
//! The stored manifest is the truth. A change writes a new one, and the library in memory then
//! catches up with it, in the same way as with a change that another tab made.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use futures::lock::{Mutex, MutexGuard};
use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

use super::browse::Browsing;
use super::imports::Session;
use super::pool::Pool;
use super::protocol::{self, Event, Status};
use super::serve::{Task, announce};
use super::store::manifest::{Chunk, Manifest};
use super::store::{MANIFEST, NOTES, Store, Table, Write};
use super::{Outcome, lock};
use crate::library::{Batch, ChunkId, FileId, Library};

#[derive(Default)]
pub(super) struct Engine {
    pub store: OnceCell<Store>,
    pub state: RefCell<State>,
    pub browsing: RefCell<Browsing>,
    pub pool: Pool,
    pub import: RefCell<Option<Session>>,
    /// The hashes that an importer passes over.
    pub known: RefCell<HashSet<u64>>,
    /// Held while the library in memory may lag behind the store.
    turn: Mutex<()>,
    opening: Mutex<()>,
    tabs: OnceCell<BroadcastChannel>,
    /// Whether there is a commit that other tabs have not heard of.
    is_untold: Cell<bool>,
    /// When the status may next be sent during an import.
    quiet_until: Cell<f64>,
}

#[derive(Default)]
pub(super) struct State {
    /// What the library reflects.
    pub manifest: Manifest,
    pub library: Library,
    /// The chunks in the library, and their files.
    pub loaded: HashMap<ChunkId, std::ops::Range<FileId>>,
    /// Collections that there was no memory for.
    pub too_large: HashSet<u32>,
    pub is_starter: bool,
    /// Whether `library` has caught up with `manifest`.
    pub is_current: bool,
    /// Grows when the library is built anew, which gives the games other ids.
    pub epoch: u32,
    /// Grows with any change.
    pub version: u32,
    pub memory_only: Option<String>,
}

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
    pub fn store(&self) -> &Store {
        self.store.get_or_init(Store::default)
    }

    /// The store as soon as it is open, which is long before a large library has loaded.
    pub async fn opened(&self) -> &Store {
        drop(self.opening.lock().await);
        self.store()
    }

    pub fn library(&self) -> Ref<'_, Library> {
        Ref::map(self.state.borrow(), |state| &state.library)
    }

    /// Waits until the library is whole, and gives its epoch.
    pub async fn settled(&self) -> u32 {
        drop(self.turn.lock().await);
        self.state.borrow().epoch
    }

    /// The library, unless its games have got other ids since that epoch.
    pub fn library_at(&self, epoch: u32) -> Outcome<Ref<'_, Library>> {
        if self.state.borrow().epoch == epoch {
            Ok(self.library())
        } else {
            Err("the library changed meanwhile; try again".into())
        }
    }

    pub async fn open(self: &Rc<Self>, _: &Task, safe: bool) -> Outcome<()> {
        let (turn, opening) = (self.turn.lock().await, self.opening.lock().await);
        let opened = async {
            let store = Store::open().await?;
            Outcome::Ok((Manifest::read(store.text(MANIFEST).await?)?, store))
        };
        match opened.await {
            Ok((manifest, store)) => {
                self.state
                    .borrow_mut()
                    .too_large
                    .extend(manifest.collections.iter().filter(|_| safe).map(|collection| collection.id));
                _ = self.store.set(store);
                self.listen_to_tabs();
            }
            Err(reason) => self.state.borrow_mut().memory_only = Some(reason),
        }
        drop(opening);
        // Keeping the turn makes calls that are waiting see the stored games.
        let change = self.change_with(turn).await;
        self.publish();
        change.map(drop)
    }

    fn listen_to_tabs(self: &Rc<Self>) {
        let (Ok(tabs), engine) = (BroadcastChannel::new("katachi"), self.clone()) else { return };
        let listener = EventListener::new(&tabs, "message", move |event| {
            if event.unchecked_ref::<MessageEvent>().data() == "papers" {
                return announce(Event::PapersChanged);
            }
            let engine = engine.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let version = engine.state.borrow().version;
                match engine.change().await {
                    Ok(_) if engine.state.borrow().version != version => engine.publish(),
                    Ok(_) => {}
                    Err(cause) => announce(Event::Notice(cause)),
                }
            });
        });
        listener.forget();
        _ = self.tabs.set(tabs);
    }

    pub fn tell_tabs(&self, what: &str) {
        self.tabs.get().into_iter().for_each(|tabs| _ = tabs.post_message(&what.into()));
    }

    /// Waits for its turn among tabs and tasks, and catches up with the store.
    pub async fn change(self: &Rc<Self>) -> Outcome<Change<'_>> {
        self.change_with(self.turn.lock().await).await
    }

    async fn change_with<'a>(self: &'a Rc<Self>, turn: MutexGuard<'a, ()>) -> Outcome<Change<'a>> {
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

    pub fn publish(self: &Rc<Self>) {
        let (state, started) = (self.state.borrow(), js_sys::Date::now());
        let collection = |stored: &super::store::manifest::Collection| protocol::Collection {
            id: stored.id,
            name: stored.name.clone(),
            enabled: stored.enabled,
            too_large: stored.enabled && state.too_large.contains(&stored.id),
            damaged: stored.chunks.iter().any(|chunk| chunk.damaged),
            games: stored.chunks.iter().map(|chunk| chunk.games as usize).sum(),
            bytes: stored.chunks.iter().map(|chunk| u64::from(chunk.bytes)).sum(),
            messages: stored
                .chunks
                .iter()
                .map(|chunk| chunk.messages as usize)
                .chain(stored.sources.iter().map(|source| source.refused.len()))
                .sum(),
            encoding: stored.chunks.last().and_then(|chunk| chunk.encoding),
            duplicates: stored.duplicates,
            folders: stored.sources.iter().filter(|source| source.has_handle).map(|source| source.id).collect(),
        };
        let games = state.library.len();
        announce(Event::Status(Status {
            version: state.version,
            games: if state.is_starter { 0 } else { games },
            starter: if state.is_starter { games } else { 0 },
            collections: state.manifest.collections.iter().map(collection).collect(),
            sizes: state.library.sizes(),
            tags: state.library.tags().into_iter().collect(),
            memory_only: state.memory_only.clone(),
        }));
        if self.is_untold.take() {
            self.tell_tabs("library");
        }
        // Counting goes over all games, so the larger the library, the rarer it must be during an import.
        self.quiet_until.set(started + 100.0 + (js_sys::Date::now() - started) * 20.0);
        self.spread_soon();
    }

    /// Publishes unless that was done a moment ago.
    pub fn publish_sparingly(self: &Rc<Self>) {
        if js_sys::Date::now() >= self.quiet_until.get() {
            self.publish();
        }
    }
}

pub(super) fn buffer(bytes: &[u8]) -> JsValue {
    // A copy: storing a view would store all of WebAssembly's memory.
    Uint8Array::from(bytes).buffer().into()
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
