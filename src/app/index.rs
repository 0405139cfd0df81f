//! The frame of the screens for players and events: names to choose from, and the page of the chosen one.

use leptos::prelude::*;

use super::filters::{Binding, Subject};
use super::state::Searching;
use super::widgets::{button, empty, field};
use super::words::{self, number, t};
use crate::library::Filter;
use crate::worker::link::Call;

/// The filters that these screens follow.
pub fn filter(searching: Searching) -> Filter {
    Binding::new(searching, Subject::Browsing).get()
}

/// `find` gives the names for what has been typed, each with its number of games. `aside` stands above them.
pub fn screen(
    searching: Searching,
    prompt: &'static str,
    chosen: RwSignal<String>,
    find: impl Fn(String) -> Call<Vec<(String, u32)>> + 'static,
    aside: AnyView,
    page: AnyView,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let (found, _) = searching.engine.ask(move || Some(find(typed.get())));
    let filters = Binding::new(searching, Subject::Browsing);
    // On a phone the names make way for the page, until something is typed again.
    let is_choosing = RwSignal::new(chosen.read_untracked().is_empty());
    Effect::watch(move || typed.get(), move |_, _, _| is_choosing.set(true), false);
    Effect::watch(move || chosen.get(), move |name, _, _| is_choosing.set(name.is_empty()), false);
    let entry = move |(name, games): (String, u32)| {
        let shown = words::player(&name);
        let face = view! {
            <span>{shown.clone()}</span>
            <small>{number(games)}</small>
        };
        let own = name.clone();
        button(shown).figure(face).pressed(move || *chosen.read() == own).on(move || chosen.set(name.clone()))
    };
    view! {
        <div class="players" class:choosing=is_choosing>
            <section class="names" aria-label=t!("names")>
                <div class="row filter-bar">
                    {field(prompt).bare().placeholder(prompt).edit(typed)}
                    {button(t!("filters")).on(move || filters.show_form())}
                </div>
                <div class="row chips">{filters.chips("")} {aside}</div>
                {move || found.read().as_ref().is_some_and(Vec::is_empty).then(|| empty(t!("no-game-has-such")))}
                <div class="list">{move || found.get().into_iter().flatten().map(entry).collect_view()}</div>
            </section>
            <section class="page" aria-label=t!("page") tabindex="0">
                {page}
            </section>
        </div>
    }
    .into_any()
}
