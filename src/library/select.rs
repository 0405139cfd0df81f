//! Finds the games that pass a filter.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::batch::Summary;
use super::table::{Heading, TextId};
use super::text::Needle;
use super::{Fate, Filter, FilterError, GameId, GameSet, Library, Signature, fold, tags};
use crate::go::Color;
use crate::index::Scope;

/// The games that a filter lets through. It holds until its library changes.
#[derive(Clone)]
pub struct Selection {
    games: GameSet,
    /// Without and with variations.
    scopes: [OnceCell<Scope>; 2],
}

impl Selection {
    pub fn new(games: GameSet) -> Selection {
        Selection { games, scopes: Default::default() }
    }

    pub fn games(&self) -> &GameSet {
        &self.games
    }

    pub fn len(&self) -> usize {
        self.games.count_ones(..)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_clear()
    }

    /// The same without some games, and without any copy that would stand in for them.
    pub(crate) fn without(&self, library: &Library, games: &[GameId]) -> Selection {
        let mut scope = self.scope(library, false).clone();
        for &id in games {
            scope.games.remove(id as usize);
            library.table.games[id as usize].rows[0]
                .into_iter()
                .for_each(|row| scope.masks[row.segment as usize].remove(row.row.into()));
        }
        Selection { games: scope.games.clone(), scopes: [scope.into(), OnceCell::new()] }
    }

    /// What a search looks at: one copy of each game.
    pub(crate) fn scope(&self, library: &Library, variations: bool) -> &Scope {
        self.scopes[usize::from(variations)].get_or_init(|| {
            let mut games = self.games.clone();
            library.count_once(&mut games, variations);
            Scope::new(&library.index, games, variations)
        })
    }
}

/// Keeps the games for whose item `keep` holds.
fn retain<T>(games: &mut GameSet, items: &[T], keep: impl Fn(&T) -> bool) {
    for (word, items) in
        games.as_mut_slice().iter_mut().zip(items.chunks(usize::BITS as usize)).filter(|(word, _)| **word != 0)
    {
        *word &= items.iter().enumerate().fold(0, |kept, (bit, item)| kept | usize::from(keep(item)) << bit);
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl Library {
    /// All games.
    pub fn everything(&self) -> &Selection {
        self.derived.everything.get_or_init(|| Selection::new(self.duplicates().listed.clone()))
    }

    /// The games that pass a filter.
    pub fn select(&self, filter: &Filter) -> Result<Selection, FilterError> {
        let mut games = self.select_by_info(filter)?;
        if let Some(needle) = filter.needle() {
            let mut found = GameSet::with_capacity(games.len());
            self.each_chunk(&games, |files, originals| self.find_text(files, originals, &needle, &mut found));
            games.intersect_with(&found);
        }
        for base in &filter.within {
            let result = self.search_in(&base.query, &Selection::new(games.clone()))?;
            self.narrow(&mut games, result.matches, base.without);
        }
        Ok(Selection::new(games))
    }

    /// Keeps the games that a search matched, or those that it did not. Copies go together.
    pub(crate) fn narrow(&self, games: &mut GameSet, mut matches: GameSet, without: bool) {
        self.add_copies(&mut matches);
        if without { games.difference_with(&matches) } else { games.intersect_with(&matches) }
    }

    /// Applies all of a filter but `text` and `within`.
    pub(crate) fn select_by_info(&self, filter: &Filter) -> Result<GameSet, FilterError> {
        if filter.within.len() > Filter::MAX_WITHIN {
            return Err(FilterError::TooManyBases);
        }
        let mut games = self.duplicates().listed.clone();
        self.keep_players(&mut games, filter)?;
        self.keep_headings(&mut games, filter);
        self.keep_terms(&mut games, filter);
        self.keep_marked(&mut games, filter)?;
        Ok(games)
    }

    fn keep_players(&self, games: &mut GameSet, filter: &Filter) -> Result<(), FilterError> {
        let (headings, names) =
            (&self.table.headings, |text| given(text).map(|text| self.names_matching(text, filter)));
        for (color, text) in [(Color::Black, &filter.black), (Color::White, &filter.white)] {
            if let Some(names) = names(text) {
                retain(games, headings, |game| names[game.players[color] as usize]);
            }
        }
        let Some(player) = names(&filter.player) else {
            let needs = [("won or lost", filter.fate.is_some()), ("opponent", given(&filter.opponent).is_some())];
            return needs
                .into_iter()
                .find(|need| need.1)
                .map_or(Ok(()), |(name, _)| Err(FilterError::NeedsPlayer(name)));
        };
        let opponent = names(&filter.opponent);
        let is = |names: &[bool], id: TextId| names[id as usize];
        let plays = |game: &Heading, color: Color| {
            is(&player, game.players[color]) && opponent.as_ref().is_none_or(|names| is(names, game.players[!color]))
        };
        retain(games, headings, |game| plays(game, Color::Black) | plays(game, Color::White));
        if let Some(fate) = filter.fate {
            let winner = |id: usize| self.table.games[id].summary.winner?.color();
            keep(games, |id| {
                winner(id).is_some_and(|winner| plays(&headings[id], winner.swapped_if(fate == Fate::Lost)))
            });
        }
        Ok(())
    }

    fn keep_headings(&self, games: &mut GameSet, filter: &Filter) {
        if let Some(text) = given(&filter.event) {
            let events = self.table.events.matching(&Needle::new(text, filter.exact));
            retain(games, &self.table.headings, |game| events[game.event as usize]);
        }
        if filter.from.is_some() || filter.to.is_some() {
            // A game of which only the year is known counts as played on its first day.
            let days = filter.from.map_or(0, |from| from.first_day())..=filter.to.map_or(u32::MAX, |to| to.last_day());
            retain(games, &self.table.headings, |game| game.date.is_some_and(|date| days.contains(&date.first_day())));
        }
    }

    fn keep_terms(&self, games: &mut GameSet, filter: &Filter) {
        let mut keep = |is_set: bool, test: &dyn Fn(&Summary) -> bool| {
            if is_set {
                retain(games, &self.table.games, |game| test(&game.summary));
            }
        };
        let ranked = |rank: Option<_>| {
            rank.is_some() && rank >= filter.min_rank && filter.max_rank.is_none_or(|max| rank <= Some(max))
        };
        keep(filter.min_rank.or(filter.max_rank).is_some(), &|game| {
            ranked(game.ranks.black) && ranked(game.ranks.white)
        });
        keep(filter.winner.is_some(), &|game| game.winner == filter.winner);
        keep(filter.komi.is_some(), &|game| game.komi == filter.komi);
        keep(filter.handicap.is_some(), &|game| Some(game.handicap) == filter.handicap);
        keep(filter.even.is_some(), &|game| {
            Some(game.handicap == 0 && game.komi.is_some_and(|komi| komi >= 4.0)) == filter.even
        });
        keep(filter.size.is_some(), &|game| Some(game.size) == filter.size);
        keep(filter.commented.is_some(), &|game| Some(game.commented) == filter.commented);
        if let Some(text) = given(&filter.result) {
            let results = self.table.results.matching(&Needle::new(text, filter.exact));
            retain(games, &self.table.games, |game| results[game.result as usize]);
        }
    }

    fn keep_marked(&self, games: &mut GameSet, filter: &Filter) -> Result<(), FilterError> {
        if let Some(name) = &filter.collection {
            let shelves: Vec<_> = self.shelves.iter().map(|shelf| shelf.name == *name).collect();
            retain(games, &self.table.games, |game| shelves[self.table.files[game.file as usize].shelf as usize]);
        }
        if let Some(text) = given(&filter.signature) {
            let (partial, mut by_size) = (Signature::read(text)?, HashMap::<_, Vec<_>>::default());
            keep(games, |id| {
                let Summary { size, identity, .. } = self.table.games[id].summary;
                let turned = by_size.entry(size).or_insert_with(|| partial.orientations(size).collect());
                turned.iter().any(|&(turned, _)| identity.signature.agrees_with(turned))
            });
        }
        if let Some(wanted) = filter.referenced {
            keep(games, |id| self.references_to(id as GameId).is_empty() != wanted);
        }
        if let Some(wanted) = filter.duplicate {
            keep(games, |id| self.duplicates().marked.contains(id) == wanted);
        }
        if let Some(expression) = given(&filter.tags) {
            games.intersect_with(&tags::evaluate(expression, &|tag| self.tagged(tag))?);
        }
        Ok(())
    }

    fn tagged(&self, folded: &str) -> GameSet {
        let has_tag =
            |&&id: &&GameId| self.note(id).is_some_and(|note| note.tags.iter().any(|tag| fold(tag) == folded));
        let mut games = GameSet::with_capacity(self.table.games.len());
        games.extend(self.notes.by_game.keys().filter(has_tag).map(|&id| id as usize));
        games
    }
}

/// Keeps the games for whose id `test` holds.
fn keep(games: &mut GameSet, mut test: impl FnMut(usize) -> bool) {
    games.clone().ones().filter(|&id| !test(id)).for_each(|id| games.remove(id));
}

impl Filter {
    /// The `text` to look for.
    pub(crate) fn needle(&self) -> Option<Needle> {
        self.text.as_deref().filter(|text| !text.is_empty()).map(|text| Needle::new(text, self.exact))
    }
}
