//! The open files, the games in each, and saving.

use leptos::prelude::*;

use crate::app::commands::Commands;
use crate::app::device::download;
use crate::app::overlays::prompt;
use crate::app::paste::show_paste;
use crate::app::state::{Command, Document, Documents, Editing, Navigation, Notices, Work};
use crate::app::widgets::{Icon, button, for_each_value, menu};
use crate::app::words::t;
use crate::go::Size;
use crate::record::Game;

fn split(documents: Documents, work: Work) {
    let files = documents.with(|document| {
        let named = (1..).zip(document.games.sgfs());
        named.map(|(number, sgf)| (format!("{}-{number}.sgf", document.stem()), sgf.into_owned())).collect()
    });
    work.start(t!("splitting-the-file"), async move |task| {
        let ((), zip) = task.follow(documents.engine.link().zip(files)).await?;
        download(zip, "games.zip");
        Ok(t!("the-file-is-split").into())
    });
}

pub(super) fn ask_size(navigation: Navigation, notices: Notices, then: impl Fn(Game) + Send + Sync + 'static) {
    prompt(navigation, t!("new-game"), t!("board-size-such-as"), "19".into(), move |text| match Size::read(&text) {
        Some(size) => then(Game::new(size)),
        None => notices.warn(t!("board-has-1-52")),
    });
}

fn file_menu(editing: Editing, work: Work) -> impl IntoView {
    let Editing { navigation, documents, .. } = editing;
    let is_in_library = move || documents.with(|document| document.origin.is_some());
    let rename = move || {
        prompt(
            navigation,
            t!("rename"),
            t!("file-name"),
            documents.with(|document| document.name.clone()),
            move |name| {
                if !name.trim().is_empty() {
                    documents.change(|document| document.name = name.trim().to_owned())
                }
            },
        )
    };
    view! {
        {button(t!("new-file"))
            .on(move || ask_size(
                navigation,
                editing.notices,
                move |game| documents.add(Document::new(t!("untitled-sgf"), vec![game])),
            ))}
        {button(t!("paste-sgf")).on(move || show_paste(documents, editing.searching))}
        {button(t!("rename-ellipsis")).on(rename)}
        {editing.item(Command::Diagram)}
        {editing.dressed(Command::ViewOnly, move |plain| plain.pressed(move || editing.is_locked.get()))}
        {button(t!("download-as-sgf")).on(move || documents.save_as_file())}
        {button(t!("split-into-one-file")).on(move || split(documents, work))}
        <hr />
        {button(t!("add-game-library"))
            .enabled(move || !is_in_library())
            .on(move || documents.add_to_library(documents.shown().document))}
        {button(t!("restore-the-original"))
            .enabled(move || is_in_library() && !editing.is_locked.get())
            .on(move || documents.restore_original())}
    }
}

/// Scrolls the row of tabs alone, where `scroll_into_view` would move the page too.
fn scroll_to(tab: &web_sys::HtmlElement) {
    if let Some(row) = tab.parent_element() {
        row.set_scroll_left(tab.offset_left() - (row.client_width() - tab.offset_width()).max(0) / 2);
    }
}

#[derive(Clone, PartialEq)]
struct FileTab {
    id: u64,
    name: String,
    is_shown: bool,
    is_unsaved: bool,
    is_downloaded: bool,
    is_unstored: bool,
}

fn tab(
    documents: Documents,
    FileTab { id, name, is_shown, is_unsaved, is_downloaded, is_unstored }: FileTab,
) -> impl IntoView {
    let label = if is_unsaved { t!("name-unsaved", name = name) } else { name.clone() };
    let face = format!("{name}{}", if is_unsaved { "*" } else { "" });
    let note =
        if is_unstored { Some(t!("not-stored")) } else { (is_downloaded && !is_unsaved).then_some(t!("downloaded")) };
    let element = NodeRef::<leptos::html::Span>::new();
    if is_shown {
        element.on_load(|tab| request_animation_frame(move || scroll_to(&tab)));
    }
    view! {
        <span node_ref=element class="file">
            {button(label).face(face).pressed(move || is_shown).on(move || documents.select(id))}
            {note.map(|note| view! { <small class:trouble=is_unstored>{note}</small> })}
            {button(t!("close-name", name = name)).icon(Icon::CLOSE).once().on(move || documents.close(id))}
        </span>
    }
}

pub fn bar(editing: Editing, work: Work) -> impl IntoView {
    let documents = editing.documents;
    let describe = move |document: &Document, is_shown| FileTab {
        id: document.id,
        name: document.name.clone(),
        is_shown,
        is_unsaved: document.is_unsaved(),
        is_downloaded: document.is_downloaded,
        is_unstored: documents.could_not_store(document),
    };
    let names = move || {
        documents.with_all(|all, shown| {
            all.iter().enumerate().map(|(place, document)| describe(document, place == shown)).collect()
        })
    };
    let can_save = move || !editing.is_reading() || documents.with(Document::is_unsaved);
    let tabs = move |files: Vec<FileTab>| files.into_iter().map(|file| tab(documents, file)).collect_view().into_any();
    view! {
        <div class="row file-bar">
            <div class="files" role="group" aria-label=t!("open-files")>
                {for_each_value(names, tabs)}
            </div>
            {editing.dressed(Command::EditGame, move |plain| plain.pressed(move || !editing.is_reading()))}
            {for_each_value(can_save, move |can_save| can_save.then(|| editing.button(Command::Save)).into_any())}
            {menu(t!("file"), "right", move || file_menu(editing, work))}
        </div>
    }
}
