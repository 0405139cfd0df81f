//! How safe the stored games are, and backups.

use leptos::prelude::*;

use crate::app::device::{self, download};
use crate::app::state::{Documents, Importing, Work};
use crate::app::widgets::{Pick, button, picker};
use crate::app::words::{bytes, t};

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
    work.start(t!("backing-up"), async move |task| {
        documents.settle().await;
        let (lost, zip) = task.follow(documents.engine.link().back_up()).await?;
        let today = String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10));
        download(zip, &format!("katachi-backup-{today}.zip"));
        for message in lost {
            documents.notices.warn(format!("{}: {}", message.file, message.trouble));
        }
        Ok(t!("the-backup-is-ready").into())
    });
}

pub fn section(documents: Documents, importing: Importing, work: Work) -> impl IntoView {
    let storage = RwSignal::new(None::<Usage>);
    let look = move |ask: bool| {
        documents.notices.attempt(async move {
            let found = usage(ask).await;
            if ask && found.is_none_or(|found| !found.is_persistent) {
                documents.notices.tell(t!("browser-declined-mostly-agrees"));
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
        None => t!("browser-does-not-say").to_owned(),
        Some(Usage { is_persistent, used, allowed }) => {
            let safety =
                if is_persistent { t!("persistent-storage-is-granted") } else { t!("persistent-storage-not-granted") };
            t!("of-in-use", size = bytes(used), other_size = bytes(allowed), safety = safety)
        }
    };
    view! {
        <section aria-label=t!("storage")>
            <h2>{t!("storage-and-backup")}</h2>
            <p>{text}</p>
            <p>{t!("safari-deletes-sites-data")}</p>
            <div class="row">
                {button(t!("back-up-everything")).once().on(move || back_up(documents, work))}
                {picker(t!("restore-a-backup"), Pick::File, move |files| importing.add_files(files))}
                {button(t!("ask-for-persistent-storage"))
                    .enabled(move || storage.get().is_some_and(|found| !found.is_persistent))
                    .on(move || look(true))}
            </div>
            <p class="quiet">{t!("backup-one-zip-your")}</p>
        </section>
    }
}
