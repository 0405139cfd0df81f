//! How pages and workers speak to each other.
//!
//! A message is an array of postcard bytes and an attachment, which carries what cannot or should
//! not be copied into WebAssembly: files, blobs and folder handles.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wasm_bindgen::{JsCast, JsValue};

use super::protocol::Event;
use crate::library::message::{Error, Result};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// A call's number, its name and its arguments.
    Call(u32, String, ByteBuf),
    Cancel(u32),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done(u32, Result<ByteBuf>),
    /// Something that a call has to say on its way.
    Partial(u32, ByteBuf),
    Event(Event),
}

pub fn encode(value: &impl Serialize) -> ByteBuf {
    postcard::to_vec(value).expect("messages can be written to memory").into()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes)
        .map_err(|error| Error::Other(format!("a message between page and engine could not be read: {error}")))
}

/// A message, and the buffers to transfer with it.
pub fn pack(value: &impl Serialize, attachment: &JsValue) -> (JsValue, JsValue) {
    let bytes = js_sys::Uint8Array::from(&encode(value)[..]);
    let transfer = js_sys::Array::of1(&bytes.buffer());
    let nested = attachment.dyn_ref::<js_sys::Array>().into_iter().flat_map(js_sys::Array::iter);
    for buffer in nested.filter(|item| item.is_instance_of::<js_sys::ArrayBuffer>()) {
        transfer.push(&buffer);
    }
    (js_sys::Array::of2(&bytes, attachment).into(), transfer.into())
}

pub fn unpack<T: DeserializeOwned>(message: JsValue) -> Result<(T, JsValue)> {
    // The loader, which is JavaScript, reports a failure as plain text.
    let message: js_sys::Array =
        message.dyn_into().map_err(|text: JsValue| Error::Other(text.as_string().unwrap_or_default()))?;
    Ok((decode(&js_sys::Uint8Array::new(&message.get(0)).to_vec())?, message.get(1)))
}
