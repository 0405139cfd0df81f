//! The review of the game: a timeline, the present move, and the moves that have the most to teach.

mod timeline;
mod writing;

use leptos::prelude::*;

use crate::app::board::Scene;
use crate::app::filters::{Binding, Subject};
use crate::app::lesson::{Lesson, games_link};
use crate::app::overlays::job_bar;
use crate::app::state::{Editing, EditorTab, Review, Reviewing, Search, StudyTab};
use crate::app::study::{adding, checks, names};
use crate::app::widgets::{button, checkbox, empty, folded, for_each_value};
use crate::app::words::t;
use crate::go::{Color, Move};
use crate::library::is_searched;
use crate::search::{Sketch, Step};
use crate::study::repertoire::{Deviation, deviations};
use crate::study::{MIN_GAMES, Novelty, lessons};

fn lesson_at(reviewing: Reviewing, review: &Review, at: usize) -> Option<Lesson> {
    let (position, played) = review.line.get(at)?;
    let is_own = reviewing.own_color() == Some(played.color);
    Lesson::new(review.moves[at].as_ref()?, Some(&position.board), &review.reference, is_own)
}

/// The unusual moves: the five with the most to teach, or all in order.
fn unusual(reviewing: Reviewing, only_best: bool) -> Vec<Lesson> {
    let review = reviewing.review.read();
    let Some(review) = review.as_ref() else { return Vec::new() };
    let all = review.moves.iter().flatten().filter(|reviewed| reviewed.unusual);
    let chosen = if only_best { lessons(all) } else { all.collect() };
    chosen.into_iter().filter_map(|reviewed| lesson_at(reviewing, review, reviewed.move_number as usize - 1)).collect()
}

/// That of the move which follows the position on the board.
fn present(reviewing: Reviewing) -> Option<Lesson> {
    let at = reviewing.present()?;
    lesson_at(reviewing, reviewing.review.read().as_ref()?, at)
}

pub fn add_to(reviewing: Reviewing, scene: &mut Scene) {
    let editing = reviewing.editing;
    if editing.tab.get() == EditorTab::Review && editing.quiz.read().is_none() {
        scene.coming.clear();
        if let Some(lesson) = present(reviewing) {
            lesson.add_to(scene, editing.settings.read().upper_case);
        }
    }
}

/// How many moves of a lesson's sequel are on the board.
fn sequel_shown(editing: Editing, lesson: &Lesson) -> usize {
    editing.documents.with_editor(|editor| {
        let since = (editor.cursor().move_number() + 1).saturating_sub(lesson.reviewed.move_number) as usize;
        let Some(steps) = lesson.reviewed.sequel.get(..since) else { return 0 };
        let played = editor.node().backward().filter_map(|node| node.played());
        let is_same = steps.iter().rev().zip(played).all(|(step, played)| played.point == Some(step.point));
        if is_same { since } else { 0 }
    })
}

/// Each press tries one more move of it.
fn sequel_button(reviewing: Reviewing, lesson: &Lesson) -> AnyView {
    let editing = reviewing.editing;
    let len = lesson.reviewed.sequel.len();
    let lesson = StoredValue::new(lesson.clone());
    let shown = move || sequel_shown(editing, &lesson.read_value());
    let play = move || {
        let lesson = lesson.get_value();
        let next = untrack(shown) % len;
        editing.end_editing();
        if next == 0 {
            reviewing.go_before(lesson.reviewed.move_number);
        }
        let Step { color, point } = lesson.reviewed.sequel[next];
        editing.play_move(Move { color, point: Some(point) });
    };
    let face = view! {
        {t!("play-the-usual-sequel")}
        <small>{move || format!("{}/{len}", shown())}</small>
    };
    (len > 0).then(|| button(t!("play-the-usual-sequel")).class("link").face(face).on(play)).into_any()
}

fn card(reviewing: Reviewing, lesson: &Lesson) -> AnyView {
    let Editing { searching, settings, .. } = reviewing.editing;
    let number = lesson.reviewed.move_number;
    let picture = lesson.picture(settings.read().upper_case);
    view! {
        <div class="finding">
            {button(t!("go-to-move-review", number = number))
                .class("card")
                .figure(picture)
                .on(move || reviewing.go_before(number))} <div>
                <h3>{t!("move-n", number = number)}</h3>
                <p>{lesson.sentence()}</p>
                <div class="row">
                    {lesson.links(searching)} {sequel_button(reviewing, lesson)}
                    {adding::lesson_button(searching.repertoire, lesson)}
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn about_present(reviewing: Reviewing) -> AnyView {
    let searching = reviewing.editing.searching;
    let state = move || {
        let at = reviewing.present();
        let is_reviewed =
            at.is_some_and(|at| reviewing.review.read().as_ref().is_some_and(|review| review.moves[at].is_some()));
        (at.is_some(), is_reviewed, present(reviewing))
    };
    let says = move |state: (bool, bool, Option<Lesson>)| match state {
        (.., Some(lesson)) => {
            let reviewed = &lesson.reviewed;
            let is_thin = reviewed.games < MIN_GAMES;
            let number = reviewed.move_number;
            let verdict = if reviewed.unusual {
                t!("move-is-unusual", number = number)
            } else if is_thin {
                t!("move-on-thin-evidence", number = number)
            } else {
                t!("move-number-review", number = number)
            };
            view! {
                <p class:quiet=is_thin>
                    <strong>{verdict}</strong>
                    " "
                    {lesson.sentence()}
                </p>
                <div class="row">{lesson.links(searching)}</div>
            }
            .into_any()
        }
        (_, true, _) => empty(t!("no-game-has-even")),
        (true, ..) => ().into_any(),
        _ => empty(t!("review-moves-as-they")),
    };
    view! {
        <div class="says" aria-live="polite">
            {for_each_value(state, says)}
        </div>
    }
    .into_any()
}

fn teachings(reviewing: Reviewing) -> AnyView {
    // While they stream in, they would change places under the pointer.
    let state = move || {
        let review = reviewing.review.read();
        let review = review.as_ref().filter(|review| review.pending.is_empty())?;

        let has_evidence = review.moves.iter().flatten().any(|reviewed| reviewed.games >= MIN_GAMES);
        Some((unusual(reviewing, true), unusual(reviewing, false).len(), has_evidence))
    };
    for_each_value(state, move |state| match state {
        None => ().into_any(),
        Some((_, 0, true)) => empty(t!("no-move-unusual-as")),
        Some((_, 0, false)) => empty(t!("too-few-games-share")),
        Some((best, all, _)) => view! {
            <div class="row list-head">
                <h2 class="minor">
                    {if all > best.len() {
                        t!("most-learn-from-unusual", all = all)
                    } else {
                        t!("n-unusual-moves", moves = all)
                    }}
                </h2>
                {button(t!("write-into-the-record"))
                    .hint(t!("as-comments-and-variations"))
                    .once()
                    .on(move || writing::write(reviewing.editing, &unusual(reviewing, false)))}
            </div>
            {best.iter().map(|lesson| card(reviewing, lesson)).collect_view()}
        }
        .into_any(),
    })
}

fn known_until(reviewing: Reviewing) -> AnyView {
    let searching = reviewing.editing.searching;
    let line = move |novelty: &Novelty, reference: &_| {
        let played = novelty.played?;
        let label = t!(
            "region-color-point-at",
            region = novelty.region,
            color = played.color,
            point = played.point.name(novelty.query.size),
            number = played.move_number
        );
        let mut sketch = Sketch::from(&novelty.query);
        sketch.rect = novelty.query.rect().ok();
        let search = Search { sketch, filter: Clone::clone(reference) };
        Some(view! {
            <li class="row">
                {button(label).class("link").on(move || reviewing.go_before(played.move_number))}
                {games_link(searching, t!("after-n-games", games = novelty.known.games), search)}
            </li>
        })
    };
    let found = move || {
        reviewing
            .review
            .read()
            .as_ref()
            .filter(|review| review.pending.is_empty())
            .map(|review| (review.known_until.clone(), review.reference.clone()))
    };
    for_each_value(found, move |found| {
        let (novelties, reference) = found.unwrap_or_default();
        let lines: Vec<_> = novelties.iter().filter_map(|novelty| line(novelty, &reference)).collect();
        (!lines.is_empty())
            .then(|| {
                view! {
                    <h2 class="minor">{t!("where-left-well-known")}</h2>
                    <ul class="regions">{lines}</ul>
                }
            })
            .into_any()
    })
}

/// Only in a game of the user's.
fn left_repertoire(reviewing: Reviewing) -> AnyView {
    let Editing { documents, searching, .. } = reviewing.editing;
    let line = Memo::new(move |_| {
        reviewing.review.read().as_ref().filter(|review| review.pending.is_empty()).map(|review| review.line.clone())
    });
    let found = move || {
        let me = line.read().as_ref().and(reviewing.own_color())?;
        let repertoire = searching.repertoire.moves.read();
        Some(untrack(|| documents.with(|document| deviations(&repertoire, document.games.editor().game(), me))))
    };
    let item = move |deviation: &Deviation| {
        let number = deviation.position.move_number + 1;
        view! {
            <li>
                {button(t!("move-n", number = number)).class("link").on(move || reviewing.go_before(number))} " "
                {checks::describe(deviation)}
            </li>
        }
    };
    for_each_value(found, move |found| {
        let items: Vec<_> = found.iter().flatten().map(item).collect();
        (!items.is_empty())
            .then(|| {
                view! {
                    <h2 class="minor">{t!("where-left-your-repertoire")}</h2>
                    <ul class="regions">{items}</ul>
                }
            })
            .into_any()
    })
}

fn choices(reviewing: Reviewing) -> AnyView {
    let Editing { searching, documents, navigation, .. } = reviewing.editing;
    let known_play = Binding::new(searching, Subject::KnownPlay);
    let side = |label, color: Option<Color>| {
        button(label)
            .pressed(move || {
                documents.shown();
                reviewing.color() == color
            })
            .on(move || reviewing.choose_color(color))
    };
    let evidence = move || {
        view! {
            <div class="row chips">
                {button(known_play.name()).hint(t!("choose-its-games")).on(move || known_play.show_form())}
                {known_play.chips(t!("all-games"))}
            </div>
            {checkbox(
                t!("count-my-own-games"),
                move || searching.counts_own.get(),
                move |on| searching.counts_own.set(on),
            )}
        }
        .into_any()
    };
    // Until the user has said who they are, either player may be.
    let candidates = move || {
        let players = documents.with(|document| document.games.editor().game().info().players);
        [players.black, players.white]
            .into_iter()
            .flatten()
            .filter(|_| searching.my_names.items.read().is_empty())
            .collect::<Vec<_>>()
    };
    let ask = move |players: Vec<String>| {
        players.into_iter().map(|name| names::claim_button(searching, name)).collect_view().into_any()
    };
    view! {
        <div class="row">
            <div class="group" role="group" aria-label=t!("whose-moves")>
                {side(t!("both-sides"), None)}
                {side(t!("blacks-moves"), Some(Color::Black))}
                {side(t!("whites-moves"), Some(Color::White))}
            </div>
            {for_each_value(candidates, ask)}
            {button(t!("my-habits")).class("link").on(move || navigation.show_study(StudyTab::Habits))}
        </div>
        {folded(t!("games-count-as-evidence"), evidence)}
    }
    .into_any()
}

pub fn pane(reviewing: Reviewing) -> AnyView {
    let documents = reviewing.editing.documents;
    let obstacle = move || {
        documents.with(|document| {
            let game = document.games.editor().game();
            let too_large = (!is_searched(game.size())).then(|| t!("board-too-large-searched", size = game.size()));
            too_large.or_else(|| game.moves().next().is_none().then(|| t!("open-game-see-here").to_owned()))
        })
    };
    let is_stopped = move || {
        !reviewing.job.is_running() && reviewing.review.read().as_ref().is_some_and(|review| !review.pending.is_empty())
    };
    for_each_value(obstacle, move |obstacle| match obstacle {
        Some(text) => empty(text),
        None => view! {
            <div class="review">
                {timeline::timeline(reviewing)} {about_present(reviewing)} {job_bar(reviewing.job, t!("reviewing"))}
                {move || is_stopped().then(|| button(t!("go-on-with-review")).on(move || reviewing.go_on()))}
                {teachings(reviewing)} {left_repertoire(reviewing)} {known_until(reviewing)} {choices(reviewing)}
            </div>
        }
        .into_any(),
    })
}
