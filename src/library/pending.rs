//! What has been added to a library in memory since it was last asked anything.
//!
//! Files wait here until they fill a segment, so that adding them one by one costs no more than adding them at once.

use std::io::Cursor;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::database::{Database, tidy};
use super::host::{Host, run};
use super::ids::{CollectionId, Digest, SegmentId, SourceId};
use super::import::Undecided;
use super::import::archive::{Item, Walker};
use super::message::{Result, Trouble};
use super::options::{DuplicatePolicy, ImportOptions};
use super::records::Source;
use super::segment::{FULL_BYTES, GameFacts, SegmentBuilder};
use super::snapshot::Sameness;
use crate::index::GameId;
use crate::record::{Charset, Decoding};

/// Why a file was left out, or what was repaired in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    /// Its path.
    pub file: String,
    /// In English.
    pub text: String,
}

/// How an import went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Report {
    /// Games.
    pub added: usize,
    /// Refusals first, then repairs.
    pub messages: Vec<Message>,
}

/// Tells at once which new games the library will reject.
struct Firsts {
    sameness: Sameness,
    /// For each game, the oldest source that has it. Ids in memory rise.
    oldest: HashMap<Digest, SourceId>,
}

impl Firsts {
    /// Says whether a source no younger than its own has it already.
    fn add(&mut self, key: Option<Digest>, source: SourceId) -> bool {
        let Some(key) = key else { return false };
        let before = self.oldest.get(&key).copied();
        self.oldest.insert(key, before.map_or(source, |before| before.min(source)));
        before.is_some_and(|before| before <= source)
    }
}

/// One call that adds a file or an archive.
struct Adding<'a> {
    database: &'a Database,
    host: &'a dyn Host,
    options: &'a ImportOptions,
    source: SourceId,
    undecided: Undecided,
    troubles: Vec<(String, Trouble)>,
    /// The id of its first game, and for each game whether it is rejected.
    first: usize,
    rejections: Vec<bool>,
}

#[derive(Default)]
pub(super) struct Pending {
    /// The games that have been added, here or in the database.
    games: usize,
    builder: SegmentBuilder,
    /// For each game in the builder.
    owners: Vec<Option<SourceId>>,
    /// Each collection has one source, with the same number. Those from `stored` on are not in the database yet.
    collections: indexmap::IndexMap<(String, DuplicatePolicy), SourceId>,
    stored: usize,
    /// Kept from the first import that rejects duplicates.
    firsts: Option<Firsts>,
}

impl Pending {
    pub fn add(
        &mut self,
        database: &Database,
        host: &dyn Host,
        name: &str,
        bytes: &[u8],
        options: &ImportOptions,
    ) -> Report {
        let rejects = options.duplicates == DuplicatePolicy::Reject;
        if rejects && self.firsts.is_none() {
            self.note_firsts(database, host);
        }
        let collection = (options.collection.as_deref().unwrap_or("Games").to_owned(), options.duplicates);
        let source = *self.collections.entry(collection).or_insert_with(|| SourceId(host.new_id()));
        let mut adding = Adding {
            database,
            host,
            options,
            source,
            undecided: Undecided::default(),
            troubles: Vec::new(),
            first: self.games,
            rejections: Vec::new(),
        };
        let mut take = |item: Item| match item {
            Item::File(path, bytes) if !adding.undecided.hold(path, bytes, options.encoding) => {
                self.read(&mut adding, path, bytes, None)
            }
            Item::File(..) if adding.undecided.bytes >= FULL_BYTES => self.read_undecided(&mut adding),
            Item::Problem(path, trouble) => adding.troubles.push((path.to_owned(), trouble)),
            Item::Spoiled(prefix) => run(self.take_back(&mut adding, prefix)).expect("a store in memory does not fail"),
            Item::File(..) | Item::Backup(_) | Item::Other => {}
        };
        Walker::new(options, &mut take).walk(name, &mut Cursor::new(bytes), bytes.len() as u64);
        self.read_undecided(&mut adding);
        let Adding { mut troubles, rejections, .. } = adding;
        let added = rejections.len();
        let rejected = rejections.into_iter().filter(|&is_copy| is_copy && rejects).count();
        troubles.sort_by_cached_key(|(_, trouble)| !trouble.is_refusal());
        if rejected > 0 {
            troubles.push((name.to_owned(), Trouble::Rejected(rejected)));
        }
        if added == 0 && troubles.is_empty() {
            troubles.push((name.to_owned(), Trouble::NoGameFiles(options.endings.clone())));
        }
        let messages =
            troubles.into_iter().map(|(file, trouble)| Message { file, text: trouble.to_string() }).collect();
        Report { added: added - rejected, messages }
    }

    fn read(&mut self, adding: &mut Adding, path: &str, bytes: &[u8], guess: Option<Charset>) {
        let Adding { options, source, .. } = *adding;
        let facts = self.builder.read(path, bytes, Decoding { encoding: options.encoding, guess }, options.strict);
        adding.troubles.extend(facts.troubles.iter().map(|trouble| (path.to_owned(), trouble.clone())));
        adding.rejections.extend(facts.games.iter().map(|game| self.is_copy(game, source)));
        self.games += facts.games.len();
        if !facts.games.is_empty() {
            self.owners.extend(self.builder.push(path, bytes, facts).map(|_| Some(source)));
        }
        if self.builder.is_full() {
            self.flush(adding.database, adding.host);
        }
    }

    fn read_undecided(&mut self, adding: &mut Adding) {
        for file in adding.undecided.release() {
            self.read(adding, &file.path, &file.bytes, file.guess);
        }
    }

    /// Takes the games of a damaged archive out again. They are the last, so no other game's id changes.
    async fn take_back(&mut self, adding: &mut Adding<'_>, prefix: &str) -> Result<()> {
        let Adding { database, host, .. } = *adding;
        self.read_undecided(adding);
        self.flush(database, host);
        let snapshot = database.snapshot();
        let latest = (adding.first..self.games).rev().filter_map(|id| snapshot.games().get(id as GameId));
        let spoiled: Vec<_> = latest.take_while(|game| game.path().starts_with(prefix)).map(|game| game.id).collect();
        self.games -= spoiled.len();
        adding.rejections.truncate(self.games - adding.first);
        adding.troubles.retain(|(path, _)| !path.starts_with(prefix));
        let mut change = database.change(host).await?;
        change.assign(snapshot.games(), spoiled, None);
        change.commit().await?;
        tidy(database, host, 0.0).await?;
        if self.firsts.is_some() {
            self.note_firsts(database, host);
        }
        Ok(())
    }

    fn is_copy(&mut self, game: &GameFacts, source: SourceId) -> bool {
        self.firsts.as_mut().is_some_and(|firsts| firsts.add(firsts.sameness.key(&game.summary), source))
    }

    fn note_firsts(&mut self, database: &Database, host: &dyn Host) {
        self.flush(database, host);
        let snapshot = database.snapshot();
        let mut firsts = Firsts { sameness: snapshot.sameness(), oldest: HashMap::default() };
        for game in snapshot.games().each(&snapshot.games().present) {
            firsts.add(firsts.sameness.key(game.summary()), game.source().unwrap_or_default());
        }
        self.firsts = Some(firsts);
    }

    /// After a decision on which games are the same.
    pub fn forget_firsts(&mut self) {
        self.firsts = None;
    }

    /// Commits all that waits.
    pub fn flush(&mut self, database: &Database, host: &dyn Host) {
        if !self.builder.is_empty() {
            run(self.commit(database, host)).expect("a store in memory does not fail");
        }
    }

    async fn commit(&mut self, database: &Database, host: &dyn Host) -> Result<()> {
        let mut change = database.change(host).await?;
        for ((name, duplicates), &id) in self.collections.iter().skip(self.stored) {
            let collection = change.records.catalog.add_collection(CollectionId(id.0), name.clone(), *duplicates);
            collection.sources.push(Source { id, ..Source::default() });
        }
        self.stored = self.collections.len();
        let segment = std::mem::take(&mut self.builder).finish(SegmentId(host.new_id()));
        change.add_segment(segment, &std::mem::take(&mut self.owners), None);
        change.commit().await?;
        tidy(database, host, 1.0).await
    }
}
