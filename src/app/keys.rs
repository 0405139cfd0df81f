//! The names of keys.

use wasm_bindgen::JsCast;

pub fn key_label(key: &str) -> String {
    key.replace("ArrowLeft", "←")
        .replace("ArrowRight", "→")
        .replace("ArrowUp", "↑")
        .replace("ArrowDown", "↓")
        .replace("Escape", "Esc")
}

/// Such as `Ctrl+Shift+Z`. Cmd counts as Ctrl.
pub fn key_of(event: &web_sys::KeyboardEvent) -> String {
    let key = event.key();
    let is_character = key.chars().count() == 1;
    // Shift is part of typing a symbol or, on some keyboards, a digit.
    let shift = event.shift_key() && (!is_character || key.chars().all(char::is_alphabetic));
    let held = [("Ctrl+", event.ctrl_key() || event.meta_key()), ("Alt+", event.alt_key()), ("Shift+", shift)];
    let name = if is_character { key.to_uppercase().replace(' ', "Space") } else { key };
    held.into_iter().filter_map(|(prefix, is_held)| is_held.then_some(prefix)).chain([name.as_str()]).collect()
}

/// Whether a field takes the event. A list to choose from has no need of left and right.
pub fn is_typing(event: &web_sys::Event) -> bool {
    let key = event.dyn_ref::<web_sys::KeyboardEvent>().map(web_sys::KeyboardEvent::key);
    let is_sideways = matches!(key.as_deref(), Some("ArrowLeft" | "ArrowRight"));
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| {
        target.matches("textarea, input:not([type=checkbox], [type=file])").unwrap_or(false)
            || target.tag_name() == "SELECT" && !is_sideways
    })
}
