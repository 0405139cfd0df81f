//! Grows a joseki or opening tree from the pattern.

use leptos::prelude::*;

use crate::app::state::{Document, Job, app, engine};
use crate::app::widgets::{button, field, job_bar};
use crate::record::Game;
use crate::study::TreeOptions;

pub fn pane() -> AnyView {
    // The usual minimum of hits would leave a small library no tree.
    let games = app().searching.found.read().as_ref().map_or(0, |found| found.answer.result.games);
    let (options, job) = (
        RwSignal::new(TreeOptions { min_hits: u64::from(games / 100).clamp(2, 20), ..TreeOptions::default() }),
        Job::default(),
    );
    let grow = move |then_drill: bool| {
        let (inquiry, options) = (app().inquiries.get(), options.get());
        job.run(async move {
            let (sgf, _) = job.follow(engine().grow_tree(inquiry.sketch.query(), inquiry.filter, options)).await?;
            let games = Game::from_sgf(&sgf);
            if games.first().is_none_or(|tree| tree.root().first_child().is_none()) {
                return Err(format!("no continuation was played {} times; lower the minimum hits", options.min_hits));
            }
            let stones: Vec<_> = inquiry
                .sketch
                .board()
                .stones()
                .take(3)
                .map(|(point, _)| format!(" {}", point.name(inquiry.sketch.size)))
                .collect();
            let name = format!("Tree{}.sgf", stones.concat());
            app().documents.add(Document::unsaved(&name, games));
            app().editing.start_with_area(inquiry.sketch.rect);
            app().editing.show_continuations();
            if then_drill {
                app().editing.start_drill();
            }
            Ok(())
        });
    };
    let setting = |label, get: fn(&TreeOptions) -> u64, set: fn(&mut TreeOptions, u32)| {
        field(label).number(
            move || Some(get(&options.read()) as u32),
            move |value| set(&mut options.write(), value.unwrap_or(1).max(1)),
        )
    };
    view! {
        <p>"Follow the continuations of this pattern, in these games, into a tree that you can browse, save and drill."</p>
        <div class="fields narrow">
            {setting("Minimum hits", |options| options.min_hits, |options, value| options.min_hits = value.into())}
            {setting("Branches", |options| options.branches as u64, |options, value| options.branches = value as usize)}
            {setting("Depth", |options| options.depth as u64, |options, value| options.depth = value as usize)}
        </div>
        <div class="row after">{button("Grow the tree").class("primary").on(move || grow(false))} {button("Grow and drill").on(move || grow(true))}</div>
        {job_bar(job, "Growing")}
    }
    .into_any()
}
