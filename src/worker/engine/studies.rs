//! The calls that run the jobs of `study`.

use super::state::Engine;
use crate::library::host::Host;
use crate::library::ids::RecordId;
use crate::library::message::{Error, Result};
use crate::library::segment::GameFacts;
use crate::library::snapshot::Snapshot;
use crate::library::{Filter, GameSet, Identity, Selection};
use crate::record::Game;
use crate::search::{Query, Way};
use crate::study::{Comparison, Novelty, Player, TreeOptions, jobs};
use crate::worker::protocol::Habit;
use crate::worker::task::Task;

/// Items of a ranked answer that the page shows.
const SHOWN: usize = 30;

/// A filter, which selects `selection`, less any record of some games.
fn except(snapshot: &Snapshot, filter: &Filter, selection: &Selection, games: &[Identity]) -> Filter {
    let mut copies = GameSet::with_capacity(snapshot.games().id_limit());
    copies.extend(jobs::copies_of(snapshot, games, selection).into_iter().map(|id| id as usize));
    snapshot.duplicates().add_copies(&mut copies);
    let mut filter = filter.clone();
    filter.except.extend(snapshot.games().each(&copies).map(|game| game.record()));
    filter.except.sort_unstable();
    filter.except.dedup();
    filter
}

async fn habits(snapshot: &Snapshot, host: &dyn Host, [mine, others]: &[Filter; 2]) -> Result<Vec<Habit>> {
    let own = snapshot.select(host, mine).await?;
    let all_others = snapshot.select(host, others).await?;
    let mut habits = Vec::new();
    for found in jobs::departures(snapshot, host, &own, &all_others, SHOWN).await? {
        let games = found.games.iter().filter_map(|&(id, _)| snapshot.games().get(id));
        let reference =
            except(snapshot, others, &all_others, &games.map(|game| game.summary().identity).collect::<Vec<_>>());
        let known = snapshot.search(host, &found.query, &snapshot.select(host, &reference).await?, false).await?;
        let with_move = Query { sequence: vec![found.played], ..found.query.clone() };
        let games = snapshot.search(host, &with_move, &own, false).await?.games;
        habits.push(Habit { query: found.query, played: found.played, games, known, reference });
    }
    habits.sort_by_cached_key(|habit| std::cmp::Reverse(habit.games));
    Ok(habits)
}

impl Engine {
    pub async fn compare(&self, task: &Task, query: Query, filters: Box<[Filter; 2]>) -> Result<Comparison> {
        self.read(task, async |snapshot, host| {
            let first = snapshot.select(host, &filters[0]).await?;
            let second = snapshot.select(host, &filters[1]).await?;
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

    /// `itself` is the game in the library that this is an edit of.
    pub async fn novelties(
        &self,
        task: &Task,
        sgf: String,
        filter: Filter,
        itself: Option<RecordId>,
    ) -> Result<(Vec<Novelty>, Filter)> {
        let game = Game::from_sgf(&sgf).into_iter().next().ok_or(Error::NoSuchGame)?;
        let identity = GameFacts::of_sgf(&sgf).map(|facts| facts.summary.identity);
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            let own = itself.and_then(|record| snapshot.find(record).ok()).map(|game| game.summary().identity);
            let games: Vec<_> = own.into_iter().chain(identity).collect();
            let reference = except(snapshot, &filter, &selection, &games);
            let others = if reference == filter { selection } else { snapshot.select(host, &reference).await?.into() };
            Ok((jobs::novelties(snapshot, host, &game, &others).await?, reference))
        })
        .await
    }

    pub async fn departures(&self, task: &Task, filters: Box<[Filter; 2]>) -> Result<Vec<Habit>> {
        self.read(task, async |snapshot, host| habits(snapshot, host, &filters).await).await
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
