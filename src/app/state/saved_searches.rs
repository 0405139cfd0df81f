//! Saved searches, each a page entry of its own.

use leptos::prelude::*;

use super::engine::Engine;
use crate::app::outcome::{Outcome, failure};
use crate::app::words::t;
use crate::study::SavedSearch;
use crate::worker::protocol::types::{BinId, BinKind};

pub fn new_search_key() -> String {
    format!("saved/{}-{}", js_sys::Date::now(), js_sys::Math::random())
}

impl Engine {
    /// With `None` it deletes.
    pub async fn store_search(self, key: String, saved: Option<SavedSearch>) -> Outcome<()> {
        self.write_page_entry(key, saved.as_ref()).await.inspect(|()| self.page_entries.notify())
    }

    pub fn discard_search(self, key: String, saved: SavedSearch) {
        self.notices.attempt(async move {
            let name = &saved.name;
            let json = serde_json::to_string(&saved).expect("it is plain data");
            let binned = self
                .put_in_bin(BinKind::SavedSearch, name.clone(), json)
                .await
                .map_err(|cause| failure(t!("stays-since-could-not", name = name, cause = cause)))?;
            self.store_search(key.clone(), None).await?;
            self.notices.offer_undo(t!("deleted-name", name = name), move || {
                self.notices.attempt(self.restore_search(key.clone(), saved.clone(), binned));
            });
            Ok(())
        });
    }

    /// Does not double one that has come back in another way.
    pub async fn restore_search(self, key: String, saved: SavedSearch, binned: BinId) -> Outcome<()> {
        let stored = self.stored_page_entries::<SavedSearch>("saved/").await?;
        if stored.iter().all(|(_, other)| *other != saved) {
            self.store_search(key, Some(saved)).await?;
        }
        self.erase_from_bin(vec![binned]).await
    }
}
