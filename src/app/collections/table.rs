//! The table of collections.

use leptos::prelude::*;

use super::options::{POLICIES, encoding_choice, preview};
use super::progress::message_list;
use crate::app::state::{Job, app, ask, attempt, engine};
use crate::app::widgets::{Icon, button, empty, for_each_value, job_bar, prompt, select};
use crate::app::words::{bytes, counted, number};
use crate::library::Filter;
use crate::worker::protocol::{Collection, CollectionChange, CollectionId};

fn change(ids: Vec<CollectionId>, what: CollectionChange) {
    attempt(engine().change_collections(ids, what).run());
}

fn show_messages(id: CollectionId, name: &str) {
    app().show_dialog(format!("Messages of {name}"), move || {
        let (messages, _) = ask(move || Some(engine().messages(id)));
        move || messages.read().as_deref().map(message_list)
    });
}

fn show_reading(chosen: Vec<Collection>) {
    let Some(first) = chosen.first().cloned() else { return };
    let ids = StoredValue::new(chosen.iter().map(|collection| collection.id).collect::<Vec<_>>());
    app().show_dialog("Encoding and duplicates", move || {
        let (encoding, policy, job) = (RwSignal::new(first.encoding), RwSignal::new(first.duplicates), Job::default());
        let apply = move || {
            job.run(async move {
                job.follow(
                    engine().change_collections(ids.get_value(), CollectionChange::Encoding(encoding.get_untracked())),
                )
                .await?;
                engine()
                    .change_collections(ids.get_value(), CollectionChange::Duplicates(policy.get_untracked()))
                    .run()
                    .await
                    .map(|()| app().close_dialog())
            })
        };
        view! {
            <div class="fields">
                {encoding_choice(move || encoding.get(), move |chosen| encoding.set(chosen))}
                {select("Duplicates", POLICIES, move || policy.get(), move |chosen| policy.set(chosen))}
            </div>
            {preview(move || Some(engine().preview_names(Some(first.id), String::new(), encoding.get())))}
            <div class="row">{button("Apply").class("primary").on(apply)}</div>
            {job_bar(job, "Reading the files again")}
        }
    });
}

/// The stored copies go for good, so this is the one place that asks first.
fn show_removal(chosen: Vec<Collection>) {
    app().show_dialog("Remove from the library", move || {
        let (ids, names): (Vec<_>, Vec<_>) = chosen.iter().map(|collection| (collection.id, format!("“{}”", collection.name))).unzip();
        let games = counted(chosen.iter().map(|collection| collection.games).sum::<usize>(), "game");
        let remove = move || {
            change(ids.clone(), CollectionChange::Remove);
            app().close_dialog();
        };
        view! {
            <p>{format!("This removes {}, with {games} and their tags and edits. The files on your disk are not touched.", names.join(", "))}</p>
            <div class="row">{button(format!("Remove {games}")).class("danger").on(remove)} {button("Cancel").on(|| app().close_dialog())}</div>
        }
    });
}

fn row(collection: Collection, selected: RwSignal<Vec<CollectionId>>) -> impl IntoView {
    let Collection { id, name, enabled, messages, .. } = collection.clone();
    let choose = move |event: web_sys::Event| {
        selected.write().retain(|&other| other != id);
        selected.write().extend(event_target_checked(&event).then_some(id));
    };
    let trouble =
        [(collection.too_large, " Does not fit in memory."), (collection.damaged, " Damaged: drop it again.")];
    let (filter, named) = (Filter { collection: Some(name.clone()), ..Filter::default() }, name.clone());
    let update =
        |source: u32| button("Update").hint("Read its folder again").on(move || app().importing.update(id, source));
    view! {
        <tr class:off=!enabled>
            <td><input type="checkbox" aria-label=format!("Select {name}") prop:checked=move || selected.read().contains(&id) on:change=choose /></td>
            <th scope="row">
                {button(name.clone()).class("link").on(move || app().inquiries.show(None, filter.clone()))}
                <span class="trouble">{trouble.into_iter().filter(|trouble| trouble.0).map(|trouble| trouble.1).collect::<String>()}</span>
            </th>
            <td class="figure">{number(collection.games)}</td>
            <td class="figure">{bytes(collection.bytes as f64)}</td>
            <td>
                <span class="row">
                    {(messages > 0).then(|| button(counted(messages, "message")).class("link").on(move || show_messages(id, &named)))}
                    {collection.folders.into_iter().map(update).collect_view()}
                </span>
            </td>
            <td>
                <input
                    type="checkbox"
                    role="switch"
                    aria-label=format!("Search {name}")
                    prop:checked=enabled
                    on:change=move |event| change(vec![id], CollectionChange::Enable(event_target_checked(&event)))
                />
            </td>
        </tr>
    }
}

fn actions(selected: RwSignal<Vec<CollectionId>>) -> impl IntoView {
    let chosen = move || {
        app().of_status(|status| {
            status
                .collections
                .iter()
                .filter(|collection| selected.read().contains(&collection.id))
                .cloned()
                .collect::<Vec<_>>()
        })
    };
    let on_all = move |label: crate::app::widgets::Button, what: CollectionChange| {
        label.on(move || change(selected.get(), what.clone()))
    };
    let rename = move || {
        chosen().into_iter().take(1).for_each(|old| {
            prompt("Rename", "Name", old.name, move |name| change(vec![old.id], CollectionChange::Rename(name)))
        })
    };
    view! {
        <fieldset class="row after" aria-label="With the selected collections" disabled=move || chosen().is_empty()>
            {button("Rename…").enabled(move || chosen().len() == 1).on(rename)}
            {on_all(button("Move up").icon(Icon::UP), CollectionChange::Move { earlier: true })}
            {on_all(button("Move down").icon(Icon::DOWN), CollectionChange::Move { earlier: false })}
            {on_all(button("Switch on"), CollectionChange::Enable(true))}
            {on_all(button("Switch off"), CollectionChange::Enable(false))}
            {button("Encoding and duplicates…").on(move || show_reading(chosen()))}
            {button("Remove…").on(move || show_removal(chosen()))}
        </fieldset>
    }
}

pub fn table() -> impl IntoView {
    let (selected, collections) = (RwSignal::new(Vec::new()), || app().of_status(|status| status.collections.clone()));
    let table = move |is_empty: bool| {
        if is_empty {
            let advice = empty(
                "Drop a folder, an archive or game files anywhere on the page. Each drop becomes a collection; dropping it again updates it.",
            );
            return view! { {advice} <div class="row">{super::choosers()}</div> }.into_any();
        }
        view! {
            <table class="collections">
                <thead>
                    <tr>
                        <th><span class="unseen">"Selected"</span></th>
                        <th>"Name"</th>
                        <th class="figure">"Games"</th>
                        <th class="figure">"Size"</th>
                        <th><span class="unseen">"Messages and updates"</span></th>
                        <th>"On"</th>
                    </tr>
                </thead>
                <tbody>{move || collections().into_iter().map(|collection| row(collection, selected)).collect_view()}</tbody>
            </table>
            {actions(selected)}
        }
        .into_any()
    };
    for_each_value(move || collections().is_empty(), table)
}
