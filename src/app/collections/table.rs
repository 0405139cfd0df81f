//! The table of collections.

use leptos::prelude::*;

use super::options::{POLICIES, encodings, preview};
use super::progress::message_list;
use crate::app::choosers::choosers;
use crate::app::filters::of_collection;
use crate::app::overlays::prompt;
use crate::app::state::{Engine, Importing, Navigation, Searching, Work};
use crate::app::widgets::{Button, Icon, button, empty, for_each_value, select};
use crate::app::words::{bytes, number, t};
use crate::library::snapshot::CollectionSummary;
use crate::worker::protocol::types::{CollectionChange, CollectionId};

fn change(engine: Engine, ids: Vec<CollectionId>, what: CollectionChange) {
    engine.notices.attempt(engine.link().change_collections(ids, what).run());
}

fn show_messages(engine: Engine, navigation: Navigation, id: CollectionId, name: &str) {
    navigation.show_dialog(t!("messages-of-name", name = name), move || {
        let (messages, _) = engine.ask(move || Some(engine.link().messages(id)));
        move || messages.read().as_deref().map(message_list)
    });
}

/// The value that all have, unless they differ.
fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

/// `None` leaves values that differ as they are, and is offered only then.
fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    choices: impl Iterator<Item = (T, &'static str)>,
    chosen: RwSignal<Option<T>>,
) -> AnyView {
    let mixed = chosen.get_untracked().is_none().then_some((None, t!("as-they-are")));
    let choices = mixed.into_iter().chain(choices.map(|(value, text)| (Some(value), text)));
    select(label, choices, move || chosen.get(), move |value| chosen.set(value))
}

fn show_reading(work: Work, engine: Engine, navigation: Navigation, chosen: Vec<CollectionSummary>) {
    let Some(first) = chosen.first() else { return };
    let previewed = first.id;
    let previewed_encoding = first.sources.first().and_then(|source| source.encoding);
    let old_encoding = common(chosen.iter().flat_map(|collection| &collection.sources).map(|source| source.encoding));
    let old_policy = common(chosen.iter().map(|collection| collection.duplicates));
    let ids: Vec<_> = chosen.iter().map(|collection| collection.id).collect();
    navigation.show_dialog(t!("encoding-and-duplicates"), move || {
        let encoding = RwSignal::new(old_encoding);
        let policy = RwSignal::new(old_policy);
        let ids = ids.clone();
        let apply = move || {
            if let Some(policy) = policy.get().filter(|&policy| Some(policy) != old_policy) {
                let changing = engine.link().change_collections(ids.clone(), CollectionChange::Duplicates(policy));
                engine.notices.attempt(async move {
                    changing.run().await.map(|()| engine.notices.tell(t!("rule-for-duplicates-set")))
                });
            }
            if let Some(encoding) = encoding.get().filter(|&encoding| Some(encoding) != old_encoding) {
                let reading = engine.link().set_encoding(ids.clone(), encoding);
                work.start(t!("reading-the-files-again"), async move |task| {
                    task.follow(reading).await.map(|_| t!("the-encoding-is-set").into())
                });
            }
            navigation.close_dialog();
        };
        let names = move || {
            Some(engine.link().preview_names(
                Some(previewed),
                String::new(),
                encoding.get().unwrap_or(previewed_encoding),
            ))
        };
        view! {
            <div class="fields">
                {choice(t!("encoding"), encodings(), encoding)}
                {choice(t!("duplicates"), POLICIES.into_iter().map(|(policy, name)| (policy, name.text())), policy)}
            </div>
            {preview(engine, names)}
            <div class="row">{button(t!("apply")).class("primary").on(apply)}</div>
        }
    });
}

fn remove(engine: Engine, chosen: Vec<CollectionSummary>) {
    let removed = match &chosen[..] {
        [only] => t!("removed-name", name = only.name),
        several => t!("removed-n-collections", collections = several.len()),
    };
    let ids = chosen.iter().map(|collection| collection.id).collect();
    engine.notices.attempt(async move {
        let binned = engine.link().remove_collections(ids).run().await?;
        if binned.is_empty() {
            engine.notices.warn(t!("for-good-disk-too", removed = removed));
        } else {
            engine.offer_to_fetch(removed, binned);
        }
        Ok(())
    });
}

fn row(
    searching: Searching,
    importing: Importing,
    collection: CollectionSummary,
    selected: RwSignal<Vec<CollectionId>>,
) -> impl IntoView {
    let CollectionSummary { id, name, enabled, messages, .. } = collection.clone();
    let choose = move |event: web_sys::Event| {
        selected.write().retain(|&other| other != id);
        selected.write().extend(event_target_checked(&event).then_some(id));
    };
    let is_partial = collection.sources.iter().any(|source| source.is_partial);
    let trouble = move || {
        let troubles = [
            (collection.too_large, t!("does-not-fit-in")),
            (collection.damaged, t!("damaged-drop-it-again")),
            (is_partial && !importing.is_running(), t!("interrupted-drop-again-finish")),
        ];
        troubles.into_iter().filter_map(|(has, text)| has.then_some(text)).collect::<String>()
    };
    let filter = of_collection(id, name.clone());
    let folders = collection.sources.iter().filter(|source| source.has_handle).map(|source| source.id);
    let named = name.clone();
    let update = |source| button(t!("update")).hint(t!("read-its-folder-again")).on(move || importing.update(source));
    view! {
        <tr class:off=!enabled>
            <td>
                <input
                    type="checkbox"
                    aria-label=t!("select-name", name = name)
                    prop:checked=move || selected.read().contains(&id)
                    on:change=choose
                />
            </td>
            <th scope="row">
                {button(name.clone()).class("link").on(move || searching.show(None, filter.clone()))}
                <span class="trouble">{trouble}</span>
            </th>
            <td class="figure">{number(collection.games)}</td>
            <td class="figure">{bytes(collection.bytes as f64)}</td>
            <td>
                <span class="row">
                    {(messages > 0)
                        .then(|| {
                            button(t!("n-messages", messages = messages))
                                .class("link")
                                .on(move || show_messages(searching.engine, searching.navigation, id, &named))
                        })} {folders.map(update).collect_view()}
                </span>
            </td>
            <td>
                <input
                    type="checkbox"
                    role="switch"
                    aria-label=t!("search-name", name = name)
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
        let mut collections = engine.collections();
        collections.retain(|collection| selected.read().contains(&collection.id));
        collections
    };
    let on_all = move |label: Button, what: CollectionChange| {
        label.on(move || change(engine, chosen().iter().map(|collection| collection.id).collect(), what.clone()))
    };
    let rename = move || {
        if let Some(old) = chosen().into_iter().next() {
            prompt(navigation, t!("rename"), t!("name"), old.name, move |name| {
                change(engine, vec![old.id], CollectionChange::Rename(name))
            });
        }
    };
    view! {
        <fieldset class="row after" aria-label=t!("with-the-selected-collections") disabled=move || chosen().is_empty()>
            {button(t!("rename-ellipsis")).enabled(move || chosen().len() == 1).on(rename)}
            {on_all(
                button(t!("move-up")).icon(Icon::UP),
                CollectionChange::Move {
                    earlier: true,
                },
            )}
            {on_all(
                button(t!("move-down")).icon(Icon::DOWN),
                CollectionChange::Move {
                    earlier: false,
                },
            )}
            {on_all(button(t!("switch-on")), CollectionChange::Enable(true))}
            {on_all(button(t!("switch-off")), CollectionChange::Enable(false))}
            {button(t!("encoding-and-duplicates-ellipsis"))
                .on(move || show_reading(work, engine, navigation, chosen()))}
            {button(t!("remove")).once().on(move || remove(engine, chosen()))}
        </fieldset>
    }
}

pub fn table(searching: Searching, importing: Importing, work: Work) -> impl IntoView {
    let selected = RwSignal::new(Vec::new());
    let collections = move || searching.engine.collections();
    let table = move |is_empty: bool| {
        if is_empty {
            let advice = empty(t!("each-folder-or-archive"));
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
                            <span class="unseen">{t!("selected")}</span>
                        </th>
                        <th>{t!("name")}</th>
                        <th class="figure">{t!("games")}</th>
                        <th class="figure">{t!("size")}</th>
                        <th>
                            <span class="unseen">{t!("messages-and-updates")}</span>
                        </th>
                        <th>{t!("on")}</th>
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
