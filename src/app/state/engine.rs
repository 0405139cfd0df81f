//! The page's link to its worker, which is started again if it dies.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::job::Job;
use super::notices::Notices;
use crate::app::outcome::Outcome;
use crate::app::words::{self, t};
use crate::library::message::Notice;
use crate::library::snapshot::CollectionSummary;
use crate::library::{Filter, spellings};
use crate::worker::link::{Call, Link, Running};
use crate::worker::protocol::{Event, Status};

/// After this many deaths without a library in between, no collection is loaded.
const PATIENCE: u32 = 2;
/// The page gives up after this many restarts within [`RESTART_WINDOW_MS`], whatever the worker said in between.
const MAX_RESTARTS: usize = 4;
const RESTART_WINDOW_MS: f64 = 600_000.0;
/// A migration that takes less is not mentioned.
const QUIET_MIGRATION_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Engine {
    pub notices: Notices,
    /// `None` until the engine has loaded the library.
    pub status: RwSignal<Option<Status>>,
    /// Changes whenever an answer could.
    pub version: RwSignal<u32>,
    /// Changes when stored page entries may have.
    pub page_entries: Trigger,
    /// Changes when the page has put something in the bin, or taken something out.
    pub bin: Trigger,
    /// Changes when the browser has cleared the storage, and the page's entries with it.
    pub(super) cleared: Trigger,
    /// How far the stored library has been brought to a new format, from 0 to 1, once that takes a while.
    pub migration: RwSignal<Option<f64>>,
    /// What to tell the user once the page has given up on its worker.
    pub fault: RwSignal<Option<String>>,
    link: StoredValue<Option<Rc<Link>>, LocalStorage>,
    /// When the worker was last restarted, in milliseconds.
    restarts: StoredValue<Vec<f64>>,
}

impl Engine {
    pub(super) fn start(notices: Notices) -> Engine {
        let engine = Engine {
            notices,
            status: RwSignal::new(None),
            version: RwSignal::new(0),
            page_entries: Trigger::new(),
            bin: Trigger::new(),
            cleared: Trigger::new(),
            migration: RwSignal::new(None),
            fault: RwSignal::new(None),
            link: StoredValue::new_local(None),
            restarts: StoredValue::default(),
        };
        engine.start_worker(0);
        engine
    }

    fn start_worker(self, failures: u32) {
        let is_safe = failures >= PATIENCE;
        let failures = Cell::new(failures);
        let link = Link::start(move |event| match event {
            Event::Status(status) => {
                failures.set(0);
                self.take_status(status);
            }
            Event::Notice(notice) => {
                if notice == Notice::StorageCleared {
                    self.cleared.notify();
                }
                self.notices.warn(notice);
            }
            Event::PageEntriesChanged => self.page_entries.notify(),
            Event::Died(cause) => self.restart(&cause, failures.get() + 1),
        });
        let link = link.unwrap_or_else(|cause| panic!("no worker could be started: {cause}"));
        self.link.set_value(Some(link));
        self.reword();
        let opening = self.link().open(is_safe).send();
        self.notices.attempt(self.follow_opening(opening));
    }

    /// Puts the engine's own words into the reader's language, here and in the worker.
    pub fn reword(self) {
        let wording = words::wording();
        crate::phrase::reword(wording.clone());
        let rewording = self.link().reword(wording).send();
        wasm_bindgen_futures::spawn_local(async move { _ = rewording.finish(&|_| {}).await });
    }

    /// It is asked for before any list of games is, and so arrives before them.
    fn fetch_spellings(self) {
        let fetching = self.link().spellings().send();
        wasm_bindgen_futures::spawn_local(async move {
            if let Ok((Some(text), _)) = fetching.finish(&|_| {}).await {
                _ = spellings::TEXT.set(text);
            }
        });
    }

    async fn follow_opening(self, opening: Running<()>) -> Outcome<()> {
        let latest = Rc::new(Cell::new(0.0));
        let timer = OnceCell::new();
        let on_progress = |part| {
            latest.set(part);
            let latest = latest.clone();
            timer.get_or_init(|| Timeout::new(QUIET_MIGRATION_MS, move || self.migration.set(Some(latest.get()))));
            self.migration.update(|shown| *shown = shown.and(Some(part)));
        };
        let outcome = opening.finish(&on_progress).await;
        self.migration.set(None);
        outcome.map(drop)
    }

    fn take_status(self, status: Status) {
        let is_new = self.status.with_untracked(|old| old.as_ref().is_none_or(|old| old.version != status.version));
        if is_new && status.library.games > 0 && spellings::TEXT.get().is_none() {
            self.fetch_spellings();
        }
        words::set_apart(status.library.apart.clone());
        self.status.set(Some(status));
        if is_new {
            *self.version.write() += 1;
        }
    }

    fn restart(self, cause: &str, failures: u32) {
        let now = js_sys::Date::now();
        let had_loaded = self.status.write().take().is_some();
        self.restarts.write_value().retain(|then| now - then < RESTART_WINDOW_MS);
        // A worker that takes minutes to fail would otherwise slip through the window.
        if self.restarts.read_value().len() >= MAX_RESTARTS || failures as usize > MAX_RESTARTS {
            let trouble = if had_loaded { t!("part-katachi-keeps-stopping") } else { t!("katachi-could-not-load") };
            return self.fault.set(Some(t!("your-stored-games-safe", trouble = trouble, cause = cause)));
        }
        self.restarts.write_value().push(now);
        if had_loaded {
            self.notices.warn(t!("engine-stopped-has-been", cause = cause));
        }
        self.start_worker(failures);
        // The worker may have died before it gave the settings and drafts.
        if self.version.get_untracked() == 0 {
            self.page_entries.notify();
        }
    }

    /// The worker's calls.
    pub fn link(self) -> Rc<Link> {
        self.link.get_value().expect("a worker is started with the engine")
    }

    /// A value from the status, or its default while there is none.
    pub fn of_status<T: Default>(self, value: impl FnOnce(&Status) -> T) -> T {
        self.status.with(|status| status.as_ref().map(value).unwrap_or_default())
    }

    pub fn collections(self) -> Vec<CollectionSummary> {
        self.of_status(|status| status.library.collections.clone())
    }

    /// The collection that a filter names, whatever it is called now.
    pub fn named_by(self, filter: &Filter) -> Option<CollectionSummary> {
        self.of_status(|status| status.library.named_by(filter).first().copied().cloned())
    }

    /// The filter with its collection under its present name, to be shown.
    pub fn with_present_name(self, filter: Filter) -> Filter {
        match self.named_by(&filter) {
            Some(collection) => Filter { collection: Some(collection.name), ..filter },
            None => filter,
        }
    }

    /// The answer to a call, asked again when the signals that it reads change, or the library does.
    /// An answer to an earlier call is withdrawn at once; one about an earlier library stays until the next comes.
    pub fn ask<T: DeserializeOwned + Send + Sync + 'static>(
        self,
        call: impl Fn() -> Option<Call<T>> + 'static,
    ) -> (ReadSignal<Option<T>>, Job) {
        let answer = RwSignal::new(None);
        let job = Job::new(self.notices);
        Effect::new(move |before: Option<u32>| {
            let version = self.version.get();
            if before.is_none_or(|before| before == version) {
                answer.set(None);
            }
            match call() {
                Some(call) => job.run(async move { job.follow(call).await.map(|found| answer.set(Some(found))) }),
                None => job.stop(),
            }
            version
        });
        (answer.read_only(), job)
    }

    /// Stores one of the page's own records as JSON, or with `None` deletes it. It is sent at once.
    pub fn write_page_entry<T: Serialize + ?Sized>(
        self,
        key: String,
        value: Option<&T>,
    ) -> impl Future<Output = Outcome<()>> + use<T> {
        let putting =
            self.link().put_page_entries(vec![(key, value.and_then(|value| serde_json::to_string(value).ok()))]).send();
        async move { putting.finish(&|_| {}).await.map(drop) }
    }

    /// The same, for a caller that need not know how it went.
    pub fn put_page_entry<T: Serialize + 'static>(self, key: impl Into<String>, value: Option<&T>) {
        self.notices.attempt(self.write_page_entry(key.into(), value));
    }

    /// Those whose key starts with `prefix`.
    pub async fn stored_page_entries<T: DeserializeOwned>(self, prefix: &str) -> Outcome<Vec<(String, T)>> {
        let entries = self.link().page_entries(prefix.to_owned()).run().await?;
        Ok(entries.into_iter().filter_map(|(key, json)| Some((key, serde_json::from_str(&json).ok()?))).collect())
    }

    pub async fn stored_page_entry<T: DeserializeOwned>(self, key: &str) -> Outcome<Option<T>> {
        let entries = self.stored_page_entries(key).await?;
        Ok(entries.into_iter().find(|(found, _)| found == key).map(|(_, entry)| entry))
    }
}
