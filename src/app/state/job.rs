//! Work that goes on in the engine while the page stays alive.

use futures::FutureExt;
use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::app;
use crate::worker::Outcome;
use crate::worker::link::Call;

/// Runs something to its end, and shows the user any error.
pub fn attempt(work: impl Future<Output = Outcome<()>> + 'static) {
    spawn(work.boxed_local());
}

fn spawn(work: LocalBoxFuture<'static, Outcome<()>>) {
    wasm_bindgen_futures::spawn_local(async move { work.await.unwrap_or_else(|cause| app().notices.warn(cause)) });
}

/// One piece of work at a time. Newer work cancels older, and so does the end of the view that made the job.
#[derive(Clone, Copy)]
pub struct Job {
    running: StoredValue<Option<AbortHandle>>,
    /// From 0 to 1 while it runs.
    pub progress: RwSignal<Option<f64>>,
}

impl Default for Job {
    fn default() -> Job {
        let job = Job { running: StoredValue::new(None), progress: RwSignal::new(None) };
        on_cleanup(move || job.cancel());
        job
    }
}

impl Job {
    pub fn run(self, work: impl Future<Output = Outcome<()>> + 'static) {
        self.run_boxed(work.boxed_local());
    }

    fn run_boxed(self, work: LocalBoxFuture<'static, Outcome<()>>) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.running.set_value(Some(handle));
        self.progress.set(Some(0.0));
        attempt(async move { work.await.inspect(|_| _ = self.progress.try_set(None)).unwrap_or(Ok(())) });
    }

    /// Makes a call whose progress is the job's. Gives its result and attachment.
    pub async fn follow<T: DeserializeOwned>(self, call: Call<T>) -> Outcome<(T, wasm_bindgen::JsValue)> {
        call.send().finish(&move |part| _ = self.progress.try_set(Some(part))).await
    }

    fn cancel(self) {
        self.running.try_update_value(Option::take).flatten().into_iter().for_each(|handle| handle.abort());
    }

    pub fn stop(self) {
        self.cancel();
        self.progress.set(None);
    }

    pub fn is_running(self) -> bool {
        self.progress.with(Option::is_some)
    }
}

/// The answer to a call, asked again when the signals that it reads change, or the library does.
/// An answer to an earlier call is withdrawn at once; one about an earlier library stays until the next comes.
pub fn ask<T: DeserializeOwned + Send + Sync + 'static>(
    call: impl Fn() -> Option<Call<T>> + 'static,
) -> (ReadSignal<Option<T>>, Job) {
    let (answer, job) = (RwSignal::new(None), Job::default());
    Effect::new(move |before: Option<u32>| {
        let version = app().version.get();
        if before.is_none_or(|before| before == version) {
            answer.set(None);
        }
        match call() {
            Some(call) => job.run(async move { job.follow(call).await.map(|(found, _)| answer.set(Some(found))) }),
            None => job.stop(),
        }
        version
    });
    (answer.read_only(), job)
}
