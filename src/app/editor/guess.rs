//! Guessing the next move.

use leptos::prelude::*;

use crate::app::state::Editing;
use crate::app::widgets::{button, for_each_value};
use crate::app::words::counted;
use crate::go::ByColor;
use crate::record::Jump;
use crate::study::Miss;

fn choices(editing: Editing) -> AnyView {
    let side = |label, black, white| {
        button(label).class("primary").on(move || editing.start_guessing(ByColor { black, white }))
    };
    view! {
        <p>"Guess this game’s moves from here, by clicking on the board."</p>
        <div class="row">
            {side("Guess for Black", true, false)} {side("Guess for White", false, true)}
            {side("Guess for both", true, true)}
        </div>
        <div class="row after">{button("A random game from the list").on(move || editing.guess_random_game())}</div>
    }
    .into_any()
}

fn progress(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let quiz = editing.quiz;
    let asks = Memo::new(move |_| documents.with_editor(|editor| quiz.read().as_ref()?.asks(editor)));
    let score = move || {
        quiz.read().as_ref().filter(|quiz| quiz.guesses > 0 || quiz.asked() > 0).map(|quiz| {
            let asked = counted(quiz.asked(), "move");
            let wrong = counted(quiz.guesses - quiz.right, "wrong guess");
            format!("{} of {asked} found at the first try, {wrong}", quiz.found_at_once())
        })
    };
    let goes_on = move || documents.with_editor(|editor| editor.node().first_child().is_some());
    let question = move || match asks.get() {
        Some(color) => format!("Where did {} play?", color.name()),
        None if goes_on() => "The next move is not yours to guess.".to_owned(),
        None => "The line ends here.".to_owned(),
    };
    let resume = move || {
        (asks.get().is_none() && goes_on())
            .then(|| button("Play on").class("primary").on(move || editing.resume_guessing()))
    };
    let restart = move || {
        documents.edit(|editor| editor.jump(Jump::Start));
        if let Some(old) = quiz.get() {
            editing.start_guessing(old.sides);
        }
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
        (!is_open).then(|| {
            view! {
                <li>
                    {button(format!("Move {}", miss.move_number))
                        .class("link")
                        .on(move || documents.edit(|editor| editor.go(miss.node)))} {text}
                </li>
            }
        })
    };
    view! {
        <h2 class="minor">{question} <small>" " {score}</small></h2>
        <p class="verdict" aria-live="polite">
            {editing.verdict}
        </p>
        <div class="row">
            {resume} {button("Reveal").enabled(move || asks.get().is_some()).on(move || editing.reveal())}
            {button("Start again").on(restart)} {button("Another game").on(move || editing.guess_random_game())}
            {button("Stop guessing").on(move || quiz.set(None))}
        </div>
        <ul class="prose" aria-label="Misses">
            {move || quiz.get().into_iter().flat_map(|quiz| quiz.misses).rev().map(miss).collect_view()}
        </ul>
    }
    .into_any()
}

pub fn pane(editing: Editing) -> AnyView {
    for_each_value(
        move || editing.quiz.read().is_some(),
        move |is_guessing| if is_guessing { progress(editing) } else { choices(editing) },
    )
}
