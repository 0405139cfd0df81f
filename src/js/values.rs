//! Arguments from JavaScript, and results for it.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;

use wasm_bindgen::{JsError, JsValue};

/// Reads an argument that `js/index.js` has reduced to plain data. An error names the argument and the field.
pub fn read<T: DeserializeOwned>(what: &str, argument: JsValue) -> Result<T, JsError> {
    // As text it crosses in one step.
    let text = JSON::stringify(&argument).ok().and_then(|text| text.as_string()).unwrap_or_default();
    serde_json::from_str(&text).or_else(|_| {
        // Keeping the path costs time, so only a second reading does.
        serde_path_to_error::deserialize(every_field(what, &argument)?).map_err(|error| {
            match error.path().to_string().as_str() {
                "." => JsError::new(&format!("{what}: {}", error.inner())),
                field => JsError::new(&format!("{what}.{field}: {}", error.inner())),
            }
        })
    })
}

/// Read straight into a struct, an object is only asked for the known fields, and a misspelt one would pass.
fn every_field(what: &str, argument: &JsValue) -> Result<serde_json::Value, JsError> {
    serde_wasm_bindgen::from_value(argument.clone()).map_err(|error| JsError::new(&format!("{what}: {error}")))
}

/// Gives plain objects, numbers for 64-bit counts, and `null` for `None`. Parsing text is quicker than setting each field.
pub fn write(result: &impl Serialize) -> Result<JsValue, JsError> {
    JSON::parse(&serde_json::to_string(result)?).map_err(|_| JsError::new("the result is too large"))
}
