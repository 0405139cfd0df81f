//! Bars in place of numbers.

use leptos::prelude::*;

use super::controls::button;
use crate::app::words::{percent, t};
use crate::search::Record;

fn length(part: f64) -> String {
    format!("{:.1}%", part * 100.0)
}

/// A win rate, the games behind it, and its interval as a band around the mark.
pub fn win_bar(record: Record) -> AnyView {
    let Some(interval) = record.interval() else {
        return view! { <span class="wins quiet">{t!("no-result")}</span> }.into_any();
    };
    let title = t!(
        "won-n-games-95",
        won = record.won,
        games = record.games(),
        share = percent(interval.low),
        other_share = percent(interval.high)
    );
    view! {
        <span class="wins" title=title.clone()>
            <span class="rate">{percent(interval.rate)} <small>{t!("of-games", games = record.games())}</small></span>
            <span class="track" role="img" aria-label=title.clone()>
                <span
                    class="band"
                    style:left=length(interval.low)
                    style:width=length(interval.high - interval.low)
                ></span>
                <span class="mark" style:left=length(interval.rate)></span>
            </span>
        </span>
    }
    .into_any()
}

pub fn share_bar(part: f64, text: String) -> AnyView {
    view! {
        <span class="share">
            <span class="fill" style:width=length(part.min(1.0))></span>
            <span>{text}</span>
        </span>
    }
    .into_any()
}

/// What is being done, how far it is from 0 to 1, and a button that stops it.
pub fn progress_bar(doing: &'static str, part: Signal<f64>, stop: impl Fn() + 'static) -> AnyView {
    let known = move || Some(part.get()).filter(|&part| part > 0.0);
    view! {
        <span>{doing}</span>
        <progress aria-label=doing max="1" value=known></progress>
        {button(t!("stop")).on(stop)}
    }
    .into_any()
}
