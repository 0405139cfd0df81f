//! Finds the games that pass a filter.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::directory::Heading;
use super::overview::Overview;
use super::reader::FileReader;
use super::selection::Selection;
use super::state::Snapshot;
use crate::go::{ByColor, Color};
use crate::index::GameSet;
use crate::library::filter::{Fate, Filter, FilterError, Kind, NEED_A_PLAYER, Role};
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::segment::Summary;
use crate::library::signature::Signature;
use crate::library::tag_filter;
use crate::library::text::{Needle, fold};
use crate::record::{Margin, Outcome, Rank};

/// Games whose text is looked through in one step.
const TEXTS_IN_STEP: usize = 256;

/// Keeps the games for whose heading `keep` holds, a word of the set at a time.
fn retain(games: &mut GameSet, headings: &[Heading], keep: impl Fn(&Heading) -> bool) {
    let words = games.as_mut_slice().iter_mut().zip(headings.chunks(usize::BITS as usize));
    for (word, headings) in words.filter(|(word, _)| **word != 0) {
        *word &= headings.iter().enumerate().fold(0, |kept, (bit, heading)| kept | usize::from(keep(heading)) << bit);
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl Filter {
    /// Whether its signature and its tags can be read.
    pub fn check_syntax(&self) -> Result<(), FilterError> {
        self.signature.as_deref().map(Signature::read).transpose()?;
        self.tags.as_deref().map(|tags| tag_filter::evaluate(tags, &|_| GameSet::new())).transpose()?;
        Ok(())
    }
}

impl Snapshot {
    pub async fn select(&self, host: &dyn Host, filter: &Filter) -> Result<Selection> {
        if filter.within.len() > Filter::MAX_WITHIN {
            return Err(FilterError::TooManyBases.into());
        }
        let mut games = self.listed().clone();
        self.keep_players(&mut games, filter)?;
        self.keep_headings(&mut games, filter);
        self.keep_terms(&mut games, filter);
        self.keep_marked(&mut games, filter)?;
        if let Some(text) = filter.text.as_deref().filter(|text| !text.is_empty()) {
            games = self.find_text(host, &games, &Needle::new(text, filter.exact)).await?;
        }
        for base in &filter.within {
            let mut matches = self.search(host, &base.query, &Selection::new(games.clone()), false).await?.matches;
            self.duplicates().add_copies(&mut matches);
            if base.without { games.difference_with(&matches) } else { games.intersect_with(&matches) }
        }
        Ok(Selection::with_movers(
            games,
            filter.moves_of.map(|role| self.movers(filter, role)).transpose()?.map(Arc::new),
        ))
    }

    /// As the page selects: unless the filter asks for dictionaries and problems or keeps nothing else, they are listed,
    /// but count only in a search with variations.
    pub async fn select_for_statistics(&self, host: &dyn Host, filter: &Filter) -> Result<Selection> {
        let mut selection = self.select(host, filter).await?;
        if filter.kind.is_none() && !self.studies().is_clear() && !selection.games().is_subset(self.studies()) {
            selection.uncounted = Some(self.studies().clone());
        }
        Ok(selection)
    }

    /// For each colour, the games in which it was played under one of some whole names.
    pub fn games_of(&self, names: &[String]) -> ByColor<GameSet> {
        let mut is_named = vec![false; self.directory().names.ids().count()];
        for name in names.iter().filter(|name| !name.trim().is_empty()) {
            for (is_named, matches) in is_named.iter_mut().zip(self.names_matching(name.trim(), false, true)) {
                *is_named |= matches;
            }
        }
        ByColor::from_fn(|color| {
            let mut games = self.listed().clone();
            retain(&mut games, &self.directory().headings, |game| is_named[game.players[color].index()]);
            games
        })
    }

    /// For each colour, the games in which it has that role.
    fn movers(&self, filter: &Filter, role: Role) -> Result<ByColor<GameSet>, FilterError> {
        let player =
            given(&filter.player).map(|text| self.names_matching(text, filter.exact, filter.is_whole(Role::Player)));
        let mut movers = ByColor::from_fn(|_| self.games().present.clone());
        for color in Color::BOTH {
            match (role, &player) {
                (Role::Black, _) if color == Color::Black => {}
                (Role::White, _) if color == Color::White => {}
                (Role::Black | Role::White, _) => movers[color].clear(),
                (_, None) => return Err(FilterError::NeedsPlayer(NEED_A_PLAYER[2])),
                (_, Some(names)) => {
                    let own = color.swapped_if(role == Role::Opponent);
                    retain(&mut movers[color], &self.directory().headings, |game| names[game.players[own].index()]);
                }
            }
        }
        Ok(movers)
    }

    fn keep_players(&self, games: &mut GameSet, filter: &Filter) -> Result<(), FilterError> {
        let names = |role| {
            let text = filter.name(role).map(str::trim).filter(|text| !text.is_empty())?;
            Some(self.names_matching(text, filter.exact, filter.is_whole(role)))
        };
        for (color, role) in [(Color::Black, Role::Black), (Color::White, Role::White)] {
            if let Some(names) = names(role) {
                retain(games, &self.directory().headings, |game| names[game.players[color].index()]);
            }
        }
        if !filter.without_players.is_empty() {
            let theirs = self.games_of(&filter.without_players);
            games.difference_with(&(&theirs.black | &theirs.white));
        }
        let opponent = names(Role::Opponent);
        let Some(player) = names(Role::Player) else {
            let is_set = [filter.fate.is_some(), opponent.is_some()];
            let needy = NEED_A_PLAYER.into_iter().zip(is_set).find(|(_, is_set)| *is_set);
            return needy.map_or(Ok(()), |(name, _)| Err(FilterError::NeedsPlayer(name)));
        };
        let headings = &self.directory().headings;
        let plays = |game: &Heading, color: Color| {
            player[game.players[color].index()]
                && opponent.as_ref().is_none_or(|names| names[game.players[!color].index()])
        };
        retain(games, headings, |game| plays(game, Color::Black) | plays(game, Color::White));
        if let Some(fate) = filter.fate {
            self.games().keep(games, |game| {
                let winner = game.summary().winner.and_then(|winner| winner.color());
                winner.is_some_and(|winner| plays(&headings[game.id as usize], winner.swapped_if(fate == Fate::Lost)))
            });
        }
        Ok(())
    }

    fn keep_headings(&self, games: &mut GameSet, filter: &Filter) {
        if let Some(text) = given(&filter.event) {
            let events = self.directory().events.matching(&Needle::new(text, filter.exact));
            retain(games, &self.directory().headings, |game| events[game.event.index()]);
        }
        if let Some(text) = given(&filter.result) {
            let known = &self.directory().results;
            let mut results = known.matching(&Needle::new(text, filter.exact));
            // Results are kept as SGF writes them, and "Draw" or "W+Resign" mean one of those.
            if let Some(meant) = Outcome::read(text) {
                let is_meant = |found: Outcome| match meant {
                    Outcome::Win(_, Margin::Unknown) => found.winner() == meant.winner(),
                    _ => found == meant,
                };
                for id in known.ids() {
                    results[id.index()] |= known.get(id).and_then(Outcome::read).is_some_and(is_meant);
                }
            }
            retain(games, &self.directory().headings, |game| results[game.result.index()]);
        }
        if filter.from.is_some() || filter.to.is_some() {
            // A game of which only the year is known counts as played on its first day.
            let days = filter.from.map_or(0, |from| from.first_day())..=filter.to.map_or(u32::MAX, |to| to.last_day());
            let is_within = |game: &Heading| game.date.is_some_and(|date| days.contains(&date.first_day()));
            retain(games, &self.directory().headings, is_within);
        }
    }

    fn keep_terms(&self, games: &mut GameSet, filter: &Filter) {
        let mut keep = |is_set: bool, test: &dyn Fn(&Summary) -> bool| {
            if is_set {
                self.games().keep(games, |game| test(game.summary()));
            }
        };
        let is_ranked = |rank: Option<Rank>| rank.is_some_and(|rank| rank.is_within(filter.min_rank, filter.max_rank));
        let is_even = |game: &Summary| game.handicap == 0 && game.komi.is_some_and(|komi| komi >= 4.0);
        let has_ranks = filter.min_rank.or(filter.max_rank).is_some();
        keep(has_ranks, &|game| is_ranked(game.ranks.black) && is_ranked(game.ranks.white));
        keep(filter.winner.is_some(), &|game| game.winner == filter.winner);
        keep(filter.komi.is_some(), &|game| game.komi == filter.komi);
        keep(filter.handicap.is_some(), &|game| Some(game.handicap) == filter.handicap);
        keep(filter.even.is_some(), &|game| Some(is_even(game)) == filter.even);
        keep(filter.size.is_some(), &|game| Some(game.size) == filter.size);
        keep(filter.commented.is_some(), &|game| Some(game.commented) == filter.commented);
        keep(filter.referenced.is_some(), &|game| Some(!self.references_to(game).is_empty()) == filter.referenced);
    }

    fn keep_marked(&self, games: &mut GameSet, filter: &Filter) -> Result<(), FilterError> {
        if filter.collection.is_some() {
            let overview = Overview { collections: self.collections(), ..Overview::default() };
            let named: HashSet<_> = overview.named_by(filter).into_iter().map(|collection| collection.id).collect();
            games.intersect_with(&self.games().owned(|collection, _| named.contains(&collection)));
        }
        if let Some(text) = given(&filter.signature) {
            let partial = Signature::read(text)?;
            let mut by_size = HashMap::<_, Vec<_>>::default();
            self.games().keep(games, |game| {
                let Summary { size, identity, .. } = *game.summary();
                let turned = by_size.entry(size).or_insert_with(|| partial.orientations(size).collect());
                turned.iter().any(|&(turned, _)| identity.signature.agrees_with(turned))
            });
        }
        for game in filter.except.iter().flat_map(|&record| self.games().find(record)) {
            games.remove(game.id as usize);
        }
        if !filter.only.is_empty() {
            let kept = filter.only.iter().filter_map(|&record| self.find(record).ok());
            games.intersect_with(&kept.map(|game| game.id as usize).collect());
        }
        match filter.kind {
            Some(Kind::Games) => games.difference_with(self.studies()),
            Some(Kind::Studies) => games.intersect_with(self.studies()),
            Some(Kind::All) | None => {}
        }
        match filter.duplicate {
            Some(true) => games.intersect_with(&self.duplicates().marked),
            Some(false) => games.difference_with(&self.duplicates().marked),
            None => {}
        }
        if let Some(expression) = given(&filter.tags) {
            games.intersect_with(&tag_filter::evaluate(expression, &|tag| self.tagged(&fold(tag)))?);
        }
        Ok(())
    }

    fn tagged(&self, folded: &str) -> GameSet {
        let buckets = self.notes().tags.iter().filter(|((_, tag), _)| fold(tag) == folded);
        let records: HashSet<_> = buckets.flat_map(|(_, records)| records.iter().copied()).collect();
        let mut games = self.games().present.clone();
        self.games().keep(&mut games, |game| records.contains(&game.record()));
        games
    }

    async fn find_text(&self, host: &dyn Host, among: &GameSet, needle: &Needle) -> Result<GameSet> {
        let total = among.count_ones(..);
        let mut found = GameSet::with_capacity(among.len());
        let mut reader = FileReader::default();
        for (done, game) in self.games().each(among).enumerate() {
            if done % TEXTS_IN_STEP == 0 {
                host.step(done, total).await?;
            }
            let has_text = match self.notes().edits.get(&game.record()).filter(|_| game.is_edited()) {
                Some(edit) => needle.is_in(&edit.sgf),
                None => needle.is_in(&reader.open(host, game, self.notes()).await?.text()),
            };
            found.set(game.id as usize, has_text);
        }
        Ok(found)
    }
}
