//! Choosing files.

use leptos::prelude::*;

use super::menu::close_menus;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    File,
    Files,
    Folder,
}

/// A button that picks files.
pub fn picker(label: &'static str, pick: Pick, picked: impl Fn(Vec<web_sys::File>) + 'static) -> AnyView {
    let input = NodeRef::<leptos::html::Input>::new();
    input.on_load(move |input| input.set_webkitdirectory(pick == Pick::Folder));
    let on_change = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let files: Vec<_> = input
            .files()
            .into_iter()
            .flat_map(|files| (0..files.length()).filter_map(move |at| files.get(at)))
            .collect();
        // Otherwise picking the same file again would be no change.
        input.set_value("");
        close_menus(None);
        picked(files);
    };
    view! {
        <label class="button">
            <input node_ref=input class="unseen" type="file" multiple=pick != Pick::File on:change=on_change />
            {label}
        </label>
    }
    .into_any()
}
