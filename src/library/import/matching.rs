//! Compares what was dropped with the sources that the library has.
//!
//! Games decide. A name only lowers how many of them must be shared, and is no evidence by itself.

use foldhash::{HashMap, HashSet};

use super::importer::SeenFile;
use super::report::Destination;
use super::versions::{Replacement, Unpaired};
use crate::library::ids::{CollectionId, FileHash, RecordId, SourceId};
use crate::library::records::{Source, SourceState};
use crate::library::snapshot::{GameRef, Games};

/// What an import from a backup knows besides its files.
#[derive(Clone)]
pub struct Restoring {
    /// The collection's id in the backup, and what it was like.
    pub id: CollectionId,
    pub enabled: bool,
    pub former_names: Vec<String>,
    /// When the source was last read.
    pub read_at: u64,
    /// The sources that the library had before, so that two of one backup are never taken for one.
    pub earlier: HashSet<SourceId>,
}

/// A folder, an archive or some loose files, once read.
pub struct Dropped<'a> {
    /// `None` for loose files.
    pub name: Option<&'a str>,
    pub destination: Destination,
    pub restoring: Option<&'a Restoring>,
    /// The source that has its new files, and those that were known.
    pub staged: Option<SourceId>,
    pub seen: &'a [SeenFile],
}

/// A stored file, by its first game, and the path that it was dropped under.
pub type FoundFile<'a> = (GameRef<'a>, &'a str);

#[derive(Default)]
pub struct Matching<'a> {
    /// The source that this is a newer state of.
    pub home: Option<SourceId>,
    /// What earlier imports of it left when they died.
    pub leftovers: Vec<SourceId>,
    pub same: Vec<Replacement<'a>>,
    pub versions: Vec<Replacement<'a>>,
    pub added: Vec<GameRef<'a>>,
    /// Known files: those that stay where they are, and those that only some other source has.
    pub found: Vec<FoundFile<'a>>,
    pub elsewhere: Vec<FoundFile<'a>>,
    /// The paths of known files that are no longer stored.
    pub vanished: Vec<&'a str>,
    /// Games of the home that it does not have.
    pub gone: Vec<GameRef<'a>>,
}

/// A source that shares games with the drop.
struct Rival<'a> {
    source: &'a Source,
    collection: CollectionId,
    games: Vec<GameRef<'a>>,
    shared: usize,
}

impl<'a> Dropped<'a> {
    fn may_join(&self, collection: CollectionId, source: &Source) -> bool {
        let is_wanted = match self.destination {
            Destination::Automatic => true,
            Destination::Collection(wanted) => collection == wanted,
            Destination::Update(wanted) => source.id == wanted || source.state == SourceState::Staged,
        };
        let is_earlier = self.restoring.is_none_or(|restoring| restoring.earlier.contains(&source.id));
        is_wanted && is_earlier && Some(source.id) != self.staged
    }

    fn is_namesake(&self, source: &Source) -> bool {
        source.name.as_deref() == self.name
    }

    /// Whether anything but its games speaks for a source being this drop.
    fn is_likely(&self, collection: CollectionId, source: &Source) -> bool {
        let is_backed_up = self.restoring.is_some_and(|restoring| restoring.id == collection);
        self.is_namesake(source) || is_backed_up && source.name.is_some() && self.name.is_some()
    }

    /// Whether the user or the backup says that the drop belongs in that collection.
    fn belongs_in(&self, collection: CollectionId) -> bool {
        self.destination == Destination::Collection(collection)
            || self.restoring.is_some_and(|restoring| restoring.id == collection)
    }

    fn rivals(&self, games: &'a Games, records: &HashSet<RecordId>, fresh: &[GameRef<'a>]) -> Vec<Rival<'a>> {
        let mut by_source = HashMap::<_, Vec<_>>::default();
        for game in games.each(&games.present) {
            by_source.entry(game.source()).or_default().push(game);
        }
        let mut rivals = Vec::new();
        for (collection, stored) in &games.collections {
            for source in stored.sources.iter().filter(|source| self.may_join(*collection, source)) {
                let own = by_source.remove(&Some(source.id)).unwrap_or_default();
                let others: Vec<_> = own.iter().copied().filter(|game| !records.contains(&game.record())).collect();
                let mut shared = own.len() - others.len();
                if self.is_likely(*collection, source) {
                    // Another publisher's records of the same games are no newer state, so this takes the name too.
                    shared += Unpaired { old: others, new: fresh.to_vec() }.take_versions(self.name.is_some()).len();
                }
                if shared > 0 || self.destination == Destination::Update(source.id) {
                    rivals.push(Rival { source, collection: *collection, games: own, shared });
                }
            }
        }
        rivals.sort_by_cached_key(|rival| std::cmp::Reverse(rival.shared));
        rivals
    }

    /// The rivals that a drop of so many games is a newer state of, alone or together.
    fn earlier_states(&self, rivals: &[Rival], size: usize) -> Vec<SourceId> {
        let is_inside = |rival: &Rival| rival.shared * 4 >= rival.games.len() * 3;
        let inside: usize = rivals.iter().filter(|rival| is_inside(rival)).map(|rival| rival.shared).sum();
        let is_earlier = |rival: &&Rival| {
            let is_mostly_shared =
                rival.shared * 2 > rival.games.len().min(size) || rival.shared * 2 >= rival.games.len().max(size);
            match (self.destination, self.name) {
                (Destination::Update(source), _) => rival.source.id == source,
                (_, None) => self.is_namesake(rival.source),
                (_, Some(_))
                    if self.is_likely(rival.collection, rival.source)
                        && (is_mostly_shared || self.belongs_in(rival.collection)) =>
                {
                    true
                }
                (_, Some(_)) => is_inside(rival) && inside * 4 >= size,
            }
        };
        rivals.iter().filter(is_earlier).map(|rival| rival.source.id).collect()
    }

    /// `games` are those of all collections, as their files have them.
    pub fn compare(&self, games: &'a Games) -> Matching<'a> {
        let staged = games.owned(|_, source| Some(source) == self.staged);
        let mut fresh: Vec<_> = games.each(&staged).collect();
        if self.seen.is_empty() && fresh.len() == games.present.count_ones(..) {
            return Matching { added: fresh, ..Matching::default() };
        }
        let stored = StoredFiles::new(games, self.seen);
        let known = || self.seen.iter().filter_map(|file| stored.any(file.hash)).flat_map(GameRef::file_games);
        let size = fresh.len() + known().count();
        let records =
            fresh.iter().copied().chain(known().filter_map(|id| games.get(id))).map(GameRef::record).collect();

        let is_leftover = |rival: &Rival| rival.source.state == SourceState::Staged && self.is_namesake(rival.source);
        let (leftovers, mut rivals): (Vec<_>, _) =
            self.rivals(games, &records, &fresh).into_iter().partition(is_leftover);
        let mut earlier = self.earlier_states(&rivals, size);
        let mut matching = Matching { home: earlier.first().copied(), ..Matching::default() };
        matching.leftovers = leftovers.iter().map(|rival| rival.source.id).collect();
        earlier.extend(rivals.iter().filter(|rival| self.belongs_in(rival.collection)).map(|rival| rival.source.id));
        rivals.retain(|rival| earlier.contains(&rival.source.id));

        let holders: HashSet<_> = earlier.iter().chain(&matching.leftovers).copied().collect();
        stored.share_out(self.seen, &holders, &mut matching);
        let found: HashSet<_> = matching.found.iter().flat_map(|(game, _)| game.file_games()).collect();
        // What a dead import stored is as new to the other sources as what this one did.
        let left = leftovers.into_iter().flat_map(|rival| rival.games);
        let (resumed, dropped): (Vec<_>, Vec<_>) = left.partition(|game| found.contains(&game.id));
        let is_fresh = |game: &GameRef| staged.contains(game.id as usize);
        fresh.extend(resumed);
        let old = rivals.into_iter().flat_map(|rival| rival.games).filter(|game| !found.contains(&game.id));
        let mut unpaired = Unpaired { old: old.chain(dropped).collect(), new: fresh };
        matching.same = unpaired.take_same();
        let is_home = |game: &GameRef| {
            game.source().is_some_and(|source| Some(source) == matching.home || matching.leftovers.contains(&source))
        };
        unpaired.old.retain(|game| self.name.is_none() || is_home(game));
        matching.versions = unpaired.take_versions(self.name.is_some());
        matching.added = unpaired.new.into_iter().filter(is_fresh).collect();
        matching.gone = unpaired.old.into_iter().filter(is_home).collect();
        if self.name.is_none() {
            // Loose files say nothing about the others, only about their own games.
            let replaced =
                matching.same.iter().chain(&matching.versions).filter(|pair| pair.old.path() == pair.new.path());
            let files: HashSet<_> = replaced.map(|pair| pair.old.file_games()).collect();
            matching.gone.retain(|game| files.contains(&game.file_games()));
        }
        matching
    }
}

/// The whole stored files that have the hash of a file that was seen, each by its first game.
struct StoredFiles<'a>(HashMap<FileHash, Vec<GameRef<'a>>>);

impl<'a> StoredFiles<'a> {
    fn new(games: &'a Games, seen: &[SeenFile]) -> StoredFiles<'a> {
        let mut by_hash: HashMap<_, Vec<_>> = seen.iter().map(|file| (file.hash, Vec::new())).collect();
        for game in games.files(&games.present) {
            if let Some(alike) = by_hash.get_mut(&game.file_hash()).filter(|_| games.has_whole_file(game)) {
                alike.push(game);
            }
        }
        StoredFiles(by_hash)
    }

    fn any(&self, hash: FileHash) -> Option<GameRef<'a>> {
        self.0.get(&hash)?.first().copied()
    }

    /// Gives each file that was seen a stored file of its own among those of `holders`, at its own path if it can.
    fn share_out(&self, seen: &'a [SeenFile], holders: &HashSet<SourceId>, matching: &mut Matching<'a>) {
        let held =
            self.0.values().flatten().filter(|game| game.source().is_some_and(|source| holders.contains(&source)));
        let mut at_path = HashMap::<_, Vec<_>>::default();
        for &game in held {
            at_path.entry((game.file_hash(), game.path())).or_default().push(game);
        }
        let mut moved = Vec::new();
        for file in seen {
            match at_path.get_mut(&(file.hash, &file.path)).and_then(Vec::pop) {
                Some(game) => matching.found.push((game, &file.path)),
                None => moved.push(file),
            }
        }
        let mut spare = HashMap::<_, Vec<_>>::default();
        for game in at_path.into_values().flatten() {
            spare.entry(game.file_hash()).or_default().push(game);
        }
        for file in moved {
            match (spare.get_mut(&file.hash).and_then(Vec::pop), self.any(file.hash)) {
                (Some(game), _) => matching.found.push((game, &file.path)),
                (None, Some(game)) => matching.elsewhere.push((game, &file.path)),
                (None, None) => matching.vanished.push(&file.path),
            }
        }
    }
}
