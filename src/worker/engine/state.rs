//! The engine's library: opening it, reading it, and telling the page and other tabs of its changes.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;
use futures::lock::Mutex;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, MessageEvent};

use super::answers::Answers;
use super::host::{Platform, TaskHost};
use crate::library::database::{Database, bin, format1};
use crate::library::host::Host;
use crate::library::import::{BackupAt, Import};
use crate::library::message::{Notice, Result};
use crate::library::snapshot::Snapshot;
use crate::library::{ImportOptions, Library};
use crate::phrase::Phrase;
use crate::worker::blob::bytes;
use crate::worker::indexed_db::IndexedDb;
use crate::worker::link::Link;
use crate::worker::lock;
use crate::worker::protocol::{Event, Status};
use crate::worker::task::{Task, announce, scope};

/// Milliseconds without a call before the rest of the index is read and copied to the helpers.
const CALM: u32 = 300;
/// What a tab says when it has changed the page's own entries. Anything else is about the library.
pub const PAGE_ENTRIES: &str = "papers";

/// An import, with the workers that read its files.
pub struct Session {
    pub import: Import,
    pub importers: Vec<Rc<Link>>,
    /// For the source that is being read: how many importers know the library's files, the handle of its folder,
    /// its archives by path, and the backups that were met in them.
    pub briefed: usize,
    pub handle: JsValue,
    pub archives: HashMap<String, JsValue>,
    pub backups: Vec<BackupAt>,
    /// Held until the end, so that tabs import one after the other.
    pub _turn: Option<lock::Held>,
}

#[derive(Default)]
pub struct Engine {
    pub(super) platform: Platform,
    pub(super) database: Database,
    pub(super) answers: Answers,
    pub(super) session: Mutex<Option<Session>>,
    /// While this is set, the import alone decides when the page hears of its games.
    pub(super) is_importing: Cell<bool>,
    /// Calls that are under way.
    pub(super) calls: Cell<u32>,
    /// Stands in while the user has no collection.
    starter: OnceCell<Library>,
    pub(super) has_fetched_spellings: futures::lock::Mutex<bool>,
    /// Held until the store is open and of the present format, and until its library is loaded.
    migrating: Mutex<()>,
    loading: Mutex<()>,
    /// The version of the database that the page and the other tabs know of.
    published: Cell<Option<u64>>,
    tabs: OnceCell<BroadcastChannel>,
    calm: RefCell<Option<Timeout>>,
    is_warming: Cell<bool>,
}

impl Engine {
    /// As soon as the store is open, which is before a large library has loaded.
    pub(super) async fn early_host<'a>(&'a self, task: &'a Task) -> TaskHost<'a> {
        drop(self.migrating.lock().await);
        self.platform.host(task)
    }

    pub(super) async fn host<'a>(&'a self, task: &'a Task) -> TaskHost<'a> {
        drop(self.loading.lock().await);
        self.load_spellings().await;
        self.platform.host(task)
    }

    pub(super) fn starter(&self) -> Option<&Library> {
        self.starter.get().filter(|_| self.database.snapshot().catalog().listed().is_empty())
    }

    /// Runs a job on the games that the page searches.
    pub(super) async fn read<T>(
        &self,
        task: &Task,
        mut job: impl AsyncFnMut(&Snapshot, &dyn Host) -> Result<T>,
    ) -> Result<T> {
        let mut host = self.host(task).await;
        host.step(0, 1).await?;
        match self.starter() {
            Some(starter) => {
                host.elsewhere = Some(starter.host().store());
                job(starter.snapshot(), &host).await
            }
            None => self.database.read(&host, async |snapshot| job(&snapshot, &host).await).await,
        }
    }

    pub async fn open(self: &Rc<Self>, task: &Task, safe: bool) -> Result<()> {
        let _loading = self.loading.lock().await;
        let migrating = self.migrating.lock().await;
        let host = self.platform.host(task);
        self.platform.is_cautious.set(safe);
        let mut opened = IndexedDb::open().await.map(|store| drop(self.platform.indexed_db.set(store)));
        if opened.is_ok() {
            opened = format1::migrate(&self.database, &host).await;
        }
        drop(migrating);
        if opened.is_ok() {
            opened = self.database.catch_up(&host).await;
        }
        match opened {
            Ok(()) => {}
            Err(error) if self.database.version() > 0 => announce(Event::Notice(Notice::Failure(error))),
            Err(error) => drop(self.platform.memory_only.replace(Some(error))),
        }
        self.listen_to_tabs();
        self.publish(false).await;
        Ok(())
    }

    fn listen_to_tabs(self: &Rc<Self>) {
        let (Ok(tabs), Some(_)) = (BroadcastChannel::new("katachi"), self.platform.durable()) else { return };
        let engine = self.clone();
        let on_message = move |event: &web_sys::Event| {
            if event.unchecked_ref::<MessageEvent>().data() == PAGE_ENTRIES {
                return announce(Event::PageEntriesChanged);
            }
            let engine = engine.clone();
            spawn_local(async move { engine.catch_up().await });
        };
        EventListener::new(&tabs, "message", on_message).forget();
        _ = self.tabs.set(tabs);
    }

    async fn catch_up(self: &Rc<Self>) {
        let has_told_all = self.published.get() == Some(self.database.version());
        match self.database.catch_up(&self.platform.host(&Task::default())).await {
            Ok(()) => self.publish(!has_told_all).await,
            Err(error) => announce(Event::Notice(Notice::Failure(error))),
        }
    }

    pub(super) fn tell_tabs(&self, what: &str) {
        if let Some(tabs) = self.tabs.get() {
            _ = tabs.post_message(&what.into());
        }
    }

    pub(super) async fn after_call(self: &Rc<Self>) {
        if self.published.get().is_none() {
            return;
        }
        if self.platform.durable().is_some_and(|store| store.was_closed.take()) {
            self.catch_up().await;
        }
        if !self.is_importing.get() {
            self.publish(true).await;
        }
    }

    /// Tells the page what the library holds, if that has changed.
    pub(super) async fn publish(self: &Rc<Self>, tells_tabs: bool) {
        if self.published.get() == Some(self.database.version()) {
            return;
        }
        if self.starter.get().is_none() && self.database.snapshot().catalog().listed().is_empty() {
            _ = self.starter.set(fetch_starter().await);
        }
        let snapshot = self.database.snapshot();
        let version = self.database.version();
        let mut library = snapshot.overview();
        if let Some(starter) = self.starter() {
            library.sizes = starter.snapshot().overview().sizes;
        }
        let starter = self.starter().map_or(0, Library::len);
        announce(Event::Status(Status {
            version,
            library,
            starter,
            memory_only: self.platform.memory_only.borrow().clone(),
        }));
        self.published.set(Some(version));
        if tells_tabs {
            self.tell_tabs("library");
        }
        self.answers.drop_outdated(&snapshot);
        self.warm_when_calm();
    }

    fn warm_when_calm(self: &Rc<Self>) {
        let engine = self.clone();
        let warm = async move {
            if engine.calls.get() > 0 || engine.is_importing.get() || engine.is_warming.replace(true) {
                return engine.warm_when_calm();
            }
            engine.warm().await;
            engine.is_warming.set(false);
        };
        self.calm.replace(Some(Timeout::new(CALM, || spawn_local(warm))));
    }

    /// Does what no call is waiting for.
    async fn warm(self: &Rc<Self>) {
        let task = Task::default();
        let host = self.platform.host(&task);
        // Whatever fails here fails again for the call that needs it, and is told then.
        let load = async |snapshot: Snapshot| snapshot.load_index(&host).await.map(|()| snapshot);
        if let Ok(snapshot) = self.database.read(&host, load).await {
            self.platform.pool.spread(&snapshot).await;
        }
        _ = bin::erase_old(&self.database, &host).await;
        self.after_call().await;
    }
}

/// Without it, as when the first visit goes offline half-way, the library is just empty.
async fn fetch_starter() -> Library {
    let fetched = async {
        let response: web_sys::Response = JsFuture::from(scope().fetch_with_str("starter")).await?.unchecked_into();
        JsFuture::from(response.array_buffer()?).await
    };
    let archive = fetched.await.map(bytes).unwrap_or_default();
    let mut library = Library::new();
    library.add_with(
        "starter",
        &archive,
        &ImportOptions { collection: Some(Phrase::StarterGames.text()), ..ImportOptions::default() },
    );
    library
}
