//! Tells the page what the library holds.

use std::rc::Rc;

use super::engine::Engine;
use super::protocol::{self, Event, Status};
use super::serve::announce;

impl Engine {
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
