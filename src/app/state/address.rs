//! Keeps the address and the browser's history in step with the search and the screen.

use leptos::prelude::*;

use super::documents::Documents;
use super::engine::Engine;
use super::navigation::Screen;
use super::searches::{Search, Searches};
use crate::app::outcome::failure;
use crate::worker::link::Call;
use crate::worker::protocol::types::{OldKey, Opened, RecordId};

/// The call that gives the game of a link, and the move to show. `link` is what follows `#game=`.
fn linked_game(engine: Engine, link: &str) -> Option<(Call<Opened>, u32)> {
    let (record, move_number) = link.split_once("&move=").unwrap_or((link, "0"));
    if let Ok(record) = record.parse() {
        return Some((engine.link().game(RecordId(record)), move_number.parse().ok()?));
    }
    // Release 0.1 wrote JSON.
    let json = String::from(js_sys::decode_uri_component(link).ok()?);
    let (key, move_number): (OldKey, u32) = serde_json::from_str(&json).ok()?;
    Some((engine.link().game_by_old_key(key), move_number))
}

/// Takes the search and the screen from the current history entry.
fn read(searches: Searches, documents: Documents) {
    let Documents { engine, notices, navigation, .. } = documents;
    let fragment = window().location().hash().unwrap_or_default();
    let screen = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
    navigation
        .screen
        .set(screen.and_then(|screen| Screen::ALL.get(screen as usize)).map_or(Screen::Search, |&(screen, _)| screen));
    let Some(game) = fragment.strip_prefix("#game=") else {
        return Search::from_fragment(&fragment)
            .map_or_else(|error| notices.warn(error.to_string()), |search| searches.set(search));
    };
    let game = linked_game(engine, game);
    notices.attempt(async move {
        let (game, move_number) = game.ok_or_else(|| failure("this link is broken: it names no game"))?;
        documents.open_from_library(game.run().await?, None, move_number);
        Ok(())
    });
}

pub(super) fn follow(searches: Searches, documents: Documents) {
    read(searches, documents);
    searches.trail.set(Default::default());
    searches.filter_trail.set(Default::default());
    let now = move || (searches.get(), documents.navigation.screen.get());
    // What the current entry stands for, however its address is spelled.
    let shown = StoredValue::new(untrack(now));
    window_event_listener(leptos::ev::popstate, move |_| {
        read(searches, documents);
        shown.set_value(untrack(now));
    });
    Effect::new(move || {
        let now = now();
        if *shown.read_value() != now {
            let (search, screen) = &now;
            let fragment = search.to_fragment();
            let address = if fragment.is_empty() {
                window().location().pathname().unwrap_or_default()
            } else {
                format!("#{fragment}")
            };
            // Safari refuses more than 100 entries in a few seconds. The next change makes up for it.
            _ = window()
                .history()
                .and_then(|history| history.push_state_with_url(&(*screen as u8).into(), "", Some(&address)));
            shown.set_value(now);
        }
    });
}
