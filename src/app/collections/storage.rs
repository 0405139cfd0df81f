//! How safe the stored games are, and backups.

use leptos::prelude::*;

use crate::app::device::{self, download};
use crate::app::state::{Job, app, attempt, engine};
use crate::app::widgets::{Pick, button, job_bar, picker};
use crate::app::words::bytes;

pub fn section() -> impl IntoView {
    // Whether it is persistent, the bytes in use, and the bytes allowed.
    let (storage, job) = (RwSignal::new(None::<[f64; 3]>), Job::default());
    let look = move |ask: bool| {
        attempt(async move {
            let found = device::storage(ask)
                .await
                .ok()
                .map(|found| [0, 1, 2].map(|at| js_sys::Array::from(&found).get(at).as_f64().unwrap_or(0.0)));
            if ask && found.is_none_or(|found| found[0] == 0.0) {
                app().notices.tell("The browser declined. It mostly agrees once the page is installed or bookmarked");
            }
            storage.try_set(found);
            Ok(())
        })
    };
    Effect::new(move || {
        app().version.track();
        look(false);
    });
    let text = move || match storage.get() {
        None => "This browser does not say how much it stores.".to_owned(),
        Some([persistent, used, allowed]) => {
            let safety = if persistent > 0.0 {
                "Persistent storage is granted."
            } else {
                "Persistent storage is not granted, so the browser may clear it when space is short: keep a backup."
            };
            format!("{} of {} in use. {safety}", bytes(used), bytes(allowed))
        }
    };
    let back_up = move || {
        app().documents.flush();
        job.run(async move {
            let (lost, zip) = job.follow(engine().back_up()).await?;
            download(
                zip,
                &format!("katachi-backup-{}.zip", String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10))),
            );
            lost.into_iter().for_each(|message| app().notices.warn(format!("{}: {}", message.file, message.text)));
            Ok(())
        });
    };
    view! {
        <section aria-label="Storage">
            <h2>"Storage and backup"</h2>
            <p>{text}</p>
            <div class="row">
                {button("Back up everything").on(back_up)}
                {picker("Restore a backup", Pick::File, |files| app().importing.add_files(files))}
                {button("Ask for persistent storage").enabled(move || storage.get().is_some_and(|found| found[0] == 0.0)).on(move || look(true))}
            </div>
            {job_bar(job, "Backing up")}
            <p class="quiet">"A backup is one zip of your files, tags, edits, saved searches and settings. Drop it on Katachi in another browser to move there."</p>
        </section>
    }
}
