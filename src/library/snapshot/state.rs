use std::sync::{Arc, Mutex, OnceLock};

use super::directory::Directory;
use super::duplicates::{Duplicates, NearDuplicate, Sameness};
use super::games::{GameRef, Games};
use super::numbered::NumberedRecord;
use super::people::People;
use super::reader::FileReader;
use super::references::References;
use super::selection::{Scope, Selection};
use crate::index::{GameId, GameSet, Shard};
use crate::library::filter::Filter;
use crate::library::host::Host;
use crate::library::ids::RecordId;
use crate::library::message::{Error, Result};
use crate::library::options::DuplicatePolicy;
use crate::library::records::{Catalog, Notes, Pair, Records};
use crate::library::segment::Summary;
use crate::library::store::lock;
use crate::record::Game;

/// Cloning it is cheap.
#[derive(Clone, Default)]
pub struct Snapshot {
    records: Records,
    shared: Arc<Shared>,
    references: Arc<OnceLock<References>>,
    people: Arc<OnceLock<People>>,
}

/// The games, and what is worked out from them when it is first needed. Tagging leaves all this as it is.
#[derive(Default)]
struct Shared {
    games: Games,
    duplicates: OnceLock<Duplicates>,
    directory: OnceLock<Directory>,
    everything: OnceLock<Selection>,
    studies: OnceLock<GameSet>,
    commented: OnceLock<GameSet>,
    reader: Mutex<FileReader>,
    large_records: Mutex<Vec<Arc<NumberedRecord>>>,
}

impl Snapshot {
    /// Whether other records would give other [`Games`] or other duplicates.
    pub fn has_games_of(&self, records: &Records) -> bool {
        self.catalog().is_same(&records.catalog)
            && self.notes().edits.is_same(&records.notes.edits)
            && self.notes().verdicts.is_same(&records.notes.verdicts)
    }

    /// The snapshot after this one. With no `games`, it has the same.
    pub fn next(&self, records: Records, games: Option<Games>) -> Snapshot {
        let has_references = self.notes().references.is_same(&records.notes.references)
            && self.notes().hidden_sources.is_same(&records.notes.hidden_sources);
        let has_people = games.is_none() && self.notes().aliases.is_same(&records.notes.aliases);
        Snapshot {
            records,
            people: if has_people { self.people.clone() } else { Arc::default() },
            shared: games.map_or_else(|| self.shared.clone(), |games| Arc::new(Shared { games, ..Shared::default() })),
            references: if has_references { self.references.clone() } else { Arc::default() },
        }
    }

    /// Whether a filter selects the same games in both, under the same ids.
    pub fn selects_like(&self, other: &Snapshot, filter: &Filter) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared)
            && self.notes().aliases.is_same(&other.notes().aliases)
            && (filter.tags.is_none() || self.notes().tags.is_same(&other.notes().tags))
            && (filter.referenced.is_none() || Arc::ptr_eq(&self.references, &other.references))
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn catalog(&self) -> &Catalog {
        &self.records.catalog
    }

    pub fn notes(&self) -> &Notes {
        &self.records.notes
    }

    pub fn games(&self) -> &Games {
        &self.shared.games
    }

    pub fn sameness(&self) -> Sameness {
        Sameness::new(&self.notes().verdicts)
    }

    pub fn duplicates(&self) -> &Duplicates {
        self.shared.duplicates.get_or_init(|| Duplicates::new(self.games(), &self.sameness()))
    }

    pub fn directory(&self) -> &Directory {
        self.shared.directory.get_or_init(|| Directory::new(self.games()))
    }

    pub fn people(&self) -> &People {
        self.people.get_or_init(|| People::new(&self.directory().names, self.notes()))
    }

    /// The games that are present and not rejected as duplicates.
    pub fn listed(&self) -> &GameSet {
        let mut collections = self.games().collections.iter();
        let rejects = collections.any(|(_, collection)| collection.duplicates == DuplicatePolicy::Reject);
        if rejects { &self.duplicates().listed } else { &self.games().present }
    }

    fn listed_with(&self, test: fn(GameRef) -> bool) -> GameSet {
        let mut games = self.listed().clone();
        self.games().keep(&mut games, test);
        games
    }

    /// The dictionaries and problems.
    pub fn studies(&self) -> &GameSet {
        self.shared.studies.get_or_init(|| self.listed_with(|game| game.is_study()))
    }

    /// The records that have comments on their moves.
    pub fn commented(&self) -> &GameSet {
        self.shared.commented.get_or_init(|| self.listed_with(|game| game.summary().commented))
    }

    pub(super) fn large_records(&self) -> &Mutex<Vec<Arc<NumberedRecord>>> {
        &self.shared.large_records
    }

    pub fn everything(&self) -> &Selection {
        self.shared.everything.get_or_init(|| Selection::new(self.listed().clone()))
    }

    pub fn scope(&self, selection: &Selection, variations: bool) -> Arc<Scope> {
        selection.scope(self.games(), self.duplicates(), variations)
    }

    /// A selection without some games, and without any copy that would stand in for them.
    pub fn without(&self, selection: &Selection, ids: &[GameId]) -> Selection {
        self.scope(selection, false).without(self.games(), ids)
    }

    /// How many games of a set are not counted, since it has another copy.
    pub fn copies_among(&self, games: &GameSet) -> usize {
        let mut counted = games.clone();
        self.duplicates().count_once(&mut counted, false);
        games.count_ones(..) - counted.count_ones(..)
    }

    pub fn near_duplicates(&self) -> Vec<NearDuplicate> {
        self.duplicates().near(self.games(), &self.notes().verdicts)
    }

    /// What a decision on two games is stored under.
    pub fn pair(&self, games: [GameId; 2]) -> Option<Pair> {
        let [a, b] = games.map(|id| self.games().get(id).map(|game| game.summary().identity.fingerprint));
        Some(Pair::new(a?, b?))
    }

    /// The memory that the loaded parts of the index take.
    pub fn index_bytes(&self) -> usize {
        self.games().placed.iter().flat_map(|placed| &placed.segment.shards).map(Shard::memory).sum()
    }

    pub fn references_to(&self, game: &Summary) -> &[String] {
        self.references.get_or_init(|| References::new(self.notes())).to(game)
    }

    pub fn reference_sources(&self) -> Vec<(String, bool)> {
        References::sources(self.notes())
    }

    /// The game of a record, or of the record that has taken its place.
    pub fn find(&self, record: RecordId) -> Result<GameRef<'_>> {
        self.notes().lineage(record).find_map(|record| self.games().find(record).next()).ok_or(Error::NoSuchGame)
    }

    /// A game's whole record.
    pub async fn read(&self, host: &dyn Host, game: GameRef<'_>) -> Result<Game> {
        let mut reader = std::mem::take(&mut *lock(&self.shared.reader));
        let record = reader.open(host, game, self.notes()).await?.game();
        *lock(&self.shared.reader) = reader;
        record.ok_or(Error::DamagedFiles(game.original().segment().id))
    }
}
