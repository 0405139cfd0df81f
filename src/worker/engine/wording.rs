//! Players' names in other scripts, and the engine's own words in the reader's language.

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::state::Engine;
use crate::library::message::Result;
use crate::library::{LikelySpelling, spellings};
use crate::worker::task::{Task, scope};

async fn fetch_table() -> Result<Option<String>, JsValue> {
    let response: web_sys::Response = JsFuture::from(scope().fetch_with_str("players.txt")).await?.unchecked_into();
    // A host may answer for a missing file with a page.
    Ok(JsFuture::from(response.text()?).await?.as_string().filter(|text| text.starts_with('#')))
}

impl Engine {
    /// The table is needed as soon as there are games of the user's. Without it, spellings stay apart.
    pub(super) async fn load_spellings(&self) {
        if spellings::TEXT.get().is_some() || self.database.snapshot().catalog().segments.is_empty() {
            return;
        }
        let mut has_tried = self.has_fetched_spellings.lock().await;
        if !*has_tried && let Ok(Some(text)) = fetch_table().await {
            _ = spellings::TEXT.set(text);
        }
        *has_tried = true;
    }

    pub async fn spellings(&self, task: &Task) -> Result<Option<String>> {
        self.read(task, async |_, _| Ok(spellings::TEXT.get().cloned())).await
    }

    pub async fn likely_spellings(&self, task: &Task) -> Result<Vec<LikelySpelling>> {
        self.read(task, async |snapshot, _| Ok(snapshot.likely_spellings())).await
    }

    pub async fn reword(&self, _: &Task, wording: Vec<String>) -> Result<()> {
        crate::phrase::reword(wording);
        Ok(())
    }
}
