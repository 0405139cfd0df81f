//! Shares over the years as lines. Dragging across them chooses years.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::app::words::{percent, t};
use crate::study::Share;

const WIDTH: f64 = 520.0;
/// The plot's left and right sides, and the room above and below it.
const LEFT: f64 = 38.0;
const RIGHT: f64 = WIDTH - 56.0;
const ABOVE: f64 = 8.0;
const BELOW: f64 = 20.0;

pub struct Series {
    pub name: String,
    pub shares: Vec<Share>,
}

/// Points as a year and a share. Years with few games are pooled, since one game of two is no trend.
fn pooled(shares: &[Share]) -> Vec<(f64, f64)> {
    let enough = (shares.iter().map(|share| share.of).sum::<u32>() / 12).clamp(1, 40);
    let mut pools: Vec<[f64; 3]> = Vec::new();
    for share in shares.iter().rev() {
        let part = [f64::from(share.year) * f64::from(share.of), share.games.into(), share.of.into()];
        match pools.last_mut().filter(|pool| pool[2] < f64::from(enough)) {
            Some(pool) => *pool = [0, 1, 2].map(|at| pool[at] + part[at]),
            None => pools.push(part),
        }
    }
    pools
        .into_iter()
        .rev()
        .filter(|pool| pool[2] * 2.0 >= f64::from(enough))
        .map(|[years, games, of]| (years / of, games / of))
        .collect()
}

/// A round step that gives about `count` ticks over a span.
fn step(span: f64, count: f64) -> f64 {
    let power = 10f64.powf((span / count).log10().floor());
    [1.0, 2.0, 5.0, 10.0].into_iter().map(|factor| factor * power).find(|step| span / step <= count).unwrap_or(power)
}

pub fn chart(
    title: String,
    height: f64,
    (first, last): (u16, u16),
    series: &[Series],
    choose: impl Fn(u16, u16) + 'static,
) -> AnyView {
    let span = f64::from(last - first).max(1.0);
    let line = |series: &Series| {
        pooled(&series.shares.iter().copied().filter(|share| (first..=last).contains(&share.year)).collect::<Vec<_>>())
    };
    let lines: Vec<_> = series.iter().map(line).collect();
    let first = f64::from(first);
    let highest = lines.iter().flatten().map(|&(_, share)| share).fold(0.001, f64::max);
    let tick = step(highest, (height / 45.0).max(2.0));
    let top = (highest / tick).ceil() * tick;
    let x = move |year: f64| LEFT + (year - first) / span * (RIGHT - LEFT);
    let y = move |share: f64| height - BELOW - share / top * (height - ABOVE - BELOW);
    let label = |class: String, x: f64, y: f64, text: String| {
        view! {
            <text class=class x=x y=y dy=".35em">
                {text}
            </text>
        }
    };
    let levels = (0..=(top / tick).round() as u32).map(|number| f64::from(number) * tick);
    let rules: String = levels.clone().map(|level| format!("M{LEFT} {:.1}H{RIGHT}", y(level))).collect();
    let every = step(span, 7.0).max(1.0) as usize;
    let years = (first as usize..=last.into()).filter(|year| year % every == 0);
    let mut labels: Vec<_> = levels.map(|level| label("level".into(), LEFT - 6.0, y(level), percent(level))).collect();
    labels.extend(years.map(|year| label("year".into(), x(year as f64), height - 8.0, year.to_string())));
    // Each name stands at the end of its line, moved up as far as it takes to be clear of the one below.
    let mut ends: Vec<_> =
        lines.iter().enumerate().filter_map(|(number, line)| Some((y(line.last()?.1), number))).collect();
    ends.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut below = f64::MAX;
    for (place, &(end, number)) in ends.iter().enumerate() {
        below = end.min(below - 12.0).max(ABOVE + 12.0 * (ends.len() - place - 1) as f64);
        labels.push(label(format!("name series-{number}"), RIGHT + 6.0, below, series[number].name.clone()));
    }
    let draw = |(number, line): (usize, &Vec<(f64, f64)>)| {
        let points: Vec<_> = line.iter().map(|&(year, share)| format!("{:.1} {:.1}", x(year), y(share))).collect();
        (!points.is_empty())
            .then(|| view! { <path class=format!("line series-{number}") d=format!("M{}h0", points.join("L")) /> })
    };
    let dragged = RwSignal::new(None::<(u16, u16)>);
    let year_at = move |event: &web_sys::PointerEvent| {
        let bounds =
            event.current_target().map(|chart| chart.unchecked_ref::<web_sys::Element>().get_bounding_client_rect());
        let across = bounds.map_or(0.0, |bounds| (f64::from(event.client_x()) - bounds.x()) / bounds.width() * WIDTH);
        ((first + (across - LEFT) / (RIGHT - LEFT) * span).round() as u16).clamp(first as u16, last)
    };
    let begin = move |event: web_sys::PointerEvent| {
        if let Some(chart) = event.current_target() {
            _ = chart.unchecked_ref::<web_sys::Element>().set_pointer_capture(event.pointer_id());
        }
        dragged.set(Some((year_at(&event), year_at(&event))));
    };
    let range = move || dragged.get().filter(|(from, to)| from != to).map(|(from, to)| (from.min(to), from.max(to)));
    let extend = move |event| {
        if let Some((from, _)) = dragged.get() {
            dragged.set(Some((from, year_at(&event))));
        }
    };
    let end = move |_| {
        if let Some((from, to)) = untrack(range) {
            choose(from, to);
        }
        dragged.set(None);
    };
    let brush = move |(from, to): (u16, u16)| {
        let left = x(from.into());
        let right = x(to.into());
        view! {
            <rect class="brush" x=left y=ABOVE width=right - left height=height - ABOVE - BELOW />
            {label("year".into(), (left + right) / 2.0, ABOVE + 8.0, format!("{from}–{to}"))}
        }
    };
    view! {
        <h2 class="minor">{title.clone()}</h2>
        <svg
            class="chart"
            viewBox=format!("0 0 {WIDTH} {height}")
            role="img"
            aria-label=title
            on:pointerdown=begin
            on:pointermove=extend
            on:pointerup=end
            on:pointercancel=move |_| dragged.set(None)
        >
            <path class="rules" d=rules />
            {lines.iter().enumerate().rev().map(draw).collect_view()}
            {labels}
            {move || range().map(brush)}
        </svg>
    }
    .into_any()
}

/// The same line, small and with only its ends named.
pub fn sparkline(shares: &[Share]) -> Option<AnyView> {
    let points = pooled(shares);
    let [(first, _), .., (last, _)] = points[..] else { return None };
    let highest = points.iter().map(|&(_, share)| share).fold(0.001, f64::max);
    let place = |&(year, share): &(f64, f64)| {
        format!("{:.1} {:.1}", 1.0 + (year - first) / (last - first) * 98.0, 21.0 - share / highest * 20.0)
    };
    let path = points.iter().map(place).collect::<Vec<_>>().join("L");
    let label = t!(
        "share-from-at-most",
        first = first.round().to_string(),
        last = last.round().to_string(),
        share = percent(highest)
    );
    let chart = view! {
        <span class="sparkline" role="img" aria-label=label.clone() title=label>
            <small>{format!("{first:.0}")}</small>
            <svg viewBox="0 0 100 22">
                <path d=format!("M1 21L{path}V21z") />
            </svg>
            <small>{format!("{last:.0}")}</small>
        </span>
    };
    Some(chart.into_any())
}
