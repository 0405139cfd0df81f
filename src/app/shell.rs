//! The frame around the screens, and what works on all of them: drops, pastes and keys.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};

use super::commands::Commands;
use super::keys::{is_typing, key_of};
use super::overlays;
use super::paste::paste;
use super::state::{App, Command, Screen};
use super::widgets::{Icon, Pick, button, close_menus, for_each_value, menu, picker, tabs};
use super::words::{Words, sentence, sentences, t};
use super::{board, collections, device, editor, events, help, offers, players, preferences, search, study};
use crate::library::ImportOptions;
use crate::library::message::Error;

fn header(app: App) -> impl IntoView {
    let App { engine, settings, navigation, documents, searching, importing, work, .. } = app;
    let count = move || {
        if engine.fault.read().is_some() {
            return t!("not-loaded").to_owned();
        }
        engine.status.with(|status| {
            status.as_ref().map_or(t!("loading").into(), |status| {
                if status.library.games == 0 {
                    t!("no-games-yet").into()
                } else {
                    t!("n-games", games = status.library.games)
                }
            })
        })
    };
    // A phone has room for them only on request.
    let is_open = RwSignal::new(false);
    Effect::watch(
        move || (navigation.screen.get(), navigation.dialog.get(), importing.is_running()),
        move |_, _, _| is_open.set(false),
        false,
    );
    let open_all = move |files: Vec<web_sys::File>| {
        for file in files {
            documents.open_file(file);
        }
    };
    view! {
        <header class:open=is_open>
            <h1>
                <img src="icon.svg" alt="" width="26" height="26" />
                <span>"Katachi"</span>
            </h1>
            <nav aria-label=t!("screens")>{tabs(t!("screen"), &Screen::ALL, navigation.screen)}</nav>
            {button(t!("menu"))
                .icon(Icon::MENU)
                .class("square without-room")
                .pressed(move || is_open.get())
                .on(move || is_open.set(!is_open.get()))}
            <span class="count" role="status" aria-label=t!("library")>
                {count}
            </span>
            <div class="row actions">
                {picker(t!("open-game"), Pick::Files, open_all)}
                {menu(
                    t!("add-games"),
                    "primary right",
                    move || (offers::list(app.offers), collections::pickers(importing, work, navigation)),
                )} {button(t!("settings")).icon(Icon::SETTINGS).on(move || preferences::show(searching))}
                {button(t!("help-and-keys")).icon(Icon::HELP).on(move || help::show(navigation, settings))}
            </div>
        </header>
    }
}

/// The editor opens a single game file. All else joins the library.
fn take_drop(app: App, transfer: &web_sys::DataTransfer) {
    let App { navigation, documents, importing, .. } = app;
    let is_game = |file: &web_sys::File| {
        let name = file.name().to_lowercase();
        ImportOptions::default().endings.iter().any(|ending| name.ends_with(&format!(".{ending}")))
    };
    let only = transfer.files().filter(|files| files.length() == 1).and_then(|files| files.get(0));
    match only.filter(|file| navigation.screen.get_untracked() == Screen::Editor && is_game(file)) {
        Some(file) => documents.open_file(file),
        None => importing.add_drop(transfer),
    }
}

fn on_key(app: App, event: web_sys::KeyboardEvent) {
    let App { settings, navigation, searching, editing, .. } = app;
    // Choosing a suggestion sends a key event that has no key.
    if !event.is_instance_of::<web_sys::KeyboardEvent>() || navigation.dialog.read_untracked().is_some() {
        return;
    }
    let key = key_of(&event);
    let target = event_target::<web_sys::HtmlElement>(&event);
    let is_typing = is_typing(&event);
    if key == "Escape" && (close_menus(None) || is_typing) {
        return target.blur().unwrap_or_default();
    }
    let presses_control =
        matches!(key.as_str(), "Enter" | "Space") && target.matches("button, summary, a, input").unwrap_or(false);
    if is_typing && key != "Ctrl+S" || presses_control || event.default_prevented() {
        return;
    }
    let screen = navigation.screen.get_untracked();
    let found = Command::on(screen).find(|&command| settings.read_untracked().key(command) == key);
    match found {
        Some(command) if screen == Screen::Search => searching.run(command),
        Some(command) => editing.run(command),
        None if key == "?" => help::show(navigation, settings),
        None => return,
    }
    event.prevent_default();
}

/// Gives whether files are being dragged over the page.
fn listen(app: App) -> RwSignal<bool> {
    let App { navigation, documents, searching, work, .. } = app;
    let is_dragging = RwSignal::new(false);
    let has_files = |event: &web_sys::DragEvent| {
        event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
    };
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
            is_dragging.set(navigation.dialog.read_untracked().is_none());
        }
    });
    window_event_listener(ev::dragleave, move |event| is_dragging.update(|is| *is &= event.related_target().is_some()));
    window_event_listener(ev::drop, move |event| {
        is_dragging.set(false);
        if has_files(&event) && !event.default_prevented() {
            event.prevent_default();
            if let Some(transfer) = event.data_transfer() {
                take_drop(app, &transfer);
            }
        }
    });
    window_event_listener(ev::paste, move |event| {
        let text = event
            .unchecked_ref::<web_sys::ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !text.is_empty() && !is_typing(&event)) {
            paste(documents, searching, &text);
        }
    });
    window_event_listener(ev::click, |event| _ = close_menus(event.target().and_then(|target| target.dyn_into().ok())));
    window_event_listener(ev::keydown, move |event| on_key(app, event));
    window_event_listener(ev::beforeunload, move |event| {
        if documents.is_at_risk() || untrack(|| work.is_running()) {
            documents.flush();
            event.prevent_default();
        }
    });
    is_dragging
}

/// Gives its notice.
fn offer_update(app: App, reload: js_sys::Function) -> u32 {
    let App { notices, documents, importing, work, .. } = app;
    let reload = StoredValue::new_local(reload);
    notices.offer(t!("new-version-katachi-ready"), t!("reload"), move || {
        let is_busy = move || untrack(|| importing.is_running() || work.is_running());
        if is_busy() {
            notices.tell(t!("katachi-will-reload-when"));
        }
        wasm_bindgen_futures::spawn_local(async move {
            while is_busy() {
                gloo::timers::future::TimeoutFuture::new(200).await;
            }
            documents.settle().await;
            _ = reload.get_value().call0(&wasm_bindgen::JsValue::NULL);
        });
    })
}

pub fn shell(app: App) -> impl IntoView {
    let App { engine, notices, navigation, documents, searching, .. } = app;
    let is_dragging = listen(app);
    let open = Closure::<dyn Fn(web_sys::File)>::new(move |file| documents.open_file(file)).into_js_value();
    wasm_bindgen_futures::spawn_local(async move { _ = device::receive_files(open).await });
    let is_answered = move || engine.status.read().is_some() && !searching.job.is_running();
    let is_loaded = Memo::new(move |was| was == Some(&true) || is_answered());
    let offered = StoredValue::new(None);
    let offer = move |reload| {
        if let Some(earlier) = offered.write_value().replace(offer_update(app, reload)) {
            notices.dismiss(earlier);
        }
    };
    // Installing waits for the first search, and then finds most of its files in the browser's cache.
    Effect::new(move || {
        if is_loaded.get() {
            wasm_bindgen_futures::spawn_local(async move {
                _ = device::keep_offline(Closure::<dyn Fn(_)>::new(offer).into_js_value()).await
            });
        }
    });
    // Tabs are told apart by their games.
    let title = Memo::new(move |_| match navigation.screen.get() {
        Screen::Editor => documents.with(|document| format!("{} · Katachi", document.name)),
        _ => "Katachi".to_owned(),
    });
    Effect::new(move || document().set_title(&title.read()));
    for_each_value(move || navigation.languages.get(), move |_| frame(app, is_dragging).into_any())
}

fn frame(app: App, is_dragging: RwSignal<bool>) -> impl IntoView {
    let App { engine, notices, navigation, documents, searching, importing, work, .. } = app;
    let screen = move |screen| match screen {
        Screen::Search => search::screen(app),
        Screen::Editor => editor::screen(app),
        Screen::Study => study::screen(app),
        Screen::Players => players::screen(searching),
        Screen::Events => events::screen(searching, documents),

        Screen::Collections => collections::screen(app),
    };
    let banner = |text: Option<String>| {
        text.map(|text| {
            view! {
                <p class="banner warning" role="alert">
                    {text}
                </p>
            }
        })
        .into_any()
    };
    let memory_only = move |reason: Option<Error>| {
        let advice = t!("katachi-working-in-memory");
        banner(reason.map(|reason| sentences([sentence(&reason.words()), advice.to_owned()])))
    };
    let migration = move |is_shown: bool| {
        let bar = view! {
            <p class="banner warning row" role="alert">
                {t!("your-library-being-updated")}
                <progress aria-label=t!("updating-the-library") max="1" value=move || engine.migration.get()></progress>
            </p>
        };
        is_shown.then_some(bar).into_any()
    };
    // The Collections screen shows them itself.
    let questions = move |float: bool| float.then(|| collections::question_cards(importing, true)).into_any();
    let invitation = move || match navigation.screen.get() {
        Screen::Editor => t!("drop-one-game-open"),
        _ => t!("drop-add-these-games"),
    };
    view! {
        {header(app)}
        <main>
            {for_each_value(move || engine.fault.get(), banner)}
            {for_each_value(move || engine.of_status(|status| status.memory_only.clone()), memory_only)}
            {for_each_value(move || engine.migration.read().is_some(), migration)}
            {for_each_value(move || navigation.screen.get(), screen)}
            <div class="floating">
                {for_each_value(move || navigation.screen.get() != Screen::Collections, questions)}
                {collections::import_cards(importing, work, searching)} {overlays::floating(work, navigation, notices)}
            </div> {move || is_dragging.get().then(|| view! { <div class="drop-veil">{invitation}</div> })}
        </main>
        {overlays::dialog(work, navigation, notices)}
        {board::gradients()}
    }
}
