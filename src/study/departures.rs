//! The novelties that recur over many games.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::novelty::{Region, last_known, without_copies_of};
use super::position::canonical;
use crate::index::MainLine;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::{GameId, Selection};
use crate::search::{Query, SearchResult, Step};

/// A way of leaving known play, and the games that took it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Departure {
    /// The last known position. In a corner it is shown so that Black departs.
    pub query: Query,
    /// The move that left it.
    pub played: Step,
    /// Each game, with the number of that move in it.
    pub games: Vec<(GameId, u32)>,
    /// What the reference games did there.
    pub known: SearchResult,
}

/// Finds the novelties of some games against others, a game at a time.
pub struct Departures {
    pending: Vec<GameId>,
    total: usize,
    found: HashMap<(Query, Step), Vec<(GameId, u32)>>,
}

impl Departures {
    pub(crate) fn of(snapshot: &Snapshot, games: &Selection) -> Departures {
        let pending: Vec<_> = snapshot.scope(games, false).games.ones().rev().map(|id| id as GameId).collect();
        Departures { total: pending.len(), pending, found: HashMap::default() }
    }

    /// Games done, and games in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.pending.len(), self.total)
    }

    /// Looks at one game. Says whether there was one left.
    pub(crate) async fn advance(
        &mut self,
        snapshot: &Snapshot,
        host: &dyn Host,
        reference: &Selection,
    ) -> Result<bool> {
        let Some(id) = self.pending.pop() else { return Ok(false) };
        let Some(game) = snapshot.games().get(id) else { return Ok(true) };
        let Some(changes) = snapshot.main_line(host, game).await? else { return Ok(true) };
        let line = MainLine::new(game.summary().size, changes);
        let others = without_copies_of(snapshot, &[game.summary().identity], reference);
        for region in Region::ALL {
            let Some(novelty) = last_known(snapshot, host, &line, region, &others, 1).await? else { continue };
            let Some(played) = novelty.played else { continue };
            if let (query, Some(step)) =
                canonical(&novelty.query, Some(Step { color: played.color, point: played.point }))
            {
                self.found.entry((query, step)).or_default().push((id, played.move_number));
            }
        }
        Ok(true)
    }

    /// The `most` that are in the most games. Among equals, the earlier departure comes first.
    pub(crate) async fn rank(
        self,
        snapshot: &Snapshot,
        host: &dyn Host,
        reference: &Selection,
        most: usize,
    ) -> Result<Vec<Departure>> {
        let mut found: Vec<_> = self.found.into_iter().collect();
        found.sort_by_cached_key(|(_, games)| {
            (std::cmp::Reverse(games.chunk_by(|a, b| a.0 == b.0).count()), games[0].1, games[0].0)
        });
        let mut departures = Vec::new();
        for ((query, played), games) in found.into_iter().take(most) {
            let own = games.iter().filter_map(|&(id, _)| snapshot.games().get(id));
            let own: Vec<_> = own.map(|game| game.summary().identity).collect();
            let known = snapshot.search(host, &query, &without_copies_of(snapshot, &own, reference), false).await?;
            departures.push(Departure { query, played, games, known });
        }
        Ok(departures)
    }
}

/// The `most` commonest ways in which `games` leave the play of `reference`.
pub async fn departures(
    snapshot: &Snapshot,
    host: &dyn Host,
    games: &Selection,
    reference: &Selection,
    most: usize,
) -> Result<Vec<Departure>> {
    let mut job = Departures::of(snapshot, games);
    while job.advance(snapshot, host, reference).await? {
        let (done, total) = job.progress();
        host.step(done, total).await?;
    }
    job.rank(snapshot, host, reference, most).await
}
