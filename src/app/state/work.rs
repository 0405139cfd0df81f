//! Long work. It belongs to the page, so it goes on when its screen is left or its dialog closed.

use futures::FutureExt;
use futures::future::{AbortHandle, Abortable, LocalBoxFuture};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use super::notices::Notices;
use crate::app::outcome::Outcome;
use crate::app::words::t;
use crate::worker::link::Call;

#[derive(Clone)]
pub struct Task {
    pub id: u32,
    /// Such as "Backing up".
    pub doing: &'static str,
    /// From 0 to 1.
    pub progress: ArcRwSignal<f64>,
    handle: AbortHandle,
}

impl Task {
    /// Makes a call whose progress is the task's. Gives its result and attachment.
    pub async fn follow<T: DeserializeOwned>(&self, call: Call<T>) -> Outcome<(T, JsValue)> {
        call.send().finish(&|part| self.progress.set(part)).await
    }

    pub fn stop(&self) {
        self.handle.abort();
    }
}

#[derive(Clone, Copy)]
pub struct Work {
    notices: Notices,
    pub tasks: RwSignal<Vec<Task>>,
    last_id: StoredValue<u32>,
}

impl Work {
    pub(super) fn new(notices: Notices) -> Work {
        Work { notices, tasks: RwSignal::default(), last_id: StoredValue::new(0) }
    }

    pub fn is_running(self) -> bool {
        !self.tasks.read().is_empty()
    }

    /// `work` ends with what to tell the user. It must not read a view's signals, which it may outlive.
    pub fn start(self, doing: &'static str, work: impl AsyncFnOnce(Task) -> Outcome<String> + 'static) {
        let (handle, registration) = AbortHandle::new_pair();
        *self.last_id.write_value() += 1;
        let task = Task { id: self.last_id.get_value(), doing, progress: ArcRwSignal::new(0.0), handle };
        self.tasks.write().push(task.clone());
        let id = task.id;
        self.see_through(id, doing, Abortable::new(async move { work(task).await }.boxed_local(), registration));
    }

    fn see_through(self, id: u32, doing: &'static str, work: Abortable<LocalBoxFuture<'static, Outcome<String>>>) {
        self.notices.attempt(async move {
            let outcome = work.await.unwrap_or_else(|_| Ok(t!("doing-was-stopped", doing = doing)));
            self.tasks.write().retain(|task| task.id != id);
            self.notices.tell(outcome?);
            Ok(())
        });
    }
}
