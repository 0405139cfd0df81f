//! The search screen: a pattern on the left, and on the right what the games say of it.

mod chart;
mod compare;
mod grow;
mod history;
mod list;
pub mod moves;
mod recent;
mod report;
mod saved;
mod state;
mod tools;
mod ways;

use leptos::prelude::*;
pub use state::Searching;
use state::Tab;
pub use tools::{Tool, clear, pass};

use super::board::{Scene, board};
use super::commands::command;
use super::state::app;
use super::widgets::{button, empty, for_each_value, job_bar, menu, stone, tabs, win_bar};
use super::words::{counted, number};
use super::{collections, device, filters, help, shell};
use crate::go::Color;
use crate::library::Base;

/// Says what the starter games are, and where to put real ones.
fn welcome(starter: usize) -> AnyView {
    let is_hosts = document().document_element().is_some_and(|root| root.has_attribute("data-own-starter"));
    let whose = if is_hosts { "that come with this site" } else { "by GNU Go, a weak program, for trying Katachi out" };
    let card = view! {
        <div class="welcome">
            <p>
                <strong>"Drop a folder or an archive of your games anywhere on this page. "</strong>
                {format!("Until then you are searching {} {whose}. Real ones are free from ", counted(starter, "game"))}
                {help::archive_link()} "."
            </p>
            <div class="row">{collections::choosers()}</div>
        </div>
    };
    (starter > 0).then_some(card).into_any()
}

fn summary() -> impl IntoView {
    || {
        let found = app().searching.found.get()?;
        let (result, records) = (&found.answer.result, found.answer.result.history.as_ref()?.pattern.records);
        let swapped = (result.swapped > 0).then(|| format!(", {} with colours swapped", number(result.swapped)));
        let wins = |color| view! { <span class="row">{stone(color)} {win_bar(records[color])}</span> };
        Some(view! {
            <p class="totals" title=format!("Found in {:.1} ms", found.answer.engine_ms)><strong>{counted(result.games, "game")}</strong> <span>{format!(" {}", counted(result.hits, "hit"))} {swapped}</span></p>
            {(result.hits > 0).then(|| view! { <div class="outcomes"><small>"Wins, by colour in the pattern"</small>{Color::BOTH.map(wins)}</div> })}
        })
    }
}

fn pattern_menu() -> impl IntoView {
    let narrow = |without| {
        app().inquiries.change(|inquiry| {
            inquiry.filter.within.push(Base { query: inquiry.sketch.query(), without });
            inquiry.sketch = crate::search::Sketch::new(inquiry.sketch.size);
        })
    };
    view! {
        {button("Search within these games").on(move || narrow(false))}
        {button("Games without this pattern").on(move || narrow(true))}
        {button("Find a game by its moves…").on(filters::find_by_moves)}
        {command("Reset pattern and filters").item()}
        <hr />
        {button("Copy a link to this search").on(|| device::copy(window().location().href().unwrap_or_default(), false))}
        {button("Diagram and statistics…").enabled(|| app().searching.is_fresh()).on(report::show)}
        {button("Save this search…").on(saved::save_current)}
        {button("Paste a diagram…").on(shell::show_paste)}
        <hr />
        {list::actions()}
    }
}

fn answers(tab: Tab) -> AnyView {
    match tab {
        Tab::Moves => moves::pane(),
        Tab::History => history::pane(),
        Tab::Compare => compare::pane(),
        Tab::Ways => ways::pane(),
        Tab::Tree => grow::pane(),
        Tab::Saved => saved::pane(),
        Tab::Recent => recent::pane(),
    }
}

pub fn screen() -> AnyView {
    let searching = app().searching;
    let scene = Memo::new(move |_| {
        let mut scene = app()
            .inquiries
            .with_sketch(|sketch| Scene { ghost: searching.tool.get().stone(sketch), ..Scene::of_sketch(sketch) });
        if let Tool::Area(Some(corner)) = searching.tool.get() {
            scene.outline = Some(crate::go::Rect::spanning(corner, corner));
        }
        scene.badges = searching
            .found
            .read()
            .as_ref()
            .filter(|_| searching.is_fresh() && app().settings.read().show_continuations)
            .map(|found| found.badges().1)
            .unwrap_or_default();
        scene
    });
    let is_stale = Memo::new(move |_| !searching.is_fresh());
    let is_idle = Memo::new(move |_| is_stale.get() && !searching.job.is_running() && app().status.read().is_some());
    let waiting = move || {
        is_idle.get().then(|| view! { <div class="waiting">{empty("Double-click the board, or:")} {command("Search now").dressed(|plain| plain.class("primary"))}</div> })
    };
    let follows_answer = move || matches!(searching.tab.get(), Tab::Moves | Tab::History);
    view! {
        <div class="workspace">
            <section class="left" aria-label="Pattern">{board(scene, false.into(), tools::on_gesture)} {tools::bar()}</section>
            <section class="panel" aria-label="Results" aria-busy=move || is_stale.get().to_string()>
                {for_each_value(|| app().of_status(|status| status.starter), welcome)}
                {filters::bar()}
                <div class="summary">
                    <div class="row" class:stale=is_stale aria-live="polite">{summary()}</div>
                    {menu("More", "right", pattern_menu)}
                    {job_bar(searching.job, "Searching")}
                </div>
                {tabs("Answers", &Tab::ALL, searching.tab)}
                <div class="pane upper" class:tall=move || searching.tab.get() != Tab::Moves>
                    <div class="scroll" tabindex="0" role="group" aria-label="Answer" class:stale=move || is_stale.get() && follows_answer()>
                        {for_each_value(move || searching.tab.get(), answers)}
                    </div>
                    {move || follows_answer().then_some(waiting)}
                </div>
                <div class="pane lower" class:stale=is_stale>{list::pane()}</div>
            </section>
        </div>
    }
    .into_any()
}
