//! Short messages that float over the page.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use crate::app::words::sentence;

type Action = (&'static str, Arc<dyn Fn() + Send + Sync>);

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
    /// It goes by itself.
    pub fn tell(self, text: impl Into<String>) {
        self.expire(self.add(text.into(), false, None), 4);
    }

    /// It stays until it is closed.
    pub fn warn(self, text: impl Into<String>) {
        self.add(text.into(), true, None);
    }

    pub fn offer(self, text: impl Into<String>, label: &'static str, action: impl Fn() + Send + Sync + 'static) -> u32 {
        self.add(text.into(), false, Some((label, Arc::new(action))))
    }

    pub fn offer_undo(self, text: impl Into<String>, undo: impl Fn() + Send + Sync + 'static) {
        self.expire(self.offer(text, "Undo", undo), 20);
    }

    fn expire(self, id: u32, seconds: u64) {
        set_timeout(move || self.dismiss(id), Duration::from_secs(seconds));
    }

    fn add(self, text: String, is_warning: bool, action: Option<Action>) -> u32 {
        *self.last_id.write_value() += 1;
        let (id, text) = (self.last_id.get_value(), sentence(&text));
        self.shown.update(|shown| {
            shown.retain(|old| old.text != text);
            shown.drain(..shown.len().saturating_sub(3));
            shown.push(Notice { id, text, is_warning, action });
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
