//! Positions like this one: the control for surroundings, and the offer of near matches.

use leptos::prelude::*;

use super::state::Engine;
use super::widgets::button;
use super::words::t;
use crate::go::Size;
use crate::library::Filter;
use crate::search::{Around, Query};

/// With fewer games, a search has found little.
pub const FEW_GAMES: u32 = 10;

/// Names some surroundings, and widens or narrows them. `resize` hears which.
pub fn width_control(around: Around, size: Size, resize: impl Fn(bool) + Copy + 'static, more: AnyView) -> AnyView {
    let name = match around.reach >= Around::WHOLE {
        true => t!("the-whole-board").to_owned(),
        false => t!("around-point", point = around.centre.name(size)),
    };
    let step = |label, face, is_wider| {
        button(label)
            .class("square")
            .face(face)
            .enabled(move || around.resized(is_wider).is_some())
            .on(move || resize(is_wider))
    };
    view! {
        <div class="row surroundings">
            <span class="quiet">{name}</span>
            {more}
            <div class="group" role="group" aria-label=t!("surroundings")>
                {step(t!("narrower"), "−", false)}
                {step(t!("wider"), "+", true)}
            </div>
        </div>
    }
    .into_any()
}

/// Where a search has found few games, says how many nearly match. `show` gets the differences that this takes.
pub fn near_matches(
    engine: Engine,
    query: Query,
    filter: Filter,
    found: u32,
    show: impl Fn(u8) + Copy + Send + Sync + 'static,
) -> AnyView {
    if found >= FEW_GAMES || query.differences >= query.allowed_differences() {
        return ().into_any();
    }
    let (near, _) = engine.ask(move || Some(engine.link().near_matches(query.clone(), filter.clone(), found)));
    let offer = move |(differences, games): (u8, u32)| {
        let label = t!("n-games-with-up", games = games, differences = differences);
        view! { <p class="row">{t!("near-matches")} {button(label).class("link").once().on(move || show(differences))}</p> }
    };
    (move || near.get().flatten().map(offer)).into_any()
}
