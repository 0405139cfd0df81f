//! The games of the open file: choosing, adding, deleting and reordering them.

use leptos::prelude::*;

use super::actions::may_edit;
use crate::app::state::{Document, app};
use crate::app::widgets::{Icon, button, for_each_value};
use crate::record::Editor;

use super::files::ask_size;

/// Games of a file that are listed at a time.
const PAGE: usize = 100;

/// Changes which games a file has, or their order. It is then no longer one game of the library.
fn rearrange(id: u64, change: impl FnOnce(&mut Document)) {
    if may_edit() {
        app().documents.change_by_id(id, |document| {
            change(document);
            (document.saved, document.origin, document.outline, document.layout) =
                (None, None, None, document.layout + 1);
        });
    }
}

fn insert(id: u64, place: usize, editor: Editor) {
    rearrange(id, |document| {
        document.current = place.min(document.games.len());
        document.games.insert(document.current, editor);
    });
}

fn delete(id: u64, place: usize) {
    rearrange(id, |document| {
        let editor = document.games.remove(place);
        document.current = document.current.min(document.games.len() - 1);
        app().notices.offer_undo("Game deleted", move || insert(id, place, editor.clone()));
    });
}

fn game_row(id: u64, (place, len): (usize, usize), title: String) -> impl IntoView {
    let shift = move |to: usize| {
        rearrange(id, |document| {
            document.games.swap(place, to);
            document.current = to;
        })
    };
    let is_shown = move || app().documents.with(|document| document.current == place);
    view! {
        <div class="saved">
            {button(format!("{}. {title}", place + 1)).pressed(is_shown).on(move || app().documents.change(|document| (document.current, document.outline) = (place, None)))}
            {button(format!("Move game {} up", place + 1)).icon(Icon::UP).enabled(move || place > 0).on(move || shift(place - 1))}
            {button(format!("Move game {} down", place + 1)).icon(Icon::DOWN).enabled(move || place + 1 < len).on(move || shift(place + 1))}
            {button(format!("Delete game {}", place + 1)).icon(Icon::TRASH).enabled(move || len > 1).on(move || delete(id, place))}
        </div>
    }
}

pub fn pane() -> AnyView {
    let shown = RwSignal::new(PAGE);
    let title = |editor: &Editor| {
        let info = |name| editor.game().main_line().take(2).find_map(|node| node.get(name));
        let players =
            info("PB").or(info("PW")).map(|_| format!("{} – {}", info("PB").unwrap_or("?"), info("PW").unwrap_or("?")));
        players.or(info("GN").map(String::from)).unwrap_or_else(|| format!("Game on {}", editor.game().size()))
    };
    let titles = move || {
        app().documents.with(|document| {
            (document.id, document.games.len(), document.games.iter().take(shown.get()).map(title).collect::<Vec<_>>())
        })
    };
    let rows = move |(id, len, titles): (u64, usize, Vec<String>)| {
        let more =
            (len > titles.len()).then(|| button(format!("Show more of the {len}")).on(move || *shown.write() *= 4));
        view! {
            {titles.into_iter().enumerate().map(|(place, title)| game_row(id, (place, len), title)).collect_view()}
            <div class="row after">
                {button("Add a game…").on(|| ask_size(|game| insert(untrack(|| app().documents.with(|document| document.id)), usize::MAX, Editor::new(game))))}
                {more}
            </div>
        }
        .into_any()
    };
    for_each_value(titles, rows)
}
