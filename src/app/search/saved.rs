//! Saved searches, in folders.

use std::collections::BTreeMap;

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::device::download;
use crate::app::outcome::{browser_failure, failure};
use crate::app::state::{Engine, SearchTab, Searching, StudyTab, new_search_key};
use crate::app::widgets::{Icon, Pick, button, field, picker};
use crate::app::words::{self, t};
use crate::study::SavedSearch;

/// Bytes in a file of saved searches.
const MAX_FILE: f64 = 20e6;

fn show_form(searching: Searching, key: String, saved: SavedSearch) {
    searching.navigation.show_dialog(t!("saved-search"), move || {
        let [name, folder, note, link] =
            [&saved.name, &saved.folder, &saved.note, &saved.link].map(|text| RwSignal::new(text.clone()));
        let key = key.clone();
        let search = saved.search.clone();
        let save = move || {
            let saved = SavedSearch {
                name: name.get().trim().into(),
                folder: folder.get().trim().into(),
                search: search.clone(),
                note: note.get(),
                link: link.get(),
            };
            if !saved.link.trim().is_empty() && saved.web_link().is_none() {
                return searching.notices.warn(t!("link-must-start-with"));
            }
            searching.notices.attempt(searching.engine.store_search(key.clone(), Some(saved)));
            searching.navigation.close_dialog();
            searching.notices.offer(t!("name-is-saved", name = name.get().trim()), t!("show"), move || {
                searching.navigation.show_study(StudyTab::Saved)
            });
        };
        view! {
            <div class="fields">
                {field(t!("name")).edit(name)} {field(t!("folder")).placeholder(t!("joseki-pincers")).edit(folder)}
                {field(t!("note")).edit(note)} {field(t!("link")).placeholder("https://").edit(link)}
            </div>
            <div class="row">
                {button(t!("save")).class("primary").enabled(move || !name.read().trim().is_empty()).on(save)}
            </div>
        }
    });
}

pub fn save_current(searching: Searching) {
    show_form(
        searching,
        new_search_key(),
        SavedSearch {
            search: searching.searches.get().to_fragment(),
            folder: t!("mine").into(),
            ..SavedSearch::default()
        },
    );
}

/// A bundled search has no key.
fn entry(searching: Searching, (key, saved): (Option<String>, SavedSearch)) -> Option<AnyView> {
    let search = saved.inquiry().ok()?;
    let face = view! {
        {thumbnail(Scene::of_sketch(&search.sketch), saved.name.clone())}
        <span>
            <strong>{saved.name.clone()}</strong>
            <small>{saved.note.clone()}</small>
        </span>
    };
    let link = saved.web_link().map(|link| {
        view! {
            <a href=link.to_owned() target="_blank" rel="noopener noreferrer">
                {t!("link")}
            </a>
        }
    });
    let open = button(saved.name.clone()).figure(face).on(move || {
        searching.tab.set(SearchTab::Moves);
        searching.open(search.clone());
    });
    let own = key.map(|key| {
        let kept = StoredValue::new(saved.clone());
        let key = StoredValue::new(key);
        let delete = move || searching.engine.discard_search(key.get_value(), kept.get_value());
        let edit = button(t!("edit-name", name = saved.name))
            .icon(Icon::PENCIL)
            .on(move || show_form(searching, key.get_value(), kept.get_value()));
        (edit, button(t!("delete-name", name = saved.name)).icon(Icon::TRASH).once().on(delete))
    });
    Some(view! { <div class="saved">{open} {link} {own}</div> }.into_any())
}

fn import(engine: Engine, file: web_sys::File, known: Vec<SavedSearch>) {
    engine.notices.attempt(async move {
        if file.size() > MAX_FILE {
            return Err(failure(t!("past-limit-mb-for", file = file.name(), max_file = MAX_FILE / 1e6)));
        }
        let text = wasm_bindgen_futures::JsFuture::from(file.text())
            .await
            .map_err(browser_failure)?
            .as_string()
            .unwrap_or_default();
        let mut new = SavedSearch::read_all(text.as_bytes())
            .map_err(|detail| failure(t!("these-searches-cannot-imported", detail = detail)))?;
        new.retain(|saved| !known.contains(saved));
        for saved in &new {
            engine.put_page_entry(new_search_key(), Some(saved));
        }
        engine.page_entries.notify();
        engine.notices.tell(t!("added-n-searches", searches = new.len()));
        Ok(())
    });
}

pub fn pane(searching: Searching) -> AnyView {
    let engine = searching.engine;
    let own = RwSignal::new(Vec::<(String, SavedSearch)>::new());
    Effect::new(move || {
        engine.page_entries.track();
        searching
            .notices
            .attempt(async move { engine.stored_page_entries("saved/").await.map(|stored| _ = own.try_set(stored)) });
    });
    let own_searches = move || own.get().into_iter().map(|(_, saved)| saved).collect::<Vec<_>>();
    let folders = move || {
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        let all = own
            .get()
            .into_iter()
            .map(|(key, saved)| (Some(key), saved))
            .chain(SavedSearch::bundled().into_iter().map(|saved| (None, words::bundled(&saved))));
        for (key, saved) in all {
            folders.entry((key.is_none(), saved.folder.clone())).or_default().push((key, saved));
        }
        let folder = |((is_bundled, name), entries): ((bool, String), Vec<_>)| {
            let name = if name.is_empty() { t!("mine").to_owned() } else { name.replace('/', " › ") };
            let size = format!(" {}", entries.len());
            view! {
                <details class="folder" open=!is_bundled>
                    <summary>{name}<small>{size}</small></summary>
                    {entries.into_iter().filter_map(move |savedsearch| entry(searching, savedsearch)).collect_view()}
                </details>
            }
        };
        let mut folders = Vec::from_iter(folders);
        folders.sort_by(|((a_bundled, a), _), ((b_bundled, b), _)| {
            a_bundled.cmp(b_bundled).then_with(|| words::compare(a, b))
        });
        folders.into_iter().map(folder).collect_view()
    };
    let import_all = move |files: Vec<web_sys::File>| {
        for file in files {
            import(engine, file, own_searches());
        }
    };
    view! {
        <div class="row inline">
            {button(t!("save-the-current-search")).on(move || save_current(searching))}
            {picker(t!("import-searches"), Pick::File, import_all)}
            {button(t!("export-searches"))
                .enabled(move || !own.read().is_empty())
                .on(move || download(
                    serde_json::to_string_pretty(&own_searches()).unwrap_or_default(),
                    "searches.json",
                ))}
        </div>
        {folders}
    }
    .into_any()
}
