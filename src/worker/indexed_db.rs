//! IndexedDB as a [`Store`].

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::FutureExt;
use rexie::{KeyRange, ObjectStore, Rexie, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::blob::{buffer, bytes};
use crate::library::ids::SourceId;
use crate::library::message::{Error, Result};
use crate::library::store::{Entry, Guard, Later, Store, Table, Write};

/// By [`Table`]. An upgrade would delete any that is not listed.
const TABLES: [&str; 5] = ["meta", "originals", "index", "papers", "handles"];
/// The stored format has a version of its own, so that a tab of an earlier release never blocks an upgrade.
const VERSION: u32 = 1;
/// Longer texts are stored as bytes, since a string has a limit.
const MAX_TEXT: usize = 1 << 20;

pub struct IndexedDb {
    connection: RefCell<Rc<Rexie>>,
    /// The browser closes the connection when the site's data is cleared.
    pub was_closed: Cell<bool>,
}

fn failure(error: impl Into<rexie::Error>) -> Error {
    Error::Storage(error.into().to_string())
}

/// Runs `work` to its end even if the caller stops waiting: a request that is dropped throws when its event comes.
async fn to_the_end<T: 'static>(work: impl Future<Output = Result<T>> + 'static) -> Result<T> {
    let (send, receive) = futures::channel::oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move { _ = send.send(work.await) });
    receive.await.map_err(|_| Error::EngineStopped)?
}

async fn connect() -> Result<Rc<Rexie>> {
    let builder = Rexie::builder("katachi").version(VERSION);
    let builder = TABLES.iter().fold(builder, |builder, name| builder.add_object_store(ObjectStore::new(name)));
    let explain =
        |error| if format!("{error:?}").contains("VersionError") { Error::NewerLibrary } else { Error::NoStorage };
    builder.build().await.map(Rc::new).map_err(explain)
}

fn starting_with(prefix: &str) -> rexie::Result<KeyRange> {
    Ok(KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?)
}

impl IndexedDb {
    pub async fn open() -> Result<IndexedDb> {
        Ok(IndexedDb { connection: connect().await?.into(), was_closed: false.into() })
    }

    async fn begin(&self, tables: &[&str], mode: TransactionMode) -> Result<Transaction> {
        let begin = || self.connection.borrow().transaction(tables, mode);
        if let Ok(transaction) = begin() {
            return Ok(transaction);
        }
        let connection = to_the_end(connect()).await?;
        self.connection.replace(connection);
        self.was_closed.set(true);
        begin().map_err(failure)
    }

    async fn reader(&self, table: Table) -> Result<rexie::Store> {
        let name = TABLES[table as usize];
        self.begin(&[name], TransactionMode::ReadOnly).await?.store(name).map_err(failure)
    }

    async fn value(&self, table: Table, key: String) -> Result<Option<JsValue>> {
        let store = self.reader(table).await?;
        to_the_end(async move { store.get(key.into()).await.map_err(failure) }).await
    }

    pub async fn handle(&self, source: SourceId) -> Result<Option<JsValue>> {
        self.value(Table::Handles, source.to_string()).await
    }

    pub async fn put_handle(&self, source: SourceId, handle: JsValue) -> Result<()> {
        let name = TABLES[Table::Handles as usize];
        let store = self.begin(&[name], TransactionMode::ReadWrite).await?.store(name).map_err(failure)?;
        to_the_end(async move { store.put(&handle, Some(&source.to_string().into())).await.map(drop).map_err(failure) })
            .await
    }
}

impl Store for IndexedDb {
    fn get(&self, table: Table, key: &str) -> Later<'_, Result<Option<Vec<u8>>>> {
        self.value(table, key.to_owned()).map(|value| Ok(value?.map(bytes))).boxed_local()
    }

    fn scan(&self, table: Table, prefix: &str) -> Later<'_, Result<Vec<Entry>>> {
        let prefix = prefix.to_owned();
        async move {
            let store = self.reader(table).await?;
            let read = async move {
                let range = starting_with(&prefix)?;
                let (keys, values) =
                    futures::join!(store.get_all_keys(Some(range.clone()), None), store.get_all(Some(range), None));
                Ok((keys?, values?))
            };
            let (keys, values) = to_the_end(read.map(|read: rexie::Result<_>| read.map_err(failure))).await?;
            Ok(keys.into_iter().zip(values).filter_map(|(key, value)| Some((key.as_string()?, bytes(value)))).collect())
        }
        .boxed_local()
    }

    fn commit(&self, writes: Vec<Write>, guard: Option<Guard>) -> Later<'_, Result<()>> {
        async move {
            let mut tables: Vec<_> =
                writes.iter().map(Write::table).chain(guard.as_ref().map(|_| Table::Meta)).collect();
            tables.sort_unstable();
            tables.dedup();
            let names: Vec<_> = tables.into_iter().map(|table| TABLES[table as usize]).collect();
            let transaction = self.begin(&names, TransactionMode::ReadWrite).await?;
            to_the_end(transact(transaction, writes, guard)).await
        }
        .boxed_local()
    }

    fn is_durable(&self) -> bool {
        true
    }
}

async fn transact(transaction: Transaction, writes: Vec<Write>, guard: Option<Guard>) -> Result<()> {
    // Dropping a transaction does not roll it back, and `done` is `Ok` for one that was aborted.
    match write_all(&transaction, writes, guard).await {
        Ok(true) => transaction.done().await.is_ok_and(|end| end.is_committed()).then_some(()).ok_or(Error::DiskFull),
        failed => {
            _ = transaction.abort().await;
            Err(if failed.is_ok() { Error::Outdated } else { Error::DiskFull })
        }
    }
}

/// Says whether the guard held.
async fn write_all(transaction: &Transaction, writes: Vec<Write>, guard: Option<Guard>) -> rexie::Result<bool> {
    if let Some(guard) = guard
        && transaction.store(TABLES[Table::Meta as usize])?.get(guard.key.into()).await?.map(bytes) != guard.value
    {
        return Ok(false);
    }
    let write = async |write: Write| {
        let store = transaction.store(TABLES[write.table() as usize])?;
        match write {
            Write::Put(table, key, value) => {
                // Earlier releases look for a string to learn the format.
                let is_text = matches!(table, Table::Meta | Table::Page) && value.len() <= MAX_TEXT;
                let stored = is_text
                    .then(|| str::from_utf8(&value).ok())
                    .flatten()
                    .map_or_else(|| buffer(&value), JsValue::from);
                drop(value);
                store.put(&stored, Some(&key.into())).await.map(drop)
            }
            Write::Delete(_, key) => store.delete(key.into()).await,
            Write::DeleteAll(_, prefix) => store.delete(starting_with(&prefix)?.into()).await,
        }
    };
    let written = futures::future::join_all(writes.into_iter().map(write)).await;
    written.into_iter().try_for_each(|done| done).map(|()| true)
}
