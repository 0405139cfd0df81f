//! The search screen: a pattern on the left, and on the right what the games say of it.

mod chart;
mod compare;
mod grow;
mod history;
mod list;
mod moves;
mod recent;
mod report;
mod saved;
mod tools;
mod ways;

use leptos::prelude::*;

use super::board::{Scene, board};
use super::commands::Commands;
use super::overlays::job_bar;
use super::state::{App, Command, Editing, Importing, SearchTab, SearchTool, Searching, Work};
use super::widgets::{button, empty, for_each_value, menu, stone, tabs, win_bar};
use super::words::{counted, number};
use super::{choosers, exporting, filters, help, paste};
use crate::app::preferences::look;
use crate::go::Color;
use crate::library::Base;
use crate::worker::protocol::Answer;

/// Says what the starter games are, and where to put real ones.
fn welcome(importing: Importing, starter: usize) -> AnyView {
    let is_hosts = document().document_element().is_some_and(|root| root.has_attribute("data-own-starter"));
    let whose = if is_hosts { "that come with this site" } else { "by GNU Go, a weak program, for trying Katachi out" };
    let card = view! {
        <div class="welcome">
            <p>
                <strong>"Drop a folder or an archive of your games anywhere on this page. "</strong>
                {format!("Until then you are searching {} {whose}. Real ones are free from ", counted(starter, "game"))}
                {help::archive_link()}
                "."
            </p>
            <div class="row">{choosers::choosers(importing)}</div>
        </div>
    };
    (starter > 0).then_some(card).into_any()
}

fn summary(searching: Searching) -> impl IntoView {
    move || {
        let found = searching.found.get()?;
        let result = &found.answer.result;
        if found.search.sketch.is_blank() {
            let Answer { listed, copies, .. } = found.answer;
            let distinct = (copies > 0).then(|| format!(" {} without copies", number(listed - copies)));
            return Some(
                view! {
                    <p class="totals">
                        <strong>{counted(listed, "game")}</strong>
                        <span>{distinct}</span>
                    </p>
                }
                .into_any(),
            );
        }
        let records = found.answer.result.history.as_ref()?.pattern.records;
        let swapped = (result.swapped > 0).then(|| format!(", {} with colours swapped", number(result.swapped)));
        let wins = |color| view! { <span class="row">{stone(color)} {win_bar(records[color])}</span> };
        Some(
            view! {
                <p class="totals" title=format!("Found in {:.1} ms", found.answer.engine_ms)>
                    <strong>{counted(result.games, "game")}</strong>
                    <span>{format!(" {}", counted(result.hits, "hit"))} {swapped}</span>
                </p>
                {(result.hits > 0)
                    .then(|| {
                        view! {
                            <div class="outcomes">
                                <small>"Wins, by colour in the pattern"</small>
                                {Color::BOTH.map(wins)}
                            </div>
                        }
                    })}
            }
            .into_any(),
        )
    }
}

fn pattern_menu(searching: Searching, editing: Editing) -> impl IntoView {
    let narrow = move |without| {
        searching.searches.change(|search| {
            search.filter.within.push(Base { query: search.sketch.query(), without });
            search.sketch = crate::search::Sketch::new(search.sketch.size);
        })
    };
    view! {
        {button("Search within these games").on(move || narrow(false))}
        {button("Games without this pattern").on(move || narrow(true))}
        {button("Find a game by its moves…").on(move || filters::find_by_moves(searching))}
        {searching.item(Command::ResetSearch)}
        <hr />
        {button("Copy a link to this search")
            .on(move || exporting::copy(searching.notices, window().location().href().unwrap_or_default(), false))}
        {button("Diagram and statistics…").enabled(move || searching.is_fresh()).on(move || report::show(searching))}
        {button("Save this search…").on(move || saved::save_current(searching))}
        {button("Paste a diagram…").on(move || paste::show_paste(editing.documents, searching))}
        <hr />
        {list::actions(editing)}
    }
}

fn answers(searching: Searching, editing: Editing, work: Work, tab: SearchTab) -> AnyView {
    match tab {
        SearchTab::Moves => moves::pane(searching),
        SearchTab::History => history::pane(editing.documents, searching),
        SearchTab::Compare => compare::pane(searching),
        SearchTab::Ways => ways::pane(searching),
        SearchTab::Tree => grow::pane(searching, editing, work),
        SearchTab::Saved => saved::pane(searching),
        SearchTab::Recent => recent::pane(searching),
    }
}

fn scene_of(searching: Searching) -> Scene {
    let tool = searching.tool.get();
    let mut scene =
        searching.searches.with_sketch(|sketch| Scene { ghost: tool.stone(sketch), ..Scene::of_sketch(sketch) });
    if tool == SearchTool::Play {
        scene.out_of_turn = searching.out_of_turn();
    }
    if let SearchTool::Area(Some(corner)) = tool {
        scene.outline = Some(crate::go::Rect::spanning(corner, corner));
    }
    if let Some(found) = searching.found.get()
        && searching.is_fresh()
        && searching.settings.read().show_continuations
    {
        (_, scene.badges) = moves::lettered(searching, &found);
    }
    scene
}

pub fn screen(app: App) -> AnyView {
    let App { engine, settings, navigation, searching, editing, importing, work, .. } = app;
    let scene = Memo::new(move |_| scene_of(searching));
    let is_stale = Memo::new(move |_| !searching.is_fresh());
    let is_idle = Memo::new(move |_| is_stale.get() && !searching.job.is_running() && engine.status.read().is_some());
    let waiting = move || {
        is_idle.get().then(|| {
            view! {
                <div class="waiting">
                    {empty("Double-click the board, or:")}
                    {searching.dressed(Command::SearchNow, |plain| plain.class("primary"))}
                </div>
            }
        })
    };
    let follows_answer = move || matches!(searching.tab.get(), SearchTab::Moves | SearchTab::History);
    view! {
        <div class="workspace">
            <section class="left" aria-label="Pattern">
                {board(scene, look(settings), navigation.lit.into(), false.into(), tools::gestures(searching))}
                {tools::bar(searching)}
            </section>
            <section class="panel" aria-label="Results" aria-busy=move || is_stale.get().to_string()>
                {for_each_value(
                    move || engine.of_status(|status| status.starter),
                    move |starter| welcome(importing, starter),
                )}
                {filters::bar(searching)}
                <div class="summary">
                    <div class="row" class:stale=is_stale aria-live="polite">
                        {summary(searching)}
                    </div>
                    {menu("More", "right", move || pattern_menu(searching, editing))}
                    {job_bar(searching.job, "Searching")}
                </div>
                {tabs("Answers", &SearchTab::ALL, searching.tab)}
                <div class="pane upper" class:tall=move || searching.tab.get() != SearchTab::Moves>
                    <div
                        class="scroll"
                        tabindex="0"
                        role="group"
                        aria-label="Answer"
                        class:stale=move || is_stale.get() && follows_answer()
                    >
                        {for_each_value(move || searching.tab.get(), move |tab| answers(searching, editing, work, tab))}
                    </div>
                    {move || follows_answer().then_some(waiting)}
                </div>
                <div class="pane lower" class:stale=is_stale>
                    {list::pane(searching, editing, work)}
                </div>
            </section>
        </div>
    }
    .into_any()
}
