//! IndexedDB, or memory where there is none. Whatever belongs together is written in one transaction.

pub mod manifest;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use manifest::{FORMAT, FROM_NEWER};
use rexie::{ObjectStore, Rexie, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// [`MANIFEST`] and [`NOTES`], as JSON.
    Meta,
    /// By chunk.
    Originals,
    Index,
    /// The page's own records: settings, saved searches and unsaved games.
    Papers,
    /// Folder handles, by source.
    Handles,
}

const TABLES: [&str; 5] = ["meta", "originals", "index", "papers", "handles"];
pub const MANIFEST: &str = "manifest";
pub const NOTES: &str = "notes";

/// A value to store, or with `None` a key to delete.
pub type Write = (Table, String, Option<JsValue>);

pub enum Store {
    Database(Rc<Rexie>),
    Memory(RefCell<BTreeMap<(Table, String), JsValue>>),
}

impl Default for Store {
    fn default() -> Store {
        Store::Memory(RefCell::default())
    }
}

fn unreadable(error: rexie::Error) -> String {
    format!("the browser's storage could not be read ({error})")
}

/// Runs `work` to its end even if the caller is cancelled: a request that is dropped throws when its event comes.
async fn to_the_end<T: 'static>(work: impl Future<Output = Outcome<T>> + 'static) -> Outcome<T> {
    let (send, receive) = futures::channel::oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move { _ = send.send(work.await) });
    receive.await.map_err(|error| error.to_string())?
}

impl Store {
    pub async fn open() -> Outcome<Store> {
        // An upgrade deletes the stores that are not listed.
        let builder = TABLES.iter().fold(Rexie::builder("katachi").version(FORMAT), |builder, name| {
            builder.add_object_store(ObjectStore::new(name))
        });
        builder.build().await.map(|database| Store::Database(database.into())).map_err(|error| {
            match format!("{error:?}").contains("VersionError") {
                true => FROM_NEWER.into(),
                false => "This browser does not let the page use IndexedDB.".into(),
            }
        })
    }

    pub async fn get(&self, table: Table, key: impl ToString) -> Outcome<Option<JsValue>> {
        match self {
            Store::Database(database) => {
                let (store, key) = (reader(database, table)?, key.to_string().into());
                to_the_end(async move { store.get(key).await.map_err(unreadable) }).await
            }
            Store::Memory(values) => Ok(values.borrow().get(&(table, key.to_string())).cloned()),
        }
    }

    pub async fn text(&self, key: &str) -> Outcome<Option<String>> {
        Ok(self.get(Table::Meta, key).await?.and_then(|text| text.as_string()))
    }

    /// Every paper whose key starts with `prefix`.
    pub async fn papers(&self, prefix: &str) -> Outcome<Vec<(String, String)>> {
        let all: Vec<(JsValue, JsValue)> = match self {
            Store::Database(database) => {
                let range = rexie::KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
                    .map_err(|error| unreadable(error.into()))?;
                let store = reader(database, Table::Papers)?;
                to_the_end(async move { store.scan(Some(range), None, None, None).await.map_err(unreadable) }).await?
            }
            Store::Memory(values) => {
                let values = values.borrow();
                values
                    .iter()
                    .filter(|((table, key), _)| *table == Table::Papers && key.starts_with(prefix))
                    .map(|((_, key), value)| (key.into(), value.clone()))
                    .collect()
            }
        };
        Ok(all.into_iter().filter_map(|(key, value)| key.as_string().zip(value.as_string())).collect())
    }

    /// Writes all or nothing. With `revision`, only if that still is the stored manifest's.
    pub async fn commit(&self, writes: Vec<Write>, revision: Option<u32>) -> Outcome<()> {
        match self {
            Store::Database(database) => to_the_end(transact(database.clone(), writes, revision)).await,
            Store::Memory(values) => {
                for (table, key, value) in writes {
                    match value {
                        Some(value) => values.borrow_mut().insert((table, key), value),
                        None => values.borrow_mut().remove(&(table, key)),
                    };
                }
                Ok(())
            }
        }
    }
}

async fn transact(database: Rc<Rexie>, writes: Vec<Write>, revision: Option<u32>) -> Outcome<()> {
    let full =
        |detail: String| format!("the browser could not store more, most likely because the disk is full{detail}");
    let mut tables: Vec<_> = writes.iter().map(|write| TABLES[write.0 as usize]).collect();
    tables.extend(revision.map(|_| TABLES[Table::Meta as usize]));
    let transaction = database.transaction(&tables, TransactionMode::ReadWrite).map_err(unreadable)?;
    // Dropping a transaction does not roll it back, and `done` is `Ok` for one that was aborted.
    match write_all(&transaction, writes, revision).await {
        Ok(true) => transaction
            .done()
            .await
            .is_ok_and(|end| end.is_committed())
            .then_some(())
            .ok_or_else(|| full(String::new())),
        failure => {
            _ = transaction.abort().await;
            Err(failure.map_or_else(
                |error| full(format!(" ({error})")),
                |_| "another tab changed the library just then; try again".into(),
            ))
        }
    }
}

fn reader(database: &Rexie, table: Table) -> Outcome<rexie::Store> {
    let name = TABLES[table as usize];
    database
        .transaction(&[name], TransactionMode::ReadOnly)
        .and_then(|transaction| transaction.store(name))
        .map_err(unreadable)
}

/// Says whether the revision was the stored one. Locks see to that, but not every page has locks.
async fn write_all(transaction: &Transaction, writes: Vec<Write>, revision: Option<u32>) -> rexie::Result<bool> {
    if let Some(revision) = revision {
        let stored = transaction
            .store(TABLES[Table::Meta as usize])?
            .get(MANIFEST.into())
            .await?
            .and_then(|json| json.as_string());
        if manifest::Manifest::read(stored).map(|stored| stored.revision) != Ok(revision) {
            return Ok(false);
        }
    }
    let write = async |(table, key, value): Write| {
        let store = transaction.store(TABLES[table as usize])?;
        match value {
            Some(value) => store.put(&value, Some(&key.into())).await.map(drop),
            None => store.delete(key.into()).await,
        }
    };
    futures::future::join_all(writes.into_iter().map(write)).await.into_iter().try_for_each(|done| done).map(|()| true)
}
