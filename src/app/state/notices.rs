//! Short messages that float over the page.

use std::sync::Arc;
use std::time::Duration;

use futures::future::{FutureExt, LocalBoxFuture};
use leptos::prelude::*;

use crate::app::outcome::Outcome;
use crate::app::words::{Words, sentence, t};

/// Notices without an action that are shown at a time.
const PLAIN: usize = 4;

#[derive(Clone)]
pub struct Action {
    pub label: &'static str,
    pub run: Arc<dyn Fn() + Send + Sync>,
}

impl Action {
    pub fn new(label: &'static str, run: impl Fn() + Send + Sync + 'static) -> Action {
        Action { label, run: Arc::new(run) }
    }
}

#[derive(Clone)]
pub struct Notice {
    pub id: u32,
    pub text: String,
    pub is_warning: bool,
    pub actions: Vec<Action>,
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
        self.expire(self.add(text.into(), false, Vec::new()), 4);
    }

    /// It stays until it is closed.
    pub fn warn(self, text: impl Words) {
        self.add(text.words(), true, Vec::new());
    }

    /// A warning with ways out of it.
    pub fn ask(self, text: String, actions: Vec<Action>) -> u32 {
        self.add(text, true, actions)
    }

    pub fn offer(self, text: impl Into<String>, label: &'static str, action: impl Fn() + Send + Sync + 'static) -> u32 {
        self.add(text.into(), false, vec![Action::new(label, action)])
    }

    pub fn offer_undo(self, text: impl Into<String>, undo: impl Fn() + Send + Sync + 'static) -> u32 {
        let id = self.offer(text, t!("undo"), undo);
        self.expire(id, 20);
        id
    }

    fn expire(self, id: u32, seconds: u64) {
        set_timeout(move || self.dismiss(id), Duration::from_secs(seconds));
    }

    fn add(self, text: String, is_warning: bool, actions: Vec<Action>) -> u32 {
        *self.last_id.write_value() += 1;
        let id = self.last_id.get_value();
        let text = sentence(&text);
        self.shown.update(|shown| {
            // An action may be the only way back to some work, so no other notice displaces it.
            shown.retain(|old| !old.actions.is_empty() || old.text != text);
            shown.push(Notice { id, text, is_warning, actions });
            let plain: Vec<_> = (0..shown.len()).filter(|&place| shown[place].actions.is_empty()).collect();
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
