//! Changes to whole collections.

use serde::{Deserialize, Serialize};

use super::bin::BinId;
use super::change::{Database, refusals_key};
use super::rewrite::{FileMove, rewrite};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, SourceId};
use crate::library::message::{Error, FileMessage, Result};
use crate::library::options::DuplicatePolicy;
use crate::library::records::{Catalog, Removal, RemovalCause};
use crate::library::store::Table;
use crate::record::{Charset, Decoding};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CollectionChange {
    Rename(String),
    Enable(bool),
    /// One place earlier, or later.
    Move {
        earlier: bool,
    },
    Duplicates(DuplicatePolicy),
}

pub async fn change(database: &Database, host: &dyn Host, ids: &[CollectionId], what: &CollectionChange) -> Result<()> {
    let mut change = database.change(host).await?;
    let catalog = &mut change.records.catalog;
    let mut ordered: Vec<_> = catalog.listed().into_iter().map(|(id, _)| id).filter(|id| ids.contains(id)).collect();
    if let CollectionChange::Move { earlier: false } = what {
        ordered.reverse();
    }
    for id in ordered {
        match what {
            CollectionChange::Rename(name) => rename(catalog, id, name.trim())?,
            CollectionChange::Enable(on) => catalog.collection_mut(id)?.enabled = *on,
            CollectionChange::Duplicates(policy) => catalog.collection_mut(id)?.duplicates = *policy,
            CollectionChange::Move { earlier } => shift(catalog, id, *earlier, ids)?,
        }
    }
    change.commit().await
}

fn rename(catalog: &mut Catalog, id: CollectionId, name: &str) -> Result<()> {
    if name.is_empty() {
        return Err(Error::NamelessCollection);
    }
    let name = catalog.free_name(id, name);
    let collection = catalog.collection_mut(id)?;
    let former = std::mem::replace(&mut collection.name, name);
    if !collection.former_names.contains(&former) {
        collection.former_names.push(former);
    }
    Ok(())
}

/// Swaps a collection with its neighbour, unless that is moving too.
fn shift(catalog: &mut Catalog, id: CollectionId, earlier: bool, moving: &[CollectionId]) -> Result<()> {
    let listed: Vec<_> = catalog.listed().into_iter().map(|(id, collection)| (id, collection.place)).collect();
    let at = listed.iter().position(|&(other, _)| other == id).ok_or(Error::NoSuchCollection)?;
    let neighbour = listed.get(if earlier { at.wrapping_sub(1) } else { at + 1 });
    if let Some(&(other, place)) = neighbour.filter(|(other, _)| !moving.contains(other)) {
        catalog.collection_mut(other)?.place = listed[at].1;
        catalog.collection_mut(id)?.place = place;
    }
    Ok(())
}

/// Moves collections to the bin. On a disk too full even for that they are deleted for good, and this gives no ids.
pub async fn remove(database: &Database, host: &dyn Host, ids: &[CollectionId]) -> Result<Vec<BinId>> {
    let mut change = database.change(host).await?;
    for &id in ids {
        change.records.catalog.collection_mut(id)?.removal =
            Some(Removal { at: host.now(), cause: RemovalCause::Removed });
    }
    match change.commit().await {
        Err(Error::DiskFull) => {}
        result => return result.map(|()| ids.iter().copied().map(BinId::Collection).collect()),
    }
    let mut change = database.change(host).await?;
    for &id in ids {
        change.erase(BinId::Collection(id));
    }
    change.commit().await.map(|()| Vec::new())
}

async fn files_of(database: &Database, host: &dyn Host, sources: &[SourceId]) -> Result<Vec<FileMove>> {
    let mut change = database.change(host).await?;
    let games = change
        .stored_games(|_, collection| collection.sources.iter().any(|source| sources.contains(&source.id)))
        .await?;
    Ok(games.files(&games.owned(|_, source| sources.contains(&source))).map(FileMove::of).collect())
}

/// Reads again, in another charset, the files of some sources for which one was guessed. Gives how many.
pub async fn correct_guess(
    database: &Database,
    host: &dyn Host,
    sources: &[SourceId],
    guessed: Charset,
    right: Charset,
) -> Result<usize> {
    let mut moves = files_of(database, host, sources).await?;
    moves.retain(|file| file.segment.is_guessed(file.file) && file.decoding.guess == Some(guessed));
    for file in &mut moves {
        file.decoding = Decoding { encoding: None, guess: Some(right) };
    }
    rewrite(database, host, &moves).await.map(|()| moves.len())
}

/// Reads the files of some sources again in an encoding, or with `None` in the one that each states or suggests.
pub async fn set_encoding(
    database: &Database,
    host: &dyn Host,
    sources: &[SourceId],
    encoding: Option<Charset>,
) -> Result<()> {
    let outdated =
        files_of(database, host, sources).await?.into_iter().filter(|file| file.decoding.encoding != encoding);
    let moves: Vec<_> = outdated.map(|file| file.in_encoding(encoding)).collect();
    rewrite(database, host, &moves).await?;
    let mut change = database.change(host).await?;
    for &source in sources {
        change.records.catalog.source_mut(source)?.encoding = encoding;
    }
    change.commit().await
}

/// The files that a collection's last imports refused, and then what was repaired in its others.
pub async fn messages(database: &Database, host: &dyn Host, id: CollectionId) -> Result<Vec<FileMessage>> {
    let mut change = database.change(host).await?;
    let sources = change.records.catalog.collections.get(&id).ok_or(Error::NoSuchCollection)?.sources.clone();
    let mut messages = Vec::new();
    for source in &sources {
        messages.extend(refusals(host, source.id).await?);
    }
    let games = change.stored_games(|other, _| other == id).await?;
    for game in games.files(&games.present) {
        let troubles = game.segment().troubles_of(game.entry().file);
        messages.extend(troubles.map(|trouble| FileMessage::new(game.path(), trouble.clone())));
    }
    Ok(messages)
}

pub async fn refusals(host: &dyn Host, source: SourceId) -> Result<Vec<FileMessage>> {
    let stored = host.store().get(Table::Meta, &refusals_key(source)).await?;
    Ok(stored.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default())
}
