//! The game info, to read and edit.

use leptos::prelude::*;

use super::edit;
use super::state::shown;
use crate::app::state::{app, attempt, engine};
use crate::app::widgets::{Icon, button, field, for_each_value, prompt};
use crate::library::GameRow;
use crate::record::Editor;
use crate::worker::protocol::GameKey;

#[rustfmt::skip]
const FIELDS: [(&str, &str); 18] = [
    ("PB", "Black player"), ("BR", "Black rank"), ("RE", "Result"), ("PW", "White player"), ("WR", "White rank"), ("DT", "Date"),
    ("EV", "Event"), ("RO", "Round"), ("PC", "Place"), ("KM", "Komi"), ("HA", "Handicap"), ("RU", "Rules"),
    ("GN", "Game name"), ("TM", "Time limit"), ("SO", "Source"), ("AN", "Annotator"), ("CP", "Copyright"), ("GC", "About the game"),
];

/// Published commentaries on a game of the library.
fn references(key: Option<GameKey>) -> AnyView {
    let (Some(key), row) = (key, RwSignal::new(None::<GameRow>)) else { return ().into_any() };
    Effect::new(move || {
        app().version.track();
        let opening = engine().game_by_key(key.clone());
        attempt(async move { Ok(opening.run().await.into_iter().for_each(|game| _ = row.try_set(Some(game.row)))) });
    });
    let set = move |source: String, on| {
        row.try_get()
            .flatten()
            .into_iter()
            .for_each(|row| attempt(engine().set_reference(row.signature, source.clone(), on).run()))
    };
    let chip = move |source: String| view! { <span class="chip">{format!("★ {source}")} {button(format!("Remove {source}")).icon(Icon::CLOSE).on(move || set(source.clone(), false))}</span> };
    let add =
        move || prompt("Add a reference", "Book, journal or site", String::new(), move |source| set(source, true));
    view! {
        <div class="row after">
            {move || row.get().into_iter().flat_map(|row| row.references).map(chip).collect_view()}
            {move || row.read().as_ref().is_some_and(GameRow::can_be_referenced).then(|| button("Add a reference…").class("link").on(add))}
        </div>
    }
    .into_any()
}

pub fn pane() -> AnyView {
    let info = |editor: &Editor| FIELDS.map(|(name, _)| editor.info(name).unwrap_or_default().to_owned());
    let values = Memo::new(move |_| (shown(), app().documents.with_editor(info)));
    let entry = move |(at, (name, label)): (usize, (&'static str, &'static str))| {
        field(label)
            .on_typing(move |text| edit(|editor| editor.set_info(name, &text)))
            .bind(move || values.read().1[at].clone(), drop)
    };
    view! {
        <fieldset class="fields narrow" disabled=|| app().editing.is_locked.get()>{FIELDS.into_iter().enumerate().map(entry).collect_view()}</fieldset>
        {for_each_value(|| app().documents.with(|document| document.origin.clone()), references)}
    }
    .into_any()
}
