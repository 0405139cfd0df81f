//! The commonest ways in which the pattern was reached.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::overlays::job_bar;
use crate::app::state::{SearchTab, Searching};
use crate::app::widgets::{button, empty, share_bar};
use crate::app::words::{Words, share, t};
use crate::search::Way;

fn cards(searching: Searching, ways: Vec<(Way, bool)>) -> AnyView {
    let most = ways.first().map_or(1, |(way, _)| way.hits);
    if ways.iter().all(|(way, _)| way.query.sequence.is_empty()) {
        return empty(t!("set-up-pattern-games"));
    }
    let card = |(way, is_exact): (Way, bool)| {
        let moves: Vec<_> = way
            .query
            .sequence
            .iter()
            .take(20)
            .map(|step| format!("{} {}", step.color.words(), step.point.name(way.query.size)))
            .collect();
        let face = view! {
            {thumbnail(Scene::of_query(&way.query), t!("the-moves-in-order").into())}
            {share_bar(share(way.hits, most), t!("n-hits", hits = way.hits))}
        };
        if !is_exact {
            return view! { <div class="card">{face}<small>{t!("with-capture-from-outside")}</small></div> }.into_any();
        }
        button(format!("{}: {}", t!("n-hits", hits = way.hits), moves.join(", "))).class("card").figure(face).once().on(
            move || {
                searching.tab.set(SearchTab::Moves);
                searching.show(Some(&way.query), searching.searches.filter());
            },
        )
    };
    view! { <div class="cards">{ways.into_iter().map(card).collect_view()}</div> }.into_any()
}

pub fn pane(searching: Searching) -> AnyView {
    let (ways, job) = searching.engine.ask(move || {
        Some(searching.searches.get()).map(|search| searching.engine.link().ways(search.sketch.query(), search.filter))
    });
    view! {
        {job_bar(job, t!("following-the-games"))}
        {move || ways.get().map(move |ways| cards(searching, ways))}
    }
    .into_any()
}
