//! An import, from its first parcel to its report.

use foldhash::HashSet;

use super::importer::{Parcel, SeenFile};
use super::matching::{Dropped, Matching, Restoring};
use super::report::{Destination, ImportReport, MAX_MESSAGES};
use super::settle;

use crate::library::database::bin::{self, BinKind};
use crate::library::database::{Change, Database, format1, rewrite, tidy};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, FileHash, RecordId, SourceId};
use crate::library::message::{Error, FileMessage, Notice, Result, Trouble};
use crate::library::options::{DuplicatePolicy, ImportOptions};
use crate::library::records::{RemovalCause, Source, SourceState};
use crate::library::segment::NewSegment;
use crate::library::snapshot::{GameRef, Snapshot};

/// A segment is rewritten once this share of its files belongs to nobody.
pub(super) const DEAD_SHARE: f64 = 0.25;

/// A folder, an archive or some loose files while they are read.
#[derive(Default)]
struct Reading {
    name: Option<String>,
    staged: Option<SourceId>,
    seen: Vec<SeenFile>,
    refused: Vec<FileMessage>,
    /// How the paths of the files of each backup in it start.
    backups: Vec<String>,
    /// The same for each archive that is damaged.
    spoiled: Vec<String>,
}

pub struct Import {
    pub options: ImportOptions,
    destination: Destination,
    pub restoring: Option<Restoring>,
    /// The collection that new sources join, and its name if it is yet to be made.
    collection: Option<CollectionId>,
    name: String,
    reading: Option<Reading>,
    pub report: ImportReport,
}

/// The files that need not be read again: those that are stored whole and unharmed.
pub async fn known_files(database: &Database, host: &dyn Host) -> Result<HashSet<FileHash>> {
    let mut change = database.change(host).await?;
    let games = change.stored_games(|_, collection| collection.removal.is_none()).await?;
    let is_sound =
        |game: &GameRef| !change.records.catalog.segments[&game.segment().id].damaged && games.has_whole_file(*game);
    Ok(games.files(&games.present).filter(is_sound).map(GameRef::file_hash).collect())
}

impl Import {
    /// `name` is for the collection, if a new one is needed.
    pub fn new(snapshot: &Snapshot, options: ImportOptions, mut destination: Destination, name: String) -> Import {
        let listed = snapshot.catalog().listed();
        let collection = match destination {
            Destination::Automatic => listed.iter().find(|(_, known)| Some(&known.name) == options.collection.as_ref()),
            Destination::Collection(id) => listed.iter().find(|(known, _)| *known == id),
            Destination::Update(id) => {
                listed.iter().find(|(_, known)| known.sources.iter().any(|source| source.id == id))
            }
        };
        let collection = collection.map(|&(id, _)| id);
        if collection.is_none() || destination == Destination::Automatic {
            destination = collection.map_or(Destination::Automatic, Destination::Collection);
        }
        let name = options.collection.clone().unwrap_or(name);
        Import {
            options,
            destination,
            restoring: None,
            collection,
            name,
            reading: None,
            report: ImportReport::default(),
        }
    }

    /// A folder or an archive by its name, or with none, loose files. The one before must have ended.
    pub fn begin_source(&mut self, name: Option<String>) {
        self.reading = Some(Reading { name, ..Reading::default() });
    }

    /// The collection for a new source, which is made if it is not there.
    pub(super) fn collection(&mut self, change: &mut Change) -> CollectionId {
        let catalog = &mut change.records.catalog;
        let wanted = self.restoring.as_ref().map(|restoring| restoring.id);
        let is_listed = |id: &CollectionId| catalog.collections.get(id).is_some_and(|known| known.removal.is_none());
        if let Some(id) = self.collection.filter(is_listed).or(wanted.filter(is_listed)) {
            return id;
        }
        let id = wanted
            .filter(|id| !catalog.collections.contains_key(id))
            .unwrap_or_else(|| CollectionId(change.host.new_id()));
        let collection = catalog.add_collection(id, catalog.free_name(id, &self.name), self.options.duplicates);
        if let Some(restoring) = &self.restoring {
            collection.enabled = restoring.enabled;
            collection.former_names.clone_from(&restoring.former_names);
            collection.former_names.push(self.name.clone());
        }
        *self.collection.insert(id)
    }

    /// The source for the new files of a reading. It is the reading's once the change is committed.
    fn stage(&mut self, change: &mut Change, name: Option<String>, staged: Option<SourceId>) -> Result<SourceId> {
        if let Some(id) = staged {
            return change.records.catalog.source_mut(id).map(|source| source.id);
        }
        let id = SourceId(change.host.new_id());
        let source =
            Source { id, name, state: SourceState::Staged, encoding: self.options.encoding, ..Source::default() };
        let collection = self.collection(change);
        change.records.catalog.collection_mut(collection)?.sources.push(source);
        Ok(id)
    }

    /// Stores a parcel.
    pub async fn take(&mut self, database: &Database, host: &dyn Host, parcel: Parcel) -> Result<()> {
        let reading = self.reading.as_mut().ok_or(Error::ImportInterrupted)?;
        reading.seen.extend(parcel.seen);
        reading.refused.extend(parcel.refused);
        reading.backups.extend(parcel.backups.into_iter().map(|backup| backup.folder));
        reading.spoiled.extend(parcel.spoiled);
        self.report.others += parcel.others;
        for guess in parcel.guesses.into_iter().filter(|_| self.restoring.is_none()) {
            guess.join(&mut self.report.guesses);
        }
        let (name, staged) = (reading.name.clone(), reading.staged);
        let Some(new) = parcel.segment else { return Ok(()) };
        let mut result = self.store(database, host, &new, &parcel.left_out, name.clone(), staged).await;
        let is_removed_collection = |item: &bin::BinItem| matches!(item.kind, BinKind::Games(RemovalCause::Removed, _));
        if result == Err(Error::DiskFull) && bin::erase(database, host, is_removed_collection).await? > 0 {
            host.notify(Notice::BinEmptied);
            result = self.store(database, host, &new, &parcel.left_out, name, staged).await;
        }
        self.reading.as_mut().ok_or(Error::ImportInterrupted)?.staged = Some(result?);
        for (file, trouble) in &new.segment.troubles {
            self.report.tell(FileMessage::new(new.segment.path(*file), trouble.clone()));
        }
        Ok(())
    }

    async fn store(
        &mut self,
        database: &Database,
        host: &dyn Host,
        new: &NewSegment,
        left_out: &[u32],
        name: Option<String>,
        staged: Option<SourceId>,
    ) -> Result<SourceId> {
        let mut change = database.change(host).await?;
        let is_searched = self.restoring.as_ref().is_none_or(|restoring| restoring.enabled);
        if is_searched && change.snapshot().games().present.count_ones(..) + new.segment.games.len() > host.room() {
            return Err(Error::OutOfMemory);
        }
        let source = self.stage(&mut change, name, staged)?;
        let mut owners = vec![Some(source); new.segment.games.len()];
        for &game in left_out {
            owners[game as usize] = None;
        }
        change.add_segment(new.clone(), &owners, None);
        change.commit().await.map(|()| source)
    }

    /// Joins what has been read to the source that it is a newer state of, or makes it one of its own. Gives that source.
    pub async fn end_source(
        &mut self,
        database: &Database,
        host: &dyn Host,
        is_cut_short: bool,
    ) -> Result<Option<SourceId>> {
        let Some(mut reading) = self.reading.take() else { return Ok(None) };
        let mut change = database.change(host).await?;
        self.discard_unwanted(&mut change, &mut reading).await?;
        self.report.refused += reading.refused.len();
        for message in &reading.refused {
            self.report.tell(message.clone());
        }
        let is_update = matches!(self.destination, Destination::Update(_));
        if reading.staged.is_none() && reading.seen.is_empty() && !is_update {
            if reading.refused.is_empty() && reading.backups.is_empty() && !is_cut_short {
                let name = reading.name.unwrap_or_else(|| self.name.clone());
                self.report.tell(FileMessage::new(name, Trouble::NoGameFiles(self.options.endings.clone())));
            }
            return change.commit().await.map(|()| None);
        }

        let games = change.stored_games(|_, collection| collection.removal.is_none()).await?;
        let restoring = self.restoring.clone();
        let dropped = Dropped {
            name: reading.name.as_deref(),
            destination: self.destination,
            restoring: restoring.as_ref(),
            staged: reading.staged,
            seen: &reading.seen,
        };
        let matching = dropped.compare(&games);
        let mut report = self.report.clone();
        let contested = settle::replace(&mut change, &games, &dropped, &matching, &mut report);
        let is_wanted_here = restoring.is_some() || self.destination != Destination::Automatic;
        let has_own_games = reading.staged.is_some() || matching.home.is_some() || !matching.leftovers.is_empty();
        // What holds nothing new is not stored a second time, and nor are loose files, unless that was asked for.
        let copies = !matching.elsewhere.is_empty()
            && match dropped.name {
                Some(_) => has_own_games || is_wanted_here,
                None => restoring.is_none() && is_wanted_here,
            };
        let home = self.join(&mut change, &dropped, &matching, copies)?;
        let added = settle::count(&matching, copies, &mut report);
        let Some(home) = home else {
            self.report = report;
            return change.commit().await.map(|()| None);
        };

        let moves = settle::moves(&change, &dropped, &matching, home, copies);
        let gone = (!is_cut_short && restoring.is_none())
            .then(|| settle::gone(&dropped, &matching, &self.options, &reading.refused, &mut report));
        let source = change.records.catalog.source_mut(home)?;
        let breaks_off = reading.refused.iter().any(|message| message.trouble == Trouble::BreaksOff);
        source.state = if is_cut_short || copies || breaks_off { SourceState::Partial } else { SourceState::Whole };
        source.read_at = source.read_at.max(restoring.as_ref().map_or(host.now(), |backup| backup.read_at));
        if restoring.is_none() {
            source.contested.extend(contested);
            source.name = reading.name.clone().or(source.name.take());
        }
        if let Some(gone) = gone {
            settle::ask_about(source, gone, dropped.name.is_some());
            settle::drop_lost(&mut change, home, dropped.name.is_some());
            change.set_refusals(home, &reading.refused[..reading.refused.len().min(MAX_MESSAGES)])?;
        }
        format1::place_notes(&mut change).await?;
        change.commit().await?;
        report.sources.push(home);
        self.report = report;

        if !is_cut_short {
            rewrite(database, host, &moves).await?;
            self.report.moved +=
                matching.found.iter().filter(|(game, path)| dropped.name.is_some() && game.path() != *path).count();
            if copies {
                let mut change = database.change(host).await?;
                change.records.catalog.source_mut(home)?.state =
                    if breaks_off { SourceState::Partial } else { SourceState::Whole };
                change.commit().await?;
                self.report.added += settle::file_games(&matching.elsewhere);
            }
        }
        self.note_home(&database.snapshot(), home, &added);
        Ok(Some(home))
    }

    /// An archive that is read from start to end may show only after its files that it is damaged, or that they are a backup.
    async fn discard_unwanted(&mut self, change: &mut Change<'_>, reading: &mut Reading) -> Result<()> {
        let folders = [&reading.backups[..], &reading.spoiled].concat();
        let is_unwanted = |path: &str| folders.iter().any(|folder| path.starts_with(folder));
        reading.seen.retain(|file| !is_unwanted(&file.path));
        reading.refused.retain(|message| !is_unwanted(&message.file) || message.trouble == Trouble::Spoiled);
        let Some(staged) = reading.staged.filter(|_| !folders.is_empty()) else { return Ok(()) };
        let games =
            change.stored_games(|_, collection| collection.sources.iter().any(|source| source.id == staged)).await?;
        let own = games.owned(|_, source| source == staged);
        let unwanted: Vec<_> = games.each(&own).filter(|game| is_unwanted(game.path())).map(|game| game.id).collect();
        let paths: HashSet<_> = unwanted.iter().filter_map(|&id| games.get(id)).map(GameRef::path).collect();
        self.report.messages.retain(|message| !paths.contains(message.file.as_str()));
        if unwanted.len() == own.count_ones(..) {
            change.records.catalog.dissolve(staged, None);
            reading.staged = None;
        } else {
            change.assign(&games, unwanted, None);
        }
        Ok(())
    }

    /// Makes one source of all that belong together, unless there is nothing to store.
    fn join(
        &mut self,
        change: &mut Change,
        dropped: &Dropped,
        matching: &Matching,
        copies: bool,
    ) -> Result<Option<SourceId>> {
        let mut parts = matching.leftovers.clone();
        parts.extend(dropped.staged);
        if let Destination::Update(source) = self.destination {
            parts.insert(0, source);
        }
        let has_games = !matching.added.is_empty() || !matching.leftovers.is_empty();
        let home = match matching.home.or(parts.first().copied()) {
            Some(home) => home,
            None if copies => self.stage(change, dropped.name.map(String::from), None)?,
            None => return Ok(None),
        };
        for part in parts.into_iter().filter(|&part| part != home) {
            change.records.catalog.dissolve(part, Some(home));
        }
        let (collection, _) = change.records.catalog.source(home).ok_or(Error::NoSuchCollection)?;
        if self.restoring.is_none() && (has_games || dropped.name.is_some()) {
            change.records.catalog.collection_mut(collection)?.enabled = true;
        }
        Ok(Some(home))
    }

    /// Names the collection of a source in the report, and counts the added games that it rejects.
    fn note_home(&mut self, snapshot: &Snapshot, home: SourceId, added: &HashSet<RecordId>) {
        let Some((id, _)) = snapshot.catalog().source(home) else { return };
        let collection = &snapshot.catalog().collections[&id];
        if !self.report.collections.contains(&collection.name) {
            self.report.collections.push(collection.name.clone());
        }
        if collection.duplicates == DuplicatePolicy::Reject {
            let mut unlisted = snapshot.games().owned(|_, source| source == home);
            unlisted.difference_with(snapshot.listed());
            let rejected = snapshot.games().each(&unlisted).filter(|game| added.contains(&game.record())).count();
            let rejected = rejected.min(self.report.added);
            self.report.added -= rejected;
            self.report.rejected += rejected;
        }
    }

    /// Ends the last source, and gives the report.
    pub async fn finish(mut self, database: &Database, host: &dyn Host, is_cut_short: bool) -> ImportReport {
        self.report.failure = self.end_source(database, host, is_cut_short).await.err();
        if self.report.backups > 0 {
            self.report.messages.retain(|message| !matches!(message.trouble, Trouble::NoGameFiles(_)));
        }
        if !is_cut_short {
            // The games are stored, whether or not this succeeds.
            _ = tidy(database, host, DEAD_SHARE).await;
        }
        self.report
    }
}
