//! The search as a diagram with its statistics.

use leptos::prelude::*;

use crate::app::exporting::formats;
use crate::app::filters::describe;
use crate::app::state::{app, ask, engine};
use crate::app::widgets::checkbox;
use crate::diagram::Report;

/// Games that a report lists. The list's own export has no limit.
const MAX_GAMES: usize = 500;

pub fn show() {
    let Some(found) = app().searching.found.get_untracked() else { return };
    app().show_dialog("Diagram and statistics", move || {
        let (found, [shows_all, lists_games, is_bare]) =
            (StoredValue::new(found.clone()), [false; 3].map(RwSignal::new));
        let (collections, _) = ask(move || {
            Some(found.get_value())
                .map(|found| engine().hits_by_collection(found.inquiry.sketch.query(), found.inquiry.filter.clone()))
        });
        let (rows, _) =
            ask(move || lists_games.get().then(|| engine().rows(app().settings.read_untracked().sort, 0, MAX_GAMES)));
        let write = move |write: &dyn Fn(&Report) -> String| {
            let (found, games): (_, Vec<_>) =
                (found.get_value(), rows.get().into_iter().flatten().map(|(row, _)| row).collect());
            let continuations = if shows_all.get() { usize::MAX } else { 10 };
            let filters = &describe(&found.inquiry.filter);
            write(&Report {
                sketch: &found.inquiry.sketch,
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
            format!("List the first {MAX_GAMES} games")
        } else {
            "List the games".into()
        };
        view! {
            <div class="row">
                {checkbox("Only the board", move || is_bare.get(), move |on| is_bare.set(on))}
                {checkbox("All continuations, not ten", move || shows_all.get(), move |on| shows_all.set(on))}
                {checkbox(list, move || lists_games.get(), move |on| lists_games.set(on))}
            </div>
            {formats("search", text, Signal::derive(svg))}
        }
    });
}
