//! Some of the user's work that the page keeps. Each item is a page entry of its own, so that tabs and backups merge.

use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::engine::Engine;

pub struct Kept<T> {
    engine: Engine,
    prefix: &'static str,
    /// By what follows the prefix in their keys.
    pub items: RwSignal<BTreeMap<String, T>>,
    /// Grows with each change that is made here, so that a reading which began before it is not believed.
    changes: StoredValue<u32>,
}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kept<T> {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Kept<T> {
    pub(super) fn start(engine: Engine, prefix: &'static str) -> Kept<T> {
        let kept = Kept { engine, prefix, items: RwSignal::default(), changes: StoredValue::new(0) };
        Effect::new(move || {
            engine.page_entries.track();
            engine.notices.attempt(async move {
                loop {
                    let before = kept.changes.get_value();
                    let stored = engine.stored_page_entries::<T>(prefix).await?;
                    if before == kept.changes.get_value() {
                        let stored =
                            stored.into_iter().map(|(key, item)| (key[prefix.len()..].to_owned(), item)).collect();
                        if *kept.items.read_untracked() != stored {
                            kept.items.set(stored);
                        }
                        return Ok(());
                    }
                }
            });
        });
        let store_again =
            move || kept.change(kept.items.get_untracked().into_iter().map(|(key, item)| (key, Some(item))).collect());
        Effect::watch(move || engine.cleared.track(), move |(), _, _| drop(store_again()), false);
        kept
    }

    /// Stores items in one commit, and with `None` deletes them. Gives the change that undoes it.
    pub fn change(self, changes: Vec<(String, Option<T>)>) -> Vec<(String, Option<T>)> {
        *self.changes.write_value() += 1;
        let entry = |(key, item): &(String, Option<T>)| {
            (format!("{}{key}", self.prefix), item.as_ref().and_then(|item| serde_json::to_string(item).ok()))
        };
        let storing = self.engine.link().put_page_entries(changes.iter().map(entry).collect()).send();
        self.engine.notices.attempt(async move { storing.finish(&|_| {}).await.map(drop) });
        let mut items = self.items.write();
        let apply = |(key, item): (String, Option<T>)| match item {
            Some(item) => (key.clone(), items.insert(key, item)),
            None => (key.clone(), items.remove(&key)),
        };
        let mut undoing: Vec<_> = changes.into_iter().map(apply).collect();
        undoing.reverse();
        undoing
    }
}
