//! The engine behind the page.
//!
//! The page starts one worker, which holds the library and is alone in touching IndexedDB. That one
//! starts others from the same code: importers that read files, and helpers that search copies of
//! some segments. All of them answer the calls in `protocol`.

mod backup;
mod blob;
mod browse;
mod change;
mod collections;
mod engine;
mod files;
mod imports;
pub(crate) mod link;
mod loading;
pub(crate) mod lock;
mod notes;
mod papers;
mod pool;
pub(crate) mod protocol;
mod serve;
mod status;
mod store;
mod studies;

pub use serve::serve;

/// What went wrong, in words for the user.
pub(crate) type Outcome<T> = Result<T, String>;

pub(crate) fn describe(error: wasm_bindgen::JsValue) -> String {
    js_sys::Reflect::get(&error, &"message".into())
        .ok()
        .and_then(|message| message.as_string())
        .unwrap_or_else(|| format!("{error:?}"))
}

/// A property of the global `navigator`, which differs in type between pages and workers.
fn navigator(property: &str) -> wasm_bindgen::JsValue {
    let navigator = js_sys::Reflect::get(&js_sys::global(), &"navigator".into());
    navigator.and_then(|navigator| js_sys::Reflect::get(&navigator, &property.into())).unwrap_or_default()
}

/// Milliseconds, with a finer grain than the date's.
pub(crate) fn now() -> f64 {
    use wasm_bindgen::JsCast;
    let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
    performance.map_or(0.0, |performance| performance.unchecked_into::<web_sys::Performance>().now())
}
