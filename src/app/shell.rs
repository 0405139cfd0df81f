//! The frame around the screens, and what works on all of them: drops, pastes and keys.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};

use super::state::{Document, Screen, app, stored_papers};
use super::widgets::{Icon, Pick, button, close_menus, dialog, for_each_value, menu, notices, picker, tabs};
use super::words::counted;
use super::{board, collections, commands, device, editor, help, players, preferences, search};
use crate::diagram::read_senseis;
use crate::library::ImportOptions;
use crate::record::Game;
use crate::study::Inquiry;

fn header() -> impl IntoView {
    let count = || {
        app().status.with(|status| status.as_ref().map_or("Loading…".into(), |status| counted(status.games, "game")))
    };
    view! {
        <header>
            <h1><img src="icon.svg" alt="" width="26" height="26" /><span>"Katachi"</span></h1>
            <nav aria-label="Screens">{tabs("Screen", &Screen::ALL, app().screen)}</nav>
            <span class="count" role="status" aria-label="Library">{count}</span>
            <div class="row actions">
                {picker("Open game", Pick::Files, |files| files.into_iter().for_each(|file| app().documents.open_file(file)))}
                {menu("Add games", "primary right", collections::pickers)}
                {button("Settings").icon(Icon::SETTINGS).on(preferences::show)}
                {button("Help and keys").icon(Icon::HELP).on(help::show)}
            </div>
        </header>
    }
}

/// Takes text that is SGF or a diagram.
pub fn paste(text: &str) {
    let is_diagram = text.lines().any(|line| line.trim_start().trim_start_matches("[go]").starts_with("$$"));
    let games = if is_diagram && !text.trim_start().starts_with('(') { Vec::new() } else { Game::from_sgf(text) };
    if !games.is_empty() {
        return app().documents.add(Document::unsaved("Pasted.sgf", games));
    }
    match read_senseis(text) {
        Ok(sketch) => app().inquiries.open(Inquiry { sketch, filter: untrack(|| app().inquiries.filter()) }),
        Err(error) if is_diagram => app().notices.warn(error.to_string()),
        Err(_) => app().notices.warn("what was pasted is neither SGF nor a diagram from Sensei’s Library"),
    }
}

/// For devices on which nothing can be pasted but into a field.
pub fn show_paste() {
    app().show_dialog("Paste SGF or a diagram", || {
        let text = RwSignal::new(String::new());
        view! {
            <textarea class="source" aria-label="Text to read" wrap="off" on:input=move |event| text.set(event_target_value(&event))></textarea>
            <div class="row">{button("Read it").class("primary").on(move || paste(&text.get()))}</div>
        }
    });
}

pub fn is_typing(event: &web_sys::Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| {
        target.matches("textarea, select, input:not([type=checkbox], [type=file])").unwrap_or(false)
    })
}

/// The editor opens a single game file. All else joins the library.
fn take_drop(transfer: &web_sys::DataTransfer) {
    let is_game = |file: &web_sys::File| {
        let name = file.name().to_lowercase();
        ImportOptions::default().endings.iter().any(|ending| name.ends_with(&format!(".{ending}")))
    };
    let only = transfer.files().filter(|files| files.length() == 1).and_then(|files| files.get(0));
    match only.filter(|file| app().screen.get_untracked() == Screen::Editor && is_game(file)) {
        Some(file) => app().documents.open_file(file),
        None => app().importing.add_drop(transfer),
    }
}

/// Gives whether files are being dragged over the page.
fn listen() -> RwSignal<bool> {
    let is_dragging = RwSignal::new(false);
    let has_files = |event: &web_sys::DragEvent| {
        event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
    };
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
            is_dragging.set(app().dialog.read_untracked().is_none());
        }
    });
    window_event_listener(ev::dragleave, move |event| is_dragging.update(|is| *is &= event.related_target().is_some()));
    window_event_listener(ev::drop, move |event| {
        is_dragging.set(false);
        if has_files(&event) && !event.default_prevented() {
            event.prevent_default();
            event.data_transfer().iter().for_each(take_drop);
        }
    });
    window_event_listener(ev::paste, |event| {
        let text = event
            .unchecked_ref::<web_sys::ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        text.filter(|text| !text.is_empty() && !is_typing(&event)).into_iter().for_each(|text| paste(&text));
    });
    window_event_listener(ev::click, |event| _ = close_menus(event.target().and_then(|target| target.dyn_into().ok())));
    window_event_listener(ev::keydown, commands::on_key);
    window_event_listener(ev::beforeunload, |event| {
        if app().documents.is_waiting() {
            app().documents.flush();
            event.prevent_default();
        }
    });
    is_dragging
}

fn offer_update(reload: js_sys::Function) {
    let reload = StoredValue::new_local(reload);
    app().notices.offer("A new version of Katachi is ready", "Reload", move || {
        if app().importing.is_running() {
            app().notices.tell("Katachi will reload when the import has finished");
        }
        wasm_bindgen_futures::spawn_local(async move {
            while app().importing.is_running() {
                gloo::timers::future::TimeoutFuture::new(200).await;
            }
            // IndexedDB reads after earlier writes, so once this is answered every draft is stored.
            app().documents.flush();
            _ = stored_papers::<()>("none").await;
            _ = reload.get_value().call0(&wasm_bindgen::JsValue::NULL);
        });
    });
}

pub fn shell() -> impl IntoView {
    let is_dragging = listen();
    let open = Closure::<dyn Fn(web_sys::File)>::new(|file| app().documents.open_file(file)).into_js_value();
    wasm_bindgen_futures::spawn_local(async { _ = device::receive_files(open).await });
    let is_answered = || app().status.read().is_some() && !app().searching.job.is_running();
    let is_loaded = Memo::new(move |was| was == Some(&true) || is_answered());
    // Installing waits for the first search, and then finds most of its files in the browser's cache.
    Effect::new(move || {
        if is_loaded.get() {
            wasm_bindgen_futures::spawn_local(async {
                _ = device::keep_offline(Closure::<dyn Fn(_)>::new(offer_update).into_js_value()).await
            });
        }
    });
    // Tabs are told apart by their games.
    let title = Memo::new(|_| match app().screen.get() {
        Screen::Editor => app().documents.with(|document| format!("{} · Katachi", document.name)),
        _ => "Katachi".to_owned(),
    });
    Effect::new(move || document().set_title(&title.read()));
    let screen = |screen| match screen {
        Screen::Search => search::screen(),
        Screen::Editor => editor::screen(),
        Screen::Players => players::screen(),
        Screen::Collections => collections::screen(),
    };
    let memory_only = |reason: Option<String>| {
        let text = reason
            .map(|reason| reason + " Katachi is working in memory: what you add now is gone when you close this tab.");
        text.map(|text| view! { <p class="banner warning" role="alert">{text}</p> }).into_any()
    };
    let invitation = || match app().screen.get() {
        Screen::Editor => "Drop one game to open it, or more to add them",
        _ => "Drop to add these games",
    };
    view! {
        {header()}
        <main>
            {for_each_value(|| app().of_status(|status| status.memory_only.clone()), memory_only)}
            {for_each_value(|| app().screen.get(), screen)}
            <div class="floating">{collections::import_card()} {notices()}</div>
            {move || is_dragging.get().then(|| view! { <div class="drop-veil">{invitation}</div> })}
        </main>
        {dialog()}
        {board::gradients()}
    }
}
