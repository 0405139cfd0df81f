//! A question to the engine that matters only while its view is shown.

use futures::FutureExt;
use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::notices::Notices;
use crate::app::outcome::Outcome;
use crate::worker::link::Call;

/// One piece of work at a time. Newer work cancels older, and so does the end of the view that made the job.
#[derive(Clone, Copy)]
pub struct Job {
    notices: Notices,
    running: StoredValue<Option<AbortHandle>>,
    /// From 0 to 1 while it runs.
    pub progress: RwSignal<Option<f64>>,
}

impl Job {
    pub fn new(notices: Notices) -> Job {
        let job = Job { notices, running: StoredValue::new(None), progress: RwSignal::new(None) };
        on_cleanup(move || job.cancel());
        job
    }

    pub fn run(self, work: impl Future<Output = Outcome<()>> + 'static) {
        self.run_boxed(work.boxed_local());
    }

    fn run_boxed(self, work: LocalBoxFuture<'static, Outcome<()>>) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.running.set_value(Some(handle));
        self.progress.set(Some(0.0));
        self.notices.attempt(async move {
            let Ok(outcome) = work.await else { return Ok(()) };
            self.progress.try_set(None);
            outcome
        });
    }

    /// Makes a call whose progress is the job's.
    pub async fn follow<T: DeserializeOwned>(self, call: Call<T>) -> Outcome<T> {
        let (result, _) = call.send().finish(&move |part| _ = self.progress.try_set(Some(part))).await?;
        Ok(result)
    }

    fn cancel(self) {
        if let Some(handle) = self.running.try_update_value(Option::take).flatten() {
            handle.abort();
        }
    }

    pub fn stop(self) {
        self.cancel();
        self.progress.set(None);
    }

    pub fn is_running(self) -> bool {
        self.progress.with(Option::is_some)
    }
}
