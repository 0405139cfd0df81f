//! Grows a joseki or opening tree from the pattern.

use leptos::prelude::*;

use crate::app::outcome::failure;
use crate::app::state::{Document, Editing, Screen, Search, SearchTab, Searching, Work};
use crate::app::widgets::{button, field};
use crate::app::words::t;
use crate::record::Game;
use crate::study::TreeOptions;

fn grow(searching: Searching, editing: Editing, work: Work, options: TreeOptions) {
    let Search { sketch, filter } = searching.searches.get();
    work.start(t!("growing-the-tree"), async move |task| {
        let (sgf, _) = task.follow(searching.engine.link().grow_tree(sketch.query(), filter, options)).await?;
        let games = Game::from_sgf(&sgf);
        if games.first().is_none_or(|tree| tree.root().first_child().is_none()) {
            return Err(failure(t!("no-continuation-was-played", min_hits = options.min_hits)));
        }
        let stones: String =
            sketch.board().stones().take(3).map(|(point, _)| format!(" {}", point.name(sketch.size))).collect();
        let tree = Document::unsaved(t!("tree-stones-sgf", stones = stones), games);
        let done = t!("open-in-editor", name = tree.name);
        let is_awaited = untrack(|| {
            searching.navigation.screen.get() == Screen::Search
                && searching.tab.get() == SearchTab::Lines
                && searching.navigation.dialog.read().is_none()
        });
        if !is_awaited {
            editing.documents.add_behind(tree);
            return Ok(done);
        }
        editing.documents.add(tree);
        editing.start_with_area(sketch.rect);
        editing.show_continuations();

        Ok(done)
    });
}

pub fn pane(searching: Searching, editing: Editing, work: Work) -> AnyView {
    // The usual minimum of hits would leave a small library no tree.
    let games = searching.found.read().as_ref().map_or(0, |found| found.answer.result.games);
    let options =
        RwSignal::new(TreeOptions { min_hits: u64::from(games / 100).clamp(2, 20), ..TreeOptions::default() });
    let setting = |label, get: fn(&TreeOptions) -> u64, set: fn(&mut TreeOptions, u32)| {
        field(label).number(
            move || Some(get(&options.read()) as u32),
            move |value| set(&mut options.write(), value.unwrap_or(1).max(1)),
        )
    };
    view! {
        <p>{t!("follow-continuations-pattern-in")}</p>
        <div class="fields narrow">
            {setting(t!("minimum-hits"), |options| options.min_hits, |options, value| options.min_hits = value.into())}
            {setting(
                t!("branches"),
                |options| options.branches as u64,
                |options, value| options.branches = value as usize,
            )} {setting(t!("depth"), |options| options.depth as u64, |options, value| options.depth = value as usize)}
        </div>
        <div class="row after">
            {button(t!("grow-the-tree"))
                .class("primary")
                .once()
                .on(move || grow(searching, editing, work, options.get()))}

        </div>
    }
    .into_any()
}
