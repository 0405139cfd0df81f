//! What someone sees who has no games yet, or has not begun to search.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::state::{App, Job, Search, Searching};
use crate::app::widgets::{button, for_each_value};
use crate::app::words::{self, t};
use crate::app::{choosers, help, offers};
use crate::library::Filter;
use crate::study::SavedSearch;

/// Bundled searches, the most inviting first. The shapes at the end are found in any games.
#[rustfmt::skip]
const EXAMPLES: [&str; 9] = [
    "Knight’s approach", "Low Chinese", "3-3 invasion, knight’s move", "Low approach", "Early 3-3 invasion", "Nirensei",
    "Ponnuki", "Crosscut", "Ko",
];
const SHOWN: usize = 3;
/// An example needs so many games, or a tenth of a small library.
const ENOUGH: usize = 12;

fn candidates() -> impl Iterator<Item = (String, Search)> {
    let bundled = SavedSearch::bundled();
    EXAMPLES.into_iter().filter_map(move |name| {
        let saved = bundled.iter().find(|saved| saved.name == name)?;
        Some((words::bundled(saved).name, saved.inquiry().ok()?))
    })
}

fn examples(searching: Searching) -> AnyView {
    let engine = searching.engine;
    let chosen = RwSignal::new(Vec::new());
    let job = Job::new(searching.notices);
    let games = Memo::new(move |_| engine.of_status(|status| status.library.games + status.starter));
    Effect::new(move || {
        let games = games.get();
        job.run(async move {
            let mut found = Vec::new();
            for (name, search) in candidates() {
                // With no games yet, they are for those that are offered.
                let glance = engine.link().glance(search.sketch.query(), Filter::default());
                if games == 0 || glance.run().await?.games as usize >= ENOUGH.min(games / 10 + 1) {
                    found.push((name, search));
                }
                if found.len() == SHOWN {
                    break;
                }
            }
            chosen.set(found);
            Ok(())
        });
    });
    let card = move |(name, search): (String, Search)| {
        let face = view! {
            {thumbnail(Scene::of_sketch(&search.sketch), name.clone())}
            <span>{name.clone()}</span>
        };
        button(t!("try-name", name = name))
            .class("example")
            .figure(face)
            .once()
            .on(move || searching.open(search.clone()))
    };
    view! {
        <div class="examples" role="group" aria-label=t!("examples")>
            {move || chosen.get().into_iter().map(card).collect_view()}
        </div>
    }
    .into_any()
}

fn starter_note(starter: usize) -> Option<AnyView> {
    let is_hosts = document().document_element().is_some_and(|root| root.has_attribute("data-own-starter"));

    let note = match is_hosts {
        true => t!("until-then-you-searching", games = starter).into_any(),
        false => (t!("until-then-you-searching-n", games = starter), help::archive_link()).into_any(),
    };
    (starter > 0).then_some(note)
}

/// The examples come only on the empty board, so that they do not stand in the way of a link's search.
pub fn card(app: App) -> AnyView {
    let App { engine, searching, importing, offers, .. } = app;
    let stage = move || {
        let starter = engine.of_status(|status| status.library.collections.is_empty().then_some(status.starter))?;
        Some((starter, searching.searches.get() == Search::default()))
    };
    let has_offers = move || offers.all.read().as_ref().is_some_and(|all| !all.is_empty());
    for_each_value(stage, move |stage| match stage {
        None => ().into_any(),
        Some((starter, false)) if starter > 0 => view! {
            <div class="welcome brief">
                {offers::list(offers)} <div class="row">
                    <span class="quiet">{t!("these-are-sample-games")}</span>
                    {choosers::choosers(importing)}
                </div>
            </div>
        }
        .into_any(),
        Some((starter, is_blank)) => view! {
            <div class="welcome">
                <h2>{if is_blank { t!("put-stones-on-board") } else { t!("add-some-games-search") }}</h2>
                {offers::list(offers)}
                {is_blank.then(|| examples(searching))}
                <p class="quiet">
                    {move || if has_offers() { t!("or-add-your-own") } else { t!("add-your-games") }}
                    <span class="with-mouse">" " {t!("you-can-drop-folder")}</span> " " {t!("they-never-leave-device")}
                    " " {starter_note(starter)}
                </p>
                <div class="row">{choosers::choosers(importing)}</div>
            </div>
        }
        .into_any(),
    })
}

/// The examples alone, under the continuations of the empty board, until the user has searched for anything.
pub fn suggestions(searching: Searching) -> AnyView {
    let is_wanted = move || {
        let has_games = searching.engine.of_status(|status| status.library.games > 0);
        has_games && searching.searches.recent.read().is_empty() && searching.searches.get() == Search::default()
    };
    for_each_value(is_wanted, move |is_wanted| is_wanted.then(|| examples(searching)).into_any())
}
