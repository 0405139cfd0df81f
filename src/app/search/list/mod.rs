//! The list of games. Only the rows in sight exist.

mod columns;
mod preview;
mod row;
mod window;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use window::{List, MAX_HEIGHT};

use crate::app::device::download;
use crate::app::overlays::prompt;
use crate::app::state::{Editing, SearchTab, Searching, Work};
use crate::app::widgets::{button, for_each_value, menu};
use crate::app::words::t;
use crate::library::ExportFormat;
use crate::worker::protocol::{Listing, Tagged};

fn tag_listed(searching: Searching, listing: Listing, tag: String, on: bool) {
    let Searching { engine, notices, .. } = searching;
    notices.attempt(async move {
        let changed = engine.link().tag(Tagged::Listed(Box::new(listing)), tag.clone(), on).run().await?;

        let text = if on {
            t!("gave-n-games-tag", games = changed.len(), tag = tag)
        } else {
            t!("took-tag-off-n", tag = tag, games = changed.len())
        };
        notices.offer_undo(text, move || {
            let undoing = engine.link().tag(Tagged::Records(changed.clone()), tag.clone(), !on);
            notices.attempt(async move { undoing.run().await.map(drop) });
        });
        Ok(())
    });
}

/// What else can be done with the listed games.
pub fn actions(editing: Editing) -> impl IntoView {
    let searching = editing.searching;
    let tag = move |on| {
        let listed = searching.listed().filter(|&games| games > 0);
        let label = match (listed, on) {
            (Some(games), true) => t!("tag-n-games", games = games),
            (Some(games), false) => t!("take-tag-off-n", games = games),
            (None, true) => t!("tag-these-games").to_owned(),
            (None, false) => t!("take-tag-off-these").to_owned(),
        };
        button(format!("{label}…")).enabled(move || listed.is_some()).on(move || {
            let Some(listing) = searching.listing() else { return };
            prompt(editing.navigation, &label, t!("tag"), String::new(), move |tag| {
                tag_listed(searching, listing.clone(), tag, on)
            })
        })
    };
    view! {
        {button(t!("guess-moves-random-game"))
            .enabled(move || searching.listed() > Some(0))
            .on(move || editing.guess_random_game())}
        {move || tag(true)}
        {move || tag(false)}
    }
}

fn export_menu(work: Work, searching: Searching) -> impl IntoView {
    let export = move |(format, label): (ExportFormat, &'static str)| {
        button(label).enabled(move || searching.is_fresh()).on(move || {
            let Some(listing) = searching.listing() else { return };
            let sort = searching.settings.read().sort;
            work.start(t!("exporting"), async move |task| {
                let ((), blob) = task.follow(searching.engine.link().export(listing, sort, format)).await?;
                download(blob, format.file_name());
                Ok(t!("exported-file-name", file_name = format.file_name()))
            })
        })
    };
    let formats = [
        (ExportFormat::Zip, t!("zip-files-as-imported")),
        (ExportFormat::Utf8Zip, t!("zip-sgf-files-in")),
        (ExportFormat::Sgf, t!("one-sgf-collection")),
        (ExportFormat::GamesCsv, t!("table-of-games-csv")),
        (ExportFormat::GamesJsonl, t!("table-games-json-lines")),
        (ExportFormat::MovesCsv, t!("table-of-moves-csv")),
        (ExportFormat::MovesJsonl, t!("table-moves-json-lines")),
    ];
    formats.map(export)
}

pub fn pane(searching: Searching, editing: Editing, work: Work) -> impl IntoView {
    let list = List::new(editing);
    let List { total, row_height, .. } = list;
    let on_scroll = move |event: web_sys::Event| {
        _ = searching.scrolled.try_set(event_target::<web_sys::Element>(&event).scroll_top().into())
    };
    let focus = move |event: web_sys::MouseEvent| {
        if let Some(grid) = event.current_target() {
            _ = grid.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    };
    let first = Memo::new(move |_| list.top() as usize);
    let rows = move || {
        (first.get()..(first.get() + list.in_sight() + 1).min(total.get()))
            .map(|place| row::row(list, place))
            .collect_view()
    };
    let head = move |has_all_room: bool| {
        let menus = || {
            view! {
                <div class="row list-head">
                    {menu(t!("columns"), "right form", move || columns::choice(searching))}
                    {menu(t!("export"), "right", move || export_menu(work, searching))}
                </div>
            }
        };
        // The list's height has changed.
        request_animation_frame(move || searching.scrolled.notify());
        has_all_room.then(menus).into_any()
    };
    let shift = move || format!("translateY({}px)", searching.scrolled.get() - list.top().fract() * row_height.get());
    view! {
        {for_each_value(move || searching.tab.get() == SearchTab::Games, head)}
        <div
            class="games"
            role="table"
            aria-label=t!("games")
            aria-rowcount=move || total.get() + 1
            style=("--columns", move || columns::template(searching))
        >
            {columns::headings(searching)}
            <div
                node_ref=list.element
                class="scroll"
                role="rowgroup"
                tabindex="0"
                on:scroll=on_scroll
                on:keydown=move |event| list.on_key(event)
                on:click=focus
            >
                <div class="spacer" style:height=move || format!("{}px", list.full_height().min(MAX_HEIGHT))>
                    <div style:transform=shift style=("--row", move || format!("{}px", row_height.get()))>
                        {rows}
                    </div>
                </div>
            </div>
        </div>
        {for_each_value(
            move || searching.selected.get().map(|place| list.entry(place)),
            move |entry| entry.map(|entry| preview::preview(list, entry)).into_any(),
        )}
    }
}
