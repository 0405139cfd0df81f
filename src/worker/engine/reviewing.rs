//! The calls that find evidence for any position, and review games.

use super::state::Engine;
use crate::go::Point;
use crate::library::ids::{RecordId, SourceId};
use crate::library::message::{Error, Result};
use crate::library::segment::GameFacts;
use crate::library::snapshot::Snapshot;
use crate::library::{Filter, GameSet, Identity, Selection};
use crate::record::Game;
use crate::search::{Around, Query, SearchResult};
use crate::study::{MIN_GAMES, Novelty, Position, ReviewedMove, jobs};
use crate::worker::task::Task;

/// With fewer games, a name that most of them have says little.
const NAMED_GAMES: u32 = 3;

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

impl Engine {
    pub async fn near_matches(
        &self,
        task: &Task,
        query: Query,
        filter: Filter,
        found: u32,
    ) -> Result<Option<(u8, u32)>> {
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            for differences in query.differences + 1..=query.allowed_differences() {
                let games =
                    snapshot.search(host, &Query { differences, ..query.clone() }, &selection, false).await?.games;
                if games > found {
                    return Ok(Some((differences, games)));
                }
            }
            Ok(None)
        })
        .await
    }

    pub async fn widest_around(
        &self,
        task: &Task,
        position: Position,
        centre: Option<Point>,
        filter: Filter,
    ) -> Result<(Around, SearchResult)> {
        self.read(task, async |snapshot, host| {
            jobs::widest_around(
                snapshot,
                host,
                &position,
                centre,
                &*self.answers.select(snapshot, host, &filter).await?,
            )
            .await
        })
        .await
    }

    /// `itself` is the game in the library that this is an edit of.
    pub async fn known_until(
        &self,
        task: &Task,
        sgf: String,
        filter: Filter,
        itself: Option<RecordId>,
    ) -> Result<(Filter, Vec<Novelty>)> {
        let game = Game::from_sgf(&sgf).into_iter().next().ok_or(Error::NoSuchGame)?;
        let identity = GameFacts::of_sgf(&sgf).map(|facts| facts.summary.identity);
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            let own = itself.and_then(|record| snapshot.find(record).ok()).map(|game| game.summary().identity);
            let games: Vec<_> = own.into_iter().chain(identity).collect();
            let reference = except(snapshot, &filter, &selection, &games);
            let others = self.answers.select(snapshot, host, &reference).await?;
            let least = MIN_GAMES as usize;
            Ok((reference, jobs::known_until(snapshot, host, &game, &others, least).await?))
        })
        .await
    }

    pub async fn review_moves(
        &self,
        task: &Task,
        moves: Vec<(Position, Option<Point>)>,
        filter: Filter,
    ) -> Result<Vec<ReviewedMove>> {
        self.read(task, async |snapshot, host| {
            let reference = self.answers.select(snapshot, host, &filter).await?;
            jobs::review_moves(snapshot, host, &moves, &reference, MIN_GAMES).await
        })
        .await
    }

    pub async fn habits(
        &self,
        task: &Task,
        names: Vec<String>,
        filter: Filter,
    ) -> Result<Vec<(ReviewedMove, Vec<RecordId>)>> {
        self.read(task, async |snapshot, host| {
            let habits =
                jobs::habits(snapshot, host, &names, &snapshot.select_for_statistics(host, &filter).await?).await?;
            let records = |ids: Vec<_>| {
                ids.into_iter().filter_map(|id| snapshot.games().get(id)).map(|game| game.record()).collect()
            };
            Ok(habits.into_iter().map(|habit| (habit.example, records(habit.games))).collect())
        })
        .await
    }

    pub async fn likely_names(&self, task: &Task, sources: Vec<SourceId>) -> Result<Vec<(String, u32)>> {
        self.host(task).await;
        let snapshot = self.database.snapshot();
        let games = snapshot.games();
        let mut groups: Vec<_> = sources.iter().map(|&source| games.owned(|_, other| other == source)).collect();
        match sources.len() {
            0 => groups.extend(games.collections.iter().map(|(id, _)| games.owned(|other, _| other == *id))),
            1 => {}
            _ => groups.push(games.owned(|_, other| sources.contains(&other))),
        }
        let mut names = Vec::<(String, u32)>::new();
        for group in groups.into_iter().map(Selection::new) {
            let all = snapshot.scope(&group, false).games.count_ones(..) as u32;
            let busiest = snapshot.players("", &group).into_iter().next();
            let is_new = |(name, games): &(String, u32)| {
                *games >= NAMED_GAMES && games * 2 > all && names.iter().all(|known| known.0 != *name)
            };
            names.extend(busiest.filter(is_new));
        }
        Ok(names)
    }
}
