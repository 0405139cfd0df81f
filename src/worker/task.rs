//! One call while it runs.

use std::cell::Cell;
use std::task::Poll;

use futures::FutureExt;
use futures::future::{Either, poll_fn, select};
use futures::task::AtomicWaker;
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel};

use super::browser::random_id;
use super::protocol::Event;
use super::wire::{Reply, encode, pack};
use crate::library::host::Host;
use crate::library::message::{Error, Result};
use crate::library::store::{Later, MemoryStore, Store};

/// Milliseconds of work after which a task lets messages in.
const SLICE: f64 = 8.0;

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn reply(reply: &Reply, attachment: &JsValue) {
    let (message, transfer) = pack(reply, attachment);
    _ = scope().post_message_with_transfer(&message, &transfer);
}

pub fn announce(event: Event) {
    reply(&Reply::Event(event), &JsValue::UNDEFINED);
}

/// Work that nobody has called for has the number 0.
#[derive(Default)]
pub struct Task {
    number: u32,
    /// What came with the call, and what goes back with the result.
    pub attachment: JsValue,
    pub returned: Cell<JsValue>,
    slice_start: Cell<f64>,
    /// How far it has come, from 0 to 1, and whether that is measured in stages.
    reached: Cell<f64>,
    has_stages: Cell<bool>,
    is_cancelled: Cell<bool>,
    waiting: AtomicWaker,
    /// A worker without a library has no other.
    store: MemoryStore,
}

impl Task {
    pub fn new(number: u32, attachment: JsValue) -> Task {
        Task { number, attachment, slice_start: js_sys::Date::now().into(), ..Task::default() }
    }

    pub fn attach(&self, value: impl Into<JsValue>) {
        self.returned.set(value.into());
    }

    pub fn send(&self, value: &impl Serialize, attachment: &JsValue) {
        if self.number > 0 {
            reply(&Reply::Partial(self.number, encode(value)), attachment);
        }
    }

    pub fn progress(&self, part: f64) {
        self.send(&part, &JsValue::UNDEFINED);
    }

    /// It stops at its next step, and so never in the middle of a commit.
    pub fn cancel(&self) {
        self.is_cancelled.set(true);
        self.waiting.wake();
    }

    /// Waits for something that may be given up.
    pub async fn unless_cancelled<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let cancelled = poll_fn(|context| {
            self.waiting.register(context.waker());
            if self.is_cancelled.get() { Poll::Ready(()) } else { Poll::Pending }
        });
        match select(cancelled, std::pin::pin!(work)).await {
            Either::Left(_) => Err(Error::Stopped),
            Either::Right((result, _)) => result,
        }
    }
}

impl Host for Task {
    fn store(&self) -> &dyn Store {
        &self.store
    }

    fn new_id(&self) -> u64 {
        random_id()
    }

    fn stage(&self, done: usize, total: usize) {
        self.has_stages.set(true);
        self.reached.set(done as f64 / total.max(1) as f64);
    }

    /// Now and then reports progress and lets other messages in, a cancellation among them.
    fn step(&self, done: usize, total: usize) -> Later<'_, Result<()>> {
        async move {
            if total > 0 && !self.has_stages.get() {
                self.reached.set(done as f64 / total as f64);
            }
            if js_sys::Date::now() - self.slice_start.get() >= SLICE {
                self.progress(self.reached.get());
                pause().await;
                self.slice_start.set(js_sys::Date::now());
            }
            if self.is_cancelled.get() { Err(Error::Stopped) } else { Ok(()) }
        }
        .boxed_local()
    }
}

/// Returns to the event loop. A timer would do so for at least 4 ms.
async fn pause() {
    let Ok(channel) = MessageChannel::new() else { return };
    let echo = js_sys::Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = wasm_bindgen_futures::JsFuture::from(echo).await;
    channel.port1().close();
}
