//! The rare moves that recur in the user's games.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::filters::{Binding, Subject};
use crate::app::lesson::{Lesson, games_link};
use crate::app::state::{Habits, RANKING, Reviewing, Searching, Work};
use crate::app::widgets::{button, empty};
use crate::app::words::t;
use crate::library::Filter;
use crate::library::ids::RecordId;
use crate::study::ReviewedMove;

fn card(searching: Searching, habits: &Habits, (reviewed, games): &(ReviewedMove, Vec<RecordId>)) -> Option<AnyView> {
    let lesson = Lesson::new(reviewed, None, &habits.reference, true)?;
    let own = lesson.search(&[reviewed.played?], Filter { only: games.clone(), ..Filter::default() });
    let usual = lesson.search(&reviewed.sequel, habits.reference.clone());
    let sequel = thumbnail(Scene::of_sketch(&usual.sketch), t!("the-usual-sequel-habits").into());
    let view = view! {
        <div class="finding habit">
            {lesson.picture(searching.settings.read_untracked().upper_case)} <div>
                <h3>{games_link(searching, t!("in-n-games-yours", games = games.len()), own)}</h3>
                <p>{lesson.sentence()}</p>
                <div class="row">
                    {lesson.links(searching)} {super::adding::lesson_button(searching.repertoire, &lesson)}
                </div>
            </div>
            {button(t!("usual-sequel"))
                .class("card")
                .figure((sequel, view! { <small aria-hidden="true">{t!("usual-sequel")}</small> }))
                .on(move || searching.open(usual.clone()))}
        </div>
    };
    Some(view.into_any())
}

pub fn ranking(reviewing: Reviewing, work: Work) -> AnyView {
    let searching = reviewing.editing.searching;
    let known_play = Binding::new(searching, Subject::KnownPlay);
    let names = move || searching.my_names.items.get().into_keys().collect::<Vec<_>>();
    let can_rank = move || !names().is_empty() && work.tasks.read().iter().all(|task| task.doing != RANKING.text());
    let is_outdated = move |habits: &Habits| {
        habits.version != searching.engine.version.get()
            || habits.names != names()
            || habits.reference != Filter { without_players: names(), ..known_play.get() }
    };
    let note = move || match reviewing.habits.read().as_ref() {
        None => Some(t!("say-which-names-yours")),
        Some(habits) => is_outdated(habits).then_some(t!("games-names-or-filters")),
    };
    let cards = move || {
        let habits = reviewing.habits.read();
        let habits = habits.as_ref()?;
        Some(match habits.ranked.is_empty() {
            true => empty(t!("no-rare-move-recurs")),
            false => habits.ranked.iter().filter_map(|habit| card(searching, habits, habit)).collect_view().into_any(),
        })
    };
    view! {
        <div class="row chips">
            {button(t!("rank-my-habits"))
                .class("primary")
                .enabled(can_rank)
                .once()
                .on(move || reviewing.rank_habits(work))}
            {button(known_play.name()).hint(t!("choose-its-games")).on(move || known_play.show_form())}
            {known_play.chips(t!("all-games-of-others"))}
        </div>
        {move || note().map(|note| view! { <p class="quiet">{note}</p> })}
        {cards}
    }
    .into_any()
}
