//! The calls that run the jobs of `study`.

use super::state::Engine;
use crate::library::Filter;
use crate::library::message::Result;
use crate::search::{Query, Way};
use crate::study::{Comparison, Player, TreeOptions, jobs};
use crate::worker::task::Task;

/// Items of a ranked answer that the page shows.
const SHOWN: usize = 30;

impl Engine {
    pub async fn compare(&self, task: &Task, query: Query, filters: Box<[Filter; 2]>) -> Result<Comparison> {
        self.read(task, async |snapshot, host| {
            let first = snapshot.select_for_statistics(host, &filters[0]).await?;
            let second = snapshot.select_for_statistics(host, &filters[1]).await?;
            jobs::compare(snapshot, host, &query, [&first, &second]).await
        })
        .await
    }

    pub async fn ways(&self, task: &Task, query: Query, filter: Filter) -> Result<Vec<(Way, bool)>> {
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            let mut ways = Vec::new();
            for mut way in snapshot.ways(host, &query, &selection, SHOWN).await? {
                host.step(ways.len(), SHOWN).await?;
                let is_exact = way.leads_to(&query);
                if is_exact {
                    way.hits = snapshot.search(host, &way.query, &selection, false).await?.hits;
                }
                ways.push((way, is_exact));
            }
            ways.sort_by_cached_key(|(way, _)| std::cmp::Reverse(way.hits));
            Ok(ways)
        })
        .await
    }

    pub async fn grow_tree(&self, task: &Task, query: Query, filter: Filter, options: TreeOptions) -> Result<String> {
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            Ok(jobs::tree(snapshot, host, &query, &selection, options).await?.to_record(snapshot).to_sgf())
        })
        .await
    }

    pub async fn player(&self, task: &Task, name: String, filter: Filter) -> Result<Option<Player>> {
        self.read(task, async |snapshot, host| {
            jobs::player(snapshot, host, &name, &*self.answers.select(snapshot, host, &filter).await?).await
        })
        .await
    }

    pub async fn players(&self, task: &Task, text: String, filter: Filter) -> Result<Vec<(String, u32)>> {
        self.read(task, async |snapshot, host| {
            let mut found = snapshot.players(&text, &*self.answers.select(snapshot, host, &filter).await?);
            found.truncate(2 * SHOWN);
            Ok(found)
        })
        .await
    }

    pub async fn series(&self, task: &Task, text: String, filter: Filter) -> Result<Vec<(String, u32)>> {
        self.read(task, async |snapshot, host| {
            let mut found = jobs::series(snapshot, &*self.answers.select(snapshot, host, &filter).await?, &text);
            found.truncate(2 * SHOWN);
            Ok(found)
        })
        .await
    }

    pub async fn event(&self, task: &Task, name: String, filter: Filter) -> Result<Option<jobs::Event>> {
        self.read(task, async |snapshot, host| {
            Ok(jobs::event(snapshot, &*self.answers.select(snapshot, host, &filter).await?, &name))
        })
        .await
    }
}
