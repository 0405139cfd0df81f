//! Picking games to add.

use leptos::prelude::*;

use super::state::Importing;
use super::widgets::{Pick, picker};

pub fn choosers(importing: Importing) -> impl IntoView {
    view! {
        <span class="with-mouse">
            {picker("Choose a folder", Pick::Folder, move |files| importing.add_folder(files))}
        </span>
        {picker("Choose files or archives", Pick::Files, move |files| importing.add_files(files))}
    }
}
