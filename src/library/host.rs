//! What a job needs from wherever it runs.
//!
//! A job is an `async fn` that calls [`Host::step`] between its steps. A worker lets other calls in there,
//! and [`run`] goes straight on.

use std::any::Any;
use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll, Waker};

use futures::FutureExt;
use futures::future::ready;
use serde::{Deserialize, Serialize};

use super::ids::SegmentId;
use super::message::{Notice, Result};
use super::store::{Later, MemoryStore, Store};
use crate::index::{GameId, Mask};
use crate::search::{Query, Totals};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ShardId {
    pub segment: SegmentId,
    pub number: u32,
}

/// The part of a search that a helper does.
#[derive(Serialize, Deserialize)]
pub struct Share {
    pub query: Query,
    pub with_history: bool,
    /// One more than the greatest id.
    pub games: usize,
    /// Each shard, the id of its segment's first game, and the rows to look at.
    pub shards: Vec<(ShardId, GameId, Mask)>,
}

pub trait Host {
    fn store(&self) -> &dyn Store;

    /// A number above 0 and below 2⁵³ that it has never given before, here or elsewhere.
    fn new_id(&self) -> u64;

    /// Milliseconds since 1970.
    fn now(&self) -> u64 {
        0
    }

    /// Hears how far the job has come, unless `total` is 0. It fails if the job is to stop.
    fn step(&self, _done: usize, _total: usize) -> Later<'_, Result<()>> {
        ready(Ok(())).boxed_local()
    }

    /// Hears how far a job has come that is made of other jobs. From then on, their steps say nothing about that.
    fn stage(&self, _done: usize, _total: usize) {}

    /// Waits until nothing else is changing the store, and keeps it so until the result is dropped.
    fn lock(&self) -> Later<'_, Box<dyn Any>> {
        ready(Box::new(()) as Box<dyn Any>).boxed_local()
    }

    fn notify(&self, _notice: Notice) {}

    /// How many games fit in memory.
    fn room(&self) -> usize {
        usize::MAX
    }

    /// The helper that has a copy of a shard.
    fn helper_for(&self, _shard: ShardId) -> Option<usize> {
        None
    }

    /// Starts a helper on its share. It gives `None` if the helper fails.
    fn ask_helper(&self, _helper: usize, _share: Share) -> Later<'static, Option<Totals>> {
        ready(None).boxed_local()
    }
}

/// The host of a library that lives in memory.
#[derive(Default)]
pub struct MemoryHost {
    store: MemoryStore,
    last_id: AtomicU64,
}

impl Host for MemoryHost {
    fn store(&self) -> &dyn Store {
        &self.store
    }

    fn new_id(&self) -> u64 {
        self.last_id.fetch_add(1, Ordering::Relaxed) + 1
    }
}

/// Runs a job to its end. Its host must never wait for anything.
pub fn run<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);
    loop {
        if let Poll::Ready(result) = job.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
