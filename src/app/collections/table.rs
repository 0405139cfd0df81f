//! The table of collections.

use leptos::prelude::*;

use super::options::{POLICIES, encoding_choice, preview};
use super::progress::message_list;
use crate::app::choosers::choosers;
use crate::app::overlays::prompt;
use crate::app::state::{Engine, Importing, Navigation, Searching, Work};
use crate::app::widgets::{Button, Icon, button, empty, for_each_value, select};
use crate::app::words::{bytes, counted, number};
use crate::library::Filter;
use crate::worker::protocol::{Collection, CollectionChange, CollectionId};

fn change(engine: Engine, ids: Vec<CollectionId>, what: CollectionChange) {
    engine.notices.attempt(engine.link().change_collections(ids, what).run());
}

fn show_messages(engine: Engine, navigation: Navigation, id: CollectionId, name: &str) {
    navigation.show_dialog(format!("Messages of {name}"), move || {
        let (messages, _) = engine.ask(move || Some(engine.link().messages(id)));
        move || messages.read().as_deref().map(message_list)
    });
}

fn show_reading(work: Work, engine: Engine, navigation: Navigation, chosen: Vec<Collection>) {
    let Some(first) = chosen.first().cloned() else { return };
    let ids = StoredValue::new(chosen.iter().map(|collection| collection.id).collect::<Vec<_>>());
    navigation.show_dialog("Encoding and duplicates", move || {
        let encoding = RwSignal::new(first.encoding);
        let policy = RwSignal::new(first.duplicates);
        let apply = move || {
            let ids = ids.get_value();
            let encoding = CollectionChange::Encoding(encoding.get());
            let duplicates = CollectionChange::Duplicates(policy.get());
            work.start("Reading the files again", async move |task| {
                task.follow(engine.link().change_collections(ids.clone(), encoding)).await?;
                task.follow(engine.link().change_collections(ids, duplicates)).await?;
                Ok("The encoding and duplicates are set".into())
            });
            navigation.close_dialog();
        };
        view! {
            <div class="fields">
                {encoding_choice(move || encoding.get(), move |chosen| encoding.set(chosen))}
                {select("Duplicates", POLICIES, move || policy.get(), move |chosen| policy.set(chosen))}
            </div>
            {preview(engine, move || Some(engine.link().preview_names(Some(first.id), String::new(), encoding.get())))}
            <div class="row">{button("Apply").class("primary").on(apply)}</div>
        }
    });
}

/// The stored copies go for good, so this is the one place that asks first.
fn show_removal(engine: Engine, navigation: Navigation, chosen: Vec<Collection>) {
    navigation.show_dialog("Remove from the library", move || {
        let (ids, names): (Vec<_>, Vec<_>) =
            chosen.iter().map(|collection| (collection.id, format!("“{}”", collection.name))).unzip();
        let games = counted(chosen.iter().map(|collection| collection.games).sum::<usize>(), "game");
        let remove = move || {
            change(engine, ids.clone(), CollectionChange::Remove);
            navigation.close_dialog();
        };
        view! {
            <p>
                {format!(
                    "This removes {}, with {games} and their tags and edits. The files on your disk are not touched.",
                    names.join(", "),
                )}
            </p>
            <div class="row">
                {button(format!("Remove {games}")).class("danger").on(remove)}
                {button("Cancel").on(move || navigation.close_dialog())}
            </div>
        }
    });
}

fn row(
    searching: Searching,
    importing: Importing,
    collection: Collection,
    selected: RwSignal<Vec<CollectionId>>,
) -> impl IntoView {
    let Collection { id, name, enabled, messages, .. } = collection.clone();
    let choose = move |event: web_sys::Event| {
        selected.write().retain(|&other| other != id);
        selected.write().extend(event_target_checked(&event).then_some(id));
    };
    let trouble =
        [(collection.too_large, " Does not fit in memory."), (collection.damaged, " Damaged: drop it again.")];
    let filter = Filter { collection: Some(name.clone()), ..Filter::default() };
    let named = name.clone();
    let update = |source: u32| button("Update").hint("Read its folder again").on(move || importing.update(id, source));
    view! {
        <tr class:off=!enabled>
            <td>
                <input
                    type="checkbox"
                    aria-label=format!("Select {name}")
                    prop:checked=move || selected.read().contains(&id)
                    on:change=choose
                />
            </td>
            <th scope="row">
                {button(name.clone()).class("link").on(move || searching.show(None, filter.clone()))}
                <span class="trouble">
                    {trouble.into_iter().filter_map(|(has, text)| has.then_some(text)).collect::<String>()}
                </span>
            </th>
            <td class="figure">{number(collection.games)}</td>
            <td class="figure">{bytes(collection.bytes as f64)}</td>
            <td>
                <span class="row">
                    {(messages > 0)
                        .then(|| {
                            button(counted(messages, "message"))
                                .class("link")
                                .on(move || show_messages(searching.engine, searching.navigation, id, &named))
                        })} {collection.folders.into_iter().map(update).collect_view()}
                </span>
            </td>
            <td>
                <input
                    type="checkbox"
                    role="switch"
                    aria-label=format!("Search {name}")
                    prop:checked=enabled
                    on:change=move |event| change(
                        searching.engine,
                        vec![id],
                        CollectionChange::Enable(event_target_checked(&event)),
                    )
                />
            </td>
        </tr>
    }
}

fn actions(work: Work, engine: Engine, navigation: Navigation, selected: RwSignal<Vec<CollectionId>>) -> impl IntoView {
    let chosen = move || {
        engine.of_status(|status| {
            status
                .collections
                .iter()
                .filter(|collection| selected.read().contains(&collection.id))
                .cloned()
                .collect::<Vec<_>>()
        })
    };
    let on_all =
        move |label: Button, what: CollectionChange| label.on(move || change(engine, selected.get(), what.clone()));
    let rename = move || {
        if let Some(old) = chosen().into_iter().next() {
            prompt(navigation, "Rename", "Name", old.name, move |name| {
                change(engine, vec![old.id], CollectionChange::Rename(name))
            });
        }
    };
    view! {
        <fieldset class="row after" aria-label="With the selected collections" disabled=move || chosen().is_empty()>
            {button("Rename…").enabled(move || chosen().len() == 1).on(rename)}
            {on_all(
                button("Move up").icon(Icon::UP),
                CollectionChange::Move {
                    earlier: true,
                },
            )}
            {on_all(
                button("Move down").icon(Icon::DOWN),
                CollectionChange::Move {
                    earlier: false,
                },
            )}
            {on_all(button("Switch on"), CollectionChange::Enable(true))}
            {on_all(button("Switch off"), CollectionChange::Enable(false))}
            {button("Encoding and duplicates…").on(move || show_reading(work, engine, navigation, chosen()))}
            {button("Remove…").on(move || show_removal(engine, navigation, chosen()))}
        </fieldset>
    }
}

pub fn table(searching: Searching, importing: Importing, work: Work) -> impl IntoView {
    let selected = RwSignal::new(Vec::new());
    let collections = move || searching.engine.of_status(|status| status.collections.clone());
    let table = move |is_empty: bool| {
        if is_empty {
            let advice = empty(
                "Drop a folder, an archive or game files anywhere on the page. Each drop becomes a collection; dropping it again updates it.",
            );
            return view! {
                {advice}
                <div class="row">{choosers(importing)}</div>
            }
            .into_any();
        }
        view! {
            <table class="collections">
                <thead>
                    <tr>
                        <th>
                            <span class="unseen">"Selected"</span>
                        </th>
                        <th>"Name"</th>
                        <th class="figure">"Games"</th>
                        <th class="figure">"Size"</th>
                        <th>
                            <span class="unseen">"Messages and updates"</span>
                        </th>
                        <th>"On"</th>
                    </tr>
                </thead>
                <tbody>
                    {move || {
                        collections()
                            .into_iter()
                            .map(|collection| row(searching, importing, collection, selected))
                            .collect_view()
                    }}
                </tbody>
            </table>
            {actions(work, searching.engine, searching.navigation, selected)}
        }
        .into_any()
    };
    for_each_value(move || collections().is_empty(), table)
}
