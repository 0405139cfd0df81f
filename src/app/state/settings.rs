//! The user's settings. They are stored as JSON, and a field that is missing takes its default.

use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

use super::{app, attempt, put_paper, stored_papers};
use crate::library::{ImportOptions, Sort, SortKey};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub theme: Theme,
    /// In percent.
    pub text_size: u32,
    pub shaded_stones: bool,
    pub fuzzy_stones: bool,
    pub ghost_stone: bool,
    pub last_move: bool,
    pub next_moves: bool,
    pub move_numbers: bool,
    pub coordinates: bool,
    pub upper_case: bool,
    pub dim_inside: bool,
    pub confirm_taps: bool,
    pub show_continuations: bool,
    pub show_swaps: bool,
    pub search_at_once: bool,
    pub jump_to_match: bool,
    pub open_in_tab: bool,
    pub recent_searches: usize,
    pub autoplay_ms: u32,
    pub columns: Vec<String>,
    pub sort: Sort,
    /// The commands under the editor's board, and keys other than the usual, by the commands' names.
    pub buttons: Vec<String>,
    pub keys: BTreeMap<String, String>,
    pub import: ImportOptions,
}

impl Default for Settings {
    fn default() -> Settings {
        let buttons =
            ["Start", "Skip back", "Back", "Forward", "Skip forward", "End", "Previous variation", "Next variation"];
        Settings {
            theme: Theme::System,
            text_size: 100,
            shaded_stones: true,
            fuzzy_stones: false,
            ghost_stone: true,
            last_move: true,
            next_moves: false,
            move_numbers: false,
            coordinates: true,
            upper_case: true,
            dim_inside: false,
            confirm_taps: true,
            show_continuations: true,
            show_swaps: true,
            search_at_once: true,
            jump_to_match: true,
            open_in_tab: false,
            recent_searches: 24,
            autoplay_ms: 800,
            columns: ["Black", "White", "Result", "Date"].map(String::from).into(),
            sort: Sort { key: SortKey::Date, descending: true },
            buttons: buttons.map(String::from).into(),
            keys: BTreeMap::new(),
            import: ImportOptions::default(),
        }
    }
}

pub(super) fn keep_stored() {
    let (settings, stored) = (app().settings, StoredValue::new(Settings::default()));
    Effect::new(move || {
        app().papers.track();
        attempt(async move {
            for (_, found) in stored_papers::<Settings>("settings").await? {
                stored.set_value(found.clone());
                settings.set(found);
            }
            Ok(())
        });
    });
    Effect::new(move || {
        let settings = settings.get();
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", ["system", "light", "dark"][settings.theme as usize]);
            _ = root
                .unchecked_ref::<web_sys::HtmlElement>()
                .style()
                .set_property("font-size", &format!("{}%", settings.text_size));
        }
        if *stored.read_value() != settings {
            put_paper("settings", Some(&settings));
            stored.set_value(settings);
        }
    });
}
