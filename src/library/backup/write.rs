use std::io::Write;

use super::contents::{self, Contents, Entry, FORMAT};
use crate::library::database::Database;
use crate::library::export::{ZipOut, safe_path};
use crate::library::host::Host;
use crate::library::import::archive::BACKUP_CONTENTS;
use crate::library::message::{Error, FileMessage, Result, Trouble};
use crate::library::records::Records;
use crate::library::snapshot::FileReader;
use crate::library::store::{self, Table};

const README: &str = "A backup of a Katachi library. Drop it on the page to restore it.\n\
    The games are ordinary files, in a folder for each collection.\n";

/// Writes a backup of the library as it is now, and tells of what could not be saved.
/// It fails with [`Error::Outdated`] if files that it needs are replaced meanwhile.
pub async fn back_up(database: &Database, host: &dyn Host, out: &mut dyn Write) -> Result<Vec<FileMessage>> {
    let mut change = database.change(host).await?;
    let games = change.stored_games(|_, collection| collection.removal.is_none()).await?;
    let snapshot = change.snapshot().clone();
    drop(change);

    let mut zip = ZipOut::new(out);
    zip.add("katachi-backup.txt", README.as_bytes())?;
    let mut contents = Contents { format: FORMAT, ..Contents::default() };
    let mut reader = FileReader::default();
    let mut lost = Vec::new();
    let counts = snapshot.catalog().game_counts();
    let total = games.present.count_ones(..);
    let mut done = 0;
    for (id, collection) in snapshot.catalog().listed() {
        let folder = safe_path(&collection.name).replace('/', "_");
        let mut sources = Vec::new();
        let mut saved = 0;
        for source in &collection.sources {
            let owned = games.owned(|_, owner| owner == source.id);
            let mut files = Vec::new();
            let mut damaged = None;
            for game in games.files(&owned) {
                host.step(done + saved, total).await?;
                let segment = game.segment();
                if damaged == Some(segment.id) {
                    continue;
                }
                let bytes = match reader.bytes(host, game).await {
                    Ok(bytes) => bytes,
                    Err(Error::DamagedFiles(id)) => {
                        database.catch_up(host).await?;
                        damaged = Some(id).filter(|id| database.snapshot().catalog().segments.contains_key(id));
                        damaged.ok_or(Error::Outdated)?;
                        continue;
                    }
                    Err(error) => return Err(error),
                };
                let numbered = (0..).zip(game.file_games());
                let left_out: Vec<_> =
                    numbered.filter(|&(_, id)| !owned.contains(id as usize)).map(|(number, _)| number).collect();
                saved += game.file_games().len() - left_out.len();
                let decoding = segment.encodings.of(game.entry().file);
                files.push(contents::File {
                    member: zip.add(&format!("{folder}/{}", game.path()), bytes)?,
                    path: game.path().to_owned(),
                    encoding: decoding.encoding,
                    guess: decoding.guess.filter(|_| segment.is_guessed(game.entry().file)),
                    left_out,
                });
            }
            sources.push(contents::Source {
                name: source.name.clone(),
                encoding: source.encoding,
                read_at: source.read_at,
                files,
            });
        }
        done += saved;
        if saved < counts[&id] {
            lost.push(FileMessage::new(&collection.name, Trouble::NotBackedUp(counts[&id] - saved)));
        }
        contents.collections.push(contents::Collection {
            id: Some(id),
            name: collection.name.clone(),
            former_names: collection.former_names.clone(),
            enabled: collection.enabled,
            duplicates: collection.duplicates,
            sources,
        });
    }

    let mut add_entry = |entries: &mut Vec<Entry>, kind: &str, key: String, value: &[u8]| -> Result<()> {
        entries.push(Entry { key, member: zip.add(&format!("katachi-{kind}/{}.json", entries.len()), value)? });
        Ok(())
    };
    let notes = Records { notes: snapshot.notes().clone(), ..Records::default() };
    for write in notes.writes_since(&Records::default()) {
        if let store::Write::Put(_, key, value) = write {
            add_entry(&mut contents.notes, "notes", key, &value)?;
        }
    }
    for (key, value) in host.store().scan(Table::Page, "").await? {
        add_entry(&mut contents.page, "page", key, &value)?;
    }
    zip.add(BACKUP_CONTENTS, &serde_json::to_vec(&contents).expect("it is plain data"))?;
    zip.finish()?;
    Ok(lost)
}
