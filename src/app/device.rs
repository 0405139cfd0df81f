//! The functions of `web/device.js`.

use wasm_bindgen::prelude::*;

use super::outcome::{Outcome, browser_failure};
use crate::library::safe_path;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn download_as(content: &JsValue, name: &str);
    #[wasm_bindgen(js_name = svgAddress)]
    pub fn svg_address(svg: &str) -> String;
    #[wasm_bindgen(catch, js_name = toPng)]
    pub async fn to_png(svg: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = copy)]
    async fn write_clipboard(text: String, as_png: bool) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn storage(ask: bool) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = keepOffline)]
    pub async fn keep_offline(offer: JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = receiveFiles)]
    pub async fn receive_files(open: JsValue) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// From `web/boot.js`.
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(text: &str);
}

/// Saves a text or a blob.
pub fn download(content: impl Into<JsValue>, name: &str) {
    download_as(&content.into(), &safe_path(name).replace('/', "_"));
}

/// With `as_png`, the text is SVG and is copied as a picture.
pub async fn copy(text: String, as_png: bool) -> Outcome<()> {
    write_clipboard(text, as_png).await.map_err(browser_failure)
}
