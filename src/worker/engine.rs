//! The state of the page's worker, and how a change to it is committed.
//!
//! The stored manifest is the truth. A change writes a new one, and the library in memory then
//! catches up with it, in the same way as with a change that another tab made.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use futures::lock::Mutex;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::Outcome;
use super::browse::Browsing;
use super::imports::Session;
use super::pool::Pool;
use super::protocol::Event;
use super::serve::{Task, announce};
use super::store::manifest::Manifest;
use super::store::{MANIFEST, Store};
use crate::library::{ChunkId, FileId, Library};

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
    pub turn: Mutex<()>,
    opening: Mutex<()>,
    tabs: OnceCell<BroadcastChannel>,
    /// Whether there is a commit that other tabs have not heard of.
    pub is_untold: Cell<bool>,
    /// When the status may next be sent during an import.
    pub quiet_until: Cell<f64>,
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
}
