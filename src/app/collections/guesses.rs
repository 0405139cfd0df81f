//! The charsets that an import guessed, with names to check them by.

use leptos::prelude::*;

use super::options::encoding_name;
use crate::app::state::{Engine, Work};
use crate::app::widgets::button;
use crate::app::words::t;
use crate::library::ids::SourceId;
use crate::library::import::Guess;
use crate::record::Charset;

/// Nothing is shown where no name depends on the guess.
pub fn card(engine: Engine, work: Work, sources: Vec<SourceId>, guess: &Guess) -> AnyView {
    let readings = guess.readings();
    if readings.is_empty() {
        return ().into_any();
    }
    let used = RwSignal::new(guess.charset);
    let is_busy = RwSignal::new(false);
    let choice = |(charset, names): (Charset, Vec<&str>)| {
        let face = view! {
            <span>{names.join(", ")}</span>
            <small>{encoding_name(charset)}</small>
        };
        let sources = sources.clone();
        let choose = move || {
            let correcting = engine.link().correct_guess(sources.clone(), used.get(), charset);
            is_busy.set(true);
            work.start(t!("reading-the-files-again"), async move |task| {
                let outcome = task.follow(correcting).await;
                is_busy.try_set(false);
                let (files, _) = outcome?;
                used.try_set(charset);
                Ok(t!("read-n-files-as", files = files, encoding = charset.name()))
            });
        };
        let label = t!("read-as-encoding", encoding = charset.name());
        button(label).figure(face).pressed(move || used.get() == charset).enabled(move || !is_busy.get()).on(choose)
    };
    let files = guess.files;
    view! {
        <div class="guess" role="group" aria-label=t!("encoding")>
            <p>{t!("encoding-had-guessed-if", files = files)}</p>
            <div class="list">{readings.into_iter().map(choice).collect_view()}</div>
        </div>
    }
    .into_any()
}
