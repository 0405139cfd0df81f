//! Keeps the address and the browser's history in step with the search and the screen.

use leptos::prelude::*;

use super::{app, attempt, engine};
use crate::study::Inquiry;
use crate::worker::protocol::GameKey;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Search,
    Editor,
    Players,
    Collections,
}

impl Screen {
    pub const ALL: [(Screen, &str); 4] = [
        (Screen::Search, "Search"),
        (Screen::Editor, "Editor"),
        (Screen::Players, "Players"),
        (Screen::Collections, "Collections"),
    ];
}

/// The address that opens a game of the library at a move.
pub fn game_address(key: &GameKey, move_number: u32) -> String {
    let json = serde_json::to_string(&(key, move_number)).unwrap_or_default();
    format!("#game={}", js_sys::encode_uri_component(&json))
}

/// Takes the search and the screen from the current history entry.
fn read() {
    let fragment = window().location().hash().unwrap_or_default();
    let screen = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
    app()
        .screen
        .set(screen.and_then(|screen| Screen::ALL.get(screen as usize)).map_or(Screen::Search, |known| known.0));
    let Some(game) = fragment.strip_prefix("#game=") else {
        return Inquiry::from_fragment(&fragment)
            .map_or_else(|error| app().notices.warn(error.to_string()), |inquiry| app().inquiries.set(inquiry));
    };
    let game = js_sys::decode_uri_component(game)
        .ok()
        .and_then(|json| serde_json::from_str::<(GameKey, u32)>(&String::from(json)).ok());
    attempt(async move {
        let (key, move_number) = game.ok_or("this link is broken: it names no game")?;
        app().documents.open_from_library(engine().game_by_key(key).run().await?, None, move_number);
        Ok(())
    });
}

pub(super) fn follow() {
    read();
    app().inquiries.trail.set(Default::default());
    app().inquiries.filter_trail.set(Default::default());
    let now = || (app().inquiries.get(), app().screen.get());
    // What the current entry stands for, however its address is spelled.
    let shown = StoredValue::new(untrack(now));
    window_event_listener(leptos::ev::popstate, move |_| {
        read();
        shown.set_value(untrack(now));
    });
    Effect::new(move || {
        let now = now();
        if *shown.read_value() != now {
            let fragment = now.0.to_fragment();
            let address = if fragment.is_empty() {
                window().location().pathname().unwrap_or_default()
            } else {
                format!("#{fragment}")
            };
            // Safari refuses more than 100 entries in a few seconds. The next change makes up for it.
            _ = window()
                .history()
                .and_then(|history| history.push_state_with_url(&(now.1 as u8).into(), "", Some(&address)));
            shown.set_value(now);
        }
    });
}
