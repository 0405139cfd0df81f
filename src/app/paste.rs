//! Pasted text.

use leptos::prelude::*;

use super::state::{Document, Documents, Search, Searching};
use super::widgets::button;
use super::words::t;
use crate::diagram::read_senseis;
use crate::record::Game;

/// Takes text that is SGF or a diagram.
pub fn paste(documents: Documents, searching: Searching, text: &str) {
    let is_diagram = text.lines().any(|line| line.trim_start().trim_start_matches("[go]").starts_with("$$"));
    let games = if is_diagram && !text.trim_start().starts_with('(') { Vec::new() } else { Game::from_sgf(text) };
    if !games.is_empty() {
        return documents.add(Document::unsaved(t!("pasted-sgf"), games));
    }
    match read_senseis(text) {
        Ok(sketch) => searching.open(Search { sketch, filter: untrack(|| searching.searches.filter()) }),
        Err(error) if is_diagram => documents.notices.warn(error),
        Err(_) => documents.notices.warn(t!("what-was-pasted-neither")),
    }
}

/// For devices on which nothing can be pasted but into a field.
pub fn show_paste(documents: Documents, searching: Searching) {
    documents.navigation.show_dialog(t!("paste-sgf-or-diagram"), move || {
        let text = RwSignal::new(String::new());
        view! {
            <textarea
                class="source"
                aria-label=t!("text-to-read")
                wrap="off"
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
            <div class="row">
                {button(t!("read-it")).class("primary").on(move || paste(documents, searching, &text.get()))}
            </div>
        }
    });
}
