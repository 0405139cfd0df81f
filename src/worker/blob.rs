//! Blobs as streams, so that neither a large archive nor a large export has to fit in WebAssembly's memory.

use std::io::{self, Read, Seek, SeekFrom};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use super::{Outcome, describe};

const WINDOW: u64 = 2 << 20;

/// Reads a blob through a window that outlasts seeks, which zip readers make for every member.
pub struct BlobReader<'a> {
    blob: Blob,
    pub len: u64,
    position: u64,
    window: Vec<u8>,
    window_start: u64,
    /// Is told which part of the blob has been reached, from 0 to 1.
    pub on_progress: &'a dyn Fn(f64),
}

impl BlobReader<'_> {
    pub fn new(blob: &JsValue) -> Outcome<Self> {
        let blob: Blob = blob.clone().dyn_into().map_err(|_| "no file was given")?;
        Ok(BlobReader {
            len: blob.size() as u64,
            blob,
            position: 0,
            window: Vec::new(),
            window_start: 0,
            on_progress: &|_| {},
        })
    }

    fn load(&mut self) -> Result<(), JsValue> {
        self.window_start = self.position / WINDOW * WINDOW;
        let slice = self.blob.slice_with_f64_and_f64(self.window_start as f64, (self.window_start + WINDOW) as f64)?;
        self.window = Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into()).to_vec();
        Ok(())
    }
}

impl Read for BlobReader<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.len {
            return Ok(0);
        }
        if !(self.window_start..self.window_start + self.window.len() as u64).contains(&self.position) {
            self.load().map_err(|error| io::Error::other(describe(error)))?;
        }
        let read = self.window.get((self.position - self.window_start) as usize..).unwrap_or_default().read(out)?;
        self.position += read as u64;
        (self.on_progress)(self.position as f64 / self.len as f64);
        Ok(read)
    }
}

impl Seek for BlobReader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(by) => self.len.checked_add_signed(by),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

/// The whole of a blob that should be one game file.
pub fn bytes_of(blob: &JsValue) -> Outcome<Vec<u8>> {
    let (mut reader, mut bytes) = (BlobReader::new(blob)?, Vec::new());
    if reader.len > crate::record::limits::FILE_BYTES as u64 {
        return Err(crate::record::Cause::TooLarge.to_string());
    }
    reader.read_to_end(&mut bytes).map(|_| bytes).map_err(|error| error.to_string())
}

/// A blob made of pieces, which the browser may keep on disk.
#[derive(Default)]
pub struct BlobWriter(Array);

impl BlobWriter {
    pub fn push(&self, bytes: &[u8]) -> Outcome<()> {
        self.0.push(&Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).map_err(describe)?.into());
        Ok(())
    }

    pub fn finish(self, last: &[u8]) -> Outcome<Blob> {
        self.push(last)?;
        Blob::new_with_blob_sequence(&self.0).map_err(describe)
    }
}

pub(super) fn buffer(bytes: &[u8]) -> JsValue {
    // A copy: storing a view would store all of WebAssembly's memory.
    Uint8Array::from(bytes).buffer().into()
}

/// The contents of a buffer. Anything else is empty.
pub(super) fn bytes(buffer: Option<wasm_bindgen::JsValue>) -> Vec<u8> {
    buffer
        .filter(JsCast::is_instance_of::<js_sys::ArrayBuffer>)
        .map(|buffer| Uint8Array::new(&buffer).to_vec())
        .unwrap_or_default()
}
