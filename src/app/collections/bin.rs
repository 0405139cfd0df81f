//! "Recently deleted": where deleted and replaced work can be fetched from.

use leptos::prelude::*;

use crate::app::outcome::{Outcome, failure};
use crate::app::state::{Documents, Job, new_search_key};
use crate::app::widgets::button;
use crate::app::words::{ago, t};
use crate::library::database::bin::DAYS_KEPT;
use crate::library::records::RemovalCause;
use crate::worker::protocol::types::{BinItem, BinKind};

fn what(kind: BinKind) -> String {
    match kind {
        BinKind::ClosedFile => t!("closed-file").into(),
        BinKind::DeletedGame => t!("game-deleted-from-file").into(),
        BinKind::ReplacedEdit => t!("replaced-edit").into(),
        BinKind::SavedSearch => t!("saved-search").into(),
        BinKind::Decisions(pairs) => t!("n-decisions-taken-back", decisions = pairs),
        BinKind::Games(RemovalCause::Removed, games) => t!("removed-collection-n-games", games = games),
        BinKind::Games(RemovalCause::Gone, games) => t!("n-games-no-longer", games = games),
        BinKind::Games(RemovalCause::Replaced, games) => t!("older-version-n-games", games = games),
    }
}

fn name(item: &BinItem) -> String {
    match item.kind {
        BinKind::Decisions(_) => t!("duplicates").into(),
        _ if item.name.is_empty() => t!("untitled").into(),
        _ => item.name.clone(),
    }
}

async fn restore(documents: Documents, item: BinItem) -> Outcome<()> {
    let engine = documents.engine;
    let name = name(&item);
    match (engine.fetch_from_bin(item.id).await?, item.kind) {
        (None, BinKind::Decisions(pairs)) => engine.notices.tell(t!("restored-n-decisions", decisions = pairs)),
        (None, _) => engine.notices.tell(t!("restored-name", name = name)),
        (Some(json), BinKind::SavedSearch) => {
            let saved = serde_json::from_str(&json).map_err(|_| failure(t!("saved-search-damaged")))?;
            engine.restore_search(new_search_key(), saved, item.id).await?;
            engine.notices.tell(t!("among-saved-searches-again", name = name));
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
    let erased = t!("deleted-for-good", name = name);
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
            {button(t!("restore")).once().on(move || notices.attempt(restore(documents, item.clone())))}
            {button(t!("delete-for-good")).once().on(erase)}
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
        let erased = t!("deleted-n-items-for", items = ids.len());
        notices.attempt(async move { engine.erase_from_bin(ids).await.map(|()| notices.tell(erased)) });
    };
    view! {
        <section aria-label=t!("recently-deleted")>
            <div class="row list-head">
                <h2>{t!("recently-deleted")}</h2>
                {button(t!("empty-bin"))
                    .hint(t!("delete-all-these-for"))
                    .enabled(move || !items.read().is_empty())
                    .on(empty)}
            </div>
            <p class="quiet">{t!("what-you-remove-replace", days_kept = DAYS_KEPT)}</p>
            <ul class="bin">
                <For each=move || items.get() key=|item| (item.id, item.at) children=move |item| row(documents, item) />
            </ul>
        </section>
    }
}
