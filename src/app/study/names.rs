//! Which players are the user.

use leptos::prelude::*;

use crate::app::outcome::failure;
use crate::app::state::Searching;
use crate::app::widgets::{Icon, button, field};
use crate::app::words::t;
use crate::library::ids::SourceId;

fn set(searching: Searching, name: String, is_mine: bool) {
    let names = searching.my_names;
    let undoing = names.change(vec![(name.clone(), is_mine.then_some(()))]);
    let text =
        if is_mine { t!("games-now-count-as-yours", name = name) } else { t!("games-no-longer-count", name = name) };
    searching.notices.offer_undo(text, move || drop(names.change(undoing.clone())));
}

pub fn claim_button(searching: Searching, name: String) -> AnyView {
    button(t!("i-am-name", name = name))
        .hint(t!("reviews-then-about-your"))
        .once()
        .on(move || set(searching, name.clone(), true))
}

/// Offers the name that most games of some sources have, or with none given, of a collection.
pub fn offers(searching: Searching, sources: Vec<SourceId>) -> AnyView {
    let engine = searching.engine;
    let (likely, _) = engine.ask(move || Some(engine.link().likely_names(sources.clone())));
    let buttons = move || {
        let names = likely.get().into_iter().flatten().map(|(name, _)| name);
        let new = names.filter(|name| !searching.my_names.items.read().contains_key(name));
        new.map(|name| claim_button(searching, name)).collect_view()
    };
    view! { <div class="row chips">{buttons}</div> }.into_any()
}

pub fn form(searching: Searching) -> AnyView {
    let engine = searching.engine;
    let typed = RwSignal::new(String::new());
    let (found, _) = engine.ask(move || {
        Some(typed.get()).filter(|typed| !typed.is_empty()).map(|typed| engine.link().suggest(false, typed))
    });
    let add = move |text: String| {
        let text = text.trim().to_owned();
        searching.notices.attempt(async move {
            if !text.is_empty() {
                let known = engine.link().known_name(text.clone()).run().await?;
                set(searching, known.ok_or_else(|| failure(t!("no-game-has-player-named", text = text)))?, true);
            }
            Ok(())
        });
    };
    let chip = move |name: String| {
        let remove = button(t!("i-am-not", name = name)).icon(Icon::CLOSE);
        view! {
            <span class="chip">
                <span>{name.clone()}</span>
                {remove.on(move || set(searching, name.clone(), false))}
            </span>
        }
    };
    view! {
        <div class="row end">
            {field(t!("name-you-play-under"))
                .on_typing(move |text| typed.set(text))
                .suggest(move || found.get().into_iter().flatten().map(|(name, _)| name).collect())
                .bind(String::new, add)} {move || searching.my_names.items.get().into_keys().map(chip).collect_view()}
            {offers(searching, Vec::new())}
        </div>
    }
    .into_any()
}
