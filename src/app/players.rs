//! A page for each player.

use leptos::prelude::*;

use super::board::{Scene, thumbnail};
use super::index;
use super::outcome::failure;
use super::state::{Engine, Searching};
use super::widgets::{Button, Icon, button, empty, field, for_each_value, share_bar, stone, win_bar};
use super::words::{counted, number, percent, share};
use crate::go::Color;
use crate::library::{Filter, Role};
use crate::record::Mark;
use crate::study::{Favourite, Opponent, Player, YearRecord};

const FIRST_OPPONENTS: usize = 15;

fn merge(engine: Engine, spelling: String, name: String) {
    engine.notices.attempt(async move {
        let known = engine.link().known_name(spelling.clone()).run().await?;
        let spelling = known.ok_or_else(|| failure(format!("no game has a player named “{spelling}”")))?;
        if spelling == name {
            return Err(failure("that is this player’s name already"));
        }
        engine.link().merge_players(spelling.clone(), name.clone()).run().await?;
        engine.notices.tell(format!("The games of {spelling} now count as those of {name}"));
        Ok(())
    });
}

fn separate(engine: Engine, spelling: String) {
    engine.notices.attempt(engine.link().merge_players(spelling.clone(), spelling).run());
}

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
        let whole = if favourite.played.is_some() { "of moves here" } else { "of games" };
        let text = format!("{} {whole}; {} for everyone", percent(favourite.share), percent(favourite.average));
        let mut scene = Scene::of_query(&favourite.query);
        scene.cells.extend(favourite.played.map(|step| (step.point, Some(step.color).into())));
        scene.marks.extend(favourite.played.map(|step| (step.point, Mark::Triangle)));
        let face = view! {
            {thumbnail(scene, title.into())}
            {share_bar(favourite.share, format!("{} {whole}", percent(favourite.share)))}
            <span class="quiet">
                {share_bar(favourite.average, format!("{} for everyone", percent(favourite.average)))}
            </span>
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
        let text = format!(
            "{}: {}, {} won, {} lost",
            year.year,
            counted(year.games, "game"),
            year.record.won,
            year.record.lost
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
        <h3>"By year"<small>{format!(" {first} to {last}; the solid part was won")}</small></h3>
        <div class="columns">{(first..=last).map(slot).collect_view()}</div>
    }
    .into_any()
}

fn spellings(engine: Engine, player: &Player) -> AnyView {
    let typed = RwSignal::new(String::new());
    let name = player.name.clone();
    let (found, _) = engine.ask(move || {
        Some(typed.get()).filter(|typed| typed.len() > 1).map(|typed| engine.link().suggest(false, typed))
    });
    let chip = |spelling: String| {
        let remove = button(format!("Separate {spelling}")).icon(Icon::CLOSE);
        view! { <span class="chip">{spelling.clone()} {remove.on(move || separate(engine, spelling.clone()))}</span> }
    };
    view! {
        <h3>"Spellings"</h3>
        <div class="row end">
            {field("Another spelling of this name")
                .suggest(move || found.get().into_iter().flatten().map(|(name, _)| name).collect())
                .edit(typed)}
            {button("Merge")
                .enabled(move || !typed.read().trim().is_empty())
                .on(move || merge(engine, typed.get().trim().to_owned(), name.clone()))}
            {player.spellings.iter().cloned().map(chip).collect_view()}
        </div>
    }
    .into_any()
}

fn profile(searching: Searching, player: Player) -> AnyView {
    let name = player.name.clone();
    let with_color = |color: Color| {
        let face = view! {
            {stone(color)}
            <span>{format!("With {}", color.name())}</span>
            {win_bar(player.records[color])}
        };
        leading_to(
            searching,
            button(format!("Games with {}", color.name())).class("record").figure(face),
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
                    {button(other.clone()).class("link").on(move || searching.navigation.show_player(other.clone()))}
                </td>
                <td>{leading_to(searching, button(counted(opponent.games, "game")).class("link"), filter)}</td>
                <td>{win_bar(opponent.record)}</td>
            </tr>
        }
    };
    view! {
        <div class="row">
            <h2>{name.clone()}</h2>
            {leading_to(searching, button(counted(player.games, "game")), games_of(searching, &name, None))}
            {Color::BOTH.map(with_color)}
        </div>
        {years(searching, &player)}
        {favourites(
            searching,
            "Favourite openings with Black",
            player.openings.black.clone(),
            games_of(searching, &name, Some(Color::Black)),
        )}
        {favourites(
            searching,
            "Favourite openings with White",
            player.openings.white.clone(),
            games_of(searching, &name, Some(Color::White)),
        )}
        {favourites(searching, "Own moves in the corners", player.own_moves.clone(), moves_of(Role::Player))}
        {favourites(
            searching,
            "Opponents’ moves in the corners",
            player.opponent_moves.clone(),
            moves_of(Role::Opponent),
        )}
        <h3>"Opponents"<small>{format!(" {} in all", number(player.opponents.len()))}</small></h3>
        <table>
            <thead>
                <tr>
                    <th>"Opponent"</th>
                    <th>"Played"</th>
                    <th>{format!("{name} won")}</th>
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
                    view! { <div class="row">{button("Show all opponents").on(move || shows_all.set(true))}</div> }
                })
        }}
        {spellings(searching.engine, &player)}
    }
    .into_any()
}

pub fn screen(searching: Searching) -> AnyView {
    let Searching { engine, navigation, .. } = searching;
    let name = move || Some(navigation.player.get()).filter(|name| !name.is_empty());
    let (player, _) = engine.ask(move || Some(engine.link().player(name()?, index::filter(searching))));
    let page = move |player| match player {
        Some(Some(player)) => profile(searching, player),
        Some(None) => empty("No game of this player is in the library and passes the filters."),
        None if name().is_some() => ().into_any(),
        None => empty("Choose a player to see their record, opponents and favourite openings."),
    };
    let find = move |typed| engine.link().players(typed, index::filter(searching));
    index::screen(searching, "Find a player", navigation.player, find, for_each_value(move || player.get(), page))
}
