//! Numbers, dates and times, as `Intl` writes them.

use wasm_bindgen::prelude::*;

use super::catalogue::language;
use super::{Words, t};
use crate::record::Date;

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(js_name = number)]
    fn with_decimals(value: f64, decimals: u8) -> String;
    /// Without a month or a day, they are 0.
    fn date(year: u16, month: u8, day: u8) -> String;
    fn before(amount: f64, unit: &str) -> String;
}

macro_rules! numbers {
    ($($type:ty),*) => {
        $(impl Words for $type {
            fn words(&self) -> String {
                with_decimals(*self as f64, 0)
            }

            fn argument(&self) -> JsValue {
                JsValue::from_f64(*self as f64)
            }
        })*
    };
}
numbers!(u8, u32, u64, usize, i32, f32, f64);

pub fn number(value: impl Words) -> String {
    value.words()
}

/// Of a part from 0 to 1.
pub fn percent(part: f64) -> String {
    match part * 100.0 {
        part if part > 0.0 && part < 0.095 => "<0.1%".to_owned(),
        part => with_decimals(part, u8::from(part > 0.0 && part < 0.95)) + "%",
    }
}

pub fn share(part: impl TryInto<u64>, whole: impl TryInto<u64>) -> f64 {
    part.try_into().unwrap_or(0) as f64 / whole.try_into().unwrap_or(0).max(1) as f64
}

pub fn bytes(bytes: f64) -> String {
    match bytes {
        ..1e6 => with_decimals((bytes / 1e3).ceil(), 0) + " kB",
        ..1e9 => with_decimals(bytes / 1e6, 1) + " MB",
        _ => with_decimals(bytes / 1e9, 1) + " GB",
    }
}

/// Of a time in milliseconds.
pub fn ago(elapsed: f64) -> String {
    match elapsed / 60_000.0 {
        ..1.0 => t!("just-now").into(),
        minutes @ ..60.0 => before(minutes, "minute"),
        minutes @ ..1440.0 => before(minutes / 60.0, "hour"),
        minutes => before(minutes / 1440.0, "day"),
    }
}

impl Words for Date {
    fn words(&self) -> String {
        // English is read in lands that disagree on whether the day or the month comes first.
        if language() == "en" {
            return self.to_string();
        }
        date(self.year(), self.month().unwrap_or(0), self.day().unwrap_or(0))
    }
}
