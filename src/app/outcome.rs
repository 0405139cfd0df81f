//! How the page's work ends. It fails as the library does, with words of its own where that has none.

use wasm_bindgen::JsValue;

use crate::library::message::Error;
use crate::worker::describe;

pub type Outcome<T> = Result<T, Error>;

pub fn failure(text: impl Into<String>) -> Error {
    Error::Other(text.into())
}

pub fn browser_failure(thrown: JsValue) -> Error {
    failure(describe(thrown))
}
