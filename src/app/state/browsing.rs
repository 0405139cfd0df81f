//! Going from hit to hit and from game to game of a list, in the editor.

use leptos::prelude::*;

use super::editing::Editing;
use crate::library::Sort;
use crate::worker::protocol::{Listed, Listing};

/// Where in a list the game that is shown comes from.
#[derive(Clone, PartialEq)]
pub struct Browsing {
    document: u64,
    listing: Listing,
    sort: Sort,
    pub place: usize,
    pub games: usize,
    pub hit: usize,
    pub hits: usize,
}

impl Editing {
    /// Opens a row of the list that the search screen shows, at one of its hits.
    pub fn open_row(self, row: Listed, place: usize, hit: usize) {
        let Some(found) = self.searching.found.get_untracked() else { return };
        let sort = self.settings.read_untracked().sort;
        let games = found.answer.listed;
        self.open_at(row, Browsing { document: 0, listing: found.listing(), sort, place, games, hit, hits: 0 }, true);
    }

    fn open_at(self, row: Listed, at: Browsing, is_from_list: bool) {
        self.notices.attempt(async move {
            let hit = row.hits.get(at.hit).copied();
            if is_from_list {
                self.documents.open_listed(row.record, hit).await?;
            } else {
                self.documents.open_from_library(self.engine.link().game(row.record).run().await?, hit, 0);
            }
            if self.navigation.screen.get_untracked() == super::Screen::Editor {
                let document = untrack(|| self.documents.shown().document);
                self.area.set(None);
                self.browsed.set(Some(Browsing { document, hits: row.hits.len(), ..at }));
            }
            Ok(())
        });
    }

    /// `None` unless the game that is shown was opened from a list.
    pub fn browsing(self) -> Option<Browsing> {
        self.browsed.get().filter(|at| at.document == self.documents.shown().document)
    }

    /// `by_hit`, goes through a game's hits before it goes to the next game.
    pub fn browse(self, back: bool, by_hit: bool) {
        let Some(at) = untrack(|| self.browsing()) else { return };
        let step = |from: usize, len: usize| from.checked_add_signed(if back { -1 } else { 1 }).filter(|&to| to < len);
        let hit = step(at.hit, at.hits).filter(|_| by_hit);
        let Some(place) = hit.map(|_| at.place).or(step(at.place, at.games)) else { return };
        self.notices.attempt(async move {
            let Some(row) = self.engine.link().rows(at.listing.clone(), at.sort, place, 1).run().await?.pop() else {
                return Ok(());
            };
            let hit = hit.unwrap_or(if back && by_hit { row.hits.len().saturating_sub(1) } else { 0 });
            if self.searching.listing().as_ref() == Some(&at.listing) {
                self.searching.selected.set(None);
            }
            self.open_at(row, Browsing { place, hit, ..at }, false);
            Ok(())
        });
    }
}
