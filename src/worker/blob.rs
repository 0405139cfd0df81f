//! Blobs as streams, so that neither a large archive nor a large export has to fit in WebAssembly's memory.

use std::io::{self, Read, Seek, SeekFrom, Write};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use super::browser::{describe, failure};
use crate::library::message::{Error, FileMessage, Result, Trouble};
use crate::record::limits;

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
    pub fn new(blob: &JsValue) -> Result<Self> {
        let blob: Blob = blob.clone().dyn_into().map_err(|_| Error::Other("no file was given".into()))?;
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
pub fn bytes_of(name: &str, blob: &JsValue) -> Result<Vec<u8>> {
    let mut reader = BlobReader::new(blob)?;
    if reader.len > limits::FILE_BYTES as u64 {
        return Err(Error::File(FileMessage::new(name, Trouble::TooLarge)));
    }
    let mut bytes = Vec::with_capacity(reader.len as usize + 1);
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A blob made of pieces, which the browser may keep on disk.
#[derive(Default)]
pub struct BlobWriter {
    pieces: Array,
    waiting: Vec<u8>,
}

impl BlobWriter {
    fn cut_piece(&mut self) -> Result<()> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&self.waiting[..])));
        self.pieces.push(&piece.map_err(failure)?.into());
        self.waiting.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Blob> {
        self.cut_piece()?;
        Blob::new_with_blob_sequence(&self.pieces).map_err(failure)
    }
}

impl Write for BlobWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() >= WINDOW as usize {
            self.cut_piece().map_err(io::Error::other)?;
        }
        self.waiting.write(&bytes[..bytes.len().min(WINDOW as usize)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn buffer(bytes: &[u8]) -> JsValue {
    // A copy: storing a view would store all of WebAssembly's memory.
    Uint8Array::from(bytes).buffer().into()
}

/// The contents of a buffer or a string. Anything else is empty.
pub fn bytes(value: JsValue) -> Vec<u8> {
    match value.is_instance_of::<js_sys::ArrayBuffer>() {
        true => Uint8Array::new(&value).to_vec(),
        false => value.as_string().unwrap_or_default().into_bytes(),
    }
}
