//! Guessing the next move, and drilling a tree.

use leptos::prelude::*;

use super::Editing;
use super::state::Tab;
use crate::app::state::{app, attempt, engine};
use crate::app::widgets::{button, checkbox, for_each_value};
use crate::app::words::{counted, number, percent, share};
use crate::go::{Board, ByColor, Color, Point};
use crate::record::Jump;
use crate::search::{Query, Step};
use crate::study::{Guess, Miss, Quiz};
use crate::worker::Outcome;

fn with_quiz<T>(act: impl FnOnce(&mut Quiz, &mut crate::record::Editor) -> T) -> Option<T> {
    let mut quiz = app().editing.quiz.write();
    let quiz = quiz.as_mut()?;
    app().documents.edit(|editor| {
        let result = act(quiz, editor);
        quiz.advance(editor, js_sys::Math::random);
        Some(result)
    })
}

fn start(sides: ByColor<bool>, any_variation: bool) {
    let editing = app().editing;
    editing.follow_game();
    editing.quiz.set(Some(Quiz::new(sides, any_variation)));
    editing.revealed.set(0);
    editing.verdict.set(String::new());
    editing.autoplay.set(false);
    editing.tab.set(Tab::Guess);
    with_quiz(|_, editor| {
        editor.jump(if editor.node().first_child().is_none() { Jump::Start } else { Jump::Forward(0) })
    });
}

impl Editing {
    /// The user takes the side that moves first in the game that is shown.
    pub fn start_drill(self) {
        let first = untrack(|| app().documents.with_editor(|editor| editor.to_play()));
        start(ByColor::from_fn(|color| color == first), true);
    }
}

pub fn guess_random_game() {
    let listed = app().searching.found.read_untracked().as_ref().map_or(0, |found| found.answer.listed);
    attempt(async move {
        let rows =
            engine().rows(Default::default(), (js_sys::Math::random() * listed as f64) as usize, 1).run().await?;
        let (row, _) = rows.first().ok_or("the list has no games; add some, or change the search")?;
        let sides = app()
            .editing
            .quiz
            .read_untracked()
            .as_ref()
            .map_or(ByColor { black: true, white: true }, |quiz| quiz.sides);
        app().documents.open_from_library(engine().game(row.id).run().await?, None, 0);
        start(sides, false);
        Ok(())
    });
}

/// How often the library's games chose a move.
async fn popularity(board: &Board, step: Step) -> Outcome<String> {
    for (query, place) in Quiz::shapes_around(board, step).into_iter().zip(["this position", "this local shape"]) {
        let all = engine().glance(query.clone(), Default::default()).run().await?.hits;
        if all > 1 {
            let chosen = engine()
                .glance(Query { sequence: vec![step], next: None, ..query }, Default::default())
                .run()
                .await?
                .hits;
            return Ok(format!(
                "In {place}, the library’s games chose it {} of {} times ({}).",
                number(chosen),
                number(all),
                percent(share(chosen, all))
            ));
        }
    }
    Ok("The library’s games do not have this shape.".into())
}

pub fn guess(point: Point) {
    let asked = untrack(|| {
        app().documents.with_editor(|editor| {
            Some((app().editing.quiz.read().as_ref()?.asks(editor)?, editor.cursor().board().clone()))
        })
    });
    let Some((color, board)) = asked.filter(|(_, board)| board.get(point).is_none()) else { return };
    let (verdict, name) = (app().editing.verdict, point.name(board.size()));
    if with_quiz(|quiz, editor| quiz.guess(editor, point)) != Some(Guess::Wrong) {
        return verdict.set(format!("{name} is right."));
    }
    let wrong = format!("Not {name}: the move is inside the frame.");
    verdict.set(wrong.clone());
    attempt(async move {
        let chosen = popularity(&board, Step { color, point }).await.unwrap_or_default();
        verdict
            .update(|verdict| *verdict = if *verdict == wrong { format!("{wrong} {chosen}") } else { verdict.clone() });
        Ok(())
    });
}

fn choices() -> AnyView {
    let any_variation = RwSignal::new(false);
    let side = |label, black, white| {
        button(label).class("primary").on(move || start(ByColor { black, white }, any_variation.get()))
    };
    view! {
        <p>"Guess this game’s moves from here, by clicking on the board."</p>
        <div class="row">{side("Guess for Black", true, false)} {side("Guess for White", false, true)} {side("Guess for both", true, true)}</div>
        <div class="row after">
            {checkbox("Drill: any variation is right, and the other side plays by frequency", move || any_variation.get(), move |on| any_variation.set(on))}
            {button("A random game from the list").on(guess_random_game)}
        </div>
    }
    .into_any()
}

fn score() -> AnyView {
    let (quiz, documents) = (app().editing.quiz, app().documents);
    let asks = Memo::new(move |_| documents.with_editor(|editor| quiz.read().as_ref()?.asks(editor)));
    let score = move || {
        quiz.read().as_ref().filter(|quiz| quiz.guesses + app().editing.revealed.get() > 0).map(|quiz| {
            let asked = counted(quiz.right + app().editing.revealed.get(), "move");
            let wrong = counted(quiz.guesses - quiz.right, "wrong guess");
            format!("{} of {asked} found, {wrong}", quiz.right)
        })
    };
    let reveal = || {
        with_quiz(Quiz::reveal);
        *app().editing.revealed.write() += 1;
        app().editing.verdict.set(String::new());
    };
    let restart = move || {
        documents.edit(|editor| editor.jump(Jump::Start));
        quiz.get().into_iter().for_each(|old| start(old.sides, old.any_variation));
    };
    let miss = move |miss: Miss| {
        let size = untrack(|| documents.with_editor(|editor| editor.game().size()));
        let tried: Vec<_> = miss.guesses.iter().map(|point| point.name(size)).collect();
        let is_open = documents.with_editor(|editor| editor.cursor().node() == miss.node);
        let text = format!(
            " was {}; {}",
            miss.played.name(size),
            if tried.is_empty() { "revealed".into() } else { format!("you tried {}", tried.join(", ")) }
        );
        (!is_open).then(|| view! { <li>{button(format!("Move {}", miss.move_number)).class("link").on(move || documents.edit(|editor| editor.go(miss.node)))} {text}</li> })
    };
    view! {
        <h2 class="minor">{move || asks.get().map_or("The line ends here.".into(), |color: Color| format!("Where did {} play?", color.name()))} <small>" " {score}</small></h2>
        <p class="verdict" aria-live="polite">{app().editing.verdict}</p>
        <div class="row">
            {button("Reveal").enabled(move || asks.get().is_some()).on(reveal)}
            {button("Start again").on(restart)}
            {button("Another game").on(guess_random_game)}
            {button("Stop guessing").on(move || quiz.set(None))}
        </div>
        <ul class="prose" aria-label="Misses">{move || quiz.get().into_iter().flat_map(|quiz| quiz.misses).rev().map(miss).collect_view()}</ul>
    }
    .into_any()
}

pub fn pane() -> AnyView {
    for_each_value(|| app().editing.quiz.read().is_some(), |is_guessing| if is_guessing { score() } else { choices() })
}
