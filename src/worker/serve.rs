//! A worker's side of the calls: it runs each as a task that can be cancelled.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;
use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use gloo::events::EventListener;
use serde::Serialize;
use serde_bytes::ByteBuf;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

use super::Outcome;
use super::engine::Engine;
use super::protocol::types::*;
use super::protocol::{Event, Reply, Request, decode, encode, pack, unpack, with_calls};

/// Milliseconds of work after which a task lets messages in.
const SLICE: f64 = 8.0;

pub(super) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn reply(reply: &Reply, attachment: &JsValue) {
    let (message, transfer) = pack(reply, attachment);
    _ = scope().post_message_with_transfer(&message, &transfer);
}

pub(super) fn announce(event: Event) {
    reply(&Reply::Event(event), &JsValue::UNDEFINED);
}

/// One call while it runs.
pub(super) struct Task {
    number: u32,
    /// What came with the call.
    pub attachment: JsValue,
    /// What goes back with the result.
    returned: Cell<JsValue>,
    slice_start: Cell<f64>,
}

impl Task {
    pub fn attach(&self, value: impl Into<JsValue>) {
        self.returned.set(value.into());
    }

    pub fn send(&self, value: &impl Serialize, attachment: &JsValue) {
        reply(&Reply::Partial(self.number, encode(value)), attachment);
    }

    pub fn progress(&self, part: f64) {
        self.send(&part, &JsValue::UNDEFINED);
    }

    /// Now and then reports progress and lets other messages in, a cancellation among them.
    pub async fn breathe(&self, done: usize, total: usize) {
        if js_sys::Date::now() - self.slice_start.get() >= SLICE {
            self.progress(done as f64 / total.max(1) as f64);
            pause().await;
            self.slice_start.set(js_sys::Date::now());
        }
    }
}

/// Returns to the event loop. A timer would do so for at least 4 ms.
pub(super) async fn pause() {
    let Ok(channel) = MessageChannel::new() else { return };
    let echo = js_sys::Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = wasm_bindgen_futures::JsFuture::from(echo).await;
    channel.port1().close();
}

/// Keeps a call's code in a function of its own, so that `tools/split-engine.mjs` can leave it for later.
#[inline(never)]
fn apart<'a, T>(call: impl Future<Output = T> + 'a) -> LocalBoxFuture<'a, T> {
    std::hint::black_box(Box::pin(call))
}

macro_rules! dispatch {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        async fn dispatch(engine: &Rc<Engine>, task: &Task, name: &str, arguments: &[u8]) -> Outcome<ByteBuf> {
            match name {
                $(stringify!($name) => {
                    let ($($argument,)*): ($($type,)*) = decode(arguments)?;
                    let result: $result = apart(engine.$name(task, $($argument),*)).await?;
                    Ok(encode(&result))
                })*
                _ => Err(format!("the engine has no call {name}")),
            }
        }
    };
}
with_calls!(dispatch);

/// Answers calls for as long as the worker lives.
pub fn serve() {
    std::panic::set_hook(Box::new(|panic| announce(Event::Died(panic.to_string()))));
    let (engine, tasks) = (Rc::new(Engine::default()), Rc::new(RefCell::new(HashMap::<u32, AbortHandle>::default())));
    let listener = EventListener::new(&scope(), "message", move |event| {
        match unpack(event.unchecked_ref::<MessageEvent>().data()) {
            Ok((Request::Call(number, name, arguments), attachment)) => {
                let (engine, running) = (engine.clone(), tasks.clone());
                let (work, handle) = abortable(async move {
                    let task =
                        Task { number, attachment, returned: Cell::default(), slice_start: js_sys::Date::now().into() };
                    let result = dispatch(&engine, &task, &name, &arguments).await;
                    reply(&Reply::Done(number, result), &task.returned.take());
                    running.borrow_mut().remove(&number);
                });
                tasks.borrow_mut().insert(number, handle);
                wasm_bindgen_futures::spawn_local(async { _ = work.await });
            }
            Ok((Request::Cancel(number), _)) => {
                tasks.borrow_mut().remove(&number).into_iter().for_each(|task| task.abort())
            }
            Err(cause) => announce(Event::Died(cause)),
        }
    });
    listener.forget();
}
