//! Bars in place of numbers.

use leptos::prelude::*;

use super::button;
use crate::app::state::Job;
use crate::app::words::{counted, number, percent};
use crate::search::Record;

fn length(part: f64) -> String {
    format!("{:.1}%", part * 100.0)
}

/// A win rate, the games behind it, and its interval as a band around the mark.
pub fn win_bar(record: Record) -> AnyView {
    let Some(interval) = record.interval() else {
        return view! { <span class="wins quiet">"no result"</span> }.into_any();
    };
    let title = format!(
        "Won {} of {}; 95% interval {} to {}",
        number(record.won),
        counted(record.games(), "game"),
        percent(interval.low),
        percent(interval.high)
    );
    view! {
        <span class="wins" title=title.clone()>
            <span class="rate">{percent(interval.rate)} <small>{format!(" of {}", number(record.games()))}</small></span>
            <span class="track" role="img" aria-label=title.clone()>
                <span class="band" style:left=length(interval.low) style:width=length(interval.high - interval.low)></span>
                <span class="mark" style:left=length(interval.rate)></span>
            </span>
        </span>
    }
    .into_any()
}

pub fn share_bar(part: f64, text: String) -> AnyView {
    view! { <span class="share"><span class="fill" style:width=length(part.min(1.0))></span><span>{text}</span></span> }
        .into_any()
}

/// Progress and a stop button, for a job that takes long enough to notice.
pub fn job_bar(job: Job, doing: &'static str) -> AnyView {
    let is_running = Memo::new(move |_| job.is_running());
    let bar = move || {
        view! {
            <div class="job">
                <span>{doing}</span>
                <progress aria-label=doing max="1" value=move || job.progress.get().filter(|&part| part > 0.0)></progress>
                {button("Stop").on(move || job.stop())}
            </div>
        }
    };
    (move || is_running.get().then(bar)).into_any()
}
