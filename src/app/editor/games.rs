//! The games of the open file: choosing, adding, deleting and reordering them.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::files::ask_size;
use crate::app::state::{Document, Editing, Games};
use crate::app::widgets::{Icon, button, for_each_value};
use crate::app::words::t;
use crate::record::{Editor, Game};

/// Games of a file that are listed at a time.
const PAGE: usize = 100;

#[derive(Clone, PartialEq)]
struct Listing {
    document: u64,
    total: usize,
    titles: Vec<String>,
}

fn rearrange(editing: Editing, id: u64, change: impl FnOnce(&mut Games)) {
    if editing.may_edit() {
        editing.documents.rearrange(id, change);
    }
}

fn game_row(editing: Editing, listing: &Listing, place: usize) -> impl IntoView + use<> {
    let documents = editing.documents;
    let &Listing { document: id, total, .. } = listing;
    let number = place + 1;
    let shift = move |to| rearrange(editing, id, |games| games.swap(place, to));
    let is_shown = move || documents.shown().place == place;
    let select = move || {
        documents.change(|document| {
            document.games.select(place);
            document.hit_area = None;
            document.orient(Default::default());
        })
    };
    let delete = move || {
        if editing.may_edit() {
            documents.delete_game(id, place);
        }
    };
    view! {
        <div class="saved">
            {button(format!("{number}. {}", listing.titles[place])).pressed(is_shown).on(select)}
            {button(t!("move-game-up", number = number))
                .icon(Icon::UP)
                .enabled(move || place > 0)
                .on(move || shift(place - 1))}
            {button(t!("move-game-down", number = number))
                .icon(Icon::DOWN)
                .enabled(move || number < total)
                .on(move || shift(place + 1))}
            {button(t!("delete-game-number", number = number))
                .icon(Icon::TRASH)
                .once()
                .enabled(move || total > 1)
                .on(delete)}
        </div>
    }
}

fn title(game: &Game) -> String {
    let info = |name| game.main_line().take(2).find_map(|node| node.get(name));
    let players =
        info("PB").or(info("PW")).map(|_| format!("{} – {}", info("PB").unwrap_or("?"), info("PW").unwrap_or("?")));
    players.or(info("GN").map(String::from)).unwrap_or_else(|| t!("game-on-size", size = game.size()))
}

pub fn pane(editing: Editing) -> AnyView {
    let most = RwSignal::new(PAGE);
    // Without these, each edit would parse every listed game.
    let known = StoredValue::new(BTreeMap::new());
    let listing = move |Document { id, games, .. }: &Document| {
        let mut known = known.write_value();
        known.retain(|&(document, layout, _), _| (document, layout) == (*id, games.layout()));
        let title_at = |place| {
            let read = || title(&games.game(place));
            if games.is_parsed(place) {
                read()
            } else {
                known.entry((*id, games.layout(), place)).or_insert_with(read).clone()
            }
        };
        Listing { document: *id, total: games.len(), titles: (0..games.len().min(most.get())).map(title_at).collect() }
    };
    let rows = move |listing: Listing| {
        let Listing { document: id, total, .. } = listing;
        let add = move |game| rearrange(editing, id, |games| games.insert(usize::MAX, Editor::new(game)));
        let more = (total > listing.titles.len())
            .then(|| button(t!("show-more-of-the", total = total)).on(move || *most.write() *= 4));
        view! {
            {(0..listing.titles.len()).map(|place| game_row(editing, &listing, place)).collect_view()}
            <div class="row after">
                {button(t!("add-a-game")).on(move || ask_size(editing.navigation, editing.notices, add))} {more}
            </div>
        }
        .into_any()
    };
    for_each_value(move || editing.documents.with(listing), rows)
}
