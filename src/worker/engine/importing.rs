//! The calls of an import. Importers turn files into parcels, and the engine commits them one by one.

use std::io::{self, Read};
use std::rc::Rc;

use js_sys::{Array, JsString, Map};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::state::{Engine, PAGE_ENTRIES, Session};
use crate::library::backup::{self, Members};
use crate::library::host::Host;
use crate::library::ids::SourceId;
use crate::library::import::{Destination, Import, ImportReport, ParcelShare, known_files};
use crate::library::message::{Error, Result};
use crate::library::{ImportOptions, is_archive_name};
use crate::worker::blob::BlobReader;
use crate::worker::browser::{cores, failure};
use crate::worker::importer::Delivery;
use crate::worker::link::Link;
use crate::worker::lock;
use crate::worker::protocol::Event;
use crate::worker::task::{Task, announce};

/// An archive of this many bytes is worth unpacking in several importers at once.
const LARGE_ARCHIVE: f64 = 4e6;
const MAX_IMPORTERS: usize = 3;

/// A backup that has been unpacked: its files by their normal names.
struct Folder(Map);

impl Members for Folder {
    fn open(&mut self, name: &str) -> io::Result<Option<Box<dyn Read + '_>>> {
        Ok(BlobReader::new(&self.0.get(&name.into())).ok().map(|reader| Box::new(reader) as Box<dyn Read>))
    }
}

impl Engine {
    pub async fn begin_import(
        &self,
        task: &Task,
        options: ImportOptions,
        destination: Destination,
        name: String,
    ) -> Result<()> {
        let mut session = self.session.lock().await;
        *session = None;
        let importers = vec![Link::start(|_| {})?];
        let _turn = task.unless_cancelled(async { Ok(lock::acquire("katachi-import").await) }).await?;
        self.database.catch_up(&self.host(task).await).await?;
        self.platform.is_cautious.set(false);
        self.is_importing.set(true);
        *session = Some(Session {
            import: Import::new(&self.database.snapshot(), options, destination, name),
            importers,
            briefed: 0,
            handle: JsValue::UNDEFINED,
            archives: Default::default(),
            backups: Vec::new(),
            _turn,
        });
        Ok(())
    }

    pub async fn begin_source(self: &Rc<Self>, task: &Task, name: Option<String>) -> Result<()> {
        let mut session = self.session.lock().await;
        let session = session.as_mut().ok_or(Error::ImportInterrupted)?;
        self.end_source(task, session).await?;
        session.import.begin_source(name);
        session.handle = task.attachment.clone();
        Ok(())
    }

    pub async fn feed(self: &Rc<Self>, task: &Task) -> Result<()> {
        let mut session = self.session.lock().await;
        let session = session.as_mut().ok_or(Error::ImportInterrupted)?;
        let files: &Array = task.attachment.unchecked_ref();
        let mut is_large = false;
        for item in files.to_vec().as_chunks::<2>().0.iter().filter(|item| !item[1].is_string()) {
            if let Some(path) = item[0].as_string().filter(|path| is_archive_name(path)) {
                let archive = Blob::new_with_blob_sequence(&Array::of1(&item[1])).map_err(failure)?;
                is_large = files.length() == 2 && archive.size() >= LARGE_ARCHIVE;
                session.archives.insert(path, archive.into());
            }
        }
        if is_large {
            self.flush(task, session).await?;
            self.read_parcels(task, session, files, cores().min(MAX_IMPORTERS), true).await
        } else {
            self.read_parcels(task, session, files, 1, false).await
        }
    }

    pub async fn finish_source(self: &Rc<Self>, task: &Task) -> Result<()> {
        let mut session = self.session.lock().await;
        self.end_source(task, session.as_mut().ok_or(Error::ImportInterrupted)?).await
    }

    /// Stores the parcel that the first importer may still be filling.
    async fn flush(self: &Rc<Self>, task: &Task, session: &mut Session) -> Result<()> {
        if session.briefed > 0 { self.read_parcels(task, session, &Array::new(), 1, true).await } else { Ok(()) }
    }

    async fn read_parcels(
        self: &Rc<Self>,
        task: &Task,
        session: &mut Session,
        files: &Array,
        sharing: usize,
        is_last: bool,
    ) -> Result<()> {
        let host = self.host(task).await;
        while session.importers.len() < sharing {
            session.importers.push(Link::start(|_| {})?);
        }
        let mut briefings = Vec::new();
        if session.briefed < sharing {
            // All must pass over the same files, or it would depend on the parcel whether a copy is stored.
            let known: Vec<_> = known_files(&self.database, &host).await?.into_iter().collect();
            let brief = |link: &Rc<Link>| link.brief_importer(session.import.options.clone(), known.clone()).send();
            briefings.extend(session.importers[..sharing].iter().map(brief));
            session.briefed = sharing;
        }
        let start = |(first, link): (usize, &Rc<Link>)| {
            link.read_parcels(ParcelShare { first, every: sharing }, is_last).attach(files).send()
        };
        let mut running: Vec<_> = session.importers[..sharing].iter().enumerate().map(start).collect();
        // Importers take turns at the parcels, so this keeps the archive's order.
        for turn in 0.. {
            let Some((delivery, buffers)) = task.unless_cancelled(running[turn % sharing].next::<Delivery>()).await?
            else {
                break;
            };
            task.progress(delivery.progress);
            let parcel = delivery.open(buffers)?;
            session.backups.extend(parcel.backups.iter().cloned());
            // The page hears of a parcel only when the next comes. So it never sees a small drop before that
            // has been compared with the library, nor the whole count of a large one.
            if parcel.segment.is_some() {
                self.publish(true).await;
            }
            session.import.take(&self.database, &host, parcel).await?;
        }
        Ok(())
    }

    async fn end_source(self: &Rc<Self>, task: &Task, session: &mut Session) -> Result<()> {
        let host = self.host(task).await;
        self.flush(task, session).await?;
        session.briefed = 0;
        let source = session.import.end_source(&self.database, &host, false).await?;
        if let Some(source) = source.filter(|_| session.handle.is_object()) {
            // Without it, the folder only has to be dropped again.
            _ = self.keep_handle(&host, source, session.handle.clone()).await;
        }
        let archives = std::mem::take(&mut session.archives);
        for at in std::mem::take(&mut session.backups) {
            let reader = BlobReader::new(archives.get(&at.archive).unwrap_or(&JsValue::UNDEFINED))?;
            let len = reader.len;
            self.restore_from(&host, &mut *backup::in_archive(reader, len, &at)?, &mut session.import.report).await?;
        }
        Ok(())
    }

    async fn keep_handle(&self, host: &dyn Host, source: SourceId, handle: JsValue) -> Result<()> {
        self.platform.durable().ok_or(Error::NoStorage)?.put_handle(source, handle).await?;
        let mut change = self.database.change(host).await?;
        change.records.catalog.source_mut(source)?.has_handle = true;
        change.commit().await
    }

    async fn restore_from(&self, host: &dyn Host, members: &mut dyn Members, report: &mut ImportReport) -> Result<()> {
        let restored = backup::restore(&self.database, host, members, report).await;
        announce(Event::PageEntriesChanged);
        self.tell_tabs(PAGE_ENTRIES);
        restored
    }

    pub async fn restore(self: &Rc<Self>, task: &Task) -> Result<()> {
        let mut session = self.session.lock().await;
        let session = session.as_mut().ok_or(Error::ImportInterrupted)?;
        self.end_source(task, session).await?;
        let files = Map::new();
        task.attachment.unchecked_ref::<Map>().for_each(&mut |file, path| {
            files.set(&path.unchecked_ref::<JsString>().normalize("NFC"), &file);
        });
        self.restore_from(&self.host(task).await, &mut Folder(files), &mut session.import.report).await
    }

    pub async fn end_import(self: &Rc<Self>, task: &Task, is_cut_short: bool) -> Result<ImportReport> {
        let mut held = self.session.lock().await;
        let Some(mut session) = held.take() else { return Ok(ImportReport::default()) };
        let failure = if is_cut_short { None } else { self.end_source(task, &mut session).await.err() };
        session.importers.clear();
        let mut report =
            session.import.finish(&self.database, &self.host(task).await, is_cut_short || failure.is_some()).await;
        report.failure = failure.or(report.failure);
        self.is_importing.set(false);
        Ok(report)
    }
}
