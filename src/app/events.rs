//! A page for each tournament.

use leptos::prelude::*;

use super::index;
use super::state::{Documents, Searching};
use super::widgets::{button, empty, for_each_value, select, stone};
use super::words::{self, Words, t};
use crate::go::Color;
use crate::library::GameRow;
use crate::library::ids::RecordId;
use crate::record::Winner;
use crate::study::jobs::{Event, Round};

fn game(documents: Documents, (row, record): (GameRow, RecordId), is_of_match: bool) -> impl IntoView {
    let player = |color: Color, name: &Option<String>| {
        let has_won = row.winner.and_then(Winner::color) == Some(color);
        view! { <span class:winner=has_won>{stone(color)} " " {words::player(name.as_deref().unwrap_or("?"))}</span> }
    };
    let face = view! {
        {is_of_match.then(|| view! { <small>{row.round.clone()}</small> })}
        {player(Color::Black, &row.black)}
        {player(Color::White, &row.white)}
        <span>{row.result.as_deref().map(words::result)}</span>
        <small>{row.date.map(|date| date.words())}</small>
    };
    view! {
        <li>
            {button(t!("open"))
                .class("pairing")
                .figure(face)
                .once()
                .on(move || documents.notices.attempt(documents.open_listed(record, None)))}
        </li>
    }
}

fn score_text([(leader, wins), (other, losses)]: &[(String, u32); 2]) -> String {
    format!("{} {wins}–{losses} {}", words::player(leader), words::player(other))
}

fn round(documents: Documents, Round { name, score, games }: Round, is_open: bool) -> impl IntoView {
    let is_match = score.is_some();
    let summary = score.as_ref().map_or_else(|| t!("n-games", games = games.len()), score_text);
    view! {
        <details class="folder" open=is_open || is_match>
            <summary>
                {if name.is_empty() { t!("games").to_owned() } else { name }} " "
                <span class:quiet=!is_match class="score">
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
    let cut = (listed < editions[shown].games).then(|| empty(t!("only-n-games-listed", games = listed)));
    let partial = (index::filter(searching) != Default::default()).then(|| empty(t!("scores-count-only-games")));
    let choices = editions.iter().map(|edition| {
        let year = edition.last_year.map(|year| year.to_string()).filter(|year| !edition.title.contains(year));
        let parts = [Some(edition.title.clone()), year, Some(t!("n-games", games = edition.games))];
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
                {select(t!("edition"), choices, move || title.clone(), move |title| navigation.event.set(title))}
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
        Some(None) => empty(t!("no-game-event-in")),
        None if name().is_some() => ().into_any(),
        None => empty(t!("choose-event-see-editions")),
    };
    let find = move |typed| engine.link().series(typed, index::filter(searching));
    index::screen(
        searching,
        t!("find-an-event"),
        navigation.event,
        find,
        ().into_any(),
        for_each_value(move || event.get(), page),
    )
}
