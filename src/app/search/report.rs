//! The search as a diagram with its statistics.

use leptos::prelude::*;

use crate::app::exporting::formats;
use crate::app::filters::describe;
use crate::app::state::Searching;
use crate::app::widgets::checkbox;
use crate::app::words::t;
use crate::diagram::Report;

/// Games that a report lists. The list's own export has no limit.
const MAX_GAMES: usize = 500;

pub fn show(searching: Searching) {
    let engine = searching.engine;
    let Some(found) = searching.found.get_untracked() else { return };
    searching.navigation.show_dialog(t!("diagram-and-statistics-report"), move || {
        let found = StoredValue::new(found.clone());
        let [shows_all, lists_games, is_bare] = [false; 3].map(RwSignal::new);
        let (collections, _) = engine.ask(move || {
            Some(found.get_value())
                .map(|found| engine.link().hits_by_collection(found.search.sketch.query(), found.search.filter.clone()))
        });
        let (rows, _) = engine.ask(move || {
            lists_games.get().then(|| {
                engine.link().rows(found.read_value().listing(), searching.settings.read_untracked().sort, 0, MAX_GAMES)
            })
        });
        let write = move |write: &dyn Fn(&Report) -> String| {
            let found = found.get_value();
            let games: Vec<_> = rows.get().into_iter().flatten().map(|listed| listed.row).collect();
            let continuations = if shows_all.get() { usize::MAX } else { 10 };
            let filters = &describe(engine, &found.search.filter);
            write(&Report {
                sketch: &found.search.sketch,
                result: &found.answer.result,
                filters,
                continuations,
                collections: &collections.get().unwrap_or_default(),
                games: &games,
            })
        };
        let text =
            move |style| write(&|report| if is_bare.get() { report.diagram().text(style) } else { report.text(style) });
        let svg = move || write(&|report| if is_bare.get() { report.diagram().svg() } else { report.svg() });
        let list = if found.read_value().answer.listed > MAX_GAMES {
            t!("list-the-first-games", max_games = MAX_GAMES)
        } else {
            t!("list-the-games").into()
        };
        view! {
            <div class="row">
                {checkbox(t!("only-the-board"), move || is_bare.get(), move |on| is_bare.set(on))}
                {checkbox(t!("all-continuations-not-ten"), move || shows_all.get(), move |on| shows_all.set(on))}
                {checkbox(list, move || lists_games.get(), move |on| lists_games.set(on))}
            </div>
            {formats(searching.notices, "search", text, Signal::derive(svg))}
        }
    });
}
