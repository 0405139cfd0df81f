//! The review of the game that is shown, and the user's habits. Both go on, and stay, when their screen is left.

use std::sync::Arc;

use leptos::prelude::*;

use super::document::Document;
use super::editing::{Editing, EditorTab};
use super::job::Job;
use super::work::Work;
use crate::app::outcome::Outcome;
use crate::app::words::{Message, t};
use crate::go::{Color, Move};
use crate::library::ids::RecordId;
use crate::library::{Filter, is_searched};
use crate::record::{Editor, Jump};
use crate::study::{Novelty, Position, ReviewedMove};

/// Moves of one game that the page reviews.
pub const MAX_MOVES: usize = 1000;
/// Moves that are asked about at once, unless the user waits for one.
const AT_ONCE: usize = 16;

#[derive(Clone, PartialEq)]
struct Question {
    line: Arc<[(Position, Move)]>,
    color: Option<Color>,
    filter: Filter,
    itself: Option<RecordId>,
    version: u32,
}

/// A review as far as it has come.
pub struct Review {
    /// Each move of the main line, with the position before it.
    pub line: Arc<[(Position, Move)]>,
    /// The games that are its evidence.
    pub reference: Filter,
    pub known_until: Vec<Novelty>,
    /// `None` for a move that is still to come, or is the other side's.
    pub moves: Vec<Option<ReviewedMove>>,
    /// The places of those that are still to come.
    pub pending: Vec<usize>,
}

pub struct Habits {
    pub names: Vec<String>,
    pub reference: Filter,
    /// That of the library which was ranked.
    pub version: u32,
    pub ranked: Vec<(ReviewedMove, Vec<RecordId>)>,
}

#[derive(Clone, Copy)]
pub struct Reviewing {
    pub editing: Editing,
    pub review: RwSignal<Option<Review>>,
    pub job: Job,
    pub habits: RwSignal<Option<Habits>>,
    /// The document for which the user has chosen whose moves are reviewed, and that choice.
    chosen: RwSignal<Option<(u64, Option<Color>)>>,
    asked: StoredValue<Option<Question>>,
}

impl Reviewing {
    pub(super) fn start(editing: Editing) -> Reviewing {
        let reviewing = Reviewing {
            editing,
            review: RwSignal::new(None),
            job: Job::new(editing.notices),
            habits: RwSignal::new(None),
            chosen: RwSignal::new(None),
            asked: StoredValue::new(None),
        };
        let documents = editing.documents;
        let is_wanted = Memo::new(move |_| editing.tab.get() == EditorTab::Review && editing.quiz.read().is_none());
        let game =
            Memo::new(move |_| (documents.shown(), documents.with(|document| document.games.editor().version())));
        Effect::new(move || {
            if is_wanted.get() {
                game.get();
                reviewing.ask();
            }
        });
        reviewing
    }

    /// The colour that the user had in the game that is shown, if only one of its players has their name.
    pub fn own_color(self) -> Option<Color> {
        let players = untrack(|| self.editing.documents.with(|document| document.games.editor().game().info().players));
        let names = self.editing.searching.my_names.items.read();
        let is_mine = |color: Color| {
            players[color].as_ref().is_some_and(|player| names.keys().any(|name| name.eq_ignore_ascii_case(player)))
        };
        Color::BOTH.into_iter().find(|&color| is_mine(color) && !is_mine(!color))
    }

    /// Whose moves are reviewed. `None` is both sides'.
    pub fn color(self) -> Option<Color> {
        let shown = untrack(|| self.editing.documents.shown().document);
        self.chosen
            .get()
            .filter(|&(document, _)| document == shown)
            .map_or_else(|| self.own_color(), |(_, color)| color)
    }

    pub fn choose_color(self, color: Option<Color>) {
        self.chosen.set(Some((untrack(|| self.editing.documents.shown().document), color)));
    }

    /// Starts a review, unless the last one is of the same moves. Comments and variations leave it as it is.
    fn ask(self) {
        let Editing { documents, searching, engine, .. } = self.editing;
        let (line, itself, size) = untrack(|| {
            documents.with(|document| {
                let game = document.games.editor().game();
                (
                    Position::before_each_move(game).take(MAX_MOVES).collect(),
                    document.origin.map(|origin| origin.record),
                    game.size(),
                )
            })
        });
        let question = Question {
            line,
            color: self.color(),
            filter: searching.reference(),
            itself,
            version: engine.version.get(),
        };
        if self.asked.read_value().as_ref() == Some(&question) {
            return;
        }
        self.asked.set_value(Some(question.clone()));
        self.review.set(None);
        if !is_searched(size) {
            return self.job.stop();
        }
        let sgf = untrack(|| documents.with(|document| document.games.editor().game().to_sgf()));
        self.job.run(async move {
            let Question { line, color, filter, itself, .. } = question;
            let (reference, known_until) = engine.link().known_until(sgf, filter, itself).run().await?;
            let pending = (0..line.len()).filter(|&at| color.is_none_or(|color| line[at].1.color == color)).collect();
            self.review.set(Some(Review { moves: vec![None; line.len()], line, reference, known_until, pending }));
            self.work_through().await
        });
    }

    /// After the user has stopped it.
    pub fn go_on(self) {
        self.job.run(self.work_through());
    }

    async fn work_through(self) -> Outcome<()> {
        let total = self.review.read_untracked().as_ref().map_or(0, |review| review.pending.len());
        loop {
            let present =
                untrack(|| self.editing.documents.with_editor(|editor| editor.cursor().move_number())) as usize;
            let next = self.review.with_untracked(|review| {
                let Review { line, reference, pending, .. } =
                    review.as_ref().filter(|review| !review.pending.is_empty())?;
                self.job.progress.set(Some(1.0 - pending.len() as f64 / total as f64));
                let (before, onward) = pending.split_at(pending.partition_point(|&at| at < present));
                let most = if onward.first() == Some(&present) { 1 } else { AT_ONCE };
                let moves = onward.iter().chain(before).take(most).map(|&at| (line[at].0.clone(), line[at].1.point));
                Some(self.editing.engine.link().review_moves(moves.collect(), reference.clone()))
            });
            let Some(call) = next else { return Ok(()) };
            let reviewed = call.run().await?;
            if let Some(review) = &mut *self.review.write() {
                for one in reviewed {
                    let at = one.move_number as usize - 1;
                    review.pending.retain(|&other| other != at);
                    review.moves[at] = Some(one);
                }
            }
        }
    }

    /// The place of the move that follows the position on the board, if that is one of the main line as it was played.
    pub fn present(self) -> Option<usize> {
        self.editing.documents.with(|document| {
            let cursor = document.editor().cursor();
            let at = cursor.move_number() as usize;
            let review = self.review.read();
            let (position, _) = review.as_ref()?.line.get(at)?;
            (position.board == *cursor.board() && document.orientation() == Default::default()).then_some(at)
        })
    }

    /// Shows the position before a move of the main line.
    pub fn go_before(self, move_number: u32) {
        self.editing.area.set(None);
        self.editing.documents.browse(|document: &mut Document| {
            document.hit_area = None;
            document.orient(Default::default());
            document.with_editor(|editor| go_before(editor, move_number));
        });
    }

    pub fn rank_habits(self, work: Work) {
        let Editing { engine, searching, .. } = self.editing;
        let names: Vec<_> = searching.my_names.items.read_untracked().keys().cloned().collect();
        let reference = Filter { without_players: names.clone(), ..searching.known_play.get_untracked() };
        let version = engine.version.get_untracked();
        work.start(RANKING.text(), async move |task| {
            let (ranked, _) = task.follow(engine.link().habits(names.clone(), reference.clone())).await?;
            let done = t!("found-n-habits-they", habits = ranked.len());
            self.habits.set(Some(Habits { names, reference, version, ranked }));
            Ok(done)
        });
    }
}

pub const RANKING: Message = Message("going-through-your-games");

pub fn go_before(editor: &mut Editor, move_number: u32) {
    editor.jump(Jump::Start);
    editor.jump(Jump::MoveNumber(move_number));
    editor.jump(Jump::Back(1));
}
