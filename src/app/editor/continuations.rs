//! What the library's games played in the position that is shown.

use leptos::prelude::*;

use crate::app::board::{Badge, Scene};
use crate::app::commands::Commands;
use crate::app::continuations::{Setting, table};
use crate::app::filters;
use crate::app::overlays::job_bar;
use crate::app::state::{Command, Editing, EditorTab, Job};
use crate::app::widgets::{button, empty};
use crate::app::words::counted;
use crate::go::{Board, Color, Move, Point};
use crate::library::is_searched;
use crate::search::{SearchResult, Step};
use crate::study::Region;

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
    // Of points that are alike in a symmetric position, the game's own is meant.
    let point = played_next(editing)
        .filter(|(step, alike)| step.color == color && alike.contains(&point))
        .map_or(point, |(step, _)| step.point);
    editing.play_move(Move { color, point: Some(point) });
}

/// The game's next stone in the part of the board that is searched, and the points that are like it.
fn played_next(editing: Editing) -> Option<(Step, Vec<Point>)> {
    let area = editing.sketch().area();
    editing.documents.with_editor(|editor| {
        let moves = editor.node().onward().skip(1).filter_map(|node| node.played());
        let step = moves
            .filter_map(|played| Some(Step { color: played.color, point: played.point? }))
            .find(|step| area.contains(step.point))?;
        let mut local = Board::new(editor.game().size());
        for (point, color) in editor.cursor().board().stones().filter(|&(point, _)| area.contains(point)) {
            local.set(point, Some(color), &mut Vec::new());
        }
        Some((step, local.equivalents(step.point)))
    })
}

fn places(result: &SearchResult) -> Vec<usize> {
    (0..result.continuations.len().min(ROWS)).collect()
}

impl Known {
    /// Where the move that was played is among the continuations.
    fn played(self) -> Option<Point> {
        let (_, alike) = played_next(self.editing)?;
        self.result.with(|result| {
            result
                .iter()
                .flat_map(|result| &result.continuations)
                .map(|next| next.point)
                .find(|point| alike.contains(point))
        })
    }

    /// The first moves of a game that has just been opened leave no room for letters.
    pub fn add_to(self, scene: &mut Scene) {
        if scene.coming.is_empty() {
            scene.badges = self.badges();
            scene.played = self.played();
        }
    }

    fn badges(self) -> Vec<Badge> {
        self.result.with(|result| {
            result
                .as_ref()
                .map(|result| {
                    self.scene.read().badges_for(result, &places(result), self.editing.settings.read().upper_case)
                })
                .unwrap_or_default()
        })
    }

    /// The filters in force, as an aside.
    fn filters(self) -> String {
        let text = filters::describe(self.editing.engine, &self.editing.searching.searches.filter());
        if text.is_empty() { text } else { format!(" ({text})") }
    }

    /// Offers the corner of the last move.
    fn nothing_found(self) -> AnyView {
        let editing = self.editing;
        let (size, last) = editing
            .documents
            .with_editor(|editor| (editor.game().size(), editor.node().played().and_then(|played| played.point)));
        let mut corners = Region::ALL[1..].iter().map(|corner| corner.rect(size));
        let corner = corners
            .find(|rect| last.is_some_and(|last| rect.contains(last)))
            .filter(|&rect| rect != editing.sketch().area());
        view! {
            {empty(
                format!(
                    "No game{} has this position. Draw a rectangle on the board to follow a part of it.",
                    self.filters(),
                ),
            )}
            <div class="row">
                {corner.map(|rect| button("Follow this corner").on(move || editing.area.set(Some(rect))))}
                {editing.button(Command::SearchPosition)}
            </div>
        }
        .into_any()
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
                return Some(self.nothing_found());
            }

            let table = table(
                self.editing.navigation,
                &result,
                Setting {
                    size,
                    to_play: self.editing.documents.with_editor(|editor| editor.to_play()),
                    played: self.played(),
                },
                (&places(&result), &self.badges()),
                move |point, color| play(self.editing, point, color),
                "Elsewhere".into_any(),
            );
            Some(
                view! {
                    {table}
                    <p class="row quiet">
                        {format!("From {}", counted(result.games, "game"))} {self.filters()}
                        {self.editing.dressed(Command::SearchPosition, |plain| plain.class("link"))}
                    </p>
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
