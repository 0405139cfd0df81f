//! How safe the stored games are, and backups.

use leptos::prelude::*;

use crate::app::device::{self, download};
use crate::app::state::{Documents, Importing, Work};
use crate::app::widgets::{Pick, button, picker};
use crate::app::words::bytes;

#[derive(Clone, Copy)]
struct Usage {
    is_persistent: bool,
    /// In bytes.
    used: f64,
    allowed: f64,
}

async fn usage(ask: bool) -> Option<Usage> {
    let found = js_sys::Array::from(&device::storage(ask).await.ok()?);
    let number = |at| found.get(at).as_f64().unwrap_or(0.0);
    Some(Usage { is_persistent: number(0) > 0.0, used: number(1), allowed: number(2) })
}

fn back_up(documents: Documents, work: Work) {
    work.start("Backing up", async move |task| {
        documents.settle().await;
        let (lost, zip) = task.follow(documents.engine.link().back_up()).await?;
        let today = String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10));
        download(zip, &format!("katachi-backup-{today}.zip"));
        for message in lost {
            documents.notices.warn(format!("{}: {}", message.file, message.trouble));
        }
        Ok("The backup is ready".into())
    });
}

pub fn section(documents: Documents, importing: Importing, work: Work) -> impl IntoView {
    let storage = RwSignal::new(None::<Usage>);
    let look = move |ask: bool| {
        documents.notices.attempt(async move {
            let found = usage(ask).await;
            if ask && found.is_none_or(|found| !found.is_persistent) {
                documents
                    .notices
                    .tell("The browser declined. It mostly agrees once the page is installed or bookmarked");
            }
            storage.try_set(found);
            Ok(())
        })
    };
    Effect::new(move || {
        documents.engine.version.track();
        look(false);
    });
    let text = move || match storage.get() {
        None => "This browser does not say how much it stores.".to_owned(),
        Some(Usage { is_persistent, used, allowed }) => {
            let safety = if is_persistent {
                "Persistent storage is granted."
            } else {
                "Persistent storage is not granted, so the browser may clear it when space is short: keep a backup."
            };
            format!("{} of {} in use. {safety}", bytes(used), bytes(allowed))
        }
    };
    view! {
        <section aria-label="Storage">
            <h2>"Storage and backup"</h2>
            <p>{text}</p>
            <p>
                "Safari deletes a site’s data after seven days without a visit, unless the page is on the home screen."
            </p>
            <div class="row">
                {button("Back up everything").once().on(move || back_up(documents, work))}
                {picker("Restore a backup", Pick::File, move |files| importing.add_files(files))}
                {button("Ask for persistent storage")
                    .enabled(move || storage.get().is_some_and(|found| !found.is_persistent))
                    .on(move || look(true))}
            </div>
            <p class="quiet">
                "A backup is one zip of your files, tags, edits, saved searches and settings. Drop it on Katachi in another browser to move there."
            </p>
        </section>
    }
}
