//! A page for each tournament.

use leptos::prelude::*;

use super::index;
use super::state::{Documents, Searching};
use super::widgets::{button, empty, for_each_value, select, stone};
use super::words::counted;
use crate::go::Color;
use crate::library::GameRow;
use crate::library::ids::RecordId;
use crate::record::Winner;
use crate::study::jobs::{Event, Round};

fn game(documents: Documents, (row, record): (GameRow, RecordId), is_of_match: bool) -> impl IntoView {
    let player = |color: Color, name: &Option<String>| {
        let has_won = row.winner.and_then(Winner::color) == Some(color);
        view! { <span class:winner=has_won>{stone(color)} " " {name.clone().unwrap_or_else(|| "?".into())}</span> }
    };
    let face = view! {
        {is_of_match.then(|| view! { <small>{row.round.clone()}</small> })}
        {player(Color::Black, &row.black)}
        {player(Color::White, &row.white)}
        <span>{if row.winner == Some(Winner::Draw) { Some("Draw".into()) } else { row.result.clone() }}</span>
        <small>{row.date.map(|date| date.to_string())}</small>
    };
    view! {
        <li>
            {button("Open")
                .class("pairing")
                .figure(face)
                .once()
                .on(move || documents.notices.attempt(documents.open_listed(record, None)))}
        </li>
    }
}

fn score_text([(leader, wins), (other, losses)]: &[(String, u32); 2]) -> String {
    format!("{leader} {wins}–{losses} {other}")
}

fn round(documents: Documents, Round { name, score, games }: Round, is_open: bool) -> impl IntoView {
    let is_match = score.is_some();
    let summary = score.as_ref().map_or_else(|| counted(games.len(), "game"), score_text);
    view! {
        <details class="folder" open=is_open || is_match>
            <summary>
                {if name.is_empty() { "Games".to_owned() } else { name }} " " <span class:quiet=!is_match class="score">
                    {summary}
                </span>
            </summary>
            <ul class="pairings">{games.into_iter().map(|one| game(documents, one, is_match)).collect_view()}</ul>
        </details>
    }
}

fn page(searching: Searching, documents: Documents, Event { name, editions, shown, rounds }: Event) -> AnyView {
    let navigation = searching.navigation;
    let title = editions[shown].title.clone();
    let listed: usize = rounds.iter().map(|round| round.games.len()).sum();
    let cut = (listed < editions[shown].games)
        .then(|| empty(format!("Only {} are listed. Filters narrow them down.", counted(listed, "game"))));
    let partial = (index::filter(searching) != Default::default())
        .then(|| empty("Scores count only the games that pass the filters."));
    let choices = editions.iter().map(|edition| {
        let year = edition.last_year.map(|year| year.to_string()).filter(|year| !edition.title.contains(year));
        let parts = [Some(edition.title.clone()), year, Some(counted(edition.games, "game"))];
        (edition.title.clone(), parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    });
    let is_short = listed <= 20 || rounds.len() == 1;
    // The final stands last, which in a long event is out of sight.
    let outcome = rounds
        .last()
        .filter(|_| !is_short)
        .and_then(|last| Some(format!("{}: {}", last.name, score_text(last.score.as_ref()?))));
    view! {
        <div class="row">
            <h2>{name}</h2>
            <span class="bare">
                {select("Edition", choices, move || title.clone(), move |title| navigation.event.set(title))}
            </span>
        </div>
        {partial}
        {outcome.map(|outcome| view! { <p class="score">{outcome}</p> })}
        <div>{rounds.into_iter().map(|one| round(documents, one, is_short)).collect_view()}</div>
        {cut}
    }
    .into_any()
}

pub fn screen(searching: Searching, documents: Documents) -> AnyView {
    let Searching { engine, navigation, .. } = searching;
    let name = move || Some(navigation.event.get()).filter(|name| !name.is_empty());
    let (event, _) = engine.ask(move || Some(engine.link().event(name()?, index::filter(searching))));
    let page = move |event| match event {
        Some(Some(event)) => page(searching, documents, event),
        Some(None) => empty("No game of this event is in the library and passes the filters."),
        None if name().is_some() => ().into_any(),
        None => empty("Choose an event to see its editions, rounds and matches."),
    };
    let find = move |typed| engine.link().series(typed, index::filter(searching));
    index::screen(searching, "Find an event", navigation.event, find, for_each_value(move || event.get(), page))
}
