//! When a pattern and its continuations were played.

use leptos::prelude::*;

use crate::go::ByColor;

use super::chart::{Series, chart};
use super::moves;
use crate::app::board::Badge;
use crate::app::continuations;
use crate::app::state::{Documents, Found, Searches, Searching};
use crate::app::widgets::{button, empty};
use crate::app::words::{self, Words, t};
use crate::go::Point;
use crate::search::{History, Hit, Sighting, YearCount};
use crate::study::shares;

/// Continuations that get a line, and a row.
const LINES: usize = 5;
const ROWS: usize = 12;

fn set_years(searches: Searches, from: Option<u16>, to: Option<u16>) {
    let date = |year: Option<u16>| format!("{:04}", year?).parse().ok();
    searches.change(|search| (search.filter.from, search.filter.to) = (date(from), date(to)));
}

/// The years to draw. A few very old games would squeeze all the others into a corner.
fn span(years: &[YearCount]) -> Option<(u16, u16)> {
    let few = years.iter().map(|count| count.games).sum::<u32>() / 50;
    let mut seen = 0;
    let first = years.iter().find(|count| {
        seen += count.games;
        seen > few
    });
    Some((first?.year, years.last()?.year))
}

fn sighting(documents: Documents, found: &Found, seen: Option<Sighting>, point: Option<Point>) -> AnyView {
    let Some(seen) = seen else { return ().into_any() };
    let Some(game) = found.answer.sighted.iter().find(|sighted| sighted.game == seen.game) else {
        return seen.date.words().into_any();
    };
    let players = ByColor::from_fn(|color| words::player(&game.players[color]));
    let record = game.record;
    let who = seen.by.map_or_else(|| format!("{} – {}", players.black, players.white), |color| players[color].clone());
    let query = found.search.sketch.query();
    let open = move || {
        let query = query.clone();
        documents.notices.attempt(async move {
            let hits = documents.engine.link().hits(query, record).run().await?;
            let is_meant = |hit: &&Hit| {
                hit.continuation.map(|next| next.point) == point && hit.next_in_game.map(|step| step.color) == seen.by
            };
            documents.open_listed(record, hits.iter().find(is_meant).or(hits.first()).copied()).await
        });
    };
    button(format!("{} {who}", seen.date.words())).class("link").on(open)
}

fn content(documents: Documents, searching: Searching, found: &Found, history: &History) -> AnyView {
    let Some(years) = span(&history.pattern.years) else {
        return empty(t!("none-these-games-has"));
    };
    let size = found.search.sketch.size;
    let (places, badges) = moves::lettered(searching, found);
    let choose = move |from, to| set_years(searching.searches, Some(from), Some(to));
    let series = |(&at, badge): (&usize, &Badge)| Series {
        name: format!("{} {}", badge.label.as_deref().unwrap_or_default(), badge.point.name(size)),
        shares: shares(&history.continuations[at].years, &history.pattern.years),
    };
    let lines: Vec<_> = places.iter().zip(&badges).take(LINES).map(series).collect();
    let pattern = Series { name: t!("pattern").into(), shares: shares(&history.pattern.years, &found.answer.years) };
    let row = |(&at, badge): (&usize, &Badge)| {
        let next = &history.continuations[at];
        let point = badge.point;
        let color = found.answer.result.continuations[at].usual_color().unwrap_or(found.search.sketch.to_play);
        let play = button(t!("play-point", point = point.name(size)))
            .class("move")
            .figure(continuations::name(badge, size))
            .once()
            .on(move || searching.play(point, color));
        let cells = view! {
            <th scope="row">{play}</th>
            <td>{sighting(documents, found, next.first, Some(point))}</td>
            <td>{sighting(documents, found, next.last, Some(point))}</td>
        };
        continuations::lighting_row(searching.navigation, point, cells.into_any())
    };
    let earlier: u32 = history.pattern.years.iter().filter(|count| count.year < years.0).map(|count| count.games).sum();
    let cut = (earlier > 0).then(|| {
        view! { <p class="quiet">{t!("charts-leave-out-n", games = earlier, year = years.0.to_string())}</p> }
    });
    view! {
        {chart(t!("share-all-games-have").into(), 120.0, years, &[pattern], choose)}
        {(!lines.is_empty()).then(|| chart(t!("share-those-games-with").into(), 170.0, years, &lines, choose))}
        {cut}
        <table class="sightings">
            <thead>
                <tr>
                    <th>{t!("move")}</th>
                    <th>{t!("first-played")}</th>
                    <th>{t!("last-played")}</th>
                </tr>
            </thead>
            <tbody>
                <tr>
                    <th scope="row">{t!("pattern")}</th>
                    <td>{sighting(documents, found, history.pattern.first, None)}</td>
                    <td>{sighting(documents, found, history.pattern.last, None)}</td>
                </tr>
                {places.iter().zip(&badges).take(ROWS).map(row).collect_view()}
            </tbody>
        </table>
    }
    .into_any()
}

pub fn pane(documents: Documents, searching: Searching) -> AnyView {
    let searches = searching.searches;
    let charts = move || {
        let found = searching.found.get()?;
        Some(if found.answer.result.hits == 0 {
            moves::nothing_found(searching)
        } else {
            content(documents, searching, &found, found.answer.result.history.as_ref()?)
        })
    };
    view! {
        <div class="row inline">
            {button(t!("all-years")).on(move || set_years(searches, None, None))}
            {button(t!("before-2016")).on(move || set_years(searches, None, Some(2015)))}
            {button(t!("since-2016")).on(move || set_years(searches, Some(2016), None))}
            <span class="quiet">{t!("or-drag-over-chart")}</span>
        </div>
        {charts}
        <div class="row inline after">{moves::order_choice(searching)}</div>
    }
    .into_any()
}
