//! What the core's jobs get from the browser.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use futures::FutureExt;
use futures::lock::Mutex;

use crate::library::host::{Host, ShardId, Share};
use crate::library::message::{Error, Notice, Result};
use crate::library::store::{Later, MemoryStore, Store};
use crate::search::Totals;
use crate::worker::browser::{random_id, room_for_games};
use crate::worker::indexed_db::IndexedDb;
use crate::worker::lock;
use crate::worker::pool::Pool;
use crate::worker::protocol::Event;
use crate::worker::task::{Task, announce};

#[derive(Default)]
pub struct Platform {
    pub indexed_db: OnceCell<IndexedDb>,
    /// Why nothing is stored, and what stands in.
    pub memory_only: RefCell<Option<Error>>,
    memory: MemoryStore,
    /// After the engine has died in loading, no collection is loaded until the user changes one.
    pub is_cautious: Cell<bool>,
    pub pool: Rc<Pool>,
    turn: Arc<Mutex<()>>,
}

impl Platform {
    pub fn durable(&self) -> Option<&IndexedDb> {
        self.indexed_db.get().filter(|_| self.memory_only.borrow().is_none())
    }

    pub fn host<'a>(&'a self, task: &'a Task) -> TaskHost<'a> {
        TaskHost { platform: self, task, elsewhere: None }
    }
}

pub struct TaskHost<'a> {
    platform: &'a Platform,
    task: &'a Task,
    /// The store of a library other than the user's.
    pub elsewhere: Option<&'a dyn Store>,
}

impl Host for TaskHost<'_> {
    fn store(&self) -> &dyn Store {
        let own = self.platform.durable().map_or(&self.platform.memory as &dyn Store, |durable| durable);
        self.elsewhere.unwrap_or(own)
    }

    fn new_id(&self) -> u64 {
        random_id()
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn step(&self, done: usize, total: usize) -> Later<'_, Result<()>> {
        self.task.step(done, total)
    }

    fn stage(&self, done: usize, total: usize) {
        self.task.stage(done, total);
    }

    /// One at a time among this worker's tasks, and among all tabs.
    fn lock(&self) -> Later<'_, Box<dyn Any>> {
        async {
            let turn = self.platform.turn.clone().lock_owned().await;
            Box::new((lock::acquire("katachi-write").await, turn)) as Box<dyn Any>
        }
        .boxed_local()
    }

    fn notify(&self, notice: Notice) {
        announce(Event::Notice(notice));
    }

    fn room(&self) -> usize {
        if self.platform.is_cautious.get() { 0 } else { room_for_games() }
    }

    fn helper_for(&self, shard: ShardId) -> Option<usize> {
        self.platform.pool.helper_for(shard).filter(|_| self.elsewhere.is_none())
    }

    fn ask_helper(&self, helper: usize, share: Share) -> Later<'static, Option<Totals>> {
        self.platform.pool.ask(helper, share)
    }
}
