//! The core over a store in memory, with each job run to its end.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Mutex, OnceLock};

use foldhash::HashMap;

use super::database::Database;
use super::database::annotate::annotate;
use super::export::{ExportFormat, export};
use super::filter::{Filter, FilterError};
use super::host::{Host, MemoryHost, run};
use super::message::{Error, Result};
use super::options::ImportOptions;
use super::pending::{Pending, Report};
use super::records::Notes;
use super::snapshot::{GameRow, LikelySpelling, NearDuplicate, Selection, Snapshot, Sort};
use super::store::lock;
use crate::go::{ByColor, Size};
use crate::index::{GameId, GameSet};
use crate::record::Game;
use crate::search::{Hit, Query, QueryError, SearchResult, Way, YearCount};

/// A set of games and their search index. Several threads can search it at once.
///
/// An id that no game has counts for nothing, in any call.
///
/// ```
/// use katachi::{Library, search::Query};
///
/// let mut library = Library::new();
/// library.add("game.sgf", b"(;PB[Shusaku]RE[B+2];B[qd];W[dc];B[pq];W[oc])");
/// let result = library.search(&Query::new([14, 0], [".....", ".....", ".....", "..X..", "....."]))?;
/// assert_eq!((result.games, result.hits), (1, 3));
/// # Ok::<(), katachi::search::QueryError>(())
/// ```
#[derive(Default)]
pub struct Library {
    host: MemoryHost,
    database: Database,
    pending: Mutex<Pending>,
    /// Empty after a change, until the next question.
    snapshot: OnceLock<Snapshot>,
}

/// In memory, a job fails only for what it was asked.
fn filter_error(error: Error) -> FilterError {
    match error {
        Error::Filter(error) => error,
        error => unreachable!("a store in memory failed: {error}"),
    }
}

fn query_error(error: Error) -> QueryError {
    match filter_error(error) {
        FilterError::Query(error) => error,
        error => unreachable!("a job with no filter failed on one: {error}"),
    }
}

impl Library {
    /// One with no games.
    pub fn new() -> Library {
        Library::default()
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        self.snapshot.get_or_init(|| {
            lock(&self.pending).flush(&self.database, &self.host);
            self.database.snapshot()
        })
    }

    pub(crate) fn host(&self) -> &dyn Host {
        &self.host
    }

    /// Runs a job that takes a query.
    pub(crate) fn answer<T>(&self, job: impl Future<Output = Result<T>>) -> Result<T, QueryError> {
        run(job).map_err(query_error)
    }

    fn annotate(&mut self, work: impl FnOnce(&mut Notes)) {
        self.snapshot.take();
        run(annotate(&self.database, &self.host, work)).expect("a store in memory does not fail");
    }

    /// Adds the games of one file or archive. A file that cannot be read only gives a message.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Report {
        self.add_with(name, bytes, &ImportOptions::default())
    }

    /// [`Library::add`] with options.
    pub fn add_with(&mut self, name: &str, bytes: &[u8], options: &ImportOptions) -> Report {
        self.snapshot.take();
        lock(&self.pending).add(&self.database, &self.host, name, bytes, options)
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.snapshot().listed().count_ones(..)
    }

    /// Whether it has no game.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether a game has that id.
    pub fn contains(&self, id: GameId) -> bool {
        self.snapshot().games().get(id).is_some()
    }

    /// The board sizes that it holds with their numbers of games, the commonest first.
    pub fn sizes(&self) -> Vec<(Size, u32)> {
        let mut counts = HashMap::<Size, u32>::default();
        for game in self.snapshot().games().each(self.snapshot().listed()) {
            *counts.entry(game.summary().size).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_cached_key(|&(size, games)| (std::cmp::Reverse(games), size));
        counts
    }

    /// The memory that the search index takes, in bytes.
    pub fn index_bytes(&self) -> usize {
        self.snapshot().index_bytes()
    }

    /// All games.
    pub fn everything(&self) -> &Selection {
        self.snapshot().everything()
    }

    /// The games that pass a filter.
    pub fn select(&self, filter: &Filter) -> Result<Selection, FilterError> {
        run(self.snapshot().select(&self.host, filter)).map_err(filter_error)
    }

    /// The games that pass a filter, in the order added.
    pub fn games(&self, filter: &Filter) -> Result<Vec<GameRow>, FilterError> {
        let snapshot = self.snapshot();
        Ok(snapshot.games().each(self.select(filter)?.games()).map(|game| snapshot.row(game)).collect())
    }

    /// A game's info, or `None` for an id that no game has.
    pub fn row(&self, id: GameId) -> Option<GameRow> {
        Some(self.snapshot().row(self.snapshot().games().get(id)?))
    }

    /// The whole record of a game.
    pub fn game(&self, id: GameId) -> Option<Game> {
        run(self.snapshot().read(&self.host, self.snapshot().games().get(id)?)).ok()
    }

    /// The games of a set in order. Those that lack the value come last either way.
    pub fn sorted(&self, games: &GameSet, sort: Sort) -> Vec<GameId> {
        self.snapshot().sorted(games, sort)
    }

    /// How many of these games each colour won.
    pub fn wins(&self, games: &GameSet) -> ByColor<u32> {
        self.snapshot().wins(games)
    }

    /// Players whose name holds `text`, with their numbers of games, the busiest first.
    /// If there are none, those whose name holds each of its parts.
    pub fn players(&self, text: &str) -> Vec<(String, u32)> {
        self.snapshot().players(text, self.everything())
    }

    /// The same for events.
    pub fn events(&self, text: &str) -> Vec<(String, u32)> {
        self.snapshot().events(text)
    }

    /// Searches all games.
    pub fn search(&self, query: &Query) -> Result<SearchResult, QueryError> {
        self.search_in(query, self.everything())
    }

    /// Searches the selected games.
    pub fn search_in(&self, query: &Query, selection: &Selection) -> Result<SearchResult, QueryError> {
        self.answer(self.snapshot().search(&self.host, query, selection, false))
    }

    /// A search whose result has its [`history`](SearchResult::history).
    pub fn search_with_history(&self, query: &Query, selection: &Selection) -> Result<SearchResult, QueryError> {
        self.answer(self.snapshot().search(&self.host, query, selection, true))
    }

    /// The hits in each of some games, by move number.
    pub fn hits(&self, query: &Query, games: &[GameId]) -> Result<Vec<Vec<Hit>>, QueryError> {
        self.answer(self.snapshot().hits(&self.host, query, games, self.everything()))
    }

    /// The `most` commonest orders of moves by which main lines reached a pattern.
    pub fn ways(&self, query: &Query, selection: &Selection, most: usize) -> Result<Vec<Way>, QueryError> {
        self.answer(self.snapshot().ways(&self.host, query, selection, most))
    }

    /// The games on that board that a search would count, by year.
    pub fn years(&self, selection: &Selection, size: Size) -> Vec<YearCount> {
        self.snapshot().years(selection, size)
    }

    /// Writes some games as files or as a table, piece by piece.
    pub fn export(&self, games: &GameSet, format: ExportFormat, out: &mut dyn io::Write) -> io::Result<()> {
        let mut out = Watched { out, failure: None };
        let ids: Vec<_> = self.snapshot().games().each(games).map(|game| game.id).collect();
        run(export(self.snapshot(), &self.host, &ids, format, &mut out))
            .map_err(|error| out.failure.unwrap_or_else(|| io::Error::other(error)))
    }

    /// Gives a game a tag, or takes it away. Games whose records are the same, byte for byte, share their tags.
    pub fn set_tag(&mut self, id: GameId, tag: &str, on: bool) {
        if let Some(record) = self.snapshot().games().get(id).map(|game| game.record()) {
            self.annotate(|notes| drop(notes.set_tag(vec![record], tag, on)));
        }
    }

    /// Every tag in use, in order.
    pub fn tags(&self) -> BTreeSet<String> {
        self.snapshot().notes().tag_names()
    }

    /// Counts the games of `spelling` as those of `name`. Merging a spelling into itself undoes that, and also
    /// a merge that comes from the table of professionals.
    pub fn merge_players(&mut self, spelling: &str, name: &str) {
        self.annotate(|notes| notes.merge_players(spelling, name));
    }

    /// Names that two records of one game give for the same side, those with the most such games first.
    pub fn likely_spellings(&self) -> Vec<LikelySpelling> {
        self.snapshot().likely_spellings()
    }

    /// Pairs that wait for a [decision](Library::decide).
    pub fn near_duplicates(&self) -> Vec<NearDuplicate> {
        self.snapshot().near_duplicates()
    }

    /// Records whether two games are the same one. Of those that are, searches count the longer record.
    pub fn decide(&mut self, games: [GameId; 2], same: bool) {
        if let Some(pair) = self.snapshot().pair(games) {
            self.annotate(|notes| drop(notes.verdicts.insert(pair, same)));
            lock(&self.pending).forget_firsts();
        }
    }
}

/// Keeps a writer's error, which a job only hands on as text.
struct Watched<'a> {
    out: &'a mut dyn io::Write,
    failure: Option<io::Error>,
}

impl Watched<'_> {
    fn watch<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.map_err(|error| self.failure.insert(error).kind().into())
    }
}

impl io::Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.out.write(bytes);
        self.watch(result)
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.out.flush();
        self.watch(result)
    }
}
