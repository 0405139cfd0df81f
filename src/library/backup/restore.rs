use foldhash::HashSet;

use super::contents::{self, Contents, Entry};
use super::members::Members;
use crate::library::database::{Database, format1};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, FileHash};
use crate::library::import::archive::BACKUP_CONTENTS;
use crate::library::import::{Destination, Import, ImportReport, ParcelBuilder, Restoring, known_files};
use crate::library::message::{Error, FileMessage, Result, Trouble};
use crate::library::options::ImportOptions;
use crate::library::records::{Notes, Records};
use crate::library::store::{Table, Write};
use crate::record::Decoding;

/// The page's settings, which are the one entry that a backup overwrites.
const SETTINGS: &str = "settings";

/// Adds a backup to the library. `report` has what was stored, also if this fails or is stopped.
pub async fn restore(
    database: &Database,
    host: &dyn Host,
    members: &mut dyn Members,
    report: &mut ImportReport,
) -> Result<()> {
    let json = members.read(BACKUP_CONTENTS).map_err(|trouble| Error::DamagedBackup(trouble.to_string()))?;
    let (contents, old) = Contents::read(&json)?;
    drop(json);
    // Notes come first, so that they follow a game of which the library has another version.
    let mut notes = Records::default();
    for (key, value) in read_entries(members, &contents.notes, report) {
        if !notes.apply(&key, Some(&value)) {
            report.tell(FileMessage::new(key, Trouble::Damaged("it is no note".into())));
        }
    }
    add_notes(database, host, &notes.notes).await?;

    let restored = add_collections(database, host, members, &contents.collections, report).await;

    let mut change = database.change(host).await?;
    format1::adopt_notes(&mut change, &old.notes.convert()).await?;
    let papers = old.papers.into_iter().map(|(key, text)| (key, text.into_bytes()));
    let own: HashSet<_> = host.store().scan(Table::Page, "").await?.into_iter().map(|(key, _)| key).collect();
    for (key, value) in papers.chain(read_entries(members, &contents.page, report)) {
        if key == SETTINGS || !own.contains(&key) {
            let value = format1::convert_draft(&mut change, &value).await?.unwrap_or(value);
            change.writes.push(Write::Put(Table::Page, key, value));
        }
    }
    let committed = change.commit().await;
    restored.and(committed).map(|()| report.backups += 1)
}

fn read_entries(members: &mut dyn Members, entries: &[Entry], report: &mut ImportReport) -> Vec<(String, Vec<u8>)> {
    let mut values = Vec::new();
    for entry in entries {
        match members.read(&entry.member) {
            Ok(value) => values.push((entry.key.clone(), value)),
            Err(trouble) => {
                report.refused += 1;
                report.tell(FileMessage::new(&entry.member, trouble));
            }
        }
    }
    values
}

async fn add_notes(database: &Database, host: &dyn Host, theirs: &Notes) -> Result<()> {
    let mut change = database.change(host).await?;
    let games = change.stored_games(|_, collection| collection.removal.is_none()).await?;
    // A note goes to the record that has taken the place of its own.
    let ours = change.records.notes.clone();
    let current = |record| match ours.lineage(record).nth(1) {
        Some(_) => ours.lineage(record).find(|&later| games.find(later).next().is_some()).unwrap_or(record),
        None => record,
    };
    change.records.notes.absorb(theirs, current);
    for (&record, edit) in theirs.edits.iter() {
        change.offer_edit(current(record), edit.clone());
    }
    change.commit().await
}

async fn add_collections(
    database: &Database,
    host: &dyn Host,
    members: &mut dyn Members,
    collections: &[contents::Collection],
    report: &mut ImportReport,
) -> Result<()> {
    let known = known_files(database, host).await?;
    let earlier: HashSet<_> = database.snapshot().catalog().homes().into_keys().collect();
    let sources = collections.iter().flat_map(|collection| &collection.sources);
    let mut progress = Progress { done: 0, total: sources.map(|source| source.files.len()).sum() };
    for collection in collections {
        let options = ImportOptions { duplicates: collection.duplicates, ..ImportOptions::default() };
        let mut import = Import::new(&database.snapshot(), options, Destination::Automatic, collection.name.clone());
        let id = collection.id.unwrap_or_else(|| CollectionId(host.new_id()));
        for source in collection.sources.iter().filter(|source| !source.files.is_empty()) {
            import.options.encoding = source.encoding;
            import.restoring = Some(Restoring {
                id,
                enabled: collection.enabled,
                former_names: collection.former_names.clone(),
                read_at: source.read_at,
                earlier: earlier.clone(),
            });
            std::mem::swap(&mut import.report, report);
            import.begin_source(source.name.clone());
            let read = read_source(database, host, members, source, &known, &mut import, &mut progress).await;
            let ended = import.end_source(database, host, read.is_err()).await;
            std::mem::swap(&mut import.report, report);
            read.and(ended)?;
        }
    }
    Ok(())
}

struct Progress {
    done: usize,
    total: usize,
}

async fn read_source(
    database: &Database,
    host: &dyn Host,
    members: &mut dyn Members,
    source: &contents::Source,
    known: &HashSet<FileHash>,
    import: &mut Import,
    progress: &mut Progress,
) -> Result<()> {
    let mut builder = ParcelBuilder::default();
    let none_known = HashSet::default();
    for file in &source.files {
        host.step(progress.done, progress.total).await?;
        progress.done += 1;
        match members.read(&file.member) {
            Ok(bytes) => {
                let decoding = Decoding { encoding: file.encoding, guess: file.guess };
                // A file that the library has whole would bring back the games that are left out here.
                let known = if file.left_out.is_empty() { known } else { &none_known };
                let games = builder.add(&file.path, &bytes, decoding, known).unwrap_or_default();
                builder
                    .parcel
                    .left_out
                    .extend(file.left_out.iter().filter_map(|&number| games.clone().nth(number as usize)));
            }
            Err(trouble) => builder.parcel.refused.push(FileMessage::new(&file.member, trouble)),
        }
        if builder.is_full() {
            import.take(database, host, builder.finish(host)).await?;
        }
    }
    import.take(database, host, builder.finish(host)).await
}
