//! The user's own screen: their repertoire and its practice, the habits in their games, and saved searches.

pub mod adding;
pub mod checks;
mod habits;
pub mod names;
mod practice;
mod repertoire;

use leptos::prelude::*;

use super::search::saved_sections;
use super::state::{App, StudyTab};
use super::widgets::{for_each_value, tabs};
use crate::app::words::t;

fn overview(app: App) -> AnyView {
    let App { searching, editing, reviewing, practising, work, .. } = app;
    let chosen = app.navigation.study_tab;
    let pane = move |tab| match tab {
        StudyTab::Repertoire => repertoire::section(editing, practising),
        StudyTab::Saved => saved_sections(searching),
        StudyTab::Habits => view! {
            <section aria-label=t!("my-habits")>
                <h2>{t!("my-habits")}</h2>
                {names::form(searching)}
                {habits::ranking(reviewing, work)}
            </section>
        }
        .into_any(),
    };
    view! {
        <div class="page narrow-page">
            {tabs(t!("study"), &StudyTab::ALL, chosen)} {for_each_value(move || chosen.get(), pane)}
        </div>
    }
    .into_any()
}

pub fn screen(app: App) -> AnyView {
    let is_practising = move || app.practising.round.read().is_some();
    for_each_value(is_practising, move |is_practising| {
        if is_practising { practice::screen(app.practising, app.settings) } else { overview(app) }
    })
}
