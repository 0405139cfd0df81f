//! A card for each import, which shows it run and then how it went.

use std::time::Duration;

use leptos::prelude::*;

use super::guesses;
use crate::app::device::download;
use crate::app::state::{Ended, Import, Importing, Searching, Work};
use crate::app::study::names;
use crate::app::widgets::{Icon, button, for_each_value};
use crate::app::words::{Words, sentence, sentences, t};
use crate::library::message::FileMessage;
use crate::record::Charset;
use crate::worker::protocol::types::ImportReport;

/// Messages in a list. The saved text has all.
const LISTED: usize = 500;

pub fn message_list(messages: &[FileMessage]) -> AnyView {
    let item = |message: &FileMessage| {
        view! {
            <li>
                <strong>{message.file.clone()}</strong>
                ": "
                {message.trouble.words()}
            </li>
        }
    };
    let text: String = messages.iter().map(|message| format!("{}: {}\n", message.file, message.trouble)).collect();
    view! {
        <ul class="messages" tabindex="0" aria-label=t!("messages")>
            {messages.iter().take(LISTED).map(item).collect_view()}
        </ul>
        <div class="row">
            {(messages.len() > LISTED).then(|| t!("these-are-the-first", listed = LISTED))}
            {button(t!("save-as-text")).class("link").on(move || download(text.as_str(), t!("import-messages-txt")))}
        </div>
    }
    .into_any()
}

fn summary(Ended { report, cut_short, .. }: &Ended) -> String {
    let part = |count: usize, text: String| (count > 0).then_some(text);
    let added = match report.added {
        0 => t!("no-games-were-added").to_owned(),
        games => t!("added-n-games", games = games),
    };
    let there = match report.added == 0 && !report.collections.is_empty() {
        true => t!("n-games-already-in", games = report.unchanged, collections = report.collections.join(", ")),
        false => t!("n-games-already-there", games = report.unchanged),
    };

    let parts = [
        Some(added),
        part(report.updated, t!("n-games-updated", games = report.updated)),
        part(report.unchanged, there),
        part(report.moved, t!("n-files-moved", files = report.moved)),
        part(report.rejected, t!("rejected-as-duplicates", rejected = report.rejected)),
        part(report.outdated, t!("older-versions-binned", versions = report.outdated)),
        part(report.refused, t!("n-files-could-not", files = report.refused)),
        part(report.others, t!("n-files-with-other", files = report.others)),
        (report.backups > 0).then(|| t!("backup-restored").to_owned()),
    ];
    let stored = sentence(&parts.into_iter().flatten().collect::<Vec<_>>().join(t!("between-clauses")));
    match cut_short {
        Some(cause) => sentences([stored, sentence(&cause.words())]),
        None => stored,
    }
}

/// Names an encoding that the settings forced on the files, since it would hold for the next drop too.
fn forced_encoding(importing: Importing, encoding: Charset) -> impl IntoView {
    let is_set = move || importing.settings.read().import.encoding.is_some();
    let reset = move || {
        importing.settings.write().import.encoding = None;
        importing.engine.notices.tell(t!("from-now-on-encoding"));
    };
    view! {
        <p class="row">
            {t!("import-settings-force-encoding", encoding = encoding.name())}
            {move || is_set().then(|| button(t!("reset-to-automatic")).class("link").on(reset))}
        </p>
    }
}

fn messages(report: &ImportReport, is_plain: bool) -> Option<AnyView> {
    if report.messages.is_empty() {
        return None;
    }
    let all = report.messages.len() + report.more_messages;
    let more = (report.more_messages > 0).then(|| t!("there-are-more", more_messages = report.more_messages));
    let list = (message_list(&report.messages), more);
    // A few repairs among many games are no news.
    if !is_plain || all * 100 >= report.added {
        return Some(list.into_any());
    }
    let folded = view! {
        <details>
            <summary>{t!("n-repairs", repairs = all)}</summary>
            {list}
        </details>
    };
    Some(folded.into_any())
}

fn ended(importing: Importing, work: Work, searching: Searching, id: u32, ended: Ended) -> AnyView {
    let close = move || importing.dismiss(id);
    let report = &ended.report;
    // Repairs stay with their collection, so they need not stay in the way.
    let is_plain = report.added + report.updated + report.unchanged > 0
        && report.refused + report.rejected + report.outdated == 0
        && !report.messages.iter().any(|message| message.trouble.is_refusal())
        && ended.cut_short.is_none()
        && ended.encoding.is_none()
        && report.guesses.iter().all(|guess| guess.readings().is_empty());
    let guess = |guess| guesses::card(importing.engine, work, report.sources.clone(), guess);
    if let Some(timer) = is_plain.then(|| set_timeout_with_handle(close, Duration::from_secs(10)).ok()).flatten() {
        on_cleanup(move || timer.clear());
    }
    view! {
        <div class="import" role="group" aria-label=t!("import")>
            <div class="row head">
                <p role="alert">{summary(&ended)}</p>
                {button(t!("dismiss")).icon(Icon::CLOSE).once().on(close)}
            </div>
            {ended.encoding.map(|encoding| forced_encoding(importing, encoding))}
            {(report.added > 0 && report.backups == 0).then(|| names::offers(searching, report.sources.clone()))}
            {messages(report, is_plain)}
            {report.guesses.iter().map(guess).collect_view()}
        </div>
    }
    .into_any()
}

fn running(import: Import) -> AnyView {
    let Import { doing, progress, .. } = import.clone();
    let known = move || Some(progress.get()).filter(|&part| part > 0.0);
    view! {
        <div class="import row" role="group" aria-label=t!("import")>
            <span>{move || doing.get()}</span>
            <progress aria-label=t!("progress") max="1" value=known></progress>
            {button(t!("stop")).on(move || import.stop())}
        </div>
    }
    .into_any()
}

pub fn import_cards(importing: Importing, work: Work, searching: Searching) -> impl IntoView {
    let card = move |import: Import| {
        let end = import.ended.clone();
        let stage = move |end| match end {
            Some(end) => ended(importing, work, searching, import.id, end),
            None => running(import.clone()),
        };
        for_each_value(move || end.get(), stage)
    };
    view! { <For each=move || importing.imports.get() key=|import| import.id children=card /> }
}
