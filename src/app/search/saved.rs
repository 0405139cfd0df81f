//! Saved searches, in folders.

use std::collections::BTreeMap;

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::device::download;
use crate::app::state::{app, attempt, put_paper, stored_papers};
use crate::app::widgets::{Icon, Pick, button, field, picker};
use crate::app::words::counted;
use crate::study::SavedSearch;
use crate::worker::describe;

/// Bytes in a file of saved searches.
const MAX_FILE: f64 = 20e6;

fn new_key() -> String {
    format!("saved/{}-{}", js_sys::Date::now(), js_sys::Math::random())
}

fn put(key: &str, saved: Option<&SavedSearch>) {
    put_paper(key, saved);
    app().papers.notify();
}

fn show_form(key: String, saved: SavedSearch) {
    app().show_dialog("Saved search", move || {
        let [name, folder, note, link] = [&saved.name, &saved.folder, &saved.note, &saved.link].map(|text| RwSignal::new(text.clone()));
        let (key, search) = (key.clone(), saved.search.clone());
        let save = move || {
            let saved = SavedSearch { name: name.get().trim().into(), folder: folder.get().trim().into(), search: search.clone(), note: note.get(), link: link.get() };
            if !saved.link.trim().is_empty() && saved.web_link().is_none() {
                return app().notices.warn("a link must start with http:// or https://");
            }
            put(&key, Some(&saved));
            app().close_dialog();
            app().searching.tab.set(super::Tab::Saved);
        };
        view! {
            <div class="fields">
                {field("Name").edit(name)} {field("Folder").placeholder("Joseki/Pincers").edit(folder)}
                {field("Note").edit(note)} {field("Link").placeholder("https://").edit(link)}
            </div>
            <div class="row">{button("Save").class("primary").enabled(move || !name.read().trim().is_empty()).on(save)}</div>
        }
    });
}

pub fn save_current() {
    show_form(
        new_key(),
        SavedSearch { search: app().inquiries.get().to_fragment(), folder: "Mine".into(), ..SavedSearch::default() },
    );
}

/// A bundled search has no key.
fn entry((key, saved): (Option<String>, SavedSearch)) -> Option<AnyView> {
    let inquiry = saved.inquiry().ok()?;
    let face = view! { {thumbnail(Scene::of_sketch(&inquiry.sketch), saved.name.clone())} <span><strong>{saved.name.clone()}</strong><small>{saved.note.clone()}</small></span> };
    let link = saved
        .web_link()
        .map(|link| view! { <a href=link.to_owned() target="_blank" rel="noopener noreferrer">"Link"</a> });
    let open = button(saved.name.clone()).figure(face).on(move || {
        app().searching.tab.set(super::Tab::Moves);
        app().inquiries.open(inquiry.clone());
    });
    let own = key.map(|key| {
        let kept = StoredValue::new((key, saved.clone()));
        let delete = move || {
            let (key, saved) = kept.get_value();
            put(&key, None);
            app().notices.offer_undo(format!("Deleted “{}”", saved.name), move || put(&key, Some(&saved)));
        };
        let edit = button(format!("Edit {}", saved.name))
            .icon(Icon::PENCIL)
            .on(move || show_form(kept.get_value().0, kept.get_value().1));
        (edit, button(format!("Delete {}", saved.name)).icon(Icon::TRASH).on(delete))
    });
    Some(view! { <div class="saved">{open} {link} {own}</div> }.into_any())
}

fn import(file: web_sys::File, known: Vec<SavedSearch>) {
    attempt(async move {
        if file.size() > MAX_FILE {
            return Err(format!("{} is past the limit of {} MB for saved searches", file.name(), MAX_FILE / 1e6));
        }
        let text =
            wasm_bindgen_futures::JsFuture::from(file.text()).await.map_err(describe)?.as_string().unwrap_or_default();
        let new: Vec<_> =
            SavedSearch::read_all(text.as_bytes())?.into_iter().filter(|saved| !known.contains(saved)).collect();
        new.iter().for_each(|saved| put_paper(new_key(), Some(saved)));
        app().papers.notify();
        app().notices.tell(format!("Added {}", counted(new.len(), "saved search")));
        Ok(())
    });
}

pub fn pane() -> AnyView {
    let own = RwSignal::new(Vec::<(String, SavedSearch)>::new());
    Effect::new(move || {
        app().papers.track();
        attempt(async move { stored_papers("saved/").await.map(|stored| _ = own.try_set(stored)) });
    });
    let searches = move || own.get().into_iter().map(|(_, saved)| saved).collect::<Vec<_>>();
    let folders = move || {
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        let all = own
            .get()
            .into_iter()
            .map(|(key, saved)| (Some(key), saved))
            .chain(SavedSearch::bundled().into_iter().map(|saved| (None, saved)));
        all.for_each(|(key, saved)| {
            folders.entry((key.is_none(), saved.folder.clone())).or_default().push((key, saved))
        });
        let folder = |((is_bundled, name), entries): ((bool, String), Vec<_>)| {
            let name = if name.is_empty() { "Mine".to_owned() } else { name.replace('/', " › ") };
            let size = format!(" {}", entries.len());
            view! { <details class="folder" open=!is_bundled><summary>{name}<small>{size}</small></summary>{entries.into_iter().filter_map(entry).collect_view()}</details> }
        };
        folders.into_iter().map(folder).collect_view()
    };
    view! {
        <div class="row inline">
            {button("Save this search…").on(save_current)}
            {picker("Import searches", Pick::File, move |files| files.into_iter().for_each(|file| import(file, searches())))}
            {button("Export searches").enabled(move || !own.read().is_empty()).on(move || download(serde_json::to_string_pretty(&searches()).unwrap_or_default(), "searches.json"))}
        </div>
        {folders}
    }
    .into_any()
}
