//! The collections screen, and everything about getting games in and out.

mod convert;
mod departures;
mod duplicates;
mod importing;
mod options;
mod progress;
mod storage;
mod table;

pub use importing::Importing;
use leptos::prelude::*;
pub use progress::import_card;

use super::state::{app, ask, attempt, engine};
use super::widgets::{Pick, button, checkbox, picker};

/// Buttons that pick games to add.
pub fn choosers() -> impl IntoView {
    view! {
        {picker("Choose a folder", Pick::Folder, |files| app().importing.add_folder(files))}
        {picker("Choose files or archives", Pick::Files, |files| app().importing.add_files(files))}
    }
}

pub fn pickers() -> impl IntoView {
    view! {
        {choosers()}
        <hr />
        {button("Import settings…").on(options::show)}
        {button("Convert a file…").on(convert::show)}
    }
}

fn references() -> impl IntoView {
    let (sources, _) = ask(|| Some(engine().reference_sources()));
    let source = |(name, shown): (String, bool)| {
        checkbox(name.clone(), move || shown, move |on| attempt(engine().show_source(name.clone(), on).run()))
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

pub fn screen() -> AnyView {
    view! {
        <div class="page narrow-page">
            <section aria-label="Collections">
                <div class="row list-head">
                    <h2>"Collections"</h2>
                    {button("Import settings…").on(options::show)}
                    {button("Convert a file…").on(convert::show)}
                </div>
                {table::table()}
            </section>
            {duplicates::section()}
            {departures::section()}
            {storage::section()}
            {references()}
        </div>
    }
    .into_any()
}
