//! The collections that the site offers, and how far the library has each.

use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal};

use super::importing::{Ended, Import, Importing};
use crate::app::outcome::{Outcome, browser_failure};
use crate::app::words::{bytes, t};

const PREFIX: &str = "offered/";

#[wasm_bindgen(raw_module = "./offers.js")]
extern "C" {
    #[wasm_bindgen(js_name = listOffers)]
    async fn list_offers() -> JsValue;
    #[wasm_bindgen(catch, js_name = downloadOffer)]
    async fn download_offer(json: String, report: JsValue, signal: AbortSignal) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = forgetDownload)]
    async fn forget_download(file: String) -> Result<(), JsValue>;
}

/// An entry of the list that `tools/offers.mjs` writes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub file: String,
    pub name: String,
    pub credit: String,
    pub bytes: f64,
    pub games: usize,
    hash: String,
}

/// What is stored about an offer that the user has asked for.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Taken {
    /// Of the version that was imported whole.
    hash: Option<String>,
    /// It was neither finished nor stopped, so the next visit goes on with it.
    is_wanted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Absent,
    Coming,
    Interrupted,
    Present,
    Outdated,
}

#[derive(Clone, Copy)]
pub struct Offers {
    importing: Importing,
    /// `None` until the site has answered.
    pub all: RwSignal<Option<Vec<Offer>>>,
    /// By file.
    taken: RwSignal<BTreeMap<String, Taken>>,
    coming: RwSignal<Vec<String>>,
}

/// Stops a download when the import that waits for it is stopped.
struct Stopper(AbortController);

impl Drop for Stopper {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn download(offer: Offer, import: Import) -> Outcome<web_sys::File> {
    let json = serde_json::to_string(&offer).unwrap_or_default();
    let report = move |received: f64, is_cut: bool| {
        let so_far = t!("size-of-other-size", size = bytes(received), other_size = bytes(offer.bytes));
        import.progress.set(received / offer.bytes);
        import.doing.set(match is_cut {
            true => t!("connection-cut-at-download", so_far = so_far),
            false => t!("downloading-name-so-far", name = offer.name, so_far = so_far),
        });
    };
    report(0.0, false);
    let stopper = Stopper(AbortController::new().map_err(browser_failure)?);
    let report = Closure::<dyn Fn(f64, bool)>::new(report).into_js_value();
    download_offer(json, report, stopper.0.signal()).await.map(JsCast::unchecked_into).map_err(browser_failure)
}

impl Offers {
    pub(super) fn start(importing: Importing) -> Offers {
        let offers =
            Offers { importing, all: RwSignal::default(), taken: RwSignal::default(), coming: RwSignal::default() };
        let engine = importing.engine;
        let is_loaded = Memo::new(move |_| engine.status.read().is_some());
        Effect::new(move || {
            engine.page_entries.track();
            if is_loaded.get() {
                engine.notices.attempt(offers.look());
            }
        });
        window_event_listener(leptos::ev::online, move |_| engine.notices.attempt(offers.look()));
        offers
    }

    /// Reads the site's list, goes on with what was cut off, and tells of updates.
    async fn look(self) -> Outcome<()> {
        let engine = self.importing.engine;
        let all: Vec<Offer> =
            serde_json::from_str(&list_offers().await.as_string().unwrap_or_default()).unwrap_or_default();
        let stored = if all.is_empty() { Vec::new() } else { engine.stored_page_entries::<Taken>(PREFIX).await? };
        self.taken.set(stored.into_iter().map(|(key, taken)| (key[PREFIX.len()..].to_owned(), taken)).collect());
        let known = self.all.get_untracked().unwrap_or_default();
        self.all.set(Some(all.clone()));
        for offer in all.into_iter().filter(|offer| !known.contains(offer)) {
            if self.taken.read_untracked().get(&offer.file).is_some_and(|taken| taken.is_wanted) {
                self.add(offer);
            } else if untrack(|| self.standing(&offer)) == Standing::Outdated {
                let text = t!("has-been-updated-on", name = offer.name, size = bytes(offer.bytes));
                engine.notices.offer(text, t!("update"), move || self.add(offer.clone()));
            }
        }
        Ok(())
    }

    pub fn standing(self, offer: &Offer) -> Standing {
        let mut sources = self.importing.engine.collections().into_iter().flat_map(|collection| collection.sources);
        let source = sources.find(|source| source.name.as_ref() == Some(&offer.file));
        let hash = self.taken.read().get(&offer.file).and_then(|taken| taken.hash.clone());
        match (source, hash) {
            _ if self.coming.read().contains(&offer.file) => Standing::Coming,
            (Some(source), _) if source.is_partial => Standing::Interrupted,
            (Some(_), Some(hash)) if hash == offer.hash => Standing::Present,
            (Some(_), Some(_)) => Standing::Outdated,
            _ => Standing::Absent,
        }
    }

    fn note(self, file: &str, change: impl FnOnce(&mut Taken)) {
        let mut all = self.taken.write();
        let taken = all.entry(file.to_owned()).or_default();
        change(taken);
        self.importing.engine.put_page_entry(format!("{PREFIX}{file}"), Some(taken));
    }

    /// Downloads and imports it.
    pub fn add(self, offer: Offer) {
        if self.coming.read_untracked().contains(&offer.file) {
            return;
        }
        self.coming.write().push(offer.file.clone());
        self.note(&offer.file, |taken| taken.is_wanted = true);
        let Offer { file, hash, name, .. } = offer.clone();
        let then = move |ended: &Ended| {
            let is_whole = ended.cut_short.is_none() && !ended.report.collections.is_empty();
            self.coming.write().retain(|other| *other != file);
            self.note(&file, |taken| {
                taken.is_wanted = false;
                taken.hash = is_whole.then_some(hash).or(taken.hash.take());
            });
            if ended.cut_short.is_none() {
                wasm_bindgen_futures::spawn_local(async { _ = forget_download(file).await });
            }
        };
        self.importing.add_download(name, move |import| download(offer, import), then);
    }
}
