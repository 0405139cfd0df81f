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
use crate::app::words::t;

pub fn pickers(importing: Importing, work: Work, navigation: Navigation) -> impl IntoView {
    view! {
        {choosers(importing)}
        <hr />
        {button(t!("import-settings")).on(move || options::show(importing, navigation))}
        {button(t!("convert-a-file-ellipsis")).on(move || convert::show(work, importing.engine, navigation))}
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
            <summary>{t!("published-commentaries")}</summary>
            <p class="quiet">{t!("games-these-books-journals")}</p>
            <div class="fields wide">{move || sources.get().into_iter().flatten().map(source).collect_view()}</div>
        </details>
    }
}

pub fn screen(app: App) -> AnyView {
    let App { engine, navigation, documents, searching, importing, work, .. } = app;
    view! {
        <div class="page narrow-page">
            <section aria-label=t!("collections")>
                <div class="row list-head">
                    <h2>{t!("collections")}</h2>
                    {button(t!("import-settings")).on(move || options::show(importing, navigation))}
                    {button(t!("convert-a-file-ellipsis")).on(move || convert::show(work, engine, navigation))}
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
