//! Earlier searches as small boards.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::filters;
use crate::app::state::{Recent, Search, Searching};
use crate::app::widgets::{Icon, button, empty};
use crate::app::words::t;

fn card(searching: Searching, Recent { search: fragment, pinned }: Recent) -> Option<AnyView> {
    let searches = searching.searches;
    let search = Search::from_fragment(&fragment).ok()?;
    let deleted = fragment.clone();
    let filters = filters::describe(searching.engine, &search.filter);
    let stones = crate::app::words::t!("n-stones", stones = search.sketch.board().stones().count());
    let face = view! {
        {thumbnail(Scene::of_sketch(&search.sketch), stones.clone())}
        <small>{filters.clone()}</small>
    };
    let delete = move || {
        searches.pin(deleted.clone(), false);
        searches.change_recent(|recent| recent.retain(|entry| entry.search != deleted));
    };
    let card = view! {
        <div class="recent">
            {button(t!("restore-the-search-with", stones = stones, filters = filters))
                .class("card")
                .figure(face)
                .on(move || searching.open(search.clone()))}
            <div class="row">
                {button(t!("pin"))
                    .icon(Icon::PIN)
                    .pressed(move || pinned)
                    .on(move || searches.pin(fragment.clone(), !pinned))}
                {button(t!("delete")).icon(Icon::TRASH).once().on(delete)}
            </div>
        </div>
    };
    Some(card.into_any())
}

pub fn pane(searching: Searching) -> AnyView {
    let cards = move || {
        let mut recent = searching.searches.recent.get();
        recent.sort_by_key(|entry| !entry.pinned);
        if recent.is_empty() {
            return empty(t!("your-searches-will-appear"));
        }
        view! {
            <div class="cards small">
                {recent.into_iter().filter_map(move |recent| card(searching, recent)).collect_view()}
            </div>
        }
        .into_any()
    };
    cards.into_any()
}
