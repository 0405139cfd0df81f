//! The user's settings. They are stored as JSON, and a field that is missing takes its default.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use serde::{Deserialize, Deserializer, Serialize};
use wasm_bindgen::JsCast;

use super::column::Column;
use super::command::Command;
use super::engine::Engine;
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
    /// A hit opens turned and coloured like its pattern.
    pub turn_hits: bool,
    pub open_in_tab: bool,
    pub recent_searches: usize,
    pub autoplay_ms: u32,
    #[serde(deserialize_with = "known_ids")]
    pub columns: BTreeSet<Column>,
    pub sort: Sort,
    /// The commands under the editor's board.
    #[serde(deserialize_with = "known_ids")]
    pub buttons: BTreeSet<Command>,
    /// Keys other than the usual.
    #[serde(deserialize_with = "known_keys")]
    pub keys: BTreeMap<Command, String>,
    pub import: ImportOptions,
}

/// An id that another release wrote is dropped, and does not lose the other settings.
fn known<T: DeserializeOwned>(id: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(id)).ok()
}

fn known_ids<'de, D: Deserializer<'de>, T: DeserializeOwned + Ord>(stored: D) -> Result<BTreeSet<T>, D::Error> {
    Ok(Vec::<String>::deserialize(stored)?.iter().filter_map(|id| known(id)).collect())
}

fn known_keys<'de, D: Deserializer<'de>>(stored: D) -> Result<BTreeMap<Command, String>, D::Error> {
    let keys = BTreeMap::<String, String>::deserialize(stored)?;
    Ok(keys.into_iter().filter_map(|(id, key)| Some((known(&id)?, key))).collect())
}

impl Settings {
    /// Empty if the command has none.
    pub fn key(&self, command: Command) -> &str {
        self.keys.get(&command).map_or(command.usual_key(), String::as_str)
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let buttons = [
            Command::Start,
            Command::SkipBack,
            Command::Back,
            Command::Forward,
            Command::SkipForward,
            Command::End,
            Command::PreviousVariation,
            Command::NextVariation,
        ];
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
            turn_hits: true,
            open_in_tab: false,
            recent_searches: 24,
            autoplay_ms: 800,
            columns: [Column::Black, Column::White, Column::Result, Column::Date].into(),
            sort: Sort { key: SortKey::Date, descending: true },
            buttons: buttons.into(),
            keys: BTreeMap::new(),
            import: ImportOptions::default(),
        }
    }
}

pub(super) fn keep_stored(engine: Engine) -> RwSignal<Settings> {
    let settings = RwSignal::new(Settings::default());
    let stored = StoredValue::new(Settings::default());
    Effect::new(move || {
        engine.page_entries.track();
        engine.notices.attempt(async move {
            if let Some(found) = engine.stored_page_entry::<Settings>("settings").await? {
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
            engine.put_page_entry("settings", Some(&settings));
            stored.set_value(settings);
        }
    });
    Effect::watch(
        move || engine.cleared.track(),
        move |(), _, _| engine.put_page_entry("settings", Some(&settings.get_untracked())),
        false,
    );
    settings
}
