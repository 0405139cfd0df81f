//! Picking games to add.

use leptos::prelude::*;

use super::state::Importing;
use super::widgets::{Pick, picker};
use super::words::t;

pub fn choosers(importing: Importing) -> impl IntoView {
    view! {
        <span class="with-mouse">
            {picker(t!("choose-a-folder"), Pick::Folder, move |files| importing.add_folder(files))}
        </span>
        {picker(t!("choose-files-or-archives"), Pick::Files, move |files| importing.add_files(files))}
    }
}
