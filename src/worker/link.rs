//! Calls into a worker.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use foldhash::HashMap;
use futures::StreamExt;
use futures::channel::mpsc;
use gloo::events::EventListener;
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use web_sys::{MessageEvent, Worker};

use super::browser::{describe, failure};
use super::lock;
use super::protocol::types::*;
use super::protocol::{Event, with_calls};
use super::wire::{Reply, Request, decode, encode, pack, unpack};
use crate::library::message::{Error, Result};

#[wasm_bindgen]
extern "C" {
    /// From `web/boot.js` in a page and `web/worker.js` in a worker. Gives the worker and its name,
    /// which may be another than was asked for. The worker holds a lock of that name while it lives.
    #[wasm_bindgen(catch, js_name = startEngine)]
    fn start_engine(name: &str) -> Result<js_sys::Array, JsValue>;
}

enum Part {
    Partial(ByteBuf, JsValue),
    Done(Result<ByteBuf>, JsValue),
}

/// A worker, which ends when this is dropped.
pub struct Link {
    worker: Worker,
    calls: RefCell<HashMap<u32, mpsc::UnboundedSender<Part>>>,
    last_call: Cell<u32>,
    is_dead: Cell<bool>,
    /// The name of the worker's lock, until it has spoken and so is known to hold it.
    lock: Cell<Option<String>>,
    on_event: Box<dyn Fn(Event)>,
    _listeners: [EventListener; 2],
}

impl Link {
    pub fn start(on_event: impl Fn(Event) + 'static) -> Result<Rc<Link>> {
        let started = start_engine(&format!("katachi-worker-{}", js_sys::Math::random())).map_err(failure)?;
        let (worker, name): (Worker, _) = (started.get(0).unchecked_into(), started.get(1).as_string());
        Ok(Rc::new_cyclic(|link: &Weak<Link>| {
            let (for_messages, for_errors) = (link.clone(), link.clone());
            let _listeners = [
                EventListener::new(&worker, "message", move |event| {
                    if let Some(link) = for_messages.upgrade() {
                        link.receive(event.unchecked_ref());
                    }
                }),
                EventListener::new(&worker, "error", move |event| {
                    if let Some(link) = for_errors.upgrade() {
                        link.die(describe(event.into()));
                    }
                }),
            ];
            let (calls, last_call, is_dead) = Default::default();
            Link {
                worker: worker.clone(),
                calls,
                last_call,
                is_dead,
                lock: name.into(),
                on_event: Box::new(on_event),
                _listeners,
            }
        }))
    }

    fn receive(self: &Rc<Link>, event: &MessageEvent) {
        if let Some(name) = self.lock.take() {
            // A worker that is killed says nothing, but its lock comes free.
            let link = Rc::downgrade(self);
            wasm_bindgen_futures::spawn_local(async move {
                if let (Some(_), Some(link)) = (lock::acquire(&name).await, link.upgrade()) {
                    link.die("it was shut down".into());
                }
            });
        }
        let (call, part) = match unpack(event.data()) {
            Ok((Reply::Done(call, result), attachment)) => (call, Part::Done(result, attachment)),
            Ok((Reply::Partial(call, bytes), attachment)) => (call, Part::Partial(bytes, attachment)),
            Ok((Reply::Event(Event::Died(cause)), _)) => return self.die(cause),
            Err(error) => return self.die(error.to_string()),
            Ok((Reply::Event(event), _)) => return (self.on_event)(event),
        };
        if let Some(caller) = self.calls.borrow().get(&call) {
            _ = caller.unbounded_send(part);
        }
    }

    fn die(&self, cause: String) {
        if !self.is_dead.replace(true) {
            self.worker.terminate();
            self.calls.take();
            (self.on_event)(Event::Died(cause));
        }
    }

    fn send(&self, request: &Request, attachment: &JsValue) -> Result<()> {
        let (message, transfer) = pack(request, attachment);
        self.worker.post_message_with_transfer(&message, &transfer).map_err(failure)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// A call that has not been sent.
#[must_use]
pub struct Call<T> {
    link: Rc<Link>,
    name: &'static str,
    arguments: ByteBuf,
    attachment: JsValue,
    result: PhantomData<T>,
}

/// A call that has been sent. Dropping it asks it to stop at its next step.
pub struct Running<T> {
    pending: Pending,
    result: PhantomData<T>,
}

struct Pending {
    link: Rc<Link>,
    number: u32,
    parts: mpsc::UnboundedReceiver<Part>,
    is_done: bool,
}

impl Pending {
    fn new(link: Rc<Link>, name: &str, arguments: ByteBuf, attachment: &JsValue) -> Pending {
        let (number, (sender, parts)) = (link.last_call.get() + 1, mpsc::unbounded());
        link.last_call.set(number);
        match link.send(&Request::Call(number, name.to_owned(), arguments), attachment) {
            Ok(()) => link.calls.borrow_mut().extend((!link.is_dead.get()).then_some((number, sender))),
            Err(cause) => _ = sender.unbounded_send(Part::Done(Err(cause), JsValue::UNDEFINED)),
        }
        Pending { link, number, parts, is_done: false }
    }

    async fn next(&mut self) -> Part {
        let part = self.parts.next().await.unwrap_or_else(|| Part::Done(Err(Error::EngineStopped), JsValue::UNDEFINED));
        self.is_done = matches!(part, Part::Done(..));
        part
    }

    async fn finish(mut self, on_progress: &dyn Fn(f64)) -> Result<(ByteBuf, JsValue)> {
        loop {
            match self.next().await {
                Part::Partial(bytes, _) => on_progress(decode(&bytes)?),
                Part::Done(result, attachment) => return Ok((result?, attachment)),
            }
        }
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.link.calls.borrow_mut().remove(&self.number);
        if !self.is_done {
            _ = self.link.send(&Request::Cancel(self.number), &JsValue::UNDEFINED);
        }
    }
}

impl<T: DeserializeOwned> Call<T> {
    pub fn attach(self, attachment: &JsValue) -> Call<T> {
        Call { attachment: attachment.clone(), ..self }
    }

    pub fn send(self) -> Running<T> {
        Running { pending: Pending::new(self.link, self.name, self.arguments, &self.attachment), result: PhantomData }
    }

    pub async fn run(self) -> Result<T> {
        Ok(self.send().finish(&|_| {}).await?.0)
    }
}

impl<T: DeserializeOwned> Running<T> {
    /// The result and its attachment. `on_progress` gets the part that is done, from 0 to 1.
    pub async fn finish(self, on_progress: &dyn Fn(f64)) -> Result<(T, JsValue)> {
        let (bytes, attachment) = self.pending.finish(on_progress).await?;
        Ok((decode(&bytes)?, attachment))
    }

    /// For a call that sends things other than progress: the next of them, or `None` at its end.
    pub(super) async fn next<P: DeserializeOwned>(&mut self) -> Result<Option<(P, JsValue)>> {
        match self.pending.next().await {
            Part::Partial(bytes, attachment) => Ok(Some((decode(&bytes)?, attachment))),
            Part::Done(result, _) => result.map(|_| None),
        }
    }
}

macro_rules! methods {
    ($($kind:ident { $($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)* })*) => {
        impl Link {
            $($(pub fn $name(self: &Rc<Link>, $($argument: $type),*) -> Call<$result> {
                let arguments = encode(&($($argument,)*));
                Call { link: self.clone(), name: stringify!($name), arguments, attachment: JsValue::UNDEFINED, result: PhantomData }
            })*)*
        }
    };
}
with_calls!(methods);
