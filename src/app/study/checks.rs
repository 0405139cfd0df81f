//! The repertoire against games: the answers that it lacks, and where the user's games left it.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::lesson::games_link;
use crate::app::overlays::job_bar;
use crate::app::state::{Search, Searching};
use crate::app::widgets::empty;
use crate::app::words::{self, percent, t};
use crate::library::Filter;
use crate::library::ids::RecordId;
use crate::record::Mark;
use crate::search::{Query, Sketch, Step};
use crate::study::repertoire::{Deviation, Gap};

/// A position with a move marked, and a link to the games that have both.
fn finding(
    searching: Searching,
    before: Sketch,
    played: Step,
    text: String,
    (games, filter): (usize, Filter),
) -> AnyView {
    let mut scene = Scene::of_sketch(&before);
    scene.cells.push((played.point, Some(played.color).into()));
    scene.marks.push((played.point, Mark::Triangle));
    let sketch = Sketch { sequence: Some(vec![played]), next: None, to_play: !played.color, ..before };
    view! {
        <div class="finding">
            {thumbnail(scene, t!("position-with-move-marked").into())} <div>
                <p>{text}</p>
                {games_link(searching, t!("n-games", games = games), Search { sketch, filter })}
            </div>
        </div>
    }
    .into_any()
}

pub fn gaps(searching: Searching) -> AnyView {
    let Searching { engine, repertoire, .. } = searching;
    let (gaps, job) = engine.ask(move || Some(engine.link().gaps(repertoire.moves.get(), searching.reference())));
    let card = move |Gap { query, answer, games, share }: Gap| {
        let text = t!(
            "plays-in-games-here",
            color = answer.color,
            point = answer.point.name(query.size),
            share = percent(share)
        );
        finding(searching, Sketch::from(&query), answer, text, (games as usize, untrack(|| searching.reference())))
    };
    let cards = move |gaps: Vec<Gap>| match gaps.is_empty() {
        true => empty(t!("covers-every-common-answer")),
        false => view! { <div class="findings">{gaps.into_iter().map(card).collect_view()}</div> }.into_any(),
    };
    view! {
        {job_bar(job, t!("looking-for-answers"))}
        {move || gaps.get().map(cards)}
    }
    .into_any()
}

pub fn describe(Deviation { seat, position, played, expected }: &Deviation) -> String {
    let size = position.board.size();
    let expected = words::alternatives(expected.iter().map(|step| step.point.name(size)).collect());
    match played.color == seat.me {
        true => t!("you-played-where-your", point = played.point.name(size), expected = expected),
        false => t!("your-opponent-played-where", point = played.point.name(size), expected = expected),
    }
}

pub fn deviations(searching: Searching) -> AnyView {
    let Searching { engine, repertoire, my_names, .. } = searching;
    let (found, job) = engine.ask(move || {
        Some(engine.link().deviations(repertoire.moves.get(), my_names.items.get().into_keys().collect()))
    });
    let card = move |(deviation, games): (Deviation, Vec<RecordId>)| {
        let Deviation { seat, position, played, .. } = &deviation;
        let query = Query::from_board(&position.board, seat.area(position.board.size()));
        finding(
            searching,
            Sketch::from(&query),
            *played,
            describe(&deviation),
            (games.len(), Filter { only: games, ..Filter::default() }),
        )
    };
    let cards = move |found: Vec<_>| match found.is_empty() {
        true if my_names.items.read().is_empty() => empty(t!("say-under-habits-which")),
        true => empty(t!("none-your-games-leaves")),
        false => view! { <div class="findings">{found.into_iter().map(card).collect_view()}</div> }.into_any(),
    };
    view! {
        {job_bar(job, t!("going-through-your-games"))}
        {move || found.get().map(cards)}
    }
    .into_any()
}
