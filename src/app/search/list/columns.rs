//! The columns of the game list.

use leptos::prelude::*;

use crate::app::state::{Column, Searching, Settings};
use crate::app::widgets::{button, checkbox, select};
use crate::app::words::share;
use crate::library::{GameRow, Sort, SortKey};
use crate::record::{Rank, Winner};

pub struct Layout {
    pub id: Column,
    name: &'static str,
    width: &'static str,
    sort: Option<SortKey>,
    pub text: fn(&GameRow) -> Option<String>,
}

pub fn ranked(name: &Option<String>, rank: Option<Rank>) -> Option<String> {
    Some(format!("{}{}", name.as_deref().unwrap_or("?"), rank.map(|rank| format!(" {rank}")).unwrap_or_default()))
}

const WIDE: &str = "minmax(0, 3fr)";

#[rustfmt::skip]
static COLUMNS: [Layout; 12] = [
    Layout { id: Column::Black, name: "Black", width: WIDE, sort: Some(SortKey::Black), text: |row| row.stand_in().map(String::from).or_else(|| ranked(&row.black, row.black_rank)) },
    Layout { id: Column::White, name: "White", width: WIDE, sort: Some(SortKey::White), text: |row| ranked(&row.white, row.white_rank).filter(|_| row.stand_in().is_none()) },
    Layout { id: Column::Result, name: "Result", width: "4.4em", sort: Some(SortKey::Result), text: result },
    Layout { id: Column::Date, name: "Date", width: "6.3em", sort: Some(SortKey::Date), text: |row| row.date.map(|date| date.to_string()) },
    Layout { id: Column::Event, name: "Event", width: WIDE, sort: Some(SortKey::Event), text: |row| row.event.clone() },
    Layout { id: Column::Round, name: "Round", width: "minmax(0, 2fr)", sort: None, text: |row| row.round.clone() },
    Layout { id: Column::File, name: "File", width: WIDE, sort: Some(SortKey::File), text: |row| row.file.rsplit('/').next().map(String::from) },
    Layout { id: Column::Collection, name: "Collection", width: WIDE, sort: Some(SortKey::Collection), text: |row| Some(row.collection.clone()) },
    Layout { id: Column::Moves, name: "Moves", width: "4.2em", sort: Some(SortKey::Moves), text: |row| Some(row.moves.to_string()) },
    Layout { id: Column::Komi, name: "Komi", width: "3em", sort: None, text: |row| row.komi.map(|komi| komi.to_string()) },
    Layout { id: Column::Handicap, name: "Handicap", width: "4.8em", sort: None, text: |row| (row.handicap > 0).then(|| row.handicap.to_string()) },
    Layout { id: Column::Tags, name: "Tags", width: WIDE, sort: None, text: |row| Some(row.tags.join(", ")) },
];

pub fn shown(settings: RwSignal<Settings>) -> Vec<&'static Layout> {
    settings.with(|settings| COLUMNS.iter().filter(|column| settings.columns.contains(&column.id)).collect())
}

/// The last column holds the hits and the marks. It is wide only if games tend to have several hits.
pub fn template(searching: Searching) -> String {
    let has_several = searching
        .found
        .read()
        .as_ref()
        .is_some_and(|found| share(found.answer.result.hits, found.answer.result.games) > 1.5);
    let hits = if has_several { "minmax(4.6em, 2.6fr)" } else { "minmax(4.6em, 1fr)" };
    shown(searching.settings).iter().map(|column| column.width).chain([hits]).collect::<Vec<_>>().join(" ")
}

fn sort_by(searching: Searching, sort: Sort) {
    searching.settings.write().sort = sort;
    searching.selected.set(None);
    searching.scrolled.set(0.0);
}

pub fn headings(searching: Searching) -> impl IntoView {
    let heading = move |column: &'static Layout| {
        let descending = Some(searching.settings.read().sort)
            .filter(|sort| Some(sort.key) == column.sort)
            .map(|sort| sort.descending);
        let label =
            format!("{}{}", column.name, descending.map_or("", |descending| if descending { " ▼" } else { " ▲" }));
        let sorting = |key| {
            button(format!("Sort by {}", column.name))
                .face(label.clone())
                .on(move || sort_by(searching, Sort { key, descending: descending == Some(false) }))
        };
        let order = descending.map(|descending| if descending { "descending" } else { "ascending" });
        view! {
            <span role="columnheader" aria-sort=order>
                {column.sort.map_or_else(|| column.name.into_any(), sorting)}
            </span>
        }
    };
    view! {
        <div class="game heading" role="row" aria-rowindex="1">
            {move || shown(searching.settings).into_iter().map(heading).collect_view()}
            <span role="columnheader">"Hits"</span>
        </div>
    }
}

pub fn choice(searching: Searching) -> impl IntoView {
    let toggle = |column: &'static Layout| {
        checkbox(
            column.name,
            move || searching.settings.read().columns.contains(&column.id),
            move |on| {
                let mut settings = searching.settings.write();
                if on {
                    settings.columns.insert(column.id);
                } else {
                    settings.columns.remove(&column.id);
                }
            },
        )
    };
    let keys = COLUMNS.iter().filter_map(|column| Some((column.sort?, column.name)));
    let sort = move || searching.settings.read().sort;
    view! {
        <div class="two">{COLUMNS.iter().map(toggle).collect_view()}</div>
        {select("Sort games by", keys, move || sort().key, move |key| sort_by(searching, Sort { key, ..sort() }))}
        {checkbox(
            "Descending",
            move || sort().descending,
            move |descending| sort_by(searching, Sort { descending, ..sort() }),
        )}
    }
}

pub(super) fn result(row: &GameRow) -> Option<String> {
    if row.winner == Some(Winner::Draw) { Some("Draw".into()) } else { row.result.clone() }
}
