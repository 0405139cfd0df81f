//! Carries an export out of WebAssembly, whose memory ends at 4 GB and never shrinks.

use std::io::{self, Write};

use js_sys::Function;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Uint8Array)]
    type Piece;

    /// Unlike js-sys's constructor, this catches a lack of memory. Thrown through Rust, it would leave the library borrowed.
    #[wasm_bindgen(constructor, catch, js_class = "Uint8Array")]
    fn copy(bytes: &[u8]) -> Result<Piece, JsValue>;
}

/// Large enough that a callback which writes to disk makes few system calls.
const PIECE_BYTES: usize = 1 << 20;

/// Gives what is written to a JavaScript function, in pieces that it may keep.
pub struct Pieces<'a> {
    take: &'a Function,
    piece: Vec<u8>,
    /// What the function threw. It is not called after that.
    pub thrown: Option<JsValue>,
}

impl Pieces<'_> {
    pub fn new(take: &Function) -> Pieces<'_> {
        Pieces { take, piece: Vec::new(), thrown: None }
    }
}

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.piece.len() == PIECE_BYTES {
            self.flush()?;
        }
        let taken = bytes.len().min(PIECE_BYTES - self.piece.len());
        self.piece.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.thrown.is_none() && !self.piece.is_empty() {
            self.thrown = hand_over(self.take, &self.piece).err();
            self.piece.clear();
        }
        if self.thrown.is_some() { Err(io::Error::other("the export was stopped")) } else { Ok(()) }
    }
}

fn hand_over(take: &Function, bytes: &[u8]) -> Result<JsValue, JsValue> {
    take.call1(&JsValue::UNDEFINED, Piece::copy(bytes)?.as_ref())
}
