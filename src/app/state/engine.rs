//! The page's link to its worker, which is started again if it dies.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{app, attempt};
use crate::worker::Outcome;
use crate::worker::link::Link;
use crate::worker::protocol::Event;

/// After this many deaths without a library in between, no collection is loaded; after twice as many, the page gives up.
const PATIENCE: u32 = 2;

thread_local! {
    static LINK: RefCell<Option<Rc<Link>>> = const { RefCell::new(None) };
}

pub fn engine() -> Rc<Link> {
    LINK.with_borrow(Clone::clone).expect("the engine is started before any view")
}

pub(super) fn start(failures: u32) {
    let (safe, failures) = (failures >= PATIENCE, Cell::new(failures));
    let link = Link::start(move |event| match event {
        Event::Status(status) => {
            let is_new =
                app().status.with_untracked(|old| old.as_ref().is_none_or(|old| old.version != status.version));
            app().status.set(Some(status));
            failures.set(0);
            if is_new {
                *app().version.write() += 1;
            }
        }
        Event::Notice(text) => app().notices.warn(text),
        Event::PapersChanged => app().papers.notify(),
        Event::Died(cause) if failures.get() >= 2 * PATIENCE => {
            app().notices.warn(format!("The engine cannot start ({cause}). Reload the page to try again."))
        }
        Event::Died(cause) => {
            app()
                .notices
                .warn(format!("The engine stopped ({cause}) and has been restarted. Your stored games are safe."));
            app().status.set(None);
            start(failures.get() + 1);
        }
    });
    let link = link.unwrap_or_else(|cause| panic!("no worker could be started: {cause}"));
    let opening = link.open(safe).send();
    LINK.set(Some(link));
    attempt(async move { opening.finish(&|_| {}).await.map(drop) });
}

/// Stores one of the page's own records as JSON, or with `None` deletes it.
pub fn put_paper(key: impl Into<String>, value: Option<&impl Serialize>) {
    let putting = engine().put_paper(key.into(), value.and_then(|value| serde_json::to_string(value).ok())).send();
    attempt(async move { putting.finish(&|_| {}).await.map(drop) });
}

/// Those whose key starts with `prefix`.
pub async fn stored_papers<T: DeserializeOwned>(prefix: &str) -> Outcome<Vec<(String, T)>> {
    let papers = engine().papers(prefix.to_owned()).run().await?;
    Ok(papers.into_iter().filter_map(|(key, json)| Some((key, serde_json::from_str(&json).ok()?))).collect())
}
