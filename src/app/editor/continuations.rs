//! What the library's games played in the position that is shown.

use leptos::prelude::*;

use crate::app::board::{Badge, Scene};
use crate::app::continuations::table;
use crate::app::overlays::job_bar;
use crate::app::state::{Editing, EditorTab, Job};
use crate::app::widgets::empty;
use crate::app::words::counted;
use crate::go::{Color, Move, Point};
use crate::library::is_searched;
use crate::search::SearchResult;

const ROWS: usize = 26;

#[derive(Clone, Copy)]
pub struct Known {
    editing: Editing,
    scene: Memo<Scene>,
    result: ReadSignal<Option<SearchResult>>,
    job: Job,
}

/// Searches each position while its tab is chosen.
pub fn follow(editing: Editing, scene: Memo<Scene>) -> Known {
    let is_wanted = move || editing.tab.get() == EditorTab::Continuations && editing.quiz.read().is_none();
    let query =
        Memo::new(move |_| is_wanted().then(|| editing.sketch().query()).filter(|query| is_searched(query.size)));
    let (result, job) = editing
        .engine
        .ask(move || Some(editing.engine.link().glance(query.get()?, editing.searching.searches.filter())));
    Known { editing, scene, result, job }
}

fn play(editing: Editing, point: Point, color: Color) {
    editing.edit(|editor| {
        editor
            .play_move(Move { color, point: Some(point) })
            .unwrap_or_else(|illegal| editing.notices.tell(illegal.to_string()))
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
                .map(|result| {
                    self.scene.read().badges_for(result, &places(result), self.editing.settings.read().upper_case)
                })
                .unwrap_or_default()
        })
    }

    pub fn pane(self) -> AnyView {
        let rows = move || {
            let result = self.result.get();
            let size = self.scene.read().size;
            if !is_searched(size) {
                return Some(empty(format!("A {size} board is too large to be searched.")));
            }
            let result = result?;
            if result.hits == 0 {
                return Some(empty("No game has this position. Drag a rectangle on the board to follow one corner."));
            }
            let filters =
                Some(crate::app::filters::describe(self.editing.engine, &self.editing.searching.searches.filter()))
                    .filter(|text| !text.is_empty())
                    .map(|text| format!(" ({text})"));
            let table = table(
                self.editing.navigation,
                &result,
                (size, self.editing.documents.with_editor(|editor| editor.to_play())),
                (&places(&result), &self.badges()),
                move |point, color| play(self.editing, point, color),
                "Elsewhere".into_any(),
            );
            Some(
                view! {
                    <p class="quiet">{counted(result.games, "game")} {filters}</p>
                    {table}
                }
                .into_any(),
            )
        };
        view! {
            {job_bar(self.job, "Searching")}
            {rows}
        }
        .into_any()
    }
}
