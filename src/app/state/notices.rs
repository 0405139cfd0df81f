//! Short messages that float over the page.

use std::sync::Arc;
use std::time::Duration;

use futures::future::{FutureExt, LocalBoxFuture};
use leptos::prelude::*;

use crate::app::words::sentence;
use crate::worker::Outcome;

/// Notices without an action that are shown at a time.
const PLAIN: usize = 4;

#[derive(Clone)]
pub struct Action {
    pub label: &'static str,
    pub run: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone)]
pub struct Notice {
    pub id: u32,
    pub text: String,
    pub is_warning: bool,
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Default)]
pub struct Notices {
    pub shown: RwSignal<Vec<Notice>>,
    last_id: StoredValue<u32>,
}

impl Notices {
    /// Runs something to its end, and shows the user any error.
    pub fn attempt(self, work: impl Future<Output = Outcome<()>> + 'static) {
        self.spawn(work.boxed_local());
    }

    fn spawn(self, work: LocalBoxFuture<'static, Outcome<()>>) {
        wasm_bindgen_futures::spawn_local(async move { work.await.unwrap_or_else(|cause| self.warn(cause)) });
    }

    /// It goes by itself.
    pub fn tell(self, text: impl Into<String>) {
        self.expire(self.add(text.into(), false, None), 4);
    }

    /// It stays until it is closed.
    pub fn warn(self, text: impl Into<String>) {
        self.add(text.into(), true, None);
    }

    pub fn offer(self, text: impl Into<String>, label: &'static str, action: impl Fn() + Send + Sync + 'static) -> u32 {
        self.add(text.into(), false, Some(Action { label, run: Arc::new(action) }))
    }

    pub fn offer_undo(self, text: impl Into<String>, undo: impl Fn() + Send + Sync + 'static) {
        self.expire(self.offer(text, "Undo", undo), 20);
    }

    fn expire(self, id: u32, seconds: u64) {
        set_timeout(move || self.dismiss(id), Duration::from_secs(seconds));
    }

    fn add(self, text: String, is_warning: bool, action: Option<Action>) -> u32 {
        *self.last_id.write_value() += 1;
        let id = self.last_id.get_value();
        let text = sentence(&text);
        self.shown.update(|shown| {
            // An action may be the only way back to some work, so no other notice displaces it.
            shown.retain(|old| old.action.is_some() || old.text != text);
            shown.push(Notice { id, text, is_warning, action });
            let plain: Vec<_> = (0..shown.len()).filter(|&place| shown[place].action.is_none()).collect();
            if plain.len() > PLAIN {
                shown.remove(plain[0]);
            }
        });
        id
    }

    pub fn last_id(self) -> u32 {
        self.last_id.get_value()
    }

    pub fn dismiss(self, id: u32) {
        self.shown.update(|shown| shown.retain(|notice| notice.id != id));
    }
}
