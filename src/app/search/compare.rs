//! Two groups of games side by side.

use leptos::prelude::*;

use super::moves::lighting_row;
use super::state::Tab;
use crate::app::filters::Binding;
use crate::app::state::{app, ask, engine};
use crate::app::widgets::{button, empty, job_bar, share_bar, stone, win_bar};
use crate::app::words::{counted, percent};
use crate::library::Filter;
use crate::study::{Comparison, Difference};

const ROWS: usize = 20;

fn eras() -> [Filter; 2] {
    [Filter { to: "2015".parse().ok(), ..Filter::default() }, Filter { from: "2016".parse().ok(), ..Filter::default() }]
}

fn groups() -> [Filter; 2] {
    app().searching.groups.get().unwrap_or_else(eras)
}

fn set_group<const GROUP: usize>(filter: Filter) {
    let mut groups = untrack(groups);
    groups[GROUP] = filter;
    app().searching.groups.set(Some(groups));
}

const GROUPS: [Binding; 2] = [
    Binding { name: "First group", get: || groups()[0].clone(), set: set_group::<0> },
    Binding { name: "Second group", get: || groups()[1].clone(), set: set_group::<1> },
];

/// Shows the games in which one group played a move.
fn show_games(group: usize, next: Difference) {
    let mut inquiry = app().inquiries.get();
    inquiry.sketch.play(next.point, next.color);
    (inquiry.filter, inquiry.sketch.next) = (groups()[group].clone(), None);
    app().searching.tab.set(Tab::Moves);
    app().inquiries.open(inquiry);
}

fn table(comparison: Comparison) -> AnyView {
    if comparison.moves.is_empty() {
        return empty("Neither group has a continuation of this pattern.");
    }
    let size = untrack(|| app().inquiries.with_sketch(|sketch| sketch.size));
    let row = |next: Difference| {
        let side = |group: usize| {
            let side = next.sides[group];
            let face = view! { {share_bar(side.share, percent(side.share))} {win_bar(side.record)} };
            let label = format!(
                "{}, {} at {}: {}",
                GROUPS[group].name,
                next.color.name(),
                next.point.name(size),
                percent(side.share)
            );
            view! { <td>{(side.count > 0).then(|| button(label).class("tally").figure(face).on(move || show_games(group, next)))}</td> }
        };
        let gap = format!("{:+.0}", (next.sides[1].share - next.sides[0].share) * 100.0)
            .replace("-0", "+0")
            .replace('-', "−");
        let cells = view! { <th scope="row"><span class="move">{stone(next.color)} {next.point.name(size)}</span></th>{side(0)}{side(1)}<td class="figure">{gap}</td> };
        lighting_row(next.point, cells.into_any())
    };
    let heading = |group: usize| view! { <th>{format!("{}: {}", ["First", "Second"][group], counted(comparison.games[group], "game"))}</th> };
    view! {
        <table class="moves" aria-label="Differences">
            <thead><tr><th>"Move"</th>{heading(0)}{heading(1)}<th class="figure" title="In percentage points">"Change"</th></tr></thead>
            <tbody>{comparison.moves.iter().copied().take(ROWS).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn pane() -> AnyView {
    let (comparison, job) = ask(|| Some(engine().compare(app().inquiries.get().sketch.query(), Box::new(groups()))));
    let against_everyone = || app().searching.groups.set(Some([Filter::default(), app().inquiries.filter()]));
    view! {
        {GROUPS.map(|group| view! { <div class="row chips">{button(group.name).hint("Choose its games").on(move || group.show_form())} {group.chips("All games")}</div> })}
        <div class="row inline">
            {button("Before and since 2016").on(|| app().searching.groups.set(None))}
            {button("Everyone against the current filters").enabled(|| app().inquiries.filter() != Filter::default()).on(against_everyone)}
        </div>
        {|| (app().inquiries.filter() != Filter::default()).then(|| view! { <p class="quiet">"The groups have filters of their own. Those above apply to the game list."</p> })}
        {job_bar(job, "Comparing")}
        {move || comparison.get().map(table)}
    }
    .into_any()
}
