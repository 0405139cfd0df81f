//! The page's calls on "Recently deleted".

use leptos::prelude::*;

use super::engine::Engine;
use crate::app::outcome::Outcome;
use crate::worker::protocol::types::{BinId, BinKind};

impl Engine {
    pub async fn put_in_bin(self, kind: BinKind, name: String, text: String) -> Outcome<BinId> {
        self.link().put_in_bin(kind, name, text).run().await.inspect(|_| self.bin.notify())
    }

    /// Games and decisions go back into the library. Any other text is given, and stays in the bin until it is erased.
    pub async fn fetch_from_bin(self, id: BinId) -> Outcome<Option<String>> {
        self.link().fetch_from_bin(id).run().await.inspect(|_| self.bin.notify())
    }

    pub async fn erase_from_bin(self, ids: Vec<BinId>) -> Outcome<()> {
        self.link().erase_from_bin(ids).run().await.inspect(|()| self.bin.notify())
    }

    /// Tells of games or decisions that have gone to the bin, with an Undo that fetches them.
    pub fn offer_to_fetch(self, text: String, ids: Vec<BinId>) {
        self.notices.offer_undo(text, move || {
            for &id in &ids {
                self.notices.attempt(async move { self.fetch_from_bin(id).await.map(drop) });
            }
        });
    }
}
