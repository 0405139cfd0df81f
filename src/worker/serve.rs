//! A worker's side of the calls: it runs each as a task.

use std::cell::{LazyCell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;
use futures::FutureExt;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

use super::engine::Engine;
use super::helper::Helper;
use super::importer::ImportWorker;
use super::protocol::types::*;
use super::protocol::{Event, with_calls};
use super::task::{Task, announce, reply, scope};
use super::wire::{Reply, Request, decode, encode, unpack};
use crate::library::message::{Error, Result};

/// A worker is of the kind whose calls it gets.
struct Worker {
    engine: LazyCell<Rc<Engine>>,
    importer: ImportWorker,
    helper: Helper,
    tasks: RefCell<HashMap<u32, Rc<Task>>>,
}

macro_rules! dispatch {
    ($($kind:ident { $($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)* })*) => {
        async fn dispatch(worker: &Worker, task: &Task, name: &str, arguments: ByteBuf) -> Result<ByteBuf> {
            match name {
                $($(stringify!($name) => {
                    let ($($argument,)*): ($($type,)*) = decode(&arguments)?;
                    drop(arguments);
                    let result: $result = worker.$kind.around(worker.$kind.$name(task, $($argument),*).boxed_local()).await?;
                    Ok(encode(&result))
                })*)*
                _ => Err(Error::Other(format!("the engine has no call {name}"))),
            }
        }
    };
}
with_calls!(dispatch);

/// What a worker does around each call, which for all but the engine is nothing.
trait Plain {
    fn around<T>(&self, call: T) -> T {
        call
    }
}

impl Plain for ImportWorker {}
impl Plain for Helper {}

/// Answers calls for as long as the worker lives.
pub fn serve() {
    std::panic::set_hook(Box::new(|panic| announce(Event::Died(panic.to_string()))));
    let worker = Rc::new(Worker {
        engine: LazyCell::new(Rc::default),
        importer: ImportWorker::default(),
        helper: Helper::default(),
        tasks: RefCell::default(),
    });
    let on_message = move |event: &web_sys::Event| match unpack(event.unchecked_ref::<MessageEvent>().data()) {
        Ok((Request::Call(number, name, arguments), attachment)) => {
            let task = Rc::new(Task::new(number, attachment));
            let worker = worker.clone();
            worker.tasks.borrow_mut().insert(number, task.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let result = dispatch(&worker, &task, &name, arguments).await;
                reply(&Reply::Done(number, result), &task.returned.take());
                worker.tasks.borrow_mut().remove(&number);
            });
        }
        Ok((Request::Cancel(number), _)) => {
            if let Some(task) = worker.tasks.borrow().get(&number) {
                task.cancel();
            }
        }
        Err(error) => announce(Event::Died(error.to_string())),
    };
    EventListener::new(&scope(), "message", on_message).forget();
}
