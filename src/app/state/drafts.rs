//! Unsaved documents as stored page entries, so that they outlive the page.
//!
//! A small document is one page entry, `draft/<id>`. A large one stores the games that it was opened with once, in parts
//! named `draft-part/<id>/<number>`, and its draft says only how it differs from them. `draft-parts/<id>` counts the
//! parts. It is written before them and deleted after them, so that parts without a draft can be found.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures::future::{FutureExt, LocalBoxFuture, Shared};
use leptos::prelude::*;
use serde::{Deserialize, Deserializer, Serialize};

use super::document::Document;
use super::engine::Engine;
use super::games::{Games, Run};
use crate::app::outcome::Outcome;
use crate::app::words::t;
use crate::record::{Game, Node};
use crate::worker::lock;
use crate::worker::protocol::types::Origin;

/// Bytes of SGF from which a collection is stored in parts, and that a part holds.
const LARGE: usize = 50_000;
const PART: usize = 1_000_000;

/// Stored as JSON. Every later release must go on reading it.
#[derive(Serialize, Deserialize)]
pub(super) struct Draft {
    name: String,
    /// Empty if there are `changes`.
    sgf: String,
    #[serde(default, deserialize_with = "readable_origin")]
    origin: Option<Origin>,
    /// The current game, and the current node's place among its nodes.
    place: (usize, usize),
    /// It has not changed since it was downloaded.
    #[serde(default)]
    downloaded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    changes: Option<Changes>,
}

/// A draft whose origin cannot be read is a file of its own.
fn readable_origin<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<Origin>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(stored)?).ok())
}

#[derive(Serialize, Deserialize)]
struct Changes {
    parts: usize,
    runs: Vec<Run>,
}

impl Draft {
    /// `parts` is how many of them hold the document's texts, if any do.
    pub(super) fn of(document: &Document, parts: Option<usize>) -> Draft {
        let editor = document.games.editor();
        let node = editor.game().nodes().position(|node| node.id() == editor.cursor().node()).unwrap_or(0);
        Draft {
            name: document.name.clone(),
            sgf: if parts.is_some() { String::new() } else { document.sgf() },
            origin: document.origin,
            place: (document.games.current(), node),
            downloaded: !document.is_unsaved(),
            changes: parts.map(|parts| Changes { parts, runs: document.games.runs() }),
        }
    }
}

fn part_key(id: u64, number: usize) -> String {
    format!("draft-part/{id}/{number:05}")
}

type Once<T> = Shared<LocalBoxFuture<'static, T>>;

#[derive(Clone, Copy)]
pub(super) struct Drafts {
    engine: Engine,
    /// The drafts that this tab has locked or is waiting for.
    claimed: StoredValue<BTreeMap<u64, Once<()>>, LocalStorage>,
    /// The documents whose parts are stored or on their way, and how many they have.
    parts: StoredValue<BTreeMap<u64, Once<Outcome<usize>>>, LocalStorage>,
}

impl Drafts {
    pub fn new(engine: Engine) -> Drafts {
        Drafts {
            engine,
            claimed: StoredValue::new_local(BTreeMap::new()),
            parts: StoredValue::new_local(BTreeMap::new()),
        }
    }

    /// Waits until no other tab has a draft, and keeps it until this tab closes.
    pub async fn claim(self, id: u64) {
        let acquire = async move { std::mem::forget(lock::acquire(&format!("katachi-draft-{id}")).await) };
        let lock = self.claimed.write_value().entry(id).or_insert_with(|| acquire.boxed_local().shared()).clone();
        lock.await;
    }

    /// The documents of which anything is stored.
    pub async fn ids(self) -> Outcome<Vec<u64>> {
        let mut ids = Vec::new();
        for prefix in ["draft/", "draft-parts/"] {
            let entries = self.engine.link().page_entries(prefix.to_owned()).run().await?;
            ids.extend(entries.iter().filter_map(|(key, _)| key.strip_prefix(prefix)?.parse::<u64>().ok()));
        }
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    /// Sees that a large collection's texts are stored, and says in how many parts.
    pub async fn store_texts(self, id: u64, texts: Arc<[String]>) -> Outcome<Option<usize>> {
        let known = self.parts.read_value().get(&id).cloned();
        let storing = match known {
            Some(storing) => storing,
            None if texts.len() < 2 || texts.iter().map(String::len).sum::<usize>() < LARGE => return Ok(None),
            None => self.write_parts(id, texts).boxed_local().shared(),
        };
        self.parts.write_value().insert(id, storing.clone());
        storing.await.map(Some).inspect_err(|_| _ = self.parts.write_value().remove(&id))
    }

    /// For when the storage has been cleared.
    pub fn forget_parts(self) {
        self.parts.write_value().clear();
    }

    /// One at a time, so that the page answers in between.
    async fn write_parts(self, id: u64, texts: Arc<[String]>) -> Outcome<usize> {
        let bytes: usize = texts.iter().map(String::len).sum();
        let parts = texts.chunks(texts.len().div_ceil(bytes.div_ceil(PART)));
        let count = parts.len();
        self.engine.write_page_entry(format!("draft-parts/{id}"), Some(&count)).await?;
        for (number, part) in parts.enumerate() {
            self.engine.write_page_entry(part_key(id, number), Some(part)).await?;
        }
        Ok(count)
    }

    pub async fn write(self, id: u64, draft: Option<Draft>) -> Outcome<()> {
        self.engine.write_page_entry(format!("draft/{id}"), draft.as_ref()).await
    }

    pub async fn delete_parts(self, id: u64) -> Outcome<()> {
        let storing = self.parts.write_value().remove(&id);
        if let Some(storing) = storing {
            _ = storing.await;
        }
        let key = format!("draft-parts/{id}");
        let Some(count) = self.engine.stored_page_entry(&key).await? else { return Ok(()) };
        for number in 0..count {
            self.engine.write_page_entry(part_key(id, number), None::<&()>).await?;
        }
        self.engine.write_page_entry(key, None::<&()>).await
    }

    pub async fn read(self, id: u64) -> Outcome<Option<Document>> {
        let Some(draft) = self.engine.stored_page_entry::<Draft>(&format!("draft/{id}")).await? else {
            return Ok(None);
        };
        let mut games = match draft.changes {
            Some(changes) => self.read_parts(id, changes).await?,
            None => Game::from_sgf(&draft.sgf).into(),
        };
        let (game, node) = draft.place;
        games.select(game);
        let node = games.editor().game().nodes().nth(node).map(Node::id);
        games.editor_mut().go(node.unwrap_or_default());
        let mut document = Document {
            id,
            origin: draft.origin,
            is_downloaded: draft.downloaded,
            ..Document::unsaved(draft.name, games)
        };
        if draft.downloaded {
            document.mark_saved();
        }
        Ok(Some(document))
    }

    async fn read_parts(self, id: u64, Changes { parts, runs }: Changes) -> Outcome<Games> {
        let mut texts = Vec::new();
        for number in 0..parts {
            let Some(part) = self.engine.stored_page_entry::<Vec<String>>(&part_key(id, number)).await? else {
                // The games after a gap would take the wrong places, so they are left out.
                self.engine.notices.warn(t!("some-unchanged-games-unsaved"));
                return Ok(Games::from_runs(texts, runs));
            };
            texts.extend(part);
        }
        self.parts.write_value().insert(id, std::future::ready(Ok(parts)).boxed_local().shared());
        Ok(Games::from_runs(texts, runs))
    }
}
