//! Everything as one zip of ordinary files, and back. Restoring adds to the library and removes nothing.

use std::io::Read;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use super::Outcome;
use super::blob::{BlobReader, BlobWriter, buffer};
use super::engine::Engine;
use super::loading::derive;
use super::protocol::{Event, Imported};
use super::serve::{Task, announce};
use super::store::Table;
use super::store::manifest::{Chunk, FORMAT};
use crate::library::{DuplicatePolicy, Message, Notes, Originals, ZipOut, content_hash, safe_path};
use crate::record::{Charset, limits};

/// The first member, by whose name the page knows a backup when one is dropped.
const README: &str = "katachi-backup.txt";
const CONTENTS: &str = "katachi-backup.json";

/// Every later release must go on reading this.
#[derive(Serialize, Deserialize)]
struct Contents {
    format: u32,
    collections: Vec<Collection>,
    notes: Notes,
    papers: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct Collection {
    /// As the notes know it.
    id: u32,
    name: String,
    enabled: bool,
    duplicates: DuplicatePolicy,
    groups: Vec<Group>,
}

/// The files of one chunk.
#[derive(Serialize, Deserialize)]
struct Group {
    source: (u32, Option<String>),
    encoding: Option<Charset>,
    /// Each file's name in the zip, and its path as it was imported.
    files: Vec<(String, String)>,
}

/// The zip, or its files by path where the browser unpacked it on download, as Safari does.
enum Backup<'a> {
    Zip(zip::ZipArchive<BlobReader<'a>>),
    Folder(&'a js_sys::Map),
}

impl Backup<'_> {
    fn open(attachment: &JsValue) -> Outcome<Backup<'_>> {
        match attachment.dyn_ref() {
            Some(files) => Ok(Backup::Folder(files)),
            None => {
                zip::ZipArchive::new(BlobReader::new(attachment)?).map(Backup::Zip).map_err(|error| error.to_string())
            }
        }
    }

    fn member(&mut self, name: &str, limit: usize) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut read = |from: &mut dyn Read| from.take(limit as u64 + 1).read_to_end(&mut bytes);
        let size = match self {
            Backup::Zip(zip) => read(&mut zip.by_name(name).map_err(|error| error.to_string())?),
            Backup::Folder(files) => {
                let file = files.get(&js_sys::JsString::from(name).normalize("NFC"));
                read(&mut BlobReader::new(&file).map_err(|_| "it is missing")?)
            }
        };
        match size.map_err(|error| error.to_string())? {
            size if size > limit => Err(format!("it is past the size limit of {} MB", limit >> 20)),
            _ => Ok(bytes),
        }
    }
}

impl Engine {
    /// Attaches the zip, and tells of whatever could not be saved.
    pub async fn back_up(self: &Rc<Self>, task: &Task) -> Outcome<Vec<Message>> {
        // Holding a change keeps every tab from altering the store meanwhile.
        let change = self.change().await?;
        let (mut zip, out, mut lost) = (ZipOut::default(), BlobWriter::default(), Vec::new());
        zip.add(README, b"A backup of a Katachi library. Drop it on the page to restore it.\nThe games are ordinary files, in a folder for each collection.\n");
        let papers = self.store().papers("").await?;
        let mut contents =
            Contents { format: FORMAT, collections: Vec::new(), notes: self.library().notes.clone(), papers };
        let (total, mut done) = (change.manifest.chunks().count(), 0);
        for stored in &change.manifest.collections {
            let (folder, mut groups) = (safe_path(&stored.name).replace('/', "_"), Vec::new());
            for chunk in &stored.chunks {
                task.breathe(done, total).await;
                done += 1;
                let Ok(originals) = self.originals(chunk.id).await? else {
                    lost.push(Message {
                        file: stored.name.clone(),
                        text: format!("{} damaged games are not in the backup", chunk.games),
                    });
                    continue;
                };
                let files = chunk
                    .kept(&originals)
                    .map(|(path, bytes)| (zip.add(&format!("{folder}/{path}"), bytes), path.to_owned()))
                    .collect();
                let name = stored
                    .sources
                    .iter()
                    .find(|source| source.id == chunk.source)
                    .and_then(|source| source.name.clone());
                groups.push(Group { source: (chunk.source, name), encoding: chunk.encoding, files });
                out.push(&zip.take())?;
            }
            contents.collections.push(Collection {
                id: stored.id,
                name: stored.name.clone(),
                enabled: stored.enabled,
                duplicates: stored.duplicates,
                groups,
            });
        }
        zip.add(CONTENTS, &serde_json::to_vec(&contents).map_err(|error| error.to_string())?);
        task.attach(out.finish(&zip.finish())?);
        Ok(lost)
    }

    pub async fn restore(self: &Rc<Self>, task: &Task) -> Outcome<Imported> {
        let not_a_backup = |cause: String| format!("this is not a whole Katachi backup ({cause})");
        let mut archive = Backup::open(&task.attachment).map_err(not_a_backup)?;
        let json = archive.member(CONTENTS, 2 * limits::FILE_BYTES).map_err(not_a_backup)?;
        let contents: Contents = serde_json::from_slice(&json).map_err(|error| not_a_backup(error.to_string()))?;
        if contents.format > FORMAT {
            return Err("this backup comes from a newer version of Katachi; reload to update".into());
        }
        drop(json);
        let _importing = super::lock::acquire("katachi-import").await;
        let (ids, mut report) = (self.restore_notes(&contents).await?, Imported::default());
        let (total, mut done) = (contents.collections.iter().map(|collection| collection.groups.len()).sum(), 0);
        for (collection, &id) in contents.collections.iter().zip(&ids) {
            let (known, mut sources) = (self.stored_hashes(id).await?, HashMap::default());
            for group in &collection.groups {
                task.breathe(done, total).await;
                done += 1;
                let mut originals = Originals::default();
                for (name, path) in &group.files {
                    match archive.member(name, limits::FILE_BYTES) {
                        Ok(bytes) if known.contains(&content_hash(path, &bytes)) => report.unchanged += 1,
                        Ok(bytes) => originals.push(path, &bytes),
                        Err(text) => report.messages.push(Message { file: name.clone(), text }),
                    }
                }
                if originals.get(0).is_some() {
                    report.games += self.restore_chunk(id, group, &originals, &mut sources).await?;
                }
            }
        }
        report.refused = report.messages.len();
        self.publish();
        Ok(report)
    }

    /// Makes the collections, and adds the notes and papers. Gives each collection's id here.
    async fn restore_notes(self: &Rc<Self>, contents: &Contents) -> Outcome<Vec<u32>> {
        let mut change = self.change().await?;
        let mut ids = Vec::new();
        for collection in &contents.collections {
            let namesake =
                change.manifest.collections.iter().find(|known| known.name == collection.name).map(|known| known.id);
            let id =
                namesake.unwrap_or_else(|| change.manifest.add_collection(&collection.name, collection.duplicates));
            change.manifest.collection(id)?.enabled &= collection.enabled || namesake.is_some();
            ids.push(id);
        }
        let kept: HashSet<_> =
            self.store().papers("").await?.into_iter().map(|(key, _)| key).filter(|key| key != "settings").collect();
        let papers = contents.papers.iter().filter(|(key, _)| !kept.contains(key));
        change.writes.extend(papers.map(|(key, text)| (Table::Papers, key.clone(), Some(text.into()))));
        let renumbered =
            |old: u32| contents.collections.iter().position(|collection| collection.id == old).map(|at| ids[at]);
        self.state.borrow_mut().library.adopt(contents.notes.clone(), renumbered);
        change.notes = true;
        change.finish().await?;
        announce(Event::PapersChanged);
        Ok(ids)
    }

    async fn stored_hashes(&self, id: u32) -> Outcome<HashSet<u64>> {
        let (chunks, mut hashes) =
            (self.state.borrow_mut().manifest.collection(id)?.chunks.clone(), HashSet::default());
        for chunk in chunks {
            let originals = self.originals(chunk.id).await?.unwrap_or_default();
            hashes.extend(chunk.kept(&originals).map(|(path, bytes)| content_hash(path, bytes)));
        }
        Ok(hashes)
    }

    /// `sources` maps the backup's sources to those here. Gives the number of games.
    async fn restore_chunk(
        self: &Rc<Self>,
        id: u32,
        group: &Group,
        originals: &Originals,
        sources: &mut HashMap<u32, u32>,
    ) -> Outcome<usize> {
        let (batch, mut change) = (derive(originals, group.encoding), self.change().await?);
        let (old, name) = &group.source;
        let mut namesakes = change
            .manifest
            .collection(id)?
            .sources
            .iter()
            .filter(|source| source.name == *name)
            .map(|source| source.id);
        let source = match sources
            .get(old)
            .copied()
            .or_else(|| namesakes.find(|source| sources.values().all(|taken| taken != source)))
        {
            Some(source) => source,
            None => change.manifest.add_source(id, name.clone())?,
        };
        sources.insert(*old, source);
        let (games, stored) = (batch.games(), [originals.write(), batch.write()].map(|bytes| buffer(&bytes)));
        change.add_chunk(id, Chunk { source, encoding: group.encoding, ..Chunk::default() }, batch, stored)?;
        change.commit().await?;
        self.publish_sparingly();
        Ok(games)
    }
}
