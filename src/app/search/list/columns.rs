//! The columns of the game list.

use leptos::prelude::*;

use crate::app::state::{Column, Searching, Settings};
use crate::app::widgets::{button, checkbox, select};
use crate::app::words::{self, Message, Words, share, t};
use crate::library::{GameRow, Sort, SortKey};
use crate::record::Rank;

pub struct Layout {
    pub id: Column,
    name: Message,
    width: &'static str,
    sort: Option<SortKey>,
    pub text: fn(&GameRow) -> Option<String>,
}

pub fn ranked(name: &Option<String>, rank: Option<Rank>) -> Option<String> {
    Some(format!(
        "{}{}",
        words::player(name.as_deref().unwrap_or("?")),
        rank.map(|rank| format!(" {}", rank.words())).unwrap_or_default()
    ))
}

const WIDE: &str = "minmax(0, 3fr)";

#[rustfmt::skip]
static COLUMNS: [Layout; 12] = [
    Layout { id: Column::Black, name: Message("black"), width: WIDE, sort: Some(SortKey::Black), text: |row| row.stand_in().map(String::from).or_else(|| ranked(&row.black, row.black_rank)) },
    Layout { id: Column::White, name: Message("white"), width: WIDE, sort: Some(SortKey::White), text: |row| ranked(&row.white, row.white_rank).filter(|_| row.stand_in().is_none()) },
    Layout { id: Column::Result, name: Message("result"), width: "4.8em", sort: Some(SortKey::Result), text: |row| row.result.as_deref().map(words::result) },
    Layout { id: Column::Date, name: Message("date"), width: "6.6em", sort: Some(SortKey::Date), text: |row| row.date.map(|date| date.words()) },
    Layout { id: Column::Event, name: Message("event"), width: WIDE, sort: Some(SortKey::Event), text: |row| row.event.clone() },
    Layout { id: Column::Round, name: Message("round"), width: "minmax(0, 2fr)", sort: None, text: |row| row.round.clone() },
    Layout { id: Column::File, name: Message("file"), width: WIDE, sort: Some(SortKey::File), text: |row| row.file.rsplit('/').next().map(String::from) },
    Layout { id: Column::Collection, name: Message("collection"), width: WIDE, sort: Some(SortKey::Collection), text: |row| Some(row.collection.clone()) },
    Layout { id: Column::Moves, name: Message("move-count"), width: "4.2em", sort: Some(SortKey::Moves), text: |row| Some(row.moves.to_string()) },
    Layout { id: Column::Komi, name: Message("komi"), width: "3em", sort: None, text: |row| row.komi.map(|komi| komi.to_string()) },
    Layout { id: Column::Handicap, name: Message("handicap"), width: "4.8em", sort: None, text: |row| (row.handicap > 0).then(|| row.handicap.to_string()) },
    Layout { id: Column::Tags, name: Message("tags"), width: WIDE, sort: None, text: |row| Some(row.tags.join(", ")) },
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
        let label = format!(
            "{}{}",
            column.name.text(),
            descending.map_or("", |descending| if descending { " ▼" } else { " ▲" })
        );
        let sorting = |key| {
            button(t!("sort-by-name", name = column.name))
                .face(label.clone())
                .on(move || sort_by(searching, Sort { key, descending: descending == Some(false) }))
        };
        let order = descending.map(|descending| if descending { "descending" } else { "ascending" });
        view! {
            <span role="columnheader" aria-sort=order>
                {column.sort.map_or_else(|| column.name.text().into_any(), sorting)}
            </span>
        }
    };
    view! {
        <div class="game heading" role="row" aria-rowindex="1">
            {move || shown(searching.settings).into_iter().map(heading).collect_view()}
            <span role="columnheader">{t!("hits")}</span>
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
        {select(t!("sort-games-by"), keys, move || sort().key, move |key| sort_by(searching, Sort { key, ..sort() }))}
        {checkbox(
            t!("descending"),
            move || sort().descending,
            move |descending| sort_by(searching, Sort { descending, ..sort() }),
        )}
    }
}
