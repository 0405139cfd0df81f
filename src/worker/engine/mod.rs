//! The page's worker. Each file has some of its calls, which run the core's jobs.

mod answers;
mod browsing;
mod collections;
mod files;
mod host;
mod importing;
mod lessons;
mod notes;
mod reviewing;
mod state;
mod studies;
mod wording;

use std::rc::Rc;

pub use state::Engine;

use crate::library::message::Result;

impl Engine {
    /// Runs a call, and then tells the page and the other tabs what it has changed.
    pub async fn around<T>(self: &Rc<Self>, call: impl Future<Output = Result<T>>) -> Result<T> {
        self.calls.set(self.calls.get() + 1);
        let result = call.await;
        self.calls.set(self.calls.get() - 1);
        self.after_call().await;
        result
    }
}
