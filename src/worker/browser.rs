//! Small questions to the browser, which work in a page and in a worker.

use wasm_bindgen::{JsCast, JsValue};

use crate::library::message::Error;

/// What a game takes in memory, index and info together.
const BYTES_PER_GAME: f64 = 1200.0;

pub fn describe(error: JsValue) -> String {
    let message = js_sys::Reflect::get(&error, &"message".into()).ok().and_then(|message| message.as_string());
    message.unwrap_or_else(|| format!("{error:?}"))
}

pub fn failure(error: JsValue) -> Error {
    Error::Other(describe(error))
}

/// A property of the global `navigator`, which differs in type between pages and workers.
pub fn navigator(property: &str) -> JsValue {
    let navigator = js_sys::Reflect::get(&js_sys::global(), &"navigator".into());
    navigator.and_then(|navigator| js_sys::Reflect::get(&navigator, &property.into())).unwrap_or_default()
}

/// Milliseconds, with a finer grain than the date's.
pub fn now() -> f64 {
    let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
    performance.map_or(0.0, |performance| performance.unchecked_into::<web_sys::Performance>().now())
}

pub fn cores() -> usize {
    (navigator("hardwareConcurrency").as_f64().unwrap_or(1.0) as usize).clamp(1, 8)
}

/// How many games fit in a third of the device's memory, and in what WebAssembly can address.
pub fn room_for_games() -> usize {
    // Safari and Firefox do not say. The least that such a phone or computer is likely to have stands in.
    let is_phone =
        navigator("userAgent").as_string().is_some_and(|agent| agent.contains("Mobi") || agent.contains("Android"));
    let gigabytes = navigator("deviceMemory").as_f64().unwrap_or(if is_phone { 2.0 } else { 4.0 });
    ((gigabytes * 1e9 / 3.0).min(3e9) / BYTES_PER_GAME) as usize
}

/// A random number that JSON holds exactly.
pub fn random_id() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(1 << 26)) as u64;
    (half() << 26 | half()) + 1
}
