//! Keeps the address and the browser's history in step with the search and the screen.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::documents::Documents;
use super::engine::Engine;
use super::navigation::Screen;
use super::searches::{Search, Searches};
use crate::app::outcome::failure;
use crate::app::words::t;
use crate::worker::link::Call;
use crate::worker::protocol::types::{OldKey, Opened, RecordId};

/// The call that gives the game of a link, and the move to show. `link` is what follows `#game=`.
fn linked_game(engine: Engine, link: &str) -> Option<(Call<Opened>, u32)> {
    let (record, move_number) = link.split_once("&move=").unwrap_or((link, "0"));
    if let Ok(record) = record.parse() {
        return Some((engine.link().game(RecordId(record)), move_number.parse().ok()?));
    }
    // Release 0.1 wrote JSON.
    let json = String::from(js_sys::decode_uri_component(link).ok()?);
    let (key, move_number): (OldKey, u32) = serde_json::from_str(&json).ok()?;
    Some((engine.link().game_by_old_key(key), move_number))
}

/// The browser forgets its oldest entries, and then says nothing when it is sent to one.
const TRAVEL_MS: u32 = 400;

/// What one entry of the browser's history shows.
#[derive(Clone, PartialEq)]
struct Entry {
    /// In the trail of searches.
    place: usize,
    search: Search,
    screen: Screen,
    /// The player or the event that the screen is about.
    subject: String,
}

/// The entries that this visit has made. Undo and redo travel among them, so that Back and Undo take the same steps.
#[derive(Default)]
struct Entries {
    /// Tells them from those of a visit before a reload.
    visit: f64,
    all: Vec<Entry>,
    at: usize,
    /// Set while the browser is on its way to an entry that the page shows already.
    travel: Option<Timeout>,
}

#[derive(Clone, Copy)]
struct Address {
    searches: Searches,
    documents: Documents,
    entries: StoredValue<Entries, LocalStorage>,
}

/// The screen, the visit and the place of the current entry, as far as the page has noted them there.
fn stored_state() -> Vec<f64> {
    let state = window().history().and_then(|history| history.state()).unwrap_or_default();
    js_sys::Array::of1(&state).flat(1).iter().filter_map(|number| number.as_f64()).collect()
}

impl Address {
    fn now(self) -> Entry {
        let navigation = self.documents.navigation;
        let screen = navigation.screen.get();
        let subject = navigation.subject(screen).map(|(_, name)| name.get()).unwrap_or_default();
        Entry { place: self.searches.place(), search: self.searches.get(), screen, subject }
    }

    /// Makes this the last entry: a new one with that address, or else the current one of the browser.
    /// A search that has only been amended takes the place of what it was.
    fn note(self, entry: Entry, address: Option<&str>) {
        let mut entries = self.entries.write_value();
        let is_amended = address.is_some()
            && entry.search.sketch.around.is_some()
            && entries
                .all
                .get(entries.at)
                .is_some_and(|last| *last == Entry { search: last.search.clone(), ..entry.clone() });
        let at = if entries.all.is_empty() { 0 } else { entries.at + usize::from(!is_amended) };
        let state: js_sys::Array =
            [f64::from(entry.screen as u8), entries.visit, at as f64].map(JsValue::from).iter().collect();
        let noted = window().history().and_then(|history| match address {
            Some(_) if !is_amended => history.push_state_with_url(&state, "", address),
            _ => history.replace_state_with_url(&state, "", address),
        });
        // Safari refuses more than 100 entries in a few seconds. The next change makes up for it.
        if noted.is_ok() {
            entries.all.truncate(at);
            entries.all.push(entry);
            entries.at = at;
        }
    }

    fn push(self, entry: Entry) {
        let subject = self.documents.navigation.subject(entry.screen).filter(|_| !entry.subject.is_empty());
        let subject = subject.map(|(key, _)| format!("{key}={}", js_sys::encode_uri_component(&entry.subject)));
        let parts = subject.into_iter().chain([entry.search.to_fragment()]).filter(|part| !part.is_empty());
        let address = match parts.collect::<Vec<_>>().join("&") {
            fragment if fragment.is_empty() => window().location().pathname().unwrap_or_default(),
            fragment => format!("#{fragment}"),
        };
        self.note(entry, Some(&address));
    }

    /// Brings the browser to what the page shows.
    fn write(self) {
        let now = untrack(|| self.now());
        let mut entries = self.entries.write_value();
        let Some(current) = entries.all.get(entries.at).filter(|current| **current != now && entries.travel.is_none())
        else {
            return;
        };
        let is_step = current.place != now.place;
        let Some(known) = entries.all.iter().rposition(|entry| is_step && *entry == now) else {
            drop(entries);
            return self.push(now);
        };
        _ = window().history().and_then(|history| history.go_with_delta(known as i32 - entries.at as i32));
        entries.travel = Some(Timeout::new(TRAVEL_MS, move || {
            let timer = self.entries.write_value().travel.take();
            // A timer cannot be dropped while it runs.
            timer.map(Timeout::forget);
            self.push(untrack(|| self.now()));
        }));
    }

    /// Brings the page to the browser's current entry.
    fn read(self) {
        let state = stored_state();
        let mut entries = self.entries.write_value();
        let was_sent = entries.travel.take().is_some();
        if let [_, visit, at] = state[..]
            && let Some(entry) = entries.all.get(at as usize).filter(|_| visit == entries.visit).cloned()
        {
            entries.at = at as usize;
            drop(entries);
            let navigation = self.documents.navigation;
            // Back closes a dialog, and leaves what is behind it alone.
            let closes_dialog = !was_sent && navigation.dialog.read_untracked().is_some();
            if closes_dialog {
                navigation.close_dialog();
            }
            if was_sent || closes_dialog {
                return self.write();
            }
            self.searches.return_to(entry.place, entry.search);
            self.documents.navigation.screen.set(entry.screen);
            if let Some((_, name)) = self.documents.navigation.subject(entry.screen) {
                name.set(entry.subject);
            }
            self.entries.write_value().all[at as usize] = untrack(|| self.now());
            return;
        }
        // An entry without a state is a link that has just been followed. Any other is from an earlier visit.
        if !state.is_empty() || entries.all.is_empty() {
            *entries = Entries { visit: js_sys::Math::random(), ..Entries::default() };
        }
        let is_first = entries.all.is_empty();
        drop(entries);
        let screen =
            state.first().and_then(|&screen| Screen::ALL.iter().find(|(known, _)| f64::from(*known as u8) == screen));
        self.documents.navigation.screen.set(screen.map_or(Screen::Search, |&(screen, _)| screen));
        open_link(self.searches, self.documents);
        if is_first {
            self.searches.trail.set(Default::default());
            self.searches.filter_trail.set(Default::default());
        }
        self.note(untrack(|| self.now()), None);
    }
}

/// Shows what the address names.
fn open_link(searches: Searches, documents: Documents) {
    let Documents { notices, navigation, .. } = documents;
    let mut fragment = window().location().hash().unwrap_or_default();
    let first =
        form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).into_owned().next().unwrap_or_default();
    for (screen, _) in Screen::ALL {
        if let Some((_, name)) = navigation.subject(screen).filter(|(key, _)| *key == first.0) {
            name.set(first.1.clone());
            navigation.screen.set(screen);
            fragment = fragment.split_once('&').map(|(_, rest)| rest.to_owned()).unwrap_or_default();
        }
    }
    let Some(game) = fragment.strip_prefix("#game=") else {
        return Search::from_fragment(&fragment)
            .map_or_else(|error| notices.warn(error), |search| searches.set(search));
    };
    open_game(documents, game);
}

fn open_game(documents: Documents, link: &str) {
    let game = linked_game(documents.engine, link);
    documents.notices.attempt(async move {
        let (game, move_number) = game.ok_or_else(|| failure(t!("link-broken-names-no")))?;
        documents.open_from_library(game.run().await?, None, move_number);
        Ok(())
    });
}

/// A reload comes back to the library's game that was being read. One with changes comes back as a draft.
fn keep_reading(documents: Documents) {
    const KEY: &str = "katachi reading";
    let Ok(Some(storage)) = window().session_storage() else { return };
    let is_reading = documents.navigation.screen.get_untracked() == Screen::Editor;
    if let Some(link) = storage.get_item(KEY).ok().flatten().filter(|_| is_reading) {
        open_game(documents, &link);
    }
    Effect::new(move || {
        let link = documents.with(|document| {
            let record = document.origin.filter(|_| !document.is_unsaved())?.record;
            Some(format!("{record}&move={}", document.games.editor().cursor().move_number()))
        });
        _ = link.map_or_else(|| storage.remove_item(KEY), |link| storage.set_item(KEY, &link));
    });
}

pub(super) fn follow(searches: Searches, documents: Documents) {
    let address = Address { searches, documents, entries: StoredValue::new_local(Entries::default()) };
    address.read();
    keep_reading(documents);
    window_event_listener(leptos::ev::popstate, move |_| address.read());
    Effect::new(move || {
        address.now();
        address.write();
    });
}
