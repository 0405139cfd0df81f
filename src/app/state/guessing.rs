//! Guessing the next move.

use leptos::prelude::*;

use super::document::Document;
use super::editing::{Editing, EditorTab};
use super::engine::Engine;
use crate::app::outcome::{Outcome, failure};
use crate::app::words::{percent, share, t};
use crate::go::{Board, ByColor, Point, Rect};
use crate::library::Filter;
use crate::record::{Editor, Jump};
use crate::search::{Query, Step};
use crate::study::{Guess, Quiz};

/// How often the library's games chose a move.
async fn popularity(engine: Engine, board: &Board, step: Step, area: Option<Rect>, filter: Filter) -> Outcome<String> {
    let hits = async |query| engine.link().glance(query, filter.clone()).run().await.map(|result| result.hits);
    let mut shapes: Vec<_> = Quiz::shapes_around(board, step).into_iter().zip(["position", "shape"]).collect();
    if let Some(area) = area {
        // The board of a joseki is empty elsewhere, as no game's is.
        let in_area = Query { next: Some(step.color), ..Query::from_board(board, area) };
        shapes.splice(..1, area.contains(step.point).then_some((in_area, "area")));
    }
    for (query, place) in shapes {
        let all = hits(query.clone()).await?;
        if all > 1 {
            let chosen = hits(Query { sequence: vec![step], next: None, ..query }).await?;
            let part = percent(share(chosen, all));
            return Ok(t!("library-chose", scope = place, chosen = chosen, all = all, share = part));
        }
    }
    Ok(t!("librarys-games-do-not").into())
}

impl Editing {
    fn with_quiz<T>(self, act: impl FnOnce(&mut Quiz, &mut Editor) -> T) -> Option<T> {
        let mut quiz = self.quiz.write();
        let quiz = quiz.as_mut()?;
        self.documents.edit(|editor| {
            let result = act(quiz, editor);
            quiz.advance(editor, js_sys::Math::random);
            Some(result)
        })
    }

    pub fn start_guessing(self, sides: ByColor<bool>) {
        self.documents.browse(Document::leave_trial);
        self.follow_game();
        self.quiz.set(Some(Quiz::new(sides, false)));

        self.verdict.set(String::new());
        self.autoplay.set(false);
        self.tab.set(EditorTab::Guess);
        self.with_quiz(|_, editor| {
            editor.jump(if editor.node().first_child().is_none() { Jump::Start } else { Jump::Forward(0) })
        });
    }

    pub fn guess_random_game(self) {
        let listed = untrack(|| self.searching.listed()).unwrap_or(0);
        let place = (js_sys::Math::random() * listed as f64) as usize;
        self.notices.attempt(async move {
            let no_games = || failure(t!("list-has-no-games"));
            let listing = self.searching.listing().ok_or_else(no_games)?;
            let rows = self.engine.link().rows(listing, Default::default(), place, 1).run().await?;
            let record = rows.first().ok_or_else(no_games)?.record;
            let sides =
                self.quiz.read_untracked().as_ref().map_or(ByColor { black: true, white: true }, |quiz| quiz.sides);
            self.documents.open_from_library(self.engine.link().game(record).run().await?, None, 0);
            self.start_guessing(sides);
            Ok(())
        });
    }

    pub fn guess(self, point: Point) {
        let asked = |editor: &Editor| Some((self.quiz.read().as_ref()?.asks(editor)?, editor.cursor().board().clone()));
        let Some((color, board)) = untrack(|| self.documents.with_editor(asked)) else { return };
        if board.get(point).is_some() {
            return;
        }
        let name = point.name(board.size());
        let guess = |quiz: &mut Quiz, editor: &mut Editor| (quiz.guess(editor, point), editor.node().played());
        let Some((guess, played)) = self.with_quiz(guess) else { return };
        if guess != Guess::Wrong {
            let other = played.and_then(|played| played.point).filter(|&other| other != point);
            return self.verdict.set(match other {
                Some(other) => t!("right-mirror-image", name = name, point = other.name(board.size())),
                None => t!("name-is-right", name = name),
            });
        }
        let wrong = t!("not-move-inside-frame", name = name);
        self.verdict.set(wrong.clone());
        let filter = Filter { signature: None, ..untrack(|| self.searching.searches.filter()) };
        let area = self.area.get_untracked();
        wasm_bindgen_futures::spawn_local(async move {
            let chosen = popularity(self.engine, &board, Step { color, point }, area, filter).await.unwrap_or_default();
            if self.verdict.get_untracked() == wrong {
                self.verdict.set(format!("{wrong} {chosen}"));
            }
        });
    }

    /// Plays on to the next move to guess, after a step back.
    pub fn resume_guessing(self) {
        self.with_quiz(|_, _| {});
    }

    pub fn reveal(self) {
        self.with_quiz(Quiz::reveal);

        self.verdict.set(String::new());
    }
}
