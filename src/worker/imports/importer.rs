//! The work of an importer: it reads files without a pause, so it has a worker to itself.

use std::cell::Cell;
use std::io::Cursor;

use js_sys::Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

use crate::library::{ImportOptions, Importer, Message, Parcel, is_litter};
use crate::worker::Outcome;
use crate::worker::blob::{BlobReader, buffer, bytes};
use crate::worker::engine::Engine;
use crate::worker::serve::Task;

/// A [`Parcel`] on its way. Its originals and its batch are attached, as they will be stored.
#[derive(Serialize, Deserialize)]
pub struct Delivery {
    pub refused: Vec<Message>,
    pub unchanged: Vec<u64>,
    pub others: usize,
    /// The part of the input that has been read.
    pub progress: f64,
}

impl Engine {
    /// The attachment lists paths, each followed by its file: a buffer, a blob, or why it could not be read.
    /// `known` replaces the hashes of the files to pass over.
    pub async fn read_parcels(
        &self,
        task: &Task,
        options: ImportOptions,
        known: Option<Vec<u64>>,
        share: (usize, usize),
    ) -> Outcome<()> {
        known.into_iter().for_each(|known| _ = self.known.replace(known.into_iter().collect()));
        let (known, progress) = (self.known.borrow(), Cell::new(0.0));
        let mut importer =
            Importer::new(&options, &known, |Parcel { originals, batch, refused, unchanged, others, .. }| {
                let stored = Array::of2(&buffer(&originals.write()), &buffer(&batch.write()));
                task.send(&Delivery { refused, unchanged, others, progress: progress.get() }, &stored);
            });
        importer.share = share;
        for item in task.attachment.unchecked_ref::<Array>().to_vec().chunks_exact(2) {
            let (path, file) = (item[0].as_string().unwrap_or_default(), &item[1]);
            if is_litter(&path) {
                continue;
            }
            if let Some(cause) = file.as_string() {
                importer.refuse(&path, format!("the browser could not read it ({cause})"));
            } else if let Ok(mut reader) = BlobReader::new(file) {
                let (len, report) = (reader.len, |part| progress.set(part));
                reader.on_progress = &report;
                importer.add(&path, &mut reader, len);
            } else {
                let bytes = bytes(Some(file.clone()));
                importer.add(&path, &mut Cursor::new(&bytes), bytes.len() as u64);
            }
        }
        importer.close();
        Ok(())
    }
}
