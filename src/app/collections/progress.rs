//! The card that shows an import while it runs, and then how it went.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::device::download;
use crate::app::state::{Ended, Importing};
use crate::app::widgets::{Icon, button, for_each_value};
use crate::app::words::{counted, sentence};
use crate::library::Message;

/// Messages in a list. The saved text has all.
const LISTED: usize = 500;

pub fn message_list(messages: &[Message]) -> AnyView {
    let item = |message: &Message| {
        view! {
            <li>
                <strong>{message.file.clone()}</strong>
                ": "
                {message.text.clone()}
            </li>
        }
    };
    let text: String = messages.iter().map(|message| format!("{}: {}\n", message.file, message.text)).collect();
    view! {
        <ul class="messages" tabindex="0" aria-label="Messages">
            {messages.iter().take(LISTED).map(item).collect_view()}
        </ul>
        <div class="row">
            {(messages.len() > LISTED).then(|| format!("These are the first {LISTED}."))}
            {button("Save as text").class("link").on(move || download(text.as_str(), "import messages.txt"))}
        </div>
    }
    .into_any()
}

fn summary(Ended { report, cut_short }: &Ended) -> String {
    let files = |count: usize, what: &str| (count > 0).then(|| format!("{} {what}", counted(count, "file")));
    let parts = [
        Some(if report.games > 0 {
            format!("Added {}", counted(report.games, "game"))
        } else {
            "No games were added".into()
        }),
        files(report.changed, "updated"),
        files(report.unchanged, "already there"),
        files(report.refused, "could not be read"),
        files(report.others, "with other endings passed over"),
    ];
    sentence(&parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
        + &cut_short.as_ref().map(|cause| format!(" {}", sentence(cause))).unwrap_or_default()
}

fn ended(importing: Importing, ended: Ended) -> AnyView {
    let close = move || importing.ended.set(None);
    let report = &ended.report;
    // Repairs stay with their collection, so they need not stay in the way.
    let is_plain =
        report.games + report.unchanged > 0 && report.refused == 0 && report.missing == 0 && ended.cut_short.is_none();
    if let Some(timer) = is_plain.then(|| set_timeout_with_handle(close, Duration::from_secs(10)).ok()).flatten() {
        on_cleanup(move || timer.clear());
    }
    let remove = move || {
        close();
        importing.engine.notices.attempt(async move {
            importing.engine.link().remove_missing().run().await.map(|()| importing.engine.notices.tell("Removed"))
        });
    };
    let missing = (report.missing > 0).then(|| {
        view! {
            <p>{format!("The library has {} whose files are no longer there.", counted(report.missing, "game"))}</p>
            <div class="row">{button("Keep them").on(close)} {button("Remove them").on(remove)}</div>
        }
    });
    // A few repairs among many games are no news.
    let is_folded = is_plain && report.messages.len() * 100 < report.games;
    let messages = (!report.messages.is_empty()).then(|| message_list(&report.messages)).map(|list| match is_folded {
        true => view! {
            <details>
                <summary>{counted(report.messages.len(), "repair")}</summary>
                {list}
            </details>
        }
        .into_any(),
        false => list,
    });
    view! {
        <div class="import" role="group" aria-label="Import">
            <div class="row head">
                <p role="alert">{summary(&ended)}</p>
                {button("Dismiss").icon(Icon::CLOSE).on(close)}
            </div>
            {missing}
            {messages}
        </div>
    }
    .into_any()
}

fn running(importing: Importing) -> AnyView {
    view! {
        <div class="import row" role="group" aria-label="Import">
            <span>{move || importing.running.get().map(|reading| reading.doing)}</span>
            <progress
                aria-label="Progress"
                max="1"
                value=move || importing.running.get().map(|reading| reading.part).filter(|&part| part > 0.0)
            ></progress>
            {button("Stop").on(move || importing.stop())}
        </div>
    }
    .into_any()
}

pub fn import_card(importing: Importing) -> impl IntoView {
    view! {
        {for_each_value(
            move || importing.ended.get(),
            move |report| report.map(|report| ended(importing, report)).into_any(),
        )}
        {for_each_value(
            move || importing.running.read().is_some(),
            move |is_running| is_running.then(|| running(importing)).into_any(),
        )}
    }
}
