//! The search screen: a pattern on the left, and on the right what the games say of it.

mod chart;
mod compare;
mod grow;
mod history;
mod lines;
mod list;
mod moves;
mod recent;
mod report;
mod saved;
mod tools;
mod ways;
mod welcome;

use leptos::prelude::*;

use super::board::{Scene, board};
use super::commands::Commands;
use super::overlays::job_bar;
use super::state::{App, Command, Editing, SearchTab, SearchTool, Searching};
use super::widgets::{button, empty, folded, for_each_value, menu, stone, tabs, win_bar};
use super::{comments, exporting, filters, paste};
use crate::app::preferences::look;
use crate::app::words::t;

use crate::library::Base;
use crate::worker::protocol::Answer;

fn summary(searching: Searching) -> impl IntoView {
    move || {
        let found = searching.found.get()?;
        let result = &found.answer.result;
        if found.search.sketch.is_blank() {
            let Answer { listed, copies, .. } = found.answer;
            let distinct = (copies > 0).then(|| t!("n-without-copies", copies = listed - copies));
            return Some(
                view! {
                    <p class="totals">
                        <strong>{t!("n-games", games = listed)}</strong>
                        <span>{distinct}</span>
                    </p>
                }
                .into_any(),
            );
        }
        let records = found.answer.result.history.as_ref()?.pattern.records;
        let swapped = (result.swapped > 0).then(|| t!("with-colours-swapped", swapped = result.swapped));
        let to_play = found.search.sketch.to_play;
        let nearness = (0..).zip(&result.by_differences).map(|(wrong, &hits): (u8, _)| match wrong {
            0 => t!("hits-exact", hits = hits),
            _ => t!("with-n-differences-search", hits = hits, differences = wrong),
        });
        let nearness =
            (result.by_differences.len() > 1).then(|| format!(": {}", nearness.collect::<Vec<_>>().join(", ")));
        Some(
            view! {
                <p class="totals" title=t!("found-in-ms", time = (found.answer.engine_ms * 10.0).round() / 10.0)>
                    <strong>{t!("n-games", games = result.games)}</strong>
                    <span title=swapped>{format!(" {}", t!("n-hits", hits = result.hits))}{nearness}</span>
                </p>
                {(result.hits > 0)
                    .then(|| {
                        view! {
                            <div class="outcomes">
                                <span>{stone(to_play)} " " {t!("wins")}</span>
                                {win_bar(records[to_play])}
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
        {button(t!("search-within-these-games")).on(move || narrow(false))}
        {button(t!("games-without-this-pattern")).on(move || narrow(true))}
        {button(t!("find-game-by-moves")).on(move || filters::find_by_moves(searching))}
        {searching.item(Command::ResetSearch)}
        <hr />
        {button(t!("copy-link-search"))
            .on(move || exporting::copy(searching.notices, window().location().href().unwrap_or_default(), false))}
        {button(t!("diagram-and-statistics")).enabled(move || searching.is_fresh()).on(move || report::show(searching))}
        {button(t!("save-this-search")).on(move || saved::save_current(searching))}
        {button(t!("paste-a-diagram")).on(move || paste::show_paste(editing.documents, searching))}
        <hr />
        {list::actions(editing)}
    }
}

fn answers(app: App, tab: SearchTab) -> AnyView {
    let App { searching, editing, work, handout, .. } = app;
    match tab {
        SearchTab::Moves => (
            welcome::suggestions(searching),
            comments::quotations(editing.documents, searching.comments),
            moves::pane(searching),
        )
            .into_any(),
        SearchTab::Games => ().into_any(),
        SearchTab::History => (
            history::pane(editing.documents, searching),
            folded(t!("compare-two-groups-games"), move || compare::pane(searching)),
        )
            .into_any(),
        SearchTab::Lines => (
            lines::pane(editing, handout),
            folded(t!("open-the-whole-tree"), move || grow::pane(searching, editing, work)),
            folded(t!("how-pattern-was-reached"), move || ways::pane(searching)),
        )
            .into_any(),
    }
}

fn scene_of(searching: Searching) -> Scene {
    let tool = searching.tool.get();
    let mut scene =
        searching.searches.with_sketch(|sketch| Scene { ghost: tool.stone(sketch), ..Scene::of_sketch(sketch) });
    scene.is_drawing = matches!(tool, SearchTool::Area(_));
    scene.zooms = searching.navigation.is_small.get() && !scene.is_drawing;
    if tool == SearchTool::Play {
        scene.out_of_turn = searching.out_of_turn();
    }
    if let SearchTool::Area(Some(corner)) = tool {
        scene.outline = Some(crate::go::Rect::spanning(corner, corner));
    }
    comments::add_marks(&mut scene, &searching.comments.read());
    if let Some(found) = searching.found.get()
        && searching.is_fresh()
        && searching.settings.read().show_continuations
    {
        let (_, badges) = moves::lettered(searching, &found);
        // Beyond the surroundings, other games may have played where this one has a stone.
        scene.badges =
            badges.into_iter().filter(|badge| scene.stone(badge.point).is_none() || scene.around.is_none()).collect();
    }
    scene
}

/// Saved and recent searches.
pub fn saved_sections(searching: Searching) -> AnyView {
    view! {
        <section aria-label=t!("saved-searches")>
            <h2>{t!("saved-searches")}</h2>
            <div>{saved::pane(searching)}</div>
        </section>
        <section aria-label=t!("recent-searches")>
            <h2>{t!("recent-searches")}</h2>
            {recent::pane(searching)}
        </section>
    }
    .into_any()
}

pub fn screen(app: App) -> AnyView {
    let App { engine, settings, navigation, searching, editing, work, .. } = app;
    let scene = Memo::new(move |_| scene_of(searching));
    let is_stale = Memo::new(move |_| !searching.is_fresh());
    let is_idle = Memo::new(move |_| is_stale.get() && !searching.job.is_running() && engine.status.read().is_some());
    let waiting = move || {
        is_idle.get().then(|| {
            view! {
                <div class="waiting">
                    {empty(t!("double-click-board-or"))}
                    {searching.dressed(Command::SearchNow, |plain| plain.class("primary"))}
                </div>
            }
        })
    };
    let follows_answer = move || searching.tab.get() != SearchTab::Lines;
    // There is nothing to answer with, so the welcome stands alone.
    let is_bare = move || engine.of_status(|status| status.starter == 0 && status.library.collections.is_empty());
    let lists = move || {
        searching.tab.get() == SearchTab::Games || searching.tab.get() == SearchTab::Moves && !navigation.is_small.get()
    };
    let list = move |lists: bool| {
        lists
            .then(|| {
                view! {
                    <div class="pane lower" class:stale=is_stale>
                        {list::pane(searching, editing, work)}
                    </div>
                }
            })
            .into_any()
    };
    view! {
        <div class="workspace">
            <section class="left" aria-label=t!("pattern")>
                {board(scene, look(settings), navigation.lit.into(), false.into(), tools::gestures(searching))}
                {tools::bar(searching)}
            </section>
            <section
                class="panel"
                class:bare-library=is_bare
                aria-label=t!("results")
                aria-busy=move || is_stale.get().to_string()
            >
                {welcome::card(app)}
                {filters::bar(searching)}
                <div class="summary">
                    <div class="row" class:stale=is_stale aria-live="polite">
                        {summary(searching)}
                    </div>
                    {menu(t!("more"), "right", move || pattern_menu(searching, editing))}
                    {job_bar(searching.job, t!("searching"))}
                </div>
                {moves::surroundings(searching)}
                {tabs(t!("answers"), &SearchTab::ALL, searching.tab)}
                <div class="pane upper" hidden=move || searching.tab.get() == SearchTab::Games && !is_idle.get()>
                    <div
                        class="scroll"
                        tabindex="0"
                        role="group"
                        aria-label=t!("answer")
                        class:stale=move || is_stale.get() && follows_answer()
                    >
                        {for_each_value(move || searching.tab.get(), move |tab| answers(app, tab))}
                    </div>
                    {move || follows_answer().then_some(waiting)}
                </div>
                {for_each_value(lists, list)}
            </section>
        </div>
    }
    .into_any()
}
