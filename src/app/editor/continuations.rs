//! What the library's games played in the position that is shown.

use leptos::prelude::*;

use super::actions::sketch;
use super::edit;
use super::state::Tab;
use crate::app::board::{Badge, Scene};
use crate::app::search::moves::table;
use crate::app::state::{Job, app, ask, engine};
use crate::app::widgets::{empty, job_bar};
use crate::app::words::counted;
use crate::go::{Color, Move, Point};
use crate::library::is_searched;
use crate::search::SearchResult;

const ROWS: usize = 26;

#[derive(Clone, Copy)]
pub struct Known {
    scene: Memo<Scene>,
    result: ReadSignal<Option<SearchResult>>,
    job: Job,
}

/// Searches each position while its tab is chosen.
pub fn follow(scene: Memo<Scene>) -> Known {
    let is_wanted = || app().editing.tab.get() == Tab::Continuations && app().editing.quiz.read().is_none();
    let query = Memo::new(move |_| is_wanted().then(|| sketch().query()).filter(|query| is_searched(query.size)));
    let (result, job) = ask(move || Some(engine().glance(query.get()?, app().inquiries.filter())));
    Known { scene, result, job }
}

fn play(point: Point, color: Color) {
    edit(|editor| {
        editor
            .play_move(Move { color, point: Some(point) })
            .unwrap_or_else(|illegal| app().notices.tell(illegal.to_string()))
    });
}

fn places(result: &SearchResult) -> Vec<usize> {
    (0..result.continuations.len().min(ROWS)).collect()
}

impl Known {
    pub fn badges(self) -> Vec<Badge> {
        self.result.with(|result| {
            result
                .as_ref()
                .map(|result| self.scene.read().badges_for(result, &places(result), app().settings.read().upper_case))
                .unwrap_or_default()
        })
    }

    pub fn pane(self) -> AnyView {
        let rows = move || {
            let (result, size) = (self.result.get(), self.scene.read().size);
            if !is_searched(size) {
                return Some(empty(format!("A {size} board is too large to be searched.")));
            }
            let result = result?;
            if result.hits == 0 {
                return Some(empty("No game has this position. Drag a rectangle on the board to follow one corner."));
            }
            let filters = Some(crate::app::filters::describe(&app().inquiries.filter()))
                .filter(|text| !text.is_empty())
                .map(|text| format!(" ({text})"));
            let table = table(&result, size, (&places(&result), &self.badges()), play, "Elsewhere".into_any());
            Some(view! { <p class="quiet">{counted(result.games, "game")} {filters}</p> {table} }.into_any())
        };
        view! { {job_bar(self.job, "Searching")} {rows} }.into_any()
    }
}
