//! Joining and parting the spellings of a player's name.

use leptos::prelude::*;

use super::outcome::failure;
use super::state::{Engine, Searching};
use super::widgets::{Icon, button, empty, field};
use super::words::t;
use crate::library::LikelySpelling;
use crate::library::spellings::table;
use crate::study::Player;

/// The offers that are shown at a time.
const SHOWN: usize = 200;

fn merge(engine: Engine, spelling: String, name: String) {
    engine.notices.attempt(async move {
        let known = engine.link().known_name(spelling.clone()).run().await?;
        let spelling = known.ok_or_else(|| failure(t!("no-game-has-player", spelling = spelling)))?;
        if spelling == name {
            return Err(failure(t!("players-name-already")));
        }
        engine.link().merge_players(vec![(spelling.clone(), name.clone())]).run().await?;
        engine.notices.tell(t!("games-now-count-as", spelling = spelling, name = name));
        Ok(())
    });
}

fn separate(engine: Engine, spelling: String) {
    engine.notices.attempt(engine.link().merge_players(vec![(spelling.clone(), spelling)]).run());
}

pub fn of_player(engine: Engine, player: &Player) -> AnyView {
    let typed = RwSignal::new(String::new());
    let name = player.name.clone();
    let (found, _) = engine.ask(move || {
        Some(typed.get()).filter(|typed| typed.len() > 1).map(|typed| engine.link().suggest(false, typed))
    });
    let chip = |spelling: String| {
        let remove = button(t!("separate-spelling", spelling = spelling)).icon(Icon::CLOSE);
        view! { <span class="chip">{spelling.clone()} {remove.on(move || separate(engine, spelling.clone()))}</span> }
    };
    let mut known = Vec::new();
    for spelling in table().find(&player.name).into_iter().flat_map(|row| table().of(row)) {
        if !known.contains(&spelling) {
            known.push(spelling);
        }
    }
    view! {
        <h3>{t!("spellings")}</h3>
        <p class="quiet">{(!known.is_empty()).then(|| t!("spellings-also", spellings = known.join(" · ")))}</p>
        <div class="row end">
            {field(t!("another-spelling-name"))
                .suggest(move || found.get().into_iter().flatten().map(|(name, _)| name).collect())
                .edit(typed)}
            {button(t!("merge"))
                .enabled(move || !typed.read().trim().is_empty())
                .on(move || merge(engine, typed.get().trim().to_owned(), name.clone()))}
            {player.spellings.iter().cloned().map(chip).collect_view()}
        </div>
    }
    .into_any()
}

fn accept(engine: Engine, offers: Vec<LikelySpelling>) {
    let pairs: Vec<_> = offers.into_iter().map(|offer| (offer.spelling, offer.name)).collect();
    let parted: Vec<_> = pairs.iter().map(|(spelling, _)| (spelling.clone(), spelling.clone())).collect();
    engine.notices.attempt(async move {
        engine.link().merge_players(pairs).run().await?;
        let text = t!("spellings-merged", names = parted.len());
        engine
            .notices
            .offer_undo(text, move || engine.notices.attempt(engine.link().merge_players(parted.clone()).run()));
        Ok(())
    });
}

fn offer(engine: Engine, offer: LikelySpelling) -> impl IntoView {
    let LikelySpelling { spelling, name, games, is_clear } = offer.clone();
    let merge = button(t!("spellings-merge-one", spelling = spelling, name = name)).face(t!("merge"));
    view! {
        <tr>
            <th scope="row">{format!("{spelling} = {name}")}</th>
            <td>
                {t!("spellings-evidence", games = games)} " "
                <small>{(!is_clear).then(|| t!("spellings-maybe-handle"))}</small>
            </td>
            <td>{merge.once().on(move || accept(engine, vec![offer.clone()]))}</td>
        </tr>
    }
}

fn list(engine: Engine, offers: Vec<LikelySpelling>) -> AnyView {
    if offers.is_empty() {
        return empty(t!("spellings-none"));
    }
    let clear: Vec<_> = offers.iter().filter(|offer| offer.is_clear).cloned().collect();
    let all = button(t!("spellings-merge-all", names = clear.len())).class("primary").once();
    view! {
        <p class="quiet">{t!("spellings-explained")}</p>
        <div class="row">{(!clear.is_empty()).then(|| all.on(move || accept(engine, clear.clone())))}</div>
        <table>
            <tbody>{offers.into_iter().take(SHOWN).map(|one| offer(engine, one)).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// A link to the merges that copies of games suggest, while there are any.
pub fn offers(Searching { engine, navigation, .. }: Searching) -> AnyView {
    let ask = move || engine.ask(move || Some(engine.link().likely_spellings())).0;
    let show = move || {
        navigation.show_dialog(t!("spellings-title"), move || {
            let found = ask();
            move || found.get().map(|offers| list(engine, offers))
        })
    };
    let found = ask();
    let link = move || {
        let names = found.read().as_ref().map(Vec::len).filter(|&names| names > 0)?;
        Some(button(t!("spellings-found", names = names)).class("link").on(show))
    };
    link.into_any()
}
