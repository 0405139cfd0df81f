//! Earlier searches as small boards.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::filters;
use crate::app::state::{Recent, app};
use crate::app::widgets::{Icon, button, empty};
use crate::study::Inquiry;

fn card(Recent { search, pinned }: Recent) -> Option<AnyView> {
    let (inquiry, inquiries, deleted) = (Inquiry::from_fragment(&search).ok()?, app().inquiries, search.clone());
    let (filters, stones) = (
        filters::describe(&inquiry.filter),
        crate::app::words::counted(inquiry.sketch.board().stones().count(), "stone"),
    );
    let face =
        view! { {thumbnail(Scene::of_sketch(&inquiry.sketch), stones.clone())} <small>{filters.clone()}</small> };
    let delete = move || {
        inquiries.pin(deleted.clone(), false);
        inquiries.change_recent(|recent| recent.retain(|entry| entry.search != deleted));
    };
    let card = view! {
        <div class="recent">
            {button(format!("Restore the search with {stones} {filters}")).class("card").figure(face).on(move || inquiries.open(inquiry.clone()))}
            <div class="row">
                {button("Pin").icon(Icon::PIN).pressed(move || pinned).on(move || inquiries.pin(search.clone(), !pinned))}
                {button("Delete").icon(Icon::TRASH).on(delete)}
            </div>
        </div>
    };
    Some(card.into_any())
}

pub fn pane() -> AnyView {
    let cards = || {
        let mut recent = app().inquiries.recent.get();
        recent.sort_by_key(|entry| !entry.pinned);
        if recent.is_empty() {
            return empty("Your searches will appear here. Place a stone to make the first.");
        }
        view! { <div class="cards small">{recent.into_iter().filter_map(card).collect_view()}</div> }.into_any()
    };
    cards.into_any()
}
