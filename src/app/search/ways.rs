//! The commonest ways in which the pattern was reached.

use leptos::prelude::*;

use super::state::Tab;
use crate::app::board::{Scene, thumbnail};
use crate::app::state::{app, ask, engine};
use crate::app::widgets::{button, empty, job_bar, share_bar};
use crate::app::words::{counted, share};
use crate::search::Way;

fn cards(ways: Vec<Way>) -> AnyView {
    let most = ways.first().map_or(1, |way| way.hits);
    if ways.iter().all(|way| way.query.sequence.is_empty()) {
        return empty("Set up a pattern that games have reached, and see here in which orders its stones were played.");
    }
    let card = |way: Way| {
        let moves: Vec<_> = way
            .query
            .sequence
            .iter()
            .take(20)
            .map(|step| format!("{} {}", step.color.name(), step.point.name(way.query.size)))
            .collect();
        let face = view! { {thumbnail(Scene::of_query(&way.query), "The moves in order".into())} {share_bar(share(way.hits, most), counted(way.hits, "hit"))} };
        button(format!("{}: {}", counted(way.hits, "hit"), moves.join(", "))).class("card").figure(face).on(move || {
            app().searching.tab.set(Tab::Moves);
            app().inquiries.show(Some(&way.query), app().inquiries.filter());
        })
    };
    view! { <h2 class="minor">"How this pattern was reached"</h2><div class="cards">{ways.into_iter().map(card).collect_view()}</div> }.into_any()
}

pub fn pane() -> AnyView {
    let (ways, job) =
        ask(|| Some(app().inquiries.get()).map(|inquiry| engine().ways(inquiry.sketch.query(), inquiry.filter)));
    view! { {job_bar(job, "Following the games")} {move || ways.get().map(cards)} }.into_any()
}
