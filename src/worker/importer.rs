//! A worker that turns files into parcels. It reads them without a pause, so it does nothing else.

use std::cell::{Cell, RefCell};
use std::io::Cursor;
use std::sync::Arc;

use js_sys::Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use super::blob::{BlobReader, buffer, bytes};
use super::task::Task;
use crate::library::ids::FileHash;
use crate::library::import::{Importer, Parcel, ParcelShare};
use crate::library::message::{Error, Result, Trouble};
use crate::library::segment::{NewSegment, index_writes, read_table};
use crate::library::store::Write;
use crate::library::{ImportOptions, is_litter};

/// A [`Parcel`] on its way. Its originals and its index are attached, as they are stored.
#[derive(Serialize, Deserialize)]
pub struct Delivery {
    parcel: Parcel,
    file_bytes: usize,
    /// The part of the input that has been read.
    pub progress: f64,
}

impl Delivery {
    fn send(task: &Task, mut parcel: Parcel, progress: f64) {
        let buffers = Array::new();
        let mut file_bytes = 0;
        if let Some(new) = parcel.segment.take() {
            file_bytes = new.file_bytes;
            buffers.push(&buffer(&new.originals));
            for write in index_writes(&new.segment) {
                if let Write::Put(.., value) = write {
                    buffers.push(&buffer(&value));
                }
            }
        }
        task.send(&Delivery { parcel, file_bytes, progress }, &buffers);
    }

    pub fn open(self, attachment: JsValue) -> Result<Parcel> {
        let buffers: Array = attachment.unchecked_into();
        // Each buffer can be freed once it is read.
        let mut values = std::iter::from_fn(|| (buffers.length() > 0).then(|| bytes(buffers.shift())));
        let Some(originals) = values.next() else { return Ok(self.parcel) };
        let segment = Arc::new(read_table(values).ok_or(Error::ImportInterrupted)?);
        Ok(Parcel { segment: Some(NewSegment { segment, originals, file_bytes: self.file_bytes }), ..self.parcel })
    }
}

#[derive(Default)]
pub struct ImportWorker {
    importer: RefCell<Option<Importer>>,
}

impl ImportWorker {
    /// `known` are the files to pass over.
    pub async fn brief_importer(&self, _: &Task, options: ImportOptions, known: Vec<FileHash>) -> Result<()> {
        self.importer.replace(Some(Importer::new(options, known.into_iter().collect())));
        Ok(())
    }

    /// The attachment lists paths, each followed by its file: a buffer, a blob, or why it could not be read.
    /// Unless it `is_last`, a parcel that is not full waits for more.
    pub async fn read_parcels(&self, task: &Task, share: ParcelShare, is_last: bool) -> Result<()> {
        let mut importer = self.importer.borrow_mut();
        let importer = importer.as_mut().ok_or(Error::ImportInterrupted)?;
        importer.share = share;
        let progress = Cell::new(0.0);
        let mut deliver = |parcel| Delivery::send(task, parcel, progress.get());
        for item in task.attachment.unchecked_ref::<Array>().to_vec().as_chunks::<2>().0 {
            let path = item[0].as_string().unwrap_or_default();
            if is_litter(&path) {
                continue;
            }
            if let Some(cause) = item[1].as_string() {
                importer.refuse(&path, Trouble::Unreadable(cause));
            } else if let Ok(mut reader) = BlobReader::new(&item[1]) {
                let len = reader.len;
                let report = |part| progress.set(part);
                reader.on_progress = &report;
                importer.add(task, &path, &mut reader, len, &mut deliver);
            } else {
                let bytes = bytes(item[1].clone());
                importer.add(task, &path, &mut Cursor::new(&bytes), bytes.len() as u64, &mut deliver);
            }
        }
        if is_last {
            importer.finish(task, &mut deliver);
        }
        Ok(())
    }
}
