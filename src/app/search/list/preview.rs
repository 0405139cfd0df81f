//! The selected game: its info, its tags and a small board.

use leptos::prelude::*;

use super::columns::ranked;
use super::row::hit_button;
use super::window::List;
use crate::app::board::{Scene, thumbnail};
use crate::app::overlays::prompt;
use crate::app::state::{Editing, Searching};
use crate::app::widgets::{Icon, button, stone};
use crate::app::words::counted;
use crate::go::Color;
use crate::library::{GameRow, is_searched};
use crate::record::{Game, Jump};
use crate::search::Hit;
use crate::worker::protocol::{Listed, Opened};

const HITS: usize = 60;

fn facts(row: &GameRow) -> String {
    let is_searched = is_searched(row.size);
    let parts = [
        row.event.clone(),
        row.date.map(|date| date.to_string()),
        super::columns::result(row),
        row.komi.map(|komi| format!("komi {komi}")),
        (row.handicap > 0).then(|| format!("handicap {}", row.handicap)),
        Some(counted(row.moves, "move")),
        (!is_searched).then(|| format!("{} is too large to be searched", row.size)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn small_board(opened: &Opened, hit: Option<Hit>) -> Option<AnyView> {
    let game = Game::from_sgf(&opened.sgf).pop()?;
    let node = hit.map_or_else(|| game.root().jump(Jump::End), |hit| game.node(hit.node(&game)));
    let scene = Scene { outline: hit.map(|hit| hit.rect), ..Scene::of_board(&node.board()) };
    Some(thumbnail(scene, if hit.is_some() { "The position at the hit" } else { "The final position" }.into()))
}

/// `None` while the row is out of sight and has been dropped.
pub fn preview(list: List, editing: Editing, entry: Option<Listed>) -> AnyView {
    let List { searching, documents, .. } = list;
    let Searching { engine, notices, navigation, .. } = searching;
    let Some(Listed { row, record, hits }) = entry else { return ().into_any() };
    let first = hits.first().copied();
    let opened = RwSignal::new(None::<Opened>);
    notices.attempt(async move { engine.link().game(record).run().await.map(|game| _ = opened.try_set(Some(game))) });
    let can_tag = move || engine.of_status(|status| status.starter == 0);
    let show_player = move |name: Option<String>| {
        if let Some(name) = name {
            navigation.show_player(name);
        }
    };
    let player = |(color, name, rank): (Color, &Option<String>, _)| {
        let label = ranked(name, rank).unwrap_or_default();
        let name = name.clone();
        view! {
            {stone(color)}
            {button(label).class("link").on(move || show_player(name.clone()))}
        }
    };
    let tag = |tag: &String| {
        let name = tag.clone();
        let remove = button(format!("Remove the tag {tag}")).icon(Icon::CLOSE).enabled(can_tag);
        view! { <span class="chip">{tag.clone()} {remove.on(move || list.tag(record, name.clone(), false))}</span> }
    };
    let add_tag =
        move || prompt(navigation, "Tag this game", "Tag", String::new(), move |tag| list.tag(record, tag, true));
    let edit_info = move || {
        if let Some(game) = opened.get() {
            documents.open_from_library(game, first, 0);
        }
        editing.show_info();
    };
    // On a small screen it would open out of sight.
    let element = NodeRef::<leptos::html::Div>::new();
    element.on_load(|element| {
        if window()
            .inner_height()
            .is_ok_and(|height| height.as_f64() < Some(element.get_bounding_client_rect().bottom()))
        {
            element.scroll_into_view_with_bool(false);
        }
    });
    view! {
        <div node_ref=element class="preview" role="group" aria-label="Selected game">
            <div class="picture-slot">
                {move || opened.read().as_ref().and_then(|opened| small_board(opened, first))}
            </div>
            <div class="about" tabindex="0" role="group" aria-label="About it">
                <div class="row" aria-live="polite">
                    {[(Color::Black, &row.black, row.black_rank), (Color::White, &row.white, row.white_rank)]
                        .map(player)}
                </div>
                <p>{facts(&row)}</p>
                {(!row.references.is_empty())
                    .then(|| view! { <p>{format!("★ Commentary in {}", row.references.join("; "))}</p> })}
                <div class="row">
                    {button("Open").class("primary").on(move || notices.attempt(documents.open_listed(record, first)))}
                    {button("Edit info").on(edit_info)} {button("Tag…").enabled(can_tag).on(add_tag)}
                    {row.tags.iter().map(tag).collect_view()}
                </div>
                <div class="row hits">
                    {hits
                        .iter()
                        .take(HITS)
                        .map(|&hit| hit_button(documents, searching, record, hit, true))
                        .collect_view()}
                </div>
                <p class="quiet">{format!("{} › {} · signature {}", row.collection, row.file, row.signature)}</p>
            </div>
            {button("Close the preview").icon(Icon::CLOSE).on(move || searching.selected.set(None))}
        </div>
    }
    .into_any()
}
