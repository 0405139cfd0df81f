//! Two groups of games side by side.

use leptos::prelude::*;

use crate::app::continuations::lighting_row;
use crate::app::filters::{Binding, Subject};
use crate::app::overlays::job_bar;
use crate::app::state::{SearchTab, Searching};
use crate::app::widgets::{button, empty, share_bar, stone, win_bar};
use crate::app::words::{percent, t};
use crate::library::Filter;
use crate::study::{Comparison, Difference};

const ROWS: usize = 20;

/// Shows the games in which one group played a move.
fn show_games(searching: Searching, group: usize, next: Difference) {
    let mut search = searching.searches.get();
    // As a sequence, it leaves out the games that came to the same stones in another order.
    search.sketch.sequence.get_or_insert_default();
    search.sketch.follow(next.point, next.color);
    search.sketch.next = None;
    search.filter = searching.groups.read()[group].clone();
    searching.tab.set(SearchTab::Moves);
    searching.open(search);
}

fn table(searching: Searching, comparison: Comparison) -> AnyView {
    if comparison.moves.is_empty() {
        return empty(t!("neither-group-has-continuation"));
    }
    let size = untrack(|| searching.searches.with_sketch(|sketch| sketch.size));
    let row = |next: Difference| {
        let side = |group: usize| {
            let side = next.sides[group];
            let face = view! {
                {share_bar(side.share, percent(side.share))}
                {win_bar(side.record)}
            };
            let label = t!(
                "name-color-at-point",
                name = Binding::new(searching, Subject::Group(group)).name(),
                color = next.color,
                point = next.point.name(size),
                share = percent(side.share)
            );
            view! {
                <td>
                    {(side.count > 0)
                        .then(|| {
                            button(label).class("tally").figure(face).on(move || show_games(searching, group, next))
                        })}
                </td>
            }
        };
        let gap = format!("{:+.0}", (next.sides[1].share - next.sides[0].share) * 100.0)
            .replace("-0", "+0")
            .replace('-', "−");
        let cells = view! {
            <th scope="row">
                <span class="move">{stone(next.color)} {next.point.name(size)}</span>
            </th>
            {side(0)}
            {side(1)}
            <td class="figure">{gap}</td>
        };
        lighting_row(searching.navigation, next.point, cells.into_any())
    };
    let heading = |group: usize| {
        view! {
            <th>
                {format!("{}: {}", [t!("first"), t!("second")][group], t!("n-games", games = comparison.games[group]))}
            </th>
        }
    };
    view! {
        <table class="moves" aria-label=t!("differences")>
            <thead>
                <tr>
                    <th>{t!("move")}</th>
                    {heading(0)}
                    {heading(1)}
                    <th class="figure" title=t!("in-percentage-points")>
                        {t!("change")}
                    </th>
                </tr>
            </thead>
            <tbody>{comparison.moves.iter().copied().take(ROWS).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn pane(searching: Searching) -> AnyView {
    let Searching { engine, searches, .. } = searching;
    let (comparison, job) = engine
        .ask(move || Some(engine.link().compare(searches.get().sketch.query(), Box::new(searching.groups.get()))));
    let groups = [0, 1].map(|group| Binding::new(searching, Subject::Group(group)));
    let against_everyone = move || searching.groups.set([Filter::default(), searches.filter()]);
    view! {
        {groups
            .map(|group| {
                view! {
                    <div class="row chips">
                        {button(group.name()).hint(t!("choose-its-games")).on(move || group.show_form())}
                        {group.chips(t!("all-games"))}
                    </div>
                }
            })}
        <div class="row inline">
            {button(t!("before-and-since-2016")).on(move || searching.compare_eras())}
            {button(t!("everyone-against-current-filters"))
                .enabled(move || searches.filter() != Filter::default())
                .on(against_everyone)}
        </div>
        {move || {
            (searches.filter() != Filter::default())
                .then(|| {
                    view! { <p class="quiet">{t!("groups-have-filters-their")}</p> }
                })
        }}
        {job_bar(job, t!("comparing"))}
        {move || comparison.get().map(move |comparison| table(searching, comparison))}
    }
    .into_any()
}
