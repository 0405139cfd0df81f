//! Pattern search over a library.

use super::{GameId, GameSet, Library, Selection};
use crate::go::Size;
use crate::index::{Mask, Packed};
use crate::search::{Hit, Plan, Query, QueryError, SearchResult, Totals, Way, Ways};

impl Library {
    /// Searches all games.
    pub fn search(&self, query: &Query) -> Result<SearchResult, QueryError> {
        self.search_in(query, self.everything())
    }

    /// Searches the selected games.
    pub fn search_in(&self, query: &Query, selection: &Selection) -> Result<SearchResult, QueryError> {
        Ok(self.search_together(&[query], selection, false)?.remove(0))
    }

    /// A search whose result has its [`history`](SearchResult::history).
    pub fn search_with_history(&self, query: &Query, selection: &Selection) -> Result<SearchResult, QueryError> {
        Ok(self.search_together(&[query], selection, true)?.remove(0))
    }

    /// Runs all queries on one segment before the next, while its columns are in the processor's cache.
    pub(crate) fn search_together(
        &self,
        queries: &[&Query],
        selection: &Selection,
        with_history: bool,
    ) -> Result<Vec<SearchResult>, QueryError> {
        let mut searches = Vec::with_capacity(queries.len());
        for query in queries {
            let plan = Plan::new(query)?;
            let totals = Totals::new(&plan, self.table.games.len(), with_history);
            searches.push((plan, totals, &selection.scope(self, query.variations).masks));
        }
        for (number, segment) in self.index.segments.iter().enumerate() {
            for (plan, totals, masks) in &mut searches {
                masks.get(number).into_iter().for_each(|mask| totals.add_segment(plan, segment, mask));
            }
        }
        Ok(searches.into_iter().map(|(_, totals, _)| totals.finish()).collect())
    }

    /// Whether any game has a hit. It stops at the first segment that has one.
    pub(crate) fn occurs(&self, query: &Query, selection: &Selection) -> Result<bool, QueryError> {
        let (mut plan, masks) = (Plan::new(query)?, &selection.scope(self, query.variations).masks);
        Ok(self.index.segments.iter().zip(masks).rev().any(|(segment, mask)| plan.has_hit(segment, mask)))
    }

    /// The hits in each of some games, by move number.
    pub fn hits(&self, query: &Query, games: &[GameId]) -> Result<Vec<Vec<Hit>>, QueryError> {
        let (mut plan, mut hits) = (Plan::new(query)?, foldhash::HashMap::<GameId, Vec<Hit>>::default());
        let known = || games.iter().filter_map(|&id| Some((id as usize, self.table.games.get(id as usize)?)));
        let wanted: GameSet = known().map(|(id, _)| id).collect();
        let mut segments: Vec<_> =
            known().flat_map(|(_, game)| game.rows).flatten().map(|row| row.segment as usize).collect();
        segments.sort();
        segments.dedup();
        for segment in segments.into_iter().map(|number| &self.index.segments[number]) {
            let mask = Mask::new(segment, &wanted, query.variations);
            plan.hits(segment, &mask, |row, hit| hits.entry(segment.tags[row].game).or_default().push(hit));
        }
        hits.values_mut().for_each(|hits| hits.sort_by_key(|hit| hit.move_number));
        Ok(games.iter().map(|id| hits.get(id).cloned().unwrap_or_default()).collect())
    }

    /// A game's board, and the changes of its main line.
    pub(crate) fn changes(&self, id: GameId) -> Option<(Size, impl Iterator<Item = Packed>)> {
        let row = self.table.games[id as usize].rows[0]?;
        let segment = &self.index.segments[row.segment as usize];
        Some((segment.size, segment.row(row.row.into()).changes()))
    }

    /// The `most` commonest orders of moves by which main lines reached a pattern.
    pub fn ways(&self, query: &Query, selection: &Selection, most: usize) -> Result<Vec<Way>, QueryError> {
        let mut ways = Ways::new(query)?;
        self.index
            .segments
            .iter()
            .zip(&selection.scope(self, false).masks)
            .for_each(|(segment, mask)| ways.add_segment(segment, mask));
        Ok(ways.finish(most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_began_before_an_edit_passes_over_the_old_row() {
        let (mut library, query) = (Library::new(), Query::new([8, 8], ["X"]));
        library.add("games.sgf", b"(;B[jj])(;B[kk])");
        assert_eq!(library.search(&query).unwrap().games, 2);
        let begun = library.everything().clone();
        library.edit(0, "(;B[aa])".into(), false);
        assert_eq!(library.search_in(&query, &begun).unwrap().games, 1);
    }
}
