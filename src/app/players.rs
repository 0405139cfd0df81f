//! A page for each player.

use leptos::prelude::*;

use super::board::{Scene, thumbnail};
use super::state::Searching;
use super::widgets::{Button, button, empty, for_each_value, share_bar, stone, win_bar};
use super::words::{self, percent, share, t};
use super::{index, spellings};
use crate::go::Color;
use crate::library::{Filter, Role};
use crate::record::Mark;
use crate::study::{Favourite, Opponent, Player, YearRecord};

const FIRST_OPPONENTS: usize = 15;

/// The player's games, with that colour or either.
fn games_of(searching: Searching, name: &str, color: Option<Color>) -> Filter {
    let if_playing = |wanted| (color == wanted).then(|| name.to_owned());
    Filter {
        player: if_playing(None),
        black: if_playing(Some(Color::Black)),
        white: if_playing(Some(Color::White)),
        whole_names: true,
        ..index::filter(searching)
    }
}

fn leading_to(searching: Searching, button: Button, games: Filter) -> AnyView {
    button.on(move || searching.show(None, games.clone()))
}

fn favourites(searching: Searching, title: &'static str, favourites: Vec<Favourite>, filter: Filter) -> impl IntoView {
    let card = move |favourite: Favourite| {
        let filter = filter.clone();
        let own = match favourite.played {
            Some(_) => t!("of-moves-here", share = percent(favourite.share)),
            None => t!("share-of-games", share = percent(favourite.share)),
        };
        let everyone = t!("share-for-everyone", share = percent(favourite.average));
        let text = [own.as_str(), &everyone].join(t!("between-clauses"));
        let mut scene = Scene::of_query(&favourite.query);
        scene.cells.extend(favourite.played.map(|step| (step.point, Some(step.color).into())));
        scene.marks.extend(favourite.played.map(|step| (step.point, Mark::Triangle)));
        let face = view! {
            {thumbnail(scene, title.into())}
            {share_bar(favourite.share, own)}
            <span class="quiet">{share_bar(favourite.average, everyone)}</span>
        };
        button(text).class("card").figure(face).on(move || searching.show(Some(&favourite.query), filter.clone()))
    };
    let cards = (!favourites.is_empty()).then(|| favourites.into_iter().map(card).collect_view());
    cards.map(|cards| {
        view! {
            <h3>{title}</h3>
            <div class="cards">{cards}</div>
        }
    })
}

fn years(searching: Searching, player: &Player) -> AnyView {
    let most = player.years.iter().map(|year| year.games).max().unwrap_or(1);
    let Some((first, last)) =
        player.years.first().zip(player.years.last()).map(|(first, last)| (first.year, last.year))
    else {
        return ().into_any();
    };
    let every = [1, 2, 5, 10, 20, 50].into_iter().find(|every| (last - first) / every < 8).unwrap_or(100);
    let label = |year: u16| view! { <small>{year.is_multiple_of(every).then_some(year)}</small> };
    let column = |year: &YearRecord| {
        let date = format!("{:04}", year.year).parse().ok();
        let height = |games| format!("{:.1}%", share(games, most) * 100.0);
        let face = view! {
            <span class="stack">
                <span class="lost" style:height=height(year.games - year.record.won)></span>
                <span class="won" style:height=height(year.record.won)></span>
            </span>
            {label(year.year)}
        };
        let text = t!(
            "n-games-won-lost",
            year = year.year.to_string(),
            games = year.games,
            won = year.record.won,
            lost = year.record.lost
        );
        leading_to(
            searching,
            button(text).class("column").figure(face),
            Filter { from: date, to: date, ..games_of(searching, &player.name, None) },
        )
    };
    let slot = |year: u16| match player.years.iter().find(|played| played.year == year) {
        Some(played) => column(played),
        None => view! {
            <span class="column">
                <span class="stack"></span>
                {label(year)}
            </span>
        }
        .into_any(),
    };
    view! {
        <h3>
            {t!("by-year")}<small>{t!("solid-part-was-won", first = first.to_string(), last = last.to_string())}</small>
        </h3>
        <div class="columns">{(first..=last).map(slot).collect_view()}</div>
    }
    .into_any()
}

fn profile(searching: Searching, player: Player) -> AnyView {
    let name = player.name.clone();
    let with_color = |color: Color| {
        let face = view! {
            {stone(color)}
            <span>{t!("with-color", color = color)}</span>
            {win_bar(player.records[color])}
        };
        leading_to(
            searching,
            button(t!("games-with-color", color = color)).class("record").figure(face),
            games_of(searching, &name, Some(color)),
        )
    };
    let moves_of = |role| Filter { moves_of: Some(role), ..games_of(searching, &name, None) };
    let shows_all = RwSignal::new(player.opponents.len() <= FIRST_OPPONENTS);
    let opponents = player.opponents.clone();
    let own = name.clone();
    let opponent = move |opponent: &Opponent| {
        let other = opponent.name.clone();
        let filter = Filter { opponent: Some(opponent.name.clone()), ..games_of(searching, &own, None) };
        view! {
            <tr>
                <td>
                    {button(words::player(&other))
                        .class("link")
                        .on(move || searching.navigation.show_player(other.clone()))}
                </td>
                <td>{leading_to(searching, button(t!("n-games", games = opponent.games)).class("link"), filter)}</td>
                <td>{win_bar(opponent.record)}</td>
            </tr>
        }
    };
    view! {
        <div class="row">
            <h2>{words::player(&name)}</h2>
            {leading_to(searching, button(t!("n-games", games = player.games)), games_of(searching, &name, None))}
            {Color::BOTH.map(with_color)}
        </div>
        {years(searching, &player)}
        {favourites(
            searching,
            t!("favourite-openings-with-black"),
            player.openings.black.clone(),
            games_of(searching, &name, Some(Color::Black)),
        )}
        {favourites(
            searching,
            t!("favourite-openings-with-white"),
            player.openings.white.clone(),
            games_of(searching, &name, Some(Color::White)),
        )}
        {favourites(searching, t!("own-moves-in-corners"), player.own_moves.clone(), moves_of(Role::Player))}
        {favourites(
            searching,
            t!("opponents-moves-in-corners"),
            player.opponent_moves.clone(),
            moves_of(Role::Opponent),
        )}
        <h3>{t!("opponents")}<small>{t!("opponents-in-all", opponents = player.opponents.len())}</small></h3>
        <table>
            <thead>
                <tr>
                    <th>{t!("opponent")}</th>
                    <th>{t!("played-players")}</th>
                    <th>{t!("name-won", name = words::player(&name))}</th>
                </tr>
            </thead>
            <tbody>
                {move || {
                    opponents
                        .iter()
                        .take(if shows_all.get() { usize::MAX } else { FIRST_OPPONENTS })
                        .map(&opponent)
                        .collect_view()
                }}
            </tbody>
        </table>
        {move || {
            (!shows_all.get())
                .then(|| {
                    view! { <div class="row">{button(t!("show-all-opponents")).on(move || shows_all.set(true))}</div> }
                })
        }}
        {spellings::of_player(searching.engine, &player)}
    }
    .into_any()
}

pub fn screen(searching: Searching) -> AnyView {
    let Searching { engine, navigation, .. } = searching;
    let name = move || Some(navigation.player.get()).filter(|name| !name.is_empty());
    let (player, _) = engine.ask(move || Some(engine.link().player(name()?, index::filter(searching))));
    let page = move |player| match player {
        Some(Some(player)) => profile(searching, player),
        Some(None) => empty(t!("no-game-player-in")),
        None if name().is_some() => ().into_any(),
        None => empty(t!("choose-player-see-their")),
    };
    let find = move |typed| engine.link().players(typed, index::filter(searching));
    let page = for_each_value(move || player.get(), page);
    index::screen(searching, t!("find-a-player"), navigation.player, find, spellings::offers(searching), page)
}
