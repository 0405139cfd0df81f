//! The open files, the games in each, and saving.

use leptos::prelude::*;

use crate::app::commands::command;
use crate::app::device::download;
use crate::app::shell::show_paste;
use crate::app::state::{Document, app, attempt, engine};
use crate::app::widgets::{Icon, button, for_each_value, menu, prompt};
use crate::go::Size;
use crate::record::{Game, split_ending};

fn file_name(document: &Document) -> String {
    format!("{}.sgf", split_ending(&document.name).0)
}

fn save_as_file() {
    app().documents.change(|document| {
        download(document.sgf(), &file_name(document));
        if document.origin.is_none() {
            document.saved = document.versions();
        }
    });
}

/// A game of the library is saved there, and any other as a file.
pub fn save() {
    let (id, origin, versions, sgf) =
        app().documents.with(|document| (document.id, document.origin.clone(), document.versions(), document.sgf()));
    let Some(key) = origin else { return save_as_file() };
    attempt(async move {
        engine().edit_game(key, sgf).run().await?;
        app().documents.change_by_id(id, |document| document.saved = versions);
        app().notices.tell("Saved in the library. The original can be restored from the File menu");
        Ok(())
    });
}

fn restore_original() {
    let (id, Some(key)) = app().documents.with(|document| (document.id, document.origin.clone())) else { return };
    attempt(async move {
        let sgf = engine().original_game(key.clone()).run().await?;
        engine().edit_game(key, sgf.clone()).run().await?;
        app().documents.change_by_id(id, |document| {
            let edited = Document::unsaved(
                format!("{} (edited).sgf", split_ending(&document.name).0),
                vec![document.editor().game().clone()],
            );
            document.games = Document::new("", Game::from_sgf(&sgf)).games;
            (document.saved, document.layout) = (document.versions(), document.layout + 1);
            app().notices.offer("The original is restored", "Keep the edited game as a file", move || {
                app().documents.add(edited.clone())
            });
        });
        Ok(())
    });
}

fn add_to_library() {
    let (name, sgf) = app().documents.with(|document| (file_name(document), document.editor().game().to_sgf()));
    app().importing.add_text(&name, &sgf, "My games");
}

fn split() {
    let files = app().documents.with(|document| {
        (1..)
            .zip(&document.games)
            .map(|(number, editor)| {
                (format!("{}-{number}.sgf", split_ending(&document.name).0), editor.game().to_sgf())
            })
            .collect()
    });
    attempt(
        async move { engine().zip(files).send().finish(&|_| {}).await.map(|((), zip)| download(zip, "games.zip")) },
    );
}

pub(super) fn ask_size(then: fn(Game)) {
    prompt("New game", "Board size, such as 19 or 9x13", "19".into(), move |text| match Size::read(&text) {
        Some(size) => then(Game::new(size)),
        None => app().notices.warn("a board has 1 to 52 lines each way"),
    });
}

fn file_menu() -> impl IntoView {
    let is_in_library = || app().documents.with(|document| document.origin.is_some());
    let rename = || {
        prompt("Rename", "File name", app().documents.with(|document| document.name.clone()), |name| {
            app().documents.change(|document| document.name = name)
        })
    };
    view! {
        {button("New file…").on(|| ask_size(|game| app().documents.add(Document::new("Untitled.sgf", vec![game]))))}
        {button("Paste SGF…").on(show_paste)}
        {button("Rename…").on(rename)}
        {button("Download as SGF").on(save_as_file)}
        {button("Split into one file for each game").on(split)}
        <hr />
        {button("Add this game to the library").enabled(move || !is_in_library()).on(add_to_library)}
        {button("Restore the original").enabled(move || is_in_library() && !app().editing.is_locked.get()).on(restore_original)}
    }
}

/// Scrolls the row of tabs alone, where `scroll_into_view` would move the page too.
fn scroll_to(tab: &web_sys::HtmlElement) {
    if let Some(row) = tab.parent_element() {
        row.set_scroll_left(tab.offset_left() - (row.client_width() - tab.offset_width()).max(0) / 2);
    }
}

pub fn bar() -> impl IntoView {
    let documents = app().documents;
    let names = move || {
        documents.with_all(|all, shown| {
            (all.iter().map(|document| (document.name.clone(), document.is_unsaved())).collect::<Vec<_>>(), shown)
        })
    };
    let tabs = move |(names, shown): (Vec<(String, bool)>, usize)| {
        let tab = |(place, (name, is_unsaved)): (usize, (String, bool))| {
            let label = if is_unsaved { format!("{name} (unsaved)") } else { name.clone() };
            let select = button(label)
                .face(format!("{name}{}", if is_unsaved { "*" } else { "" }))
                .pressed(move || place == shown)
                .on(move || documents.select(place));
            let element = NodeRef::<leptos::html::Span>::new();
            if place == shown {
                element.on_load(|tab| request_animation_frame(move || scroll_to(&tab)));
            }
            view! { <span node_ref=element class="file">{select} {button(format!("Close {name}")).icon(Icon::CLOSE).on(move || documents.close(place))}</span> }
        };
        names.into_iter().enumerate().map(tab).collect_view().into_any()
    };
    view! {
        <div class="row file-bar">
            <div class="files" role="group" aria-label="Open files">{for_each_value(names, tabs)}</div>
            {command("View only").dressed(|plain| plain.pressed(|| app().editing.is_locked.get()))}
            {command("Save").button()}
            {menu("File", "right", file_menu)}
        </div>
    }
}
