//! The novelties that recur in one collection against another.

use leptos::prelude::*;

use crate::app::continuations::departure;
use crate::app::filters::of_collection;
use crate::app::overlays::job_bar;
use crate::app::state::{Job, Searching};
use crate::app::widgets::{button, empty, for_each_value, select};
use crate::app::words::counted;
use crate::library::Filter;
use crate::library::ids::CollectionId;
use crate::search::Query;
use crate::worker::protocol::Habit;

fn card(searching: Searching, found: Habit, [mine, _]: [Filter; 2]) -> AnyView {
    let (board, others) = departure(searching.settings, &found.query, Some(found.played), &found.known);
    let played = Query { sequence: vec![found.played], ..found.query.clone() };
    let title = format!(
        "△ {} {} in {}",
        found.played.color.name(),
        found.played.point.name(found.query.size),
        counted(found.games, "game")
    );
    view! {
        <div class="finding">
            {button(format!("Show the games: {title}"))
                .class("card")
                .figure(board)
                .on(move || searching.show(Some(&played), mine.clone()))} <div>
                <h3>{title}</h3>
                <p>{others}</p>
                {button(format!("Known from {}", counted(found.known.games, "game")))
                    .class("link")
                    .on(move || searching.show(Some(&found.query), found.reference.clone()))}
            </div>
        </div>
    }
    .into_any()
}

/// `names` are the collections that are on, the smallest first.
fn form(searching: Searching, names: Vec<(CollectionId, String)>) -> AnyView {
    let [first, .., last] = &names[..] else {
        return empty(
            "With your games in one collection and professional games in another, this ranks the ways in which you most often leave known play.",
        );
    };
    let chosen = [first, last].map(|name| RwSignal::new(name.clone()));
    let found = RwSignal::new(None);
    let job = Job::new(searching.notices);
    // They would be about another library, or other collections.
    Effect::watch(
        move || (searching.engine.version.get(), chosen.map(|chosen| chosen.get())),
        move |_, _, _| found.set(None),
        false,
    );
    let run = move || {
        let filters = chosen.map(|chosen| chosen.get()).map(|(id, name)| of_collection(id, name));
        job.run(async move {
            job.follow(searching.engine.link().departures(Box::new(filters.clone())))
                .await
                .map(|departures| found.set(Some((departures, filters))))
        });
    };
    let choice = |label, name: RwSignal<(CollectionId, String)>| {
        select(
            label,
            names.iter().map(|name| (name.clone(), name.1.clone())),
            move || name.get(),
            move |chosen| name.set(chosen),
        )
    };
    let cards = move |(departures, filters): (Vec<Habit>, [Filter; 2])| match departures.is_empty() {
        true => empty("These games never leave the play of the others."),
        false => view! {
            <div class="findings">
                {departures.into_iter().map(|found| card(searching, found, filters.clone())).collect_view()}
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="row end">
            {choice("My games", chosen[0])} {choice("Known play", chosen[1])} {button("Rank the departures").on(run)}
        </div>
        {job_bar(job, "Going through the games")}
        {move || found.get().map(cards)}
    }
    .into_any()
}

pub fn section(searching: Searching) -> impl IntoView {
    let names = move || {
        let mut collections = searching.engine.collections();
        collections.sort_by_key(|collection| collection.games);
        collections
            .into_iter()
            .filter(|collection| collection.enabled)
            .map(|collection| (collection.id, collection.name))
            .collect::<Vec<_>>()
    };
    view! {
        <section aria-label="Recurring novelties">
            <h2>"Recurring novelties"</h2>
            {for_each_value(names, move |names| form(searching, names))}
        </section>
    }
}
