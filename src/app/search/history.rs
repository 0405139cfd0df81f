//! When a pattern and its continuations were played.

use leptos::prelude::*;

use super::chart::{Series, chart};
use super::state::Found;
use super::{moves, tools};
use crate::app::board::Badge;
use crate::app::state::{app, attempt, engine};
use crate::app::widgets::{button, empty};
use crate::search::{History, Sighting, YearCount};
use crate::study::shares;

/// Continuations that get a line, and a row.
const LINES: usize = 5;
const ROWS: usize = 12;

fn set_years(from: Option<u16>, to: Option<u16>) {
    let date = |year: Option<u16>| format!("{:04}", year?).parse().ok();
    app().inquiries.change(|inquiry| (inquiry.filter.from, inquiry.filter.to) = (date(from), date(to)));
}

/// The years to draw. A few very old games would squeeze all the others into a corner.
fn span(years: &[YearCount]) -> Option<(u16, u16)> {
    let (few, mut seen) = (years.iter().map(|count| count.games).sum::<u32>() / 50, 0);
    let first = years.iter().find(|count| {
        seen += count.games;
        seen > few
    });
    Some((first?.year, years.last()?.year))
}

fn sighting(found: &Found, seen: Option<Sighting>) -> AnyView {
    let Some(seen) = seen else { return ().into_any() };
    let players = found
        .answer
        .players
        .iter()
        .find(|(game, _)| *game == seen.game)
        .map(|(_, players)| players.clone())
        .unwrap_or_default();
    let who = seen.by.map_or_else(|| format!("{} – {}", players.black, players.white), |color| players[color].clone());
    let query = found.inquiry.sketch.query();
    let open = move || {
        let query = query.clone();
        attempt(async move {
            super::list::open(seen.game, engine().hits(query, seen.game).run().await?.into_iter().next()).await
        });
    };
    button(format!("{} {who}", seen.date)).class("link").on(open)
}

fn content(found: &Found, history: &History) -> AnyView {
    let Some(years) = span(&history.pattern.years) else {
        return empty("None of these games has a date, so they have no history to show.");
    };
    let (size, (places, badges), choose) =
        (found.inquiry.sketch.size, found.badges(), |from, to| set_years(Some(from), Some(to)));
    let series = |(&at, badge): (&usize, &Badge)| Series {
        name: format!("{} {}", badge.label.as_deref().unwrap_or_default(), badge.point.name(size)),
        shares: shares(&history.continuations[at].years, &history.pattern.years),
    };
    let lines: Vec<_> = places.iter().zip(&badges).take(LINES).map(series).collect();
    let pattern = Series { name: "Pattern".into(), shares: shares(&history.pattern.years, &found.answer.years) };
    let row = |(&at, badge): (&usize, &Badge)| {
        let (next, point, color) =
            (&history.continuations[at], badge.point, found.answer.result.continuations[at].usual_color());
        let play = button(format!("Play {}", point.name(size)))
            .class("move")
            .figure(moves::name(badge, size))
            .on(move || tools::play(point, color));
        let cells = view! { <th scope="row">{play}</th><td>{sighting(found, next.first)}</td><td>{sighting(found, next.last)}</td> };
        moves::lighting_row(point, cells.into_any())
    };
    view! {
        {chart("Share of all games that have the pattern".into(), 120.0, years, &[pattern], choose)}
        {(!lines.is_empty()).then(|| chart("Share of those games with each continuation".into(), 170.0, years, &lines, choose))}
        <table class="sightings">
            <thead><tr><th>"Move"</th><th>"First played"</th><th>"Last played"</th></tr></thead>
            <tbody>
                <tr><th scope="row">"Pattern"</th><td>{sighting(found, history.pattern.first)}</td><td>{sighting(found, history.pattern.last)}</td></tr>
                {places.iter().zip(&badges).take(ROWS).map(row).collect_view()}
            </tbody>
        </table>
    }
    .into_any()
}

pub fn pane() -> AnyView {
    let charts = || {
        let found = app().searching.found.get()?;
        Some(if found.answer.result.hits == 0 {
            moves::nothing_found()
        } else {
            content(&found, found.answer.result.history.as_ref()?)
        })
    };
    view! {
        <div class="row inline">
            {button("All years").on(|| set_years(None, None))}
            {button("Before 2016").on(|| set_years(None, Some(2015)))}
            {button("Since 2016").on(|| set_years(Some(2016), None))}
            <span class="quiet">"or drag over a chart"</span>
        </div>
        {charts}
        <div class="row inline after">{moves::order_choice()}</div>
    }
    .into_any()
}
