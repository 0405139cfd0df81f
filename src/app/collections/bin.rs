//! "Recently deleted": where deleted and replaced work can be fetched from.

use leptos::prelude::*;

use crate::app::outcome::{Outcome, failure};
use crate::app::state::{Documents, Job, new_search_key};
use crate::app::widgets::button;
use crate::app::words::{ago, counted};
use crate::library::database::bin::DAYS_KEPT;
use crate::library::records::RemovalCause;
use crate::worker::protocol::types::{BinItem, BinKind};

fn what(kind: BinKind) -> String {
    match kind {
        BinKind::ClosedFile => "Closed file".into(),
        BinKind::DeletedGame => "Game deleted from a file".into(),
        BinKind::ReplacedEdit => "Replaced edit".into(),
        BinKind::SavedSearch => "Saved search".into(),
        BinKind::Decisions(pairs) => format!("{} taken back", counted(pairs, "decision")),
        BinKind::Games(RemovalCause::Removed, games) => format!("Removed collection of {}", counted(games, "game")),
        BinKind::Games(RemovalCause::Gone, games) => format!("{} no longer in the files", counted(games, "game")),
        BinKind::Games(RemovalCause::Replaced, games) => format!("Older version of {}", counted(games, "game")),
    }
}

fn name(item: &BinItem) -> String {
    match item.kind {
        BinKind::Decisions(_) => "Duplicates".into(),
        _ if item.name.is_empty() => "Untitled".into(),
        _ => item.name.clone(),
    }
}

async fn restore(documents: Documents, item: BinItem) -> Outcome<()> {
    let engine = documents.engine;
    let name = name(&item);
    match (engine.fetch_from_bin(item.id).await?, item.kind) {
        (None, BinKind::Decisions(pairs)) => engine.notices.tell(format!("Restored {}", counted(pairs, "decision"))),
        (None, _) => engine.notices.tell(format!("Restored “{name}”")),
        (Some(json), BinKind::SavedSearch) => {
            let saved = serde_json::from_str(&json).map_err(|_| failure("that saved search is damaged"))?;
            engine.restore_search(new_search_key(), saved, item.id).await?;
            engine.notices.tell(format!("“{name}” is among the saved searches again"));
        }
        (Some(sgf), BinKind::ReplacedEdit) if !name.ends_with(".sgf") => {
            documents.open_from_bin(item.id, format!("{name}.sgf"), sgf).await?
        }
        (Some(sgf), _) => documents.open_from_bin(item.id, name, sgf).await?,
    }
    Ok(())
}

fn row(documents: Documents, item: BinItem) -> impl IntoView {
    let Documents { engine, notices, .. } = documents;
    let name = name(&item);
    let about = format!("{} · {}", what(item.kind), ago(js_sys::Date::now() - item.at as f64));
    let erased = format!("Deleted “{name}” for good");
    let id = item.id;
    let erase = move || {
        let erased = erased.clone();
        notices.attempt(async move { engine.erase_from_bin(vec![id]).await.map(|()| notices.tell(erased)) });
    };
    view! {
        <li class="row">
            <span>
                <strong>{name}</strong>
                <small>{about}</small>
            </span>
            {button("Restore").once().on(move || notices.attempt(restore(documents, item.clone())))}
            {button("Delete for good").once().on(erase)}
        </li>
    }
}

pub fn section(documents: Documents) -> impl IntoView {
    let Documents { engine, notices, .. } = documents;
    let items = RwSignal::new(Vec::<BinItem>::new());
    let job = Job::new(notices);
    Effect::new(move || {
        engine.status.track();
        engine.bin.track();
        engine.page_entries.track();
        job.run(async move { engine.link().bin().run().await.map(|found| items.set(found)) });
    });
    let empty = move || {
        let ids: Vec<_> = items.read().iter().map(|item| item.id).collect();
        let erased = format!("Deleted {} for good", counted(ids.len(), "item"));
        notices.attempt(async move { engine.erase_from_bin(ids).await.map(|()| notices.tell(erased)) });
    };
    view! {
        <section aria-label="Recently deleted">
            <div class="row list-head">
                <h2>"Recently deleted"</h2>
                {button("Empty")
                    .hint("Delete all of these for good")
                    .enabled(move || !items.read().is_empty())
                    .on(empty)}
            </div>
            <p class="quiet">
                {format!("What you remove, replace or close without saving is kept here for {DAYS_KEPT} days.")}
            </p>
            <ul class="bin">
                <For each=move || items.get() key=|item| (item.id, item.at) children=move |item| row(documents, item) />
            </ul>
        </section>
    }
}
