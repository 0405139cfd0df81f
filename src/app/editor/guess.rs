//! Guessing the next move.

use leptos::prelude::*;

use crate::app::state::Editing;
use crate::app::widgets::{button, for_each_value};
use crate::app::words::t;
use crate::go::ByColor;
use crate::record::Jump;
use crate::study::Miss;

fn choices(editing: Editing) -> AnyView {
    let side = |label, black, white| {
        button(label).class("primary").on(move || editing.start_guessing(ByColor { black, white }))
    };
    view! {
        <p>{t!("guess-games-moves-from")}</p>
        <div class="row">
            {side(t!("guess-for-black"), true, false)} {side(t!("guess-for-white"), false, true)}
            {side(t!("guess-for-both"), true, true)}
        </div>
        <div class="row after">{button(t!("random-game-from-list")).on(move || editing.guess_random_game())}</div>
    }
    .into_any()
}

fn progress(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let quiz = editing.quiz;
    let asks = Memo::new(move |_| documents.with_editor(|editor| quiz.read().as_ref()?.asks(editor)));
    let score = move || {
        quiz.read().as_ref().filter(|quiz| quiz.guesses > 0 || quiz.asked() > 0).map(|quiz| {
            t!(
                "n-moves-found-at",
                found_at_once = quiz.found_at_once(),
                moves = quiz.asked(),
                guesses = quiz.guesses - quiz.right
            )
        })
    };
    let goes_on = move || documents.with_editor(|editor| editor.node().first_child().is_some());
    let question = move || match asks.get() {
        Some(color) => t!("where-did-play", color = color),
        None if goes_on() => t!("next-move-not-yours").to_owned(),
        None => t!("the-line-ends-here").to_owned(),
    };
    let resume = move || {
        (asks.get().is_none() && goes_on())
            .then(|| button(t!("play-on")).class("primary").on(move || editing.resume_guessing()))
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
        let point = miss.played.name(size);
        let text = match tried.is_empty() {
            true => t!("was-point-revealed", point = point),
            false => t!("was-you-tried", point = point, tried = tried.join(", ")),
        };
        (!is_open).then(|| {
            view! {
                <li>
                    {button(t!("move-n", number = miss.move_number))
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
            {resume} {button(t!("reveal")).enabled(move || asks.get().is_some()).on(move || editing.reveal())}
            {button(t!("start-again")).on(restart)} {button(t!("another-game")).on(move || editing.guess_random_game())}
            {button(t!("stop-guessing")).on(move || quiz.set(None))}
        </div>
        <ul class="prose" aria-label=t!("misses")>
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
