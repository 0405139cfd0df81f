//! The selected game: its info, its tags and a small board.

use leptos::prelude::*;

use super::columns::ranked;
use super::row::hit_button;
use super::window::List;
use crate::app::board::{Scene, thumbnail};
use crate::app::overlays::prompt;
use crate::app::state::Searching;
use crate::app::widgets::{Icon, button, stone};
use crate::app::words::{self, Words, t};
use crate::go::Color;
use crate::library::{GameRow, is_searched};
use crate::record::{Game, Jump, Mark};
use crate::search::Hit;
use crate::worker::protocol::{Listed, Opened};

const HITS: usize = 60;
/// Moves after a hit that its picture numbers.
const SEQUEL: u32 = 8;

fn facts(row: &GameRow) -> String {
    let is_searched = is_searched(row.size);
    let parts = [
        row.round.clone(),
        row.date.map(|date| date.words()),
        row.result.as_deref().map(words::result),
        row.komi.map(|komi| t!("komi-n", komi = komi)),
        (row.handicap > 0).then(|| t!("handicap-n", handicap = row.handicap)),
        Some(t!("n-moves", moves = row.moves)),
        (!is_searched).then(|| t!("too-large-searched", size = row.size)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The hit as its pattern lies, with the moves that followed there. Without a hit, the final position.
fn small_board(opened: &Opened, hit: Option<Hit>) -> Option<AnyView> {
    let game = Game::from_sgf(&opened.sgf).pop()?;
    let Some(hit) = hit else {
        return Some(thumbnail(Scene::of_board(&game.root().jump(Jump::End).board()), t!("the-final-position").into()));
    };
    let node = game.node(hit.node(&game));
    let size = game.size();
    let turned = |point, color: Color| (hit.turn.apply(point, size), color.swapped_if(hit.swapped));
    let mut scene = Scene { size, area: Some(hit.turn.apply_to_rect(hit.rect, size)), ..Scene::default() };
    scene.cells.extend(
        node.board()
            .stones()
            .map(|(point, color)| turned(point, color))
            .map(|(point, color)| (point, Some(color).into())),
    );
    scene.differing = hit.differing().map(|point| hit.turn.apply(point, size)).collect();
    for (number, (point, color)) in
        (1..=SEQUEL).zip(node.coming_stones().filter(|&(point, _)| hit.rect.contains(point)))
    {
        let (point, color) = turned(point, color);
        if scene.stone(point).is_some() {
            break;
        }
        scene.cells.push((point, Some(color).into()));
        scene.marks.push((point, Mark::Label(number.to_string())));
    }
    Some(thumbnail(scene, t!("what-followed-the-hit").into()))
}

/// `None` while the row is out of sight and has been dropped.
pub fn preview(list: List, entry: Option<Listed>) -> AnyView {
    let List { searching, editing, .. } = list;
    let place = searching.selected.get_untracked().unwrap_or(0);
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
        view! { <span class="named">{stone(color)} {button(label).class("link").on(move || show_player(name.clone()))}</span> }
    };
    let event = move |name: String| button(name.clone()).class("link").on(move || navigation.show_event(name.clone()));
    let tag = |tag: &String| {
        let name = tag.clone();
        let remove = button(t!("remove-the-tag", tag = tag)).icon(Icon::CLOSE).enabled(can_tag);
        view! { <span class="chip">{tag.clone()} {remove.on(move || list.tag(record, name.clone(), false))}</span> }
    };
    let add_tag = move || {
        prompt(navigation, t!("tag-this-game"), t!("tag"), String::new(), move |tag| list.tag(record, tag, true))
    };
    let edit_info = move || {
        if let Some(game) = opened.get() {
            editing.documents.open_from_library(game, first, 0);
            editing.begin_editing();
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
        <div node_ref=element class="preview" role="group" aria-label=t!("selected-game")>
            <div class="picture-slot">
                {move || opened.read().as_ref().and_then(|opened| small_board(opened, first))}
            </div>
            <div class="about" tabindex="0" role="group" aria-label=t!("about-it")>
                <div class="row" aria-live="polite">
                    {match row.stand_in() {
                        Some(name) => view! { <strong>{name.to_owned()}</strong> }.into_any(),
                        None => {
                            [(Color::Black, &row.black, row.black_rank), (Color::White, &row.white, row.white_rank)]
                                .map(player)
                                .into_any()
                        }
                    }}
                </div>
                <p>{row.event.clone().map(event)} " " {facts(&row)}</p>
                {(!row.references.is_empty())
                    .then(|| view! { <p>{t!("commentary-in-references", references = row.references.join("; "))}</p> })}
                <div class="row">
                    {button(t!("open")).class("primary").on(move || list.open(place, 0))}
                    {button(t!("edit-info")).on(edit_info)} {button(t!("tag-ellipsis")).enabled(can_tag).on(add_tag)}
                    {row.tags.iter().map(tag).collect_view()}
                </div>
                <div class="row hits">
                    {hits.iter().take(HITS).enumerate().map(|hit| hit_button(list, place, hit, true)).collect_view()}
                </div>
                <p class="quiet">
                    {t!(
                        "collection-file-signature", collection = row.collection, file = row.file, signature = row.signature
                    )}
                </p>
            </div>
            {button(t!("close-the-preview")).icon(Icon::CLOSE).on(move || searching.selected.set(None))}
        </div>
    }
    .into_any()
}
