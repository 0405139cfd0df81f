//! The novelties that recur over many games.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::Region;
use super::position::canonical;
use crate::index::Line;
use crate::library::{GameId, Library, Selection};
use crate::search::{Query, SearchResult, Step};

/// A way of leaving known play, and the games that took it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    /// The last known position. In a corner it is shown so that Black departs.
    pub query: Query,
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
    pub fn new(library: &Library, games: &Selection) -> Departures {
        let pending: Vec<_> = games.scope(library, false).games.ones().rev().map(|id| id as GameId).collect();
        Departures { total: pending.len(), pending, found: HashMap::default() }
    }

    /// Games done, and games in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.pending.len(), self.total)
    }

    /// Looks at one game. Says whether there was one left.
    pub fn step(&mut self, library: &Library, reference: &Selection) -> bool {
        let Some(id) = self.pending.pop() else { return false };
        let Some(line) = library.changes(id).map(|(size, changes)| Line::new(size, changes)) else { return true };
        let others = library.without_copies_of(&[library.table.games[id as usize].summary.identity], reference);
        for novelty in Region::ALL
            .into_iter()
            .filter_map(|region| library.last_known(&line, region, others.as_ref().unwrap_or(reference)).ok()?)
        {
            let Some(played) = novelty.played else { continue };
            if let (query, Some(step)) =
                canonical(&novelty.query, Some(Step { color: played.color, point: played.point }))
            {
                self.found.entry((query, step)).or_default().push((id, played.move_number));
            }
        }
        true
    }

    /// The `most` commonest. Among equals, the earlier departure comes first.
    pub fn finish(self, library: &Library, reference: &Selection, most: usize) -> Vec<Departure> {
        let mut found: Vec<_> = self.found.into_iter().collect();
        found.sort_by_key(|(_, games)| (std::cmp::Reverse(games.len()), games[0].1, games[0].0));
        let departure = |((query, played), games): ((Query, Step), Vec<(GameId, u32)>)| {
            let own: Vec<_> = games.iter().map(|game| library.table.games[game.0 as usize].summary.identity).collect();
            let others = library.without_copies_of(&own, reference);
            let reference = others.as_ref().unwrap_or(reference);
            Departure { known: library.search_in(&query, reference).unwrap_or_default(), query, played, games }
        };
        found.into_iter().take(most).map(departure).collect()
    }
}

impl Library {
    /// The `most` commonest ways in which `games` leave the play of `reference`.
    pub fn departures(&self, games: &Selection, reference: &Selection, most: usize) -> Vec<Departure> {
        let mut job = Departures::new(self, games);
        while job.step(self, reference) {}
        job.finish(self, reference, most)
    }
}
