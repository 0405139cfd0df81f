//! What the library's games played in the position that is shown.

use leptos::prelude::*;

use crate::app::board::{Badge, Scene};
use crate::app::commands::Commands;
use crate::app::comments;
use crate::app::continuations::{Setting, table};
use crate::app::filters;
use crate::app::outcome::Outcome;
use crate::app::overlays::job_bar;
use crate::app::similar::{near_matches, width_control};
use crate::app::state::{Command, Editing, EditorTab, EditorTool, Job, Search, Sourced, commented_patterns};
use crate::app::study::adding::{self, Line};
use crate::app::widgets::{button, empty, for_each_value};
use crate::app::words::t;
use crate::go::{Board, Color, Move, Point};
use crate::library::{Filter, is_searched};
use crate::record::Editor;
use crate::search::{Around, Query, SearchResult, Sketch, Step};
use crate::study::Position;

const ROWS: usize = 26;

#[derive(Clone, Copy)]
pub struct Known {
    editing: Editing,
    scene: Memo<Scene>,
    result: RwSignal<Option<SearchResult>>,
    job: Job,
    /// What other records say of the position.
    comments: ReadSignal<Option<Vec<Sourced>>>,
}

#[derive(Clone, PartialEq)]
enum Question {
    Rectangle(Query),
    /// The surroundings of a point, so many steps wider than those that enough games share.
    Around(Position, Option<Point>, i8),
}

fn question(editing: Editing) -> Option<Question> {
    let position = |editor: &Editor| {
        let last = editor.node().backward().find_map(|node| node.played()?.point);
        (Position::new(editor.cursor().board().clone(), editor.to_play()), last)
    };
    let (position, last) = editing.documents.with_editor(position);
    let has_rectangle =
        editing.area.read().is_some() || editing.documents.with(|document| document.outline().is_some());
    let size = position.board.size();
    let centre = editing.centre.get().filter(|&centre| size.contains(centre)).or(last);
    is_searched(size).then(|| match has_rectangle {
        true => Question::Rectangle(editing.sketch().query()),
        false => Question::Around(position, centre, editing.wider.get()),
    })
}

fn filter(editing: Editing) -> Filter {
    editing.searching.without_own(editing.searching.searches.filter())
}

async fn answer(
    editing: Editing,
    job: Job,
    question: Question,
    filter: Filter,
) -> Outcome<(Option<Around>, SearchResult)> {
    let link = editing.engine.link();
    let (position, centre, wider) = match question {
        Question::Rectangle(query) => return Ok((None, job.follow(link.glance(query, filter)).await?)),
        Question::Around(position, centre, wider) => (position, centre, wider),
    };
    let (fitted, result) = job.follow(link.widest_around(position.clone(), centre, filter.clone())).await?;
    let steps = std::iter::successors(Some(fitted), |around| around.resized(wider > 0));
    match steps
        .take(usize::from(wider.unsigned_abs()) + 1)
        .last()
        .filter(|&around| centre.is_some() && around != fitted)
    {
        Some(around) => Ok((Some(around), job.follow(link.glance(position.query(around), filter)).await?)),
        None => Ok((centre.map(|_| fitted), result)),
    }
}

/// Searches each position while its tab is chosen.
pub fn follow(editing: Editing, scene: Memo<Scene>) -> Known {
    let is_wanted = move || editing.tab.get() == EditorTab::Continuations && editing.quiz.read().is_none();
    let asked = Memo::new(move |_| {
        is_wanted().then(|| question(editing)).flatten().map(|question| (question, filter(editing)))
    });
    let (comments, _) = editing.engine.ask(move || {
        let patterns = match asked.get()?.0 {
            Question::Rectangle(query) => vec![query],
            Question::Around(position, centre, _) => commented_patterns(
                &Sketch { around: centre.map(Around::unfitted), ..Sketch::default() }
                    .with_board(&position.board, position.to_play),
            ),
        };
        let itself = untrack(|| editing.documents.with(|document| document.origin.map(|origin| origin.record)));
        Some(editing.engine.link().commentaries(patterns, itself))
    });
    let known = Known { editing, scene, result: RwSignal::new(None), job: Job::new(editing.notices), comments };
    Effect::new(move |before: Option<u32>| {
        let version = editing.engine.version.get();
        if before.is_none_or(|before| before == version) {
            known.result.set(None);
            editing.around.set(None);
        }
        match asked.get() {
            None => known.job.stop(),
            Some((question, filter)) => known.job.run(async move {
                let (around, result) = answer(editing, known.job, question, filter).await?;
                editing.around.set(around);
                known.result.set(Some(result));
                Ok(())
            }),
        }
        version
    });
    known
}

/// Opens the search that the table answers.
fn open_search(editing: Editing, differences: u8) {
    let mut sketch = Sketch { differences, ..editing.sketch() };
    sketch.next = (sketch.rect.is_none() && sketch.around.is_none()).then_some(sketch.to_play);
    sketch.variations &= sketch.rect.is_some();
    editing.searching.open(Search { sketch, filter: filter(editing) });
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
    let sketch = editing.sketch();
    let area = sketch.area();
    let counts = |point| area.contains(point) && sketch.around.is_none_or(|around| around.contains(point));
    editing.documents.with_editor(|editor| {
        let (point, color) = editor.node().coming_stones().find(|&(point, _)| area.contains(point))?;
        let step = Step { color, point };
        let mut local = Board::new(editor.game().size());
        for (point, color) in editor.cursor().board().stones().filter(|&(point, _)| counts(point)) {
            local.set(point, Some(color), &mut Vec::new());
        }
        Some((step, local.equivalents(step.point)))
    })
}

/// The moves that lead to the position on the board, since the last setup.
fn line_so_far(editing: Editing) -> Line {
    let rect = editing.sketch().rect;
    editing.documents.with_editor(|editor| {
        let start =
            editor.node().backward().find(|node| node.has_setup() || node.parent().is_none()).unwrap_or(editor.node());
        let played =
            editor.node().backward().take_while(|node| node.id() != start.id()).filter_map(|node| node.played());
        let mut moves: Vec<_> =
            played.filter_map(|played| Some(Step { color: played.color, point: played.point? })).collect();
        moves.reverse();
        Line { board: start.board(), moves, rect }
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
            comments::add_marks(scene, &self.comments.read());
            scene.badges = self.badges();
            scene.badges.retain(|badge| self.scene.read().stone(badge.point).is_none());
            scene.played = self.played();
            scene.around = self.editing.around.get();
        }
    }

    fn badges(self) -> Vec<Badge> {
        self.result.with(|result| {
            result
                .as_ref()
                .map(|result| {
                    let mut scene = self.scene.get();
                    comments::add_marks(&mut scene, &self.comments.read());
                    scene.badges_for(result, &places(result), self.editing.settings.read().upper_case)
                })
                .unwrap_or_default()
        })
    }

    /// The filters in force, as an aside.
    fn filters(self) -> String {
        let text = filters::describe(self.editing.engine, &filter(self.editing));
        if text.is_empty() { text } else { format!(" ({text})") }
    }

    fn nothing_found(self) -> AnyView {
        let text = match self.editing.sketch().rect {
            Some(_) => t!("no-game-has-part", filters = self.filters()),
            None => t!("no-game-has-position", filters = self.filters()),
        };
        (empty(text), self.editing.button(Command::SearchPosition)).into_any()
    }

    /// It stays while the next answer comes, so that it can be pressed again at once.
    fn surroundings(self) -> AnyView {
        let editing = self.editing;
        let shown = Memo::new(move |last: Option<&Option<Around>>| match self.result.read().is_some() {
            true => editing.around.get(),
            false => last.copied().flatten(),
        });
        let resize = move |is_wider| *editing.wider.write() += if is_wider { 1 } else { -1 };
        for_each_value(
            move || (shown.get(), editing.centre.read().is_some() || editing.wider.get() != 0),
            move |(around, is_chosen)| {
                let is_picking = move || *editing.tool.read() == EditorTool::Around;
                let more = match is_chosen {
                    true => button(t!("follow-the-last-move")).class("link").on(move || {
                        editing.centre.set(None);
                        editing.wider.set(0);
                    }),
                    false => button(t!("pick-a-point"))
                        .hint(t!("search-around-next-point"))
                        .pressed(is_picking)
                        .on(move || editing.tool.set(if is_picking() { EditorTool::Play } else { EditorTool::Around })),
                };
                around.map(|around| width_control(around, self.scene.read().size, resize, more)).into_any()
            },
        )
    }

    pub fn pane(self) -> AnyView {
        let editing = self.editing;
        let rows = move || {
            let result = self.result.get();
            let size = self.scene.read().size;
            if !is_searched(size) {
                return Some(empty(t!("board-too-large-searched", size = size)));
            }
            let result = result?;
            let near = untrack(|| {
                near_matches(
                    editing.engine,
                    editing.sketch().query(),
                    filter(editing),
                    result.games,
                    move |differences| open_search(editing, differences),
                )
            });
            if result.hits == 0 {
                return Some((self.nothing_found(), near).into_any());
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
                t!("elsewhere").into_any(),
            );
            Some(
                view! {
                    {table}
                    <p class="row quiet">
                        {button(t!("from-n-games", games = result.games))
                            .class("link")
                            .on(move || open_search(editing, 0))} {self.filters()}
                        {self.editing.dressed(Command::SearchPosition, |plain| plain.class("link"))}
                    </p>
                    {near}
                }
                .into_any(),
            )
        };
        view! {
            {self.surroundings()}
            {job_bar(self.job, t!("searching"))}
            {comments::quotations(editing.documents, self.comments)}
            {rows}
            <p>{adding::offer(editing.searching, move || line_so_far(editing))}</p>
        }
        .into_any()
    }
}
