//! An import, from the page's first word of a drop to the last stored chunk.
//!
//! Importers turn files into parcels, and this worker commits them one by one. So whatever has been
//! counted survives a crash, and dropping the same files again passes over those that are stored.

mod importer;
mod source;

use std::cell::RefMut;
use std::rc::Rc;

use importer::Delivery;
use js_sys::Array;
use source::{Candidate, Reading};
use wasm_bindgen::{JsCast, JsValue};

use super::blob::bytes;
use super::change::Change;
use super::engine::Engine;
use super::link::Link;
use super::protocol::{CollectionId, Imported};
use super::serve::Task;
use super::store::Table;
use super::store::manifest::Chunk;
use super::{Outcome, lock, pool};
use crate::library::{Batch, FileId, ImportOptions, Message, is_archive_name};

/// Messages that are reported at once, and refusals that are kept for a source.
const MAX_MESSAGES: usize = 1000;
/// An archive of this many bytes is worth unpacking in several importers at once.
const LARGE_ARCHIVE: f64 = 4e6;

pub(super) struct Session {
    options: ImportOptions,
    /// The collection that the user chose, and the one that new sources join.
    target: Option<CollectionId>,
    collection: Option<CollectionId>,
    name: String,
    reading: Option<Reading>,
    importers: Vec<Rc<Link>>,
    report: Imported,
    /// The sources and hashes of files that are no longer in their folder.
    missing: Vec<(u32, u64)>,
    /// Held until the end, so that tabs import one after the other.
    running: Option<Option<lock::Held>>,
}

impl Session {
    pub fn is_over(&self) -> bool {
        self.running.is_none()
    }

    fn tell(&mut self, messages: impl IntoIterator<Item = Message>) {
        let listed = &mut self.report.messages;
        listed.extend(messages.into_iter().take(MAX_MESSAGES + 1 - listed.len()));
        if let Some(past) = listed.get_mut(MAX_MESSAGES) {
            *past = Message { file: "Other files".into(), text: format!("the limit is {MAX_MESSAGES} messages") };
        }
    }

    /// Adds a parcel to a change.
    fn take(&mut self, change: &mut Change, delivery: Delivery, batch: Batch, stored: [JsValue; 2]) -> Outcome<()> {
        let state = &mut *change.engine.state.borrow_mut();
        let reading = self.reading.as_mut().ok_or("no files are being read")?;
        if reading.epoch != state.epoch
            && (!reading.candidates.is_empty()
                || reading.home.as_ref().is_some_and(|home| home.missing().next().is_some()))
        {
            return Err("the library changed during the import; drop the files again to go on".into());
        }
        if !state.has_room_for(batch.games()) {
            return Err(
                "more games do not fit in this device’s memory; switch a collection off and drop the files again"
                    .into(),
            );
        }
        reading.has_files |= !batch.files.is_empty() || !delivery.unchanged.is_empty() || !delivery.refused.is_empty();
        if reading.home.is_none() && (!batch.files.is_empty() || !delivery.unchanged.is_empty()) {
            let mut home = match reading.recognise(&state.library, &batch, &delivery.unchanged, self.target.is_some()) {
                Some(known) => known,
                None => {
                    let collection = *self
                        .collection
                        .get_or_insert_with(|| change.manifest.add_collection(&self.name, self.options.duplicates));
                    Candidate::new(collection, change.manifest.add_source(collection, reading.name.clone())?)
                }
            };
            reading.refused.iter().for_each(|message| home.note_refused(&message.file));
            self.collection.get_or_insert(home.collection);
            (reading.home, reading.candidates) = (Some(home), Vec::new());
        }
        reading.refused.extend(delivery.refused.iter().take(MAX_MESSAGES - reading.refused.len()).cloned());
        let messages: Vec<_> = batch.files.iter().flat_map(|(file, _)| file.reported()).collect();
        if let Some(home) = &mut reading.home {
            if reading.name.is_some() {
                home.weigh(&state.library, &batch, &delivery.unchanged);
            }
            home.note_unchanged(&delivery.unchanged);
            delivery.refused.iter().for_each(|message| home.note_refused(&message.file));
            for (file, games) in &batch.files {
                let Some(old) = home.replaced_by(&state.library, file, games) else { continue };
                change.remove_file(&state.library, old);
                change.notes |= state.library.carry_notes(old, file, games);
                self.report.changed += 1;
            }
            if !batch.files.is_empty() {
                change.add_chunk(
                    home.collection,
                    Chunk { source: home.source, encoding: self.options.encoding, ..Chunk::default() },
                    batch,
                    stored,
                )?;
            }
        }
        self.report.unchanged += delivery.unchanged.len();
        self.report.others += delivery.others;
        self.report.refused += delivery.refused.len();
        self.tell(delivery.refused.into_iter().chain(messages));
        Ok(())
    }
}

impl Engine {
    fn session(&self) -> Outcome<RefMut<'_, Session>> {
        RefMut::filter_map(self.import.borrow_mut(), Option::as_mut)
            .map_err(|_| "the import was interrupted; drop the files again to go on".into())
    }

    /// `name` is for the collection, if a new one is needed.
    pub async fn begin_import(
        self: &Rc<Self>,
        _: &Task,
        options: ImportOptions,
        mut target: Option<CollectionId>,
        name: String,
    ) -> Outcome<()> {
        self.import.take();
        let importers = vec![Link::start(|_| {})?];
        let running = Some(lock::acquire("katachi-import").await);
        let manifest = self.change().await?.manifest;
        let named =
            manifest.collections.iter().find(|collection| Some(&collection.name) == options.collection.as_ref());
        target = target
            .filter(|&id| manifest.collections.iter().any(|collection| collection.id == id))
            .or(named.map(|collection| collection.id));
        let (name, report) = (options.collection.clone().unwrap_or(name), Imported::default());
        self.import.replace(Some(Session {
            options,
            target,
            collection: target,
            name,
            reading: None,
            importers,
            report,
            missing: Vec::new(),
            running,
        }));
        Ok(())
    }

    /// The attachment is the folder's handle, if the browser gave one.
    pub async fn begin_source(self: &Rc<Self>, task: &Task, name: Option<String>) -> Outcome<()> {
        self.end_source(task, false).await?;
        let (mut change, target) = (self.change().await?, self.session()?.target);
        // Only a loaded collection can be compared with what is dropped.
        let mut was_off = false;
        for collection in &mut change.manifest.collections {
            let has_namesake = name.is_some() && collection.sources.iter().any(|source| source.name == name);
            if target.map_or(has_namesake, |id| id == collection.id) {
                if self.state.borrow().too_large.contains(&collection.id) {
                    return Err(format!(
                        "“{}” does not fit in this device’s memory, so it cannot be updated",
                        collection.name
                    ));
                }
                was_off |= !std::mem::replace(&mut collection.enabled, true);
            }
        }
        if was_off {
            change.finish().await?;
        }
        let state = self.state.borrow();
        let (candidates, handle) = (Candidate::all(&state, &name, target), task.attachment.clone());
        self.session()?.reading = Some(Reading {
            name,
            handle,
            epoch: state.epoch,
            candidates,
            home: None,
            refused: Vec::new(),
            is_briefed: false,
            has_files: false,
        });
        Ok(())
    }

    /// Reads and stores the attached files, which are as [`Engine::read_parcels`] takes them.
    pub async fn feed(self: &Rc<Self>, task: &Task) -> Outcome<()> {
        let files: &Array = task.attachment.unchecked_ref();
        let is_large = files
            .get(1)
            .dyn_ref::<web_sys::Blob>()
            .is_some_and(|blob| files.length() == 2 && blob.size() >= LARGE_ARCHIVE);
        let sharing = if is_large { pool::cores().clamp(1, 3) } else { 1 };
        let mut running = Vec::new();
        {
            let session = &mut *self.session()?;
            let reading = session.reading.as_mut().ok_or("no files are being read")?;
            let is_briefed = std::mem::replace(&mut reading.is_briefed, true) && sharing == 1;
            let known = (!is_briefed).then(|| {
                reading.candidates.iter().chain(&reading.home).flat_map(Candidate::hashes).collect::<Vec<_>>()
            });
            for share in 0..sharing {
                if share == session.importers.len() {
                    session.importers.push(Link::start(|_| {})?);
                }
                running.push(
                    session.importers[share]
                        .read_parcels(session.options.clone(), known.clone(), (share, sharing))
                        .attach(files)
                        .send(),
                );
            }
        }
        // Importers take turns at the parcels, so this keeps the archive's order.
        for turn in 0.. {
            let Some((delivery, stored)) = running[turn % sharing].next::<Delivery>().await? else { break };
            let stored = [0, 1].map(|at| stored.unchecked_ref::<Array>().get(at));
            let batch = Batch::read(&bytes(Some(stored[1].clone()))).map_err(|_| "an importer sent damaged games")?;
            let (games, mut change) = (batch.games(), self.change().await?);
            task.progress(delivery.progress);
            self.session()?.take(&mut change, delivery, batch, stored)?;
            if games > 0 {
                change.commit().await?;
                self.session()?.report.games += games;
                self.publish_sparingly();
            }
        }
        Ok(())
    }

    async fn end_source(self: &Rc<Self>, task: &Task, stopped: bool) -> Outcome<()> {
        let Some(reading) = self.session()?.reading.take() else { return Ok(()) };
        if !reading.has_files && !stopped {
            let message = Message {
                file: reading.name.unwrap_or_else(|| "The drop".into()),
                text: self.session()?.options.nothing_found(),
            };
            self.session()?.tell([message]);
            return Ok(());
        }
        let (Some(home), false) = (reading.home, stopped) else { return Ok(()) };
        let mut change = self.change().await?;
        if home.is_certain && reading.epoch == self.state.borrow().epoch {
            let (library, mut session) = (self.library(), self.session()?);
            let options = session.options.clone();
            let reads_all_levels = options.subfolders || reading.name.as_deref().is_some_and(is_archive_name);
            let was_looked_for =
                |path: &str| options.wants(path) && (reads_all_levels || path.matches('/').count() <= 1);
            let files = home.missing().map(|file| &library.table.files[file as usize]);
            for file in files.filter(|file| was_looked_for(&file.facts.path)) {
                session.report.missing += file.games.len();
                session.missing.push((home.source, file.facts.hash));
            }
        }
        let collection = change.manifest.collection(home.collection)?;
        if reading.name.is_some() {
            // What was left of a chunk that could not be read at all has now been stored afresh.
            let is_lost =
                |chunk: &Chunk| self.state.borrow().loaded.get(&chunk.id).is_some_and(|files| files.is_empty());
            collection.chunks.retain(|chunk| chunk.source != home.source || !is_lost(chunk));
        }
        if let Some(source) = collection.sources.iter_mut().find(|source| source.id == home.source) {
            source.refused = reading.refused;
            if reading.handle.is_object() {
                source.has_handle = true;
                change.writes.push((Table::Handles, source.id.to_string(), Some(reading.handle)));
            }
        }
        let before =
            collection.chunks.iter().filter(|chunk| chunk.source == home.source).find_map(|chunk| chunk.encoding);
        let chosen = self.session()?.options.encoding.or(before);
        if chosen.is_some() && reading.name.is_some() {
            change.reread(task, home.collection, Some(home.source), chosen).await?;
        }
        change.commit().await
    }

    pub async fn end_import(self: &Rc<Self>, task: &Task, stopped: bool) -> Outcome<Imported> {
        self.session()?.importers.clear();
        let ended = async {
            self.end_source(task, stopped).await?;
            let mut change = self.change().await?;
            if !stopped {
                change.compact(0.25).await?;
            }
            if change.manifest == self.state.borrow().manifest { Ok(()) } else { change.commit().await }
        };
        let ended = ended.await;
        self.session()?.running = None;
        self.publish();
        ended.and(Ok(std::mem::take(&mut self.session()?.report)))
    }

    /// Removes the files that the last import found to be gone.
    pub async fn remove_missing(self: &Rc<Self>, _: &Task) -> Outcome<()> {
        let mut change = self.change().await?;
        let missing: foldhash::HashSet<_> = std::mem::take(&mut self.session()?.missing).into_iter().collect();
        let sources: foldhash::HashMap<_, _> = change.manifest.chunks().map(|chunk| (chunk.id, chunk.source)).collect();
        let gone: foldhash::HashSet<FileId> = (0..)
            .zip(&self.library().table.files)
            .filter(|(_, file)| !file.removed)
            .filter(|(_, file)| {
                sources.get(&file.chunk).is_some_and(|&source| missing.contains(&(source, file.facts.hash)))
            })
            .map(|(id, _)| id)
            .collect();
        change.notes = self.state.borrow_mut().library.follow_moved_files(&gone);
        gone.into_iter().for_each(|id| change.remove_file(&self.library(), id));
        change.compact(0.0).await?;
        change.finish().await
    }
}
