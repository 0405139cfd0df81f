//! The page's own records, which the worker stores without looking inside.

use super::Outcome;
use super::engine::Engine;
use super::serve::Task;
use super::store::Table;

impl Engine {
    pub async fn papers(&self, _: &Task, prefix: String) -> Outcome<Vec<(String, String)>> {
        self.opened().await.papers(&prefix).await
    }

    pub async fn put_paper(&self, _: &Task, key: String, text: Option<String>) -> Outcome<()> {
        let is_shared = key.starts_with("saved/") || key == "settings";
        self.opened().await.commit(vec![(Table::Papers, key, text.map(Into::into))], None).await?;
        if is_shared {
            self.tell_tabs("papers");
        }
        Ok(())
    }
}
