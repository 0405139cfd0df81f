//! One row of the game list.

use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::columns;
use super::window::List;
use crate::app::state::Column;
use crate::app::words::t;
use crate::library::GameRow;
use crate::search::Hit;
use crate::worker::protocol::types::Listed;

/// Hits that a row has room for. The preview shows more.
const HITS: usize = 6;

/// A hit as its move number, its continuation's letter, and a sign if the colours are swapped.
pub fn hit_button(list: List, place: usize, (number, &hit): (usize, &Hit), is_tab_stop: bool) -> AnyView {
    let searching = list.searching;
    let found = searching.found.get_untracked();
    let next = hit.continuation.zip(found).map(|(next, found)| {
        let size = found.search.sketch.size;
        let letters = searching.letters.read();
        let letter = letters.iter().find(|(point, _)| *point == next.point).map(|(_, letter)| letter.clone());
        let then =
            hit.next_in_game.map(|step| t!("then-color-at-point", color = step.color, point = step.point.name(size)));
        (letter.unwrap_or_else(|| next.point.name(size)), then.unwrap_or_default())
    });
    let (letter, then) = next.unwrap_or_default();
    let differs =
        if hit.differences() > 0 { t!("with-n-differences", differences = hit.differences()) } else { String::new() };
    let title = t!(
        "open-at-move",
        number = hit.move_number,
        differs = differs,
        then = then,
        swapped = if hit.swapped { t!("hit-swapped") } else { "" }
    );
    let on_click = move |event: web_sys::MouseEvent| {
        event.stop_propagation();
        list.open(place, number);
    };
    view! {
        <button type="button" class="hit" tabindex=(!is_tab_stop).then_some("-1") title=title.clone() on:click=on_click>
            <span class="unseen">{format!("{title}: ")}</span>
            {hit.move_number}
            <b>{letter}</b>
            {(hit.differences() > 0).then(|| format!("±{}", hit.differences()))}
            {move || (hit.swapped && searching.settings.read().show_swaps).then_some("⇄")}
        </button>
    }
    .into_any()
}

fn marks(row: &GameRow) -> impl IntoView + use<> {
    let marks = [
        (!row.references.is_empty(), "★", t!("has-a-published-commentary")),
        (row.commented, "“", t!("has-comments")),
        (row.duplicate, "=", t!("duplicate-counted-once-in")),
        (row.edited, "✎", t!("edited-row")),
        (!row.tags.is_empty(), "#", t!("tagged-row")),
    ];
    let mark = |(_, sign, meaning): (bool, &'static str, &'static str)| {
        view! {
            <span class="sign" role="img" aria-label=meaning title=meaning>
                {sign}
            </span>
        }
    };
    marks.into_iter().filter(|&(has, ..)| has).map(mark).collect_view()
}

/// Takes the second click of a double click wherever it lands: the first may have moved the row away.
fn on_second_click(action: impl FnOnce() + 'static) {
    let listener = move |event: &web_sys::Event| {
        if event.unchecked_ref::<web_sys::MouseEvent>().detail() == 2 {
            event.stop_propagation();
            action();
        }
    };
    EventListener::once_with_options(&window(), "click", EventListenerOptions::run_in_capture_phase(), listener)
        .forget();
}

pub(super) fn row(list: List, place: usize) -> AnyView {
    let entry = list.entry(place);
    let cell = |column: &columns::Layout| {
        let text = entry.as_ref().and_then(|listed| (column.text)(&listed.row));
        let has_won = entry
            .as_ref()
            .and_then(|listed| listed.row.winner?.color())
            .is_some_and(|winner| column.id == [Column::Black, Column::White][winner as usize]);
        view! {
            <span role="cell" class:winner=has_won title=text.clone()>
                {text.clone()}
            </span>
        }
    };
    let hits = entry.as_ref().map(|Listed { row, hits, .. }| {
        let more = (hits.len() > HITS).then(|| format!("+{}", hits.len() - HITS));
        view! {
            {marks(row)}
            {hits.iter().take(HITS).enumerate().map(|hit| hit_button(list, place, hit, false)).collect_view()}
            {more}
        }
    });
    let target = entry.clone();
    let on_click = move |_| {
        list.select(place);
        let target = target.clone();
        on_second_click(move || {
            if let Some(row) = target {
                list.editing.open_row(row, place, 0);
            }
        });
    };
    view! {
        <div
            class="game"
            role="row"
            aria-rowindex=place + 2
            aria-current=move || (list.searching.selected.get() == Some(place)).then_some("true")
            on:click=on_click
        >
            {columns::shown(list.searching.settings).into_iter().map(cell).collect_view()}
            <span role="cell" class="hits">
                {hits}
            </span>
        </div>
    }
    .into_any()
}
