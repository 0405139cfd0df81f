//! Where the game leaves known play.

use leptos::prelude::*;

use super::jump;
use super::state::{Tab, shown};
use crate::app::board::{Badge, Scene, thumbnail};
use crate::app::filters::Binding;
use crate::app::search::moves;
use crate::app::state::{app, attempt, engine};
use crate::app::widgets::{button, empty, stone};
use crate::app::words::{counted, number};
use crate::go::Color;
use crate::library::Filter;
use crate::record::{Jump, Mark};
use crate::search::{Query, SearchResult, Step};
use crate::study::Novelty;

/// The moves of others that are shown.
const MOVES: usize = 4;

/// The search's filters, but for a signature: that finds one game, and is no body of known play.
const REFERENCE: Binding = Binding {
    name: "Known play",
    get: || Filter { signature: None, ..app().inquiries.filter() },
    set: |filter| {
        app().inquiries.change(|inquiry| inquiry.filter = filter);
        find();
    },
};

pub fn find() {
    let (game, (sgf, itself)) =
        (shown(), app().documents.with(|document| (document.editor().game().to_sgf(), document.origin.clone())));
    app().editing.tab.set(Tab::Novelties);
    attempt(async move {
        let novelties = engine().novelties(sgf, untrack(REFERENCE.get), itself).run().await?;
        if untrack(shown) == game {
            app().editing.novelties.set(Some(novelties));
        }
        Ok(())
    });
}

/// Marks a novelty on the board while it is the next move, with what others played.
pub fn add_to(scene: &mut Scene) {
    let (editing, node) = (app().editing, app().documents.with_editor(|editor| editor.cursor().move_number()));
    let novelties = editing.novelties.read();
    let is_shown = |novelty: &&Novelty| {
        novelty.played.is_some_and(|step| step.move_number == node + 1)
            && novelty.query.rect().ok() == Some(scene.area.unwrap_or(scene.size.rect()))
    };
    if let Some(novelty) = novelties.iter().flatten().find(is_shown).filter(|_| editing.tab.get() == Tab::Novelties) {
        scene.badges = others_badges(scene, &novelty.known);
        scene.marks.extend(novelty.played.map(|step| (step.point, Mark::Triangle)));
    }
}

fn others_badges(scene: &Scene, known: &SearchResult) -> Vec<Badge> {
    let places: Vec<_> = (0..known.continuations.len().min(MOVES)).collect();
    scene.badges_for(known, &places, app().settings.read().upper_case)
}

/// A known position with the move that left it and those that others played, and a list of those by colour.
pub fn departure(query: &Query, played: Option<Step>, known: &SearchResult) -> (AnyView, AnyView) {
    let mut scene = Scene::of_query(query);
    scene.badges = others_badges(&scene, known);
    let others: Vec<_> = (scene.badges.iter().zip(&known.continuations))
        .map(|(badge, next)| {
            let by = |color| {
                let count = next.by(color).count;
                (count > 0).then(|| view! { <span>{stone(color)} {format!(" ×{}", number(count))}</span> })
            };
            view! { <span class="move">{moves::name(badge, query.size)} {Color::BOTH.map(by)}</span> }
        })
        .collect();
    scene.cells.extend(played.map(|step| (step.point, Some(step.color).into())));
    scene.marks.extend(played.map(|step| (step.point, Mark::Triangle)));
    let text = if others.is_empty() {
        "Nobody played on from there.".into_any()
    } else {
        view! { "Others played:" <span class="others">{others}</span> }.into_any()
    };
    (thumbnail(scene, "The last known position".into()), text)
}

fn card(novelty: Novelty) -> AnyView {
    let Novelty { region, move_number, query, played, known } = novelty;
    let (board, others) = departure(&query, played.map(|step| Step { color: step.color, point: step.point }), &known);
    let left = played.map_or(format!("No novelty: nothing was played here after move {move_number}."), |step| {
        format!("△ {} {} at move {} is new.", step.color.name(), step.point.name(query.size), step.move_number)
    });
    let area = query.rect().ok().filter(|&rect| rect != query.size.rect());
    let go = move || {
        jump(Jump::Start);
        jump(Jump::MoveNumber(played.map_or(move_number, |step| step.move_number - 1)));
        app().editing.area.set(area);
    };
    view! {
        <div class="finding">
            {button(format!("Go to the novelty: {}", region.name())).class("card").figure(board).on(go)}
            <div>
                <h2 class="minor">{region.name()}</h2>
                <p>{left}</p>
                <p>{others}</p>
                {button(format!("Known to move {move_number} from {}", counted(known.games, "game"))).class("link").on(move || app().inquiries.show(Some(&query), (REFERENCE.get)()))}
            </div>
        </div>
    }
    .into_any()
}

pub fn pane() -> AnyView {
    let cards = || match app().editing.novelties.get() {
        None => empty(
            "Press “Find novelties” to see where this game left the play that the library knows, on the whole board and in each corner.",
        ),
        Some(novelties) if novelties.is_empty() => {
            empty("No other game shares a position with this one. Add games on this board size, or remove filters.")
        }
        Some(novelties) => novelties.into_iter().map(card).collect_view().into_any(),
    };
    view! { <div class="row chips">{button(REFERENCE.name).hint("Choose its games").on(|| REFERENCE.show_form())} {REFERENCE.chips("All games")}</div> {cards} }.into_any()
}
