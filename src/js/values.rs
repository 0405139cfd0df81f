//! Arguments from JavaScript, and results for it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsError, JsValue};

/// Reads an argument that `js/index.js` has reduced to plain data. An error names the argument and the field.
pub fn read<T: DeserializeOwned>(what: &str, argument: JsValue) -> Result<T, JsError> {
    let value = || every_field(what, &argument);
    T::deserialize(value()?).or_else(|_| {
        // Keeping the path costs time, so only a second reading does.
        serde_path_to_error::deserialize(value()?).map_err(|error| match error.path().to_string().as_str() {
            "." => JsError::new(&format!("{what}: {}", error.inner())),
            field => JsError::new(&format!("{what}.{field}: {}", error.inner())),
        })
    })
}

/// Read straight into a struct, an object is only asked for the known fields, and a misspelt one would pass.
fn every_field(what: &str, argument: &JsValue) -> Result<serde_json::Value, JsError> {
    serde_wasm_bindgen::from_value(argument.clone()).map_err(|error| JsError::new(&format!("{what}: {error}")))
}

/// Gives plain objects, numbers for 64-bit counts, and `null` for `None`.
pub fn write(result: &impl Serialize) -> Result<JsValue, JsError> {
    result.serialize(&Serializer::json_compatible()).map_err(|error| JsError::new(&error.to_string()))
}

/// The number that is written with the same digits: 6.1, where a cast gives 6.099999904632568.
pub fn widen(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}
