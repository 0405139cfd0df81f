//! Where deleted and replaced work stays for a while.

use serde::{Deserialize, Serialize};

use super::change::{Change, Database};
use crate::index::GameId;
use crate::library::host::Host;
use crate::library::ids::{CollectionId, Digest, SourceId};
use crate::library::message::{Error, Result};
use crate::library::records::{Edit, Pair, Removal, RemovalCause, Source};
use crate::library::snapshot::Games;
use crate::library::store::{Table, Write};

pub const DAYS_KEPT: u64 = 30;

/// The list of what is kept is read without the things themselves.
const LABELS: &str = "bin/";
const CONTENTS: &str = "binned/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BinId {
    Text(Digest),
    Collection(CollectionId),
}

/// Stored as JSON, so later releases must go on reading each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinKind {
    /// SGF of a file that was closed without saving.
    ClosedFile,
    /// SGF of a game that was deleted from an open file.
    DeletedGame,
    /// SGF of an edit that another edit, or the original, took the place of.
    ReplacedEdit,
    /// JSON of a saved search.
    SavedSearch,
    /// So many decisions on duplicates that were taken back.
    Decisions(usize),
    /// So many games of a collection.
    Games(RemovalCause, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BinItem {
    pub id: BinId,
    pub kind: BinKind,
    /// That of the file, game, search or collection.
    pub name: String,
    /// Milliseconds since 1970.
    pub at: u64,
}

impl Change<'_> {
    /// Keeps a text. The same text is kept once.
    pub fn bin_text(&mut self, kind: BinKind, name: String, text: &str) -> BinId {
        let digest = Digest::of(text.as_bytes());
        let item = BinItem { id: BinId::Text(digest), kind, name, at: self.host.now() };
        let label = serde_json::to_vec(&item).expect("it is plain data");
        self.writes.push(Write::Put(Table::Meta, format!("{LABELS}{digest}"), label));
        self.writes.push(Write::Put(Table::Meta, format!("{CONTENTS}{digest}"), text.into()));
        item.id
    }

    pub fn bin_edit(&mut self, edit: &Edit) -> BinId {
        let players = edit.facts().map(|game| [&game.players.black, &game.players.white]);
        let names: Vec<_> = players.into_iter().flatten().flatten().map(String::as_str).collect();
        self.bin_text(BinKind::ReplacedEdit, names.join(" – "), &edit.sgf)
    }

    /// Moves some of [`Change::stored_games`] to a collection of their own in the bin.
    pub fn bin_games(&mut self, games: &Games, ids: Vec<GameId>, cause: RemovalCause) -> Option<BinId> {
        let name = games.get(*ids.first()?)?.collection()?.name.clone();
        let id = CollectionId(self.host.new_id());
        let source = SourceId(self.host.new_id());
        let collection = self.records.catalog.add_collection(id, name, Default::default());
        collection.removal = Some(Removal { at: self.host.now(), cause });
        collection.sources.push(Source { id: source, ..Source::default() });
        self.assign(games, ids, Some(source));
        Some(BinId::Collection(id))
    }

    pub fn erase(&mut self, id: BinId) {
        match id {
            BinId::Collection(id) => drop(self.records.catalog.collections.remove(&id)),
            BinId::Text(digest) => {
                self.writes
                    .extend([LABELS, CONTENTS].map(|part| Write::Delete(Table::Meta, format!("{part}{digest}"))));
            }
        }
    }
}

/// All that is kept, the latest first.
pub async fn list(database: &Database, host: &dyn Host) -> Result<Vec<BinItem>> {
    let labels = host.store().scan(Table::Meta, LABELS).await?;
    let mut items: Vec<BinItem> = labels.iter().filter_map(|(_, json)| serde_json::from_slice(json).ok()).collect();
    let snapshot = database.snapshot();
    let counts = snapshot.catalog().game_counts();
    for (&id, collection) in snapshot.catalog().collections.iter() {
        if let Some(Removal { at, cause }) = collection.removal {
            let kind = BinKind::Games(cause, counts[&id]);
            items.push(BinItem { id: BinId::Collection(id), kind, name: collection.name.clone(), at });
        }
    }
    items.sort_by_cached_key(|item| std::cmp::Reverse(item.at));
    Ok(items)
}

pub async fn put(database: &Database, host: &dyn Host, kind: BinKind, name: String, text: &str) -> Result<BinId> {
    let mut change = database.change(host).await?;
    let id = change.bin_text(kind, name, text);
    change.commit().await.map(|()| id)
}

/// Puts games or decisions back into the library. Any other text is given to the caller, and stays in the bin too.
pub async fn fetch(database: &Database, host: &dyn Host, id: BinId) -> Result<Option<String>> {
    let mut change = database.change(host).await?;
    match id {
        BinId::Collection(id) => {
            let catalog = &mut change.records.catalog;
            let name = catalog.free_name(id, &catalog.collections.get(&id).ok_or(Error::NotInBin)?.name);
            let collection = catalog.collections.get_or_default(id);
            collection.name = name;
            collection.removal = None;
        }
        BinId::Text(digest) => {
            let stored = host.store().get(Table::Meta, &format!("{CONTENTS}{digest}")).await?.ok_or(Error::NotInBin)?;
            let Ok(verdicts) = serde_json::from_slice::<Vec<(Pair, bool)>>(&stored) else {
                return String::from_utf8(stored).map(Some).map_err(|_| Error::NotInBin);
            };
            for (pair, is_same) in verdicts {
                if !change.records.notes.verdicts.contains_key(&pair) {
                    change.records.notes.verdicts.insert(pair, is_same);
                }
            }
            change.erase(id);
        }
    }
    change.commit().await.map(|()| None)
}

/// Deletes for good the items for which `is_due` holds, and gives their number.
pub async fn erase(database: &Database, host: &dyn Host, is_due: impl Fn(&BinItem) -> bool) -> Result<usize> {
    let mut change = database.change(host).await?;
    let mut due = list(database, host).await?;
    due.retain(is_due);
    if !due.is_empty() {
        for item in &due {
            change.erase(item.id);
        }
        change.commit().await?;
    }
    Ok(due.len())
}

pub async fn erase_old(database: &Database, host: &dyn Host) -> Result<usize> {
    erase(database, host, |item| host.now().saturating_sub(item.at) > DAYS_KEPT * 86_400_000).await
}
