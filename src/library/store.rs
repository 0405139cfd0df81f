//! Where a library is kept: values by key, written all or nothing.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures::FutureExt;
use futures::future::{LocalBoxFuture, ready};

use super::message::{Error, Result};

pub type Later<'a, T> = LocalBoxFuture<'a, T>;
/// A key and its value.
pub type Entry = (String, Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// The journal, the records, refusals and the bin.
    Meta,
    /// The files of each segment.
    Originals,
    /// The game info and the shards of each segment. It can be rebuilt from the originals.
    Index,
    /// What the page keeps: settings, saved searches and unsaved games.
    Page,
    /// The folder of each source, which only a browser can read.
    Handles,
}

#[derive(Clone, Debug)]
pub enum Write {
    Put(Table, String, Vec<u8>),
    Delete(Table, String),
    /// Deletes every key that starts so.
    DeleteAll(Table, String),
}

impl Write {
    pub fn table(&self) -> Table {
        let (Write::Put(table, ..) | Write::Delete(table, _) | Write::DeleteAll(table, _)) = self;
        *table
    }

    pub fn key(&self) -> &str {
        let (Write::Put(_, key, _) | Write::Delete(_, key) | Write::DeleteAll(_, key)) = self;
        key
    }

    pub fn is_deletion(&self) -> bool {
        !matches!(self, Write::Put(..))
    }
}

/// A key of [`Table::Meta`], and the value that it must still have.
#[derive(Clone, Debug)]
pub struct Guard {
    pub key: &'static str,
    pub value: Option<Vec<u8>>,
}

pub trait Store {
    fn get(&self, table: Table, key: &str) -> Later<'_, Result<Option<Vec<u8>>>>;

    /// Every key that starts with `prefix`, in order, with its value.
    fn scan(&self, table: Table, prefix: &str) -> Later<'_, Result<Vec<Entry>>>;

    /// Writes all or nothing, and goes on if the caller stops waiting. It fails with [`Error::Outdated`] if the
    /// guard does not hold. Deleting alone never fails for lack of room.
    fn commit(&self, writes: Vec<Write>, guard: Option<Guard>) -> Later<'_, Result<()>>;

    /// Whether it will be opened again. If not, nothing is written that is in memory anyway.
    fn is_durable(&self) -> bool;
}

type Values = BTreeMap<(Table, String), Vec<u8>>;

#[derive(Default)]
pub struct MemoryStore(Mutex<Values>);

impl MemoryStore {
    pub fn values(&self) -> MutexGuard<'_, Values> {
        lock(&self.0)
    }

    fn write(&self, writes: Vec<Write>, guard: Option<Guard>) -> Result<()> {
        let mut values = self.values();
        if guard.is_some_and(|guard| values.get(&(Table::Meta, guard.key.into())) != guard.value.as_ref()) {
            return Err(Error::Outdated);
        }
        for write in writes {
            match write {
                Write::Put(table, key, value) => drop(values.insert((table, key), value)),
                Write::Delete(table, key) => drop(values.remove(&(table, key))),
                Write::DeleteAll(table, prefix) => {
                    values.retain(|key, _| key.0 != table || !key.1.starts_with(&prefix))
                }
            }
        }
        Ok(())
    }
}

impl Store for MemoryStore {
    fn get(&self, table: Table, key: &str) -> Later<'_, Result<Option<Vec<u8>>>> {
        ready(Ok(self.values().get(&(table, key.to_owned())).cloned())).boxed_local()
    }

    fn scan(&self, table: Table, prefix: &str) -> Later<'_, Result<Vec<Entry>>> {
        let values = self.values();
        let onward = values.range((table, prefix.to_owned())..);
        let found = onward.take_while(|(key, _)| key.0 == table && key.1.starts_with(prefix));
        ready(Ok(found.map(|(key, value)| (key.1.clone(), value.clone())).collect())).boxed_local()
    }

    fn commit(&self, writes: Vec<Write>, guard: Option<Guard>) -> Later<'_, Result<()>> {
        ready(self.write(writes, guard)).boxed_local()
    }

    fn is_durable(&self) -> bool {
        false
    }
}

/// What a mutex guards here is swapped whole, so a panic elsewhere cannot leave it half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
