//! The collections screen, and everything about getting games in and out.

mod bin;
mod convert;

mod duplicates;
mod guesses;
mod options;
mod progress;
mod questions;
mod storage;
mod table;

use leptos::prelude::*;
pub use progress::import_cards;
pub use questions::question_cards;

use super::choosers::choosers;
use super::state::{App, Engine, Importing, Navigation, Work};
use super::widgets::{button, checkbox};

pub fn pickers(importing: Importing, work: Work, navigation: Navigation) -> impl IntoView {
    view! {
        {choosers(importing)}
        <hr />
        {button("Import settings…").on(move || options::show(importing, navigation))}
        {button("Convert a file…").on(move || convert::show(work, importing.engine, navigation))}
    }
}

fn references(engine: Engine) -> impl IntoView {
    let (sources, _) = engine.ask(move || Some(engine.link().reference_sources()));
    let source = move |(name, shown): (String, bool)| {
        checkbox(
            name.clone(),
            move || shown,
            move |on| engine.notices.attempt(engine.link().show_source(name.clone(), on).run()),
        )
    };
    view! {
        <details>
            <summary>"Published commentaries"</summary>
            <p class="quiet">
                "Games that these books and journals comment on have a ★ in the list. Untick those that you do not own, and add references "
                "of your own under a game’s Info. The list was compiled by Ulrich Görtz for Kombilo."
            </p>
            <div class="fields wide">{move || sources.get().into_iter().flatten().map(source).collect_view()}</div>
        </details>
    }
}

pub fn screen(app: App) -> AnyView {
    let App { engine, navigation, documents, searching, importing, work, .. } = app;
    view! {
        <div class="page narrow-page">
            <section aria-label="Collections">
                <div class="row list-head">
                    <h2>"Collections"</h2>
                    {button("Import settings…").on(move || options::show(importing, navigation))}
                    {button("Convert a file…").on(move || convert::show(work, engine, navigation))}
                </div>
                {question_cards(importing, false)}
                {table::table(searching, importing, work)}
                {super::offers::list(app.offers)}
            </section>
            {duplicates::section(searching)}

            {bin::section(documents)}
            {storage::section(documents, importing, work)}
            {references(engine)}
        </div>
    }
    .into_any()
}
