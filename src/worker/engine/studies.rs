//! The calls that run the jobs of `study`.

use super::state::Engine;
use crate::library::Filter;
use crate::library::ids::RecordId;
use crate::library::message::{Error, Result};
use crate::record::Game;
use crate::search::{Query, Way};
use crate::study::{Comparison, Departure, Novelty, Player, TreeOptions, jobs};
use crate::worker::task::Task;

/// Items of a ranked answer that the page shows.
const SHOWN: usize = 30;

impl Engine {
    pub async fn compare(&self, task: &Task, query: Query, filters: Box<[Filter; 2]>) -> Result<Comparison> {
        self.read(task, async |snapshot, host| {
            let first = snapshot.select(host, &filters[0]).await?;
            let second = snapshot.select(host, &filters[1]).await?;
            jobs::compare(snapshot, host, &query, [&first, &second]).await
        })
        .await
    }

    pub async fn ways(&self, task: &Task, query: Query, filter: Filter) -> Result<Vec<Way>> {
        self.read(task, async |snapshot, host| {
            snapshot.ways(host, &query, &*self.answers.select(snapshot, host, &filter).await?, SHOWN).await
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

    /// `itself` is the game in the library that this is an edit of.
    pub async fn novelties(
        &self,
        task: &Task,
        sgf: String,
        filter: Filter,
        itself: Option<RecordId>,
    ) -> Result<Vec<Novelty>> {
        let game = Game::from_sgf(&sgf).into_iter().next().ok_or(Error::NoSuchGame)?;
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            let own = itself.and_then(|record| snapshot.find(record).ok()).map(|game| game.summary().identity);
            jobs::novelties(snapshot, host, &game, &jobs::without_copies_of(snapshot, own.as_slice(), &selection)).await
        })
        .await
    }

    pub async fn departures(&self, task: &Task, filters: Box<[Filter; 2]>) -> Result<Vec<Departure>> {
        self.read(task, async |snapshot, host| {
            let games = snapshot.select(host, &filters[0]).await?;
            let reference = snapshot.select(host, &filters[1]).await?;
            jobs::departures(snapshot, host, &games, &reference, SHOWN).await
        })
        .await
    }

    pub async fn player(&self, task: &Task, name: String) -> Result<Option<Player>> {
        self.read(task, async |snapshot, host| jobs::player(snapshot, host, &name).await).await
    }
}
