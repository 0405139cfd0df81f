//! The page's link to its worker, which is started again if it dies.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::job::Job;
use super::notices::Notices;
use crate::worker::Outcome;
use crate::worker::link::{Call, Link};
use crate::worker::protocol::{Event, Status};

/// After this many deaths without a library in between, no collection is loaded.
const PATIENCE: u32 = 2;
/// The page gives up after this many restarts within [`RESTART_WINDOW_MS`], whatever the worker said in between.
const MAX_RESTARTS: usize = 4;
const RESTART_WINDOW_MS: f64 = 600_000.0;

#[derive(Clone, Copy)]
pub struct Engine {
    pub notices: Notices,
    /// `None` until the engine has loaded the library.
    pub status: RwSignal<Option<Status>>,
    /// Changes whenever an answer could.
    pub version: RwSignal<u32>,
    /// Changes when stored papers may have.
    pub papers: Trigger,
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
            papers: Trigger::new(),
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
            Event::Notice(text) => self.notices.warn(text),
            Event::PapersChanged => self.papers.notify(),
            Event::Died(cause) => self.restart(&cause, failures.get() + 1),
        });
        let link = link.unwrap_or_else(|cause| panic!("no worker could be started: {cause}"));
        let opening = link.open(is_safe).send();
        self.link.set_value(Some(link));
        self.notices.attempt(async move { opening.finish(&|_| {}).await.map(drop) });
    }

    fn take_status(self, status: Status) {
        let is_new = self.status.with_untracked(|old| old.as_ref().is_none_or(|old| old.version != status.version));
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
            let trouble =
                if had_loaded { "A part of Katachi keeps stopping" } else { "Katachi could not load a part of itself" };
            return self
                .fault
                .set(Some(format!("{trouble} ({cause}). Your stored games are safe. Reload the page to try again.")));
        }
        self.restarts.write_value().push(now);
        if had_loaded {
            self.notices
                .warn(format!("The engine stopped ({cause}) and has been restarted. Your stored games are safe."));
        }
        self.start_worker(failures);
        // The worker may have died before it gave the settings and drafts.
        if self.version.get_untracked() == 0 {
            self.papers.notify();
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
    pub fn write_paper<T: Serialize + ?Sized>(
        self,
        key: String,
        value: Option<&T>,
    ) -> impl Future<Output = Outcome<()>> + use<T> {
        let putting = self.link().put_paper(key, value.and_then(|value| serde_json::to_string(value).ok())).send();
        async move { putting.finish(&|_| {}).await.map(drop) }
    }

    /// The same, for a caller that need not know how it went.
    pub fn put_paper<T: Serialize + 'static>(self, key: impl Into<String>, value: Option<&T>) {
        self.notices.attempt(self.write_paper(key.into(), value));
    }

    /// Those whose key starts with `prefix`.
    pub async fn stored_papers<T: DeserializeOwned>(self, prefix: &str) -> Outcome<Vec<(String, T)>> {
        let papers = self.link().papers(prefix.to_owned()).run().await?;
        Ok(papers.into_iter().filter_map(|(key, json)| Some((key, serde_json::from_str(&json).ok()?))).collect())
    }

    pub async fn stored_paper<T: DeserializeOwned>(self, key: &str) -> Outcome<Option<T>> {
        let papers = self.stored_papers(key).await?;
        Ok(papers.into_iter().find(|(found, _)| found == key).map(|(_, paper)| paper))
    }
}
